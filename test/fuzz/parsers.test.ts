import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Worker } from "node:worker_threads";
import { build } from "vite";
import { afterAll, beforeAll, expect, it } from "vitest";
import { diceOf } from "../support/dice";
import { har, LOADING, session, SOCKETS } from "../support/har";
import { mutate } from "./mutate";

const INPUTS = Number(process.env.FUZZ_INPUTS ?? 100);
/** Only a guard against a hang, unless a run on a quiet machine asks for less. */
const CAP_MS = Number(process.env.FUZZ_CAP_MS ?? 120_000);
const HEAP_MB = 512;

const read = (path) => readFileSync(path, "utf8");
const SAMPLES = {
  amount: ["1,000.50", "₱ 1 000.50", "１，０００．５０", "๑๐๐", "250", "0.5 PHP", "9999999999.99"],
  phone: ["09171234567", "+63 917 123 4567", "(0917) 123-4567", "๐๘๑๒๓๔๕๖๗๘", "tel:+66812345678"],
  catalogue: [",", ";", "\t"].map((mark) => read("docs/catalogue.csv").replaceAll(",", mark)),
  scenario: readdirSync("test/scenarios").map((name) => read(`test/scenarios/${name}`)),
  har: Object.values(SOCKETS).flatMap((socket) => [
    har([...LOADING, ...session(socket)]),
    har(session(socket)),
  ]),
};

let folder;
// A worker cannot load TypeScript. Its bundle lies where it finds the libraries.
beforeAll(async () => {
  mkdirSync("node_modules/.cache", { recursive: true });
  folder = mkdtempSync(resolve("node_modules/.cache/fuzz-"));
  const output = { entryFileNames: "properties.mjs" };
  await build({
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    build: { ssr: "test/fuzz/properties.ts", outDir: folder, rolldownOptions: { output } },
  });
});
afterAll(() => rmSync(folder, { recursive: true, force: true }));

const startWorker = () =>
  new Worker(join(folder, "properties.mjs"), {
    execArgv: [],
    // As much stack as the command's own thread has.
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MB, stackSizeMb: 1 },
  });

it.each(Object.keys(SAMPLES))(
  "gives a right result or a clear refusal for each mutated %s",
  { timeout: 0 },
  async (parser) => {
    const [failures, outcomes] = [new Map(), new Set()];
    let worker = startWorker();
    for (let seed = 1; seed <= INPUTS; seed++) {
      const text = mutate(diceOf(seed, parser), SAMPLES[parser]);
      worker.postMessage({ parser, text });
      try {
        const [isAccepted] = await once(worker, "message", { signal: AbortSignal.timeout(CAP_MS) });
        outcomes.add(isAccepted);
      } catch (error) {
        const file = join(tmpdir(), `fuzz-${parser}-${seed}.txt`);
        writeFileSync(file, text);
        failures.set(`Seed ${seed}, saved as ${file}`, error.stack.slice(0, 600));
        await worker.terminate();
        worker = startWorker();
      }
    }
    await worker.terminate();
    expect(Object.fromEntries(failures)).toEqual({});
    expect(outcomes).toEqual(new Set([true, false]));
  },
);
