import type { Rolldown } from "vite";

const HOME_PAGE = "/src/app/layout/home-page.tsx";

/**
 * Left alone, what the first paint needs is cut into a hundred files, which compress worse. The
 * entry stays out: it awaits code that imports the rest, and in one file would wait for itself.
 */
const START: Rolldown.CodeSplittingGroup = {
  name: "start",
  tags: ["$initial"],
  test: (id) => !/(main\.tsx|\.html)$/.test(id),
};

/**
 * What the home page shares with other pages, and every icon that two pages show. Left alone, home
 * would wait for twenty small files, which a browser fetches six at a time.
 */
const COMMON: Rolldown.CodeSplittingGroup = {
  debugName: "common",
  minShareCount: 2,
  name(id, graph) {
    const importers = new Set([id]);
    for (const module of importers) {
      if (module.endsWith(HOME_PAGE)) return "common";
      for (const next of graph.getModuleInfo(module)?.importers ?? []) importers.add(next);
    }
    return null;
  },
};

/** Takes in what it shares with the sealing code, which would be one more request at the start. */
const HTTP: Rolldown.CodeSplittingGroup = { name: "http", test: /\/src\/transport\/http\.ts$/ };

export const PORTAL_CHUNKS = [START, HTTP, COMMON];
