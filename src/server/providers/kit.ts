// The contract between the server and a provider's module. `riverboat/provider` exports all of it.
// Amounts are integers in minor units.
import type { Call, InputOf, ResponseOf } from "../../protocol/call";
import type { GameType, SubCategory } from "../../protocol/games/catalogue";
import type * as hooks from "../../protocol/providers/calls";

export type { GameType, SubCategory };

type Answer<T> = T | Promise<T>;
export type RequestHeaders = Record<string, string | string[] | undefined>;

export interface Money {
  /** ISO 4217. */
  readonly currency: string;
  /** How many decimal places the minor unit has. */
  readonly currencyDecimals: number;
}

/** What a member says that their document shows, and the pictures of it and of their face. */
export interface IdentityCheck {
  readonly id: string;
  readonly name: string;
  /** `yyyy-MM-dd`. */
  readonly birthday: string;
  readonly idNumber: string;
  readonly documents: readonly {
    readonly kind: "id" | "selfie";
    readonly mediaType: string;
    readonly content: Buffer;
  }[];
}

/** `review` leaves it to an operator. The member is told the `reason`. */
export type IdentityVerdict =
  | { readonly status: "approved" | "pending" | "review" }
  | { readonly status: "rejected"; readonly reason: string };

export interface Visitor {
  /** ISO 3166, from the trusted proxy's header. Without one, the portal's first country. */
  readonly country: string;
  /** BCP 47, such as `en`, `fil` or `th`. */
  readonly language: string;
  readonly device: "mobile" | "desktop";
  readonly ip: string;
}

export interface Player extends Visitor {
  /** A pseudonym, which never changes and is another for each provider. */
  readonly id: string;
}

export interface KnownPlayer {
  readonly id: string;
  /** As of their last launch or deposit. */
  readonly country: string;
  readonly registeredAt: Date;
  /** Whether the operator has locked the account. */
  readonly isLocked: boolean;
}

export interface PaymentOrder extends Money {
  readonly depositId: string;
  readonly amount: number;
  /** Where this server is reached. */
  readonly origin: string;
  readonly player: Player;
}

export interface TrialLaunch {
  readonly gameCode: string;
  readonly origin: string;
  readonly player: Visitor;
}

export interface GameLaunch extends TrialLaunch, Money {
  readonly gameToken: string;
  readonly player: Player;
}

export interface PlayedRound {
  readonly roundId: string;
  readonly gameCode: string;
  readonly playerId: string;
}

export interface ProviderGame {
  readonly code: string;
  readonly name: string;
  readonly gameType: GameType;
  readonly subCategory?: SubCategory | undefined;
  /** The name of its studio. */
  readonly vendor: string;
  readonly image?: string | undefined;
  /** The return to player, in parts per million. */
  readonly returnPpm?: number | undefined;
  readonly trial?: boolean | undefined;
  readonly enabled?: boolean | undefined;
}

/** A bet or a win in the provider's books. One that was declined or rolled back has the amount 0. */
export interface BookedTransaction {
  readonly transactionId: string;
  readonly amount: number;
  readonly playerId?: string | undefined;
  /** Shown with a difference. */
  readonly note?: string | undefined;
}

export type PaymentReport = Omit<InputOf<typeof hooks.reportPayment>, "provider" | "depositId">;
export type OrderReport = Omit<InputOf<typeof hooks.reportOrder>, "provider" | "id">;

export interface PayoutAccount {
  readonly kind: "bank" | "ewallet";
  /** The bank or e-wallet, as the member typed it. */
  readonly provider: string;
  readonly number: string;
  readonly payeeName: string;
}

export interface Payout extends Money {
  readonly id: string;
  readonly amount: number;
  readonly account: PayoutAccount;
}

export interface Refund extends Money {
  readonly id: string;
  readonly amount: number;
  readonly depositId: string;
  readonly paymentId: string | undefined;
}

