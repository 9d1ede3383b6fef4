import * as z from "zod/mini";
import { type Kind, KINDS } from "../../protocol/kinds";

type Json = z.core.JSONSchema.JSONSchema;
export type Fields = Readonly<Record<string, Shape>>;

type Layout =
  | { readonly kind: Exclude<Kind, "languages"> | "line" | "whole" | "time" | "flag" }
  | { readonly kind: "choice"; readonly options: readonly string[] }
  /** Any of its options. */
  | { readonly kind: "set"; readonly options: readonly string[] }
  /** A list of short values, typed one to a line. */
  | { readonly kind: "lines"; readonly item: Shape }
  | { readonly kind: "list"; readonly item: Shape; readonly min: number; readonly max: number }
  | { readonly kind: "languages"; readonly item: Shape }
  | { readonly kind: "group"; readonly fields: Fields }
  /** One of several groups, chosen by the field `by`. */
  | { readonly kind: "variants"; readonly by: string; readonly groups: Record<string, Fields> };

/** What a form needs to know of a schema. The schema itself still does the checking. */
export type Shape = Layout & {
  /** What is sent when it is left empty. With none, it must be filled. */
  readonly empty?: "omit" | "null";
  readonly initial?: unknown;
};
export type ShapeOf<K extends Shape["kind"]> = Extract<Shape, { kind: K }>;

export interface Tailoring {
  /** Fields of the top level that the page sets itself. */
  readonly fixed?: Readonly<Record<string, unknown>>;
  /** Fields that are left out, at any depth. */
  readonly omit?: readonly string[];
  /** Fewer choices than the schema allows, or choices for a text, by field. */
  readonly choices?: Readonly<Partial<Record<string, readonly string[]>>>;
}

function fieldsOf(json: Json, tailoring: Tailoring, without: readonly string[] = []): Fields {
  const names = (json.propertyNames as Json | undefined)?.enum ?? [];
  const properties =
    json.properties ??
    Object.fromEntries(names.map((name) => [String(name), json.additionalProperties]));
  const left = [...without, ...(tailoring.omit ?? [])];

  const fields = Object.entries(properties)
    .filter(([name]) => !left.includes(name))
    .map(([name, field]): [string, Shape] => {
      const shape = read(name, field as Json, tailoring);
      return [name, json.required?.includes(name) ? shape : { ...shape, empty: "omit" }];
    });
  return Object.fromEntries(fields);
}

const constOf = (json: Json, name: string): unknown =>
  (json.properties?.[name] as Json | undefined)?.const;

function readUnion(name: string, options: readonly Json[], tailoring: Tailoring): Shape {
  const [first = {}, ...others] = options.filter(({ type }) => type !== "null");
  const by = Object.keys(first.properties ?? {}).find((key) => constOf(first, key) !== undefined);
  const groups = [first, ...others].map((option): [string, Fields] => [
    String(constOf(option, by ?? "")),
    fieldsOf(option, tailoring, [by ?? ""]),
  ]);
  const shape: Shape = by
    ? { kind: "variants", by, groups: Object.fromEntries(groups) }
    : read(name, first, tailoring);
  return options.some(({ type }) => type === "null") ? { ...shape, empty: "null" } : shape;
}

function readArray(name: string, json: Json, tailoring: Tailoring): Shape {
  const item = read(name, json.items as Json, tailoring);
  if (item.kind === "choice") return { kind: "set", options: item.options };
  if (item.kind !== "group" && item.kind !== "variants") return { kind: "lines", item };
  return { kind: "list", item, min: json.minItems ?? 0, max: json.maxItems ?? Infinity };
}

function readKind(name: string, json: Json, tailoring: Tailoring): Shape {
  const options = json.oneOf ?? json.anyOf;
  if (options) return readUnion(name, options, tailoring);
  if (json.type === "array") return readArray(name, json, tailoring);
  const kind = json.kind as Kind | undefined;
  if (kind === "languages")
    return { kind, item: read(name, json.additionalProperties as Json, tailoring) };
  if (json.type === "object") return { kind: "group", fields: fieldsOf(json, tailoring) };
  if (json.type === "boolean") return { kind: "flag" };

  const choices = tailoring.choices?.[name] ?? json.enum?.map(String);
  if (choices) return { kind: "choice", options: choices };
  if (json.format === "date-time") return { kind: "time" };
  return { kind: kind ?? (json.type === "string" ? "line" : "whole") };
}

function read(name: string, json: Json, tailoring: Tailoring): Shape {
  return { ...readKind(name, json, tailoring), initial: json.default };
}

/** The form for a call's request. Where its variants are told apart by a field, that must be fixed. */
export function shapeOf(schema: z.ZodMiniType, tailoring: Tailoring = {}): ShapeOf<"group"> {
  const { fixed = {} } = tailoring;
  const json = z.toJSONSchema(schema, {
    io: "input",
    unrepresentable: "any",
    metadata: KINDS,
  }) as Json;
  const chosen = (json.oneOf ?? json.anyOf)?.find((option) =>
    Object.entries(fixed).some(([name, value]) => constOf(option, name) === value),
  );
  return { kind: "group", fields: fieldsOf(chosen ?? json, tailoring, Object.keys(fixed)) };
}
