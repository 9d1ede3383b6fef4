import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { restore } from "../../src/server/backup/restore";
import { backUp, withDatabaseTasks } from "../../src/server/backup/database-tasks";
import { readConfig } from "../../src/server/config";
import { SECRETS } from "../support/api";
import { customer, verify, decide, PAYMENT_PASSWORD } from "../support/cashier";
import { contentsOf } from "../support/contents";
import { scratch } from "../support/daemons";
import { claim, operator, OPERATOR_PASSWORD, totpOf } from "../support/operators";
import { freshDatabase, serve } from "../support/server";

const [ONE, TWO] = ["the-first-data-key", "the-second-data-key"];
const production = async (env) => ({ ...(await freshDatabase()), MODE: "production", ...env });

/** Made by the release that kept secrets plain. */
const OLD = {
  file: "test/backups/plain-secrets.gz",
  operator: "KYHADKFVW2YGVQUNWYLU23HR5SLRJFCL",
  member: "SO3J5D7FYXSZ2RENHYRV6DZSI5E4CEIS",
  number: "001234567890",
};

async function running(env, work) {
  const server = await serve(env);
  return work(server).finally(server.stop);
}

async function backupOf(env) {
  const file = join(scratch(), "backup.gz");
  await backUp(readConfig(env), file);
  return file;
}

const textOf = (file) => String(gunzipSync(readFileSync(file)));
const foundIn = (text, secrets) => secrets.filter((secret) => text.includes(secret));
const numbersToPay = async (server) =>
  (await server.must(server.ops("GET", "/ops/withdrawals"))).content.map(
    ({ account }) => account.number,
  );

/** A production database with one withdrawal, and the number that it goes to. */
async function filled(keys) {
  const env = await production(keys);
  const numbers = await running(env, async (server) => {
    await server.settings({ identityBefore: "never" });
    await server.must((await customer(server, { balance: 500_00 })).withdraw(200_00));
    return numbersToPay(server);
  });
  return { env, numbers };
}

it("keeps no authenticator secret, payout number or key anywhere in a backup", async () => {
  const env = await production({ DATA_KEY: ONE });
  const secrets = await running(env, async (server) => {
    const [member, undecided] = [
      await customer(server, { balance: 500_00 }),
      await customer(server),
    ];
    await verify(server, member);
    const withdrawal = await server.must(member.withdraw(200_00));
    for (const action of ["approve", "pay"])
      await server.must(decide(server, withdrawal, action, { amount: 200_00 }));

    const begin = async ({ post }) => (await server.must(post("member/authenticator", {}))).secret;
    const secret = await begin(member);
    const proof = { verificationCode: totpOf(secret), currentPassword: PAYMENT_PASSWORD };
    await server.must(member.call("PUT", "/wps/v2/member/authenticator", proof));
    return [
      secret,
      await begin(undecided),
      (await operator(server, "keeper")).secret,
      ...(await numbersToPay(server)),
    ];
  });
  expect(secrets[3]).toMatch(/^\d{12}$/);
  expect(foundIn(textOf(await backupOf(env)), [...secrets, ONE, SECRETS.OPERATOR_KEY])).toEqual([]);
});

it.each([
  ["as it is restored", SECRETS, []],
  ["at its first start", {}, [OLD.operator, OLD.member, OLD.number]],
])("encrypts what an earlier release stored, %s", async (_when, keys, plainAtFirst) => {
  const env = await production();
  const secrets = [OLD.operator, OLD.member, OLD.number];
  await restore(readConfig({ ...env, ...keys }), OLD.file);
  expect(foundIn(JSON.stringify(await contentsOf(env)), secrets)).toEqual(plainAtFirst);

  await running(env, async (server) => {
    const body = { name: "keeper", password: OPERATOR_PASSWORD, totp: totpOf(OLD.operator, 1) };
    await server.query("update operators set totp_step = 0");
    await server.must(server.send("POST", "/ops/session", { body }));
    const [{ totp_secret }] = await server.query(
      "select totp_secret from members where username = 'second'",
    );
    expect(server.context.vault.decrypt(totp_secret)).toBe(OLD.member);
    expect(await numbersToPay(server)).toEqual([OLD.number]);

    const { content } = await server.must(server.ops("GET", "/ops/exclusion-matches"));
    expect(
      Object.fromEntries(content.map(({ member, grounds }) => [member.username, grounds])),
    ).toEqual({
      second: ["payoutAccount"],
      funded: ["funded"],
      created: ["created"],
    });
  });
  expect(foundIn(textOf(await backupOf(env)), secrets)).toEqual([]);
});

it("refuses a start or a restore with the wrong key, and changes nothing", async () => {
  const [source, target] = [await filled({ DATA_KEY: ONE }), await filled({ DATA_KEY: TWO })];
  const file = await backupOf(source.env);
  const before = await contentsOf(target.env);

  for (const DATA_KEY of [ONE, ""])
    await expect(serve({ ...target.env, DATA_KEY })).rejects.toThrow(
      /^DATA_KEY: the database is encrypted under another key/,
    );
  for (const DATA_KEY of [TWO, ""])
    await expect(restore(readConfig({ ...target.env, DATA_KEY }), file)).rejects.toThrow(
      /^DATA_KEY: the backup is encrypted under another key/,
    );
  expect(await contentsOf(target.env)).toEqual(before);

  const env = { ...target.env, DATA_KEY: ONE };
  await restore(readConfig(env), file);
  expect(await running(env, numbersToPay)).toEqual(source.numbers);
});

it("uses the operator key until it is given one of its own, which can then be changed", async () => {
  const { env, numbers } = await filled();
  const read = (keys) => running({ ...env, ...keys }, numbersToPay);
  await expect(read({ OPERATOR_KEY: "a-new-operator-key" })).rejects.toThrow(
    "the OPERATOR_KEY of that time",
  );

  expect(await read({ DATA_KEY: ONE })).toEqual(numbers);
  await expect(read({})).rejects.toThrow("another key");
  expect(await read({ DATA_KEY: TWO, OLD_DATA_KEY: ONE })).toEqual(numbers);
  expect(await read({ DATA_KEY: TWO })).toEqual(numbers);
  await expect(read({ DATA_KEY: ONE })).rejects.toThrow("another key");
});

it("moves to an empty database, and adds an operator, with no key at hand", async () => {
  const { env, numbers } = await filled();
  const moved = await production();
  await restore(readConfig(moved), await backupOf(env));
  const invited = await withDatabaseTasks(readConfig(moved), (tasks) =>
    tasks.operators({ verb: "add", name: "keeper" }),
  );

  await running(moved, async (server) => {
    await server.must((await claim(server, invited)).login());
    expect(await numbersToPay(server)).toEqual(numbers);
  });
});
