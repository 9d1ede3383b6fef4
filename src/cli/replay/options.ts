import { parseArgs, type ParseArgsConfig } from "node:util";
import { MAX_SEED } from "../../replay/faults/fault-plan";
import { StartupError } from "../../server/startup-error";

const MAX_SEEDS = 100_000;

export interface ReplayArguments {
  readonly paths: readonly string[];
  readonly json: boolean;
  /** The file to write the JUnit report to, or "" for standard output. */
  readonly junit: string | undefined;
  readonly seeds: readonly number[];
  /** The folder for shrunk failures. */
  readonly save: string | undefined;
  readonly schema: boolean;
}

const OPTIONS = {
  json: { type: "boolean", default: false },
  junit: { type: "string" },
  faults: { type: "string" },
  save: { type: "string" },
  schema: { type: "boolean", default: false },
} as const;

export function parseWords<Options extends ParseArgsConfig["options"]>(
  args: readonly string[],
  options: Options,
) {
  try {
    return parseArgs({ args: [...args], options, allowPositionals: true });
  } catch (error) {
    const [cause] = (error as Error).message.split(/\.\s|\n/);
    throw new StartupError(`${cause ?? ""}. See riverboat --help.`);
  }
}

/** `7`, `1..200` or `1,5,20..30`. */
export function readSeeds(text: string): number[] {
  const seeds = new Set<number>();
  for (const part of text.split(",")) {
    const [, first, last = first] = /^\s*(\d+)(?:\s*(?:\.\.|-)\s*(\d+))?\s*$/.exec(part) ?? [];
    const [from, to] = [Number(first), Number(last)];
    if (!(from <= to && to <= MAX_SEED))
      throw new StartupError(
        `--faults needs seeds from 0 to ${MAX_SEED}, such as 7, 1..200 or 3,8, not "${text}".`,
      );
    if (seeds.size + to - from >= MAX_SEEDS)
      throw new StartupError(`--faults takes at most ${MAX_SEEDS} seeds.`);
    for (let seed = from; seed <= to; seed++) seeds.add(seed);
  }
  return [...seeds];
}

export function readArguments(words: readonly string[]): ReplayArguments {
  // `--junit` takes the next word only if that is an XML file, and so never overwrites a scenario.
  const args = words.map((word, index) =>
    word === "--junit" && !/\.xml$/i.test(words[index + 1] ?? "") ? "--junit=" : word,
  );
  const { values, positionals: paths } = parseWords(args, OPTIONS);
  const { json, junit, faults, save, schema } = values;

  if (json && junit === "")
    throw new StartupError("--json and --junit cannot both print. Use --junit report.xml.");
  if (paths.length === 0 && !schema)
    throw new StartupError("replay needs a scenario file. See riverboat --help.");
  return { paths, json, junit, save, schema, seeds: faults === undefined ? [] : readSeeds(faults) };
}