/** Money that a provider is told to send. Throw whenever the outcome is unknown. */
export interface Sender<Order> {
  /**
   * Creates the order, with its `id` as the provider's idempotency key. It is called only after
   * `find` has given `undefined`. Answer `failed` only if no money went out.
   */
  readonly send: (order: Order) => Answer<OrderReport>;
  /** The order's status, or `undefined` only if the provider says that it has no such order. */
  readonly find: (order: Order) => Answer<OrderReport | undefined>;
}

/** A request in the provider's own format, which nothing has checked. */
export interface Callback {
  readonly method: string;
  /** What follows `/hooks/providers/NAME/`. */
  readonly path: string;
  readonly query: URLSearchParams;
  readonly headers: RequestHeaders;
  readonly body: Buffer;
  readonly ip: string;
}

export interface CallbackReply {
  readonly status?: number;
  readonly headers?: Record<string, string>;
  /** An object is sent as JSON. */
  readonly body?: unknown;
  /** What was wrong with the request, for the provider's health. A status from 400 on says so too. */
  readonly problem?: string | undefined;
}

export interface ProviderJob {
  /** A job runs at most every 15 s. */
  readonly everyMs: number;
  /** Runs on one node at a time, for at most a minute. After a failure it runs again soon. */
  readonly run: () => Answer<unknown>;
}

/**
 * What a module gives the server. Every part is optional.
 *
 * A function has 8 s, and a list or a job 60 s. If it takes longer, throws, or gives an answer of
 * another shape, the cause goes to the log and to the provider's health. The values of variables
 * named `…KEY…`, `…SECRET…`, `…TOKEN…` or `…PASSWORD…` are hidden there.
 */
export interface ProviderModule {
  /** What members see as the name of its deposit channel. */
  readonly title?: string;
  /**
   * Whether a hook in Riverboat's own format really comes from this provider. It must answer at
   * once.
   */
  readonly isAuthentic?: (body: Buffer, headers: RequestHeaders) => boolean;
  /** Takes each request under `/hooks/providers/NAME/`, of at most 64 KiB. Check its signature. */
  readonly receive?: (callback: Callback) => Answer<CallbackReply>;

  /**
   * The page on which the member pays, which makes the provider a deposit channel. It is asked for
   * only once the member's limits and exclusion have admitted the order.
   */
  readonly paymentUrl?: (order: PaymentOrder) => Answer<string>;
  /**
   * What has become of an unpaid order: an empty list while nothing has. It is asked for three
   * days, at least every two minutes until the order expires, and then less and less often.
   */
  readonly checkDeposit?: (order: {
    readonly depositId: string;
  }) => Answer<readonly PaymentReport[]>;
  readonly payouts?: Sender<Payout> & {
    /** Whether the provider can pay that account. */
    readonly accepts: (payout: Omit<Payout, "id">) => boolean;
  };
  readonly refunds?: Sender<Refund>;

  /** The page of a game whose `provider` in the catalogue is this one. */
  readonly gameUrl?: (launch: GameLaunch) => Answer<string>;
  /** The page on which anyone plays for free, with no wallet behind it. */
  readonly trialUrl?: (launch: TrialLaunch) => Answer<string>;
  /** The page that shows a round again. */
  readonly replayUrl?: (round: PlayedRound) => Answer<string>;
  /** Where its games' pages are, which the portal may then frame. */
  readonly frameOrigins?: readonly string[];
  /** All of its games. It is called at the first start and then daily. */
  readonly listGames?: () => Answer<readonly ProviderGame[]>;
  /**
   * All bets and wins that were made or rolled back in a span of time, oldest first. A later entry
   * overrides an earlier one. Each that is not the same in the ledger becomes a difference.
   */
  readonly listTransactions?: (span: {
    readonly start: Date;
    readonly end: Date;
  }) => Answer<readonly BookedTransaction[]>;

