import { palette } from "./artwork-colours";
import { named, silhouette, svg } from "./artwork-svg";
import type { DemoVendor } from "./catalogue";

const BADGES = {
  roundel: "M200 10a190 190 0 0 0 0 380a190 190 0 0 0 0-380z",
  tile: "M100 16h200q84 0 84 84v200q0 84-84 84H100q-84 0-84-84V100q0-84 84-84z",
  hexagon: "M200 10l174 92v196l-174 92-174-92V102z",
  shield: "M200 10l172 42v168q0 116-172 170Q28 336 28 220V52z",
  diamond: "M200 8q130 62 192 192q-62 130-192 192Q70 330 8 200Q70 70 200 8z",
};

/**
 * A vendor's logo: a white silhouette on a badge. The badge's body sets it off from a light page
 * and its bright rim from a dark one.
 */
export function drawLogo({ hue, badge, icon }: DemoVendor): string {
  const { glow, body } = palette(hue);

  return svg(`
    <linearGradient id="badge" x2=".6" y2="1">
      <stop stop-color="${glow}"/><stop offset="1" stop-color="${body}"/>
    </linearGradient>
    <path d="${named(BADGES, badge)}" fill="url(#badge)" stroke="${glow}" stroke-width="14" stroke-linejoin="round"/>
    ${silhouette(icon, 244, "#fff")}
  `);
}
