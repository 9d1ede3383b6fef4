import icons from "virtual:game-icons";
import { DEMO_GAMES as catalogue } from "./catalogue";

const SIZE = 400;
const CENTRE = SIZE / 2;

const repeated = (count: number, draw: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => draw(index)).join("");

const tiled = (width: number, height: number, path: string): string =>
  `<pattern id="tile" width="${width}" height="${height}" patternUnits="userSpaceOnUse">` +
  `<path d="${path}" fill="none" stroke="#fff" stroke-width="1.5"/></pattern>` +
  `<rect width="${SIZE}" height="${SIZE}" fill="url(#tile)"/>`;

const PATTERNS: Record<string, string> = {
  rays: repeated(
    18,
    (ray) =>
      `<path d="M200 200l-26-300h52z" fill="#fff" opacity=".6" transform="rotate(${ray * 20} 200 200)"/>`,
  ),
  rings: repeated(
    9,
    (ring) =>
      `<circle cx="200" cy="200" r="${110 + ring * 22}" fill="none" stroke="#fff" stroke-width="${6 - ring / 2}"/>`,
  ),
  scales: tiled(48, 48, "M0 0a24 24 0 0 0 48 0M-24 24a24 24 0 0 0 48 0a24 24 0 0 0 48 0"),
  lattice: tiled(44, 44, "M22 0l22 22-22 22L0 22zM22 14l8 8-8 8-8-8z"),
};

export const ARTWORK_PATH = "/sandbox/art";

/** A demo game's card: its silhouette in gold, over a gradient and a pattern in its own colour. */
export function drawArtwork(code: string): string | undefined {
  const game = catalogue.find((candidate) => candidate.code === code);
  if (!game) return undefined;
  const { hue, pattern, icon } = game;

  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${SIZE} ${SIZE}">
    <radialGradient id="sky" cy=".42" r=".78">
      <stop stop-color="hsl(${hue} 72% 46%)"/>
      <stop offset=".55" stop-color="hsl(${hue + 10} 74% 24%)"/>
      <stop offset="1" stop-color="hsl(${hue + 22} 70% 9%)"/>
    </radialGradient>
    <linearGradient id="gold" x2="0" y2="1">
      <stop stop-color="#fff6d6"/><stop offset=".5" stop-color="#f3c866"/><stop offset="1" stop-color="#b97d22"/>
    </linearGradient>
    <filter id="lift"><feDropShadow dy="14" stdDeviation="12" flood-color="hsl(${hue} 80% 6%)" flood-opacity=".8"/></filter>
    <rect width="${SIZE}" height="${SIZE}" fill="url(#sky)"/>
    <g opacity=".11">${PATTERNS[pattern] ?? ""}</g>
    <circle cx="${CENTRE}" cy="${CENTRE}" r="150" fill="hsl(${hue} 70% 12%)" fill-opacity=".3" stroke="url(#gold)" stroke-opacity=".55" stroke-width="2"/>
    <g transform="translate(92 92) scale(.422)" filter="url(#lift)">${icons[icon]?.replaceAll("currentColor", "url(#gold)") ?? ""}</g>
  </svg>`;
}
