// Exports and imports the file of `crazy-sim --eeprom`: the EEPROM, and then the record's text.
import "./card.css";
import type { App, Game } from "../app";
import { button, confirmed, download, html } from "../dom";
import type { Keeper } from "./keeper";
import { EEPROM_BYTES } from "./merge";

const FILE_NAME = "crazy-arduino.eeprom";
const MOST_BYTES = 2 ** 21; // past any record, so that our C refuses what is cut off here
const ADDED = "The file's dailies and marks were added to yours.";
const inWords = (stars: number | null): string => (stars === 1 ? "1 star" : `${stars ?? 0} stars`);

export function card(app: App, game: Game, keeper: Keeper): HTMLElement {
  const status = html("p", { role: "status" });
  const picker = html("input", {
    type: "file",
    hidden: true,
    "aria-label": "A file of saved progress",
  });
  const starsOf = (eeprom: Uint8Array): Promise<number | null> =>
    app.engine.call("saves_count_stars", [], eeprom);

  async function exportFile(): Promise<void> {
    const eeprom = await keeper.eeprom();
    download(FILE_NAME, new Blob([eeprom.slice(), await keeper.record.text()]));
    status.textContent = `Exported ${inWords(await starsOf(eeprom))} as ${FILE_NAME}.`;
  }

  async function importFile(file: File): Promise<string> {
    const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
    const [eeprom, record] = [bytes.slice(0, EEPROM_BYTES), bytes.slice(EEPROM_BYTES)];
    const fault = await keeper.record.check(record);
    if (eeprom.length < EEPROM_BYTES || fault !== null) {
      const rest = fault === null ? "" : `, or one with a record after it (${fault})`;
      return `${file.name} is not an EEPROM image of 1,024 bytes${rest}. Nothing was changed.`;
    }
    const stars = await starsOf(eeprom);
    if (stars === null && record.length > 0) {
      // Dailies alone leave the chip with nothing to save.
      await keeper.record.add(record);
      await game.redraw();
      return ADDED;
    }
    if (stars === null) {
      return `${file.name} holds no saved progress that this page can read. Nothing was changed.`;
    }
    const own = inWords(await starsOf(await keeper.eeprom()));
    const question = `Replace your progress (${own}) with the file's (${inWords(stars)})?`;
    if (!(await confirmed(question, "Replace"))) {
      return "Nothing was changed.";
    }
    keeper.replace(eeprom);
    await keeper.record.add(record);
    // Any call stores it, but a real Uno's game is not to be disturbed.
    await (app.onBoard ? game.redraw() : game.open());
    const added = record.length > 0 ? ` ${ADDED}` : "";
    return `Imported ${inWords(stars)}.${added}`;
  }

  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    picker.value = "";
    if (file !== undefined) {
      void importFile(file).then((outcome) => (status.textContent = outcome));
    }
  });

  const unreadable = html(
    "div",
    { class: "row", hidden: keeper.unreadable.size === 0 },
    html("p", {}, "This browser also holds progress that is damaged, or from a later release."),
    button("Save a copy", () => {
      download("crazy-arduino-unreadable.txt", [...keeper.unreadable.values()].join("\n"));
    }),
    button("Discard it", async () => {
      if (await confirmed("Discard the progress that cannot be read?", "Discard")) {
        keeper.discardUnreadable();
      }
    }),
  );
  keeper.onRead = () => (unreadable.hidden = keeper.unreadable.size === 0);

  return html(
    "div",
    { class: "progress-card" },
    html(
      "p",
      {},
      "Your dailies and marks, and the virtual Uno's stars and scores, are kept in this browser. ",
      "A file takes them to another browser, or to ",
      html("code", {}, "crazy-sim --eeprom"),
      ". A real Uno keeps its own stars and scores.",
    ),
    html(
      "div",
      { class: "row" },
      button("Export", exportFile),
      button("Import…", () => {
        picker.click();
      }),
      picker,
    ),
    unreadable,
    status,
  );
}
