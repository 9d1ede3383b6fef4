import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { readScenario } from "../../replay/core/read-scenario";
import { isForServer } from "../../replay/core/scenario-format";
import { listen } from "../../replay/listening/listening-mock";
import { StartupError } from "../../server/startup-error";
import { EXIT } from "../exit-codes";
import { readBytes, refusalOf } from "./files";
import { parseWords } from "./options";
import { describeWarnings } from "./text-report";

/** The build puts the client beside the folder that this code runs from. */
const CLIENT_FROM_HERE = "../client";
const MAX_PORT = 65_535;

const OPTIONS = {
  port: { type: "string", default: "3000" },
  host: { type: "string", default: "127.0.0.1" },
} as const;

export async function mock(words: readonly string[]): Promise<number> {
  const { values, positionals } = parseWords(words, OPTIONS);
  const [file, ...more] = positionals;
  if (!file || more.length > 0)
    throw new StartupError("mock takes one scenario file. See riverboat --help.");
  if (!/^\d+$/.test(values.port) || Number(values.port) > MAX_PORT)
    throw new StartupError(`--port needs a number up to ${MAX_PORT}, not "${values.port}".`);

  const scenario = await readBytes(file).then(readScenario).catch(refusalOf(file));
  const warnings = scenario.warnings.filter(({ reason }) => reason.key !== "noExpect");
  for (const warning of describeWarnings(file, warnings)) console.error(warning);

  const { url, token, stop } = await listen(scenario, {
    host: values.host,
    port: Number(values.port),
    clientDir: fileURLToPath(new URL(CLIENT_FROM_HERE, import.meta.url)),
    onError: (error) => console.error(`A line was left out: ${(error as Error).message}`),
  }).catch((error: unknown) => {
    throw new StartupError(`The mock cannot start. ${(error as Error).message}`);
  });

  const left = new Set(scenario.steps.filter((step) => !isForServer(step)).map(({ verb }) => verb));
  console.log(
    [
      `Serving ${scenario.header.name ?? file} at ${url}`,
      `The member's token is ${token}. Time starts when the first client is live.`,
      ...(left.size > 0 ? [`These lines are left to your client: ${[...left].join(", ")}.`] : []),
    ].join("\n"),
  );

  await Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
  await stop();
  // A scripted delay may still be running.
  setTimeout(() => process.exit(), 100).unref();
  return EXIT.ok;
}
