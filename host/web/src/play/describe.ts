// The board in words, for a screen reader.
import { type Mark, type Scene, isRobot } from "./scene";

const MOST_NAMED = 12;

export function describe({ player: [row, column], marks, safe, size, figures }: Scene): string {
  const distance = ({ at }: Mark): number =>
    Math.max(Math.abs(at[0] - row), Math.abs(at[1] - column));
  const way = (count: number, less: string, more: string): string[] =>
    count === 0 ? [] : [`${Math.abs(count)} ${count < 0 ? less : more}`];
  const where = ({ at, kind }: Mark): string =>
    [...way(at[0] - row, "up", "down"), ...way(at[1] - column, "left", "right")].join(" ") +
    (kind === "stranded" ? ", stranded" : "");
  const list = (name: string, found: Mark[]): string => {
    const nearest = found.sort((a, b) => distance(a) - distance(b)).slice(0, MOST_NAMED);
    return found.length === 0 ? "" : ` ${name}: ${nearest.map(where).join("; ")}.`;
  };
  const forbidders = marks.filter(({ forbids }) => forbids);
  const wrecks = marks.filter(({ kind }) => kind === "wreck");
  const crashed = marks.filter((mark) => mark.crashed).length;
  const left = figures.find(({ label }) => label === "Robots")?.value ?? "0";
  return [
    crashed > 0 ? `${crashed} crashed, ${left} left. ` : "",
    `You are in row ${row + 1} of ${size[0]}, column ${column + 1} of ${size[1]}.`,
    list("In the way of that move", forbidders),
    list("Nearest robots", marks.filter(isRobot)),
    list("Wrecks", wrecks),
    safe.length > 0 ? ` Safe keys: ${safe.join(", ")}.` : "",
  ].join("");
}
