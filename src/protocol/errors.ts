import { ACCOUNT_ERRORS } from "./accounts/errors";
import { AGENT_ERRORS } from "./agents/errors";
import { COMMUNITY_ERRORS } from "./community/errors";
import { MONEY_ERRORS } from "./cashier/errors";
import { OFFICE_ERRORS } from "./office/errors";
import { REWARD_ERRORS } from "./rewards/errors";

/** Every code that the server answers with: its HTTP status and its default message. */
export const ERRORS = {
  ...OFFICE_ERRORS,
  ...ACCOUNT_ERRORS,
  ...AGENT_ERRORS,
  ...COMMUNITY_ERRORS,
  ...MONEY_ERRORS,
  ...REWARD_ERRORS,
  invalid_request: [400, "The request is not valid."],
  invalid_json: [400, "The body is not valid JSON."],
  body_too_deep: [400, "The body is nested too deeply."],
  idempotency_key_required: [400, "This call needs an Idempotency-Key header."],
  amount_out_of_range: [400, "The amount is outside the allowed range."],
  unauthorized: [401, "Sign in to make this call."],
  invalid_credentials: [401, "The username or the password is wrong."],
  invalid_signature: [401, "The request's signature is missing, wrong or too old."],
  invalid_game_token: [401, "The game token is unknown or has expired."],
  invalid_ticket: [401, "The ticket is unknown, used or more than 60 seconds old."],
  region_restricted: [403, "Access is restricted from this address or region."],
  forbidden: [403, "This account may not make this call."],
  real_account_required: [403, "A trial account may not make this call."],
  no_such_call: [404, "There is no such call."],
  member_not_found: [404, "There is no such member."],
  deposit_not_found: [404, "There is no such deposit."],
  game_not_found: [404, "There is no such game."],
  announcement_not_found: [404, "There is no such announcement."],
  article_not_found: [404, "The operator has no such help article."],
  round_not_found: [404, "The round has no bet."],
  resync_required: [410, "The log cannot continue from this cursor. Load a snapshot."],
  idempotency_conflict: [409, "This key was already used with another body."],
  insufficient_funds: [409, "The balance is too low."],
  balance_limit: [409, "The balance would pass the most that an account can hold."],
  username_taken: [409, "This username is taken."],
  currency_in_use: [409, "The currency cannot change once money has moved."],
  transaction_conflict: [409, "This transaction id was already used for something else."],
  bet_rolled_back: [409, "This bet was rolled back before it arrived."],
  game_maintenance: [409, "This game is under maintenance."],
  no_trial: [409, "This game has no free trial."],
  too_many_favourites: [409, "A member can keep at most 999 favourites."],
  too_many_announcements: [409, "At most 200 announcements can be up at once."],
  draw_closed: [409, "This draw is not on sale."],
  too_many_articles: [409, "An operator can have at most 50 help articles."],
  round_settled: [409, "The round is already settled."],
  body_too_large: [413, "The body is too large."],
  unsupported_media_type: [415, "The body must be application/json."],
  too_many_requests: [429, "Too many requests. Try again in 5 minutes."],
  internal_error: [500, "The server failed to answer."],
  maintenance: [503, "The portal is closed for maintenance."],
  unavailable: [503, "The database cannot be reached. Try again shortly."],
} as const satisfies Record<string, readonly [status: number, message: string]>;

export type ErrorCode = keyof typeof ERRORS;

/** A call that did not succeed. `status` is 0 when no usable reply arrived. */
export class CallError extends Error {
  override readonly name = "CallError";

  /** `code` is a plain string because a newer server may know more codes than this client. */
  constructor(
    readonly code: string,
    readonly status: number,
    message: string,
    /** The `value` that came with the refusal. */
    readonly detail?: unknown,
  ) {
    super(message);
  }

  /** Whether the server may have carried the call out all the same. */
  get outcomeUnknown(): boolean {
    return this.status === 0 || this.status >= 500;
  }
}

/** The error for one of the server's codes, with a more exact message where there is one. */
export function refusal(code: ErrorCode, message?: string, detail?: unknown): CallError {
  const [status, defaultMessage] = ERRORS[code];
  return new CallError(code, status, message ?? defaultMessage, detail);
}

/** The error for a call that got no reply, or one that could not be understood. */
export function unanswered(
  code: "network" | "timeout" | "bad_reply" | "unconfirmed",
  message: string,
): CallError {
  return new CallError(code, 0, message);
}

export function hasCode(error: unknown, code: ErrorCode): boolean {
  return error instanceof CallError && error.code === code;
}

export function toCallError(error: unknown): CallError {
  return error instanceof CallError ? error : unanswered("bad_reply", String(error));
}

interface Issue {
  readonly path: readonly PropertyKey[];
  readonly message: string;
}

/** Names the first few fields that a schema refused, on one line. */
export function describeIssues(issues: readonly Issue[]): string {
  return issues
    .slice(0, 3)
    .map(({ path, message }) => (path.length ? `${path.map(String).join(".")}: ` : "") + message)
    .join("; ")
    .slice(0, 500);
}
