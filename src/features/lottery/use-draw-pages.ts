import { useState } from "react";
import { type Query, useQuery } from "../../hooks/data/use-query";
import type { ResponseOf } from "../../protocol/call";
import type { getResults, getTickets, getVnResults, Room } from "../../protocol/lottery/calls";

type PagedCall = typeof getResults | typeof getVnResults | typeof getTickets;

const PAGE_SIZE = 8;

/** A paged list about one lottery. */
export function useDrawPages<C extends PagedCall>(
  call: C,
  { gameCode }: Room,
): { query: Query<ResponseOf<C>>; page: number; setPage: (page: number) => void } {
  const [page, setPage] = useState(1);
  const input = { gameCode, pageNo: page, pageSize: PAGE_SIZE };
  const query = useQuery<PagedCall>(call, input, { keepPrevious: true });
  return { query: query as Query<ResponseOf<C>>, page, setPage };
}
