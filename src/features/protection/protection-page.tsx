import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../../hooks/data/use-command";
import { useProtection } from "../../hooks/account/use-protection";
import { getLimitUse } from "../../protocol/protection/limit-use";
import { setRealityCheck } from "../../protocol/protection/calls";
import { getLimitHistory } from "../../protocol/protection/account-calls";
import { Button } from "../../ui/controls/button";
import { Modal } from "../../ui/overlays/modal";
import { Block, Hint, Split, Toolbar } from "../../ui/layout/blocks";
import { Select } from "../../ui/controls/choices";
import { ExclusionAlert } from "../../widgets/account/protection-note";
import { ErrorAlert, QueryView } from "../../widgets/query-view";
import { BreakChooser } from "./break-chooser";
import { LimitHistory } from "./limit-history";
import { Limits } from "./limits";
import { OwnAccount } from "./own-account";

const INTERVALS = [15, 30, 45, 60, 90, 120];
const TIME_OUT_DAYS = [1, 2, 3, 7, 14, 30];
const EXCLUSION_DAYS = [365, 730, 1825, 3650];

function RealityCheckChoice({ minutes }: { readonly minutes: number | null }): ReactNode {
  const { t } = useTranslation();
  const { run, error } = useCommand(setRealityCheck);
  const intervals = [...new Set([...INTERVALS, minutes ?? 0, 0])].sort((a, b) => a - b);

  return (
    <Block title={t("protection.check.title")} hint={t("protection.check.hint")}>
      <Toolbar>
        <Select
          label={t("protection.check.interval")}
          value={String(minutes ?? 0)}
          choices={intervals.map((every) => ({
            value: String(every),
            label: every
              ? t("protection.check.every", { minutes: every })
              : t("protection.check.off"),
          }))}
          onChange={(every) => void run({ minutes: Number(every) || null })}
        />
      </Toolbar>
      <ErrorAlert error={error} />
    </Block>
  );
}

function History(): ReactNode {
  const title = useTranslation().t("protection.history.title");
  const [isOpen, setOpen] = useState(false);
  return (
    <Toolbar>
      <Button size="small" onClick={() => setOpen(true)}>
        {title}
      </Button>
      {isOpen && (
        <Modal size="wide" title={title} onClose={() => setOpen(false)}>
          <LimitHistory call={getLimitHistory} />
        </Modal>
      )}
    </Toolbar>
  );
}

/** A break is started at the foot of the page, from where this would not be seen. */
function bringIntoView(alert: HTMLElement | null): void {
  alert?.scrollIntoView({ block: "center" });
}

export function ProtectionPage(): ReactNode {
  const { t } = useTranslation();
  const query = useProtection(getLimitUse);

  return (
    <QueryView query={query}>
      {({ limits, imposed, exclusion, realityCheckMinutes, rules }) => {
        const { limitWaitHours, maxTimeOutDays: longest, minExclusionDays: shortest } = rules;
        return (
          <>
            {exclusion ? (
              <div key={exclusion.until} ref={bringIntoView}>
                <ExclusionAlert {...exclusion} />
              </div>
            ) : (
              <Hint>{t("protection.intro")}</Hint>
            )}
            <Limits limits={limits} imposed={imposed} waitHours={limitWaitHours} />
            <History />
            <RealityCheckChoice minutes={realityCheckMinutes} />
            <Split>
              <BreakChooser
                kind="timeOut"
                lengths={[...TIME_OUT_DAYS.filter((days) => days < longest), longest]}
              />
              <BreakChooser
                kind="selfExclusion"
                lengths={[shortest, ...EXCLUSION_DAYS.filter((days) => days > shortest)]}
              />
            </Split>
            <Split>
              <OwnAccount step="data" />
              <OwnAccount step="close" />
            </Split>
          </>
        );
      }}
    </QueryView>
  );
}
