import { sql } from "kysely";
import type { DifferenceKind } from "../../protocol/providers/office-calls";
import { staleHint } from "../cluster/stale-hint";
import type { Tx } from "../services";
import { storable } from "./health";

const MAX_TEXT_LENGTH = 200;

export interface Found {
  readonly kind: DifferenceKind;
  readonly reference: string;
  readonly memberId?: string | null | undefined;
  readonly ours?: number | null | undefined;
  readonly theirs?: number | null | undefined;
  readonly note?: string | null | undefined;
}

/** One that an operator has dealt with comes back only if its figures have changed. */
export async function reportDifference(tx: Tx, provider: string, found: Found): Promise<void> {
  const { kind, memberId = null, ours = null, theirs = null, note } = found;
  const facts = { ours, theirs, note: note ? storable(note, MAX_TEXT_LENGTH) : null };
  const reference = storable(found.reference, MAX_TEXT_LENGTH);
  const { numInsertedOrUpdatedRows } = await tx.db
    .insertInto("differences")
    .values({ provider, kind, reference, member_id: memberId, ...facts, found_at: tx.now })
    .onConflict((conflict) =>
      conflict
        .columns(["provider", "kind", "reference"])
        .doUpdateSet({ ...facts, found_at: tx.now, resolved_at: null, resolution: null })
        .where(
          sql<boolean>`(differences.resolved_at is not null and differences.resolution is null)
            or (differences.ours, differences.theirs) is distinct from (excluded.ours, excluded.theirs)`,
        ),
    )
    .executeTakeFirstOrThrow();
  if (numInsertedOrUpdatedRows) tx.wake(staleHint("queues"));
}

/** They stay on record, with no resolution, as having come right by themselves. */
export async function clearDifferences(
  tx: Tx,
  provider: string,
  kind: DifferenceKind,
  references: readonly string[],
): Promise<void> {
  const { numUpdatedRows } = await tx.db
    .updateTable("differences")
    .set({ resolved_at: tx.now })
    .where((where) => where.and({ provider, kind }))
    .where("resolved_at", "is", null)
    .where(sql<boolean>`reference = any(${references}::text[])`)
    .executeTakeFirstOrThrow();
  if (numUpdatedRows) tx.wake(staleHint("queues"));
}
