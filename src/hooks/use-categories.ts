import { createContext, useContext } from "react";
import type { ResponseOf } from "../protocol/call";
import type { Category, getCategories } from "../protocol/calls/games";
import type { Query } from "./use-query";

type CategoriesQuery = Query<ResponseOf<typeof getCategories>>;

/** Menus and pages all show the categories, so the layout loads them once for all. */
export const CategoriesContext = createContext<CategoriesQuery | null>(null);

export function useCategories(): { categories: readonly Category[]; query: CategoriesQuery } {
  const query = useContext(CategoriesContext);
  if (!query) throw new Error("This component must be rendered inside a CategoriesContext");
  return { categories: query.data?.data.lanes ?? [], query };
}
