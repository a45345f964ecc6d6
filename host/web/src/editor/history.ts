import { type Drawing, inputOf } from "./drawing";

const MOST_STEPS = 1000;

/** A drawing, with undo and redo. */
export class History {
  readonly past: Drawing[] = [];
  readonly future: Drawing[] = [];

  constructor(public now: Drawing) {}

  /** False if that changes nothing. */
  add(next: Drawing): boolean {
    if (inputOf(next) === inputOf(this.now)) {
      return false;
    }
    this.past.push(this.now);
    this.past.splice(0, this.past.length - MOST_STEPS);
    this.future.length = 0;
    this.now = next;
    return true;
  }

  undo(): boolean {
    return this.step(this.past, this.future);
  }

  redo(): boolean {
    return this.step(this.future, this.past);
  }

  private step(from: Drawing[], to: Drawing[]): boolean {
    const next = from.pop();
    if (next !== undefined) {
      to.push(this.now);
      this.now = next;
    }
    return next !== undefined;
  }
}
