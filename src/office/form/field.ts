import { createContext, useContext } from "react";
import { useFormatSettings } from "../../hooks/formats/use-format-settings";
import { languageCode } from "../../protocol/language/languages";
import { useWords } from "../use-words";
import type { Draft, Locale, Path } from "./draft";
import { isWithin, type Problem } from "./problems";
import type { Shape } from "./shape";

export interface ControlProps<S extends Shape = Shape> {
  readonly shape: S;
  readonly path: Path;
  readonly draft: Draft;
  /** Said after its label, to tell it from the same field in another language. */
  readonly language?: string;
  readonly onChange: (draft: Draft) => void;
}

/** `scope` is the parent of a form's top fields, when their words are looked up. */
export const FormContext = createContext<{ scope: string; problems: readonly Problem[] }>({
  scope: "",
  problems: [],
});

export const isName = (step: string | number): step is string =>
  !/^\d+$/.test(String(step)) && !languageCode.safeParse(step).success;

/** A field's words, and what is wrong with it or with something inside it. */
export function useField(path: Path) {
  const words = useWords();
  const { scope, problems } = useContext(FormContext);
  const [name = "", parent = scope] = path.filter(isName).reverse();
  const inside = problems.filter((problem) => isWithin(problem, path));
  return {
    name,
    label: words.label(name, parent),
    hint: words.hint(name, parent),
    error: inside.find((problem) => problem.path.length === path.length)?.message,
    inside,
  };
}

export function useLocale(): Locale {
  const { currency, timeZone } = useFormatSettings();
  return { currency, timeZone };
}
