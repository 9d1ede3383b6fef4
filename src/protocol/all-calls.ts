import type { Call } from "./call";

const modules = import.meta.glob<Record<string, unknown>>("./*/*calls.ts", { eager: true });

function isCall(value: unknown): value is Call {
  return typeof value === "object" && value !== null && "method" in value && "access" in value;
}

/** Every declared call, for code that must cover them all. The portal imports calls one by one. */
export const ALL_CALLS: readonly Call[] = Object.values(modules)
  .flatMap((module) => Object.values(module))
  .filter(isCall);
