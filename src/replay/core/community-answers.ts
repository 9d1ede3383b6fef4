import { getOwnChatState, sendLine } from "../../protocol/community/chat-calls";
import { getChat } from "../../protocol/community/chat-room-calls";
import { getFeedback } from "../../protocol/community/feedback-calls";
import { DEFAULT_SETTINGS as SETTINGS } from "../../protocol/settings";
import { answer } from "./mock-answer";

export const COMMUNITY_ANSWERS = [
  answer(getChat, ({ state, account, request }) => state.chat.read(account().log.epoch, request)),
  answer(sendLine, ({ state, account, request }) => ({
    id: state.chat.say(account().info.nickname, request.text).id,
  })),
  answer(getOwnChatState, ({ account }) => ({ author: account().info.nickname, mute: null })),
  answer(getFeedback, () => ({
    minWords: SETTINGS.minFeedbackWords,
    maxWords: SETTINGS.maxFeedbackWords,
    content: [],
    totalPages: 0,
  })),
];
