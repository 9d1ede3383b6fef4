import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { readConfig } from "../../src/server/config";
import { greeting } from "../../src/server/greeting";
import { SECRETS } from "../support/api";
import { freshDatabase, serve, withServer } from "../support/server";

const server = withServer();

it.each([
  ["PORT", "http"],
  ["PORT", "70000"],
  ["HOST", "a b"],
  ["MODE", "staging"],
  ["TRUST_PROXY", "yes"],
  ["DEMO_ACTIVITY", "yes"],
  ["DATABASE_URL", "mysql://user:hidden@localhost/db"],
  ["PUBLIC_URL", "example.com"],
  ["WEBHOOK_SECRET", "whsec_not base64"],
])("names %s, on one line and without its value, when it is %j", (name, value) => {
  expect(() => readConfig({ [name]: value })).toThrow(new RegExp(`^${name}: must (?!.*hidden).*$`));
});

it("takes an empty setting as unset", () => {
  expect(readConfig({ PORT: "", DATABASE_URL: "" })).toMatchObject({
    port: 3000,
    databaseUrl: undefined,
  });
});

it("stops for a busy port, a locked folder, a file as the folder, or production without a key", async () => {
  const { DATA_DIR } = server.env;
  const PORT = new URL(server.url).port;
  writeFileSync(join(DATA_DIR, "file"), "");

  await expect(serve({ DATA_DIR, PORT })).rejects.toThrow(
    `PORT ${PORT} is already in use on 127.0.0.1.`,
  );
  await expect(serve({ DATA_DIR })).rejects.toThrow(`DATA_DIR ${DATA_DIR} is locked`);
  await expect(serve({ DATA_DIR: join(DATA_DIR, "file") })).rejects.toThrow(
    /^DATA_DIR .* cannot be opened: .*$/,
  );
  await expect(serve({ DATA_DIR, MODE: "production", OPERATOR_KEY: "" })).rejects.toThrow(
    /^OPERATOR_KEY/,
  );
});

it("refuses a database that a newer release has migrated", async () => {
  const newer = await serve(await freshDatabase());
  await newer.query(
    "insert into kysely_migration values ('9999-future', '2999-01-01T00:00:00.000Z')",
  );
  await newer.stop();
  await expect(serve(newer.env)).rejects.toThrow("written by a newer release");
});

it("prints the address and the demo accounts, and no secret that it was given", () => {
  const text = greeting(server);
  expect(text).toMatch(new RegExp(`${server.url}.*demoplayer`, "s"));
  expect(Object.values(SECRETS).filter((secret) => text.includes(secret))).toEqual([]);
});
