import { HeartHandshake } from "lucide-react";
import type { CentrePage } from "../../widgets/screens/declarations";
import { lazyPage } from "../../widgets/screens/lazy-page";

export const PAGES: readonly CentrePage[] = [
  {
    name: "playerProtection",
    place: 120,
    icon: HeartHandshake,
    title: "protection.title",
    Page: lazyPage(async () => (await import("./protection-page")).ProtectionPage),
  },
];
