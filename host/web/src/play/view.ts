// Takes the player's input to the middle end, and its scenes to the screen.
import type { App, Game, View } from "../app";
import { download, html } from "../dom";
import { progressCard } from "../storage";
import { CalendarSheet } from "./calendar";
import { ask, notice, showHelp } from "./dialogs";
import { characterOf } from "./keys";
import type { Scene } from "./scene";
import { Screen } from "./screen";
import { address, askForRun, copyOrShow, withLink } from "./sharing";

interface Refusal {
  readonly error: string;
}

const NO_KEYS = "(hover: none) and (pointer: coarse)"; // as in screen.css
const REDRAWS = ["play_resize", "play_show"];
const STICK_MS = 300;
const SILENCE = "The Uno does not answer. Choose Uno, and press Connect.";

class Play implements View, Game {
  private readonly screen = new Screen({
    take: ({ kind }) => {
      this.input("play_offer", [kind]);
    },
    tap: (cell) => {
      this.input("play_tap", [...cell]);
    },
    resize: (room) => {
      if (String(room) !== this.room) {
        this.room = String(room);
        void this.run("play_resize", [...room, Number(matchMedia(NO_KEYS).matches)]);
      }
    },
    extras: {
      "copy link": () => this.copyLink(),
      "paste a run": () => this.watchPasted(),
      progress: () => notice("Saved progress", progressCard(this.app, this)),
    },
  });
  readonly root = this.screen.root;
  private readonly sheet = new CalendarSheet((date, days, months) => {
    void this.run("play_browse", [days, months], date);
  });
  private room = "";
  private news = "";
  private stick: ReturnType<typeof setTimeout> | undefined;
  private isSearching = false;
  private replay: ReturnType<typeof setTimeout> | undefined;
  private asking: { question: string; box: HTMLDialogElement | null } | null = null;

  constructor(private readonly app: App) {
    app.engine.on("busy", (text: string) => {
      this.screen.showMessage(text, "faint");
    });
    app.engine.on("search", () => (this.isSearching = true));
    addEventListener("keydown", (event) => {
      const character = characterOf(event);
      const isInDialog = event.composedPath().some((each) => each instanceof HTMLDialogElement);
      if (this.root.hidden || isInDialog || document.querySelector("dialog") !== null) {
        return;
      }
      if (character !== null || event.key === "Escape") {
        event.preventDefault();
        this.input("play_key", [character ?? 0]);
      }
    });
    addEventListener("hashchange", () => void this.followAddress());
    // A new day may have begun.
    document.addEventListener("visibilitychange", () => void this.redraw());
    // By then the other views have set their handlers.
    queueMicrotask(() => void Promise.all([this.open(), this.followAddress()]));
  }

  show(): void {
    if (document.activeElement !== document.body) {
      this.screen.focus();
    }
    this.followStick();
  }

  /** A real Uno may be a handheld, whose game goes on without the page. */
  private followStick(): void {
    clearTimeout(this.stick);
    if (this.app.onBoard && !this.root.hidden) {
      this.stick = setTimeout(() => void this.checkStick(), STICK_MS);
    }
  }

  private async checkStick(): Promise<void> {
    if (!this.root.hidden && (await this.app.engine.call<boolean>("play_check_stick"))) {
      await this.redraw();
    }
    this.followStick();
  }

  hide(): void {
    this.stopSearch();
    if (this.replay !== undefined) {
      void this.run("play_replay", [0]);
    }
  }

  open(): Promise<void> {
    return this.run("play_open");
  }

  restore(): Promise<void> {
    return this.run("play_restore");
  }

  redraw(): Promise<void> {
    return this.run("play_show");
  }

  async load(input: string): Promise<void> {
    const fragment = await this.app.engine.call<string | Refusal>("links_from_input", [], input);
    await (typeof fragment === "string"
      ? this.follow(fragment)
      : notice("This board cannot be played", html("p", {}, fragment.error)));
  }

