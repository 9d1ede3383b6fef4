import { useState } from "react";
import type { InputOf } from "../../protocol/call";
import type { ReportCall, ReportInput, ReportPage, RowOf, TotalsOf } from "../../protocol/report";
import { useShownLanguage } from "../formats/use-shown-language";
import { type Query, useQuery } from "./use-query";

export type PageOf<C extends ReportCall> = ReportPage<RowOf<C>, TotalsOf<C>>;

interface Place extends Pick<ReportInput, "until"> {
  readonly question: string;
  readonly pageNo: number;
}

/**
 * One page of a report, kept current. The first page takes in new rows. Any other keeps the rows
 * that the reader went there for, and the answer counts the `newer` ones.
 */
export function useReport<C extends ReportCall>(
  call: C,
  input: InputOf<C>,
): { query: Query<PageOf<C>>; pageNo: number; turnTo: (pageNo: number) => void } {
  const question = JSON.stringify(input);
  const [place, setPlace] = useState<Place>({ question, pageNo: 1 });
  if (place.question !== question) setPlace({ question, pageNo: 1 });

  const { pageNo, until } = place;
  const language = useShownLanguage();
  const query = useQuery(
    call,
    { ...input, pageNo, until, language },
    { keepPrevious: true },
  ) as Query<PageOf<C>>;
  const { data, loading } = query;

  function turnTo(next: number): void {
    setPlace({ question, pageNo: next, until: next > 1 ? (until ?? data?.asOf) : undefined });
  }
  // Rows that change their status can leave a filter, and take the last page with them.
  const lastPage = Math.max(1, data?.totalPages ?? pageNo);
  if (!loading && pageNo > lastPage) turnTo(lastPage);

  return { query, pageNo, turnTo };
}
