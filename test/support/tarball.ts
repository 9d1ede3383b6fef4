import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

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

/** In place of a download: gives the project in `home` these packages of ours. */
export function lend(home, ...names) {
  for (const name of names) {
    const path = join(home, "node_modules", name);
    mkdirSync(dirname(path), { recursive: true });
    if (!existsSync(path)) symlinkSync(resolve("node_modules", name), path);
  }
}

/** The first example in that language in the tester's manual. */
export function blockOf(language) {
  const manual = ["guides/tester", "replay"].map((name) => readFileSync(`docs/${name}.md`, "utf8"));
  return new RegExp(`\`\`\`${language}\\n([^]*?)\`\`\``).exec(manual.join(""))[1];
}
