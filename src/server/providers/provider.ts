import type { IncomingHttpHeaders } from "node:http";

export interface PaymentOrder {
  readonly depositId: string;
  readonly amount: number;
  readonly currency: string;
  /** Where this server is reached. */
  readonly origin: string;
}

export interface GameLaunch {
  readonly gameCode: string;
  readonly gameToken: string;
  readonly origin: string;
}

/** An outside party that takes payments, runs games, or both. It reports back by signed hooks. */
export interface Provider {
  /** Whether a hook really comes from this provider. */
  isAuthentic(rawBody: Buffer, headers: IncomingHttpHeaders): boolean;
  /** The page on which the member pays. */
  readonly paymentUrl?: (order: PaymentOrder) => Promise<string>;
  /** The page on which anyone plays for free, with no wallet behind it. */
  readonly trialUrl?: (launch: Omit<GameLaunch, "gameToken">) => Promise<string>;
  /** The page on which the member plays. */
  readonly gameUrl?: (launch: GameLaunch) => Promise<string>;
}

/** By the name that their hooks carry in their path. */
export type Providers = ReadonlyMap<string, Provider>;
