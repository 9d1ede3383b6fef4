import { createContext, useContext } from "react";
import { useFormatSettings } from "../../hooks/formats/use-format-settings";
import { languageCode } from "../../protocol/language/languages";
import { useProblems } from "../../widgets/form/drafts";
import { useWords } from "../use-words";
import type { Shape } from "./shape";

export interface ControlProps<S extends Shape = Shape> {
  readonly shape: S;
  /** Its dotted path in the form. */
  readonly name: string;
}

/** The parent of a form's top fields, when their words are looked up. */
export const Scope = createContext("");

export const isWord = (step: string): boolean =>
  !/^\d+$/.test(step) && !languageCode.safeParse(step).success;

/** A part's words, and what is wrong with it or with something inside it. */
export function usePart(name: string) {
  const { label, hint } = useWords();
  const scope = useContext(Scope);
  const [word = "", parent = scope] = name.split(".").filter(isWord).reverse();
  const locale = useFormatSettings();
  return {
    word,
    label: label(word, parent),
    hint: hint(word, parent),
    locale,
    ...useProblems(name),
  };
}
