import type { TFunction } from "i18next";
import type { Texts } from "../../protocol/language/texts";
import { translatorFor } from "../translate";

/** What an operator would have written, in each language that the demo offers. */
export function inDemoLanguages<Wording>(write: (t: TFunction) => Wording): Texts<Wording> {
  const languages = ["EN", "TY", "TH"] as const;
  return Object.fromEntries(languages.map((code) => [code, write(translatorFor(code))]));
}
