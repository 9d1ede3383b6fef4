import { defineEvent } from "../event";

export const PROTECTION_EVENTS = [
  /** A limit, an exclusion, a reality check or an identity check changed. */
  defineEvent("protection.changed", {}, { notice: false }),
];
