import { CallError, type ErrorCode, ownRefusal, unanswered } from "../../protocol/errors";

/** Each of Firebase's codes, as the refusal of ours that tells a person the same. */
const SAME_AS: Partial<Record<string, ErrorCode>> = {
  "auth/invalid-phone-number": "invalid_mobile",
  "auth/missing-phone-number": "invalid_mobile",
  "auth/too-many-requests": "too_many_requests",
  "auth/invalid-verification-code": "invalid_code",
  "auth/missing-verification-code": "invalid_code",
  "auth/missing-code": "invalid_code",
  "auth/captcha-check-failed": "bot_check_failed",
  "auth/quota-exceeded": "code_not_sent",
  "auth/operation-not-allowed": "feature_off",
  "auth/code-expired": "code_expired",
  "auth/popup-closed-by-user": "invalid_id_token",
  "auth/cancelled-popup-request": "invalid_id_token",
};

export const POPUP_BLOCKED = "auth/popup-blocked";

export function fromFirebase(error: unknown): CallError {
  if (error instanceof CallError) return error;
  const { code = "" } = error as { code?: string };
  if (code === "auth/network-request-failed") return unanswered("network", code);
  const same = SAME_AS[code];
  return same ? ownRefusal(same) : new CallError(code, 0, String(error));
}
