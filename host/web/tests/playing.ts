// What the tests of Play and of links share.
import type { Locator, Page } from "playwright-core";

export function see(page: Page, text: string | RegExp): Promise<void> {
  return page.locator(".play").getByText(text).first().waitFor();
}

export const buttonOf = (within: Page | Locator, name: string): Locator =>
  within.getByRole("button", { name, exact: true });

export const sprites = (page: Page, name: string): Locator => page.locator(`.board .is-${name}`);

export async function follow(page: Page, fragment: string): Promise<void> {
  await page.evaluate((text) => (location.hash = text), fragment);
}

/** Presses a button of the dialog, and waits until that has gone. */
export async function choose(page: Page, name: string): Promise<void> {
  const box = await page.getByRole("dialog").elementHandle();
  await buttonOf(page.getByRole("dialog"), name).click();
  await page.waitForFunction((each) => each?.isConnected === false, box);
}
