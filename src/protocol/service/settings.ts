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
  maintenance: setting("access", z.boolean(), false),
  /** Shown to those who wait. It ends nothing by itself. */
  maintenanceUntil: setting("access", z.nullable(time), null),
  countryHeader: setting("access", header, "CF-IPCountry"),
  blockedRanges: setting("access", z.array(range).check(z.maxLength(1_000)), []),
  blockedCountries: setting("access", z.array(country).check(z.maxLength(300)), []),
};
