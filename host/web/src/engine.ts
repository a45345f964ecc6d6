// The page's end of the worker.
import { readClock } from "./clock";
import type { FromWorker, HandheldNews, Memory, ToWorker } from "./messages";

/** Each is set by the one part of the page that has that job. */
export interface Handlers {
  /** Runs before each call, and may put another chip on the line. */
  beforeCall?: () => void;
  memory?: (memory: Memory) => void;
  /** For page_ask in c/page.h. */
  ask?: (name: string, value: number) => Promise<number>;
  bytes?: (bytes: Uint8Array) => void;
  handheld?: (news: HandheldNews) => void;
  heard?: (bytes: Uint8Array) => void;
}

export class Engine {
  readonly handlers: Handlers = {};
  private readonly worker = new Worker(URL.createObjectURL(new Blob([WORKER_SOURCE])));
  private readonly listeners = new Map<string, (data: never) => void>();
  private queue: Promise<unknown> = Promise.resolve();
  private running: { resolve(json: string): void; reject(error: Error): void } | null = null;

  constructor() {
    this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      this.take(data);
    };
  }

  /** Calls an export of our C, after the calls before it. Its caller knows the type of its JSON. */
  call<Result>(
    name: string,
    numbers: number[] = [],
    input: Uint8Array | string = "",
    onSpare = false, // a new virtual chip, which serves this call alone and is never saved
  ): Promise<Result> {
    const bytes = typeof input === "string" ? new TextEncoder().encode(input) : input;
    const result = this.queue.then(
      () =>
        new Promise<string>((resolve, reject) => {
          this.running = { resolve, reject };
          this.handlers.beforeCall?.();
          this.tell({ kind: "call", name, numbers, input: bytes, onSpare, ...readClock() });
        }),
    );
    this.queue = result.catch(() => undefined);
    return result.then((json) => JSON.parse(json) as Result);
  }

  /** Once the calls that were made so far are over. */
  idle(): Promise<unknown> {
    return this.queue;
  }

  /** For page_emit in c/page.h. */
  on(name: string, listener: (data: never) => void): void {
    this.listeners.set(name, listener);
  }

  tell(message: ToWorker): void {
    this.worker.postMessage(message);
  }

  private take(message: FromWorker): void {
    switch (message.kind) {
      case "result":
        this.running?.resolve(message.json);
        break;
      case "failure":
        this.running?.reject(new Error(message.message));
        break;
      case "event":
        this.listeners.get(message.name)?.(JSON.parse(message.json) as never);
        break;
      case "ask":
        void (this.handlers.ask?.(message.name, message.value) ?? Promise.resolve(0)).then((value) => {
          this.tell({ kind: "answer", value });
        });
        break;
      case "memory":
        this.handlers.memory?.(message.memory);
        break;
      case "handheld":
        this.handlers.handheld?.(message.news);
        break;
      case "bytes":
      case "heard":
        this.handlers[message.kind]?.(message.bytes);
        break;
    }
  }
}
