import * as z from "zod/mini";
import { time } from "../fields";

/** The last characters of a customer service `path` are the key to the rest. */
export const PATH_KEY_LENGTH = 8;

/** Whether the portal is open to this reader. */
export const serviceState = {
  maintenance: z.boolean(),
  maintenanceUntil: z.nullable(time),
  /** Always false on a socket, since a blocked reader has none. */
  regionRestriction: z.boolean(),
  /** Only by REST: the topic is the same for everyone. */
  location: z.optional(z.object({ ip: z.string() })),
};

export const OPEN_FOR_SERVICE = {
  maintenance: false,
  maintenanceUntil: null,
  regionRestriction: false,
};
