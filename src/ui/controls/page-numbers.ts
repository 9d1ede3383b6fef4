const MARGIN_PAGES = 2;
const RANGE_PAGES = 5;

/** The pages to offer: two at each end and five around the current one. Null stands for a gap. */
export function pageNumbers(current: number, total: number): (number | null)[] {
  const first = Math.max(
    Math.min(current - Math.floor(RANGE_PAGES / 2), total - RANGE_PAGES + 1),
    1,
  );
  const isOffered = (page: number): boolean =>
    page <= MARGIN_PAGES ||
    page > total - MARGIN_PAGES ||
    (page >= first && page < first + RANGE_PAGES);

  return Array.from({ length: total }, (_, index) => index + 1).flatMap((page) => {
    // A gap of one page would take as much room as the page.
    if (isOffered(page) || (isOffered(page - 1) && isOffered(page + 1))) return [page];
    return isOffered(page - 1) ? [null] : [];
  });
}
