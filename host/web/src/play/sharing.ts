// Links and results, on their way to and from other people.
import { copied, html } from "../dom";
import { notice } from "./dialogs";

export const address = (): string => location.href.replace(/#.*/, "");

/** A result gets its link, unless that would name a file which only this computer has. */
export function withLink(result: string): string {
  if (location.protocol === "file:") {
    return result;
  }
  const date = /\d{4}-\d\d-\d\d/.exec(result)?.[0];
  return date === undefined
    ? result.replace(/^run=/m, (start) => `${address()}#${start}`)
    : `${result}\n${address()}#daily=${date}`;
}

/** False if the browser does not allow it. The text is then shown, to be copied by hand. */
export async function copyOrShow(name: string, text: string): Promise<boolean> {
  if (await copied(text)) {
    return true;
  }
  const attributes = { class: "play-link", rows: 4, readonly: true, autofocus: true };
  const field = html("textarea", { ...attributes, "aria-label": name }, text);
  void notice(`Copy this ${name}`, field);
  field.select();
  return false;
}

/** Gives "" for no answer. */
export async function askForRun(): Promise<string> {
  const field = html("textarea", { class: "play-link", rows: 4, autofocus: true });
  const label = html("label", { class: "play-field" }, "Paste a run, or its link.", field);
  const watch = html("button", { value: "yes", class: "primary" }, "Watch");
  const row = html("div", { class: "row play-choices" }, watch);
  return (await notice("Watch a shared run", label, row)) === "" ? "" : field.value;
}
