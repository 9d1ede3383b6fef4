import type { Call } from "../protocol/call";
import {
  addOperator,
  BY_COMMAND,
  disableOperator,
  operatorName,
  resetOperator,
} from "../protocol/calls/operators";
import { CallError, describeIssues } from "../protocol/errors";
import { type Config, readConfig } from "../server/config";
import { openDatabase } from "../server/db/open-database";
import type { Db } from "../server/db/schema";
import { disable, invite, readOperators, reset } from "../server/modules/operators/accounts";
import { logged } from "../server/modules/operators/log";
import { StartupError } from "../server/startup-error";
import { EXIT } from "./exit-codes";

const USAGE = "Use riverboat operator list, or riverboat operator add|reset|disable NAME.";

interface Change {
  /** The call that does the same, and under whose name it is logged. */
  readonly call: Call;
  readonly change: (db: Db, name: string) => Promise<{ setupPath?: string }>;
}

const CHANGES = new Map<string, Change>([
  ["add", { call: addOperator, change: invite }],
  ["reset", { call: resetOperator, change: reset }],
  ["disable", { call: disableOperator, change: (db, name) => disable(db, name).then(() => ({})) }],
]);

async function list(db: Db): Promise<string> {
  const lines = (await readOperators(db)).map(({ name, status }) => `${name.padEnd(34)}${status}`);
  return lines.join("\n") || "There is no operator yet. Add one with riverboat operator add NAME.";
}

function taskOf([verb = "", typed, ...more]: readonly string[], config: Config) {
  if (verb === "list" && typed === undefined) return list;
  const { call, change } = CHANGES.get(verb) ?? {};
  if (!call || !change || typed === undefined || more.length > 0) throw new StartupError(USAGE);
  const { data: name, error } = operatorName.safeParse(typed);
  if (error) throw new StartupError(`NAME ${describeIssues(error.issues)}.`);

  return async (db: Db): Promise<string> => {
    const action = { operator: BY_COMMAND, address: "", call, input: { name }, at: new Date() };
    const { setupPath } = await logged(db, action, () => change(db, name), console.error);
    if (!setupPath) return `${name} is disabled and signed out.`;
    const origin = config.publicUrl ?? `http://127.0.0.1:${config.port}`;
    return [
      `While the server runs, ${name} opens this link to set a password and an authenticator.`,
      "It works once, within a day:",
      origin + setupPath,
    ].join("\n");
  };
}

/** Manages operator accounts straight in the database, so it needs no login. */
export async function operatorCommand(words: readonly string[]): Promise<number> {
  const config = readConfig(process.env);
  const task = taskOf(words, config);
  const database = await openDatabase(config, { create: words[0] === "add" });
  try {
    console.log(await task(database.db));
    return EXIT.ok;
  } catch (error) {
    throw error instanceof CallError ? new StartupError(error.message) : error;
  } finally {
    await database.close();
  }
}
