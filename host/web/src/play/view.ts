import type { App, Game, View } from "../app";
import { html } from "../dom";

export function playView(app: App): View & Game {
  const root = html("section", { class: "play" });
  const show = (): void => {
    void app.engine.call<{ title: string }>("play_open").then(({ title }) => (root.textContent = title));
  };
  const none = (): Promise<void> => Promise.resolve();
  return { root, show, open: none, restore: none, load: none, linkTo: () => Promise.resolve("") };
}
