import type { SelectQueryBuilder } from "kysely";

/** One page of an ordered query, and how many pages it has. */
export async function readPage<Tables, From extends keyof Tables, Row>(
  query: SelectQueryBuilder<Tables, From, Row>,
  { pageNo, pageSize }: { pageNo: number; pageSize: number },
): Promise<{ rows: Row[]; totalPages: number }> {
  const rows = await query
    .limit(pageSize)
    .offset((pageNo - 1) * pageSize)
    .execute();
  const { total } = await query
    .clearSelect()
    .clearOrderBy()
    .select((select) => select.fn.countAll().as("total"))
    .$castTo<{ total: number }>()
    .executeTakeFirstOrThrow();
  return { rows, totalPages: Math.ceil(total / pageSize) };
}
