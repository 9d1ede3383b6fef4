import { useTranslation } from "react-i18next";
import type { ScenarioError } from "../core/scenario-error";
import { placed, spell, type Wording, words } from "../core/wording";

/** An error may come from the stage, whose classes are another realm's, so this goes by its shape. */
export function wordingOf(error: unknown, withLine = true): Wording {
  const { reason, line } = error as Partial<ScenarioError>;
  if (!reason) return words("unforeseen", { cause: String(error) });
  return placed(reason, withLine ? line : undefined);
}

/** Spells a refusal or a warning in the lab's language. */
export function useSpelling(): (wording: Wording) => string {
  const { t } = useTranslation("replay");
  return (wording) => spell(wording, (key, replace) => t(`refusals.${key}`, { replace }));
}
