import type { CentrePage } from "../../widgets/screens/declarations";

export type CentrePages = readonly [CentrePage, ...CentrePage[]];

/** Names ignore letter case, as routes do. An unknown one gives the first page. */
export function findPage(pages: CentrePages, name: string | undefined): CentrePage {
  return pages.find((page) => page.name.toLowerCase() === name?.toLowerCase()) ?? pages[0];
}

export function inMenuOrder(pages: readonly CentrePage[]): CentrePages {
  const [first, ...rest] = pages.toSorted((one, other) => one.place - other.place);
  if (!first) throw new Error("A centre needs a page");
  return [first, ...rest];
}
