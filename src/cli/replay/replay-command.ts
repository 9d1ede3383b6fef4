import { join, parse } from "node:path";
import { readScenario } from "../../replay/core/read-scenario";
import { usesScreen } from "../../replay/core/replay";
import { type Outcome, runScenario } from "../../replay/core/run-scenario";
import { ScenarioError } from "../../replay/core/scenario-error";
import { jsonLines, type Scenario, scenarioJsonSchema } from "../../replay/core/scenario-format";
import { type Finding, type Hunt, hunt, shrinkCheck } from "../../replay/faults/findings";
import { EXIT } from "../exit-codes";
import { filesAt, readBytes, save } from "./files";
import { readArguments, type ReplayArguments } from "./options";
import { type Result, tally, wasPlayed } from "./result";
import { describeProblems, describeResult, describeTotals } from "./text-report";

/** Faults are tried only on a scenario that holds without them. */
async function examine(scenario: Scenario, asked: ReplayArguments): Promise<Outcome & Hunt> {
  const play = usesScreen(scenario) ? (await import("./on-screen")).runOnScreen : runScenario;
  const clean = await play(scenario);
  const failure = clean.checks.find(({ passed }) => !passed);
  const hasSeeds = asked.seeds.length > 0;

  if (failure && (hasSeeds || asked.save !== undefined))
    return { ...clean, findings: [await shrinkCheck(scenario, failure, play)] };
  if (!hasSeeds) return { ...clean, findings: [] };
  const { checks, findings } = await hunt(scenario, asked.seeds);
  return { ...clean, checks: [...clean.checks, ...checks], findings };
}

async function saveFinding(finding: Finding, file: string, folder: string): Promise<string> {
  const { seeds, failure, lines } = finding;
  const cause = seeds[0] === undefined ? `line-${String(failure.line)}` : `seed-${seeds[0]}`;
  const path = join(folder, `${parse(file).name}-${cause}.jsonl`);
  await save(path, jsonLines(lines));
  return path;
}

async function playFile(file: string, asked: ReplayArguments): Promise<Result> {
  try {
    const startMs = performance.now();
    const scenario = readScenario(await readBytes(file));
    const outcome = await examine(scenario, asked);
    const { save: folder } = asked;
    const saved = await Promise.all(
      folder === undefined ? [] : outcome.findings.map((one) => saveFinding(one, file, folder)),
    );
    return { file, scenario, ...outcome, saved, tookMs: performance.now() - startMs };
  } catch (error) {
    if (error instanceof ScenarioError) return { file, error };
    throw error;
  }
}

async function writeJunit(results: readonly Result[], path: string): Promise<void> {
  const report = (await import("./junit-report")).junitReport(results);
  if (path === "") console.log(report);
  else await save(path, report);
}

export async function replay(words: readonly string[]): Promise<number> {
  const asked = readArguments(words);
  const { paths, json, junit, schema } = asked;
  if (schema) {
    console.log(JSON.stringify(scenarioJsonSchema(), null, 2));
    return EXIT.ok;
  }

  // When standard output is for a program, it gets nothing else, and a person hears only of trouble.
  const isForProgram = json || junit === "";
  const results: Result[] = [];
  for (const file of (await Promise.all(paths.map(filesAt))).flat()) {
    const result = await playFile(file, asked);
    results.push(result);
    for (const problem of describeProblems(result)) console.error(problem);
    if (!wasPlayed(result)) continue;
    if (!isForProgram) console.log(describeResult(result));
    else if (tally(result.checks).failed > 0) console.error(describeResult(result));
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