  async linkTo(input: string): Promise<string> {
    const fragment = await this.app.engine.call<string | Refusal>("links_from_input", [], input);
    if (typeof fragment !== "string") {
      throw new Error(fragment.error);
    }
    return `${address()}#${fragment}`;
  }

  /** The fragment is then dropped, or a reload would lead back to it from a later game. */
  private async followAddress(): Promise<void> {
    const fragment = location.hash.slice(1);
    if (fragment !== "") {
      history.replaceState(null, "", address());
      await this.follow(fragment.replace(/%3D/i, "="));
    }
  }

  private follow(fragment: string): Promise<void> {
    this.app.go("Play");
    this.stopSearch();
    return this.run("play_follow", [], fragment);
  }

  private async copyLink(): Promise<void> {
    const link = `${address()}#${await this.app.engine.call<string>("play_link")}`;
    if (await copyOrShow("link", link)) {
      this.tell("The link to this game is copied.");
    }
  }

  private async share(): Promise<void> {
    const result = (await this.app.engine.call<string>("play_share")).trim();
    if (await copyOrShow("result", withLink(result))) {
      this.tell("Your result is copied. Paste it to a friend.");
    }
  }

  private async watchPasted(): Promise<void> {
    const text = await askForRun();
    this.screen.focus();
    if (text !== "") {
      await this.run("play_watch", [], text);
    }
  }

  /** It outlasts a redraw, which its own change of the layout can cause. */
  private tell(news: string): void {
    this.news = news;
    this.screen.showMessage(news, "good");
  }

  private stopSearch(): void {
    if (this.isSearching) {
      this.app.engine.tell({ kind: "cancel" });
    }
  }

  /** During a search, all that it does is stop that. */
  private input(name: string, numbers: number[]): void {
    this.stopSearch();
    if (!this.isSearching) {
      void this.run(name, numbers);
    }
  }

  private async run(name: string, numbers: number[] = [], text = ""): Promise<void> {
    const scene = await this.app.engine.call<Scene | Refusal | null>(name, numbers, text);
    this.isSearching = false;
    this.news = REDRAWS.includes(name) ? this.news : "";
    clearTimeout(this.replay);
    this.replay = undefined;
    if (scene === null) {
      this.screen.showMessage(SILENCE, "bad");
    } else if ("error" in scene) {
      await this.run("play_replay", [0]);
      const text = `${scene.error} Nothing was changed.`;
      void notice("This link cannot be opened", html("p", {}, text));
    } else {
      this.screen.draw(this.news === "" ? scene : { ...scene, message: this.news, tone: "good" });
      await this.carryOn(scene);
    }
  }

  private async carryOn(scene: Scene): Promise<void> {
    if (scene.replayMs > 0) {
      const step = (): void => void this.run("play_replay", [Number(!this.root.hidden)]);
      this.replay = setTimeout(step, scene.replayMs);
    } else if (scene.taken === "help") {
      void showHelp(scene);
    } else if (scene.taken === "share" && scene.canShare) {
      await this.share();
    } else if (scene.taken === "save") {
      const text = await this.app.engine.call<string | null>("play_export");
      if (text !== null) {
        download("crazy-game.txt", text);
      }
    }
    await this.answer(scene);
  }

  /** A dialog stays for as long as the scenes have its question. */
  private async answer({ question }: Scene): Promise<void> {
    if (question.kind === "calendar") {
      this.sheet.draw(question);
    }
    const name = question.kind === "calendar" ? question.kind : JSON.stringify(question);
    if (this.asking?.question === name) {
      return;
    }
    this.asking?.box?.close();
    this.asking = null;
    if (question.kind === "none") {
      return;
    }
    const answered = ask(question, this.sheet);
    const box = document.querySelector<HTMLDialogElement>("dialog:last-of-type");
    const asking = (this.asking = { question: name, box });
    const answer = await answered;
    if (this.asking === asking) {
      this.asking = null;
      this.screen.focus();
      await this.run("play_answer", [Number(answer !== null), answer?.level ?? 0], answer?.text);
    }
  }
}

export const playView = (app: App): View & Game => new Play(app);
