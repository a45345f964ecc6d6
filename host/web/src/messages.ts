// What the page and its worker tell each other.
import type { Clock } from "./clock";

/** All that the virtual chip keeps. */
export interface Memory {
  readonly eeprom: Uint8Array;
  readonly ram: Uint8Array;
}

/** As in c/firmware.h. */
export const EDITION = { default: 0, handheld: 1 } as const;
export const PICTURE = { width: 128, height: 64 } as const;

/** How the handheld is held. Each tilt is -1, 0 or 1. */
export interface Controls {
  readonly right: number;
  readonly down: number;
  readonly held: "nothing" | "stick" | "second";
  readonly leastMs: number;
}
export const REST: Controls = { right: 0, down: 0, held: "nothing", leastMs: 60 };

/** It starts at that time of the chip, and lasts until the next. 0 Hz is silence. */
export interface Tone {
  readonly hertz: number;
  readonly seconds: number;
}

export interface HandheldNews {
  readonly picture?: Uint8Array; // as in sim/parts/picture.h
  readonly tones?: Tone[];
  readonly memory?: Memory;
  readonly isOff?: boolean;
}

interface Call {
  readonly name: string;
  readonly numbers: number[];
  readonly input: Uint8Array;
  readonly onSpare: boolean;
}

export type ToWorker =
  | ({ kind: "call" } & Call & Clock)
  | { kind: "answer"; value: number } // to the last `ask`
  | { kind: "cancel" }
  | { kind: "use-virtual"; memory: Memory | null } // null for a new chip
  | { kind: "take-up"; memories: Memory[] } // between calls: the first, with the best of all
  | { kind: "use-board" }
  | { kind: "bytes"; bytes: Uint8Array } // from the board
  | { kind: "board-gone" }
  | { kind: "handheld-on"; memory: Memory }
  | { kind: "handheld-controls"; controls: Controls }
  | { kind: "handheld-off" }
  | { kind: "monitor"; on: boolean }
  | { kind: "type"; bytes: Uint8Array }; // into the monitor

export type FromWorker =
  | { kind: "result"; json: string }
  | { kind: "failure"; message: string }
  | { kind: "event"; name: string; json: string }
  | { kind: "ask"; name: string; value: number }
  | { kind: "memory"; memory: Memory } // after a call used the chip, or the monitor fell quiet
  | { kind: "handheld"; news: HandheldNews }
  | { kind: "bytes"; bytes: Uint8Array } // for the board
  | { kind: "heard"; bytes: Uint8Array }; // by the monitor
