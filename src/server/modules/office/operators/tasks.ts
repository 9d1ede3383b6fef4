import type { Call } from "../../../../protocol/call";
import * as calls from "../../../../protocol/office/operator-calls";
import type { OperatorRole } from "../../../../protocol/office/permissions";
import { CallError } from "../../../../protocol/errors";
import type { Db } from "../../../db/schema";
import { disable, invite, readOperators, reset } from "./accounts";
import { logged } from "../oversight/log";

/** What `riverboat operator` can ask for. It may have to travel to a running server. */
export type OperatorTask =
  | { readonly verb: "list" }
  | { readonly verb: keyof typeof CHANGES; readonly name: string; readonly role?: OperatorRole };

export interface TaskOutcome {
  readonly operators?: readonly calls.Operator[];
  readonly setupPath?: string;
  readonly refused?: string;
}

type Change = readonly [
  loggedAs: Call,
  (db: Db, name: string, role?: OperatorRole) => Promise<TaskOutcome>,
];

const CHANGES = {
  add: [calls.addOperator, invite],
  reset: [calls.resetOperator, reset],
  disable: [calls.disableOperator, (db, name) => disable(db, name).then(() => ({}))],
} satisfies Record<string, Change>;

export async function runOperatorTask(db: Db, task: OperatorTask): Promise<TaskOutcome> {
  if (task.verb === "list") return { operators: await readOperators(db) };

  const { name, verb, role } = task;
  const [call, change]: Change = CHANGES[verb];
  const action = {
    operator: calls.BY_COMMAND,
    address: "",
    call,
    input: { name, role },
    at: new Date(),
  };
  try {
    return await logged(db, action, () => change(db, name, role), console.error);
  } catch (error) {
    if (error instanceof CallError) return { refused: error.message };
    throw error;
  }
}
