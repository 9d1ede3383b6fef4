import type { FastifyInstance } from "fastify";
import { mirrorsOf } from "../../protocol/service/public-settings";
import type { Settings } from "../../protocol/settings";
import { firebaseSources } from "../providers/firebase";
import type { Providers } from "../providers/provider";
import type { Services } from "../services";

const SELF = "'self'";
const NONE = "'none'";

const pictureOrigins = (providers: Providers): string[] =>
  [...providers.values()].flatMap((provider) => provider.pictureOrigins ?? []);

/** A page may load from this server and from the hosts that the settings name, each for its job. */
function directivesFor(
  { installation: { settings }, config }: Services,
  providers: Providers,
): Record<string, readonly string[]> {
  const mirrors = mirrorsOf(settings);
  const firebase = firebaseSources(settings, config);
  const games = [...providers.values()].flatMap(({ frameOrigins = [] }) => frameOrigins);
  return {
    "default-src": [SELF],
    "script-src": [SELF, ...firebase.scripts],
    "script-src-attr": [NONE],
    // The dialogs' scroll lock writes a style element.
    "style-src": [SELF, "'unsafe-inline'"],
    "font-src": [SELF, "data:"],
    "img-src": [SELF, "data:", ...settings.imageCDNs, ...pictureOrigins(providers)],
    "frame-src": [SELF, ...settings.launchGameCDNs, ...games, ...firebase.frames],
    "connect-src": [SELF, ...mirrors, ...firebase.calls],
    // A game that a launch host serves is framed by the portal, at any of its addresses.
    "frame-ancestors": [SELF, ...mirrors, ...config.clientOrigins],
    "base-uri": [NONE],
    "form-action": [SELF],
    "object-src": [NONE],
  };
}

function contentPolicy(services: Services, providers: Providers): string {
  return Object.entries(directivesFor(services, providers))
    .map(([directive, sources]) => [directive, ...sources].join(" "))
    .join(";");
}

/** Sends the policy of the moment with every reply, and opens what the operator's other hosts read. */
export function applyContentPolicy(
  app: FastifyInstance,
  services: Services,
  providers: Providers,
): void {
  const policies = new WeakMap<Settings, { pictures: string; policy: string }>();
  app.addHook("onSend", (request, reply, payload, done) => {
    const { settings } = services.installation;
    const pictures = pictureOrigins(providers).join();
    let known = policies.get(settings);
    if (known?.pictures !== pictures)
      policies.set(settings, (known = { pictures, policy: contentPolicy(services, providers) }));
    void reply.header("Content-Security-Policy", known.policy);
    // Firebase's reCAPTCHA and API-key restrictions need to see which site is asking.
    if (settings.firebase) void reply.header("Referrer-Policy", "strict-origin");
    // An image host may be no more than a cache in front of this server.
    if (String(reply.getHeader("content-type")).startsWith("image/"))
      void reply.header("Cross-Origin-Resource-Policy", "cross-origin");
    // The speed check reads it from another of the portal's addresses.
    if (request.routeOptions.url === "/healthz")
      void reply.header("Access-Control-Allow-Origin", "*");
    done(null, payload);
  });
}
