export const PROVIDER_ERRORS = {
  provider_not_found: [404, "There is no such provider."],
  order_not_found: [404, "There is no such payout or refund."],
  difference_not_found: [404, "There is no such open difference."],
  no_provider: [409, "No provider that is set up can do this."],
  order_ended: [409, "This payout or refund has already ended."],
  payout_in_doubt: [409, "The provider says that it has paid this. Resolve that difference first."],
  nothing_to_return: [409, "Nothing of this deposit is left to give back."],
  provider_unavailable: [503, "The provider did not answer. Try again shortly."],
} as const;
