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
  /**
   * The portal's name. The server puts the brand into the page, so it is there from the first
   * paint. On a static host, a first visit shows the built-in look until the `status` topic
   * arrives.
   */
  brand: publicSetting("brand", text(40), "Riverboat", anyText),
  /** The year in the footer. */
  copyrightYear: publicSetting("brand", between(1990, 9999), 2025, count),
  /**
   * The picture beside the name. It is also the icon of the tab, and of the installed app, where it
   * is drawn on a square of the brand's background. Null keeps the built-in one,
   * `public/icon-*.png`.
   */
  logo: publicSetting("brand", z.nullable(picturePath), null, chosen),
  /**
   * The colour of buttons, links and highlights. Text on it turns black or white, and text in it
   * lighter or darker. Both colour settings need a browser with CSS relative colour syntax.
   */
  accentColour: publicSetting("brand", z.nullable(colour), null, chosen),
  /** The hue of surfaces. Each theme keeps its own lightness, so that text stays readable. */
  surfaceColour: publicSetting("brand", z.nullable(colour), null, chosen),
};

export const SITE_SETTINGS = {
  /** The portal's one currency. It is fixed once any money has moved. */
  currency: publicSetting("region", currency, "PHP", currencyCode),
  /**
   * The decimal places of the minor unit, from ISO 4217: 2 for PHP and IDR, 0 for JPY and VND, 3
   * for KWD. It is stored when `currency` is chosen, and cannot be set. Pages, messages and exports
   * all use it, whatever the browser or Node would choose.
   */
  currencyDecimals: publicSetting(null, currencyDecimals, 2, currencyDecimals),
  /**
   * The portal's time zone. Periods and reports follow its days, and pages show its times. If it
   * changes, the salary period under way is cut short or stretched, and no bet is counted twice.
   */
  timeZone: publicSetting("region", timeZone, "Asia/Manila", anyText),
  /**
   * The languages on offer. One is offered only if `locales/` has its file, so that no page is half
   * translated. `TY` is Tagalog.
   */
  languages: publicSetting(
    "region",
    languages.check(z.minLength(1), z.maxLength(32)),
    ["EN", "TY", "TH"],
    languages,
  ),
  /**
   * The optional features. One that is off is hidden from open pages at once, and its calls answer
   * `feature_off`. Money that was already granted can still be claimed, and prize tickets wait
   * until they are back on. Rounds played while `points` or `missions` is off earn nothing later.
   */
  modules: publicSetting(
    "features",
    modulesSchema,
    ALL_MODULES,
    z._default(modulesSchema, ALL_MODULES),
  ),
};

/** How the portal and its staff are reached. */
export const CONTACT_SETTINGS = {
  /**
   * The customer service channels. Each gets a floating button and a side menu entry, and the first
   * also serves every **Customer service** button. It opens in a window of 440 by 750. With none,
   * that window shows `/support`, a searchable list of the help articles.
   *
   * The `status` topic gives each address as a `path`: base64 of AES-256-CBC with a zero IV,
   * followed by 8 characters whose SHA-256 is the key. That is obfuscation, and keeps nothing
   * secret.
   */
  customerService: publicSetting(
    "service",
    desks,
    [],
    z.array(z.object({ csType, path: anyText })),
  ),
  /**
   * Links for the side menu and the footer. An entry that is left out is not shown.
   *
   * `licence` is a picture of your licence, and the demo's is a specimen. Without `ios`, the iOS QR
   * code leads to the steps for installing the portal itself. Set `android` to `/download#android`
   * to offer only those steps there.
   */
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
  /**
   * The portal's main origin, and the first of its mirrors. QR codes lead to it. Anyone may scan a
   * screen, so they never carry a login.
   */
  mainDomain: publicSetting("hosts", z.nullable(origin), null, textOrNull),
  /**
   * An id that is passed on in the `status` topic. The portal loads no tracker, so no other party
   * sees the visitor.
   */
  analyticsId: publicSetting("hosts", z.nullable(text(64)), null, textOrNull),
  /**
   * The mirrors: other origins of this same portal. They are handed members' login tickets, so list
   * only addresses that you control. Region blocks apply to them all.
   *
   * `/mirrors` lists them, with the median time of three requests to each `/healthz` from the
   * reader's browser: fast under 200 ms, and fair under 600 ms. All three must be answered within 5
   * s.
   */
  domainRoute: publicSetting("hosts", origins, [], anyTexts),
  /**
   * Origins that serve this site's pictures. A page picks one at random when it loads, and fetches
   * a picture that fails there from this server. A change applies from a page's next load, because
   * its content security policy names the hosts.
   */
  imageCDNs: publicSetting("hosts", origins, [], anyTexts),
  /**
   * Origins that forward to this server, for the frames of the games that it serves itself. A page
   * picks one at random when it loads. Only the mirrors may frame such a game, so set `mainDomain`
   * with this.
   */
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
