import * as z from "zod/mini";
import { count, time } from "./fields";

/**
 * Declares an event of a member's log. `wallet` and `badges` are absolute state, never a difference.
 * `notice` says whether the member is told of it.
 */
export function defineEvent<const Type extends string, Shape extends z.core.$ZodShape>(
  type: Type,
  shape: Shape,
  { notice }: { notice: boolean | ((data: z.output<z.ZodMiniObject<Shape>>) => boolean) },
) {
  const schema = z.object({ seq: count, type: z.literal(type), at: time, data: z.object(shape) });
  return { type, schema, notice };
}
