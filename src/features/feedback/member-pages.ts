import { MessageSquareText } from "lucide-react";
import type { CentrePage } from "../../widgets/screens/declarations";
import { lazyPage } from "../../widgets/screens/lazy-page";

export const PAGES: readonly CentrePage[] = [
  {
    name: "feedback",
    place: 210,
    icon: MessageSquareText,
    title: "feedback.title",
    module: "feedback",
    Page: lazyPage(async () => (await import("./feedback-page")).FeedbackPage),
  },
];
