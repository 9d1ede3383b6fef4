import type { TFunction } from "i18next";
import { useTranslation } from "react-i18next";
import { ownName } from "../i18n/create-i18n";
import type { CallError } from "../protocol/errors";
import { languageCode } from "../protocol/language/languages";
import { fieldName } from "../protocol/accounts/register-fields";
import { CLOSED_BY_MEMBER } from "../protocol/office/calls";

/** The sections of the portal's texts that already name a field's choices. */
const PORTAL_CHOICES: Partial<Record<string, string>> = {
  gameType: "categories",
  subCategory: "games.kinds",
  patternId: "patterns",
  requiredField: "fields",
  questionType: "feedback.types",
};

/** Where else a field's choices are named, for those that the office has no word of its own for. */
const OTHER_CHOICES: Partial<Record<string, readonly string[]>> = {
  status: [
    "office:matches.statuses",
    "deposit.statuses",
    "withdraw.statuses",
    "withdraw.steps",
    "contracts.statuses",
  ],
  finding: ["office:matches.statuses"],
  grounds: ["office:matches.grounds"],
};

/** Their choices are codes, the same in every language. */
const UNWORDED = ["currency", "timeZone"];

/** Every field of the registration form has a rule of the same parts. */
const scopeOf = (parent: string): string =>
  fieldName.safeParse(parent).success ? "register" : parent;

const plainly = (name: string): string =>
  name.replace(/(?<=[a-z])(?=[A-Z])/g, " ").replace(/^./, (first) => first.toUpperCase());

export interface Words {
  readonly t: TFunction<"office">;
  /** The portal's own texts. */
  readonly portal: TFunction;
  /** A text for `parent_name` stands over the one for `name`. */
  readonly label: (name: string, parent?: string) => string;
  readonly hint: (name: string, parent?: string) => string | undefined;
  readonly choice: (name: string, value: string) => string;
  /** A rule as a schema or the server words it, in the reader's language where that is known. */
  readonly rule: (message: string) => string;
  readonly refusal: (error: CallError) => string;
  readonly whyLocked: (reason: string) => string;
}

/** Words for the names in a schema. A field that has none yet is still shown, under its own name. */
export function useWords(): Words {
  const { t, i18n } = useTranslation("office");
  const { t: portal } = useTranslation();
  const find = (...keys: string[]): string | undefined =>
    i18n.exists(keys) ? i18n.t(keys, { defaultValue: "" }) : undefined;
  function rule(message: string): string {
    // A rule about one entry of a list begins with its code, as in `XX has no dialling code`.
    const [code = ""] = /^[A-Z]{2} /.exec(message) ?? [];
    const worded = find(`office:rules.${message.slice(code.length).replace(/\W+/g, "_")}`);
    return worded === undefined ? t("form.breaks", { rule: message }) : code + worded;
  }

  return {
    t,
    portal,
    rule,
    label: (name, parent = "") =>
      find(
        `office:fields.${scopeOf(parent)}_${name}`,
        `office:fields.${name}`,
        `fields.${name}`,
        `categories.${name}`,
      ) ?? plainly(name),
    hint: (name, parent = "") => find(`office:hints.${parent}_${name}`, `office:hints.${name}`),
    choice(name, value) {
      const { data: language } = languageCode.safeParse(value);
      if (language) return `${ownName(language)} (${language})`;
      if (UNWORDED.includes(name)) return value;
      const sections = ["office:choices", ...(OTHER_CHOICES[name] ?? [])];
      const keys = [`office:choices.${name}_${value}`, ...sections.map((one) => `${one}.${value}`)];
      return find(`${PORTAL_CHOICES[name] ?? "choices"}.${value}`, ...keys) ?? plainly(value);
    },
    refusal: ({ code, message }) =>
      (code === "invalid_request" ? undefined : find(`office:errors.${code}`, `errors.${code}`)) ??
      t("form.refused", { message }),
    whyLocked: (reason) => (reason === CLOSED_BY_MEMBER ? t("members.closedByMember") : reason),
  };
}
