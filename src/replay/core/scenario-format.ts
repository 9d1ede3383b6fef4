import * as z from "zod/mini";
import { MAX_LINE_UNITS } from "../../protocol/community/chat-calls";
import { count, id, text } from "../../protocol/fields";
import { languageCode } from "../../protocol/language/languages";
import { badgesSchema, walletSchema } from "../../protocol/live/member-state";
import { type Topic, topicSchemas } from "../../protocol/live/topics";
import { EVENT_TYPES } from "./event-sketch";
import { FAULT_KINDS } from "./frame-faults";
import type { Wording } from "./wording";

export const FORMAT_VERSION = 1;
export const MAX_FILE_MB = 50;
export const MB = 1024 * 1024;
export const MAX_STEPS = 500_000;
export const MAX_AT_MS = 7 * 24 * 3_600_000;
export const DEFAULT_START = "2026-01-01T00:00:00.000Z";

export const ANSWERS = ["accept", "reject", "terminate"] as const;
const PLAIN_ACTIONS = [
  "refresh",
  "login",
  "logout",
  "hide",
  "show",
  "openChat",
  "closeChat",
] as const;

const milliseconds = z.number().check(z.gte(0), z.lte(MAX_AT_MS));
const fields = z.record(z.string(), z.unknown());
const path = z.string().check(z.startsWith("/"), z.maxLength(2_000));

function described<S extends z.ZodMiniType>(description: string, schema: S): S {
  return schema.check(z.describe(description));
}

/** Where a log begins: at the start of a scenario, or after a restore. */
const logStart = {
  wallet: z.optional(z.strictObject(z.partial(walletSchema).shape)),
  badges: z.optional(z.strictObject(z.partial(badgesSchema).shape)),
  epoch: z.optional(id),
  seq: z.optional(count),
};

export const headerSchema = z.object({
  scenario: described("The version of the format.", z.literal(FORMAT_VERSION)),
  name: z.optional(text(200)),
  description: z.optional(text(2_000)),
  member: z.optional(
    z.nullable(z.object({ username: z.optional(text(64)), type: z.optional(count) })),
  ),
  signedIn: z.optional(described("False begins as a visitor.", z.boolean())),
  ...logStart,
  route: z.optional(described("The page that is open at the start.", path)),
  language: z.optional(described("The language of the screen.", languageCode)),
  startsAt: z.optional(
    described(
      "The date at 0 ms.",
      z.string().check(
        z.overwrite((date) => date.replace(" ", "T")),
        z.iso.datetime({ offset: true }),
      ),
    ),
  ),
});
export type Header = z.output<typeof headerSchema>;

export const eventLine = z.strictObject({
  type: z.enum(EVENT_TYPES),
  data: z.optional(fields),
  at: z.optional(z.iso.datetime()),
  seq: z.optional(described("Ignored: the log numbers its events.", count)),
});

export const actionLine = z.discriminatedUnion("type", [
  z.strictObject({ type: z.enum(PLAIN_ACTIONS) }),
  z.strictObject({ type: z.literal("navigate"), to: path }),
  z.strictObject({ type: z.literal("say"), text: text(MAX_LINE_UNITS) }),
  z.strictObject({
    type: z.enum(ANSWERS),
    id: z.optional(id),
    terminateDownlines: z.optional(z.boolean()),
  }),
]);

export const faultLine = z.strictObject({
  type: z.enum(FAULT_KINDS),
  delayMs: z.optional(milliseconds),
});

export const serverLine = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("revoke") }),
  z.strictObject({ type: z.literal("restore"), ...logStart }),
]);

const sought = z.string().check(z.minLength(1), z.maxLength(2_000));

const locator = {
  role: z.optional(described("An ARIA role, such as button.", sought)),
  name: z.optional(described("The accessible name that goes with the role.", sought)),
  label: z.optional(described("The label of a field.", sought)),
  text: z.optional(sought),
  testId: z.optional(sought),
  exact: z.optional(described("The whole name, label or text, in the same case.", z.boolean())),
  nth: z.optional(described("Which of several matches, from 0.", count)),
};
const target = { ...locator, within: z.optional(z.strictObject(locator)) };

export const clickLine = z.strictObject(target);
export const seeLine = z.strictObject({ ...target, absent: z.optional(z.boolean()) });
export const fillLine = z.strictObject({
  ...target,
  value: z.union([z.string().check(z.maxLength(10_000)), z.number()]),
});
/** Something on the screen. */
export type Target = z.output<typeof clickLine>;

/** `"refresh"` is short for `{ "type": "refresh" }`. */
const orItsType = <const Name extends string, S extends z.ZodMiniType>(
  names: readonly Name[],
  schema: S,
) => z.union([z.enum(names), schema]);

