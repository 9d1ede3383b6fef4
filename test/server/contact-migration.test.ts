import { sql } from "kysely";
import { expect, it, onTestFinished } from "vitest";
import { applyMigrations, MIGRATIONS } from "../../src/server/db/migrate";
import { openAsItIs } from "../../src/server/db/open-database";
import { freshDatabase } from "../support/server";

const RELEASED = MIGRATIONS.filter((name) => name < "0022");

/** As the release stored them. Unless it says otherwise, each registered by the form and came back. */
const ACCOUNTS = [
  { username: "typed", verified: false, proved: false },
  { username: "typedonce", verified: false, logins: 1, proved: false },
  { username: "openedbysms", proved: false },
  { username: "neverreopened", logins: 1, proved: true },
  { username: "639170000004", proved: true },
  { username: "madebyagent", consented: "null", proved: true },
  { username: "sincetheflag", created: "2026-03-01", proved: true },
];

it("keeps every contact, and counts as proved none that a stranger can have opened", async () => {
  const { DATABASE_URL, DATA_DIR } = await freshDatabase();
  const { db, close } = await openAsItIs(
    { databaseUrl: DATABASE_URL, dataDir: DATA_DIR },
    { create: true },
  );
  onTestFinished(close);

  await db.transaction().execute(async (trx) => {
    const run = (statement) => sql.raw(statement).execute(trx);
    await run("drop schema public cascade; create schema public");
    await applyMigrations(trx, RELEASED);
    await run(`
      insert into installation (mode, settings) values ('production', '{"whitelabel": {"REGMOBVERF3": true}}');
      insert into operator_actions (at, operator, address, call, input)
      values ('2026-02-01', '(key)', '', 'PATCH /ops/settings', '{"whitelabel": {"REGMOBVERF3": true}}')`);
    for (const [index, account] of ACCOUNTS.entries()) {
      const {
        username,
        verified = true,
        logins = 2,
        created = "2026-01-01",
        consented = `'${created}'`,
      } = account;
      await run(`
        insert into members (username, nickname, type, password_hash, created_at, consented_at,
          mobile, mobile_verified, email, email_verified)
        values ('${username}', '', 0, 'hash', '${created}', ${consented},
          '+63917000000${index}', ${verified}, '${username}@example.com', ${verified});
        insert into logins (member_id, token_hash, created_at, expires_at)
        select id, username || day, created_at + day * interval '1 day', now()
        from members, generate_series(0, ${logins - 1}) day where username = '${username}'`);
    }
    await applyMigrations(trx);
  });

  const rows = await db
    .selectFrom("members")
    .select(["mobile", "typed_mobile", "email", "typed_email"])
    .orderBy(sql`coalesce(mobile, typed_mobile)`)
    .execute();
  expect(rows).toEqual(
    ACCOUNTS.map(({ username, verified = true, proved }, index) => {
      const [mobile, email] = [`+63917000000${index}`, `${username}@example.com`];
      return {
        ...(proved ? { mobile, typed_mobile: null } : { mobile: null, typed_mobile: mobile }),
        ...(verified ? { email, typed_email: null } : { email: null, typed_email: email }),
      };
    }),
  );
});
