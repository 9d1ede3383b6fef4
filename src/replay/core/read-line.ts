import { ALL_CALLS } from "../../protocol/all-calls";
import { topicSchemas } from "../../protocol/live/topics";
import { EVENT_DATA } from "./event-sketch";
import { checkPaths } from "./expectations";
import { findCall } from "./find-call";
import { DETAILS } from "./pages/details";
import { check, ScenarioError, show, suggest } from "./scenario-error";
import {
  actionLine,
  clickLine,
  type Deed,
  eventLine,
  faultLine,
  fillLine,
  seeLine,
  serverLine,
  type Target,
  timingSchema,
  type Verb,
  VERBS,
} from "./scenario-format";
import { fieldsOf, inside, isRecord, type Schema } from "./schema-walk";
import { type Wording, words } from "./wording";

const VERB_NAMES = Object.keys(VERBS);
const TIMING = Object.keys(timingSchema.shape);

const isVerb = (name: string): name is Verb => VERB_NAMES.includes(name);
const longForm = (value: unknown): unknown => (typeof value === "string" ? { type: value } : value);
const textForm = (value: unknown): unknown => (typeof value === "string" ? { text: value } : value);

function verbOf(line: object): Verb {
  const names = Object.keys(line).filter((name) => !TIMING.includes(name));
  const unknown = names.find((name) => !isVerb(name));
  if (unknown !== undefined)
    throw new ScenarioError(
      words("unknownVerb", { given: show(unknown) }, suggest(unknown, VERB_NAMES)),
    );

  const [first, second] = names.filter(isVerb);
  if (!first) throw new ScenarioError(words("noVerb", {}, suggest("", VERB_NAMES)));
  if (second) throw new ScenarioError(words("twoVerbs", { first, second }));
  return first;
}

function readReply(value: unknown): Deed {
  const reply = check(VERBS.reply, value, "reply");
  const [path = "", search] = reply.path.split("?");
  if (!findCall(path, reply.method)) {
    const known = ALL_CALLS.map((call) => call.path);
    const name = [reply.method, path].filter(Boolean).join(" ");
    throw new ScenarioError(words("noCall", { given: show(name) }, suggest(path, known)));
  }
  const query = { ...Object.fromEntries(new URLSearchParams(search)), ...reply.query };
  return { verb: "reply", value: { ...reply, path, query } };
}

function readExpect(value: unknown): Deed {
  const expectations = check(VERBS.expect, value, "expect");
  if (Object.keys(expectations).length === 0) throw new ScenarioError(words("noPath"));
  checkPaths(expectations);
  return { verb: "expect", value: expectations };
}

function located<T extends Target>(target: T, place: string): T {
  const { role, name, label, text, testId, within } = target;
  if (name && !role) throw new ScenarioError(words("nameAlone", { place }));
  if (!(role ?? label ?? text ?? testId)) throw new ScenarioError(words("noTarget", { place }));
  if (within) located(within, `${place}.within`);
  return target;
}

/** Checks a line's verb, and gives it in its long form. */
export function readDeed(line: object): Deed {
  const verb = verbOf(line);
  const value: unknown = Reflect.get(line, verb);
  switch (verb) {
    case "event":
      return { verb, value: [value].flat().map((one) => check(eventLine, longForm(one), verb)) };
    case "action":
      return { verb, value: check(actionLine, longForm(value), verb) };
    case "fault":
      return { verb, value: check(faultLine, longForm(value), verb) };
    case "server":
      return { verb, value: check(serverLine, longForm(value), verb) };
    case "reply":
      return readReply(value);
    case "expect":
      return readExpect(value);
    case "see":
      return { verb, value: located(check(seeLine, textForm(value), verb), verb) };
    case "click":
      return { verb, value: located(check(clickLine, textForm(value), verb), verb) };
    case "fill":
      return { verb, value: located(check(fillLine, value, verb), verb) };
    case "latest":
    case "chat":
    case "link":
    case "frame":
      return { verb, value: check(VERBS[verb], value, verb) } as Deed;
  }
}

/** Says of each field that its schema lacks that it will be ignored. */
export function strayFields(
  schemas: readonly Schema[],
  value: unknown,
  place: string | Wording,
): Wording[] {
  if (!isRecord(value) && !Array.isArray(value)) return [];
  return Object.entries(value).flatMap(([key, inner]) => {
    const within = inside(schemas, key);
    if (within.length > 0) return strayFields(within, inner, Array.isArray(value) ? place : key);
    if (Array.isArray(value)) return [];
    return words("ignoredField", { place, field: show(key) }, suggest(key, fieldsOf(schemas)));
  });
}

export function warningsOf({ verb, value }: Deed): Wording[] {
  if (verb === "latest") return strayFields([topicSchemas[value.topic]], value.data, value.topic);
  if (verb !== "event") return [];
  return value.flatMap(({ type, data = {} }) => {
    // A detail that the pages cannot use is ignored like any other field.
    const details = DETAILS[type];
    const known = details?.safeParse(data).success ? [details] : [];
    return strayFields([EVENT_DATA[type], ...known], data, type);
  });
}
