import type { App, Game, View } from "../app";
import { html } from "../dom";

export function editorView(app: App, game: Game): View {
  return { root: html("section", { class: "editor" }, String(app.onBoard), typeof game) };
}
