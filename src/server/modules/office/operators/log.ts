import { callName } from "../../../../protocol/call";
import { CallError } from "../../../../protocol/errors";
import type { Db } from "../../../db/schema";
import type { OperatorAction } from "../../../http/doorkeeper";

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

/**
 * Writes an action down, and only then does it: if the log cannot be written, nothing happens. The
 * outcome follows as a row of its own. Losing that one must not turn a success into a failure, so
 * it goes to `onLost`.
 */
export async function logged<T>(
  db: Db,
  { call, input, ...who }: OperatorAction & { readonly at: Date },
  work: () => T | Promise<T>,
  onLost: (error: unknown) => void,
): Promise<T> {
  const { id } = await db
    .insertInto("operator_actions")
    .values({ ...who, call: callName(call), input: describe(input) })
    .returning("id")
    .executeTakeFirstOrThrow();
  const conclude = (outcome: string, subject: string | null = null) =>
    db
      .insertInto("operator_outcomes")
      .values({ action_id: id, outcome, subject })
      .execute()
      .catch(onLost);

  try {
    const result = await work();
    await conclude("done", subjectOf(result));
    return result;
  } catch (error) {
    await conclude(error instanceof CallError ? error.code : "internal_error");
    throw error;
  }
}
