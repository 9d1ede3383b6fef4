import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { refusal } from "../../../../protocol/errors";
import type { Db } from "../../../db/schema";
import { type Browser, COOKIE_MINUTES } from "../../../http/browser";
import { newToken, sha256 } from "../../../tokens";
import { type CodeName, dropCode, guessCode, randomCode, storeCode } from "./codes";

/** No two of these look alike. */
const ALPHABET = "ACDEFHKMNPRTUVWXY3467";

const nameOf = (cookie: string): CodeName => ({ purpose: "captcha", target: sha256(cookie) });

type DrawSvg = (text: string, options: object) => string;

async function loadPainter(): Promise<(text: string) => Uint8Array> {
  const require = createRequire(import.meta.url);
  const drawSvg = require("svg-captcha") as DrawSvg;
  const { initWasm, Resvg } = await import("@resvg/resvg-wasm");
  await initWasm(await readFile(require.resolve("@resvg/resvg-wasm/index_bg.wasm")));

  // The SVG's paths would give the letters away, so only pixels leave the server.
  return (text) => {
    const picture = new Resvg(drawSvg(text, { width: 300, height: 80, fontSize: 76, noise: 2 }), {
      background: "#f4f6fc",
    });
    const pixels = picture.render();
    const png = pixels.asPng();
    pixels.free();
    picture.free();
    return png;
  };
}

let painter: ReturnType<typeof loadPainter> | undefined;

export async function newCaptcha(db: Db, browser: Browser): Promise<string> {
  const [code, cookie] = [randomCode(5, ALPHABET), newToken()];
  await storeCode(db, nameOf(cookie), { code, minutes: COOKIE_MINUTES.captcha });
  browser.setCookie("captcha", cookie);
  return Buffer.from((await (painter ??= loadPainter()))(code)).toString("base64");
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
