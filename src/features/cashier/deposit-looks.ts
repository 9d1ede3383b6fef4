import type { TFunction } from "i18next";
import type { DepositStatus } from "../../protocol/cashier/deposit-calls";
import type { TagTone } from "../../ui/data/tag";

export const DEPOSIT_TONES: Record<DepositStatus, TagTone> = {
  pending: "waiting",
  credited: "gain",
  failed: "loss",
  expired: "muted",
  review: "waiting",
};

export function channelName(t: TFunction, channel: string): string {
  return channel === "sandbox" ? t("sandbox.payment.name") : channel;
}
