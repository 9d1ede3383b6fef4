import { type ReactNode, useState } from "react";
import { useCommand } from "../../hooks/data/use-command";
import { claimReward, type Reward } from "../../protocol/rewards/calls";
import { ErrorAlert } from "../../widgets/query-view";
import { TicketDialog } from "./tickets/ticket-dialog";

export interface Claiming {
  /** Claims cash at once, and brings up a ticket to be opened. */
  readonly claim: (reward: Reward) => void;
  readonly busyId: string | undefined;
  /** The refusal and the ticket. Render it where it outlives the reward's own button. */
  readonly outlet: ReactNode;
}

export function useClaim(): Claiming {
  const command = useCommand(claimReward);
  const [chosen, setChosen] = useState<Reward>();

  return {
    claim(reward) {
      if (command.pending) return;
      setChosen(reward);
      if (reward.form === "cash") void command.run({ id: reward.id });
    },
    busyId: command.pending ? chosen?.id : undefined,
    outlet: (
      <>
        <ErrorAlert error={command.error} />
        {chosen && chosen.form !== "cash" && (
          <TicketDialog ticket={chosen} kind={chosen.form} onClose={() => setChosen(undefined)} />
        )}
      </>
    ),
  };
}
