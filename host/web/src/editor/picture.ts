// Draws a board, one unit to a cell. A row's robots are one path, so 10,000 cells stay quick.
import { svg } from "../dom";
import { type Cell, type Drawing, type Mark, playerOf, widthOf } from "./drawing";

// Each starts at its cell's top left corner.
const SHAPES: Record<Mark, string> = {
  R:
    "m.26.28h.2v-.16h.08v.16h.2q.12 0 .12.12v.32q0 .12-.12.12h-.48" +
    "q-.12 0-.12-.12v-.32q0-.12.12-.12zm.02.16v.15h.15v-.15zm.29 0v.15h.15v-.15zm-.23.23v.06h.32v-.06z",
  I:
    "m.5.12a.38.38 0 1 0 .001 0zm-.13.22a.06.06 0 1 0 .001 0zm.26 0a.06.06 0 1 0 .001 0z" +
    "m-.33.23q.2.3.4 0z",
  ".": "m.2.28.08-.08.22.22.22-.22.08.08-.22.22.22.22-.08.08-.22-.22-.22.22-.08-.08.22-.22z",
};
const CLASSES: Record<Mark, string> = { R: "drawn-robot", I: "drawn-player", ".": "drawn-cross" };

const shapeAt = (mark: Mark, { row, column }: Cell): string => `M${column} ${row}${SHAPES[mark]}`;

export function iconOf(mark: Mark): SVGSVGElement {
  const path = svg("path", { class: CLASSES[mark], d: shapeAt(mark, { row: 0, column: 0 }) });
  return svg("svg", { viewBox: "0 0 1 1", "aria-hidden": "true" }, path);
}

export class Picture {
  private readonly grid = svg("path", { class: "drawn-grid" });
  private readonly robots = svg("g", { class: CLASSES.R });
  private readonly player = svg("path", { class: CLASSES.I });
  readonly cursor = svg("rect", { class: "drawn-cursor", width: 1, height: 1, rx: 0.1 });
  readonly root = svg("svg", { "aria-hidden": "true" });
  private shown: Drawing = [];

  constructor() {
    this.root.append(this.grid, this.robots, this.player, this.cursor);
  }

  show(drawing: Drawing): void {
    if (drawing.length !== this.shown.length || widthOf(drawing) !== widthOf(this.shown)) {
      this.layOut(drawing.length, widthOf(drawing));
    }
    drawing.forEach((line, row) => {
      if (line !== this.shown[row]) {
        const shapes = Array.from(line.matchAll(/R/g), ({ index: column }) =>
          shapeAt("R", { row, column }),
        );
        this.robots.children[row]?.setAttribute("d", shapes.join(""));
      }
    });
    this.player.setAttribute("d", shapeAt("I", playerOf(drawing)));
    this.shown = drawing;
  }

  pointAt({ row, column }: Cell): void {
    this.cursor.setAttribute("x", String(column));
    this.cursor.setAttribute("y", String(row));
  }

  /** It may lie outside the board. */
  cellUnder({ clientX, clientY }: PointerEvent): Cell {
    const { left, top, width } = this.root.getBoundingClientRect();
    const side = width / widthOf(this.shown);
    return { row: Math.floor((clientY - top) / side), column: Math.floor((clientX - left) / side) };
  }

  private layOut(rows: number, columns: number): void {
    const across = Array.from({ length: rows - 1 }, (_, row) => `M0 ${row + 1}H${columns}`);
    const down = Array.from({ length: columns - 1 }, (_, column) => `M${column + 1} 0V${rows}`);
    this.grid.setAttribute("d", [...across, ...down].join(""));
    this.root.setAttribute("viewBox", `0 0 ${columns} ${rows}`);
    this.root.style.setProperty("--rows", String(rows));
    this.root.style.setProperty("--columns", String(columns));
    this.robots.replaceChildren(...Array.from({ length: rows }, () => svg("path")));
    this.shown = [];
  }
}
