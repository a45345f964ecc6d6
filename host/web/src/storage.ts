import type { App } from "./app";

/** Puts the virtual chip on the line, with the progress that the browser has kept. */
export function useVirtualChip(app: App): void {
  app.engine.tell({ kind: "use-virtual", memory: null });
  app.showChip(false);
}
