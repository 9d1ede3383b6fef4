import { faultInBirthday } from "../../../../protocol/accounts/age";
import { refusal } from "../../../../protocol/errors";
import { faultIn, type FieldRule } from "../../../../protocol/accounts/register-fields";
import type { Settings } from "../../../../protocol/settings";
import { numberForm } from "../../../../protocol/typed-text";

/** Refuses what the form would have refused, and names the field and the cause. */
export function checkField(name: string, value: string | undefined, rule: FieldRule): void {
  const fault = faultIn(name === "mobileNum" && value ? numberForm(value) : value, rule);
  if (!fault) return;

  const patterns = [rule.patternId, rule.acceptedPattern].filter(
    (one) => !["any", "*"].includes(one),
  );
  const causes = {
    required: "is required",
    length: `must be ${rule.minLength} to ${rule.maxLength} characters`,
    hidden: "holds an invisible control character, perhaps from pasting: type it instead",
    pattern: `must fit the pattern ${patterns.join(" and ")}`,
  };
  throw refusal("invalid_request", `${name}: ${causes[fault]}`);
}

export function checkConfirmation(name: string, given: string | undefined, first: string): void {
  if (given !== first) throw refusal("invalid_request", `${name}: must repeat the password`);
}

export function checkConsent(acceptTerms: boolean | undefined): void {
  if (!acceptTerms) throw refusal("invalid_request", "acceptTerms: must be true");
}

export function checkBirthday(birthday: string, now: Date, settings: Settings): void {
  const fault = faultInBirthday(birthday, now, settings);
  if (fault === "invalid")
    throw refusal("invalid_request", "birthday: must be a past day, as yyyy-MM-dd");
  if (fault)
    throw refusal("too_young", `birthday: a member must be at least ${settings.minimumAge}`);
}
