// From move 1 to move 9: the arrows, and the pad without Num Lock.
const PAD = "End ArrowDown PageDown ArrowLeft Clear ArrowRight Home ArrowUp PageUp".split(" ");
const NAMED: Record<string, string> = { Enter: "\n", Backspace: "\x7f" };

/** The character for action_for_key, or null for a key that is the browser's. */
export function characterOf(event: KeyboardEvent): number | null {
  const { key, target, ctrlKey, altKey, metaKey } = event;
  const pressesButton = target instanceof HTMLButtonElement && (key === "Enter" || key === " ");
  if (ctrlKey || altKey || metaKey || pressesButton) {
    return null;
  }
  const character = PAD.includes(key) ? String(PAD.indexOf(key) + 1) : (NAMED[key] ?? key);
  return character.length === 1 && character <= "\x7f" ? character.charCodeAt(0) : null;
}
