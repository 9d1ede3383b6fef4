/** What pastes, spreadsheets, other scripts and careless programs bring along. */
const SCRAPS = [
  ...`0 1 9 00 000 - + , . ; : | " "" ' \\ / // /* # = % ( ) [ ] { } e E5 $ ₱ ฿ PHP tel: +63`.split(
    " ",
  ),
  ..."\0\t\n\r \u00a0\u00ad\u200b\u200f\u2028\u202f\ufeff\ufffd\u0301\u0e48\x1e５๕٥𝟓²①⒈½，．−😀ßİ",
  "\r\n",
  "\ud800",
];
const NUMBERS = "0 -0 -1 0.5 1e3 1e15 1e400 -1e400 1e-7 4294967296 9007199254740993 499999".split(
  " ",
);
const NAMES = ["", " ", "__proto__", "constructor", "toString", "length", "0", "1970-01-01", "%"];
const SHAPES = ["null", "true", "[]", "{}", "[null]", "[[]]", '{"toString":0}', "0", '"text"'];
/** A string, also inside another one, or a number, or a bare word. */
const TOKEN = /(\\?")[^"\\\n]{0,200}\1|-?\d[\d.]{0,20}|[a-z_]{1,40}/gi;

const splice = (text, from, to, put) => text.slice(0, from) + put + text.slice(to);

function spanOf(dice, text) {
  const from = dice.between(0, text.length);
  return [from, from + dice.between(1, dice.pick([1, 4, 60]))];
}

function tokenOf(dice, text) {
  const { 0: token = "", 1: quote = "", index = 0 } = dice.pick([...text.matchAll(TOKEN)]) ?? {};
  return { token, quote, put: (other) => splice(text, index, index + token.length, other) };
}

function onLines(change) {
  return (dice, text) => {
    const lines = text.split("\n");
    change(lines, dice.between(0, lines.length - 1), dice.between(0, lines.length - 1));
    return lines.join("\n");
  };
}

const MUTATIONS = {
  insert(dice, text) {
    const [from] = spanOf(dice, text);
    return splice(text, from, from, dice.pick(SCRAPS));
  },
  replace: (dice, text) => splice(text, ...spanOf(dice, text), dice.pick(SCRAPS)),
  remove: (dice, text) => splice(text, ...spanOf(dice, text), ""),
  cut: (dice, text) => text.slice(0, dice.between(0, text.length)),
  /** Shows what takes more than linear time, or more stack than there is. */
  swell(dice, text) {
    const [from, to] = spanOf(dice, text);
    const piece = dice.pick([text.slice(from, to), dice.pick(SCRAPS)]) || " ";
    return splice(text, from, from, piece.repeat(dice.pick([30, 3_000, 200_000]) / piece.length));
  },
  oddValue(dice, text) {
    const { quote, put } = tokenOf(dice, text);
    return put(quote ? quote + dice.pick(NAMES) + quote : dice.pick(NUMBERS));
  },
  otherShape(dice, text) {
    const { quote, put } = tokenOf(dice, text);
    return put(dice.pick(SHAPES).replaceAll('"', quote || '"'));
  },
  nest(dice, text) {
    const { token, put } = tokenOf(dice, text);
    const depth = dice.pick([1, 40, 20_000]);
    return put("[".repeat(depth) + token + "]".repeat(depth));
  },
  borrow: (dice, text, other) => tokenOf(dice, text).put(tokenOf(dice, other).token),
  dropLine: onLines((lines, one) => lines.splice(one, 1)),
  copyLine: onLines((lines, one, other) => lines.splice(other, 0, lines[one])),
};

/** One of the samples, with up to three things done to it. */
export function mutate(dice, samples) {
  let text = dice.pick(samples);
  for (let left = dice.pick([1, 1, 2, 3]); left > 0; left--)
    text = dice.pick(Object.values(MUTATIONS))(dice, text, dice.pick(samples));
  return text;
}
