import { imageMeta } from "image-meta";
import { MAX_IMAGE_BYTES } from "../../../protocol/content/upload-calls";
import { refusal } from "../../../protocol/errors";
import { knownId } from "../../db/ids";
import type { Db } from "../../db/schema";
import { Download } from "../../http/download";
import { lockMember } from "../../ledger/member-lock";
import type { Services, Tx } from "../../services";

const MAX_LOOSE_UPLOADS = 12;
const LOOSE_LIFE_MS = 60 * 60_000;

/** A few bytes can declare an image that no viewer has the memory to open. */
const MAX_PIXELS = 100_000_000;
/** How each begins and ends, in hex. No reader of another format is shown a stranger's file. */
const FORMATS = [
  { mediaType: "image/png", start: "89504e470d0a1a0a", end: "49454e44" },
  { mediaType: "image/jpeg", start: "ffd8", end: "ffd9" },
];

function pixelsIn(content: Buffer): number {
  try {
    const { width, height } = imageMeta(content);
    return width * height;
  } catch {
    return 0;
  }
}

/** The media type of a file that may be kept, whatever it is called. The pixels are not decoded. */
export function checkImage(content: Buffer): string {
  if (content.length > MAX_IMAGE_BYTES) throw refusal("image_too_large");
  const format = FORMATS.find(
    ({ start, end }) => content.indexOf(start, 0, "hex") === 0 && content.includes(end, 0, "hex"),
  );
  const pixels = format ? pixelsIn(content) : 0;
  if (!format || pixels === 0 || pixels > MAX_PIXELS) throw refusal("not_an_image");
  return format.mediaType;
}

export async function storeImage(
  tx: Tx,
  memberId: string,
  content: Buffer,
): Promise<{ id: string }> {
  const media_type = checkImage(content);
  await lockMember(tx, memberId);
  const loose = await tx.db
    .selectFrom("uploads")
    .select("id")
    .where((where) => where.and({ member_id: memberId, attached: false }))
    .execute();
  if (loose.length >= MAX_LOOSE_UPLOADS) throw refusal("too_many_uploads");

  return tx.db
    .insertInto("uploads")
    .values({ member_id: memberId, media_type, content, created_at: tx.now })
    .returning("id")
    .executeTakeFirstOrThrow();
}

/** Keeps a member's own uploads for good, and answers with their ids, each once. */
export async function attachUploads(
  tx: Tx,
  memberId: string,
  uploadIds: readonly string[],
): Promise<string[]> {
  const ids = [...new Set(uploadIds)].map((id) => knownId(id, "upload_not_found"));
  const { numUpdatedRows } = await tx.db
    .updateTable("uploads")
    .set({ attached: true })
    .where("member_id", "=", memberId)
    .where("id", "in", ids)
    .executeTakeFirstOrThrow();
  if (Number(numUpdatedRows) !== ids.length) throw refusal("upload_not_found");
  return ids;
}

/** Another member's upload is not found. The operator names no owner. */
export async function readUpload(
  db: Db,
  uploadId: string,
  owner: { member_id?: string },
): Promise<Download> {
  const { id, media_type, content } = await db
    .selectFrom("uploads")
    .selectAll()
    .where((where) => where.and({ id: knownId(uploadId, "upload_not_found"), ...owner }))
    .executeTakeFirstOrThrow(() => refusal("upload_not_found"));
  return new Download(
    `${id}.${media_type.replace("image/", "")}`,
    media_type,
    Buffer.from(content),
  );
}

export async function clearLooseUploads({ db, clock }: Services): Promise<void> {
  await db
    .deleteFrom("uploads")
    .where("attached", "=", false)
    .where("created_at", "<=", new Date(clock.now().getTime() - LOOSE_LIFE_MS))
    .execute();
}
