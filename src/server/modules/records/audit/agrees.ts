import { type RawBuilder, sql } from "kysely";

/** Holds that a member's entries for these reasons add up to the `total` that `expected` selects. */
export function agrees(
  what: string,
  reasons: readonly string[],
  expected: RawBuilder<unknown>,
): RawBuilder<unknown> {
  return sql`select format('The %s of member %s come to %s, but the ledger moved %s',
      ${sql.lit(what)}, member_id, coalesce(x.total, 0), coalesce(e.total, 0)) as problem
    from (${expected}) x
    full join (
      select member_id, sum(e.amount) as total from entries e join transfers t on t.id = e.transfer_id
      where member_id is not null and t.reason = any(${reasons}::text[]) group by member_id
    ) e using (member_id)
    where coalesce(x.total, 0) <> coalesce(e.total, 0)`;
}
