import { isDeepStrictEqual } from "node:util";
import { sql } from "kysely";
import { callName } from "../../../../protocol/call";
import { CallError } from "../../../../protocol/errors";
import type { Db } from "../../../db/schema";
import type { OperatorAction } from "../../../http/access-control";
import { readSubject, type Subject } from "./subjects";

const SECRET_FIELD = /password|secret|token|totp/i;
const MAX_TEXT_LENGTH = 500;

/** A request as the log keeps it: no secret, no file, and the start of a long text. */
function describe(input: object): string {
  return JSON.stringify(input, (name, value: unknown) => {
    if (typeof value !== "string") return value;
    if (SECRET_FIELD.test(name)) return "(hidden)";
    if (name === "data") return `(a file of ${Buffer.byteLength(value, "base64")} bytes)`;
    if (value.length <= MAX_TEXT_LENGTH) return value;
    return `${value.slice(0, MAX_TEXT_LENGTH).replace(/\p{Surrogate}$/u, "")}…`;
  });
}

function subjectOf(result: unknown): string | null {
  const { id } = Object(result) as { id?: unknown };
  return typeof id === "string" ? id : null;
}

const camelCase = (name: string): string =>
  name.replace(/_([a-z])/g, (_match, letter: string) => letter.toUpperCase());

/** A subject on both sides of an action. */
export interface Sides {
  before: Subject;
  after?: Subject;
}

function changesIn({ before, after = before }: Sides): { before?: string; after?: string } {
  const names = Object.keys({ ...before.state, ...after.state }).filter(
    (name) => !isDeepStrictEqual(before.state[name], after.state[name]),
  );
  const side = ({ state }: Subject): string =>
    describe(Object.fromEntries(names.map((name) => [camelCase(name), state[name] ?? null])));
  return names.length > 0 ? { before: side(before), after: side(after) } : {};
}

type Entry = OperatorAction & { readonly at: Date };

/** An open page reads again and again, so the same read is written down once in this time. */
const SAME_READ_MS = 10 * 60_000;

async function isRepeatedRead(db: Db, { operator, call, input, at }: Entry): Promise<boolean> {
  const earlier = await db
    .selectFrom("operator_actions")
    .select("id")
    .where("at", ">", new Date(at.getTime() - SAME_READ_MS))
    .where((where) => where.and({ operator, call: callName(call) }))
    .where(sql<boolean>`input = ${describe(input)}::text::jsonb`)
    .executeTakeFirst();
  return earlier !== undefined;
}

/**
 * Writes an action down, and only then does it: if the log cannot be written, nothing happens. The
 * outcome follows as a row of its own. Losing that one must not turn a success into a failure, so
 * it goes to `onLost`. `work` may replace `sides` with what it saw under a lock.
 */
export async function logged<T>(
  db: Db,
  entry: Entry,
  work: (sides: Sides) => T | Promise<T>,
  onLost: (error: unknown) => void,
): Promise<T> {
  const { operator, address, at, call, input } = entry;
  const isRead = call.method === "GET";
  const sides: Sides = { before: await readSubject(db, entry) };
  if (isRead && (await isRepeatedRead(db, entry))) return work(sides);

  const { memberId: member_id, amount } = sides.before;
  const { id } = await db
    .insertInto("operator_actions")
    .values({
      operator,
      address,
      at,
      member_id,
      amount,
      call: callName(call),
      input: describe(input),
    })
    .returning("id")
    .executeTakeFirstOrThrow();

  async function conclude(outcome: string, subject: string | null = null): Promise<void> {
    const hasChanged = outcome === "done" && !isRead;
    if (hasChanged) sides.after ??= await readSubject(db, entry);
    await db
      .insertInto("operator_outcomes")
      .values({ action_id: id, outcome, subject, ...(hasChanged && changesIn(sides)) })
      .execute();
  }

  try {
    const result = await work(sides);
    await conclude("done", subjectOf(result)).catch(onLost);
    return result;
  } catch (error) {
    await conclude(error instanceof CallError ? error.code : "internal_error").catch(onLost);
    throw error;
  }
}
