export const COMMUNITY_ERRORS = {
  line_empty: [400, "The line has nothing to show."],
  line_too_long: [400, "A line can be at most 200 characters."],
  too_few_words: [400, "The feedback has too few words."],
  too_many_words: [400, "The feedback has too many words."],
  chat_muted: [403, "The member is muted in the chat room."],
  line_not_found: [404, "There is no such line."],
  desk_not_found: [404, "There is no such live chat desk."],
  feedback_not_found: [404, "There is no such feedback."],
  feedback_answered: [409, "This feedback is already answered."],
  too_much_feedback: [409, "At most 10 pieces of a member's feedback can wait for an answer."],
  chat_too_fast: [429, "Too many lines in one minute."],
} as const;
