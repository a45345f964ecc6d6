// The stick and the second button, for a mouse, a finger and keys.
import { button, html, svg } from "../dom";
import { type Controls, REST } from "../messages";
import { characterOf } from "../play/keys";

const LONG_PRESS_MS = 900; // on the chip, with a margin
const HOLD_MS = 450; // of a finger or a key
const CAP = 0.42; // of the stick's radius

export class Pad {
  readonly stick: HTMLElement;
  readonly second: HTMLElement;
  private readonly cap = button("", () => undefined, { "aria-label": "Click the stick" });
  private tilt = REST;
  private holding: ReturnType<typeof setTimeout> | undefined;
  private readonly keys = new Set<string>(); // that tilt it

  constructor(private readonly send: (controls: Controls) => void) {
    const marks = Array.from({ length: 8 }, (_, eighth) =>
      svg("path", { d: "M0-45l4 6h-8z", transform: `rotate(${eighth * 45})` }),
    );
    const ring = svg("svg", { viewBox: "-50 -50 100 100", "aria-hidden": "true" }, ...marks);
    this.stick = html("div", { class: "stick" }, ring, this.cap);
    this.second = button("Back", () => {
      this.press("second");
    });
    this.second.classList.add("second");
    // A screen reader clicks with no pointer and no key.
    this.cap.addEventListener("click", ({ detail }) => {
      if (detail === 0) {
        this.press("stick");
      }
    });
    this.stick.addEventListener("contextmenu", (event) => {
      event.preventDefault();
    });
    this.stick.addEventListener("pointerdown", (event) => {
      this.stick.setPointerCapture(event.pointerId);
      this.hold();
      this.drag(event);
    });
    this.stick.addEventListener("pointermove", (event) => {
      if (this.stick.hasPointerCapture(event.pointerId)) {
        this.drag(event);
      }
    });
    this.stick.addEventListener("pointerup", () => {
      this.release();
    });
    this.stick.addEventListener("pointercancel", () => {
      this.letGo();
    });
  }

  focus(): void {
    this.cap.focus({ preventScroll: true });
  }

  openMenu(): void {
    this.press("stick", LONG_PRESS_MS);
  }

  /** False if the key is the browser's. */
  keyDown(event: KeyboardEvent): boolean {
    const isClick = event.key === "Enter" || event.key === " ";
    const isOurs = event.target === this.cap || event.target === document.body;
    const character = String.fromCharCode(characterOf(event) ?? 0).toLowerCase();
    const act = isClick ? isOurs && this.hold.bind(this) : this.actionOf(character, event);
    if (act && !event.repeat) {
      act();
    }
    return act !== false;
  }

  keyUp({ key, code }: KeyboardEvent): void {
    // A diagonal lasts until both of its arrows are up, or the later one would be the aim.
    if (this.keys.delete(code) && this.keys.size === 0) {
      this.lean(0, 0);
    } else if (key === "Enter" || key === " ") {
      this.endHold(true);
    }
  }

  letGo(): void {
    this.keys.clear();
    this.endHold(false);
    this.lean(0, 0);
  }

  private actionOf(character: string, { key, code }: KeyboardEvent): (() => void) | false {
    const move = "123456789".indexOf(character);
    if (move >= 0 && character !== "5") {
      const [right, down] = [(move % 3) - 1, 1 - Math.floor(move / 3)];
      const kept = key.startsWith("Arrow") ? this.tilt : REST;
      return () => {
        this.keys.add(code);
        this.lean(right || kept.right, down || kept.down);
      };
    }
    if (character === "m") {
      return () => {
        this.openMenu();
      };
    }
    return (character === "\x7f" || key === "Escape") && (() => {
      this.press("second");
    });
  }

  private drag({ clientX, clientY }: PointerEvent): void {
    const { left, top, width } = this.stick.getBoundingClientRect();
    const [x, y] = [((clientX - left) * 2) / width - 1, ((clientY - top) * 2) / width - 1];
    if (Math.hypot(x, y) < CAP) {
      this.lean(0, 0);
      return;
    }
    this.endHold(false);
    const angle = (Math.round(Math.atan2(y, x) / (Math.PI / 4)) * Math.PI) / 4;
    this.lean(Math.round(Math.cos(angle)), Math.round(Math.sin(angle)));
  }

  private release(): void {
    this.endHold(true);
    this.lean(0, 0);
  }

  private lean(right: number, down: number): void {
    if (right !== this.tilt.right || down !== this.tilt.down) {
      this.tilt = { ...REST, right, down };
      const reach = 34 / (Math.hypot(right, down) || 1);
      this.cap.style.translate = `${right * reach}% ${down * reach}%`;
      this.send(this.tilt);
    }
  }

  /** It is not yet known whether this is a click, a long press or the start of a drag. */
  private hold(): void {
    clearTimeout(this.holding);
    this.cap.classList.add("down");
    this.holding = setTimeout(() => {
      this.endHold(false);
      this.openMenu();
    }, HOLD_MS);
  }

  private endHold(clicks: boolean): void {
    if (clicks && this.holding !== undefined) {
      this.press("stick");
    }
    clearTimeout(this.holding);
    this.holding = undefined;
    this.cap.classList.remove("down");
  }

  private press(held: Controls["held"], leastMs = REST.leastMs): void {
    this.send({ ...this.tilt, held, leastMs });
    this.send(this.tilt);
  }
}
