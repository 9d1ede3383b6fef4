import * as z from "zod/mini";
import { defineCall } from "../call";
import { id } from "../fields";
import { answersWithFile } from "../file-call";
import { OPERATOR, REAL_ACCOUNTS } from "../roles";

export const MAX_IMAGE_BYTES = 5 * 1024 * 1024;
/** How many images one dispute or application can carry. */
export const MAX_IMAGES = 3;

export const uploadIds = z.array(id).check(z.minLength(1), z.maxLength(MAX_IMAGES));

/** `data` is a PNG or JPEG in base64. Its type is read from its content. */
export const uploadImage = defineCall({
  method: "POST",
  path: "/wps/v2/uploads",
  access: REAL_ACCOUNTS,
  rateLimit: 30,
  heavy: true,
  maxBodyBytes: 7 * 1024 * 1024,
  request: z.object({ data: z.string().check(z.minLength(1)) }),
  response: z.object({ id }),
});

const fetchUpload = { method: "GET", request: z.object({ id }), ...answersWithFile } as const;

export const getUpload = defineCall({
  ...fetchUpload,
  path: "/wps/v2/uploads/:id",
  access: REAL_ACCOUNTS,
});

export const inspectUpload = defineCall({
  ...fetchUpload,
  path: "/ops/uploads/:id",
  access: OPERATOR,
  permission: "readBooks",
  personal: true,
});
