import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { readScenario } from "../../replay/core/read-scenario";
import { runScenario, runWithFaults } from "../../replay/core/run-scenario";
import { ScenarioError } from "../../replay/core/scenario-error";
import { scenarioJsonSchema } from "../../replay/core/scenario-format";
import { StartupError } from "../../server/startup-error";
import { EXIT } from "../exit-codes";
import { filesAt, readBytes } from "./files";
import { readArguments } from "./options";
import { type Result, tally, wasPlayed } from "./result";
import { describeProblems, describeResult, describeTotals } from "./text-report";

async function play(file: string, seed: number | undefined): Promise<Result> {
  try {
    const startMs = performance.now();
    const scenario = readScenario(await readBytes(file));
    const outcome = await (seed === undefined
      ? runScenario(scenario)
      : runWithFaults(scenario, seed));
    return { file, scenario, ...outcome, tookMs: performance.now() - startMs };
  } catch (error) {
    if (error instanceof ScenarioError) return { file, error };
    throw error;
  }
}

async function writeJunit(results: readonly Result[], path: string): Promise<void> {
  const report = (await import("./junit-report")).junitReport(results);
  if (path === "") {
    console.log(report);
    return;
  }
  await mkdir(dirname(path), { recursive: true })
    .then(() => writeFile(path, report))
    .catch((error: unknown) => {
      throw new StartupError(`The report cannot be written to ${path}. ${String(error)}`);
    });
}

export async function replay(words: readonly string[]): Promise<number> {
  const { paths, json, junit, seed, schema } = readArguments(words);
  if (schema) {
    console.log(JSON.stringify(scenarioJsonSchema(), null, 2));
    return EXIT.ok;
  }

  // When standard output is for a program, it gets nothing else, and a person hears only of trouble.
  const isForProgram = json || junit === "";
  const results: Result[] = [];
  for (const file of (await Promise.all(paths.map(filesAt))).flat()) {
    const result = await play(file, seed);
    results.push(result);
    for (const problem of describeProblems(result)) console.error(problem);
    if (!wasPlayed(result)) continue;
    if (!isForProgram) console.log(describeResult(result, seed));
    else if (result.faults ?? tally(result.checks).failed > 0)
      console.error(describeResult(result, seed));
  }

  const played = results.filter(wasPlayed);
  const counts = tally(played.flatMap(({ checks }) => checks));
  const wereAllPlayed = played.length === results.length;
  if (junit !== undefined) await writeJunit(results, junit);
  if (json && wereAllPlayed)
    console.log(JSON.stringify({ ...counts, state: played.at(-1)?.state }));
  if (!isForProgram && played.length > 0) console.log(`\n${describeTotals(results)}`);

  if (!wereAllPlayed) return EXIT.cannotRun;
  return counts.failed > 0 ? EXIT.foundProblems : EXIT.ok;
}
