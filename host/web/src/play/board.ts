// Draws the part of the board that is in view. Each scene is drawn whole and at once, and its
// animations only lead up to it, so the next one never waits.
import "./board.css";
import { svg } from "../dom";
import { type Mark, type Pair, type Scene, isRobot, moved } from "./scene";
import { CELL, type SpriteName, sprite } from "./sprites";

const MOST_ANIMATED = 400; // marks; more would make a move slow
const MOST_CELL_PIXELS = 104;
const SPARKS = 8;
const STAY = 5;

const centre = ([row, column]: Pair): string =>
  `translate(${(column + 0.5) * CELL} ${(row + 0.5) * CELL})`;
const place = (at: Pair, ...children: Node[]): SVGGElement =>
  svg("g", { transform: centre(at) }, ...children);
const offset = (from: Pair, to: Pair, scale: number): string =>
  `${(to[1] - from[1]) * scale}px ${(to[0] - from[0]) * scale}px`;

function slide(made: SVGGElement, from: Pair, to: Pair): SVGGElement {
  return svg("g", { class: "slides", style: `--from: ${offset(to, from, CELL)}` }, made);
}

function pointing(name: SpriteName, move: number): SVGGElement {
  const [down, across] = moved([0, 0], move);
  const made = sprite(name);
  made.style.setProperty("--angle", `${Math.atan2(down, across)}rad`);
  return made;
}

function looking(name: SpriteName, from: Pair, to: Pair): SVGGElement {
  const made = sprite(name);
  const way: Pair = [Math.sign(to[0] - from[0]), Math.sign(to[1] - from[1])];
  made.style.setProperty("--look", offset([0, 0], way, 3));
  return made;
}

function burst(at: Pair): SVGGElement {
  const sparks = Array.from({ length: SPARKS }, (_, index) =>
    svg("rect", { class: "spark", width: 12, height: 12, style: `--turn: ${index / SPARKS}turn` }),
  );
  return place(at, svg("g", { class: "burst" }, sprite("crash")), ...sparks);
}

function floor({ first: [top, left], shown: [rows, columns] }: Scene): SVGElement[] {
  const area = { x: left * CELL, y: top * CELL, width: columns * CELL, height: rows * CELL };
  const side = 2 * CELL;
  const tile = { id: "play-floor", width: side, height: side, patternUnits: "userSpaceOnUse" };
  return [
    svg("pattern", tile, svg("path", { class: "tiles", d: "M0 0h100v200h100v-100h-200z" })),
    svg("rect", { ...area, fill: "url(#play-floor)" }),
  ];
}

function numbers({ first: [top, left], shown: [rows, columns] }: Scene): SVGElement[] {
  const label = (at: Pair, x: number, y: number, index: number): SVGElement =>
    place(at, svg("text", { class: "number", x, y }, String(index + 1)));
  return [
    ...Array.from({ length: rows }, (_, row) => label([top + row, left], -34, 8, top + row)),
    ...Array.from({ length: columns }, (_, each) => label([top, left + each], 0, -26, left + each)),
  ];
}

function keypad(scene: Scene): SVGElement[] {
  const steps = scene.previewed === 0 ? scene.safe.filter((move) => move !== STAY) : [];
  return steps.map((move) => {
    const key = svg("text", { class: "key", x: -28, y: -19 }, String(move));
    const made = place(moved(scene.player, move), sprite("safe"), key);
    if (move === scene.taught) {
      made.append(svg("g", { class: "beckons" }, pointing("hint", move)));
    }
    return made;
  });
}

/** Where each robot has come from, by where it is. An undone turn plays backwards. */
function origins(scene: Scene, before: Scene): Map<string, Pair> {
  const isUndo = scene.turn < before.turn;
  const steps = (isUndo ? before : scene).marks.filter(({ lastStep }) => lastStep !== 0);
  return new Map(
    steps.map(({ at, lastStep }) =>
      isUndo ? [String(at), moved(at, lastStep)] : [String(moved(at, lastStep)), at],
    ),
  );
}

