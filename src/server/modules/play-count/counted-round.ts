/** A valid bet: a settled round of a real account. */
export interface CountedRound {
  readonly id: string;
  readonly stake: number;
  readonly payout: number;
  readonly at: Date;
  readonly gameType: string;
}
