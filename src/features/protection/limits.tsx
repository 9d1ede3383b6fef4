import { Pencil, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../../hooks/data/use-command";
import { useDateTime, useOwnMoney } from "../../hooks/formats/use-formats";
import {
  confirmLimit,
  type Limit,
  LIMIT_KINDS,
  LIMIT_PERIODS,
  setLimit,
} from "../../protocol/protection/calls";
import { Block, Toolbar } from "../../ui/layout/blocks";
import { Button, IconButton } from "../../ui/controls/button";
import { Tag } from "../../ui/data/tag";
import { ErrorAlert } from "../../widgets/query-view";
import { LimitDialog, type LimitSlot, limitTitle } from "../../widgets/account/limit-dialog";
import styles from "./limits.module.css";

function Usage({ limit }: { readonly limit: Limit }): ReactNode {
  const { t } = useTranslation();
  const money = useOwnMoney();
  const dateTime = useDateTime();
  const [confirm, keep] = [useCommand(confirmLimit), useCommand(setLimit)];
  const { kind, period, amount, used, looser } = limit;
  const asked = looser?.amount ? money(looser.amount) : t("protection.noLimit");
  const usedText = t("protection.used", { amount: money(used) });

  return (
    <div className={styles.usage}>
      <progress aria-label={usedText} max={amount || 1} value={amount ? used : 1} />
      <p>{usedText}</p>
      {looser && (
        <>
          <p className={styles.looser}>
            {looser.ready
              ? t("protection.looserReady", { amount: asked })
              : t("protection.looserWaits", { amount: asked, time: dateTime(looser.from) })}
          </p>
          <Toolbar>
            {looser.ready && (
              <Button
                size="small"
                variant="primary"
                busy={confirm.pending}
                onClick={() => void confirm.run({ kind, period })}
              >
                {t("protection.confirm")}
              </Button>
            )}
            <Button
              size="small"
              busy={keep.pending}
              onClick={() => void keep.run({ kind, period, amount })}
            >
              {t("protection.keep")}
            </Button>
          </Toolbar>
          <ErrorAlert error={confirm.error ?? keep.error} />
        </>
      )}
    </div>
  );
}

function Slot({
  imposed,
  ...slot
}: LimitSlot & { readonly imposed: Limit | undefined }): ReactNode {
  const { t } = useTranslation();
  const money = useOwnMoney();
  const [isEditing, setEditing] = useState(false);
  const { period, limit } = slot;

  return (
    <li className={styles.slot}>
      <p>
        {t(`protection.periods.${period}`)}
        <strong data-unset={!limit}>{limit ? money(limit.amount) : t("protection.noLimit")}</strong>
      </p>
      <IconButton
        size="small"
        icon={limit ? Pencil : Plus}
        label={t("protection.set", { limit: limitTitle(t, slot) })}
        onClick={() => setEditing(true)}
      />
      {limit && <Usage limit={limit} />}
      {imposed && (
        <div className={styles.usage}>
          <p>
            <Tag tone="waiting">{t("protection.imposed", { amount: money(imposed.amount) })}</Tag>
          </p>
        </div>
      )}
      {isEditing && <LimitDialog {...slot} onClose={() => setEditing(false)} />}
    </li>
  );
}

interface LimitsProps {
  readonly limits: readonly Limit[];
  readonly imposed: readonly Limit[];
  readonly waitHours: number;
}

export function Limits({ limits, imposed, waitHours }: LimitsProps): ReactNode {
  const { t } = useTranslation();
  return (
    <Block title={t("protection.limits")} hint={t("protection.waitRule", { hours: waitHours })}>
      <div className={styles.kinds}>
        {LIMIT_KINDS.map((kind) => (
          <div key={kind} className={styles.kind}>
            <div className={styles.about}>
              <h4>{t(`protection.kinds.${kind}.title`)}</h4>
              <p>{t(`protection.kinds.${kind}.hint`)}</p>
            </div>
            <ul>
              {LIMIT_PERIODS.map((period) => (
                <Slot
                  key={period}
                  {...{ kind, period, waitHours }}
                  limit={limits.find((limit) => limit.kind === kind && limit.period === period)}
                  imposed={imposed.find((limit) => limit.kind === kind && limit.period === period)}
                />
              ))}
            </ul>
          </div>
        ))}
      </div>
    </Block>
  );
}
