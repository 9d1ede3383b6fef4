import { useWatch } from "react-hook-form";
import { parseWhole } from "../../protocol/typed-text";
import type { Values } from "../../widgets/form/fields-form";

export const readWholeNumber = (typed = ""): number => parseWhole(typed) ?? 0;

/** The number that a field of the surrounding form holds, as it is typed. */
export function useTypedNumber(name: string, defaultValue = ""): number {
  return readWholeNumber(useWatch<Values>({ name, defaultValue }));
}
