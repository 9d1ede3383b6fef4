import type { FastifyInstance } from "fastify";
import type { Services } from "../services";

const NAVY = "#080f1f";

/** What lets a phone install the portal as its lite app, under the brand of the moment. */
export function serveManifest(app: FastifyInstance, { installation }: Services): void {
  app.get("/wps/system/app.webmanifest", (_request, reply) =>
    reply
      .type("application/manifest+json")
      .header("Cache-Control", "no-cache")
      .send({
        id: "/",
        name: installation.settings.brand,
        start_url: "/",
        scope: "/",
        display: "standalone",
        background_color: NAVY,
        theme_color: NAVY,
        icons: [192, 512].map((side) => ({
          src: `/icon-${side}.png`,
          sizes: `${side}x${side}`,
          type: "image/png",
          purpose: "any maskable",
        })),
      }),
  );
}
