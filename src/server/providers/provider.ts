import type { Health } from "./health";
import type { Money, ProviderModule } from "./kit";

/**
 * A provider as the server uses it. Each of a module's functions has been put under a time limit,
 * and either gives a checked answer or rejects with `provider_unavailable`.
 */
export interface Provider extends Omit<ProviderModule, "isAuthentic" | "receive"> {
  readonly isAuthentic: NonNullable<ProviderModule["isAuthentic"]>;
  readonly health?: Health;
  /** Where the pictures of its games are. The catalogue keeps it current. */
  pictureOrigins?: readonly string[];
}

/** By the name that their hooks carry in their path. */
export type Providers = ReadonlyMap<string, Provider>;

/** Only the currency, of all the settings. */
export const moneyOf = ({ currency, currencyDecimals }: Money): Money => ({
  currency,
  currencyDecimals,
});
