import * as z from "zod/mini";
import { noticeSchema } from "../../../streams/feeds/notices";
import { memberInfoSchema } from "../../protocol/accounts/member-calls";
import { chatLineSchema } from "../../protocol/community/chat";
import { contractSchema } from "../../protocol/live/member-state";
import { topicSchemas } from "../../protocol/live/topics";
import { createStores } from "../../stores/stores";
import { EVENT_DATA } from "./event-sketch";
import { type ClientState, stateOf } from "../../stores/state";
import { isMatcher, MATCHER_NAMES, matcherSchema, matches, namedPart } from "./matchers";
import { check, ScenarioError, show, suggest } from "./scenario-error";
import { definitionOf, fieldsOf, formsOf, inside, isRecord, type Schema } from "./schema-walk";
import { words } from "./wording";

/** One path of one `expect`, or one line that uses the screen, and how it came out. */
export interface Check {
  readonly line?: number;
  /** On the check that stands for a whole run under faults. */
  readonly seed?: number;
  readonly atMs: number;
  /** For a line that uses the screen, its verb. */
  readonly path: string;
  readonly expected: unknown;
  readonly actual: unknown;
  readonly passed: boolean;
}

/** The shape of a value. Of an empty list or a null, nothing more can be told. */
function shapeOf(value: unknown): Schema {
  if (Array.isArray(value)) return z.array(z.unknown());
  if (!isRecord(value)) return value === null ? z.unknown() : z.never();
  return z.object(Object.fromEntries(Object.keys(value).map((key) => [key, shapeOf(value[key])])));
}

const EMPTY = stateOf(createStores());
const settlement = EVENT_DATA["salary.settled"];
const contracts = z.array(contractSchema);

/** What the empty stores do not show of themselves. */
const DECLARED: Readonly<Record<string, Schema>> = {
  notices: z.array(z.intersection(z.object({ type: z.string() }), noticeSchema)),
  "login.member": memberInfoSchema,
  "chat.lines": z.array(chatLineSchema),
  "contracts.pending": contracts,
  "contracts.held": contracts,
  "salary.last": settlement,
  "salary.settlements": z.array(settlement),
  ...Object.fromEntries(
    Object.entries(topicSchemas).flatMap(([topic, { shape }]) =>
      Object.entries<Schema>(shape).map(([field, schema]) => [`${topic}.${field}`, schema]),
    ),
  ),
};
const STATE_SHAPE = shapeOf(EMPTY);

/** `a[0].b` is `a.0.b`, and the winners' `list` may be left out. */
function keysOf(path: string): string[] {
  return path
    .replace(/\[(\d+)\]/g, ".$1")
    .replace(/^winners\.(?=\d|length$)/, "winners.list.")
    .split(".");
}

const isList = (schema: Schema): boolean => definitionOf(schema).type === "array";

/** Throws for a path that no state could have, so that a misspelt one never passes or merely fails. */
function checkPath(path: string): void {
  const keys = keysOf(path);
  let schemas = [STATE_SHAPE];
  for (const [index, key] of keys.entries()) {
    const place = keys.slice(0, index + 1).join(".");
    const own = schemas.flatMap(formsOf).some(isList) ? ["length"] : [];
    const declared = Object.hasOwn(DECLARED, place) ? DECLARED[place] : undefined;
    const next = own.includes(key) ? [z.never()] : declared ? [declared] : inside(schemas, key);
    if (next.length === 0) {
      const known = [...own, ...(own.length > 0 ? ["0"] : []), ...fieldsOf(schemas)];
      const hint = suggest(key, known.length > 0 ? known : MATCHER_NAMES);
      throw new ScenarioError(words("unknownPath", { given: show(path) }, hint));
    }
    schemas = next;
  }
}

function valueAt(state: ClientState, path: string): unknown {
  return keysOf(path).reduce<unknown>(
    (value, key) =>
      typeof value === "object" && value !== null && Object.hasOwn(value, key)
        ? Reflect.get(value, key)
        : undefined,
    state,
  );
}

function checkExpected(path: string, expected: unknown): void {
  checkPath(path);
  if (isMatcher(expected)) {
    const { contains } = check(matcherSchema, expected, path);
    if (isRecord(contains)) checkExpected(`${path}.0`, contains);
  } else if (typeof expected === "object" && expected !== null) checkPaths(expected, `${path}.`);
}

/** Checks the paths of an `expect`, and those within the objects that it gives. */
export function checkPaths(expectations: object, prefix = ""): void {
  for (const [path, expected] of Object.entries(expectations))
    checkExpected(prefix + path, expected);
}

export function evaluate(
  expectations: Readonly<Record<string, unknown>>,
  state: ClientState,
  when: Pick<Check, "line" | "atMs">,
): Check[] {
  return Object.entries(expectations).map(([path, expected]) => {
    const whole = valueAt(state, path);
    const actual = namedPart(whole, expected);
    return { ...when, path, expected, actual, passed: matches(whole, expected) };
  });
}
