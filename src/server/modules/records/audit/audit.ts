import { sql } from "kysely";
import type { ResponseOf } from "../../../../protocol/call";
import type { getAudit } from "../../../../protocol/office/ops-calls";
import type { Db } from "../../../db/schema";
import { agrees } from "./agrees";
import { POINT_CHECKS } from "./point-checks";

const MAX_PROBLEMS_PER_CHECK = 20;

/** Each yields one `problem` for each thing that is wrong. */
const CHECKS = [
  sql`select format('Transfer %s does not have two entries that match its amount', t.id) as problem
    from transfers t left join entries e on e.transfer_id = t.id
    group by t.id
    having count(e.amount) <> 2 or min(e.amount) <> -t.amount or max(e.amount) <> t.amount`,

  sql`select format('Account %s of member %s holds %s, but its entries add up to %s',
      account, member_id, coalesce(b.amount, 0), coalesce(e.total, 0)) as problem
    from balances b
    full join (
      select member_id, account, sum(amount) as total from entries
      where member_id is not null group by member_id, account
    ) e using (member_id, account)
    where coalesce(b.amount, 0) <> coalesce(e.total, 0)`,

  sql`select format('Transfer %s leaves member %s with %s, but records %s',
      transfer_id, member_id, running, balance_after) as problem
    from (
      select *, sum(amount) over (partition by member_id, account order by transfer_id) as running
      from entries where member_id is not null
    ) e
    where running < 0 or running is distinct from balance_after`,

  sql`select format('The event log of member %s has a hole', m.id) as problem
    from members m join events e on e.member_id = m.id
    group by m.id
    having max(e.seq) <> m.event_seq or count(*) <> max(e.seq) - min(e.seq) + 1`,

  sql`select format('Member %s was last told another balance than the ledger holds', m.id) as problem
    from members m join events e on e.member_id = m.id and e.seq = m.wallet_version
    where not wallet_of(m.id) @> ((e.data -> 'wallet') - array['currency', 'epoch'])`,

  sql`select format('Deposit %s of %s is %s, but %s was credited',
      d.id, d.amount, d.status, coalesce(t.amount, 0)) as problem
    from deposits d left join transfers t on t.key = 'deposit:' || d.id
    where coalesce(t.amount, 0) <> case when d.status = 'credited' then d.amount else 0 end`,

  sql`select format('The withdrawals of member %s hold %s, but the ledger holds %s',
      member_id, coalesce(w.held, 0), coalesce(b.amount, 0)) as problem
    from (select member_id, sum(held) as held from withdrawals group by member_id) w
    full join (select * from balances where account = 'held') b using (member_id)
    where coalesce(w.held, 0) <> coalesce(b.amount, 0)`,

  sql`select format('The withdrawals of member %s paid out %s, but the ledger paid %s',
      member_id, coalesce(w.paid, 0), coalesce(e.paid, 0)) as problem
    from (
      select member_id, sum(p.amount) as paid
      from withdrawal_parts p join withdrawals w on w.id = p.withdrawal_id
      where p.status <> 'refunded' group by member_id
    ) w
    full join (
      select member_id, -sum(e.amount) as paid from entries e join transfers t on t.id = e.transfer_id
      where member_id is not null and t.reason in ('withdrawal', 'payout', 'refund')
      group by member_id
    ) e using (member_id)
    where coalesce(w.paid, 0) <> coalesce(e.paid, 0)`,

  sql`select format('The statements of member %s say that %s was paid, but the ledger paid %s',
      member_id, coalesce(s.paid, 0), coalesce(e.paid, 0)) as problem
    from (
      select member_id, sum(amount) as paid from statements where paid_at is not null group by member_id
    ) s
    full join (
      select member_id, sum(e.amount) as paid from entries e join transfers t on t.id = e.transfer_id
      where member_id is not null and t.reason in ('salary', 'dividend') group by member_id
    ) e using (member_id)
    where coalesce(s.paid, 0) <> coalesce(e.paid, 0)`,

  agrees(
    "claimed rewards",
    ["bonus", "bonusReturn"],
    sql`select r.member_id, sum(amount - coalesce(returned, 0)) as total
      from rewards r left join bonuses using (id) where status = 'claimed' group by r.member_id`,
  ),

  sql`select format('Account %s of member %s is of no open bonus', account, a.member_id) as problem
    from balances a left join bonuses b on b.id = bonus_in(account) and b.outcome is null
    where bonus_in(account) is not null and b.id is null`,

  sql`select format('Round %s has %s of bonus money in play, but its bonuses paid %s',
      id, coalesce(r.bonus_stake, 0), coalesce(s.total, 0)) as problem
    from (select id, bonus_stake from rounds where settled_at is null) r
    full join (select round_id as id, sum(amount) as total from bonus_stakes where is_open group by 1) s
      using (id)
    where coalesce(r.bonus_stake, 0) <> coalesce(s.total, 0)`,

  agrees(
    "rounds",
    ["bet", "win", "rollback", "winReturn"],
    sql`select member_id, sum(coalesce(payout, 0) - stake) as total from rounds group by member_id`,
  ),

  sql`select format('The %s limit of member %s has counted other play than the rounds hold',
      kind, member_id) as problem
    from limits l, play_since(l.member_id, l.counted_since) p
    where (l.staked, l.net, l.bonus_net) <> (p.staked, p.net, p.bonus_net)`,

  agrees(
    "returned deposits",
    ["depositRefund", "chargeback"],
    sql`select member_id, -sum(returned) as total from deposits group by member_id`,
  ),

  agrees(
    "debts",
    ["debt", "debtPaid"],
    sql`select member_id, sum(owed + forgiven) as total from debts group by member_id`,
  ),
];

/** Checks the books against each other. Each check is one statement, so it is safe under load. */
export async function audit(db: Db): Promise<ResponseOf<typeof getAudit>> {
  const problems: string[] = [];
  for (const check of [...CHECKS, ...POINT_CHECKS]) {
    const { rows } = await sql<{
      problem: string;
    }>`${check} limit ${MAX_PROBLEMS_PER_CHECK}`.execute(db);
    problems.push(...rows.map(({ problem }) => problem));
  }
  return { balanced: problems.length === 0, problems };
}
