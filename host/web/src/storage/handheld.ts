// The handheld's chip. It has a game of its own, and shares stars and scores with Play's chip.
import type { App, Game } from "../app";
import type { Memory } from "../messages";
import { HANDHELD, readEntries, removeEntries, writeEntry } from "./entries";
import type { Keeper } from "./keeper";
import { mergeInput, mergeResult, withoutRam } from "./merge";

export class HandheldKeeper {
  private unsaved: Memory | null = null; // that the storage has refused
  private taken: string[] = [];
  private shared = ""; // the EEPROM that has no news for Play

  constructor(
    private readonly app: App,
    private readonly game: Game,
    private readonly keeper: Keeper,
  ) {
    // Or its stars would come back after an import.
    keeper.onReplace = () => {
      this.unsaved = null;
      this.read();
      removeEntries(this.taken);
    };
  }

  /** As it was left, with the best of every chip. */
  async load(): Promise<Memory> {
    const play = withoutRam(await this.keeper.eeprom());
    const input = mergeInput([...this.read(), play]);
    return mergeResult(await this.app.engine.call<number[]>("saves_merge", [], input));
  }

  async save(memory: Memory): Promise<void> {
    try {
      this.taken = [writeEntry(HANDHELD, memory, Date.now(), this.taken)];
      this.unsaved = null;
    } catch {
      this.unsaved = memory;
    }
    if (String(memory.eeprom) !== this.shared) {
      this.shared = String(memory.eeprom);
      this.keeper.raise(memory.eeprom);
      await (this.app.onBoard ? undefined : this.game.open());
    }
  }

  private read(): Memory[] {
    const unsaved = this.unsaved === null ? [] : [this.unsaved];
    try {
      const { entries } = readEntries(HANDHELD);
      this.taken = entries.map(({ key }) => key);
      return [...unsaved, ...entries.map(({ memory }) => memory)];
    } catch {
      return unsaved;
    }
  }
}
