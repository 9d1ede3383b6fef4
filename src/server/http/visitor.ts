import Bowser from "bowser";
import type { FastifyRequest } from "fastify";
import { DEFAULT_LANGUAGE, type LanguageCode, localeOf } from "../../protocol/language/languages";
import type { Visitor } from "../providers/kit";
import type { Services } from "../services";
import type { Browser } from "./browser";
import { locate } from "./region";

/** What a provider is told of whoever made a request. */
export function describeVisitor(
  services: Services,
  {
    request,
    browser: { userAgent },
  }: { readonly request: FastifyRequest; readonly browser: Browser },
  language: LanguageCode = DEFAULT_LANGUAGE,
): Visitor {
  const { ip, country = services.installation.settings.countries[0] ?? "" } = locate(
    request.raw,
    services,
  );
  const { type } = userAgent ? Bowser.parse(userAgent).platform : {};
  const device = type === "mobile" || type === "tablet" ? "mobile" : "desktop";
  return { country, language: localeOf(language), device, ip };
}
