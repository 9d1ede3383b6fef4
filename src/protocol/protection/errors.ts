export const PROTECTION_ERRORS = {
  exclusion_length: [400, "That is the length of neither a time-out nor a self-exclusion."],
  match_not_found: [404, "These two accounts are not matched, or the exclusion has ended."],
  deposit_limit: [409, "This would pass the member's deposit limit."],
  loss_limit: [409, "Losing this bet would pass the member's loss limit."],
  wager_limit: [409, "This bet would pass the member's wager limit."],
  under_review: [409, "The account cannot deposit or play until the operator has checked it."],
  excluded: [409, "The member is on a time-out or self-excluded."],
  limit_not_ready: [409, "No looser limit has finished its wait."],
  reality_check_due: [409, "The member must answer their reality check first."],
  match_changed: [409, "The two accounts have more in common than `grounds` names."],
} as const;
