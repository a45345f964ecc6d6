// Our C, as WebAssembly. c/page.h is the other side of this file.
//
// C waits by plain calls. Asyncify unwinds its stack when one of them has a promise, and puts the
// stack back when that has settled.
import type { Clock } from "../clock";
import { decode } from "./decode";

/** What the imports of c/page.h do. */
export interface Services {
  clock(): Clock;
  take(room: Uint8Array): number;
  write(bytes: Uint8Array): boolean;
  wait(milliseconds: number): Promise<void> | null;
  isCancelled(): Promise<boolean>;
  ask(name: string, value: number): Promise<number>;
  emit(name: string, json: string): void;
}

type Export = (...numbers: number[]) => number;
const REWINDING = 2;

export class Program {
  private exports: WebAssembly.Exports = {};
  private awaited: Promise<unknown> | null = null;
  private outcome = 0;

  static async load(wasm: BufferSource, services: Services): Promise<Program> {
    const program = new Program();
    const module = await WebAssembly.compile(wasm);
    // The C library names calls for files, and the page has none.
    const NOT_OPEN = 8;
    const wasi = new Proxy({}, { get: () => () => NOT_OPEN });
    const imports = { page: program.imports(services), wasi_snapshot_preview1: wasi };
    program.exports = (await WebAssembly.instantiate(module, imports)).exports;
    program.run("_initialize");
    return program;
  }

  /** Calls an export, and gives the JSON that it has written. One call runs at a time. */
  async call(name: string, numbers: number[], input: Uint8Array): Promise<string> {
    this.bytes(this.run("page_begin_call", input.length), input.length).set(input);
    this.run(name, ...numbers);
    while (this.awaited !== null) {
      this.run("asyncify_stop_unwind");
      this.outcome = Number(await this.awaited);
      this.awaited = null;
      this.run("asyncify_start_rewind", this.run("page_stack_store"));
      this.run(name, ...numbers);
    }
    return this.text(this.run("json_take"));
  }

  /** For an export that never waits, and has no input or JSON. */
  run(name: string, ...numbers: number[]): number {
    return (this.exports[name] as Export)(...numbers);
  }

  bytes(address: number, size?: number): Uint8Array {
    return new Uint8Array((this.exports.memory as WebAssembly.Memory).buffer, address, size);
  }

  private text(address: number): string {
    const rest = this.bytes(address);
    return new TextDecoder().decode(rest.subarray(0, rest.indexOf(0)));
  }

  private block(begin: () => Promise<unknown> | null): number {
    if (this.run("asyncify_get_state") === REWINDING) {
      this.run("asyncify_stop_rewind");
      return this.outcome;
    }
    this.awaited = begin();
    if (this.awaited !== null) {
      this.run("asyncify_start_unwind", this.run("page_stack_store"));
    }
    return 0;
  }

  private imports(services: Services): WebAssembly.ModuleImports {
    return {
      now: () => performance.now(),
      today: () => services.clock().today,
      seconds: () => services.clock().seconds,
      take: (address: number, size: number) => services.take(this.bytes(address, size)),
      write: (address: number, size: number) => services.write(this.bytes(address, size).slice()),
      wait: (milliseconds: number) => this.block(() => services.wait(milliseconds)),
      is_cancelled: () => this.block(() => services.isCancelled()),
      ask: (name: number, value: number) => this.block(() => services.ask(this.text(name), value)),
      decode: (address: number, size: number, to: number, room: number) =>
        new TextEncoder().encodeInto(decode(this.bytes(address, size)), this.bytes(to, room))
          .written,
      emit: (name: number, json: number) => {
        services.emit(this.text(name), this.text(json));
      },
    };
  }
}
