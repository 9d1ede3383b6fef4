import { useCallback, useState } from "react";
import type { InputOf } from "../../protocol/call";
import { finishRound, playRound, ROUNDS_SHOWN, type Table } from "../../protocol/calls/sandbox";
import type { Commitment, Round } from "../../protocol/engines/round";
import { type CallError, hasCode, toCallError } from "../../protocol/errors";
import { ask } from "../ask";

type Request = InputOf<typeof playRound>;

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
  /** A request that may have been carried out. It is sent again before any other. */
  readonly unanswered?: Request;
  /** The result was shown, but its payment is left to the server's job. */
  readonly isUnpaid?: boolean;
}

export interface Rounds extends State {
  readonly play: (wager: Pick<Request, "bet" | "stake" | "clientSeed">) => void;
  /** To be called when the stage has come to rest. */
  readonly finish: () => void;
}

/** One round at a time: stake, show, pay. */
export function useRounds({ tableId, balance, next, rounds }: Table): Rounds {
  const [state, setState] = useState<State>({ phase: "ready", balance, next, history: rounds });
  const update = (change: Partial<State>) => setState((before) => ({ ...before, ...change }));

  const play: Rounds["play"] = (wager) => {
    if (state.phase !== "ready") return;
    const request = state.unanswered ?? { ...wager, tableId, nonce: state.next.nonce };
    update({ phase: "staking", error: undefined, unanswered: undefined, isUnpaid: false });

    ask(playRound, request).then(
      (played) => {
        // The proof holds the server to what this page saw and sent, not to what it says now.
        const { bet, stake, clientSeed } = request;
        const round = { ...played.round, ...state.next, bet, stake, clientSeed };
        update({ ...played, phase: "showing", round, previous: state.round });
      },
      (thrown: unknown) => {
        const error = toCallError(thrown);
        // A rate limit says nothing of what became of an earlier try.
        const isOpen =
          error.outcomeUnknown || (!!state.unanswered && hasCode(error, "too_many_requests"));
        update({ phase: "ready", error, unanswered: isOpen ? request : undefined });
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
    ask(finishRound, { tableId, nonce: round.nonce }).then(end, () =>
      end({ isUnpaid: round.payout > 0 }),
    );
  }, [tableId, round]);

  return { ...state, play, finish };
}
