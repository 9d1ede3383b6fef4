import * as z from "zod/mini";
import { text } from "../fields";
import { LOCAL_PATH } from "./settings";

const colour = z.string().check(z.regex(/^#[\da-f]{6}$/i, "must be a colour such as #eebd55"));

/** The portal's look. Null keeps the built-in one. */
export const brandSettings = {
  logo: z.nullable(text(2_000).check(z.regex(LOCAL_PATH, "must be a path on this site"))),
  /** Buttons, links and highlights. */
  accentColour: z.nullable(colour),
  /** Surfaces take its hue. Their lightness is the theme's, so that text stays readable. */
  surfaceColour: z.nullable(colour),
};

export const BRAND_DEFAULTS = { logo: null, accentColour: null, surfaceColour: null };

const chosen = z._default(z.nullable(z.string()), null);

/** The same, as the status tells them. */
export const brandInfo = { logo: chosen, accentColour: chosen, surfaceColour: chosen };
