// Takes the player's input to the middle end, and its scenes to the screen.
import type { App, Game, View } from "../app";
import { download, html } from "../dom";
import { progressCard } from "../storage";
import { ask, notice, showHelp } from "./dialogs";
import { characterOf } from "./keys";
import type { Scene } from "./scene";
import { Screen } from "./screen";

interface Refusal {
  readonly error: string;
}

const DAY_MS = 86_400_000;
const SILENCE = "The Uno does not answer. Choose Uno, and press Connect.";

function today(): number {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
}

const address = (): string => location.href.replace(/#.*/, "");

class Play implements View, Game {
  private readonly screen = new Screen({
    take: ({ kind }) => {
      this.input("play_offer", [kind, today()]);
    },
    tap: (cell) => {
      this.input("play_tap", [...cell]);
    },
    resize: (room) => {
      if (String(room) !== this.room) {
        this.room = String(room);
        void this.run("play_resize", [...room]);
      }
    },
    extras: {
      "copy link": () => this.copyLink(),
      progress: () => notice("Saved progress", progressCard(this.app, this)),
    },
  });
  readonly root = this.screen.root;
  private room = "";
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
        this.input("play_key", [character ?? 0, today()]);
      }
    });
    addEventListener("hashchange", () => void this.followAddress());
    // By then the other views have set their handlers.
    queueMicrotask(() => void Promise.all([this.open(), this.followAddress()]));
  }

  show(): void {
    if (document.activeElement !== document.body) {
      this.screen.focus();
    }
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
    try {
      await navigator.clipboard.writeText(link);
      this.screen.showMessage("The link to this game is copied.", "good");
    } catch {
      const attributes = { class: "play-link", readonly: true, autofocus: true };
      const field = html("input", { ...attributes, value: link, "aria-label": "Link" });
      void notice("Copy this link", field);
      field.select();
    }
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
    clearTimeout(this.replay);
    this.replay = undefined;
    if (scene === null) {
      this.screen.showMessage(SILENCE, "bad");
    } else if ("error" in scene) {
      await this.run("play_replay", [0]);
      const text = `${scene.error} Nothing was changed.`;
      void notice("This link cannot be opened", html("p", {}, text));
    } else {
      this.screen.draw(scene);
      await this.carryOn(scene);
    }
  }

  private async carryOn(scene: Scene): Promise<void> {
    if (scene.replayMs > 0) {
      const step = (): void => void this.run("play_replay", [Number(!this.root.hidden)]);
      this.replay = setTimeout(step, scene.replayMs);
    } else if (scene.taken === "help") {
      void showHelp(scene);
    } else if (scene.taken === "save") {
      download("crazy-game.txt", await this.app.engine.call<string>("play_export"));
    }
    await this.answer(scene);
  }

  /** A dialog stays for as long as the scenes have its question. */
  private async answer({ question }: Scene): Promise<void> {
    if (this.asking?.question === JSON.stringify(question)) {
      return;
    }
    this.asking?.box?.close();
    this.asking = null;
    if (question.kind === "none") {
      return;
    }
    const answered = ask(question);
    const box = document.querySelector<HTMLDialogElement>("dialog:last-of-type");
    const asking = (this.asking = { question: JSON.stringify(question), box });
    const answer = await answered;
    if (this.asking === asking) {
      this.asking = null;
      this.screen.focus();
      await this.run("play_answer", [Number(answer !== null), answer?.level ?? 0], answer?.text);
    }
  }
}

export const playView = (app: App): View & Game => new Play(app);
