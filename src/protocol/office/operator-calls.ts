import * as z from "zod/mini";
import { defineCall, nothing } from "../call";
import { id, MAX_PASSWORD_LENGTH, text, time } from "../fields";
import { ANYONE, OPERATOR } from "../roles";
import { ofKind } from "../kinds";
import { OPERATOR_ROLES } from "./permissions";

export const MIN_OPERATOR_PASSWORD = 12;

/** Who the log names where no account acted. No account can have such a name. */
export const BY_KEY = "(key)";
export const BY_COMMAND = "(command)";

export const operatorName = z
  .string()
  .check(
    z.trim(),
    z.regex(
      /^[A-Za-z][A-Za-z\d._-]{1,31}$/,
      "must be 2 to 32 letters, digits, dots and hyphens, with a letter first",
    ),
    z.toLowerCase(),
  );
export const operatorRole = z.enum(OPERATOR_ROLES);
const password = ofKind("password", text(MAX_PASSWORD_LENGTH));
const newPassword = ofKind(
  "newPassword",
  text(MAX_PASSWORD_LENGTH).check(z.minLength(MIN_OPERATOR_PASSWORD)),
);
/** What the authenticator app shows. */
const totp = ofKind("oneTimeCode", text(16));

/** `token` is a bearer token for the `/ops` calls of the account's role, for 12 hours. */
const welcome = z.object({ token: z.string() });
const entering = { method: "POST", access: ANYONE, rateLimit: 60, response: welcome } as const;

/**
 * Logs an operator in for 12 hours, in one tab. `totp` is the authenticator's code, which works
 * once. Five wrong tries block the name for five minutes.
 */
export const operatorLogin = defineCall({
  ...entering,
  path: "/ops/session",
  sealed: true,
  request: z.object({ name: text(64), password, totp }),
});

/** Logs anyone in as `demooperator`, until that account is disabled. Only a demo serves it. */
export const demoOperatorLogin = defineCall({
  ...entering,
  path: "/ops/session/demo",
  request: nothing,
});

/** Says whose a setup link is, and gives the secret for their authenticator app. */
export const readSetup = defineCall({
  ...entering,
  path: "/ops/setup/read",
  sealed: true,
  unkept: true,
  request: z.object({ setupToken: id }),
  response: z.object({ name: z.string(), secret: z.string(), uri: z.string() }),
});

/** Uses a setup link to choose a password and confirm the authenticator, and logs in. */
export const finishSetup = defineCall({
  ...entering,
  path: "/ops/setup",
  sealed: true,
  request: z.object({ setupToken: id, password: newPassword, totp }),
});

/** Says which operator is logged in. */
export const getOperator = defineCall({
  method: "GET",
  path: "/ops/session",
  access: OPERATOR,
  permission: "basic",
  request: nothing,
  response: z.object({ name: z.string(), role: operatorRole }),
});

/**
 * Says that a person is at the page, which postpones the idle lock. A write does so too, and a read
 * does not.
 */
export const noteOperatorActivity = defineCall({
  method: "POST",
  path: "/ops/session/activity",
  access: OPERATOR,
  permission: "basic",
  passive: true,
  request: nothing,
  response: nothing,
});

/**
 * Lifts an operator's idle lock. After `idleMinutes`, their calls answer `operator_locked` until
 * this one.
 */
export const unlockOperator = defineCall({
  method: "POST",
  path: "/ops/session/unlock",
  access: OPERATOR,
  permission: "basic",
  whileLocked: true,
  sealed: true,
  request: z.object({ password }),
  response: nothing,
});

/** Ends the operator's session. */
export const operatorLogout = defineCall({
  method: "DELETE",
  path: "/ops/session",
  whileLocked: true,
  access: OPERATOR,
  permission: "basic",
  request: nothing,
  response: nothing,
});

/** Changes the operator's own password, and ends their other sessions. */
export const changeOperatorPassword = defineCall({
  method: "PUT",
  path: "/ops/session/password",
  access: OPERATOR,
  permission: "basic",
  sealed: true,
  request: z.object({ oldPassword: password, newPassword }),
  response: nothing,
});

const operator = z.object({
  id,
  name: z.string(),
  role: operatorRole,
  /** `invited` until the setup link has been used. */
  status: z.enum(["invited", "active", "disabled"]),
  createdAt: time,
});
export type Operator = z.output<typeof operator>;

/** Lists the operator accounts. */
export const listOperators = defineCall({
  method: "GET",
  path: "/ops/operators",
  access: OPERATOR,
  permission: "readLog",
  request: nothing,
  response: z.object({ content: z.array(operator) }),
});

const naming = {
  method: "POST",
  access: OPERATOR,
  request: z.object({ name: operatorName }),
} as const;
/** The path of a page that works once, for a day. */
const invitation = z.object({ setupPath: z.string() });

/** Adds an operator account, and gives its setup link. */
export const addOperator = defineCall({
  ...naming,
  path: "/ops/operators",
  permission: "manage",
  request: z.object({ name: operatorName, role: z._default(operatorRole, "owner") }),
  response: invitation,
});

/** Changes another operator's role, from their next call on. */
export const changeOperatorRole = defineCall({
  ...naming,
  path: "/ops/operators/:name/role",
  permission: "manage",
  request: z.object({ name: operatorName, role: operatorRole }),
  response: nothing,
});

/**
 * Forgets another operator's password and authenticator, ends their sessions, enables the account,
 * and gives a new setup link.
 */
export const resetOperator = defineCall({
  ...naming,
  path: "/ops/operators/:name/reset",
  permission: "manage",
  response: invitation,
});

/** Ends another operator's sessions and refuses new ones. An account is never removed. */
export const disableOperator = defineCall({
  ...naming,
  path: "/ops/operators/:name/disable",
  permission: "manage",
  response: nothing,
});
