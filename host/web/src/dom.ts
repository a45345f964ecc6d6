// Builds elements. Strings always become text, and never markup.

type Attributes = Record<string, string | number | boolean>;
type Child = Node | string;

function fill<Made extends Element>(made: Made, attributes: Attributes, children: Child[]): Made {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false) {
      made.setAttribute(name, value === true ? "" : String(value));
    }
  }
  made.append(...children);
  return made;
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function button(label: Child, press: () => unknown, attributes: Attributes = {}): HTMLButtonElement {
  const made = html("button", { type: "button", ...attributes }, label);
  made.addEventListener("click", () => void press());
  return made;
}

/** Shows a modal dialog until it is closed. Gives the value of the button that closed it, or "". */
export function dialog(title: string, ...content: Child[]): Promise<string> {
  const form = html("form", { method: "dialog" }, html("h2", {}, title), ...content);
  const box = html("dialog", { "aria-label": title }, form);
  document.body.append(box);
  box.showModal();
  return new Promise((resolve) => {
    box.addEventListener("close", () => {
      box.remove();
      resolve(box.returnValue);
    });
  });
}

export async function confirmed(question: string, yes: string): Promise<boolean> {
  const choices = html(
    "div",
    { class: "row" },
    html("button", { value: "yes", class: "primary" }, yes),
    html("button", { value: "", autofocus: true }, "Cancel"),
  );
  return (await dialog(question, choices)) === "yes";
}

/** False if the browser does not allow it. */
export async function copied(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content]));
  html("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}
