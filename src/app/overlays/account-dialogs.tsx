import type { ReactNode } from "react";
import { RealAccountDialog, SignOutDialog } from "../../features/auth/confirm-prompts";
import { PushUpkeep } from "../../features/push/push-upkeep";
import {
  useActivityReports,
  useFirstLoginCall,
  useLockWatch,
} from "../../hooks/account/use-login-upkeep";
import { usePlay } from "../../hooks/games/use-play";
import { useLogin, usePrompt } from "../../hooks/data/use-stores";
import { PROOF_PUT_OFF, useTabFlag } from "../../hooks/account/use-tab-flag";
import { lazyDialog } from "../../widgets/screens/lazy-dialog";

const OwedDialog = lazyDialog(
  async () => (await import("../../features/auth/owed-dialog")).OwedDialog,
);
const UnlockDialog = lazyDialog(
  async () => (await import("../../features/auth/unlock-dialog")).UnlockDialog,
);

const ProveDialog = lazyDialog(
  async () => (await import("../../features/security/prove-dialog")).ProveDialog,
);
const RealityCheck = lazyDialog(
  async () => (await import("../../features/protection/reality-check")).RealityCheck,
);

const PROMPTS = { unlock: UnlockDialog, realAccount: RealAccountDialog, signOut: SignOutDialog };

/** Asks once in each login but the one that registered. */
function UnprovedContacts(): ReactNode {
  const { member } = useLogin();
  const [isPutOff, putOff] = useTabFlag(PROOF_PUT_OFF, member?.id);
  const kind = member?.unproved?.[0];
  if (!kind || isPutOff || member.firstTimeLogin || member.owes) return null;
  return <ProveDialog key={kind} kind={kind} onLater={putOff} />;
}

/** What an account needs on every page: its upkeep, and the questions that interrupt. */
export function AccountDialogs(): ReactNode {
  const { member } = useLogin();
  const { kind } = usePrompt();
  const { playing } = usePlay();
  useFirstLoginCall();
  useActivityReports();
  useLockWatch(playing?.trial === false && member !== null);

  const Prompt = kind && PROMPTS[kind];
  return (
    <>
      {member && member.role !== "trial" && <RealityCheck />}
      {member && member.role !== "trial" && <PushUpkeep key={member.id} />}
      {member?.owes && <OwedDialog owes={member.owes} />}
      <UnprovedContacts />
      {Prompt && <Prompt />}
    </>
  );
}
