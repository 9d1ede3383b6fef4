import { sql } from "kysely";
import { getOutbox, getOwnCode } from "../../protocol/accounts/code-calls";
import type { Module } from "../module";
import { sha256 } from "../tokens";

const MAX_LETTERS_SHOWN = 200;

export const outboxModule: Module = ({ serve, jobs, db }) => {
  serve(getOutbox, async () => {
    const letters = await db
      .selectFrom("outbox")
      .select(["channel", "recipient as to", "subject", "body as text", "code", "at"])
      .orderBy("id", "desc")
      .limit(MAX_LETTERS_SHOWN)
      .execute();
    return letters.map((letter) => ({ ...letter, at: letter.at.toISOString() }));
  });

  serve(getOwnCode, async ({ browser }) => {
    const letter = await db
      .selectFrom("outbox")
      .select("code")
      .where("reader_hash", "=", sha256(browser.cookie("outbox") ?? ""))
      .executeTakeFirst();
    return { code: letter?.code ?? null };
  });

  jobs.add("empty the outbox", async ({ db }) => {
    await db
      .deleteFrom("outbox")
      .where("at", "<", sql<Date>`now() - interval '1 day'`)
      .execute();
  });
};
