import { METAL, METALS, palette } from "./artwork-colours";
import { FRAMES } from "./artwork-frames";
import { PATTERNS } from "./artwork-patterns";
import { named, silhouette, SIZE, svg } from "./artwork-svg";
import type { DemoEntry } from "./catalogue";

/** A game's card: its silhouette in metal, framed, over a gradient and a pattern in its own colour. */
export function drawCard({
  hue,
  pattern,
  frame,
  metal,
  icon,
}: Pick<DemoEntry, "hue" | "pattern" | "frame" | "metal" | "icon">): string {
  const { glow, body, edge, shadow } = palette(hue);

  return svg(`
    <radialGradient id="sky" cy=".42" r=".78">
      <stop stop-color="${glow}"/>
      <stop offset=".55" stop-color="${body}"/>
      <stop offset="1" stop-color="${edge}"/>
    </radialGradient>
    ${named(METALS, metal)}
    <filter id="lift" x="-30%" y="-30%" width="160%" height="160%">
      <feDropShadow dy="6" stdDeviation="5" flood-color="${shadow}" flood-opacity=".8"/>
    </filter>
    <rect width="${SIZE}" height="${SIZE}" fill="url(#sky)"/>
    <g opacity=".13">${named(PATTERNS, pattern)}</g>
    <g color="${shadow}">${named(FRAMES, frame)}</g>
    <g filter="url(#lift)">${silhouette(icon, 216, METAL)}</g>
  `);
}
