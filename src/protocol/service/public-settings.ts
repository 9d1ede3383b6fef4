import * as z from "zod/mini";
import { between, count, text } from "../fields";
import { ofKind } from "../kinds";
import { languageCode } from "../language/languages";
import { ALL_MODULES, modulesSchema } from "../modules";
import { currencyCode, currencyDecimals } from "../money/currency";
import { publicSetting } from "../setting";
import { chatLink, link, origin, picturePath } from "./addresses";

function isTimeZone(timeZone: string): boolean {
  try {
    new Intl.DateTimeFormat("en", { timeZone });
    return true;
  } catch {
    return false;
  }
}

const timeZone = text(64).check(z.refine(isTimeZone, "must be an IANA time zone"));
const currency = currencyCode.check(
  z.refine((code) => Intl.supportedValuesOf("currency").includes(code), "is not a currency"),
);
const languages = z.array(languageCode);
const colour = ofKind(
  "colour",
  z.string().check(z.regex(/^#[\dA-Fa-f]{6}$/, "must be a colour such as #eebd55")),
);
const origins = z.array(origin).check(z.maxLength(10));

const csType = z.enum(["LIVECHAT", "TELEGRAM"]);
export type CsType = z.output<typeof csType>;
const desks = z
  .array(z.strictObject({ csType, url: chatLink }))
  .check(
    z.refine(
      (entries) => new Set(entries.map((entry) => entry.csType)).size === entries.length,
      "must have each csType at most once",
    ),
  );

const anyText = z.string();
const anyTexts = z.array(anyText);
const textOrNull = z.nullable(anyText);
const chosen = z._default(textOrNull, null);

/** The portal's name and look. Null keeps the built-in one. */
export const BRAND_SETTINGS = {
  brand: publicSetting("brand", text(40), "Riverboat", anyText),
  copyrightYear: publicSetting("brand", between(1990, 9999), 2025, count),
  logo: publicSetting("brand", z.nullable(picturePath), null, chosen),
  /** Buttons, links and highlights. */
  accentColour: publicSetting("brand", z.nullable(colour), null, chosen),
  /** Surfaces take its hue. Their lightness is the theme's, so that text stays readable. */
  surfaceColour: publicSetting("brand", z.nullable(colour), null, chosen),
};

export const SITE_SETTINGS = {
  currency: publicSetting("region", currency, "PHP", currencyCode),
  /** Follows from `currency`, and cannot be set. */
  currencyDecimals: publicSetting(null, currencyDecimals, 2, currencyDecimals),
  timeZone: publicSetting("region", timeZone, "Asia/Manila", anyText),
  languages: publicSetting(
    "region",
    languages.check(z.minLength(1), z.maxLength(32)),
    ["EN", "TY", "TH"],
    languages,
  ),
  modules: publicSetting(
    "features",
    modulesSchema,
    ALL_MODULES,
    z._default(modulesSchema, ALL_MODULES),
  ),
};

/** How the portal and its staff are reached. */
export const CONTACT_SETTINGS = {
  /** A page is told each address obfuscated, as `path`. */
  customerService: publicSetting(
    "service",
    desks,
    [],
    z.array(z.object({ csType, path: anyText })),
  ),
  resources: publicSetting(
    "service",
    z.partial(
      z.strictObject({
        ios: link,
        android: link,
        facebook: link,
        whatsapp: link,
        telegram: chatLink,
        licence: picturePath,
      }),
    ),
    {},
    z.partial(
      z.object({
        ios: anyText,
        android: anyText,
        facebook: anyText,
        whatsapp: anyText,
        telegram: anyText,
        licence: anyText,
      }),
    ),
  ),
  mainDomain: publicSetting("hosts", z.nullable(origin), null, textOrNull),
  analyticsId: publicSetting("hosts", z.nullable(text(64)), null, textOrNull),
  /** A page is told the main domain too, first. */
  domainRoute: publicSetting("hosts", origins, [], anyTexts),
  imageCDNs: publicSetting("hosts", origins, [], anyTexts),
  launchGameCDNs: publicSetting("hosts", origins, [], anyTexts),
};

export function mirrorsOf({
  mainDomain,
  domainRoute,
}: {
  mainDomain: string | null;
  domainRoute: string[];
}): string[] {
  return [...new Set(mainDomain === null ? domainRoute : [mainDomain, ...domainRoute])];
}
