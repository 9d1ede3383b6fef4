/** Keeps a password manager from filling in, or saving this as, the login password. */
export const SIX_DIGITS = {
  inputMode: "numeric",
  maxLength: 6,
  autoComplete: "one-time-code",
} as const;
