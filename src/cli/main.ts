#!/usr/bin/env node
import { version } from "../../package.json";
import { readConfig } from "../server/config";
import { StartupError } from "../server/startup-error";
import { COMMANDS, EXIT, HELP } from "./commands";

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

  const command = COMMANDS.get(name);
  if (!command) throw new StartupError(`There is no command "${name}". See riverboat --help.`);
  if (rest.length > 0) throw new StartupError(`${name} takes no arguments. See riverboat --help.`);
  return command(readConfig(process.env));
}

try {
  process.exitCode = await run(process.argv.slice(2));
} catch (error) {
  console.error(error instanceof StartupError ? `riverboat: ${error.message}` : error);
  process.exitCode = EXIT.cannotRun;
}
