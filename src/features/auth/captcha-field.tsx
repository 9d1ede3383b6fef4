import { RefreshCw } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { useTranslation } from "react-i18next";
import { useQuery } from "../../hooks/data/use-query";
import { getCaptcha } from "../../protocol/accounts/code-calls";
import { Field, type FieldProps } from "../../widgets/form/fields-form";
import { ErrorAlert } from "../../widgets/query-view";
import styles from "./auth.module.css";

const REFRESH_MS = 1_000;

function Picture(): ReactNode {
  const { t } = useTranslation();
  const { data, error, retry } = useQuery(getCaptcha, {});
  const lastRefreshMs = useRef(0);

  function refresh(): void {
    if (Date.now() - lastRefreshMs.current < REFRESH_MS) return;
    lastRefreshMs.current = Date.now();
    retry();
  }

  return (
    <>
      <button
        type="button"
        className={styles.captcha}
        aria-label={t("captcha.refresh")}
        onClick={refresh}
      >
        {data && <img src={`data:image/png;base64,${data}`} alt={t("captcha.picture")} />}
        <RefreshCw size={18} />
      </button>
      <ErrorAlert error={error} />
    </>
  );
}

/** A picture takes one answer, so each new `round` loads another. */
export function CaptchaField({
  round,
  ...look
}: { readonly round: number } & Partial<FieldProps>): ReactNode {
  const { t } = useTranslation();
  return (
    <div className={styles.captchaField}>
      <Field
        name="captcha"
        label={t("fields.captcha")}
        {...look}
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        maxLength={16}
        check={(value) => (value ? undefined : t("errors.captcha_required"))}
      />
      <Picture key={round} />
    </div>
  );
}
