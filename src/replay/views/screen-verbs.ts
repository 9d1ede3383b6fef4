import { fireEvent } from "@testing-library/dom";
import type { ReplayScreen } from "../core/replay";
import { brief, findOnScreen } from "./find-on-screen";
import { FIELDS, textOf } from "./screen-text";

type Result = ReturnType<ReplayScreen["use"]>;

const MOUSE = { button: 0, pointerType: "mouse", isPrimary: true };

/** As a mouse does it, since menus and tabs open before the button is let go. */
function click(element: HTMLElement): void {
  fireEvent.pointerDown(element, MOUSE);
  if (fireEvent.mouseDown(element, MOUSE))
    element.closest<HTMLElement>(`button, a, [tabindex], ${FIELDS}`)?.focus();
  fireEvent.pointerUp(element, MOUSE);
  fireEvent.mouseUp(element, MOUSE);
  fireEvent.click(element, MOUSE);
}

function fill(element: HTMLElement, value: string): Result {
  if (!element.matches(FIELDS)) return { passed: false, actual: element.localName };
  element.focus();
  if (!(element instanceof HTMLSelectElement)) {
    fireEvent.input(element, { target: { value } });
    return { passed: true, actual: value };
  }
  const options = [...element.options];
  const chosen = options.find((option) => option.text === value || option.value === value);
  if (chosen) fireEvent.change(element, { target: { value: chosen.value } });
  return { passed: !!chosen, actual: options.map(({ text }) => text) };
}

/** Does a `see`, `click` or `fill` on this document as it stands. */
export const doOnScreen: ReplayScreen["use"] = ({ verb, value }) => {
  const { found, instead } = findOnScreen(value);
  const actual = found.length > 0 ? brief(found.map(textOf)) : instead;
  if (verb === "see") return { passed: found.length > 0 !== !!value.absent, actual };

  const element = found.find((one) => verb !== "fill" || one.matches(FIELDS)) ?? found[0];
  if (!element) return { passed: false, actual };
  if (element.closest(":disabled, [aria-disabled=true]"))
    return { passed: false, actual: "disabled" };
  if (verb === "fill") return fill(element, String(value.value));
  click(element);
  return { passed: true, actual };
};
