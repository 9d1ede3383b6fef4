import type { AxiosRequestConfig } from "axios";
import type { Reply } from "../protocol/call";

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Has axios hand over a file as the `value` of a reply. A refusal is JSON as ever. */
export const fileReply: AxiosRequestConfig = {
  responseType: "arraybuffer",
  transformResponse(body: ArrayBuffer | string, headers, status) {
    // Every file of ours is an attachment, and a proxy's own page is not.
    if (status === 200 && headers.has("Content-Disposition")) {
      const type = String(headers.get("Content-Type"));
      return { success: true, value: new Blob([body], { type }) } satisfies Reply;
    }
    return parsed(typeof body === "string" ? body : new TextDecoder().decode(body));
  },
};
