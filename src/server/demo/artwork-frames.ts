import { METAL } from "./artwork-colours";
import { around } from "./artwork-svg";

const circle = (radius: number): string =>
  `M200 ${200 - radius}a${radius} ${radius} 0 0 0 0 ${2 * radius}a${radius} ${radius} 0 0 0 0 ${-2 * radius}z`;

/** A darkened plate with a metal rim, in the shadow colour of the card. */
const plate = (path: string): string =>
  `<path d="${path}" fill="currentColor" fill-opacity=".24" stroke="${METAL}" stroke-opacity=".65" stroke-width="2.5"/>`;

const hairline = (path: string): string =>
  `<path d="${path}" fill="none" stroke="${METAL}" stroke-opacity=".4" stroke-width="1.5"/>`;

const stud = (path: string): string => `<path d="${path}" fill="${METAL}" opacity=".75"/>`;

/** What surrounds a game's silhouette. */
export const FRAMES = {
  ring: plate(circle(150)) + hairline(circle(158)),
  beads: plate(circle(148)) + around(40, stud("M200 35a3 3 0 0 0 0 6a3 3 0 0 0 0-6z")),
  octagon:
    plate("M138 50h124l88 88v124l-88 88H138l-88-88V138z") +
    hairline("M134 41h132l93 93v132l-93 93H134l-93-93V134z"),
  arch:
    plate("M62 346V180a138 138 0 0 1 276 0v166z") +
    hairline("M53 355V180a147 147 0 0 1 294 0v175z"),
  diamond:
    hairline("M200 8l192 192-192 192L8 200z") +
    plate(circle(146)) +
    around(4, stud("M200 22l8 12-8 12-8-12z")),
  halo: plate(circle(146)) + around(24, stud("M200 24l3.5 22h-7z")),
  corners:
    plate(
      "M80 52h240a28 28 0 0 0 28 28v240a28 28 0 0 0-28 28H80a28 28 0 0 0-28-28V80a28 28 0 0 0 28-28z",
    ) + around(4, stud("M56 46l10 10-10 10-10-10z")),
};
