import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";

const ID = "virtual:game-icons";
const CATALOGUE_FOLDER = fileURLToPath(new URL("../server/demo/catalogue", import.meta.url));

interface IconSet {
  readonly icons: Record<string, { body: string } | undefined>;
}

const readJson = (file: string): unknown => JSON.parse(readFileSync(file, "utf8"));

/** Bundles only the silhouettes that the demo catalogue names, out of a set of several megabytes. */
export function gameIcons(): Plugin {
  return {
    name: "riverboat:game-icons",
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    load(id) {
      if (id !== `\0${ID}`) return undefined;
      const file = createRequire(import.meta.url).resolve("@iconify-json/game-icons/icons.json");
      const { icons } = readJson(file) as IconSet;

      const lists = readdirSync(CATALOGUE_FOLDER)
        .filter((name) => name.endsWith(".json"))
        .map((name) => join(CATALOGUE_FOLDER, name));
      for (const list of lists) this.addWatchFile(list);

      const entries = lists.flatMap((list) => readJson(list) as { icon: string }[]);
      const bodies = entries.map(({ icon }) => [
        icon,
        icons[icon]?.body ?? this.error(`game-icons has no icon "${icon}"`),
      ]);
      return `export default ${JSON.stringify(Object.fromEntries(bodies))};`;
    },
  };
}
