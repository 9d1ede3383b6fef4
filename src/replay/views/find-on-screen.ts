import { queryAllByRole } from "@testing-library/dom";
import { distance } from "fastest-levenshtein";
import type { Target } from "../core/scenario-format";
import { labelsOf, type Named, shownIn, textOf, tidy } from "./screen-text";

const MAX_SHOWN = 8;
const MAX_TEXT_LENGTH = 120;

export interface Search {
  /** The best first. */
  readonly found: readonly HTMLElement[];
  /** If none was found: what stood where it was looked for, the most alike first. */
  readonly instead: readonly string[];
}

export const brief = (texts: readonly string[]): string[] =>
  [...new Set(texts)].slice(0, MAX_SHOWN).map((text) => text.slice(0, MAX_TEXT_LENGTH));

/** A part will do, in any case, but not a part of a number: "1" is not in "12" or in "1,000". */
function testFor(sought: string, exact: boolean): (text: string) => boolean {
  const whole = tidy(sought);
  if (exact) return (text) => text === whole;
  const literal = whole.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
  const before = /^\d/.test(whole) ? "(?<!\\d[.,]?)" : "";
  const after = /\d$/.test(whole) ? "(?![.,]?\\d)" : "";
  const pattern = new RegExp(before + literal + after, "i");
  return (text) => pattern.test(text);
}

function mostAlike(named: readonly Named[], sought: string): string[] {
  const names = new Set(named.map(([, name]) => name).filter(Boolean));
  const unlikeness = (name: string): number =>
    name.length > MAX_TEXT_LENGTH
      ? 2
      : distance(name, sought) / Math.max(name.length, sought.length);
  return brief([...names].sort((one, other) => unlikeness(one) - unlikeness(other)));
}

const isCovered = (element: HTMLElement): boolean => !!element.closest("[aria-hidden=true]");

/** Nothing that an open dialog covers has a role. */
function byRole(root: HTMLElement, shown: readonly Named[], role: string): Named[] {
  const names = new Map<Element | null, string>();
  const name = (text: string, element: Element | null): boolean => !!names.set(element, tidy(text));
  const all = new Set(queryAllByRole(root, role, { hidden: true, name }));
  return shown.flatMap(([element]): Named[] =>
    all.has(element) && !isCovered(element) ? [[element, names.get(element) ?? ""]] : [],
  );
}

/** Those that have no child with the text as well. */
function innermost(hits: readonly Named[]): Named[] {
  const parents = new Set(hits.map(([element]) => element.parentElement));
  return hits.filter(([element]) => !parents.has(element));
}

export function findOnScreen(target: Target, root = document.body): Search {
  const { role, name, label, text, testId, exact = false, nth, within } = target;
  if (within) {
    const scope = findOnScreen(within, root);
    const searches = scope.found.map((one) => findOnScreen({ ...target, within: undefined }, one));
    return searches.find(({ found }) => found.length > 0) ?? searches[0] ?? scope;
  }

  const shown = shownIn(root);
  const isTextAlone = !(testId ?? role ?? label);
  /** Each part of the target: what it seeks, whether wholly, and what each element is to it. */
  const parts: [string, boolean, Named[]][] = [];
  if (testId) parts.push([testId, true, shown.map(([one]) => [one, one.dataset.testid ?? ""])]);
  if (role) parts.push([name ?? "", exact && !!name, byRole(root, shown, role)]);
  if (label) parts.push([label, exact, shown.flatMap(([one]) => labelsOf(one))]);
  if (text) parts.push([text, exact, shown]);

  let hits: Named[] | undefined;
  for (const [sought, wholly, named] of parts) {
    const left = hits && new Set(hits.map(([element]) => element));
    const among = left ? named.filter(([element]) => left.has(element)) : named;
    const fits = testFor(sought, wholly);
    hits = among.filter(([, called]) => fits(called));
    if (hits.length > 0) continue;
    // A long text is best told by its pieces.
    const pieces = among.flatMap((one) =>
      left && one[1].length > MAX_TEXT_LENGTH ? shownIn(one[0]) : [one],
    );
    return { found: [], instead: mostAlike(pieces, sought) };
  }

  const all = isTextAlone ? innermost(hits ?? []) : (hits ?? []);
  if (nth !== undefined) {
    const elements = [...new Set(all.map(([element]) => element))];
    return { found: elements.slice(nth, nth + 1), instead: brief(elements.map(textOf)) };
  }
  // What an open dialog covers comes last, and a whole name before a part of one.
  const rank = ([element, called]: Named): number =>
    (isCovered(element) ? 2 : 0) + (called === (text ?? label ?? name) ? 0 : 1);
  return {
    found: all.sort((one, other) => rank(one) - rank(other)).map(([one]) => one),
    instead: [],
  };
}
