import { getImage, publishImage } from "../../../protocol/content/image-calls";
import { getUpload, inspectUpload, uploadImage } from "../../../protocol/content/upload-calls";
import type { Module } from "../../module";
import { keepImage, readImage } from "./images";
import { clearLooseUploads, readUpload, storeImage } from "./uploads";

export const uploadsModule: Module = (context) => {
  const { serve, jobs, db } = context;

  serve(uploadImage, ({ caller, input, commit }) =>
    commit((tx) => storeImage(tx, caller.memberId, Buffer.from(input.data, "base64"))),
  );
  serve(getUpload, ({ caller, input }) => readUpload(db, input.id, { member_id: caller.memberId }));
  serve(inspectUpload, ({ input }) => readUpload(db, input.id, {}));

  serve(publishImage, ({ input, services }) =>
    keepImage(services.db, Buffer.from(input.data, "base64")),
  );
  serve(getImage, ({ input }) => readImage(db, input.id));

  jobs.add("clear unused uploads", clearLooseUploads);
};

export { imageAsDataUrl } from "./images";
export { attachUploads, checkImage } from "./uploads";
