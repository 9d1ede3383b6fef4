import * as icons from "lucide-react";
import type { ReactNode } from "react";
import type { Call } from "../../protocol/call";
import { muteMember, unmuteMember } from "../../protocol/community/chat-calls";
import { lockAccount, unlockAccount } from "../../protocol/office/calls";
import { adjustBalance, clearPaymentPassword, sendMessage } from "../../protocol/office/ops-calls";
import { adjustPoints } from "../../protocol/rewards/point-calls";
import { giveReward } from "../../protocol/rewards/calls";
import { Action } from "../parts/action";
import { useWords } from "../use-words";

/** Each with its call, its icon, and the field that names the member. */
const ACTIONS = {
  adjust: [adjustBalance, icons.Coins, "memberId"],
  message: [sendMessage, icons.Mail, "memberId"],
  reward: [giveReward, icons.Gift, "memberId"],
  points: [adjustPoints, icons.Sparkles, "memberId"],
  mute: [muteMember, icons.VolumeX, "memberId"],
  unmute: [unmuteMember, icons.Volume2, "memberId"],
  clearPin: [clearPaymentPassword, icons.Eraser, "id"],
  lock: [lockAccount, icons.Lock, "id"],
  unlock: [unlockAccount, icons.LockOpen, "id"],
} as const;

interface MemberActionProps {
  readonly name: keyof typeof ACTIONS;
  readonly id: string;
  readonly username: string;
}

export function MemberAction({ name, id, username }: MemberActionProps): ReactNode {
  const { t } = useWords();
  const [call, icon, field] = ACTIONS[name];
  return (
    <Action<Call>
      look="small"
      call={call}
      icon={icon}
      scope={name}
      label={t(`members.actions.${name}.action`)}
      about={t(`members.actions.${name}.about`, { username })}
      fixed={{ [field]: id }}
    />
  );
}
