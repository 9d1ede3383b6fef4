import { sql } from "kysely";
import { CONTACT_KINDS } from "../../../../protocol/accounts/member-calls";
import { lockMember } from "../../../ledger/member-lock";
import { CHANNEL_OF, gatewayFor, describeFailure } from "../../../providers/gateways";
import type { Services, Tx } from "../../../services";
import { translatorFor } from "../../../translate";
import { getMember, type Member } from "../members/members";
import { tally } from "./tallies";

/** Of one kind to one recipient, so that nobody can run up the operator's SMS bill. */
const MAX_PER_HOUR = 10;

type Change =
  | "password"
  | "paymentPassword"
  | "paymentPasswordCleared"
  | "mobile"
  | "email"
  | "typedContactDropped"
  | `authenticator${"Set" | "Removed"}`
  | "recoveryCodes"
  | "recoveryCodeUsed"
  | `payoutAccount${"Added" | "Removed"}`
  | "reset";

/** The changes by which someone else could have come into the account. */
const RECOVERIES: readonly Change[] = [
  "password",
  "paymentPasswordCleared",
  "authenticatorRemoved",
  "recoveryCodeUsed",
  "reset",
];

interface Particulars {
  /** The masked number or address that the change is about. */
  readonly hint?: string;
  /** The member before a change of their contacts, so that the old ones hear of it too. */
  readonly before?: Member;
}

/** Tells a member of a change in their inbox, and at each proved contact. Use it in `changeAccount`. */
export async function tellMember(
  tx: Tx,
  memberId: string,
  change: Change,
  { hint, before }: Particulars = {},
): Promise<void> {
  await lockMember(tx, memberId);
  if (RECOVERIES.includes(change))
    await tx.db
      .updateTable("members")
      .set({ recovered_at: tx.now })
      .where("id", "=", memberId)
      .execute();
  const member = await getMember(tx.db, memberId);
  const { brand, rateLimit } = tx.settings;
  const t = translatorFor(member.language);
  const title = t(`changeLetters.${change}`, { hint });
  await tx.state("accountChanged", {
    memberId,
    title,
    content: t("changeLetters.message", { title }),
  });

  const subject = t("changeLetters.subject", { brand });
  const body = t("changeLetters.text", { brand, title });
  for (const kind of CONTACT_KINDS) {
    for (const recipient of new Set([before?.[kind], member[kind]])) {
      if (!recipient) continue;
      if (rateLimit && (await tally(tx.db, `told:${change}:${recipient}`, 60)) > MAX_PER_HOUR)
        continue;
      await tx.db
        .insertInto("unsent_letters")
        .values({ channel: CHANNEL_OF[kind], recipient, subject, body })
        .execute();
    }
  }
}

/** Waits for no gateway. A letter that is not taken is tried again every five minutes, for a day. */
export async function sendDueLetters({ db, config, log }: Services): Promise<void> {
  const due = await db
    .updateTable("unsent_letters")
    .set({ due_at: sql`now() + interval '5 minutes'` })
    .where("due_at", "<=", sql<Date>`now()`)
    .returning(["id", "channel", "recipient", "subject", "body"])
    .execute();

  for (const { id, ...letter } of due) {
    const { channel, recipient: to, subject, body: text } = letter;
    const gateway = gatewayFor(config, channel);
    const send = async (): Promise<void> => {
      await gateway?.({ to, subject, text });
      await db.deleteFrom("unsent_letters").where("id", "=", id).execute();
      if (config.mode === "demo")
        await db
          .insertInto("outbox")
          .values({ ...letter, code: "" })
          .execute();
    };
    const sending = send().catch((error: unknown) =>
      log.error({ channel, ...describeFailure(error) }, "A letter could not be sent"),
    );
    if (!gateway) await sending;
  }
}

/** A transaction whose letters leave as soon as it has committed. */
export async function changeAccount<T>(
  services: Services,
  work: (tx: Tx) => Promise<T>,
): Promise<T> {
  const result = await services.transact(work);
  // The change has been made whatever happens here, and the job sends what is left.
  await sendDueLetters(services).catch((err: unknown) =>
    services.log.warn({ err }, "Letters were left to the job"),
  );
  return result;
}
