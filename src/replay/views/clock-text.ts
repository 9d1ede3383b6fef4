const two = (value: number): string => String(Math.floor(value)).padStart(2, "0");

/** `02:05`, or `1:02:05` from an hour on. */
export function clockText(ms: number): string {
  const seconds = Math.max(0, ms) / 1000;
  const hours = Math.floor(seconds / 3600);
  return `${hours > 0 ? `${hours}:` : ""}${two((seconds / 60) % 60)}:${two(seconds % 60)}`;
}

/** The same, to a tenth of a second. */
export function exactClockText(ms: number): string {
  return `${clockText(ms)}.${Math.floor(Math.max(0, ms) / 100) % 10}`;
}
