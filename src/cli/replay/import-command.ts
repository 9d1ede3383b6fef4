import { resolve } from "node:path";
import { jsonLines, type Scenario } from "../../replay/core/scenario-format";
import { importHar } from "../../replay/har/import-har";
import { MAX_HAR_MB } from "../../replay/har/read-har";
import { StartupError } from "../../server/startup-error";
import { EXIT } from "../exit-codes";
import { readBytes, refusalOf, save } from "./files";
import { parseWords } from "./options";
import { describeWarnings } from "./text-report";

function summaryOf({ steps }: Scenario): string {
  const events = steps.flatMap(({ verb, value }) => (verb === "event" ? value : [])).length;
  const replies = steps.filter(({ verb }) => verb === "reply").length;
  const cuts = steps.filter(({ verb, value }) => verb === "link" && value === "up").length;
  const seconds = Math.ceil((steps.at(-1)?.atMs ?? 0) / 1000);
  return `${seconds} s. Events: ${events}. Replies: ${replies}. Reconnections: ${cuts}.`;
}

export async function importCapture(words: readonly string[]): Promise<number> {
  const { values, positionals } = parseWords(words, { out: { type: "string" } });
  const [file, ...more] = positionals;
  const { out } = values;
  if (!file || more.length > 0)
    throw new StartupError("import takes one HAR file. See riverboat --help.");
  if (out !== undefined && resolve(out) === resolve(file))
    throw new StartupError("--out would overwrite the capture. Name another file.");

  const scenario = await readBytes(file, MAX_HAR_MB).then(importHar).catch(refusalOf(file));
  for (const warning of describeWarnings(file, scenario.warnings)) console.error(warning);

  const text = jsonLines(scenario.entries.map(({ value }) => value));
  if (out === undefined) process.stdout.write(text);
  else {
    await save(out, text);
    console.log(`Wrote ${out}: ${summaryOf(scenario)}`);
    console.log("Tokens and personal text are gone. Amounts and times are still in it.");
  }
  return EXIT.ok;
}
