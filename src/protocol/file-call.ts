import * as z from "zod/mini";
import type { Call } from "./call";

/** Spread into the declaration of a call that answers with a file instead of JSON. */
export const answersWithFile = { file: true, response: z.instanceof(Blob) } as const;

/** The same call, for the times when its input asks for a file. */
export function asFileCall<C extends Call>(call: C): Omit<C, "response"> & typeof answersWithFile {
  return { ...call, ...answersWithFile };
}
