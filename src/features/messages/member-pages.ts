import { Mail } from "lucide-react";
import type { CentrePage } from "../../widgets/screens/declarations";
import { lazyPage } from "../../widgets/screens/lazy-page";

export const PAGES: readonly CentrePage[] = [
  {
    name: "messageV2",
    place: 110,
    icon: Mail,
    title: "messages.title",
    badge: "messages",
    forAgents: { place: 190 },
    Page: lazyPage(async () => (await import("./inbox")).Inbox),
  },
];
