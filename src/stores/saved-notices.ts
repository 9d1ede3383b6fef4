import * as z from "zod/mini";
import type { NoticeBoard } from "../../streams/feeds/notice-board";
import { noticeSchema } from "../../streams/feeds/notices";
import type { StoragePort } from "../../streams/ports";
import { count } from "../protocol/fields";
import { type Saved, saved } from "./saved";

const boardSchema = z.pipe(
  z.object({ history: z.array(noticeSchema), unseen: count }),
  z.transform((board): NoticeBoard => ({ ...board, toasts: [] })),
);

/** The notice history survives a reload of its tab. Toasts do not: each is shown once. */
export function savedNotices(tabStorage: StoragePort): Saved<NoticeBoard> {
  return saved(tabStorage, "notices", boardSchema);
}
