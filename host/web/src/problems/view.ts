import type { App, Game, View } from "../app";
import { html } from "../dom";

export function problemsView(app: App, game: Game): View {
  return { root: html("section", { class: "problems" }, String(app.onBoard), typeof game) };
}
