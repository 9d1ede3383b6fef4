import { ACCOUNT_ERRORS } from "./accounts/errors";
import { AGENT_ERRORS } from "./agents/errors";
import { CASHIER_ERRORS } from "./cashier/errors";
import { COMMUNITY_ERRORS } from "./community/errors";
import { CONTENT_ERRORS } from "./content/errors";
import { GAME_ERRORS } from "./games/errors";
import { LOTTERY_ERRORS } from "./lottery/errors";
import { OFFICE_ERRORS } from "./office/errors";
import { PROTECTION_ERRORS } from "./protection/errors";
import { PROVIDER_ERRORS } from "./providers/errors";
import { PUSH_ERRORS } from "./push/errors";
import { REWARD_ERRORS } from "./rewards/errors";
import { SERVICE_ERRORS } from "./service/errors";

/** Every code that the server answers with: its HTTP status and its default message. */
export const ERRORS = /* @__PURE__ */ allErrors();

// A function, since a bundler keeps a spread that nothing reads, and a page needs none of these.
function allErrors() {
  return {
    ...ACCOUNT_ERRORS,
    ...AGENT_ERRORS,
    ...CASHIER_ERRORS,
    ...COMMUNITY_ERRORS,
    ...CONTENT_ERRORS,
    ...GAME_ERRORS,
    ...LOTTERY_ERRORS,
    ...OFFICE_ERRORS,
    ...PROTECTION_ERRORS,
    ...PROVIDER_ERRORS,
    ...PUSH_ERRORS,
    ...REWARD_ERRORS,
    ...SERVICE_ERRORS,
    invalid_request: [400, "The request is not valid."],
    invalid_json: [400, "The body is not valid JSON."],
    body_too_deep: [400, "The body is nested too deeply."],
    idempotency_key_required: [400, "This call needs an Idempotency-Key header."],
    unauthorized: [401, "Sign in to make this call."],
    invalid_signature: [401, "The request's signature is missing, wrong or too old."],
    forbidden: [403, "This account may not make this call."],
    real_account_required: [403, "A trial account may not make this call."],
    no_such_call: [404, "There is no such call."],
    request_timeout: [408, "The body came too slowly. Try again on a better connection."],
    resync_required: [410, "The log cannot continue from this cursor. Load a snapshot."],
    idempotency_conflict: [409, "This key was already used with another body."],
    body_too_large: [413, "The body is too large."],
    unsupported_media_type: [415, "The body must be application/json."],
    too_many_requests: [429, "Too many requests. Try again in 5 minutes."],
    internal_error: [500, "The server failed to answer."],
    unavailable: [503, "The database cannot be reached. Try again shortly."],
  } as const satisfies Record<string, readonly [status: number, message: string]>;
}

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
    return this.status === 0 || (this.status >= 500 && this.code !== "provider_unavailable");
  }
}

/** The error for one of the server's codes, with a more exact message where there is one. */
export function refusal(code: ErrorCode, message?: string, detail?: unknown): CallError {
  const [status, defaultMessage] = ERRORS[code];
  return new CallError(code, status, message ?? defaultMessage, detail);
}

/** A refusal that the page makes itself. With `refusal`, every player would download `ERRORS`. */
export function ownRefusal(code: ErrorCode, status = 400): CallError {
  return new CallError(code, status, code.replaceAll("_", " "));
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
