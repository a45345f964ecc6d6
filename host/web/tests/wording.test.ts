import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, WIDE, open } from "./browser";

test("the first screen gives the goal, and the help names no letter for the player", async () => {
  const page = await open(WIDE);
  const message = await page.locator(".play .message", { hasText: "twice" }).textContent();
  assert.match(message ?? "", /^Make the robots crash into each other\. Digits move you/);
  await page.keyboard.press("?");
  assert.match(await page.locator(".play-text > p").first().innerText(), /^After each of your/);
});

test("a phone is told to tap, and not to press keys", async () => {
  const page = await open(PHONE);
  const message = (hasText: string): Promise<string | null> =>
    page.locator(".play .message", { hasText }).textContent();
  assert.match((await message("twice")) ?? "", /other\. Tap the arrow, twice\.$/);
  await page.keyboard.type("66");
  assert.equal(await message("You won"), "You won in 2 moves! Par!");
  await page.keyboard.press("Enter");
  await page.keyboard.type("g55");
  assert.equal(await message("Caught"), "Caught! Tap Undo or Restart.");
});
