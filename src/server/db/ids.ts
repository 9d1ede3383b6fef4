import { type ErrorCode, refusal } from "../../protocol/errors";

export const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

export function isUuid(id: string): boolean {
  return UUID.test(id);
}

/** Ids are opaque to callers, so one of the wrong shape is simply not found. */
export function knownId(id: string, notFound: ErrorCode): string {
  if (!isUuid(id)) throw refusal(notFound);
  return id;
}
