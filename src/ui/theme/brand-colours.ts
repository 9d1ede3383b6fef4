/** Above it black text has the higher contrast, and below it white. Either is at least 4.5:1. */
const MIDDLE_LUMINANCE = 0.179;

/** WCAG's relative luminance of a `#rrggbb` colour. */
function luminanceOf(colour: string): number {
  return [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
    const channel = parseInt(colour.slice(1 + index * 2, 3 + index * 2), 16) / 255;
    const linear = channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4;
    return sum + weight * linear;
  }, 0);
}

/** Hands a brand's two colours to `tokens.css`, which derives the rest. Null keeps the built-in one. */
export function paintBrand(root: HTMLElement, accent: string | null, surface: string | null): void {
  root.style.setProperty("--brand-accent", accent);
  root.style.setProperty("--brand-surface", surface);
  root.toggleAttribute("data-surface", surface !== null);
  if (accent === null) delete root.dataset.accent;
  else root.dataset.accent = luminanceOf(accent) > MIDDLE_LUMINANCE ? "pale" : "deep";
}
