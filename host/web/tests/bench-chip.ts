// Runs in the browser, for bench.ts: how many times as fast as a real Uno the virtual one computes.
import { CYCLES_PER_MS, VirtualUno } from "../src/chip/virtual-uno";

function chipSpeed(program: number[]): number {
  const flash = new Uint8Array(32768).fill(0xff);
  flash.set(program);
  const uno = new VirtualUno(flash, null);
  uno.run(200 * CYCLES_PER_MS);
  const [began, firstCycle] = [performance.now(), uno.cycles];
  for (let seed = 1; seed <= 3; seed++) {
    uno.usart.output.length = 0;
    uno.usart.send(new TextEncoder().encode(`new hard ${seed}\n`));
    while (!String.fromCharCode(...uno.usart.output).includes("Puzzle hard")) {
      uno.run(10 * CYCLES_PER_MS);
    }
  }
  return (uno.cycles - firstCycle) / CYCLES_PER_MS / (performance.now() - began);
}

Object.assign(globalThis, { chipSpeed });
