import hmacSha256 from "crypto-js/hmac-sha256";
import sha256 from "crypto-js/sha256";
import { ShieldCheck } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { HeldDraw } from "../../protocol/lottery/calls";
import { AREAS, drawNumbers, type LottoArea } from "../../protocol/lottery/areas";
import { Alert } from "../../ui/form/alert";
import styles from "./records.module.css";

/** Worked out here, with no help from the server. A plain http page has no `crypto.subtle`. */
function followsFromSeed({ seed, seedHash, numbers }: HeldDraw, area: LottoArea): boolean {
  const recomputed = drawNumbers(area, (text) => hmacSha256(text, seed).toString());
  return sha256(seed).toString() === seedHash && recomputed.join() === numbers.join();
}

/** Every number of a draw, and the proof that they were fixed before it was sold. */
export function DrawDetails({
  draw,
  area,
}: {
  readonly draw: HeldDraw;
  readonly area: LottoArea;
}): ReactNode {
  const { t } = useTranslation();
  const { rows } = AREAS[area];

  function nameOf(rank: number): string {
    if (rank === 0) return t("lottery.topPrize");
    return rank === rows.length - 1 ? t("lottery.bottomPrize") : t("lottery.prizeNo", { rank });
  }

  return (
    <div className={styles.details}>
      <dl>
        {rows.map((row, rank) => {
          const first = rows.slice(0, rank).flat().length;
          return (
            <div key={rank}>
              <dt>{nameOf(rank)}</dt>
              <dd className={styles.numbers}>
                {draw.numbers.slice(first, first + row.length).join(" ")}
              </dd>
            </div>
          );
        })}
        <div>
          <dt>{t("lottery.seedHash")}</dt>
          <dd>
            <code>{draw.seedHash}</code>
          </dd>
        </div>
        <div>
          <dt>{t("lottery.seed")}</dt>
          <dd>
            <code>{draw.seed}</code>
          </dd>
        </div>
      </dl>
      {followsFromSeed(draw, area) ? (
        <p className={styles.verdict}>
          <ShieldCheck size={18} />
          {t("lottery.verified")}
        </p>
      ) : (
        <Alert>{t("lottery.notVerified")}</Alert>
      )}
    </div>
  );
}
