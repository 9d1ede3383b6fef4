import { useWatch } from "react-hook-form";
import type { Values } from "../../widgets/form/fields-form";
import { numberForm } from "../../protocol/typed-text";

/** The number in a text such as `1,200` or `１２００`, or 0 if it is not a whole one. */
export function readWholeNumber(typed = ""): number {
  const text = numberForm(typed);
  return /^(\d{1,10}|\d{1,3}([, ]\d{3}){1,3})$/.test(text) ? Number(text.replace(/\D/g, "")) : 0;
}

/** The number that a field of the surrounding form holds, as it is typed. */
export function useTypedNumber(name: string, defaultValue = ""): number {
  return readWholeNumber(useWatch<Values>({ name, defaultValue }));
}
