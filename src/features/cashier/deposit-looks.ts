import type { DepositStatus } from "../../protocol/cashier/deposit-calls";
import type { TagTone } from "../../ui/data/tag";

export const DEPOSIT_TONES: Record<DepositStatus, TagTone> = {
  pending: "waiting",
  credited: "gain",
  failed: "loss",
  expired: "muted",
  cancelled: "muted",
  review: "waiting",
};
