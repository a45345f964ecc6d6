// A button for each offer of the scene. One that is not named here needs no more than its label.
import { button, html, svg } from "../dom";
import type { Offer } from "./scene";

const ICONS: Record<string, string> = {
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5l-5 5M20 10H10a5 5 0 0 0 0 10h3",
  restart: "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
  hint: "M9 21h6M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
  teleport: "M13 2L5 14h6l-1 8l9-12h-6z",
  wait: "M6 3h12M6 21h12M7 3c0 9 10 9 10 18M17 3c0 9-10 9-10 18",
  daily: "M4 6h16v14H4zM4 10h16M8 3v4M16 3v4M9 15l2 2l4-4",
  menu: "M4 6h16M4 12h16M4 18h16",
};
const HELPS = ["nudge", "solution"];
const DAYS = ["daily", "calendar", "day's run", "share"];
const CHORES = ["save", "watch", "scores", "help"];

export type Group = "Tools" | "Today" | "Aids" | "Games" | "More";

export function groupOf({ label, isSwitch }: Offer): Group {
  if (isSwitch || HELPS.includes(label)) {
    return "Aids";
  }
  if (DAYS.includes(label)) {
    return "Today";
  }
  return label in ICONS ? "Tools" : CHORES.includes(label) ? "More" : "Games";
}

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function labelled(label: string, key: string, press: () => unknown): HTMLButtonElement {
  const made = button(html("span", {}, capital(label)), press, { class: "offer" });
  made.dataset.label = label;
  const d = ICONS[label];
  if (d !== undefined) {
    made.prepend(svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d })));
  }
  if (key !== "") {
    made.append(html("kbd", { "aria-hidden": "true" }, key === "Enter" ? "↵" : key));
    made.setAttribute("aria-keyshortcuts", key);
  }
  return made;
}

/** Keeps its buttons from scene to scene, and so the focus. */
export class OfferButtons {
  readonly root = html("div", { class: "offers" });
  private buttons: HTMLButtonElement[] = [];
  private kinds = "";

  constructor(
    private readonly group: Group,
    private readonly take: (offer: Offer) => void,
    private readonly extras: readonly HTMLElement[] = [],
  ) {}

  draw(all: readonly Offer[]): void {
    const offers = all.filter((offer) => groupOf(offer) === this.group);
    const kinds = offers.map(({ kind }) => kind).join();
    if (kinds !== this.kinds) {
      this.kinds = kinds;
      this.buttons = offers.map((offer) => {
        const made = labelled(offer.label, offer.key, () => {
          this.take(offer);
        });
        made.title = offer.help;
        return made;
      });
      this.root.replaceChildren(...this.buttons, ...this.extras);
    }
    for (const [index, { isSwitch, isOn }] of offers.entries()) {
      if (isSwitch) {
        this.buttons[index]?.setAttribute("aria-pressed", String(isOn));
      }
    }
  }
}
