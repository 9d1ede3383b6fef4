import { createHash } from "node:crypto";
import { basename } from "node:path";
import { addressCall } from "../../../protocol/call";
import { getImage } from "../../../protocol/content/image-calls";
import { refusal } from "../../../protocol/errors";
import type { Db } from "../../db/schema";
import { Download } from "../../http/download";
import { checkImage } from "./uploads";

/** The same bytes get the same address, and an address never shows other bytes. */
export async function keepImage(db: Db, content: Buffer): Promise<{ id: string; url: string }> {
  const id = createHash("sha256").update(content).digest("hex");
  await db
    .insertInto("images")
    .values({ id, media_type: checkImage(content), content })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return { id, url: addressCall(getImage, { id }).path };
}

export async function readImage(db: Db, imageId: string): Promise<Download> {
  const { id, media_type, content } = await db
    .selectFrom("images")
    .selectAll()
    .where("id", "=", imageId)
    .executeTakeFirstOrThrow(() => refusal("upload_not_found"));
  const fileName = `${id}.${media_type.replace("image/", "")}`;
  return new Download(fileName, media_type, Buffer.from(content), { immutable: true });
}

/** Nothing, if `path` is not the address of a kept image. */
export async function imageAsDataUrl(db: Db, path: string): Promise<string | undefined> {
  const image = await db
    .selectFrom("images")
    .selectAll()
    .where("id", "=", basename(path))
    .executeTakeFirst();
  return (
    image && `data:${image.media_type};base64,${Buffer.from(image.content).toString("base64")}`
  );
}
