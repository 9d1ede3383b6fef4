import { type ReactNode, useEffect } from "react";
import { type Selection, useGameList } from "../../hooks/games/use-game-list";
import type { GameFilters } from "../../protocol/games/calls";
import { Paginator } from "../../ui/controls/paginator";
import { GameGrid } from "../../widgets/games/game-grid";
import { useLobbyQuery } from "./use-lobby-query";

const PAGE_SIZE = 18;

/** The page of games that the address names. A page past the last falls back to the first. */
export function PagedGames({
  selection,
  filters,
}: {
  readonly selection: Selection;
  readonly filters?: GameFilters;
}): ReactNode {
  const [{ page }, change] = useLobbyQuery();
  const list = useGameList(selection, { ...filters, pageNo: page, pageSize: PAGE_SIZE });
  const totalPages = list.data?.totalPages ?? 0;
  const isPastEnd = !!list.data && !list.loading && page > Math.max(totalPages, 1);

  useEffect(() => {
    if (isPastEnd) change({ page: 1 }, { replace: true });
  });

  function turnTo(next: number): void {
    change({ page: next });
    window.scrollTo(0, 0);
  }

  return (
    <>
      <GameGrid query={list} />
      <Paginator page={page} totalPages={totalPages} onChange={turnTo} />
    </>
  );
}
