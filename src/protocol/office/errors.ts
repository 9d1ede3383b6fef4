/** The refusals that only an operator meets, and the one that tells a member of a lock. See `ERRORS`. */
export const OFFICE_ERRORS = {
  invalid_setup_link: [400, "The setup link is unknown, used or more than a day old."],
  invalid_catalogue: [400, "The file has problems, so nothing was imported."],
  invalid_operator_login: [401, "The name, the password or the authenticator code is wrong."],
  account_locked: [403, "The operator has locked this account."],
  operator_not_found: [404, "There is no such operator."],
  vendor_not_found: [404, "There is no such vendor."],
  match_not_found: [404, "These two accounts are not matched, or the exclusion has ended."],
  match_changed: [409, "The two accounts have more in common than `grounds` names."],
  operator_exists: [409, "An operator already has this name."],
  own_account: [409, "Another operator, or the command, must do this to your account."],
  no_operator_account: [409, "This call is for an operator's account, and not for the key."],
  deposit_not_in_review: [409, "This deposit is not waiting for a review."],
  member_locked: [409, "The member's account is locked, so nothing is paid out to them."],
  game_exists: [409, "A game already has this code."],
} as const;
