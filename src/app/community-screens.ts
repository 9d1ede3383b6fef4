import { MessageSquareText } from "lucide-react";
import type { CentrePage } from "./centre-page";
import { lazyDialog } from "./lazy-dialog";
import { lazyPage } from "./lazy-page";

export const ChatModal = lazyDialog(
  "chat",
  async () => (await import("../features/chat/chat-modal")).ChatModal,
);

export const FEEDBACK_PAGE: CentrePage = {
  name: "feedback",
  icon: MessageSquareText,
  title: "feedback.title",
  module: "feedback",
  Page: lazyPage(
    "feedback",
    async () => (await import("../features/feedback/feedback-page")).FeedbackPage,
  ),
};
