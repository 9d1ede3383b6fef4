import type { ReactNode } from "react";
import { useDateTime, useMoney } from "../../hooks/formats/use-formats";
import { ALL_CALLS } from "../../protocol/all-calls";
import { callName } from "../../protocol/call";
import { isWord } from "../form/field";
import { shapeAt } from "../form/problems";
import { type Shape, shapeOf } from "../form/shape";
import { useWords } from "../use-words";
import { usePercent } from "./cells";
import styles from "./parts.module.css";

/** The amounts that the log notes of a subject, and that no request has. */
const AMOUNTS = /^(balance|held|owed|givenBack|.*(Day|Week|Month)Limit)$/;
/** What a sentence has said already, or a reader has no use for. */
export const UNSAID = /^(id|.*Id|amount|outcome|decision|pageNo|pageSize|sort|order|until)$/;
const SHOWN_OPEN = 3;

const shapes = new Map<string, Shape | undefined>();

function shapeFor(name: string): Shape | undefined {
  const call = ALL_CALLS.find((one) => callName(one) === name);
  if (!shapes.has(name)) shapes.set(name, call && shapeOf(call.request));
  return shapes.get(name);
}

/** Each plain value, or list of them, by its dotted path. */
function leavesOf(value: unknown, path = ""): [string, unknown][] {
  const isPlain = (one: unknown): boolean => typeof one !== "object" || one === null;
  if (isPlain(value) || (Array.isArray(value) && value.every(isPlain))) return [[path, value]];
  return Object.entries(value as object).flatMap(([step, inner]) =>
    leavesOf(inner, path ? `${path}.${step}` : step),
  );
}

const read = (json: string | null = null) =>
  new Map(json === null ? [] : leavesOf(JSON.parse(json)));

interface ActionDetailsProps {
  readonly call: string;
  /** These three are JSON. */
  readonly input: string;
  readonly before?: string | null;
  readonly after?: string | null;
}

/** What an action changed and what else it was given, in the words and units of its form. */
export function ActionDetails({ call, input, before, after }: ActionDetailsProps): ReactNode {
  const { t, label, choice } = useWords();
  const [money, percent, dateTime] = [useMoney(), usePercent(), useDateTime()];

  function show(path: string, value: unknown): string {
    const kind = AMOUNTS.test(path) ? "amount" : shapeAt(shapeFor(call), path.split("."))?.kind;
    if (typeof value === "boolean") return t(value ? "log.yes" : "log.no");
    if (typeof value === "number")
      return kind === "amount" ? money(value) : kind === "rate" ? percent(value) : String(value);
    const name = path.slice(path.lastIndexOf(".") + 1);
    if (Array.isArray(value))
      return (
        value.map((one) => (kind === "set" ? choice(name, String(one)) : String(one))).join(", ") ||
        "–"
      );
    if (typeof value !== "string") return "–";
    if (kind === "time") return dateTime(value);
    return kind === "choice" || name === "status" || name === "kind" ? choice(name, value) : value;
  }
  const nameOf = (path: string): string =>
    path
      .split(".")
      .map((step, at, steps) => {
        if (isWord(step)) return label(step, steps[at - 1]);
        return /^\d+$/.test(step) ? Number(step) + 1 : step;
      })
      .join(" › ");

  const [was, is] = [read(before), read(after)];
  const changed = [...new Set([...was.keys(), ...is.keys()])]
    .filter((path) => show(path, was.get(path)) !== show(path, is.get(path)))
    .map((path) => `${nameOf(path)}: ${show(path, was.get(path))} → ${show(path, is.get(path))}`);
  const given = [...read(input)]
    .filter(([path, value]) => !UNSAID.test(path) && !is.has(path) && value !== false)
    .map(([path, value]) => `${nameOf(path)}: ${show(path, value)}`);

  const lines = [...changed, ...given].map((line, at) => <p key={at}>{line}</p>);
  return (
    <div className={styles.actionDetails}>
      {lines.slice(0, SHOWN_OPEN)}
      {lines.length > SHOWN_OPEN && (
        <details>
          <summary>{t("log.more", { total: lines.length - SHOWN_OPEN })}</summary>
          {lines.slice(SHOWN_OPEN)}
        </details>
      )}
    </div>
  );
}
