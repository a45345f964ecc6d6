import { svg } from "../dom";

/** An Uno from above. Its light is on while the board is in use. */
export function picture(): SVGElement {
  const part = (name: string, x: number, y: number, width: number, height: number): SVGElement =>
    svg("rect", { class: name, x, y, width, height, rx: 2 });
  return svg(
    "svg",
    { viewBox: "0 0 150 106", "aria-hidden": "true" },
    svg("path", { class: "plate", d: "M14 2h122l6 6v22l6 6v56l-6 6v6H14q-4 0-4-4V6q0-4 4-4z" }),
    part("metal", 0, 20, 32, 22),
    part("plastic", 6, 76, 28, 18),
    part("plastic", 44, 6, 90, 7),
    part("plastic", 60, 93, 74, 7),
    part("plastic", 64, 62, 70, 17),
    svg("path", { class: "pins", d: "M47 9.5h86M63 96.5h70M67 60.5h66M67 80.5h66" }),
    svg("text", { x: 72, y: 46 }, "UNO"),
    svg("circle", { class: "light", cx: 52, cy: 30, r: 4 }),
  );
}
