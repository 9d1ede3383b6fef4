export const LOTTERY_ERRORS = {
  draw_closed: [409, "This draw is not on sale."],
} as const;
