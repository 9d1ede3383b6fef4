import * as z from "zod/mini";

/** Someone who has given a first proof that an account is theirs. It is stored while a second is awaited. */
export const arrivalSchema = z.object({
  memberId: z.string(),
  /** By a code from the member's own phone or mail, which is what a new address would ask for. */
  cameByCode: z.optional(z.boolean()),
  mustChangePassword: z.optional(z.boolean()),
  /** Replaces a forgotten password, but only once they are let in. */
  newPasswordHash: z.optional(z.string()),
  /** Remembers the browser, or forgets it. */
  remember: z.optional(z.boolean()),
  /** The login whose ticket they came by. */
  sourceLoginId: z.optional(z.string()),
});
export type Arrival = z.output<typeof arrivalSchema>;
