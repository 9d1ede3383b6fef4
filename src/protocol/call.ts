import * as z from "zod/mini";
import type { Flag } from "./accounts/public-settings";
import type { Content } from "./content/revisions";
import type { Cause, MemberSubject, OfficeSubject } from "./live/staleness";
import type { ModuleName } from "./modules";
import type { Permission } from "./office/permissions";
import type { Role } from "./roles";

/** The whole contract of one HTTP call. Client, server and mock server all read this value. */
export interface Call {
  readonly method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  /** A `:name` segment is filled from the request field of that name. */
  readonly path: string;
  /** Who may call it. Everyone else is refused. */
  readonly access: readonly Role[];
  /** What an operator's role must have. */
  readonly permission?: Permission;
  /** An operator's read of members' private details, which is logged. */
  readonly personal?: true;
  /** An operator's login may make it while it is locked. */
  readonly whileLocked?: true;
  /** Needs an `Idempotency-Key` header; a repeat returns the first result. */
  readonly keyed?: true;
  /** Carries a secret. The page seals its body, which must never be logged or recorded. */
  readonly sealed?: true;
  /** An empty body is refused, where it would otherwise count as `{}`. */
  readonly needsBody?: true;
  /** Its body may also be an HTML form's. */
  readonly form?: true;
  /** Needs a proof of work for this action, while the bot check is on. */
  readonly botCheck?: "login" | "register" | "sms";
  /** Refused while this whitelabel flag is off. */
  readonly feature?: Flag;
  /** Refused while this module is off. */
  readonly module?: ModuleName;
  /** What a read shows, or an operator's write changes. After such a write, open pages read again. */
  readonly content?: Content;
  /** The events, topics and hints after which a page that shows this read loads it again. */
  readonly staleOn?: readonly Cause[];
  /** The hints that this write gives, to the page that made it and to all others that they concern. */
  readonly changes?: readonly (MemberSubject | OfficeSubject)[];
  /** A read whose last answer is not shown again: it is a secret, serves once, or fills a form. */
  readonly unkept?: true;
  /**
   * A write that is let through like a read: while the login is locked or owes something. An
   * operator's is not logged.
   */
  readonly passive?: true;
  /** The page loads the member's info again after it. */
  readonly changesMember?: true;
  /** Answers with a file, which the page gets as a `Blob`, instead of JSON. */
  readonly file?: true;
  /** May take long. It has connections apart from the bets', and each caller makes one at a time. */
  readonly heavy?: true;
  /** For a body that may be larger than the usual 64 KiB. */
  readonly maxBodyBytes?: number;
  /** How many calls one caller may make in five minutes. */
  readonly rateLimit?: number;
  /** Path parameters together with the query (GET) or the JSON body (other methods). */
  readonly request: z.ZodMiniType<object, object>;
  readonly response: z.ZodMiniType;
}

/** What a caller passes. */
export type InputOf<C extends Call> = z.input<C["request"]>;
/** What the server's handler receives, with defaults filled in. */
export type RequestOf<C extends Call> = z.output<C["request"]>;
/** The `value` of a successful reply. */
export type ResponseOf<C extends Call> = z.output<C["response"]>;

export function defineCall<const C extends Call>(call: C): C {
  return call;
}

/** The request or response of a call that carries nothing. */
export const nothing = z.object({});

/** A call's stable name, such as `POST /wps/v2/deposits`. */
export function callName({ method, path }: Call): string {
  return `${method} ${path}`;
}

/** A request as text, for telling whether two are the same. It is safe to keep. */
export function withoutPasswords(request: object): string {
  return JSON.stringify(request, (name, value: unknown) =>
    /password/i.test(name) ? undefined : value,
  );
}

/** Splits an input into the path that it addresses and the fields left for the query or body. */
export function addressCall(call: Call, input: object): { path: string; fields: object } {
  const fields = new Map<string, unknown>(Object.entries(input));
  const path = call.path.replace(/:(\w+)/g, (_segment, name: string) => {
    const value = String(fields.get(name));
    fields.delete(name);
    return encodeURIComponent(value);
  });
  return { path, fields: Object.fromEntries(fields) };
}

export const replySchema = z.discriminatedUnion("success", [
  z.object({ success: z.literal(true), value: z.unknown() }),
  z.object({
    success: z.literal(false),
    errorCode: z.string(),
    message: z.string(),
    /** What the caller needs in order to go on, where a refusal has any. */
    value: z.optional(z.unknown()),
  }),
]);
export type Reply = z.output<typeof replySchema>;
