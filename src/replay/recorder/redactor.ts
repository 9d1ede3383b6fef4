import { choicesOf, formsOf, inside, isRecord, type Schema } from "../core/schema-walk";

/** Fields whose text is one of the server's own words or ids, and says nothing of a person. */
const CODES = new Set([
  ...["id", "ids", "epoch", "type", "kind", "status", "reason", "reports", "role", "topic"],
  ...["subjects", "currency", "channel", "nodeId", "gameCode", "gameType", "vassalage"],
]);
const IS_CODE = /^[\w.:-]{1,64}$/;
const CATALOGUE = new Set(["gameName", "vendorName", "iconUrl"]);
/** The days of a report. Any other date may be a birthday. */
const DAYS = new Set(["day", "from", "to", "earliest", "latest"]);
const IS_DAY = /^\d{4}-\d\d-\d\d$/;
const IS_MOMENT = /^\d{4}-\d\d-\d\dT[\d:.]+Z$/;
const MAX_ALIASES = 10_000;

/**
 * Takes out all text but that which is known to be harmless, so a field that is added later is
 * private until someone says otherwise. The same text always gets the same stand-in.
 */
export class Redactor {
  private readonly aliases = new Map<string, string>();

  /** The schemas say which text is one of a fixed set. With none, only the field's name decides. */
  redact(value: unknown, schemas: readonly Schema[] = [], field = ""): unknown {
    if (typeof value === "string")
      return this.keeps(value, schemas, field) ? value : this.alias(value);
    if (Array.isArray(value))
      return value.map((item) => this.redact(item, inside(schemas, "0"), field));
    if (!isRecord(value)) return value;
    return Object.fromEntries(
      Object.entries(value).map(([key, inner]) => [
        key,
        this.redact(inner, inside(schemas, key), key),
      ]),
    );
  }

  private keeps(text: string, schemas: readonly Schema[], field: string): boolean {
    if (text === "" || CATALOGUE.has(field)) return true;
    if (CODES.has(field) ? IS_CODE.test(text) : DAYS.has(field) && IS_DAY.test(text)) return true;
    if (IS_MOMENT.test(text) && !/birth/i.test(field)) return true;
    return schemas.flatMap(formsOf).flatMap(choicesOf).includes(text);
  }

  private alias(text: string): string {
    if (!this.aliases.has(text) && this.aliases.size < MAX_ALIASES)
      this.aliases.set(text, `removed-${this.aliases.size + 1}`);
    return this.aliases.get(text) ?? "removed";
  }
}
