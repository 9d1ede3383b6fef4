import { CircleCheck, PencilLine, Shuffle, Ticket } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useServerClock } from "../../hooks/data/use-server-clock";
import { useActions } from "../../hooks/data/use-actions";
import { useCommand } from "../../hooks/data/use-command";
import { useCurrency, useMoney } from "../../hooks/formats/use-formats";
import { useLogin } from "../../hooks/data/use-stores";
import { errorText } from "../../i18n/error-text";
import { readAmount } from "../../i18n/read-amount";
import { buyTicket, type Room, SALES_CLOSE_MS } from "../../protocol/lottery/calls";
import { areaOf, AREAS } from "../../protocol/lottery/areas";
import type { PrizeMode } from "../../protocol/lottery/areas";
import {
  LOTTERY_RETURN_PERCENT,
  MAX_TICKET_STAKE,
  PLAYS,
  prizesOf,
} from "../../protocol/lottery/prizes";
import { MAX_AMOUNT_LENGTH, symbolOf, toDecimal } from "../../protocol/money/money";
import { Button } from "../../ui/controls/button";
import { Chips } from "../../ui/controls/choices";
import { Form, TextField } from "../../ui/form/form";
import { Failed } from "../../ui/layout/placeholder";
import { ErrorAlert } from "../../widgets/query-view";
import styles from "./bet-slip.module.css";
import { DigitPicker } from "./digit-picker";
import { Panel } from "./panel";
import { PrizeList } from "./prize-list";
import { useLotteryLaunch } from "./use-lottery-launch";

const NO_DIGITS = ["", "", ""];
const anyDigit = (): string => String(Math.floor(Math.random() * 10));

interface BetSlipProps {
  readonly room: Room;
  readonly prizeMode: PrizeMode;
  readonly onPrizeMode: (prizeMode: PrizeMode) => void;
}

export function BetSlip(props: BetSlipProps): ReactNode {
  const { room, prizeMode, onPrizeMode } = props;
  const { t, i18n } = useTranslation();
  const money = useMoney();
  const currency = useCurrency();
  const { plays, prizeModes, rows } = AREAS[areaOf(room.vassalage)];
  const { gameToken, ...launch } = useLotteryLaunch(room, prizeMode);
  const isTrial = useLogin().member?.role === "trial";
  const { prompt } = useActions();
  const purchase = useCommand(buyTicket);
  const isClosed = useServerClock(
    (nowMs) => nowMs >= Date.parse(room.next.drawsAt) - SALES_CLOSE_MS,
  );

  const [play, setPlay] = useState(plays[0]);
  const [picked, setPicked] = useState(NO_DIGITS);
  const [stakeText, setStakeText] = useState<string>(toDecimal(room.minBet, currency));
  const [wasTried, setWasTried] = useState(false);

  const digits = picked.slice(-PLAYS[play].digits);
  const limits = { currency, min: room.minBet, max: MAX_TICKET_STAKE };
  const { amount: stake, problem } = readAmount(stakeText, limits, i18n);
  const hasPick = !digits.includes("");
  const bet = hasPick && stake ? { play, pick: digits.join(""), prizeMode, stake } : undefined;
  const bought = purchase.result;

  async function buy(): Promise<void> {
    if (isTrial) {
      prompt("realAccount");
      return;
    }
    setWasTried(true);
    if (!bet || !gameToken) return;
    if (!(await purchase.run({ ...bet, gameToken, numero: room.next.numero }))) return;
    // The next ticket takes a new pick, so that a stray second click buys nothing.
    setPicked(NO_DIGITS);
    setWasTried(false);
  }

  const rate = (LOTTERY_RETURN_PERCENT / 100).toLocaleString(i18n.language, { style: "percent" });
  return (
    <Panel icon={PencilLine} title={t("lottery.slip")} note={t("lottery.returnIs", { rate })}>
      <Form onSubmit={() => void buy()}>
        <div className={styles.row}>
          <span>{t("lottery.play")}</span>
          <Chips
            label={t("lottery.play")}
            value={play}
            choices={plays.map((value) => ({ value, label: t(`lottery.plays.${value}`) }))}
            onChange={setPlay}
          />
          <p className={styles.hint}>{t(`lottery.playHints.${play}`)}</p>
        </div>
        <div className={styles.row}>
          <span>{t("lottery.prizeMode")}</span>
          <Chips
            label={t("lottery.prizeMode")}
            value={prizeMode}
            choices={prizeModes.map((value) => ({ value, label: t(`lottery.modes.${value}`) }))}
            onChange={onPrizeMode}
          />
          <p className={styles.hint}>{t(`lottery.modeHints.${prizeMode}`)}</p>
        </div>
        <DigitPicker
          digits={digits}
          onChange={(next) => setPicked([...picked.slice(0, -next.length), ...next])}
        />
        {wasTried && !hasPick && (
          <p role="alert" className={styles.problem}>
            {t("lottery.pickMissing")}
          </p>
        )}
        <div className={styles.pair}>
          <TextField
            label={t("sandbox.game.stake")}
            inputMode="decimal"
            autoComplete="off"
            maxLength={MAX_AMOUNT_LENGTH}
            prefix={symbolOf(currency)}
            value={stakeText}
            onChange={setStakeText}
            error={wasTried ? problem : undefined}
            hint={t("lottery.stakeRange", { min: money(limits.min), max: money(limits.max) })}
          />
          <PrizeList prizes={bet ? prizesOf(bet, rows) : []} />
        </div>
        <ErrorAlert error={purchase.error} />
        {launch.error ? (
          <Failed text={errorText(t, launch.error)} onRetry={launch.retry} />
        ) : (
          <div className={styles.actions}>
            <Button size="large" icon={Shuffle} onClick={() => setPicked(picked.map(anyDigit))}>
              {t("lottery.luckyDip")}
            </Button>
            <Button
              type="submit"
              variant="primary"
              size="large"
              icon={Ticket}
              busy={purchase.pending || (!gameToken && !isTrial)}
              disabled={isClosed}
            >
              {isClosed ? t("lottery.closed") : t("lottery.buy", { numero: room.next.numero })}
            </Button>
          </div>
        )}
        <p role="status" className={styles.bought}>
          {bought?.gameCode === room.gameCode && (
            <>
              <CircleCheck size={18} />
              {t("lottery.bought", { pick: bought.pick, numero: bought.numero })}
            </>
          )}
        </p>
      </Form>
    </Panel>
  );
}
