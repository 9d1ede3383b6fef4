import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export const run = (command, args, cwd) => execFileSync(command, args, { cwd, encoding: "utf8" });

/** Packs the present build into `folder`. */
export function pack(folder) {
  if (!existsSync("dist/types")) run("npm", ["run", "build:types"]);
  // Older npms run `prepare` even when told not to, so a copy that has no scripts is packed.
  const { scripts: _scripts, ...manifest } = JSON.parse(readFileSync("package.json", "utf8"));
  const source = join(folder, "source");
  for (const path of manifest.files) cpSync(path, join(source, path), { recursive: true });
  writeFileSync(join(source, "package.json"), JSON.stringify(manifest));
  const name = run("npm", ["pack", "--silent", "--pack-destination", folder], source).trim();
  return { manifest, tarball: join(folder, name) };
}