  /**
   * Called within 15 s of a member's request. After `pending` or a failure it is asked again each
   * minute for a day, with the same `id`, and an operator can decide meanwhile. An operator also
   * decides an `approved` one if the account has other details, or the ID another account.
   */
  readonly checkIdentity?: (check: IdentityCheck) => Answer<IdentityVerdict>;

  readonly jobs?: Readonly<Record<string, ProviderJob>>;
}

type Hook<C extends Call> = (input: Omit<InputOf<C>, "provider">) => Promise<ResponseOf<C>>;

/** What a hook rejects with. After a `status` of 500 or more, the outcome is unknown. */
export interface HookError extends Error {
  readonly code: string;
  readonly status: number;
  /** `{ expired: true }` tells an expired game token from an unknown one. */
  readonly detail?: unknown;
}

export interface Difference {
  readonly kind: "payment" | "payout" | "refund" | "transaction";
  /** The provider's id of the thing. One kind and reference are one entry in the queue. */
  readonly reference: string;
  readonly ours?: number | undefined;
  readonly theirs?: number | undefined;
  /** A code or a few words, such as the provider's status. */
  readonly note?: string | undefined;
}

export interface JsonRequest {
  readonly method?: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  readonly headers?: Record<string, string>;
  /** JSON text. */
  readonly body?: string;
  /** 7 s by default. */
  readonly timeoutMs?: number;
}

type LogLine = ((facts: object, message?: string) => void) & ((message: string) => void);

/** What a module is given. */
export interface ProviderKit {
  /** The server's environment. */
  readonly env: Readonly<Record<string, string | undefined>>;
  /** Whether members can get money for nothing, as in a demo. Refuse live keys then. */
  readonly hasPlayMoney: boolean;
  /** The server's pino logger. */
  readonly log: Readonly<Record<"debug" | "info" | "warn" | "error", LogLine>>;
  /** The portal's currency now. */
  readonly money: () => Money;
  /** Each acts in this provider's name, and rejects with a `HookError`. */
  readonly hooks: {
    readonly payment: Hook<typeof hooks.reportPayment>;
    /** Reports on a payout or a refund. */
    readonly order: Hook<typeof hooks.reportOrder>;
    readonly balance: Hook<typeof hooks.vendorBalance>;
    readonly bet: Hook<typeof hooks.vendorBet>;
    readonly win: Hook<typeof hooks.vendorWin>;
    readonly rollback: Hook<typeof hooks.vendorRollback>;
    readonly close: Hook<typeof hooks.vendorClose>;
  };
  readonly findPlayer: (playerId: string) => Promise<KnownPlayer | undefined>;
  /**
   * This provider's own storage, encrypted and shared by all nodes. A value is JSON of up to 16
   * KiB, and a key has up to 200 characters.
   */
  readonly store: {
    readonly get: (key: string) => Promise<unknown>;
    readonly set: (
      key: string,
      value: unknown,
      options?: { readonly keepDays?: number },
    ) => Promise<void>;
    readonly delete: (key: string) => Promise<void>;
  };
  /** The operator's queue of what the two sides' books disagree on. */
  readonly differences: {
    readonly report: (difference: Difference) => Promise<void>;
    /** Says that the books now agree. */
    readonly clear: (difference: Pick<Difference, "kind" | "reference">) => Promise<void>;
  };
  /**
   * Calls a JSON API, whatever status it answers with. It rejects if no JSON comes in time, follows
   * no redirect, and sends nothing off this machine without TLS.
   */
  readonly request: (
    url: string,
    request?: JsonRequest,
  ) => Promise<{ status: number; body: unknown }>;
  /** The address without its last slash. It throws, naming the variable, unless `request` would call it. */
  readonly serviceUrl: (variable: string) => string;
  /** Checks a signature of the Standard Webhooks scheme. */
  readonly signedWith: (secret: string) => (body: Buffer, headers: RequestHeaders) => boolean;
}

/** A module's default export. */
export type ProviderFactory = (kit: ProviderKit) => Answer<ProviderModule>;
