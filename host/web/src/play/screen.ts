// Lays the game out, and draws a scene in it.
import "./screen.css";
import { button, html } from "../dom";
import { BoardPicture } from "./board";
import { describe } from "./describe";
import { notice } from "./dialogs";
import { OfferButtons, capital, labelled } from "./offers";
import type { Figure, Offer, Pair, Scene } from "./scene";
import { stars } from "./sprites";
import { reword } from "./wording";

const LEAST_CELL_PIXELS = 22;
const LEAST_SHOWN = 16; // so that every level is whole
const MOST_SHOWN = 100;
const CONFETTI = 36;

export interface Controls {
  take(offer: Offer): void;
  tap(cell: Pair): void;
  resize(room: Pair): void;
  /** For the menu, after the offers. */
  readonly extras: Record<string, () => unknown>;
}

function figure({ label, value, aside, stars: earned }: Figure): HTMLElement {
  const rest = earned >= 0 ? stars(earned) : html("small", {}, aside);
  return html("li", {}, `${label} `, html("b", {}, value), " ", rest);
}

function confetti(): HTMLElement[] {
  return Array.from({ length: CONFETTI }, (_, index) => {
    const flight = `--x: ${Math.random() * 100 - 50}vmin; --y: ${Math.random() * -60}vh`;
    return html("i", { style: `${flight}; --hue: ${index * 47}` });
  });
}

/** A live region speaks again whenever its text is set. */
function say(region: HTMLElement, text: string): void {
  if (region.textContent !== text) {
    region.textContent = text;
  }
}

export class Screen {
  readonly root = html("section", { class: "play", "aria-label": "The game" });
  private readonly title = html("h2");
  private readonly chapter = html("p");
  private readonly figures = html("ul", { class: "figures" });
  private readonly board: BoardPicture;
  private readonly stage = html("div", {
    class: "stage",
    tabindex: 0,
    role: "application",
    "aria-label": "The board. Digits move you as on a number pad, and ? shows the help.",
  });
  private readonly party = html("div", { class: "confetti" });
  private readonly ending = html("div", { class: "ending", hidden: true });
  private readonly message = html("p", { class: "message", role: "status" });
  private readonly spoken = html("p", { class: "unseen", "aria-live": "polite" });
  private readonly menu = html("div", { class: "play-menu" });
  private readonly side = html("div", { class: "side card" }, this.menu);
  private readonly zoom: HTMLButtonElement;
  private readonly groups: OfferButtons[];
  private showsAll = false;
  private ended = "";

  constructor(private readonly controls: Controls) {
    const take = (offer: Offer): void => {
      this.closeMenu();
      controls.take(offer);
    };
    const extras = Object.entries(controls.extras).map(([label, press]) =>
      labelled(label, "", () => {
        this.closeMenu();
        return press();
      }),
    );
    const opener = labelled("menu", "", () => this.openMenu());
    opener.classList.add("opener");
    const tools = new OfferButtons("Tools", take, [opener]);
    this.groups = [tools];
    for (const name of ["Aids", "Games", "More"] as const) {
      const group = new OfferButtons(name, take, name === "More" ? extras : []);
      this.groups.push(group);
      this.menu.append(html("h3", {}, name), group.root);
    }
    this.zoom = button("Whole board", () => {
      this.showsAll = !this.showsAll;
      this.measure();
    });
    this.board = new BoardPicture((cell) => {
      controls.tap(cell);
    });
    this.stage.append(this.board.root, this.party);
    const name = html("div", { class: "name" }, this.title, this.chapter, this.zoom);
    const head = html("div", { class: "head" }, name, this.figures);
    const foot = html("div", { class: "foot" }, this.message, this.ending);
    this.zoom.hidden = true;
    this.root.append(html("div", { class: "table" }, head, this.stage, foot, tools.root));
    this.root.append(this.side, this.spoken);
    // After a click, Enter and Space are the game's again.
    this.root.addEventListener("click", ({ detail }) => {
      if (detail > 0) {
        this.focus();
      }
    });
    new ResizeObserver(() => {
      this.measure();
    }).observe(this.stage);
  }

  focus(): void {
    this.stage.focus({ preventScroll: true });
  }

  showMessage(text: string, tone: Scene["tone"]): void {
    say(this.message, reword(text));
    this.message.dataset.tone = tone;
  }

  draw(scene: Scene): void {
    this.title.textContent = scene.title;
    this.chapter.textContent = scene.chapter;
    this.figures.replaceChildren(...scene.figures.map(figure));
    this.board.draw(scene);
    this.zoom.hidden = !this.showsAll && String(scene.shown) === String(scene.size);
    this.zoom.setAttribute("aria-pressed", String(this.showsAll));
    this.showMessage(scene.message, scene.tone);
    say(this.spoken, describe(scene));
    for (const group of this.groups) {
      group.draw(scene.offers);
    }
    this.drawEnding(scene);
  }

  private drawEnding({ isWon, isCaught, starsWon, offers, title }: Scene): void {
    const labels = isWon ? ["next"] : isCaught ? ["new run"] : [];
    const offer = offers.find(({ label }) => labels.includes(label));
    const ended = offer === undefined ? "" : title;
    if (ended === this.ended) {
      return;
    }
    this.ended = ended;
    if (this.ending.contains(document.activeElement)) {
      this.focus();
    }
    this.ending.hidden = offer === undefined;
    this.ending.replaceChildren(starsWon > 0 ? stars(starsWon) : "");
    this.party.replaceChildren(...(isWon ? confetti() : []));
    if (offer !== undefined) {
      const goOn = (): void => {
        this.controls.take(offer);
      };
      this.ending.append(button(`${capital(offer.label)} →`, goOn, { class: "primary" }));
    }
  }

  private measure(): void {
    const fit = (pixels: number): number =>
      this.showsAll
        ? MOST_SHOWN
        : Math.min(MOST_SHOWN, Math.max(LEAST_SHOWN, Math.floor(pixels / LEAST_CELL_PIXELS)));
    if (this.stage.clientWidth > 0) {
      this.controls.resize([fit(this.stage.clientHeight), fit(this.stage.clientWidth)]);
    }
  }

  private async openMenu(): Promise<void> {
    await notice("Menu", this.menu);
    this.side.append(this.menu);
  }

  private closeMenu(): void {
    this.menu.closest("dialog")?.close();
  }
}
