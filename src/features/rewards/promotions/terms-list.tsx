import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useDateTime, useMoney, usePercent } from "../../../hooks/formats/use-formats";
import { useStatus } from "../../../hooks/data/use-stores";
import type { Promotion, PromotionTerms } from "../../../protocol/rewards/promotion-calls";
import type { Offer } from "../../../protocol/rewards/promotion-terms";
import { useRewardWording } from "../use-wording";
import styles from "./promotions.module.css";

function useOfferLines(offer: Offer): (string | undefined)[] {
  const { t } = useTranslation();
  const [money, percent, wording] = [useMoney(), usePercent(), useRewardWording()];
  const prize = "prize" in offer ? wording.prize(offer.prize) : "";

  switch (offer.kind) {
    case "registration": {
      const field = offer.requiredField && t(`fields.${offer.requiredField}`);
      return [
        t("promotions.terms.registration", { prize, days: offer.withinDays }),
        field && t("promotions.terms.field", { field }),
      ];
    }
    case "deposit": {
      const [min, max] = [money(offer.minDeposit), money(offer.maxBonus)];
      return [
        t("promotions.terms.deposit", { min, max, rate: percent(offer.ratePpm) }),
        t("promotions.terms.forfeit"),
        t(`promotions.repeats.${offer.repeat}`),
      ];
    }
    case "play":
      return [
        t("promotions.terms.play", { prize, validBet: money(offer.validBet) }),
        t(`promotions.repeats.${offer.repeat}`),
      ];
    case "application":
      return [t("promotions.terms.application", { prize })];
    case "referral":
      return [
        t("promotions.terms.referral", { prize, validBet: money(offer.validBet) }),
        t("promotions.terms.invites", { max: offer.maxInvites }),
      ];
  }
}

/** Written from the figures that the server enforces, so the two cannot differ. */
export function TermsList(
  terms: PromotionTerms & Pick<Promotion, "startsAt" | "endsAt">,
): ReactNode {
  const { t } = useTranslation();
  const dateTime = useDateTime();
  const [wording, rules] = [useRewardWording(), useStatus().info.wagering];
  const { offer, wageringTimes, claimDays, holdHours, startsAt, endsAt } = terms;
  const lines = [
    ...useOfferLines(offer),
    offer.kind === "deposit" && wageringTimes === 0
      ? `${t("promotions.terms.depositOnce")} ${wording.counting(rules)}`
      : wording.wagering(wageringTimes),
    wageringTimes > 0 && t("promotions.terms.giveUp"),
    holdHours > 0 && t("promotions.terms.hold", { hours: holdHours }),
    t("promotions.terms.claimDays", { days: claimDays }),
    startsAt && t("promotions.terms.starts", { time: dateTime(startsAt) }),
    endsAt && t("promotions.terms.ends", { time: dateTime(endsAt) }),
  ];

  return (
    <ul className={styles.terms}>{lines.map((line) => line && <li key={line}>{line}</li>)}</ul>
  );
}
