import * as z from "zod/mini";
import { ofKind } from "./kinds";

/** PostgreSQL can store neither a NUL nor half of a surrogate pair. */
const storable = z.refine<string>(
  (value) => !value.includes("\0") && !/\p{Surrogate}/u.test(value),
  "must not contain NUL or broken Unicode",
);

/** Trimmed, non-empty text of at most `maxLength` UTF-16 units. */
export function text(maxLength: number): z.ZodMiniString<string> {
  return z.string().check(z.trim(), z.minLength(1), z.maxLength(maxLength), storable);
}

/** The same, of several lines. */
export const prose = (maxLength: number) => ofKind("prose", text(maxLength));

/** Text that may be empty or left out. */
export function optionalText(maxLength: number): z.ZodMiniOptional<z.ZodMiniString<string>> {
  return z.optional(z.string().check(z.trim(), z.maxLength(maxLength), storable));
}

/** A whole number that may arrive as text, as it does in a query. */
export function queryInt(min: number, max: number): z.ZodMiniType<number, number> {
  const digits = z.string().check(z.regex(/^\d{1,16}$/, "must be a whole number"));
  const number = z.union(
    [z.number(), z.pipe(digits, z.transform(Number))],
    "must be a whole number",
  );
  return z.pipe(number, z.int().check(z.gte(min), z.lte(max))) as z.ZodMiniType<number, number>;
}

export const MAX_ID_LENGTH = 128;

/** An opaque id, ours or a provider's. */
export const id = z.string().check(z.minLength(1), z.maxLength(MAX_ID_LENGTH), storable);
export const count = z.int().check(z.gte(0));
export const between = (min: number, max: number) => z.int().check(z.gte(min), z.lte(max));
export const time = z.iso.datetime();

export const MAX_LOGIN_NAME_LENGTH = 64;
export const MAX_PASSWORD_LENGTH = 64;

export const username = z
  .string()
  .check(
    z.trim(),
    z.regex(
      /^[A-Za-z][A-Za-z\d]{3,15}$/,
      "must be 4 to 16 letters and digits, with a letter first",
    ),
  );
export const password = ofKind("newPassword", text(MAX_PASSWORD_LENGTH).check(z.minLength(8)));
export const paymentPassword = ofKind(
  "newPassword",
  z.string().check(z.regex(/^\d{6}$/, "must be 6 digits")),
);

export const idempotencyKey = z
  .string()
  .check(z.regex(/^[\x21-\x7e]{1,128}$/, "must be 1 to 128 visible ASCII characters"));

/** The paging fields of a list call. */
export function paging(defaultSize: number, maxSize: number) {
  return {
    pageNo: z._default(queryInt(1, 100_000), 1),
    pageSize: z._default(queryInt(1, maxSize), defaultSize),
  };
}
