import { Megaphone } from "lucide-react";
import type { CentrePage } from "../../widgets/screens/declarations";
import { AnnouncementList } from "./announcements-modal";

export const PAGES: readonly CentrePage[] = [
  {
    name: "announcement",
    place: 200,
    icon: Megaphone,
    title: "announcements.title",
    Page: AnnouncementList,
  },
];
