export const PUSH_ERRORS = {
  push_service_unknown: [400, "The endpoint is not at a known push service."],
} as const;
