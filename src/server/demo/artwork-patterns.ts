import { around, repeated, SIZE } from "./artwork-svg";

const LINE = `fill="none" stroke="#fff"`;

const tiled = (width: number, height: number, path: string): string =>
  `<pattern id="tile" x="200" y="200" width="${width}" height="${height}" patternUnits="userSpaceOnUse">` +
  `<path d="${path}" ${LINE} stroke-width="1.5"/></pattern>` +
  `<rect width="${SIZE}" height="${SIZE}" fill="url(#tile)"/>`;

/** Spreads shapes of five sizes along a golden-angle spiral, clear of the silhouette. */
const scattered = (count: number, shape: string): string =>
  repeated(count, (index) => {
    const angle = index * 2.39996;
    const radius = 135 + (index * 135) / count;
    const x = Math.round(200 + radius * Math.cos(angle));
    const y = Math.round(200 + radius * Math.sin(angle));
    return `<g transform="translate(${x} ${y}) scale(${(2 + (index % 5)) / 4})">${shape}</g>`;
  });

/** White backdrops, which a card lays faintly over its gradient. */
export const PATTERNS = {
  rays: around(18, `<path d="M200 200l-26-300h52z" fill="#fff" opacity=".6"/>`),
  rings: repeated(
    9,
    (ring) =>
      `<circle cx="200" cy="200" r="${110 + ring * 22}" ${LINE} stroke-width="${6 - ring / 2}"/>`,
  ),
  scales: tiled(48, 48, "M0 0a24 24 0 0 0 48 0M-24 24a24 24 0 0 0 48 0a24 24 0 0 0 48 0"),
  lattice: tiled(44, 44, "M22 0l22 22-22 22L0 22zM22 14l8 8-8 8-8-8z"),
  honeycomb: tiled(42, 72, "M21 0v12L0 24v24l21 12v12M21 12l21 12v24L21 60"),
  waves: tiled(80, 24, "M0 12q20-16 40 0t40 0"),
  chevrons: tiled(56, 36, "M0 4l28 20L56 4M0 12l28 20 28-20"),
  petals: around(16, `<path d="M200 200q-90-150 0-280q90 130 0 280" ${LINE} stroke-width="2"/>`),
  sparkles: scattered(48, `<path d="M0-14Q2-2 14 0Q2 2 0 14Q-2 2-14 0Q-2-2 0-14" fill="#fff"/>`),
  bubbles: scattered(44, `<circle r="11" ${LINE} stroke-width="2.5"/>`),
  spotlights: repeated(
    7,
    (beam) =>
      `<path d="M200-60l-36 560h72z" fill="#fff" opacity=".65" transform="rotate(${(beam - 3) * 16} 200 -60)"/>`,
  ),
};
