// Lays the game out, and draws a scene in it.
import "./screen.css";
import { button, html } from "../dom";
import { BoardPicture } from "./board";
import { describe } from "./describe";
import { notice } from "./dialogs";
import { OfferButtons, capital, labelled } from "./offers";
import type { Figure, Offer, Pair, Scene } from "./scene";
import { medal, stars } from "./sprites";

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

function figure({ label, value, aside, stars: earned, hasMark }: Figure): HTMLElement {
  const rest = earned >= 0 ? stars(earned) : html("small", {}, aside);
  return html("li", {}, `${label} `, html("b", {}, value), " ", rest, hasMark ? medal() : "");
}

function stillToWin({ starsLeft, markLeft, isWon }: Scene): HTMLElement[] {
  const prizes = [stars(starsLeft), markLeft ? medal() : ""];
  return starsLeft < 0 || isWon ? [] : [html("li", { class: "left" }, "To win ", ...prizes)];
}

function todayInWords({ isSolved, par, streak }: Scene["today"]): string {
  const days = streak > 0 ? ` · ${streak} ${streak === 1 ? "day" : "days"} in a row` : "";
  return (isSolved ? "✓ Solved" : `Par ${par}`) + days;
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
  private readonly today = html("small");
  private readonly zoom: HTMLButtonElement;
  private readonly groups: OfferButtons[];
  private offers: readonly Offer[] = [];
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
    const daily = labelled("daily", "", () => {
      this.offers.filter(({ label }) => label === "daily").forEach(take);
    });
    daily.classList.add("opener");
    const tools = new OfferButtons("Tools", take, [daily, opener]);
    this.groups = [tools];
    for (const name of ["Today", "Aids", "Games", "More"] as const) {
      const group = new OfferButtons(name, take, name === "More" ? extras : []);
      this.groups.push(group);
      this.menu.append(html("h3", {}, name, name === "Today" ? this.today : ""), group.root);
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
    say(this.message, text);
    this.message.dataset.tone = tone;
  }

  draw(scene: Scene): void {
    this.title.textContent = scene.title;
    this.chapter.textContent = scene.chapter;
    this.figures.replaceChildren(...scene.figures.map(figure), ...stillToWin(scene));
    this.today.textContent = todayInWords(scene.today);
    this.root.classList.toggle("daily-waits", !scene.today.isSolved);
    this.offers = scene.offers;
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

  private drawEnding(scene: Scene): void {
    const { isWon, isCaught, isWatching, starsWon, markWon, canShare, date, offers } = scene;
    const next = date === "" ? "next" : "calendar";
    const labels = isWatching ? [] : isWon ? [next] : isCaught ? ["new run"] : [];
    const offer = offers.find(({ label }) => labels.includes(label));
    const isShared = canShare && (date !== "" || offer?.label === "new run");
    const share = offers.find(({ label }) => isShared && label === "share");
    const ended = [offer && scene.title, share?.label, markWon].join();
    if (ended === this.ended) {
      return;
    }
    this.ended = ended;
    if (this.ending.contains(document.activeElement)) {
      this.focus();
    }
    const take = (each: Offer | undefined, end: string, isFirst: boolean): HTMLElement[] => {
      if (each === undefined) {
        return [];
      }
      const press = this.controls.take.bind(this.controls, each);
      return [button(capital(each.label) + end, press, { class: isFirst && "primary" })];
    };
    const sharesFirst = date !== "";
    const buttons = [...take(share, "", sharesFirst), ...take(offer, " →", !sharesFirst)];
    const prizes = html("div", { class: "prizes" }, markWon ? medal() : "", stars(starsWon));
    this.ending.hidden = buttons.length === 0;
    this.ending.replaceChildren(starsWon > 0 ? prizes : "", html("div", {}, ...buttons));
    this.party.replaceChildren(...(isWon ? confetti() : []));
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
