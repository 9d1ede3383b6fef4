export const GAME_ERRORS = {
  invalid_catalogue: [400, "The file has problems, so nothing was imported."],
  invalid_game_token: [401, "The game token is unknown or has expired."],
  vendor_not_found: [404, "There is no such vendor."],
  game_not_found: [404, "There is no such game."],
  round_not_found: [404, "The round has no bet."],
  game_exists: [409, "A game already has this code."],
  transaction_conflict: [409, "This transaction id was already used for something else."],
  bet_rolled_back: [409, "This bet was rolled back before it arrived."],
  game_maintenance: [409, "This game is under maintenance."],
  no_trial: [409, "This game has no free trial."],
  too_many_favourites: [409, "A member can keep at most 999 favourites."],
  round_settled: [409, "The round is already settled."],
} as const;
