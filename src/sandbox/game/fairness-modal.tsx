import { History } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Currency } from "../../protocol/money/currency";
import { MAX_CLIENT_SEED_LENGTH, type Round } from "../../protocol/sandbox/engines/round";
import { SANDBOX_PAGES } from "../../protocol/paths";
import { LinkButton } from "../../ui/controls/button";
import { TextField } from "../../ui/form/form";
import { Modal } from "../../ui/overlays/modal";
import { Empty } from "../../ui/layout/placeholder";
import { describeDraws } from "./describe-draws";
import { Facts } from "./facts";
import styles from "./game.module.css";
import { useFigures } from "./use-figures";
import type { Rounds } from "./use-rounds";

interface FairnessModalProps {
  readonly rounds: Rounds;
  readonly currency: Currency;
  readonly clientSeed: string;
  readonly onClientSeed: (seed: string) => void;
  readonly onClose: () => void;
}

function proofUrl(round: Round, { code, decimals }: Currency): string {
  const proof = { ...round, currency: code, currencyDecimals: decimals };
  return `${SANDBOX_PAGES.verify}#${encodeURIComponent(JSON.stringify(proof))}`;
}

export function FairnessModal({
  rounds,
  currency,
  clientSeed,
  onClientSeed,
  onClose,
}: FairnessModalProps): ReactNode {
  const { t } = useTranslation();
  const { money } = useFigures();
  const { next, history } = rounds;

  return (
    <Modal
      size="wide"
      title={t("sandbox.fair.title")}
      description={t("sandbox.fair.note")}
      onClose={onClose}
    >
      <Facts
        facts={[
          [t("sandbox.fair.nextHash"), next.serverSeedHash],
          [t("sandbox.fair.nonce"), String(next.nonce)],
        ]}
      />
      <TextField
        label={t("sandbox.fair.clientSeed")}
        hint={t("sandbox.fair.clientSeedHint", { max: MAX_CLIENT_SEED_LENGTH })}
        maxLength={MAX_CLIENT_SEED_LENGTH}
        autoComplete="off"
        value={clientSeed}
        onChange={onClientSeed}
      />
      {history.length === 0 ? (
        <Empty icon={History} text={t("sandbox.fair.empty")} />
      ) : (
        <ol className={styles.history}>
          {history.map((round) => (
            <li key={round.nonce}>
              <b>#{round.nonce}</b>
              <span>{describeDraws(t, round)}</span>
              {t("sandbox.fair.amounts", {
                stake: money(round.stake, currency),
                payout: money(round.payout, currency),
              })}
              <LinkButton
                size="small"
                href={proofUrl(round, currency)}
                target="_blank"
                rel="noopener"
              >
                {t("sandbox.fair.verify")}
              </LinkButton>
            </li>
          ))}
        </ol>
      )}
    </Modal>
  );
}
