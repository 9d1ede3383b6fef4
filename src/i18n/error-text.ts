import type { TFunction } from "i18next";
import type { CallError } from "../protocol/errors";
import { english } from "./english";

function isExplained(code: string): code is keyof typeof english.errors {
  return Object.hasOwn(english.errors, code);
}

/** What to tell a person about a failed call, in their language. */
export function errorText(t: TFunction, { code }: CallError): string {
  return t(`errors.${isExplained(code) ? code : "unknown"}`);
}
