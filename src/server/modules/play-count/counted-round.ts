/** A valid bet: the cash share of a real account's settled round. */
export interface CountedRound {
  readonly id: string;
  /** As much of it as counts for rewards. */
  readonly stake: number;
  /** Whether it paid more than was staked. */
  readonly isWon: boolean;
  readonly at: Date;
  readonly gameType: string;
}
