/** Each kind of work has connections of its own, so that none can use up another's. */
export type Lane = "calls" | "bets" | "teams" | "reports" | "jobs";

export interface LaneLimits {
  readonly connections: number;
  /** For a free connection, or a new one. */
  readonly connectMs: number;
  readonly lockMs: number;
  readonly statementMs: number;
  /** Whether a statement outside a transaction is put into one. If not, only `statementMs` holds for it. */
  readonly wrapsStatements: boolean;
}

/** The database ends a transaction that a frozen node has left open for this long. */
export const IDLE_TRANSACTION_MS = 10_000;

const FOR_A_CALL = { connectMs: 5_000, lockMs: 3_000, statementMs: 7_000, wrapsStatements: false };

export const laneLimits = (poolSize: number): Record<Lane, LaneLimits> => ({
  calls: { ...FOR_A_CALL, connections: poolSize },
  bets: { ...FOR_A_CALL, connections: poolSize },
  teams: { ...FOR_A_CALL, connections: 3, connectMs: 30_000 },
  reports: {
    connections: 2,
    connectMs: 30_000,
    lockMs: 3_000,
    statementMs: 30_000,
    wrapsStatements: true,
  },
  jobs: {
    connections: 4,
    connectMs: 20_000,
    lockMs: 1_000,
    statementMs: 20_000,
    wrapsStatements: true,
  },
});
