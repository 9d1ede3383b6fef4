import { defineEvent } from "../event";

export const PROTECTION_EVENTS = [defineEvent("protection.changed", {}, { notice: false })];
