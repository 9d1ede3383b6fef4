import { refusals } from "../../../locales/replay/en.json";

export type WordingKey = keyof typeof refusals;

/** A refusal or a warning in no language yet. The command spells it in English, the lab in any. */
export interface Wording {
  readonly key: WordingKey;
  readonly values: Readonly<Record<string, string | number | Wording>>;
  /** A second sentence. */
  readonly hint?: Wording | undefined;
}

export function words(key: WordingKey, values: Wording["values"] = {}, hint?: Wording): Wording {
  return { key, values, hint };
}

export type Translate = (key: WordingKey, values: Record<string, string>) => string;

const inEnglish: Translate = (key, values) =>
  refusals[key].replace(/{{(\w+)}}/g, (_slot, name: string) => values[name] ?? "");

export function spell({ key, values, hint }: Wording, translate = inEnglish): string {
  const spelt = Object.entries(values).map(([name, value]): [string, string] => [
    name,
    typeof value === "object" ? spell(value, translate) : String(value),
  ]);
  const sentence = translate(key, Object.fromEntries(spelt));
  return hint ? `${sentence} ${spell(hint, translate)}` : sentence;
}

/** Names the line that something is about, where there is one. */
export const placed = (reason: Wording, line: number | undefined): Wording =>
  line === undefined ? reason : words("onLine", { line, reason });
