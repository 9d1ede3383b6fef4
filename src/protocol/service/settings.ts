import * as z from "zod/mini";
import { time } from "../fields";
import { setting } from "../setting";

const range = z.union(
  [z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()],
  "must be an IP address or range",
);
const country = z.string().check(z.regex(/^[A-Z][A-Z\d]$/, "must be a country code, such as US"));
const header = z.string().check(z.regex(/^[\w-]{1,64}$/, "must be the name of a header"));

/** Who can reach the portal. */
export const SERVICE_SETTINGS = {
  /**
   * Closes the portal: calls answer 503 `maintenance`. An open page follows at once, and comes back
   * at the same address with the same session.
   *
   * These stay open: pages, `/healthz`, the status, help, logout, operators' calls, the live
   * stream, the sandbox's payment page, finishing a sandbox round, and every provider hook but
   * `bet`.
   */
  maintenance: setting("access", z.boolean(), false),
  /** A time that is shown to those who wait. It ends nothing by itself. */
  maintenanceUntil: setting("access", z.nullable(time), null),
  /**
   * The header in which your proxy names the visitor's country. It counts only from a proxy in
   * `TRUST_PROXY`. Have the proxy set it on every request, since one without it is not blocked by
   * country.
   */
  countryHeader: setting("access", header, "CF-IPCountry"),
  /**
   * IP addresses and CIDR ranges whose calls answer 403 `region_restricted`, and whose sockets are
   * closed. Maintenance takes precedence.
   *
   * These stay open: pages, `/healthz`, the status, help, logout, operators' calls, provider hooks
   * and finishing a sandbox round. A blocked page shows the visitor's address, and learns of a
   * change by its 5-second poll.
   */
  blockedRanges: setting("access", z.array(range).check(z.maxLength(1_000)), []),
  /** Countries that are blocked as `blockedRanges` are. See `countryHeader`. */
  blockedCountries: setting("access", z.array(country).check(z.maxLength(300)), []),
};
