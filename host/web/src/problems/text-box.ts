// The input's text, with line numbers and one line that can be marked.
import { html } from "../dom";

const LINE_PX = 20;
const MOST_LINES_SHOWN = 60;

export class TextBox {
  readonly area = html("textarea", {
    "aria-label": "Input",
    placeholder: "Paste an input here,\nor drop a file.",
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
  });
  private readonly numbers = html("div", { class: "numbers", "aria-hidden": "true" });
  readonly root = html("div", { class: "text-box" }, this.numbers, this.area);
  private marked = 0;

  constructor() {
    this.root.style.setProperty("--line", `${LINE_PX}px`);
    this.area.addEventListener("scroll", () => {
      this.draw();
    });
    this.draw();
  }

  /** The line is counted from 1, and 0 marks none. */
  mark(line: number): void {
    this.marked = line;
    this.area.setAttribute("aria-invalid", String(line > 0));
    if (line > 0) {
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

  private draw(): void {
    const above = Math.floor(this.area.scrollTop / LINE_PX);
    const lines = Array.from({ length: MOST_LINES_SHOWN }, (_, index) => above + index + 1);
    const top = `top: ${above * LINE_PX - this.area.scrollTop}px`;
    const rows = lines.map((line) => html(line === this.marked ? "mark" : "span", {}, `${line}`));
    this.numbers.replaceChildren(html("div", { style: top }, ...rows));
  }
}
