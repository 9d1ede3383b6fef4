const UNSEEN = "[hidden], script, style, option, svg, details:not([open]) > :not(summary)";
/** Their text runs on from what stands before them. */
const INLINE = new Set(["span", "a", "b", "i", "em", "strong", "small", "bdi", "time", "code"]);

export const FIELDS = "input, textarea, select";

/** An element, and what it is called for the purpose at hand. */
export type Named = readonly [element: HTMLElement, name: string];

export const tidy = (text: string): string => text.replace(/\s+/g, " ").trim();

/** jsdom has no style sheets, and so cannot tell what they hide. */
function isShown(element: HTMLElement): boolean {
  if (element.matches(UNSEEN)) return false;
  if (!("checkVisibility" in document.body) || element.checkVisibility()) return true;
  return getComputedStyle(element).display === "contents";
}

function valueOf(element: HTMLElement): string {
  if (element instanceof HTMLSelectElement) return element.selectedOptions[0]?.text ?? "";
  return element.matches("[type=checkbox], [type=radio]")
    ? ""
    : (element as HTMLInputElement).value;
}

/** An element and all that shows within it, in the document's order, each with its text or its value. */
export function shownIn(root: HTMLElement): Named[] {
  const shown: [HTMLElement, string][] = [];

  function read(element: HTMLElement): string {
    const entry: [HTMLElement, string] = [element, ""];
    shown.push(entry);
    let text = "";
    if (element.matches(FIELDS)) text = valueOf(element);
    else
      for (let node = element.firstChild; node; node = node.nextSibling) {
        if (node instanceof Text) text += node.data;
        else if (node instanceof HTMLElement && isShown(node)) text += read(node);
      }
    entry[1] = tidy(text);
    return INLINE.has(element.localName) ? text : ` ${text} `;
  }

  read(root);
  return shown;
}

export const textOf = (element: HTMLElement): string => shownIn(element)[0]?.[1] ?? "";

export function labelsOf(element: HTMLElement): Named[] {
  const ids = element.getAttribute("aria-labelledby")?.split(" ") ?? [];
  const own = element.matches(FIELDS) ? [...((element as HTMLInputElement).labels ?? [])] : [];
  const labels = [...ids.map((id) => document.getElementById(id)), ...own];
  return [element.getAttribute("aria-label"), ...labels.map((label) => label?.textContent)].flatMap(
    (name): Named[] => (name ? [[element, tidy(name)]] : []),
  );
}
