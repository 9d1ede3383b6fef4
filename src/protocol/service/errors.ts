export const SERVICE_ERRORS = {
  invalid_ticket: [401, "The ticket is unknown, used or more than 60 seconds old."],
  region_restricted: [403, "Access is restricted from this address or region."],
  article_not_found: [404, "The operator has no such help article."],
  currency_in_use: [409, "The currency cannot change once money has moved."],
  too_many_articles: [409, "An operator can have at most 50 help articles."],
  maintenance: [503, "The portal is closed for maintenance."],
} as const;
