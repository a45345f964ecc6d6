// What c/play_scene.c writes.

/** A row and a column, counted from 0; or so many of each. */
export type Pair = readonly [number, number];

export type MarkKind =
  | "player"
  | "robot"
  | "landing"
  | "stranded"
  | "crash"
  | "wreck"
  | "fatal"
  | "caught"
  | "nudge"
  | "row-mates"
  | "column-mates"
  | "both-mates"
  | "step"
  | "fatal-crash"
  | "hint"
  | "floor";

/** A move is a key of the number pad, or 0 for none. */
export interface Mark {
  readonly at: Pair;
  readonly kind: MarkKind;
  readonly move: number;
  readonly lastStep: number;
  readonly crashed: boolean;
  readonly forbids: boolean;
}

export interface Offer {
  readonly kind: number;
  readonly key: string;
  readonly label: string;
  readonly help: string;
  readonly isSwitch: boolean;
  readonly isOn: boolean;
}

export interface Figure {
  readonly label: string;
  readonly value: string;
  readonly aside: string;
  readonly stars: number;
  readonly hasMark: boolean;
}

export interface Level {
  readonly number: number;
  readonly stars: number;
  readonly difficulty: number;
  readonly hasMark: boolean;
}

export interface Chapter {
  readonly name: string;
  readonly line: string;
  readonly levels: readonly Level[];
}

export interface CalendarDay {
  readonly date: string;
  readonly state: "closed" | "open" | "solved" | "late";
  readonly isToday: boolean;
  readonly hasMark: boolean;
  readonly par: number;
  readonly stars: number;
}

export interface Calendar {
  readonly title: string;
  /** 0 is Monday. */
  readonly firstWeekday: number;
  /** An index of the days. */
  readonly chosen: number;
  readonly days: readonly CalendarDay[];
  readonly aboutDay: string;
  readonly streak: number;
  readonly bestStreak: number;
}

export interface Records {
  readonly runs: readonly { points: number; seed: number; isThis: boolean }[];
  readonly puzzlesWon: readonly number[];
  readonly streak: number;
  readonly bestStreak: number;
}

export type Question =
  | { kind: "none" }
  | { kind: "confirm"; text: string }
  | { kind: "text"; text: string; about: string; offered: string }
  | { kind: "level"; level: number; chapters: readonly Chapter[] }
  | ({ kind: "calendar" } & Calendar)
  | ({ kind: "scores" } & Records);

export interface Scene {
  /** The label of the offer that led to it. */
  readonly taken: string | null;
  readonly title: string;
  readonly chapter: string | null;
  readonly message: string;
  readonly tone: "plain" | "faint" | "good" | "bad" | "star";
  readonly isWon: boolean;
  readonly isCaught: boolean;
  readonly starsWon: number;
  readonly markWon: boolean;
  /** The most that this game can still win, or -1. */
  readonly starsLeft: number;
  readonly markLeft: boolean;
  /** Of the daily in play, or "". */
  readonly date: string;
  readonly today: { readonly isSolved: boolean; readonly par: number; readonly streak: number };
  readonly canShare: boolean;
  readonly isWatching: boolean;
  readonly replayMs: number;
  readonly previewed: number;
  readonly refused: number;
  readonly taught: number;
  readonly size: Pair;
  readonly first: Pair;
  readonly shown: Pair;
  readonly player: Pair;
  readonly numbered: boolean;
  readonly turn: number;
  readonly safe: readonly number[];
  readonly marks: readonly Mark[];
  readonly figures: readonly Figure[];
  readonly offers: readonly Offer[];
  readonly rules: readonly string[];
  readonly question: Question;
}

export function moved([row, column]: Pair, move: number): Pair {
  return [row + 1 - Math.floor((move - 1) / 3), column + ((move - 1) % 3) - 1];
}

export const isRobot = ({ kind }: Mark): boolean => ["robot", "stranded", "nudge"].includes(kind);
