#!/usr/bin/env node
import { version } from "../../package.json";
import { StartupError } from "../server/startup-error";
import { EXIT } from "./exit-codes";
import { HELP } from "./help";

async function run([name, ...rest]: string[]): Promise<number> {
  if ([name, ...rest].some((word) => word === "--help" || word === "-h") || name === "help") {
    console.log(HELP);
    return EXIT.ok;
  }
  if (name === "--version") {
    console.log(version);
    return EXIT.ok;
  }
  if (name === undefined) {
    console.error(HELP);
    return EXIT.cannotRun;
  }

  // Each half loads alone: a replay needs no database, and a server no client.
  if (name === "replay") return (await import("./replay/replay-command")).replay(rest);
  if (name === "mock") return (await import("./replay/mock-command")).mock(rest);
  if (name === "import") return (await import("./replay/import-command")).importCapture(rest);
  if (name === "operator") return (await import("./operator-command")).operatorCommand(rest);
  return (await import("./commands")).runServerCommand(name, rest);
}

try {
  process.exitCode = await run(process.argv.slice(2));
} catch (error) {
  console.error(error instanceof StartupError ? `riverboat: ${error.message}` : error);
  process.exitCode = EXIT.cannotRun;
}
