import type { CentrePage } from "../../widgets/screens/declarations";
import { inMenuOrder } from "./centre-page";

const declared = import.meta.glob<CentrePage[]>("../../features/*/member-pages.ts", {
  eager: true,
  import: "PAGES",
});

/** The member centre's menu. The first page is its default. */
export const MEMBER_PAGES = inMenuOrder(Object.values(declared).flat());
