import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import type * as resvg from "@resvg/resvg-wasm";

async function load(): Promise<typeof resvg.Resvg> {
  const { initWasm, Resvg } = await import("@resvg/resvg-wasm");
  const wasm = createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm");
  await initWasm(await readFile(wasm));
  return Resvg;
}

let loading: ReturnType<typeof load> | undefined;

export async function drawPng(svg: string, background: string): Promise<Buffer> {
  const picture = new (await (loading ??= load()))(svg, { background });
  const pixels = picture.render();
  const png = Buffer.from(pixels.asPng());
  pixels.free();
  picture.free();
  return png;
}
