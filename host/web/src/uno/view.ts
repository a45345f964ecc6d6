import type { App, Game, View } from "../app";
import { html } from "../dom";

export function unoView(app: App, game: Game): View {
  return { root: html("section", { class: "uno" }, String(app.onBoard), typeof game) };
}
