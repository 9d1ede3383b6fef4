/** A valid bet: the cash share of a real account's settled round. */
export interface CountedRound {
  readonly id: string;
  /** As much of it as counts for rewards. */
  readonly stake: number;
  /** Whether it paid more than was staked. */
  readonly isWon: boolean;
  readonly at: Date;
  readonly gameType: string;
  /** A resettled round comes twice: with -1 as it was counted, and with 1 as it now stands. */
  readonly sign: 1 | -1;
}

/**
 * What a module tells those above it, with `tx.state`. `app.ts` lists who hears each. Listeners run in
 * the same transaction, so one that throws undoes it. A fact's member is locked.
 */
export interface Facts {
  readonly joinedTeam: { readonly memberId: string };
  /** By signing out, a new password or a lock: the one named, or all but one. Not by running out. */
  readonly loginsEnded: {
    readonly memberId: string;
    readonly only?: string;
    readonly except?: string;
  };
  /** A password, contact, authenticator or payout account. The words are in the member's language. */
  readonly accountChanged: {
    readonly memberId: string;
    readonly title: string;
    readonly content: string;
  };
  /** `start` is later than now if it only lengthens an exclusion in force. */
  readonly exclusionStarted: {
    readonly memberId: string;
    readonly start: Date;
    readonly end: Date;
  };
  readonly lotteriesAdded: Record<string, never>;
  readonly depositCredited: { readonly memberId: string; readonly amount: number };
  /** By a withdrawal or a transfer. */
  readonly cashTakenOut: { readonly memberId: string; readonly forfeitBonus: boolean };
  /**
   * Stated by a job a moment after the rounds, so that a bet waits for none of its listeners. `rounds`
   * holds, oldest first, those that count for rewards.
   */
  readonly roundsSettled: { readonly memberId: string; readonly rounds: readonly CountedRound[] };
}
