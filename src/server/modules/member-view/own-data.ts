import { Readable } from "node:stream";
import { sql } from "kysely";
import { Download } from "../../http/download";
import { readAllRows } from "../../reports/report-rows";
import type { Services } from "../../services";

/** A table, with its `id`, its time and the columns that are the member's to see. No secret is among them. */
const SECTIONS = {
  profile: [
    "(select *, id as member_id from members) m",
    "id",
    "created_at",
    "username, nickname, payee_name, birthday, mobile, email, typed_mobile, typed_email, profile, language, vip_rank, consented_at",
  ],
  logins: ["logins", "id", "created_at", "address, user_agent"],
  identityChecks: [
    "identity_checks",
    "id",
    "created_at",
    "status, reason, name, birthday, decided_at",
  ],
  payoutAccounts: [
    "payout_accounts",
    "id",
    "created_at",
    "kind, provider, last_digits, payee_name, removed_at",
  ],
  limits: [
    "(select l.*, m.created_at from limits l join members m on m.id = member_id) l",
    "concat_ws(' ', kind, period, set_by)",
    "created_at",
    "kind, period, set_by, amount",
  ],
  limitChanges: ["limit_changes", "id", "at", "kind, period, set_by, before, after"],
  exclusions: ["exclusions", "id", "created_at", "kind, ends_at"],
  deposits: ["deposits", "id", "created_at", "channel, amount, status, returned"],
  withdrawals: ["withdrawals", "id", "created_at", "amount, status, payout_account_id"],
  ledger: [
    "entries e join (select id, reason, remark from transfers) t on t.id = transfer_id",
    "transfer_id || ' ' || account",
    "at",
    "reason, remark, account, amount, balance_after",
  ],
  rounds: [
    "rounds join (select node_id, name from games) g using (node_id)",
    "id",
    "created_at",
    "name as game, stake, payout, settled_at",
  ],
  rewards: ["rewards", "id", "created_at", "source, form, status, claimed_at"],
  promotionEntries: ["activities", "id", "created_at", "kind, status, comment, reason"],
  redemptions: [
    "redemptions",
    "id",
    "created_at",
    "names, quantity, points, amount, status, delivery",
  ],
  agentApplications: ["agent_applications", "id", "created_at", "plan, status, reason"],
  messages: ["messages", "id", "created_at", "title, content"],
  feedback: ["feedback", "id", "created_at", "content, answer"],
  chat: ["chat_lines", "id", "at", "coalesce(typed, text) as text"],
} as const;

const ALL_TIME = { start: new Date(0), end: new Date("9999-01-01") };

/** One JSON object of lists, written as it is read. Amounts are in minor units. */
export function ownData(
  { db, installation: { settings } }: Services,
  memberId: string,
  inTurn: <T>(read: () => Promise<T>) => Promise<T>,
): Download {
  async function* parts(): AsyncGenerator<string> {
    yield `{"currency":"${settings.currency}","currencyDecimals":${settings.currencyDecimals}`;
    for (const [name, [from, id, at, columns]] of Object.entries(SECTIONS)) {
      const rows = sql`
        select ${sql.raw(`(${id})::text as id, ${at} as at, ${columns} from ${from}`)} where member_id = ${memberId}`;
      let separator = "";
      yield `,\n"${name}":[`;
      for await (const chunk of readAllRows(db, { rows, totals: {} }, ALL_TIME, "asc", inTurn)) {
        if (chunk.length === 0) continue;
        yield `${separator}\n${chunk.map((row) => JSON.stringify(row)).join(",\n")}`;
        separator = ",";
      }
      yield "]";
    }
    yield "}\n";
  }
  return new Download(
    "my-data.json",
    "application/json",
    Readable.from(parts(), { objectMode: false }),
  );
}
