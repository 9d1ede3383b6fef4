import type { FastifyInstance } from "fastify";
import { refusal } from "../../protocol/errors";
import type { Settings } from "../../protocol/settings";
import { drawPng } from "../draw-png";
import type { Services } from "../services";
import { escapeHtml } from "./escape-html";

const NAVY = "#080f1f";
const ICON_PATH = "/wps/system/app-icon.png";
const ICON_SIDE = 512;
/** A phone may cut an icon down to a circle. A square of this side stays inside it. */
const LOGO_SIDE = 288;

/** The dark theme's background: the brand's tint, as dark as the built-in navy. */
function backgroundOf({ surfaceColour }: Settings): string {
  if (surfaceColour === null) return NAVY;
  const channels = Buffer.from(surfaceColour.slice(1), "hex");
  const scale = 0x1f / Math.max(...channels, 0x1f);
  return `#${Buffer.from(channels.map((channel) => channel * scale)).toString("hex")}`;
}

/** The portal's page under the brand of the moment, which its script then starts with. */
export function brandPage(html: string, settings: Settings): string {
  const { brand, logo, accentColour, surfaceColour } = settings;
  const look = escapeHtml(JSON.stringify({ brand, logo, accentColour, surfaceColour }));
  const head = [
    `<title>${escapeHtml(brand)}</title>`,
    `<meta name="theme-color" content="${backgroundOf(settings)}" />`,
    `<meta name="brand" content="${look}" />`,
  ];
  return html
    .replace(/<title>.*<\/title>/, () => head.join(""))
    .replace(/(rel="[\w-]*icon") [^>]*/g, (builtIn, rel: string) =>
      logo === null ? builtIn : `${rel} href="${escapeHtml(logo)}" /`,
    );
}

/** An uploaded image as a data URL, or nothing for any other path. */
type ReadImage = (path: string) => Promise<string | undefined>;

/** What lets a phone install the portal as its lite app. It takes only a square icon of a stated type. */
export function serveManifest(
  app: FastifyInstance,
  { installation, config }: Services,
  readImage: ReadImage,
): void {
  let drawn: { look: string; icon: Buffer | undefined } | undefined;

  async function iconOf(settings: Settings): Promise<Buffer | undefined> {
    const background = backgroundOf(settings);
    const look = `${background} ${settings.logo ?? ""}`;
    if (drawn?.look === look) return drawn.icon;
    const logo = settings.logo === null ? undefined : await readImage(settings.logo);
    const margin = (ICON_SIDE - LOGO_SIDE) / 2;
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${ICON_SIDE}" height="${ICON_SIDE}">
      <image x="${margin}" y="${margin}" width="${LOGO_SIDE}" height="${LOGO_SIDE}" href="${logo ?? ""}"/>
    </svg>`;
    drawn = { look, icon: logo === undefined ? undefined : await drawPng(svg, background) };
    return drawn.icon;
  }

  app.get(ICON_PATH, async (_request, reply) => {
    const icon = await iconOf(installation.settings);
    if (!icon) throw refusal("upload_not_found");
    return reply.type("image/png").header("Cache-Control", "no-cache").send(icon);
  });

  app.get("/wps/system/app.webmanifest", async ({ headers }, reply) => {
    // A client that is deployed apart is installed at its own origin.
    const home = `${config.clientOrigins.find((origin) => origin === headers.origin) ?? ""}/`;
    const { settings } = installation;
    const png = (src: string, side: number) => ({
      src,
      sizes: `${side}x${side}`,
      type: "image/png",
      purpose: "any maskable",
    });
    const builtIn = [192, 512].map((side) => png(`${home}icon-${side}.png`, side));
    const own = (await iconOf(settings))
      ? png(ICON_PATH, ICON_SIDE)
      : { src: settings.logo, sizes: "any" };
    return reply
      .type("application/manifest+json")
      .header("Cache-Control", "no-cache")
      .send({
        id: home,
        name: settings.brand,
        start_url: home,
        scope: home,
        display: "standalone",
        background_color: backgroundOf(settings),
        theme_color: backgroundOf(settings),
        icons: settings.logo === null ? builtIn : [own],
      });
  });
}
