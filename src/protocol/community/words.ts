/** Words as a reader counts them, also in Thai and other scripts that put no spaces between them. */
export function countWords(value: string): number {
  const segments = new Intl.Segmenter("th", { granularity: "word" }).segment(value);
  return [...segments].filter(({ isWordLike }) => isWordLike).length;
}
