// Keeps the record of c/kept_record.h in localStorage. As with the chip's entries, a save has a new
// key, and removes only the texts that it has merged.
import type { Engine } from "../engine";
import { addEntry, readTexts } from "./entries";

export const RECORD_PREFIX = "crazy-arduino.record.";

export class RecordKeeper {
  /** By their keys. */
  readonly unreadable = new Map<string, string>();
  private merged: string[] = [];

  /** `onSave` gets what the storage has thrown, or null. */
  constructor(
    private readonly engine: Engine,
    onSave: (error: unknown) => void,
  ) {
    engine.on("record", (text: string) => {
      try {
        this.merged = [addEntry(RECORD_PREFIX, text, this.merged)];
        onSave(null);
      } catch (error) {
        onSave(error);
      }
    });
  }

  /** Merges what is stored, ahead of any call that is made after this one. */
  async takeUp(): Promise<void> {
    const isNew = (key: string): boolean => !this.merged.includes(key) && !this.unreadable.has(key);
    const merges = [...readTexts(RECORD_PREFIX)]
      .filter(([key]) => isNew(key))
      .map(async ([key, text]) => {
        if ((await this.engine.call<string | null>("kept_record_merge", [], text)) === null) {
          this.merged.push(key);
        } else {
          this.unreadable.set(key, text);
        }
      });
    await Promise.all(merges);
  }

  text(): Promise<string> {
    return this.engine.call("kept_record_write");
  }

  /** What is wrong with a record's text, or null. */
  check(text: Uint8Array): Promise<string | null> {
    return this.engine.call("kept_record_check", [], text);
  }

  async add(text: Uint8Array): Promise<void> {
    if (text.length > 0) {
      await this.engine.call("kept_record_merge", [], text);
      await this.engine.call("kept_record_save");
    }
  }
}
