import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { errorText } from "../../i18n/error-text";
import { hasCode } from "../../protocol/errors";
import { Button } from "../../ui/controls/button";
import { Alert } from "../../ui/form/alert";
import styles from "./game.module.css";
import type { Rounds } from "./use-rounds";

interface ProblemProps {
  readonly rounds: Rounds;
  readonly isTrial: boolean;
  readonly onReopen: () => void;
}

/** Why the last round did not go as it should, and the way on where there is one. */
export function Problem({ rounds, isTrial, onReopen }: ProblemProps): ReactNode {
  const { t } = useTranslation();
  const { error, unanswered, isUnpaid } = rounds;
  const isStale = hasCode(error, "transaction_conflict");
  const needsCredit = isTrial && hasCode(error, "insufficient_funds");

  let text = error && errorText(t, error);
  if (isStale) text = t("sandbox.game.stale");
  if (unanswered) text = t("sandbox.game.unanswered");
  if (isUnpaid) text = t("sandbox.game.unpaid");
  if (!text) return null;

  return (
    <div className={styles.problem}>
      <Alert>{text}</Alert>
      {(isStale || needsCredit) && (
        <Button onClick={onReopen}>
          {t(isStale ? "sandbox.game.reopen" : "sandbox.game.refill")}
        </Button>
      )}
    </div>
  );
}
