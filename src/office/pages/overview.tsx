import { ShieldCheck } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { useCommand } from "../../hooks/data/use-command";
import { getAudit } from "../../protocol/office/ops-calls";
import { Block, Toolbar } from "../../ui/layout/blocks";
import { Button } from "../../ui/controls/button";
import { Alert } from "../../ui/form/alert";
import { Tag } from "../../ui/data/tag";
import { ErrorAlert } from "../../widgets/query-view";
import { MENU, type Queues, waitingOn } from "../menu";
import { useMay } from "../use-may";
import { useWords } from "../use-words";
import styles from "./pages.module.css";
import { Today } from "./reports";

function Audit(): ReactNode {
  const { t } = useWords();
  const { run, pending, result, error } = useCommand(getAudit);
  return (
    <Block title={t("audit.title")} hint={t("audit.hint")}>
      <Toolbar>
        <Button icon={ShieldCheck} busy={pending} onClick={() => void run({})}>
          {t("audit.run")}
        </Button>
        <span role="status">
          {result?.balanced && <Tag tone="gain">{t("audit.balanced")}</Tag>}
        </span>
      </Toolbar>
      {result?.problems.map((problem) => (
        <Alert key={problem}>{problem}</Alert>
      ))}
      <ErrorAlert error={error} />
    </Block>
  );
}

export function Overview({ queues }: { readonly queues: Queues | undefined }): ReactNode {
  const { t } = useWords();
  const may = useMay();
  const shown = (may("readMembers") ? MENU.queues : MENU.content).filter(({ needs }) => may(needs));
  return (
    <>
      {may("readBooks") && <Today />}
      <div className={styles.tiles}>
        {shown.map((page) => (
          <Link key={page.name} to={`/${page.name}`} data-waiting={waitingOn(page, queues) > 0}>
            <page.icon size={20} />
            {page.counts && <strong>{queues ? waitingOn(page, queues) : "–"}</strong>}
            {t(`pages.${page.name}.title`)}
          </Link>
        ))}
      </div>
      {may(getAudit.permission) && <Audit />}
    </>
  );
}
