import * as z from "zod/mini";
import { defineCall } from "../call";
import { id } from "../fields";
import { answersWithFile } from "../file-call";
import { OPERATOR, REAL_ACCOUNTS } from "../roles";

export const MAX_IMAGE_BYTES = 5 * 1024 * 1024;
/** How many images one dispute or application can carry. */
export const MAX_IMAGES = 3;

export const uploadIds = z.array(id).check(z.minLength(1), z.maxLength(MAX_IMAGES));

/**
 * Uploads proof for a dispute or an application: a PNG or JPEG in base64, of at most 5 MB and 100
 * megapixels. The type is read from the file's header, and the pixels are not decoded. A member can
 * have 12 uploads that nothing uses yet, and those are deleted after an hour.
 */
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

/** Gives one of the caller's own uploads. */
export const getUpload = defineCall({
  ...fetchUpload,
  path: "/wps/v2/uploads/:id",
  access: REAL_ACCOUNTS,
});

/** Gives any member's upload. */
export const inspectUpload = defineCall({
  ...fetchUpload,
  path: "/ops/uploads/:id",
  access: OPERATOR,
  permission: "readBooks",
  personal: true,
});
