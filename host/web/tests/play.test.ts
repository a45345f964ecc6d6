import { test } from "node:test";
import { assertAccessible, open } from "./browser";

test("it opens straight into the game", async () => {
  const page = await open();
  await page.getByText("Level 1").waitFor();
  await assertAccessible(page);
});
