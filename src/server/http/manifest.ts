import type { FastifyInstance } from "fastify";
import type { Services } from "../services";

const NAVY = "#080f1f";

/** What lets a phone install the portal as its lite app, under the brand of the moment. */
export function serveManifest(app: FastifyInstance, { installation, config }: Services): void {
  app.get("/wps/system/app.webmanifest", ({ headers }, reply) => {
    // A client that is deployed apart is installed at its own origin.
    const home = `${config.clientOrigins.find((origin) => origin === headers.origin) ?? ""}/`;
    const { brand, logo } = installation.settings;
    return reply
      .type("application/manifest+json")
      .header("Cache-Control", "no-cache")
      .send({
        id: home,
        name: brand,
        start_url: home,
        scope: home,
        display: "standalone",
        background_color: NAVY,
        theme_color: NAVY,
        icons: logo
          ? [{ src: logo, sizes: "any" }]
          : [192, 512].map((side) => ({
              src: `${home}icon-${side}.png`,
              sizes: `${side}x${side}`,
              type: "image/png",
              purpose: "any maskable",
            })),
      });
  });
}
