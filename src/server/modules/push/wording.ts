import type { TFunction } from "i18next";
import type { EventOf, LiveEvent } from "../../../protocol/events";
import type { PushKind } from "../../../protocol/push/calls";
import type { PushPayload } from "../../../protocol/push/payload";

export const KIND_OF_EVENT = {
  "deposit.credited": "deposit",
  "withdrawal.updated": "withdrawal",
  "message.received": "message",
  "contract.requested": "contract",
} as const satisfies Partial<Record<LiveEvent["type"], PushKind>>;
export type PushedEvent = EventOf<keyof typeof KIND_OF_EVENT>;

export type Words = Pick<PushPayload, "title" | "body" | "path">;

export interface Reader {
  readonly t: TFunction;
  /** Absent for a member who keeps amounts off their locked screen. */
  readonly money: ((amount: number) => string) | undefined;
}

const WORDED_STEPS = ["refunded", "sent", "delayed", "failed", "reversed"] as const;

/** A step that gives money back, or is a payout's, says more than the status that it leaves. */
function withdrawalTitle(
  { status, step }: EventOf<"withdrawal.updated">["data"],
  t: TFunction,
): string {
  const ownWords = WORDED_STEPS.find((kind) => kind === step?.kind);
  if (ownWords) return t(`withdraw.steps.${ownWords}`);
  if (step?.kind === "rejected") return t("notices.withdrawal.rejected");
  return t(`notices.withdrawal.${step?.kind === "paid" ? "paid" : status}`);
}

export function wordEvent({ type, data }: PushedEvent, { t, money }: Reader): Words {
  const plain = t("push.tapToSee");
  switch (type) {
    case "deposit.credited":
      return {
        title: t("deposit.status.credited.title"),
        body: money ? t("notices.added", { amount: money(data.amount) }) : plain,
        path: "/member/depositRecord",
      };
    case "withdrawal.updated":
      return {
        title: withdrawalTitle(data, t),
        body: money
          ? t("notices.amount", { amount: money(data.step?.amount ?? data.amount) })
          : plain,
        path: "/member/withdraw",
      };
    case "message.received":
      // A title may name an amount.
      return {
        title: t("notices.message"),
        body: money ? data.title : plain,
        path: "/member/messageV2",
      };
    case "contract.requested":
      return {
        title: t("notices.contract.pending"),
        body: t(`contracts.kinds.${data.kind}`),
        path: "/member/contracts",
      };
  }
}

export function wordDigest(
  salary: "hourly" | "daily",
  { total, times }: { total: number; times: number },
  { t, money }: Reader,
): Words {
  return {
    title: t(`push.digest.${salary}`),
    body: money ? t("push.digest.sum", { amount: money(total), times }) : t("push.tapToSee"),
    path: "/agentHome/agentIncome",
  };
}
