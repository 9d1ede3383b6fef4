import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Plugin } from "vite";
import catalogue from "../server/demo/catalogue/rng.json" with { type: "json" };

const ID = "virtual:game-icons";

interface IconSet {
  readonly icons: Record<string, { body: string } | undefined>;
}

/** Bundles only the silhouettes that the demo catalogue names, out of a set of several megabytes. */
export function gameIcons(): Plugin {
  return {
    name: "riverboat:game-icons",
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    load(id) {
      if (id !== `\0${ID}`) return undefined;
      const file = createRequire(import.meta.url).resolve("@iconify-json/game-icons/icons.json");
      const { icons } = JSON.parse(readFileSync(file, "utf8")) as IconSet;

      const bodies = catalogue.map(({ icon }) => [
        icon,
        icons[icon]?.body ?? this.error(`game-icons has no icon "${icon}"`),
      ]);
      return `export default ${JSON.stringify(Object.fromEntries(bodies))};`;
    },
  };
}
