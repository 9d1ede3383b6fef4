/** A valid bet: the cash share of a real account's settled round. */
export interface CountedRound {
  readonly id: string;
  readonly stake: number;
  readonly payout: number;
  readonly at: Date;
  readonly gameType: string;
}
