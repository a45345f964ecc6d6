// The input's text, with line numbers and one line that can be marked.
import { html } from "../dom";

const LINE_PX = 20;
const MOST_LINES_SHOWN = 60;
// A browser takes seconds to lay out a textarea of many more.
const MOST_LINES_HELD = 10_000;
const INVITATION = "Paste an input here,\nor drop a file.";
const TOO_LONG = "This input has too\nmany lines to show.";

export const isTooLongToShow = (text: string): boolean =>
  text.split(/\r\n|[\r\n\x85\u2028\u2029]/, MOST_LINES_HELD + 1).length > MOST_LINES_HELD;

export class TextBox {
  readonly area = html("textarea", {
    "aria-label": "Input",
    placeholder: INVITATION,
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
  });
  private readonly numbers = html("div", { class: "numbers", "aria-hidden": "true" });
  readonly root = html("div", { class: "text-box" }, this.numbers, this.area);
  private marked = 0;
  private unshown: string | null = null;

  constructor() {
    this.root.style.setProperty("--line", `${LINE_PX}px`);
    this.area.addEventListener("scroll", () => {
      this.draw();
    });
    this.area.addEventListener("input", () => {
      this.keepUnshown(null);
    });
    this.draw();
  }

  get text(): string {
    return this.unshown ?? this.area.value;
  }

  set text(text: string) {
    this.keepUnshown(isTooLongToShow(text) ? text : null);
    this.area.value = this.unshown === null ? text : "";
  }

  /** The line is counted from 1, and 0 marks none. */
  mark(line: number): void {
    this.marked = this.unshown === null ? line : 0;
    this.area.setAttribute("aria-invalid", String(line > 0));
    if (this.marked > 0) {
      // These end a line for the reader, and not in a textarea.
      const lines = this.area.value.split(/[\n\x85\u2028\u2029]/);
      this.area.value = lines.join("\n");
      const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
      this.area.setSelectionRange(start, start);
      this.area.style.setProperty("--marked", String(line - 1));
      this.area.scrollTo(0, line * LINE_PX - this.area.clientHeight / 2);
    }
    this.draw();
  }

  private keepUnshown(text: string | null): void {
    this.unshown = text;
    this.area.placeholder = text === null ? INVITATION : TOO_LONG;
  }

  private draw(): void {
    const above = Math.floor(this.area.scrollTop / LINE_PX);
    const lines = Array.from({ length: MOST_LINES_SHOWN }, (_, index) => above + index + 1);
    const top = `top: ${above * LINE_PX - this.area.scrollTop}px`;
    const rows = lines.map((line) => html(line === this.marked ? "mark" : "span", {}, `${line}`));
    this.numbers.replaceChildren(html("div", { style: top }, ...rows));
  }
}
