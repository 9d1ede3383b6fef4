import { parseArgs } from "node:util";
import { MAX_SEED } from "../../replay/core/chaos";
import { StartupError } from "../../server/startup-error";

export interface ReplayArguments {
  readonly paths: readonly string[];
  readonly json: boolean;
  /** The file to write the JUnit report to, or "" for standard output. */
  readonly junit: string | undefined;
  readonly seed: number | undefined;
  readonly schema: boolean;
}

const OPTIONS = {
  json: { type: "boolean", default: false },
  junit: { type: "string" },
  faults: { type: "string" },
  schema: { type: "boolean", default: false },
} as const;

/** `--junit` takes the next word only if that is an XML file, and so never overwrites a scenario. */
function parse(words: readonly string[]) {
  const args = words.map((word, index) =>
    word === "--junit" && !/\.xml$/i.test(words[index + 1] ?? "") ? "--junit=" : word,
  );
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    const [cause] = (error as Error).message.split(/\.\s|\n/);
    throw new StartupError(`${cause ?? ""}. See riverboat --help.`);
  }
}

export function readArguments(words: readonly string[]): ReplayArguments {
  const { values, positionals: paths } = parse(words);
  const { json, junit, faults, schema } = values;

  if (faults !== undefined && (!/^\d+$/.test(faults) || Number(faults) > MAX_SEED))
    throw new StartupError(`--faults needs a seed from 0 to ${MAX_SEED}, not "${faults}".`);
  if (json && junit === "")
    throw new StartupError("--json and --junit cannot both print. Use --junit report.xml.");
  if (paths.length === 0 && !schema)
    throw new StartupError("replay needs a scenario file. See riverboat --help.");
  return { paths, json, junit, schema, seed: faults === undefined ? undefined : Number(faults) };
}
