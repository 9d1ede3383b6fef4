import { sql } from "kysely";
import { getCaptcha } from "../../../../protocol/accounts/code-calls";
import { getChallenge, getSealKey } from "../../../../protocol/shields/calls";
import { sealKeyOf } from "../../../http/unseal";
import type { Module } from "../../../module";
import { newChallenge } from "../proofs/bot-check";
import { newCaptcha } from "../proofs/captcha";

/** What a caller fetches before a guarded call: the sealing key, a challenge, a captcha. */
export const shieldsModule: Module = (context) => {
  const { serve, jobs, db, installation, vault } = context;
  const key = sealKeyOf(vault);

  serve(getSealKey, () => ({ key }));
  serve(getCaptcha, ({ browser }) => newCaptcha(db, browser));
  serve(getChallenge, async ({ input }) => ({
    challenge: installation.settings.botCheck ? await newChallenge(context, input.action) : null,
  }));

  jobs.add("forget expired secrets", async ({ db }) => {
    for (const table of [
      "codes",
      "tallies",
      "remembered_browsers",
      "trusted_browsers",
      "unsent_letters",
    ] as const) {
      await db
        .deleteFrom(table)
        .where("expires_at", "<", sql<Date>`now()`)
        .execute();
    }
  });
};
