import * as z from "zod/mini";
import { text, time } from "../fields";

/** A path of this site, and never an address that only looks like one. */
export const LOCAL_PATH = /^\/(?![/\\])\S*$/;
export const WEB_ADDRESS = /^https?:\/\/\S+$/;
/** Strict, because an origin goes into the content security policy as it is. */
const ORIGIN = /^https?:\/\/[a-z\d]([a-z\d.-]*[a-z\d])?(:\d{1,5})?$/;

function address(patterns: readonly RegExp[], message: string) {
  const fits = (value: string): boolean =>
    patterns.some((pattern) => pattern.test(value)) && URL.canParse(value, "http://localhost");
  return text(2_000).check(z.refine(fits, message));
}

const origin = address(
  [ORIGIN],
  "must be an origin in lower case, such as https://example.com",
).check(z.maxLength(260));
const origins = z.array(origin).check(z.maxLength(10));
const link = address([LOCAL_PATH, WEB_ADDRESS], "must be a path or an http(s) address");
export const chatLink = address(
  [LOCAL_PATH, WEB_ADDRESS, /^tg:\S+$/],
  "must be a path, or an http(s) or tg: address",
);

export const csType = z.enum(["LIVECHAT", "TELEGRAM"]);
export type CsType = z.output<typeof csType>;

/** The settings for reaching the portal and its staff. They are part of `settingsSchema`. */
export const serviceSettings = {
  maintenance: z.boolean(),
  /** Shown to those who wait. It ends nothing by itself. */
  maintenanceUntil: z.nullable(time),
  blockedRanges: z
    .array(z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()], "must be an IP address or range"))
    .check(z.maxLength(1_000)),
  blockedCountries: z
    .array(z.string().check(z.regex(/^[A-Z][A-Z\d]$/, "must be a country code, such as US")))
    .check(z.maxLength(300)),
  countryHeader: z.string().check(z.regex(/^[\w-]{1,64}$/, "must be the name of a header")),
  customerService: z
    .array(z.strictObject({ csType, url: chatLink }))
    .check(
      z.refine(
        (entries) => new Set(entries.map((entry) => entry.csType)).size === entries.length,
        "must have each csType at most once",
      ),
    ),
  resources: z.partial(
    z.strictObject({
      ios: link,
      android: link,
      facebook: link,
      whatsapp: link,
      telegram: chatLink,
      licence: address([LOCAL_PATH], "must be a path on this site"),
    }),
  ),
  mainDomain: z.nullable(origin),
  domainRoute: origins,
  imageCDNs: origins,
  launchGameCDNs: origins,
  analyticsId: z.nullable(text(64)),
};
export type ServiceSettings = z.output<z.ZodMiniObject<typeof serviceSettings>>;

export const DEFAULT_SERVICE_SETTINGS: ServiceSettings = {
  maintenance: false,
  maintenanceUntil: null,
  blockedRanges: [],
  blockedCountries: [],
  countryHeader: "CF-IPCountry",
  customerService: [],
  resources: {},
  mainDomain: null,
  domainRoute: [],
  imageCDNs: [],
  launchGameCDNs: [],
  analyticsId: null,
};

export function mirrorsOf({ mainDomain, domainRoute }: ServiceSettings): string[] {
  return [...new Set(mainDomain === null ? domainRoute : [mainDomain, ...domainRoute])];
}
