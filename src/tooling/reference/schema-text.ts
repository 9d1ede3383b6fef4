import * as z from "zod/mini";
import { MAX_ID_LENGTH } from "../../protocol/fields";
import { KINDS } from "../../protocol/kinds";
import { MAX_AMOUNT } from "../../protocol/money/money";

/** A JSON Schema, with the kind of its value and the messages of its own checks. */
export type Shape = z.core.JSONSchema.JSONSchema & { kind?: string; rules?: string[] };

export const code = (value: unknown): string =>
  `\`${typeof value === "string" && value !== "" ? value : JSON.stringify(value)}\``;
export const sentences = (...parts: (string | false | 0 | undefined)[]): string =>
  parts.filter(Boolean).join(" ");

export function shapeOf(schema: z.ZodMiniType): Shape {
  return z.toJSONSchema(schema, {
    unrepresentable: "any",
    override({ zodSchema, jsonSchema }) {
      const kind = KINDS.get(zodSchema)?.kind;
      const rules = (zodSchema._zod.def.checks ?? [])
        .map((check) => check._zod.def.error?.({} as never))
        .filter((rule) => typeof rule === "string");
      Object.assign(jsonSchema, kind && { kind }, rules.length > 0 && { rules });
    },
  });
}

const asShape = (value: unknown): Shape => (typeof value === "object" ? (value as Shape) : {});
const choicesOf = ({ anyOf, oneOf }: Shape): Shape[] => anyOf ?? oneOf ?? [];
export const fieldsOf = (shape: Shape): [string, Shape][] =>
  Object.entries(shape.properties ?? {}).map(([name, field]) => [name, asShape(field)]);

/** Such as "1 to 40". A bound that the conventions give to every value of its kind is left out. */
function bounds(min = 0, max = Infinity): string {
  const [from, to] = [min, max].map((bound) => bound.toLocaleString("en")) as [string, string];
  if (max < MAX_AMOUNT) return min === max ? to : min > 0 ? `${from} to ${to}` : `up to ${to}`;
  return min > 0 ? `at least ${from}` : "";
}

function typeOf(shape: Shape): string {
  const { type, kind, format, minLength = 0, maxLength } = shape;
  const within = (name: string, range: string, unit = ""): string =>
    range ? `${name} (${range}${unit})` : name;

  if (shape.const !== undefined) return code(shape.const);
  if (shape.enum) return shape.enum.map(code).join(" | ");
  if (choicesOf(shape).length > 0) return [...new Set(choicesOf(shape).map(typeOf))].join(" or ");
  if (kind === "languages") return "object by language code";
  if (type === "array")
    return `${within("list", bounds(shape.minItems, shape.maxItems))} of ${typeOf(asShape(shape.items))}`;
  if (type === "integer" || type === "number") {
    const name = kind === "rate" ? "rate in ppm" : (kind ?? type);
    return within(name, bounds(shape.minimum, shape.maximum));
  }
  if (type === "object" && !shape.properties && shape.propertyNames) {
    const [keys, value] = [asShape(shape.propertyNames), asShape(shape.additionalProperties)];
    return `${typeOf(value)} for each ${keys.enum ? `of ${keys.enum.map(code).join(", ")}` : "key"}`;
  }
  if (Array.isArray(type)) return type.join(" or ").replace("string", "text");
  if (type !== "string") return type ?? (shape.allOf ? "object" : "any value");
  if (format) return format === "date-time" ? "time" : format;
  if (maxLength === MAX_ID_LENGTH) return "id";
  return within("text", bounds(minLength > 1 ? minLength : 0, maxLength), " characters");
}

function rulesOf(shape: Shape): string[] {
  const rules = [...(shape.rules ?? []), ...choicesOf(shape).flatMap((one) => one.rules ?? [])];
  return [...new Set(rules)].filter((rule) => /^must (?!not contain NUL)/.test(rule));
}

/** One line about a value: its type, its limits, its default and its description. */
export function describe(shape: Shape, isOptional = false): string {
  const hasDefault = shape.default !== undefined && JSON.stringify(shape.default).length < 80;
  const presence = hasDefault ? `, default ${code(shape.default)}` : isOptional ? ", optional" : "";
  const facts = [typeOf(shape) + presence, ...rulesOf(shape)].join("; ");
  return sentences(`${facts}.`, shape.description);
}

/** The fields of an object as a Markdown list, with those of objects inside it indented. */
export function fieldList(shape: Shape, without: readonly string[] = []): string[] {
  const indent = (lines: string[]): string[] => lines.map((line) => `  ${line}`);
  const inner = shape.items ?? (shape.properties ? undefined : shape.additionalProperties);
  if (inner) return fieldList(asShape(inner));
  if (shape.allOf) return shape.allOf.flatMap((part) => fieldList(part));

  const forms = choicesOf(shape)
    .map((choice) => fieldList(choice))
    .filter((lines) => lines.length > 0);
  if (forms.length > 1)
    return forms.flatMap((lines, index) => [index === 0 ? "- either" : "- or", ...indent(lines)]);

  const fields = fieldsOf(shape).filter(([name]) => !without.includes(name));
  return (
    forms[0] ??
    fields.flatMap(([name, field]) => [
      `- ${code(name)}: ${describe(field, !shape.required?.includes(name))}`,
      ...indent(fieldList(field)),
    ])
  );
}
