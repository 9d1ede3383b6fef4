import { createRequire } from "node:module";
import { refusal } from "../../../../protocol/errors";
import type { Db } from "../../../db/schema";
import { drawPng } from "../../../draw-png";
import { type Browser, COOKIE_MINUTES } from "../../../http/browser";
import { newToken, sha256 } from "../../../tokens";
import { type CodeName, dropCode, guessCode, randomCode, storeCode } from "./codes";

/** No two of these look alike. */
const ALPHABET = "ACDEFHKMNPRTUVWXY3467";

const nameOf = (cookie: string): CodeName => ({ purpose: "captcha", target: sha256(cookie) });

type DrawSvg = (text: string, options: object) => string;

export async function newCaptcha(db: Db, browser: Browser): Promise<string> {
  const [code, cookie] = [randomCode(5, ALPHABET), newToken()];
  await storeCode(db, nameOf(cookie), { code, minutes: COOKIE_MINUTES.captcha });
  browser.setCookie("captcha", cookie);
  const drawSvg = createRequire(import.meta.url)("svg-captcha") as DrawSvg;
  // The SVG's paths would give the letters away, so only pixels leave the server.
  const svg = drawSvg(code, { width: 300, height: 80, fontSize: 76, noise: 2 });
  return (await drawPng(svg, "#f4f6fc")).toString("base64");
}

/** A picture takes one answer, in either case. */
export async function checkCaptcha(
  db: Db,
  browser: Browser,
  given: string | undefined,
): Promise<void> {
  const detail = { captcha: true };
  if (!given?.trim()) throw refusal("captcha_required", undefined, detail);

  const name = nameOf(browser.cookie("captcha") ?? "");
  if ((await guessCode(db, name, given.trim().toUpperCase())) === "right") return;
  await dropCode(db, name);
  throw refusal("wrong_captcha", undefined, detail);
}
