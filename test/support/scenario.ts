import { readScenario } from "../../src/replay/core/read-scenario";
import { runScenario } from "../../src/replay/core/run-scenario";

export const HEADER = { scenario: 1, wallet: { balance: 100_00 } };
export const jsonl = (...lines) => lines.map((line) => `${JSON.stringify(line)}\n`).join("");

/** Plays lines that follow a header with 100.00. */
export const play = (...lines) => runScenario(readScenario(jsonl(HEADER, ...lines)));
export const failures = ({ checks }) => checks.filter(({ passed }) => !passed);
