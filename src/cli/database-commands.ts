import type { Summary } from "../server/backup/format";
import { resetDemo, restore } from "../server/backup/restore";
import { backUp, withDatabaseTasks } from "../server/backup/database-tasks";
import type { Config } from "../server/config";
import { EXIT } from "./exit-codes";

const contents = ({ rows, tables }: Summary): string => `${rows} rows of ${tables} tables`;

export async function checkLedger(config: Config): Promise<number> {
  const { balanced, problems } = await withDatabaseTasks(config, (tasks) => tasks.audit());
  console.log(
    balanced ? "The ledger balances." : ["The ledger does not balance:", ...problems].join("\n  "),
  );
  return balanced ? EXIT.ok : EXIT.foundProblems;
}

export async function writeBackup(config: Config, file: string): Promise<number> {
  console.log(`Wrote ${contents(await backUp(config, file))} to ${file}.`);
  return EXIT.ok;
}

export async function restoreBackup(config: Config, file: string): Promise<number> {
  const restored = await restore(config, file);
  const { mode, createdAt, skipped, replaced } = restored;
  console.log(
    `Restored the ${mode} backup of ${createdAt} (${contents(restored)}), under a new epoch.`,
  );
  if (skipped.length > 0)
    console.log(`Left out, as they are not Riverboat's: ${skipped.join(", ")}.`);
  if (replaced) console.log(`The database that it replaced is in ${replaced}.`);
  return EXIT.ok;
}

export async function newEpoch(config: Config): Promise<number> {
  console.log(`The epoch is now ${await withDatabaseTasks(config, (tasks) => tasks.newEpoch())}.`);
  return EXIT.ok;
}

export async function reset(config: Config): Promise<number> {
  await resetDemo(config);
  console.log("The demo is empty. Its next start seeds it afresh.");
  return EXIT.ok;
}
