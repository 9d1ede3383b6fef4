import { useEffect, useRef, useState } from "react";
import { type Query, useQuery } from "../../hooks/data/use-query";
import type { ResponseOf } from "../../protocol/call";
import type { getResults, getTickets, getVnResults, Room } from "../../protocol/lottery/calls";
import type { EventType } from "../../protocol/events";

type PagedCall = typeof getResults | typeof getVnResults | typeof getTickets;

const PAGE_SIZE = 8;

/** A paged list about one lottery, read again after each of its draws. */
export function useDrawPages<C extends PagedCall>(
  call: C,
  { gameCode, next }: Room,
  refreshOn: readonly EventType[] = [],
): { query: Query<ResponseOf<C>>; page: number; setPage: (page: number) => void } {
  const [page, setPage] = useState(1);
  const input = { gameCode, pageNo: page, pageSize: PAGE_SIZE };
  const query = useQuery<PagedCall>(call, input, { keepPrevious: true, refreshOn });

  const { retry } = query;
  const loadedFor = useRef(next.numero);
  useEffect(() => {
    if (loadedFor.current !== next.numero) retry();
    loadedFor.current = next.numero;
  }, [next.numero, retry]);

  return { query: query as Query<ResponseOf<C>>, page, setPage };
}
