import { BellRing } from "lucide-react";
import type { CentrePage } from "../../widgets/screens/declarations";
import { lazyPage } from "../../widgets/screens/lazy-page";

export const PAGES: readonly CentrePage[] = [
  {
    name: "push",
    place: 115,
    icon: BellRing,
    title: "push.title",
    forAgents: { place: 195 },
    Page: lazyPage(async () => (await import("./push-page")).PushPage),
  },
];
