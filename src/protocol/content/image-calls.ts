import * as z from "zod/mini";
import { defineCall } from "../call";
import { id } from "../fields";
import { answersWithFile } from "../file-call";
import { ANYONE, OPERATOR } from "../roles";
import { uploadImage } from "./upload-calls";

/**
 * Stores a PNG or JPEG of up to 5 MB in the database, for banners, logos and games. `url` is a path
 * on this site, open to anyone.
 */
export const publishImage = defineCall({
  method: "POST",
  path: "/ops/images",
  access: OPERATOR,
  permission: "editContent",
  heavy: true,
  maxBodyBytes: uploadImage.maxBodyBytes,
  request: uploadImage.request,
  response: z.object({ id, url: z.string() }),
});

/** Gives a picture that the operator has published. */
export const getImage = defineCall({
  method: "GET",
  path: "/wps/v2/images/:id",
  access: ANYONE,
  request: z.object({ id }),
  ...answersWithFile,
});
