import type { TFunction } from "i18next";
import {
  ArrowDownToLine,
  ArrowUpFromLine,
  Bell,
  CircleX,
  FilePenLine,
  HandCoins,
  History,
  type LucideIcon,
  Mail,
  Wallet,
} from "lucide-react";
import type { MoneyFormat } from "../../hooks/use-formats";
import type { Notice } from "../../hooks/use-stores";
import type { LiveEvent } from "../../protocol/events";
import type { Tone } from "../../ui/outcome";

export interface NoticeText {
  readonly icon: LucideIcon;
  readonly tone: Tone;
  readonly title: string;
  readonly text: string;
}

function describeEvent({ type, data }: LiveEvent, t: TFunction, money: MoneyFormat): NoticeText {
  const amount = "amount" in data && data.amount !== undefined ? money(Math.abs(data.amount)) : "";
  const say = (icon: LucideIcon, tone: Tone, title: string, text = "") => ({
    icon,
    tone,
    title,
    text,
  });

  switch (type) {
    case "deposit.credited":
      return say(
        ArrowDownToLine,
        "gain",
        t("deposit.status.credited.title"),
        t("notices.added", { amount }),
      );
    case "deposit.failed": {
      const title = t(`deposit.status.${data.expired ? "expired" : "failed"}.title`);
      return say(CircleX, "loss", title, t("notices.notAdded", { amount }));
    }
    case "withdrawal.updated":
      return say(
        ArrowUpFromLine,
        "neutral",
        t(`notices.withdrawal.${data.status}`),
        t("notices.amount", { amount }),
      );
    case "wallet.changed":
      if (data.amount === undefined) return say(Wallet, "neutral", t("notices.balanceChanged"));
      return data.amount > 0
        ? say(Wallet, "gain", t("notices.balanceChanged"), t("notices.added", { amount }))
        : say(Wallet, "loss", t("notices.balanceChanged"), t("notices.deducted", { amount }));
    case "message.received":
      return say(Mail, "neutral", t("notices.message"), data.title);
    case "contract.requested":
    case "contract.updated":
      return say(
        FilePenLine,
        "neutral",
        t(`notices.contract.${data.status}`),
        t(`contracts.kinds.${data.kind}`),
      );
    case "salary.settled":
      return say(
        HandCoins,
        "gain",
        t(`contracts.kinds.${data.kind}`),
        t("notices.added", { amount }),
      );
    case "badges.changed":
      return say(Bell, "neutral", t("notices.title"));
  }
}

/** Words are chosen when a notice is shown, so the history follows the language and the mask. */
export function describeNotice(notice: Notice, t: TFunction, money: MoneyFormat): NoticeText {
  if (notice.kind === "event") return describeEvent(notice.event, t, money);
  const text =
    notice.count === null ? t("notices.reloaded") : t("notices.caughtUp", { total: notice.count });
  return { icon: History, tone: "neutral", title: t("notices.summary"), text };
}
