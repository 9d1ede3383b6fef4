import {
  ExternalLink,
  Gauge,
  RotateCw,
  SignalHigh,
  SignalLow,
  SignalMedium,
  Unplug,
} from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { useHosts } from "../../hooks/site/use-hosts";
import { useQuery } from "../../hooks/data/use-query";
import { getMirrors } from "../../protocol/service/calls";
import { Button, Spinner } from "../../ui/controls/button";
import { PageTitle } from "../../ui/layout/section";
import { QueryView } from "../../widgets/query-view";
import { TicketButton } from "../../widgets/site/ticket-button";
import styles from "./mirrors.module.css";

const GRADES = [
  { grade: "fast", belowMs: 200, icon: SignalHigh },
  { grade: "fair", belowMs: 600, icon: SignalMedium },
  { grade: "slow", belowMs: Infinity, icon: SignalLow },
] as const;

interface Measuring {
  /** An origin's round trip in milliseconds, or nothing if it does not answer. */
  readonly measure: (origin: string) => Promise<number | undefined>;
}
type MirrorProps = Measuring & { readonly origin: string };

/** Measures once, on mount. */
function Speed({ origin, measure }: MirrorProps): ReactNode {
  const { t, i18n } = useTranslation();
  const [result, setResult] = useState<{ ms: number | undefined }>();
  useEffect(() => {
    void measure(origin).then((ms) => setResult({ ms }));
  }, [origin, measure]);

  if (!result)
    return (
      <>
        <Spinner />
        {t("mirrors.checking")}
      </>
    );
  const { ms = Infinity } = result;
  const found = GRADES.find(({ belowMs }) => ms < belowMs);
  if (!found)
    return (
      <>
        <Unplug size={18} />
        {t("mirrors.unreachable")}
      </>
    );

  const time = new Intl.NumberFormat(i18n.language, { style: "unit", unit: "millisecond" });
  return (
    <>
      <found.icon size={18} />
      <strong>{time.format(Math.ceil(ms))}</strong>
      {t(`mirrors.grades.${found.grade}`)}
    </>
  );
}

function Mirror({ origin, measure }: MirrorProps): ReactNode {
  const { t } = useTranslation();
  const isHere = origin === window.location.origin;
  const { api, mirrors } = useHosts();
  const mayBeAsked = mirrors.includes(origin) || isHere;

  return (
    <li>
      <span className={styles.origin}>{origin}</span>
      <span className={styles.speed}>
        {mayBeAsked ? (
          <Speed origin={(isHere && api) || origin} measure={measure} />
        ) : (
          t("mirrors.reload")
        )}
      </span>
      {isHere ? (
        <span className={styles.here}>{t("mirrors.here")}</span>
      ) : (
        <TicketButton
          address={origin}
          icon={ExternalLink}
          label={`${t("mirrors.open")}: ${origin}`}
        >
          {t("mirrors.open")}
        </TicketButton>
      )}
    </li>
  );
}

export function MirrorsPage({ measure }: Measuring): ReactNode {
  const { t } = useTranslation();
  const [round, setRound] = useState(0);

  return (
    <div className={styles.page}>
      <PageTitle icon={Gauge}>{t("mirrors.title")}</PageTitle>
      <p>{t("mirrors.text")}</p>
      <QueryView query={useQuery(getMirrors, {})}>
        {({ domains }) => (
          <ul key={round} aria-live="polite">
            {[...new Set([window.location.origin, ...domains])].map((origin) => (
              <Mirror key={origin} origin={origin} measure={measure} />
            ))}
          </ul>
        )}
      </QueryView>
      <Button icon={RotateCw} onClick={() => setRound(round + 1)}>
        {t("mirrors.again")}
      </Button>
    </div>
  );
}
