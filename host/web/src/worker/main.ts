// The worker: runs our C and the virtual chip, so that neither can hold up the page.
import packedHex from "built:crazy.hex";
import packedHandheld from "built:variants/HANDHELD-1/crazy.hex";
import packedWasm from "built:web/crazy.wasm";
import { CYCLES_PER_MS, VirtualUno } from "../chip/virtual-uno";
import type { Clock } from "../clock";
import { EDITION, type FromWorker, type ToWorker } from "../messages";
import { mergeInput, mergeResult } from "../storage/merge";
import { unpack } from "../unpack";
import { Handheld } from "./handheld";
import { BoardLine, type Line, VirtualLine, takeMessages } from "./lines";
import { Program, type Services } from "./program";

const MONITOR_STEP_MS = 20;

const tell = (message: FromWorker): void => {
  postMessage(message);
};

let line: Line = new BoardLine(() => undefined);
let spare: Line | null = null; // in its place, for one call
let handheld: Handheld | null = null;
let clock: Clock = { today: 0, seconds: 0 }; // as this call began
let cancelled = false;
let takenUp = Promise.resolve();
let chipWasUsed = false; // by this call
let answer: ((value: number) => void) | null = null;
let monitor: ReturnType<typeof setInterval> | undefined;
let unsaved = false; // the monitor has heard the virtual chip since its memory was last sent

const services: Services = {
  clock: () => clock,
  take(room) {
    const { received, isGone } = spare ?? line;
    const bytes = received.splice(0, room.length);
    room.set(bytes);
    return bytes.length === 0 && isGone ? -1 : bytes.length;
  },
  write(bytes) {
    const used = spare ?? line;
    chipWasUsed = used === line;
    used.write(bytes);
    return !used.isGone;
  },
  wait: (milliseconds) => (spare ?? line).wait(milliseconds),
  isCancelled: () => takeMessages().then(() => cancelled),
  ask: (name, value) =>
    new Promise((resolve) => {
      answer = resolve;
      tell({ kind: "ask", name, value });
    }),
  emit(name, json) {
    tell({ kind: "event", name, json });
  },
};

function sendMemory(): void {
  if (line instanceof VirtualLine) {
    line.uno.settle();
    tell({ kind: "memory", memory: line.uno.memory });
  }
}

function sendMemoryIfUsed(): void {
  if (chipWasUsed) {
    sendMemory();
  }
}

function passOutputToMonitor(): void {
  if (line instanceof VirtualLine) {
    line.uno.run(MONITOR_STEP_MS * CYCLES_PER_MS);
  }
  const heard = line.received.splice(0);
  if (heard.length > 0) {
    tell({ kind: "heard", bytes: Uint8Array.from(heard) });
  } else if (unsaved) {
    sendMemory();
  }
  unsaved = heard.length > 0;
}

async function start(): Promise<{ program: Program; flash: Uint8Array; heldFlash: Uint8Array }> {
  const program = await Program.load(await unpack(packedWasm), services);
  async function read(edition: number, packed: string): Promise<Uint8Array> {
    const json = await program.call("firmware_read_own", [edition], await unpack(packed));
    return Uint8Array.from(JSON.parse(json) as number[]);
  }
  const flash = await read(EDITION.default, packedHex);
  return { program, flash, heldFlash: await read(EDITION.handheld, packedHandheld) };
}
const started = start();

async function take(message: ToWorker): Promise<void> {
  const { program, flash, heldFlash } = await started;
  switch (message.kind) {
    case "call": {
      cancelled = chipWasUsed = false;
      clock = message;
      await takenUp;
      spare = message.onSpare ? new VirtualLine(new VirtualUno(flash, null)) : null;
      const json = await program.call(message.name, message.numbers, message.input);
      sendMemoryIfUsed();
      tell({ kind: "result", json });
      break;
    }
    case "answer":
      answer?.(message.value);
      break;
    case "cancel":
      cancelled = true;
      break;
    case "use-virtual":
      line = new VirtualLine(new VirtualUno(flash, message.memory));
      break;
    case "take-up":
      takenUp = program.call("saves_merge", [], mergeInput(message.memories)).then((json) => {
        if (line instanceof VirtualLine) {
          line = new VirtualLine(new VirtualUno(flash, mergeResult(JSON.parse(json) as number[])));
        }
      });
      break;
    case "use-board":
      line = new BoardLine((bytes) => {
        tell({ kind: "bytes", bytes });
      });
      break;
    case "bytes":
    case "board-gone":
      if (line instanceof BoardLine) {
        line.hear(message.kind === "bytes" ? message.bytes : null);
      }
      break;
    case "handheld-on":
      handheld = new Handheld(new VirtualUno(heldFlash, message.memory), program, tell);
      break;
    case "handheld-controls":
      handheld?.take(message.controls);
      break;
    case "handheld-off":
      handheld?.stop();
      handheld = null;
      break;
    case "monitor":
      clearInterval(monitor);
      monitor = message.on ? setInterval(passOutputToMonitor, MONITOR_STEP_MS) : undefined;
      break;
    case "type":
      line.write(message.bytes);
      break;
  }
}

onmessage = ({ data }: MessageEvent<ToWorker>) => {
  take(data).catch((error: unknown) => {
    tell({ kind: "failure", message: String(error) });
  });
};
