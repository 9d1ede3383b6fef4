import { sql, type UpdateObject } from "kysely";
import pLimit from "p-limit";
import { localeOf } from "../../../protocol/language/languages";
import { currencyOf } from "../../../protocol/money/currency";
import { formatMoney } from "../../../protocol/money/money";
import type { Tables } from "../../db/schema";
import { readingOf, type Services } from "../../services";
import { translatorFor } from "../../translate";
import { getMember } from "../identity";
import { exclusionOf } from "../protection";
import { FRESH_MS, postPush } from "./push-service";
import { nextDigestAt } from "./subscriptions";
import type { Subscription } from "./tables";
import {
  KIND_OF_EVENT,
  type PushedEvent,
  type Reader,
  wordDigest,
  wordEvent,
  type Words,
} from "./wording";

const BATCH = 50;
const AT_ONCE = 25;
/** A backlog is told by its newest few. */
const MOST_AT_A_TIME = 4;
/** Longer than a batch can take, so that no other node sends the same meanwhile. */
const CLAIM_MS = 2 * 60_000;
const FIRST_RETRY_MS = 15_000;
const LAST_RETRY_MS = 60 * 60_000;

/** Whether subscription `s` asks for event `e`. A message that `reports` an event only repeats it. */
const isWanted = sql`e.member_id = s.member_id and e.seq > s.seq
  and ${JSON.stringify(KIND_OF_EVENT)}::jsonb ->> e.type = any(s.kinds)
  and e.data ->> 'reports' is null`;
const isInView = sql`exists (
  select from pages_in_view p where p.member_id = s.member_id and p.until > now())`;

interface Claim extends Subscription {
  readonly head: number;
  readonly in_view: boolean;
}

/** Steps over bets and the like, so that they are not read again at every run. */
async function skipUnwanted({ db }: Services): Promise<void> {
  await sql`
    update push_subscriptions set seq = quiet.head
    from (
      select s.id, m.event_seq as head
      from push_subscriptions s join members m on m.id = s.member_id
      where m.event_seq > s.seq and not exists (select from events e where ${isWanted})
      for update of s skip locked
    ) quiet
    where push_subscriptions.id = quiet.id`.execute(db);
}

async function claimDue({ db, clock }: Services): Promise<Claim[]> {
  const now = clock.now();
  const { rows } = await sql<Claim>`
    update push_subscriptions set not_before = ${new Date(now.getTime() + CLAIM_MS)}
    from (
      select s.id, m.event_seq as head, ${isInView} as in_view
      from push_subscriptions s join members m on m.id = s.member_id
      where (s.not_before is null or s.not_before <= ${now})
        and (s.digest_at <= ${now} or (m.event_seq > s.seq and not ${isInView}))
      limit ${BATCH}
      for update of s skip locked
    ) due
    where push_subscriptions.id = due.id
    returning push_subscriptions.*, due.head, due.in_view`.execute(db);
  return rows;
}

/** The newest event about each thing, oldest first. */
async function newsFor(services: Services, { id, member_id, head }: Claim): Promise<PushedEvent[]> {
  const reading = readingOf(services);
  // Nothing tells an operator's offer from their other messages.
  const isExcluded = (await exclusionOf(reading, member_id)) !== null;
  const { rows } = await sql<PushedEvent>`
    select * from (
      select distinct on (e.type, e.data ->> 'id') e.seq, e.type, e.data
      from push_subscriptions s join events e on ${isWanted}
      where s.id = ${id} and e.seq <= ${head} and e.at > ${new Date(reading.now.getTime() - FRESH_MS)}
        and not (${isExcluded} and e.type in ('message.received', 'contract.requested'))
      order by e.type, e.data ->> 'id', e.seq desc
    ) newest
    order by seq desc limit ${MOST_AT_A_TIME}`.execute(reading.db);
  return rows.reverse();
}

async function digestFor(
  { db }: Services,
  claim: Claim,
  reader: Reader,
): Promise<Words | undefined> {
  const { rows } = await sql<{ total: number; times: number }>`
    select sum((data ->> 'amount')::bigint)::bigint as total, count(*) as times from events
    where member_id = ${claim.member_id} and seq > ${claim.digest_seq} and seq <= ${claim.head}
      and type = 'salary.settled' and (data ->> 'amount')::bigint > 0`.execute(db);
  const [paid] = rows;
  return paid?.times && claim.salary !== "off" ? wordDigest(claim.salary, paid, reader) : undefined;
}

/** Sends what one browser is owed, in order, and stops at the first push that must wait. */
async function sendTo(services: Services, claim: Claim): Promise<void> {
  const { config, db, installation, vault } = services;
  const reading = readingOf(services);
  const { now, settings } = reading;
  const { language } = await getMember(db, claim.member_id);
  const format = { currency: currencyOf(settings), locale: localeOf(language) };
  const reader: Reader = {
    t: translatorFor(language),
    money: claim.amounts ? (amount) => formatMoney(amount, format) : undefined,
  };
  const { endpoint, auth } = JSON.parse(vault.decrypt(claim.secret)) as Record<
    "endpoint" | "auth",
    string
  >;

  // One that was saved anew meanwhile has no claim on it, and is left as it is.
  const record = (change: UpdateObject<Tables, "push_subscriptions">) =>
    db
      .updateTable("push_subscriptions")
      .set(change)
      .where("id", "=", claim.id)
      .where("not_before", "=", claim.not_before)
      .execute();
  const passTo = (seq: number) => record({ seq: sql`greatest(seq, ${seq})` });

  async function push(words: Words, place: number | string): Promise<boolean> {
    const outcome = await postPush(
      services,
      { endpoint, keys: { p256dh: claim.p256dh, auth } },
      {
        ...words,
        // A hidden tab's own notification of the event has this tag too, so only one shows.
        tag: `${installation.epoch}:${place}`,
        lang: format.locale,
        icon: settings.logo ? `${config.publicUrl ?? ""}${settings.logo}` : undefined,
      },
    );
    if (outcome.kind === "gone")
      await db.deleteFrom("push_subscriptions").where("id", "=", claim.id).execute();
    if (outcome.kind === "later") {
      const waitMs = Math.min(
        Math.max(FIRST_RETRY_MS * 2 ** claim.failures, outcome.afterMs),
        LAST_RETRY_MS,
      );
      await record({ failures: claim.failures + 1, not_before: new Date(now.getTime() + waitMs) });
    }
    return outcome.kind === "done";
  }

  if (!claim.in_view) {
    for (const event of await newsFor(services, claim)) {
      if (!(await push(wordEvent(event, reader), event.seq))) return;
      await passTo(event.seq);
    }
    await passTo(claim.head);
  }
  if (claim.digest_at && claim.digest_at <= now) {
    const digest = !claim.in_view && (await digestFor(services, claim, reader));
    if (digest && !(await push(digest, `${claim.head}:digest`))) return;
    await record({ digest_seq: claim.head, digest_at: nextDigestAt(reading, claim.salary) });
  }
  await record({ failures: 0, not_before: null });
}

/** Each subscription is a reader of its member's log, so a commit does nothing for it. */
export async function sendPushes(services: Services): Promise<void> {
  await skipUnwanted(services);
  for (;;) {
    const claims = await claimDue(services);
    await pLimit(AT_ONCE).map(claims, (claim) => sendTo(services, claim));
    if (claims.length < BATCH) return;
  }
}
