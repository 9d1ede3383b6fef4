import { dequal } from "dequal";
import { useCallback, useState } from "react";
import { useCommand } from "../../hooks/data/use-command";
import type { InputOf } from "../../protocol/call";
import { finishRound, playRound, ROUNDS_SHOWN, type Table } from "../../protocol/sandbox/calls";
import type { Commitment, Round } from "../../protocol/sandbox/engines/round";
import { type CallError, hasCode, toCallError } from "../../protocol/errors";
import { randomKey } from "../../transport/random-key";

/** What the screen shows. With no `clientSeed`, one is drawn. */
type Wager = Pick<InputOf<typeof playRound>, "bet" | "stake" | "clientSeed">;

interface State {
  /** `showing` lasts from the stake being taken until the animation has ended. */
  readonly phase: "ready" | "staking" | "showing" | "paying";
  readonly balance: number;
  readonly next: Commitment;
  /** The rounds whose result the player has seen, newest first. */
  readonly history: readonly Round[];
  /** The round on the stage, and the one that it replaced there. */
  readonly round?: Round;
  readonly previous?: Round;
  readonly error?: CallError;
  /** A wager that may have been taken, and the seed that went with it. */
  readonly unanswered?: { readonly wager: Wager; readonly clientSeed: string };
  /** The result was shown, but its payment is left to the server's job. */
  readonly isUnpaid?: boolean;
}

export interface Rounds extends State {
  readonly play: (wager: Wager) => void;
  /** To be called when the stage has come to rest. */
  readonly finish: () => void;
}

/**
 * One round at a time: stake, show, pay. Only what the screen shows is ever sent. The nonce is the
 * round's idempotency key: after a lost reply the same wager is charged once, and another is
 * refused if the first was taken.
 */
export function useRounds({ tableId, balance, next, rounds }: Table): Rounds {
  const [state, setState] = useState<State>({ phase: "ready", balance, next, history: rounds });
  const { submit: stakeRound } = useCommand(playRound);
  const { submit: payRound } = useCommand(finishRound);
  const update = (change: Partial<State>) => setState((before) => ({ ...before, ...change }));

  const play: Rounds["play"] = (wager) => {
    if (state.phase !== "ready") return;
    const again = dequal(state.unanswered?.wager, wager) ? state.unanswered : undefined;
    const clientSeed = again?.clientSeed ?? (wager.clientSeed || randomKey());
    update({ phase: "staking", error: undefined, unanswered: undefined, isUnpaid: false });

    stakeRound({ ...wager, clientSeed, tableId, nonce: state.next.nonce }).then(
      (played) => {
        // The proof holds the server to what this page saw and sent, not to what it says now.
        const round = { ...played.round, ...state.next, ...wager, clientSeed };
        update({ ...played, phase: "showing", round, previous: state.round });
      },
      (thrown: unknown) => {
        const error = toCallError(thrown);
        // A rate limit says nothing of what became of an earlier try.
        const isOpen = error.outcomeUnknown || (!!again && hasCode(error, "too_many_requests"));
        update({ phase: "ready", error, unanswered: isOpen ? { wager, clientSeed } : undefined });
      },
    );
  };

  const { round } = state;
  const finish = useCallback(() => {
    if (!round) return;
    const end = (change: Partial<State>) =>
      setState((before) => ({
        ...before,
        ...change,
        phase: "ready",
        history: [round, ...before.history].slice(0, ROUNDS_SHOWN),
      }));

    setState((before) => ({ ...before, phase: "paying" }));
    payRound({ tableId, nonce: round.nonce }).then(end, () => end({ isUnpaid: round.payout > 0 }));
  }, [payRound, tableId, round]);

  return { ...state, play, finish };
}
