import type { TFunction } from "i18next";
import {
  ArrowDownToLine,
  ArrowUpFromLine,
  Bell,
  CircleX,
  Crown,
  FilePenLine,
  Gift,
  HandCoins,
  History,
  type LucideIcon,
  Mail,
  Network,
  Ticket,
  Wallet,
} from "lucide-react";
import type { MoneyFormat } from "../../hooks/formats/use-formats";
import type { Notice } from "../../hooks/data/use-stores";
import type { EventOf, EventType, LiveEvent } from "../../protocol/events";
import type { Tone } from "../../ui/layout/outcome";

export interface NoticeText {
  readonly icon: LucideIcon;
  readonly tone: Tone;
  readonly title: string;
  readonly text: string;
}

const ICONS: Partial<Record<EventType, LucideIcon>> = {
  "role.changed": Network,
  "lottery.won": Ticket,
  "vip.changed": Crown,
};

/** A step that concerns a part, or gives money back, says more than the status that it leaves. */
function describeWithdrawal(
  { status, step, amount: whole }: EventOf<"withdrawal.updated">["data"],
  t: TFunction,
  money: MoneyFormat,
): NoticeText {
  const amount = money(step?.amount ?? whole);
  const say = (title: string, text = t("notices.amount", { amount })): NoticeText => ({
    icon: ArrowUpFromLine,
    tone: "neutral",
    title,
    text,
  });

  switch (step?.kind ?? "") {
    case "rejected":
      return say(t("notices.withdrawal.rejected"), t("notices.returned", { amount }));
    case "refunded":
      return say(t("withdraw.steps.refunded"), t("notices.returned", { amount }));
    case "failed":
      return say(t("withdraw.steps.failed"), t("notices.returned", { amount }));
    case "reversed":
      return say(t("withdraw.steps.reversed"), t("notices.returned", { amount }));
    case "sent":
      return say(t("withdraw.steps.sent"));
    case "delayed":
      return say(t("withdraw.steps.delayed"));
    case "paid":
      return say(t("notices.withdrawal.paid"), t("notices.pleaseConfirm", { amount }));
    case "received":
    case "timedOut":
    case "forced":
      return say(t("notices.withdrawal.received"));
    default:
      return say(t(`notices.withdrawal.${status}`));
  }
}

function describeEvent(
  { type, data }: LiveEvent,
  t: TFunction,
  money: MoneyFormat,
  language: string,
): NoticeText {
  const amount = "amount" in data && data.amount !== undefined ? money(Math.abs(data.amount)) : "";
  const say = (icon: LucideIcon, tone: Tone, title: string, text = "") => ({
    icon,
    tone,
    title,
    text,
  });

  if (type === "deposit.credited")
    return say(
      ArrowDownToLine,
      "gain",
      t("deposit.status.credited.title"),
      t("notices.added", { amount }),
    );
  if (type === "deposit.failed") {
    const title = t(`deposit.status.${data.expired ? "expired" : "failed"}.title`);
    return say(CircleX, "loss", title, t("notices.notAdded", { amount }));
  }
  if (type === "withdrawal.updated") return describeWithdrawal(data, t, money);
  if (type === "wallet.changed") {
    if (data.amount === undefined) return say(Wallet, "neutral", t("notices.balanceChanged"));
    return data.amount > 0
      ? say(Wallet, "gain", t("notices.balanceChanged"), t("notices.added", { amount }))
      : say(Wallet, "loss", t("notices.balanceChanged"), t("notices.deducted", { amount }));
  }
  if (type === "message.received") return say(Mail, "neutral", t("notices.message"), data.title);
  if (type === "contract.requested" || type === "contract.updated")
    return say(
      FilePenLine,
      "neutral",
      t(`notices.contract.${data.status}`),
      [t(`contracts.kinds.${data.kind}`), data.name].filter(Boolean).join(" · "),
    );
  if (type === "salary.settled")
    return say(
      HandCoins,
      "gain",
      t(`contracts.kinds.${data.kind}`),
      t("notices.added", { amount }),
    );
  if (type === "reward.updated") {
    const prize = data.form === "cash" ? amount : t(`rewards.forms.${data.form}`);
    const source = t(`rewards.sources.${data.source}`);
    return say(Gift, "gain", t("rewards.notice"), t("rewards.noticeText", { prize, source }));
  }
  if (type === "bonus.ended") {
    const { outcome } = data;
    const text = t(
      `rewards.ends.${outcome === "met" || outcome === "spent" ? outcome : "removed"}`,
      { amount },
    );
    return say(
      Gift,
      outcome === "met" ? "gain" : "neutral",
      `${t("rewards.bonus")}: ${t(`rewards.outcomes.${outcome}`)}`,
      text,
    );
  }
  // Any other event needs only its two texts, which can name the fields of its data.
  const name = type.replace(".", "_");
  const game = "gameName" in data ? { gameName: data.gameNames?.[language] ?? data.gameName } : {};
  const word = (part: string, defaultValue: string): string =>
    t(`notices.events.${name}.${part}`, { replace: { ...data, ...game, amount }, defaultValue });
  return say(ICONS[type] ?? Bell, "neutral", word("title", t("notices.title")), word("text", ""));
}

/** Words are chosen when a notice is shown, so the history follows the language and the mask. */
export function describeNotice(
  notice: Notice,
  t: TFunction,
  money: MoneyFormat,
  language: string,
): NoticeText {
  if (notice.kind === "event") return describeEvent(notice.event, t, money, language);
  const text =
    notice.count === null ? t("notices.reloaded") : t("notices.caughtUp", { total: notice.count });
  return { icon: History, tone: "neutral", title: t("notices.summary"), text };
}
