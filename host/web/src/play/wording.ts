// The game's sentences are written for a terminal. These are the ones that mislead on a page.

type Rewording = readonly [from: string | RegExp, to: string];

const ALWAYS: Rewording[] = [
  ["You are I. ", ""],
  [/^The arcade: Enter starts a run.*/, "A seed, if you have one"],
  [/^Digits move you/, "Make the robots crash into each other. $&"],
];
const FOR_TOUCH: Rewording[] = [
  [/Digits move you.*/, "Tap the arrow, twice."],
  [" Enter goes on.", ""],
  [/ Enter starts a new run.*/, ""],
  ["Press z to undo, or r to restart.", "Tap Undo or Restart."],
  [/Press it, (or step back through the solution) with z/, "Play it, $1 with Undo"],
];

export function reword(text: string): string {
  const all = matchMedia("(pointer: coarse)").matches ? [...ALWAYS, ...FOR_TOUCH] : ALWAYS;
  return all.reduce((result, [from, to]) => result.replace(from, to), text);
}
