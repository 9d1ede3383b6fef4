import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export function findOnPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function findChromium(...preferred) {
  const path =
    process.env.CHROMIUM ??
    findOnPath(
      ...preferred,
      "chromium",
      "chromium-browser",
      "google-chrome",
      "chromium-headless-shell",
    );
  if (!path) throw new Error("Chromium was not found. Put it on PATH, or name it in CHROMIUM.");
  return path;
}

/**
 * Node's flags for a process that lives for seconds. Optimising the embedded database's WebAssembly
 * costs such a process more than it gains, and so does collecting garbage often.
 */
export const THRIFTY = ["--wasm-tiering-budget=500000000", "--max-semi-space-size=64"];
