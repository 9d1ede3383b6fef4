export interface Palette {
  readonly glow: string;
  readonly body: string;
  readonly edge: string;
  readonly shadow: string;
}

/**
 * Three tones of one hue, and a shadow. Dark yellow reads as olive, so warm hues darken towards
 * red and greens towards teal. Greens and cyans look brighter than the rest, so they start darker.
 */
export function palette(hue: number): Palette {
  const isWarm = hue < 70;
  const isGreen = hue >= 70 && hue < 150;
  const isBright = hue >= 70 && hue < 195;

  let bodyHue = hue + 10;
  if (isWarm) bodyHue = hue * 0.7 - 6;
  if (isGreen) bodyHue = (hue + 170) / 2;
  const edgeHue = bodyHue + (isWarm ? -16 : 12);

  const tone = (angle: number, saturation: number, lightness: number): string =>
    `hsl(${Math.round(angle + 360) % 360} ${saturation}% ${lightness}%)`;
  return {
    glow: tone(hue, isWarm ? 84 : 72, isBright ? 39 : 47),
    body: tone(bodyHue, 76, isBright ? 20 : 25),
    edge: tone(edgeHue, 70, 9),
    shadow: tone(edgeHue, 80, 6),
  };
}

const metal = (light: string, middle: string, dark: string): string =>
  `<linearGradient id="metal" x2="0" y2="1"><stop stop-color="${light}"/>` +
  `<stop offset=".5" stop-color="${middle}"/><stop offset="1" stop-color="${dark}"/></linearGradient>`;

/** Each defines the gradient that `METAL` paints with. */
export const METALS = {
  gold: metal("#fff6d6", "#f3c866", "#c4872a"),
  platinum: metal("#ffffff", "#dbe5f2", "#8fa3c0"),
  rose: metal("#fff1e8", "#f8c3a6", "#cf8264"),
  ivory: metal("#ffffff", "#fbeed2", "#d2b283"),
};

export const METAL = "url(#metal)";
