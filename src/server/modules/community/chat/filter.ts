import type { Settings } from "../../../../protocol/settings";

const HIDDEN = "***";

const ENDINGS =
  "com|net|org|info|biz|io|co|me|ly|gg|cc|tv|app|xyz|top|vip|bet|win|club|site|link|online|live|casino|ph|th|vn|id|my|asia";
const LINK = new RegExp(
  [
    String.raw`(?:[a-z]+://|\bwww\.)\S+`,
    String.raw`[a-z\d._+-]*@[a-z][a-z\d._-]{3,}\.[a-z]+`,
    String.raw`(?:[a-z\d-]+\.)+[a-z]{2,}/\S*`,
    String.raw`(?:[a-z\d-]+(?:\.|。| ?[([](?:dot|\.)[)\]] ?| dot ))+(?:${ENDINGS})(?![a-z\d])`,
  ].join("|"),
  "g",
);
/** Nine digits or more, however they are grouped. A comma is an amount's. */
const PHONE = /\+?\(?\p{Nd}(?:[ ()._/\p{Pd}]{0,3}\p{Nd}){8,}/gu;

/** Without case, width, Latin accents or invisible characters. */
const fold = (text: string): string =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]|\p{Default_Ignorable_Code_Point}/gu, "");

/** A Latin word counts only whole. Thai has no spaces, so its words count anywhere. */
function patternOf(word: string): string {
  const letters = Array.from(
    fold(word),
    (letter) => `\\u{${(letter.codePointAt(0) ?? 0).toString(16)}}`,
  );
  const edge = (at: number, pattern: string): string =>
    /[a-z\d]/.test(fold(word).at(at) ?? "") ? pattern : "";
  return edge(0, "(?<![a-z\\d])") + letters.join("[ ._*-]?") + edge(-1, "(?![a-z\\d])");
}

const compiled = new WeakMap<readonly string[], RegExp[]>();

function patternsOf(words: readonly string[]): RegExp[] {
  const patterns =
    compiled.get(words) ?? words.filter(fold).map((word) => new RegExp(patternOf(word), "gu"));
  compiled.set(words, patterns);
  return patterns;
}

/** The text with each blocked word, link and phone number hidden, and the rest as it was typed. */
export function filtered(
  text: string,
  { chatBlockedWords, chatHidesContacts }: Pick<Settings, "chatBlockedWords" | "chatHidesContacts">,
): string {
  const characters = Array.from(text);
  const folded = characters.map(fold);
  /** For each place in the folded text, the character that it came from. */
  const sources = folded.flatMap((part, at) => Array<number>(part.length).fill(at));
  const searched = folded.join("");

  const isHidden = characters.map(() => false);
  for (const pattern of [
    ...(chatHidesContacts ? [LINK, PHONE] : []),
    ...patternsOf(chatBlockedWords),
  ])
    for (const { index, 0: found } of searched.matchAll(pattern))
      isHidden.fill(true, sources[index], (sources[index + found.length - 1] ?? 0) + 1);

  return characters
    .map((character, at) => (!isHidden[at] ? character : isHidden[at - 1] ? "" : HIDDEN))
    .join("");
}
