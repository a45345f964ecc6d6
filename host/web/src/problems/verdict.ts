// What c/problems.h answers. Cells are numbered in reading order, from 0.

export interface Caption {
  readonly title: string;
  readonly sentence: string;
}

export interface BoardStep extends Caption {
  readonly player: number;
  readonly robots: number[];
  /** Where each robot of the step before went. In a fatal turn none is shown to move. */
  readonly landings: number[];
  readonly crashes: number[];
  readonly catchers: number[];
}

export interface SeaCell {
  /** The rounds for which it still keeps fish out. */
  readonly smell: number;
  /** A count for each heading, clockwise from left. */
  readonly fish: number[];
}

export interface SeaStep extends Caption {
  readonly shark: number;
  readonly cells: SeaCell[];
  readonly swims?: true;
  /** The shark's four cells, in the step where it hunts. */
  readonly path?: number[];
}

export interface BoardReplay {
  readonly kind: "board";
  readonly rows: number;
  readonly columns: number;
  readonly steps: BoardStep[];
}

export interface SeaReplay {
  readonly kind: "sea";
  readonly steps: SeaStep[];
}

export type Answer = (BoardReplay | SeaReplay) & {
  readonly answer: string;
  /** The line of the input that expects another answer, or 0. */
  readonly differs: number;
  /** Whether the steps end in the chip's answer. */
  readonly agrees: boolean;
};

export interface Failure {
  readonly error: string;
  readonly line: number;
}

export type Verdict = [outcome: Answer | Failure, samples: number];
