export const OFFICE_ERRORS = {
  invalid_setup_link: [400, "The setup link is unknown, used or more than a day old."],
  invalid_operator_login: [401, "The name, the password or the authenticator code is wrong."],
  account_locked: [403, "The operator has locked this account."],
  operator_locked: [
    403,
    "The operator's login was idle for too long. Unlock it with the password.",
  ],
  approval_not_found: [404, "No such request waits for approval."],
  approval_needed: [409, "Nothing was done yet: it waits for a second operator's approval."],
  own_request: [409, "Another operator must approve your request."],
  approval_outgrown: [
    409,
    "The amount has grown since it was asked for. Reject it, and ask again.",
  ],
  operator_not_found: [404, "There is no such operator."],
  operator_exists: [409, "An operator already has this name."],
  own_account: [409, "Another operator, or the command, must do this to your account."],
  no_operator_account: [409, "This call is for an operator's account, and not for the key."],
} as const;
