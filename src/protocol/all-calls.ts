import type { Call } from "./call";

type Exports = Record<string, unknown>;

/** The files that declare calls, by their path from this folder. */
export const DECLARING_MODULES = import.meta.glob<Exports>("./*/*calls.ts", { eager: true });

function isCall(value: unknown): value is Call {
  return typeof value === "object" && value !== null && "method" in value && "access" in value;
}

export const callsIn = (module: Exports): Call[] => Object.values(module).filter(isCall);

/** Every declared call, for code that must cover them all. The portal imports calls one by one. */
export const ALL_CALLS: readonly Call[] = Object.values(DECLARING_MODULES).flatMap(callsIn);