function crashes(scene: Scene): SVGElement[] {
  const lost = scene.marks.filter(({ crashed }) => crashed);
  const sites = new Map<string, Pair>();
  const ghosts = lost.map(({ at, lastStep }) => {
    const to = moved(at, lastStep);
    sites.set(String(to), to);
    return place(to, svg("g", { class: "doomed" }, slide(sprite("robot"), at, to)));
  });
  return [...ghosts, ...[...sites.values()].map(burst)];
}

function picture(mark: Mark, scene: Scene): SVGGElement {
  if (mark.kind === "hint" && mark.move === STAY) {
    return svg("g", {}, sprite("stay"), sprite("player"));
  }
  if (mark.kind === "step" || mark.kind === "hint") {
    return pointing(mark.kind, mark.move);
  }
  if (mark.kind !== "player") {
    return isRobot(mark) ? looking(mark.kind, mark.at, scene.player) : sprite(mark.kind);
  }
  if (scene.refused !== 0) {
    const style = `--to: ${offset(mark.at, moved(mark.at, scene.refused), CELL / 3)}`;
    return svg("g", { class: "recoils", style }, sprite("player"));
  }
  return sprite(scene.isWon ? "winner" : "player");
}

function pieces(scene: Scene, before: Scene | null): SVGElement[] {
  const from = before === null ? null : origins(scene, before);
  const isHero = ({ kind }: Mark): boolean => kind === "player" || kind === "caught";
  const height = (mark: Mark): number => Number(isRobot(mark)) + 2 * Number(isHero(mark));
  const marks = scene.marks.filter(({ kind }) => kind !== "floor");
  return marks
    .sort((a, b) => height(a) - height(b))
    .map((mark) => {
      const origin = isRobot(mark) ? from?.get(String(mark.at)) : isHero(mark) && before?.player;
      const made = picture(mark, scene);
      if (mark.forbids) {
        return place(mark.at, svg("g", { class: "forbids" }, sprite("alarm"), made));
      }
      return place(mark.at, origin ? slide(made, origin, mark.at) : made);
    });
}

/** A bar along each edge beyond which the board goes on. */
function edges({ first: [top, left], shown: [rows, columns], size }: Scene): SVGElement {
  const [x, y, width, height] = [left * CELL, top * CELL, columns * CELL, rows * CELL];
  const sides = [
    top > 0 ? `M${x} ${y}h${width}` : "",
    left > 0 ? `M${x} ${y}v${height}` : "",
    top + rows < size[0] ? `M${x} ${y + height}h${width}` : "",
    left + columns < size[1] ? `M${x + width} ${y}v${height}` : "",
  ];
  return svg("path", { class: "goes-on", d: sides.join("") });
}

export class BoardPicture {
  readonly root = svg("svg", { class: "board", "aria-hidden": "true" });
  private scene: Scene | null = null;

  constructor(tap: (cell: Pair) => void) {
    this.root.addEventListener("click", ({ clientX, clientY }) => {
      const toBoard = this.root.getScreenCTM()?.inverse();
      const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toBoard);
      tap([Math.max(0, Math.floor(y / CELL)), Math.max(0, Math.floor(x / CELL))]);
    });
  }

  draw(scene: Scene): void {
    const last = this.scene;
    const isTurn = last?.title === scene.title && Math.abs(scene.turn - last.turn) === 1;
    const before = isTurn && scene.marks.length <= MOST_ANIMATED ? last : null;
    const [[top, left], [rows, columns]] = [scene.first, scene.shown];
    const world = svg("g");
    world.append(
      ...floor(scene),
      ...keypad(scene),
      ...pieces(scene, before),
      ...(before !== null && scene.turn > before.turn ? crashes(scene) : []),
    );
    this.scene = scene;
    this.root.setAttribute("viewBox", [left, top, columns, rows].map((n) => n * CELL).join(" "));
    this.root.style.setProperty("--shape", String(columns / rows));
    this.root.style.setProperty("--widest", `${columns * MOST_CELL_PIXELS}px`);
    this.root.replaceChildren(
      before === null ? world : slide(world, scene.first, before.first),
      edges(scene),
      ...(scene.numbered ? numbers(scene) : []),
    );
  }
}
