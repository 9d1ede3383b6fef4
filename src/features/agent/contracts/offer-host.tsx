import type { ReactNode } from "react";
import { useContracts, useLogin } from "../../../hooks/data/use-stores";
import { usePlay } from "../../../hooks/games/use-play";
import { lazyDialog } from "../../../widgets/screens/lazy-dialog";

const OfferPopup = lazyDialog(async () => (await import("./offer-popup")).OfferPopup);

/** An offer waits while a game is open, and while the login still owes something. */
export function OfferHost(): ReactNode {
  const { member } = useLogin();
  const { pending } = useContracts();
  const { playing } = usePlay();
  if (!member || member.owes || pending.length === 0) return null;
  return <OfferPopup key={member.id} waits={Boolean(playing)} />;
}
