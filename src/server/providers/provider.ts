import type { IncomingHttpHeaders } from "node:http";
import type { FastifyBaseLogger } from "fastify";
import type { Call, InputOf, ResponseOf } from "../../protocol/call";
import type * as hooks from "../../protocol/providers/calls";

export interface PaymentOrder {
  readonly depositId: string;
  readonly amount: number;
  readonly currency: string;
  /** How many decimal places the minor unit of `amount` has. */
  readonly currencyDecimals: number;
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
  /** Where its games' pages are, which the portal may then frame. */
  readonly frameOrigins?: readonly string[];
}

type Hook<C extends Call> = (input: Omit<InputOf<C>, "provider">) => Promise<ResponseOf<C>>;

/** What an operator's provider module is given. */
export interface ProviderKit {
  readonly log: FastifyBaseLogger;
  readonly signedWith: (secret: string) => Provider["isAuthentic"];
  /** Each acts in this provider's name, and rejects with a `code` when it is refused. */
  readonly hooks: {
    readonly payment: Hook<typeof hooks.reportPayment>;
    readonly balance: Hook<typeof hooks.vendorBalance>;
    readonly bet: Hook<typeof hooks.vendorBet>;
    readonly win: Hook<typeof hooks.vendorWin>;
    readonly rollback: Hook<typeof hooks.vendorRollback>;
  };
}

/** A request in the provider's own format, which nothing has checked. */
export interface Callback {
  readonly method: string;
  /** What follows `/hooks/providers/NAME/`. */
  readonly path: string;
  readonly query: URLSearchParams;
  readonly headers: IncomingHttpHeaders;
  readonly body: Buffer;
  readonly ip: string;
}

export interface CallbackReply {
  readonly status?: number;
  readonly headers?: Record<string, string>;
  /** An object is sent as JSON. */
  readonly body?: unknown;
}

/** By the name that their hooks carry in their path. */
export type Providers = ReadonlyMap<string, Provider>;
