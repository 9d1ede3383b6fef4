import * as z from "zod/mini";
import { text } from "../fields";
import { ofKind } from "../kinds";

/** A path of this site, and never an address that only looks like one. */
export const LOCAL_PATH = /^\/(?![/\\])\S*$/;
export const WEB_ADDRESS = /^https?:\/\/\S+$/;
/** Strict, because an origin goes into the content security policy as it is. */
const ORIGIN = /^https?:\/\/[a-z\d]([a-z\d.-]*[a-z\d])?(:\d{1,5})?$/;

function address(patterns: readonly RegExp[], message: string) {
  const fits = (value: string): boolean =>
    patterns.some((pattern) => pattern.test(value)) && URL.canParse(value, "http://localhost");
  return text(2_000).check(z.refine(fits, message));
}

export const origin = address(
  [ORIGIN],
  "must be an origin in lower case, such as https://example.com",
).check(z.maxLength(260));
export const link = address([LOCAL_PATH, WEB_ADDRESS], "must be a path or an http(s) address");
export const chatLink = address(
  [LOCAL_PATH, WEB_ADDRESS, /^tg:\S+$/],
  "must be a path, or an http(s) or tg: address",
);
export const picturePath = ofKind(
  "image",
  text(2_000).check(z.regex(LOCAL_PATH, "must be a path on this site")),
);
