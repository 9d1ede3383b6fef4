import { ShieldCheck } from "lucide-react";
import type { CentrePage } from "../../widgets/screens/declarations";
import { lazyPage } from "../../widgets/screens/lazy-page";

export const PAGES: readonly CentrePage[] = [
  {
    name: "securityCenter",
    place: 10,
    icon: ShieldCheck,
    title: "security.title",
    Page: lazyPage(async () => (await import("./security-page")).SecurityPage),
  },
];
