// Words what the chip made of an input.
import { html } from "../dom";
import type { Answer, Failure } from "./verdict";

const NAMES = { board: "Crazy Arduino, BOJ 8972", sea: "Wizard shark and cloning, BOJ 23290" };

export function complaint({ error, line }: Failure): HTMLElement {
  const place = line > 0 ? `Line ${line}: ` : "No answer: ";
  return html("p", { class: "complaint", role: "alert" }, html("strong", {}, place), error);
}

export function answerParts(answer: Answer, onBoard: boolean): HTMLElement[] {
  const chip = onBoard ? "your Uno" : "the virtual Uno";
  const parts: HTMLElement[] = [
    html("h2", {}, "Answer"),
    html("p", { class: "hint" }, `${NAMES[answer.kind]}, worked out by ${chip}`),
    html("pre", { class: "answer", tabindex: 0 }, answer.answer),
  ];
  if (answer.differs > 0) {
    const error = "the expected answer differs from the chip's";
    parts.push(complaint({ error, line: answer.differs }));
  }
  if (!answer.agrees) {
    const text = "The page's replay ends in another answer, so its steps are not shown.";
    parts.push(html("p", { class: "complaint", role: "alert" }, text));
  }
  return parts;
}
