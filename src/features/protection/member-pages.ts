import { HeartHandshake, IdCard } from "lucide-react";
import type { CentrePage } from "../../widgets/screens/declarations";
import { lazyPage } from "../../widgets/screens/lazy-page";

export const PAGES: readonly CentrePage[] = [
  {
    name: "identityCheck",
    place: 118,
    icon: IdCard,
    title: "identity.title",
    Page: lazyPage(async () => (await import("./identity-page")).IdentityPage),
  },
  {
    name: "playerProtection",
    place: 120,
    icon: HeartHandshake,
    title: "protection.title",
    Page: lazyPage(async () => (await import("./protection-page")).ProtectionPage),
  },
];
