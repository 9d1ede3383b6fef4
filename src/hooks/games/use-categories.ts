import { createContext, useContext } from "react";
import type { ResponseOf } from "../../protocol/call";
import type { Category, getCategories } from "../../protocol/games/calls";
import type { Query } from "../data/use-query";

type CategoriesQuery = Query<ResponseOf<typeof getCategories>>;

/** Menus and pages all show the categories, so the layout loads them once for all. */
export const CategoriesContext = createContext<CategoriesQuery | null>(null);

interface Categories {
  readonly categories: readonly Category[];
  /** Until the first answer or failure. What the categories would push aside should wait for them. */
  readonly awaited: boolean;
  readonly query: CategoriesQuery;
}

export function useCategories(): Categories {
  const query = useContext(CategoriesContext);
  if (!query) throw new Error("This component must be rendered inside a CategoriesContext");
  const awaited = !query.data && !query.error;
  return { categories: query.data?.data.lanes ?? [], awaited, query };
}
