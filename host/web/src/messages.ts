// What the page and its worker tell each other.
import type { Clock } from "./clock";

/** All that the virtual chip keeps. */
export interface Memory {
  readonly eeprom: Uint8Array;
  readonly ram: Uint8Array;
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
  | { kind: "monitor"; on: boolean }
  | { kind: "type"; bytes: Uint8Array }; // into the monitor

export type FromWorker =
  | { kind: "result"; json: string }
  | { kind: "failure"; message: string }
  | { kind: "event"; name: string; json: string }
  | { kind: "ask"; name: string; value: number }
  | { kind: "memory"; memory: Memory } // after a call used the chip, or the monitor fell quiet
  | { kind: "bytes"; bytes: Uint8Array } // for the board
  | { kind: "heard"; bytes: Uint8Array }; // by the monitor
