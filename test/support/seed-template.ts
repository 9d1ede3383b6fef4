import { readConfig } from "../../src/server/config";
import { startServer } from "../../src/server/start";
import { SECRETS } from "./api";

export const testConfig = (env) =>
  readConfig({ PORT: "0", DEMO_ACTIVITY: "off", LOG_LEVEL: "warn", ...SECRETS, ...env });

/** Migrates and seeds a demo once, for test servers to copy. */
export async function seedTemplate(env) {
  await (await startServer(testConfig(env))).stop();
}