export const VERBS = {
  event: described(
    "Appends to the log, and delivers. A list is one batch.",
    z.union([eventLine, z.array(eventLine).check(z.minLength(1))]),
  ),
  latest: described(
    "A new value for a topic, laid over the last.",
    z.strictObject({
      topic: z.enum(Object.keys(topicSchemas) as Topic[]),
      data: z.union([fields, z.array(z.unknown())]),
      version: z.optional(described("Ignored: the server numbers its values.", count)),
    }),
  ),
  chat: described(
    "Someone says this in the chat room. With removed, the operator removes the lines that say it.",
    z.strictObject({
      text: text(MAX_LINE_UNITS),
      name: z.optional(text(64)),
      removed: z.optional(z.boolean()),
    }),
  ),
  link: described("What can be reached.", z.enum(["up", "socket-down", "down"])),
  frame: described(
    "A socket message, sent as it is and not logged.",
    z.tuple([z.string(), z.optional(z.unknown())]),
  ),
  reply: described(
    "How the next call to a path is answered.",
    z.strictObject({
      path,
      method: z.optional(z.enum(["GET", "POST", "PUT", "PATCH", "DELETE"])),
      query: z.optional(fields),
      status: z.optional(z.int().check(z.gte(0), z.lte(599))),
      errorCode: z.optional(text(100)),
      value: z.optional(z.unknown()),
      asIs: z.optional(z.boolean()),
      delayMs: z.optional(milliseconds),
      always: z.optional(z.boolean()),
    }),
  ),
  action: described("What the user does.", orItsType([...PLAIN_ACTIONS, ...ANSWERS], actionLine)),
  fault: described(
    "What befalls the next socket frame that carries events.",
    orItsType(FAULT_KINDS, faultLine),
  ),
  server: described(
    "The server ends the login, or is restored from a backup.",
    orItsType(["revoke", "restore"], serverLine),
  ),
  expect: described("Dotted paths into the stores, and the values that they must hold.", fields),
  see: described("What the screen must show. A string is a text.", z.union([sought, seeLine])),
  click: described("What the user clicks. A string is a text.", z.union([sought, clickLine])),
  fill: described("A field, and the value that the user gives it.", fillLine),
};
export type Verb = keyof typeof VERBS;

/** What a line has besides its verb. */
export const timingSchema = z.object({
  at: described("Milliseconds from the start.", milliseconds),
  times: z.optional(described("Repeats the line.", z.int().check(z.gte(1), z.lte(MAX_STEPS)))),
  everyMs: z.optional(described("The wait between repeats.", milliseconds)),
  note: z.optional(z.string()),
});

/** One verb, as it is written: `{ link: "down" }`. */
export type Instruction = { [V in Verb]: Record<V, z.input<(typeof VERBS)[V]>> }[Verb];
/** A line after the first, as it is written. */
export type Line = z.input<typeof timingSchema> & Instruction;

export type Action = z.output<typeof actionLine>;

interface LongForms {
  event: z.output<typeof eventLine>[];
  action: Action;
  fault: z.output<typeof faultLine>;
  server: z.output<typeof serverLine>;
  see: z.output<typeof seeLine>;
  click: Target;
}

/** One verb, checked and in its long form. */
export type Deed = {
  [V in Verb]: {
    readonly verb: V;
    readonly value: V extends keyof LongForms ? LongForms[V] : z.output<(typeof VERBS)[V]>;
  };
}[Verb];

export type ScreenDeed = Extract<Deed, { verb: "see" | "click" | "fill" }>;

/** What the mock server does by itself. The other verbs need a client. */
export type ServerDeed = Exclude<Deed, ScreenDeed | { verb: "action" | "expect" }>;

export function isOnScreen<D extends Deed>(deed: D): deed is D & ScreenDeed {
  return deed.verb === "see" || deed.verb === "click" || deed.verb === "fill";
}

export function isForServer<D extends Deed>(deed: D): deed is D & ServerDeed {
  return !isOnScreen(deed) && deed.verb !== "action" && deed.verb !== "expect";
}

/** `line` is its place in the file. */
export type Step = Deed & { readonly atMs: number; readonly line: number };

/** A value in a file, and the line on which it begins. */
export interface Entry {
  readonly line: number;
  readonly value: unknown;
}

export interface Warning {
  readonly line?: number;
  readonly reason: Wording;
}

export interface Scenario {
  readonly header: Header;
  /** In order of time, with repeats written out. */
  readonly steps: readonly Step[];
  /** What it was read from. */
  readonly entries: readonly Entry[];
  readonly warnings: readonly Warning[];
}

/** What it takes to play a scenario. */
export type Script = Pick<Scenario, "header" | "steps">;

export const jsonLines = (lines: readonly unknown[]): string =>
  lines.map((line) => `${JSON.stringify(line)}\n`).join("");

/** The format as JSON Schema. It describes one line, or a whole file that is one array. */
export function scenarioJsonSchema(): object {
  const lines = Object.entries(VERBS).map(([verb, schema]) =>
    z.strictObject({ ...timingSchema.shape, [verb]: schema }),
  );
  const line = z.union([headerSchema, ...lines]).check(z.meta({ id: "line" }));
  const file = z.union([line, z.array(line)]).check(z.meta({ title: "Riverboat scenario" }));
  return z.toJSONSchema(file, { io: "input" });
}
