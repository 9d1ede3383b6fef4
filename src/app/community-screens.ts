import { MessageSquareText, Trophy } from "lucide-react";
import type { CentrePage } from "./centres/centre-page";
import { lazyDialog } from "./loading/lazy-dialog";
import { lazyPage } from "./loading/lazy-page";

export const ChatModal = lazyDialog(
  "chat",
  async () => (await import("../features/chat/chat-modal")).ChatModal,
);

export const MallPage = lazyPage(
  "mall",
  async () => (await import("../features/points/mall-page")).MallPage,
);

export const MISSIONS_PAGE: CentrePage = {
  name: "missionLeaderboard",
  icon: Trophy,
  title: "missions.title",
  badge: "missions",
  module: "missions",
  isOffer: true,
  Page: lazyPage(
    "missions",
    async () => (await import("../features/rewards/missions/missions-page")).MissionsPage,
  ),
};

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
