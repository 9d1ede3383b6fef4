// The entry of `riverboat/provider`.
import type { ProviderFactory } from "../providers/kit";
import type { Conformance, ConformanceOptions } from "./counterpart";

export type * from "../providers/kit";
export type * from "./counterpart";

/** Gives a module's default export its types. */
export const defineProvider = (factory: ProviderFactory): ProviderFactory => factory;

/** Runs a module in a real server of its own, and checks what its provider's messages do to the ledger. */
export async function checkProvider(options: ConformanceOptions): Promise<Conformance> {
  // A module imports this file too, and must not load a second server by that.
  return (await import("./suite")).runSuite(options);
}
