import { moduleOf } from "../../module";
import { liveChatModule } from "./chat/live-chat";
import { chatModule } from "./chat/routes";
import { feedbackModule } from "./feedback/routes";

/** What members say to each other and to the operator. */
export const communityModule = moduleOf(chatModule, liveChatModule, feedbackModule);

export { muteOf } from "./chat/mutes";
