import icons from "virtual:game-icons";

export const SIZE = 400;
const ICON_SIZE = 512;

export const svg = (content: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${SIZE} ${SIZE}">${content}</svg>`;

export const repeated = (count: number, draw: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => draw(index)).join("");

/** Repeats a shape evenly around the centre. */
export const around = (count: number, shape: string): string =>
  repeated(count, (turn) => `<g transform="rotate(${(turn * 360) / count} 200 200)">${shape}</g>`);

/** Looks up a part that the catalogue names. A misspelt name fails, rather than leaving a hole. */
export function named<Part>(parts: Readonly<Record<string, Part | undefined>>, name: string): Part {
  const part = parts[name];
  if (part === undefined) throw new Error(`The artwork has no part named "${name}"`);
  return part;
}

/** A game-icons silhouette, centred in a square of the given side. */
export function silhouette(icon: string, side: number, fill: string): string {
  const margin = (SIZE - side) / 2;
  const body = named(icons, icon).replaceAll("currentColor", fill);
  return `<g transform="translate(${margin} ${margin}) scale(${side / ICON_SIZE})">${body}</g>`;
}
