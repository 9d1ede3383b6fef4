import type { PayoutAccount } from "../providers/kit";

/** A request as the provider would send it, to a `path` under `/hooks/providers/NAME/`. */
export interface Message {
  readonly path: string;
  readonly headers?: Record<string, string>;
  readonly body: string;
}

/** Writes a message. A `forged` one is to be signed with a wrong key. */
type Writer<Facts> = (facts: Facts & { readonly forged: boolean }) => Message | Promise<Message>;

export interface Play {
  readonly gameToken: string;
  readonly playerId: string;
  readonly gameCode: string;
  readonly transactionId: string;
  readonly roundId: string;
}

/** The provider's side, for each thing that the module does. */
export interface Counterpart {
  /** Whether the provider would take this reply as a yes. By default, any status below 300. */
  readonly isAccepted?: (reply: { readonly status: number; readonly body: string }) => boolean;
  readonly payment?: Writer<{ depositId: string; paymentId: string; amount: number }>;
  readonly games?: {
    /** By default, the first game that the module lists. */
    readonly gameCode?: string;
    /** Whether a win can leave its round open. */
    readonly hasManyWins?: boolean;
    readonly bet: Writer<Play & { amount: number }>;
    readonly win: Writer<Play & { amount: number; betTransactionId: string; closesRound: boolean }>;
    readonly rollback: Writer<Play & { betTransactionId: string }>;
  };
  readonly payouts?: {
    /** One that the module accepts. */
    readonly account: Omit<PayoutAccount, "payeeName">;
    /** How many payouts the provider has made under this id. */
    readonly countOf: (id: string) => number | Promise<number>;
    readonly report: Writer<{ id: string; amount: number; status: "paid" | "reversed" }>;
  };
}

export interface ConformanceOptions {
  readonly name: string;
  /** The module's file. A built-in provider needs none. */
  readonly module?: string;
  /** The server's whole environment. With no `DATABASE_URL` in it, the database is a temporary one. */
  readonly env?: Record<string, string>;
  readonly counterpart: Counterpart;
}

export interface Conformance {
  readonly passed: readonly string[];
  readonly failed: readonly { readonly check: string; readonly problem: string }[];
}
