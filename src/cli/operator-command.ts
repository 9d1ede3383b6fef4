import { operatorName, operatorRole } from "../protocol/office/operator-calls";
import { describeIssues } from "../protocol/errors";
import { withDatabaseTasks } from "../server/backup/database-tasks";
import { type Config, readConfig } from "../server/config";
import type { OperatorTask, TaskOutcome } from "../server/modules/office";
import { StartupError } from "../server/startup-error";
import { EXIT } from "./exit-codes";

function taskOf([verb, typed, ...more]: readonly string[]): OperatorTask {
  if (verb === "list" && typed === undefined) return { verb };
  const isChange = verb === "add" || verb === "reset" || verb === "disable";
  if (!isChange || typed === undefined || more.length > (verb === "add" ? 1 : 0))
    throw new StartupError(
      "Use operator list, or operator add, reset or disable with one NAME. add also takes a ROLE.",
    );

  const { data: name, error } = operatorName.safeParse(typed);
  if (error) throw new StartupError(`NAME ${describeIssues(error.issues)}.`);
  if (more.length === 0) return { verb, name };
  const { data: role } = operatorRole.safeParse(more[0]);
  if (!role) throw new StartupError(`ROLE must be one of ${operatorRole.options.join(", ")}.`);
  return { verb, name, role };
}

function report(task: OperatorTask, outcome: TaskOutcome, config: Config): string {
  const { operators = [], setupPath } = outcome;
  if (task.verb === "list") {
    const lines = operators.map(
      ({ name, status, role }) => name.padEnd(34) + status.padEnd(10) + role,
    );
    return lines.join("\n") || "There is no operator yet. Add one: riverboat operator add NAME";
  }
  if (setupPath === undefined) return `${task.name} is disabled and signed out.`;
  return [
    `While the server runs, ${task.name} opens this link to set a password and an authenticator.`,
    "It works once, within a day:",
    (config.publicUrl ?? `http://127.0.0.1:${config.port}`) + setupPath,
  ].join("\n");
}

/** Whoever can reach the database may manage its operators, so this needs no login. */
export async function operatorCommand(words: readonly string[]): Promise<number> {
  const task = taskOf(words);
  const config = readConfig(process.env);
  const outcome = await withDatabaseTasks(config, (tasks) => tasks.operators(task), {
    create: task.verb === "add",
  });
  if (outcome.refused !== undefined) throw new StartupError(outcome.refused);
  console.log(report(task, outcome, config));
  return EXIT.ok;
}
