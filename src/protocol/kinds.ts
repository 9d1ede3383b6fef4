import * as z from "zod/mini";

/** What a value is, where its type does not say. A form shows and reads it accordingly. */
export type Kind =
  /** Minor units, typed in the currency. */
  | "amount"
  /** Parts per million, typed as a percentage. */
  | "rate"
  /** The path of a picture, which an upload can fill in. */
  | "image"
  | "colour"
  /** A game's `nodeId`, which a search by name can fill in. */
  | "game"
  /** Text of several lines. */
  | "prose"
  /** The password that someone has. */
  | "password"
  /** A password that is being chosen. */
  | "newPassword"
  | "oneTimeCode"
  /** One wording for each language. */
  | "languages";

/** Apart from zod's own metadata, which would show in the published JSON Schemas. */
export const KINDS = z.registry<{ kind: Kind }>();

/** Marks a new schema. The mark stays through `check`, and inside `optional` and the like. */
export function ofKind<Schema extends z.core.$ZodType>(kind: Kind, schema: Schema): Schema {
  KINDS.add(schema, { kind });
  return schema;
}
