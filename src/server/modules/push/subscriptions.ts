import { ECDH } from "node:crypto";
import { sql } from "kysely";
import type { RequestOf } from "../../../protocol/call";
import { refusal } from "../../../protocol/errors";
import {
  IN_VIEW_EVERY_MS,
  MAX_SUBSCRIPTIONS,
  type PushChoices,
  type reportView,
  type savePushSubscription,
} from "../../../protocol/push/calls";
import type { Facts } from "../../facts";
import type { Caller } from "../../http/access-control";
import { lockMember } from "../../ledger/member-lock";
import { periodAt } from "../../periods";
import type { Reading, Services, Tx } from "../../services";
import { isPushService } from "./push-service";

/** A digest waits this long after its hour or day, for the salary of the last minutes to be paid. */
const SETTLING_MS = 2 * 60_000;
/** A page that is frozen or cut off says nothing, and so is out of view after this long. */
const IN_VIEW_MS = 1.5 * IN_VIEW_EVERY_MS;

export function nextDigestAt(
  { now, settings }: Reading,
  salary: PushChoices["salary"],
): Date | null {
  if (salary === "off") return null;
  const { end } = periodAt(salary, new Date(now.getTime() - SETTLING_MS), settings.timeZone);
  return new Date(end.getTime() + SETTLING_MS);
}

const headOf = (memberId: string) =>
  sql<number>`(select event_seq from members where id = ${memberId})`;

function checkKey(p256dh: string): void {
  try {
    ECDH.convertKey(p256dh, "prime256v1", "base64url");
  } catch {
    throw refusal("invalid_request", "keys.p256dh: must be a point of P-256");
  }
}

/** A browser has one member at a time. It is told only of what happens from now on. */
export async function saveSubscription(
  { config, vault, transact }: Services,
  { memberId, loginId }: Caller,
  { endpoint, keys, ...choices }: RequestOf<typeof savePushSubscription>,
): Promise<void> {
  if (!isPushService(endpoint, config)) throw refusal("push_service_unknown");
  checkKey(keys.p256dh);

  await transact(async (tx) => {
    await lockMember(tx, memberId);
    const id = vault.digest(endpoint);
    const before = await tx.db
      .deleteFrom("push_subscriptions")
      .where("id", "=", id)
      .returningAll()
      .executeTakeFirst();
    const keepsDigest = before?.member_id === memberId && before.salary === choices.salary;
    await tx.db
      .insertInto("push_subscriptions")
      .values({
        ...choices,
        id,
        member_id: memberId,
        login_id: loginId,
        secret: vault.encrypt(JSON.stringify({ endpoint, auth: keys.auth })),
        p256dh: keys.p256dh,
        seq: headOf(memberId),
        digest_seq: keepsDigest ? before.digest_seq : headOf(memberId),
        digest_at: keepsDigest ? before.digest_at : nextDigestAt(tx, choices.salary),
      })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    await sql`
      delete from push_subscriptions where id in (
        select id from push_subscriptions where member_id = ${memberId}
        order by saved_at desc offset ${MAX_SUBSCRIPTIONS})`.execute(tx.db);
  });
}

/** A login that only runs out keeps its subscription, or no daily digest would ever arrive. */
export async function endSubscriptions(
  { db }: Pick<Tx, "db">,
  { memberId, only, except }: Facts["loginsEnded"],
): Promise<void> {
  await db
    .deleteFrom("push_subscriptions")
    .where("member_id", "=", memberId)
    .$if(only !== undefined, (some) => some.where("login_id", "=", only ?? ""))
    .$if(except !== undefined, (some) => some.where("login_id", "<>", except ?? ""))
    .execute();
}

/** Up to this report the page has been in view, and has shown whatever happened. */
export async function noteView(
  { db }: Tx,
  memberId: string,
  { page, inView }: RequestOf<typeof reportView>,
): Promise<void> {
  const { numUpdatedRows } = await db
    .updateTable("push_subscriptions")
    .set({ seq: headOf(memberId) })
    .where("member_id", "=", memberId)
    .executeTakeFirstOrThrow();
  await sql`
    delete from pages_in_view
    where member_id = ${memberId} and (page_id = ${page} or until < now())`.execute(db);
  if (!inView || numUpdatedRows === 0n) return;
  await db
    .insertInto("pages_in_view")
    .values({
      member_id: memberId,
      page_id: page,
      until: sql`now() + ${IN_VIEW_MS} * interval '1 millisecond'`,
    })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
