import type { Check } from "../core/expectations";
import type { Step } from "../core/scenario-format";
import type { TimeWindow } from "./use-time-window";

const COLUMNS = 240;
const MAX_LABELS = 6;
/** Where marks share a column, the later of these shows. */
const TONES = ["quiet", "news", "passed", "trouble"] as const;

export interface Dot {
  readonly atMs: number;
  readonly label: string;
  readonly tone: (typeof TONES)[number];
}

export interface Column {
  /** From 0 to 1. */
  readonly place: number;
  readonly tone: Dot["tone"];
  readonly title: string;
}

/** However many marks there are, a lane draws a bounded number of columns. */
export function toColumns(dots: readonly Dot[], { fromMs, spanMs }: TimeWindow): Column[] {
  const columns = new Map<number, { rank: number; labels: string[]; count: number }>();
  for (const { atMs, label, tone } of dots) {
    if (atMs < fromMs || atMs > fromMs + spanMs) continue;
    const index = Math.round(((atMs - fromMs) / spanMs) * COLUMNS);
    const column = columns.get(index) ?? { rank: 0, labels: [], count: 0 };
    columns.set(index, column);
    column.rank = Math.max(column.rank, TONES.indexOf(tone));
    if (++column.count <= MAX_LABELS) column.labels.push(label);
  }
  return [...columns].map(([index, { rank, labels, count }]) => ({
    place: index / COLUMNS,
    tone: TONES[rank] ?? "quiet",
    title: [...labels, ...(count > MAX_LABELS ? [`+${count - MAX_LABELS}`] : [])].join("\n"),
  }));
}

function subjectOf({ verb, value }: Step): string {
  switch (verb) {
    case "event":
      return value.map(({ type }) => type).join(", ");
    case "latest":
      return value.topic;
    case "chat":
      return value.text;
    case "link":
      return value;
    case "frame":
      return value[0];
    case "reply":
      return value.path;
    case "expect":
      return Object.keys(value).join(", ");
    case "see":
    case "click":
    case "fill":
      return value.name ?? value.label ?? value.text ?? value.testId ?? value.role ?? "";
    case "action":
    case "fault":
    case "server":
      return value.type;
  }
}

export const stepDots = (steps: readonly Step[]): Dot[] =>
  steps.map((step) => ({
    atMs: step.atMs,
    label: `${step.line}: ${step.verb} ${subjectOf(step)}`,
    tone: step.verb === "expect" || step.verb === "see" ? "quiet" : "news",
  }));

export const checkDots = (checks: readonly Check[]): Dot[] =>
  checks.map(({ atMs, line, path, passed }) => ({
    atMs,
    label: `${line ?? ""}: ${path}`,
    tone: passed ? "passed" : "trouble",
  }));

/** The stretches in which the scenario has the link cut, in whole or in part. */
export function outages(steps: readonly Step[], endMs: number): { fromMs: number; toMs: number }[] {
  const links = steps.filter((step) => step.verb === "link");
  return links.flatMap(({ value, atMs }, index) =>
    value === "up" ? [] : { fromMs: atMs, toMs: links[index + 1]?.atMs ?? endMs },
  );
}
