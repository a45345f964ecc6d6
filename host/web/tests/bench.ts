// Measures the page by the wall clock, and asserts nothing: the figures depend on the computer.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { type Page, chromium } from "playwright-core";
import { BUILD, PAGE, WIDE, launchOptions, watch } from "./browser";

const IDLE_MS = 5000;

function row(what: string, figure: string, goal: string): void {
  console.log(`| ${what} | ${figure} | ${goal} |`);
}

/** Runs in the page. Gives the time of the frame after the one in which its text has matched. */
function drawn(pattern: string): Promise<number> {
  return new Promise((resolve) => {
    const look = (): void => {
      const shown = new RegExp(pattern).test(document.querySelector("main")?.innerText ?? "");
      requestAnimationFrame(shown ? () => resolve(performance.now()) : look);
    };
    look();
  });
}

async function moveMs(page: Page, key: string, pattern: string): Promise<number> {
  await page.evaluate(
    `addEventListener("keydown", (key) => {
       window.took = (${drawn})(${JSON.stringify(pattern)}).then((time) => time - key.timeStamp);
     }, { once: true })`,
  );
  await page.keyboard.press(key);
  return page.evaluate("window.took");
}

async function processorSeconds(page: Page): Promise<number> {
  const session = await page.context().browser()?.newBrowserCDPSession();
  const processes = (await session?.send("SystemInfo.getProcessInfo"))?.processInfo ?? [];
  return processes.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

test("bench", async (context) => {
  const browser = await chromium.launch(launchOptions("chromium"));
  context.after(() => browser.close());
  const page = watch(await browser.newPage(WIDE));
  await page.addInitScript(`window.playable = (${drawn})("Level 1")`);
  await page.goto(PAGE);
  row("Playable after opening", `${Math.round(await page.evaluate("playable"))} ms`, "1,000");

  const times: number[] = [];
  for (let round = 0; round < 10; round++) {
    times.push(await moveMs(page, "6", "[Mm]oves\\s+1"), await moveMs(page, "z", "[Mm]oves\\s+0"));
  }
  times.sort((a, b) => a - b);
  const [median, worst] = [times[times.length / 2], times.at(-1)].map((time) => time?.toFixed(0));
  row("A move drawn after its key", `${median} ms; at worst ${worst}`, "50");

  await page.waitForTimeout(IDLE_MS);
  const before = await processorSeconds(page);
  await page.waitForTimeout(IDLE_MS);
  const share = (((await processorSeconds(page)) - before) * 1000) / IDLE_MS;
  row("A core, when idle", `${(100 * share).toFixed(1)}%`, "3");

  await page.evaluate(readFileSync(join(BUILD, "web/tests/bench-chip.cjs"), "utf8"));
  const program = JSON.stringify([...readFileSync(join(BUILD, "web/crazy.bin"))]);
  const speed = await page.evaluate<number>(`chipSpeed(${program})`);
  row("The virtual chip, beside a real one", `${speed.toFixed(1)} times as fast`, "2");
});
