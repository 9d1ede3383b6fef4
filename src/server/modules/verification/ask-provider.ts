import { sql } from "kysely";
import { hasCode } from "../../../protocol/errors";
import { DAY_MS } from "../../periods";
import type { IdentityCheck } from "../../providers/kit";
import type { Providers } from "../../providers/provider";
import type { Services } from "../../services";
import { approve, lockCheck, reject } from "./checks";
import { bytesOf } from "./documents";

const AGAIN_MS = 60_000;

/** Takes a check that is due, and so keeps other nodes off it until it is due again. */
async function takeDue({ db, vault, clock }: Services): Promise<IdentityCheck | undefined> {
  const now = clock.now();
  const check = await db
    .updateTable("identity_checks")
    .set({ ask_at: new Date(+now + AGAIN_MS) })
    .where(
      sql<boolean>`id = (
        select id from identity_checks
        where status = 'pending' and ask_at <= ${now} and created_at > ${new Date(+now - DAY_MS)}
        order by ask_at limit 1 for no key update skip locked)`,
    )
    .returningAll()
    .executeTakeFirst();
  if (!check?.number) return undefined;

  const { id, name, birthday, number } = check;
  const kept = await db
    .selectFrom("identity_documents")
    .selectAll()
    .where("check_id", "=", id)
    .orderBy("kind")
    .execute();
  const documents = kept.map(({ kind, media_type: mediaType, content }) => ({
    kind,
    mediaType,
    content: bytesOf(vault, content),
  }));
  return { id, name, birthday, idNumber: vault.decrypt(number), documents };
}

/** Asks the first provider that checks identities. What it cannot settle stays in the operators' queue. */
export async function askProvider(services: Services, providers: Providers): Promise<void> {
  const ask = [...providers.values()].find(({ checkIdentity }) => checkIdentity)?.checkIdentity;
  if (!ask) return;

  for (let due = await takeDue(services); due; due = await takeDue(services)) {
    const { id } = due;
    const verdict = await ask(due);
    if (verdict.status === "pending") continue;
    await services.transact(async (tx) => {
      const check = await lockCheck(tx, id);
      if (check.status !== "pending") return;
      await tx.db
        .updateTable("identity_checks")
        .set({ ask_at: null })
        .where("id", "=", id)
        .execute();
      if (verdict.status === "rejected") await reject(tx, check, verdict.reason);
      if (verdict.status === "approved")
        await approve(tx, check).catch((error: unknown) => {
          if (!hasCode(error, "identity_differs") && !hasCode(error, "identity_in_use"))
            throw error;
        });
    });
  }
}
