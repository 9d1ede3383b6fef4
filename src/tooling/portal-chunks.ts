import type { Rolldown } from "vite";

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
 * One file for all that these modules share with other pages. Left alone, each would wait for
 * twenty small files, which a browser fetches six at a time.
 */
function sharedBy(name: string, ...roots: string[]): Rolldown.CodeSplittingGroup {
  return {
    debugName: name,
    minShareCount: 2,
    name(id, graph) {
      const importers = new Set([id]);
      for (const module of importers) {
        if (roots.some((root) => module.endsWith(root))) return name;
        for (const next of graph.getModuleInfo(module)?.importers ?? []) importers.add(next);
      }
      return null;
    },
  };
}

/** Takes in what it shares with the sealing code, which would be one more request at the start. */
const HTTP: Rolldown.CodeSplittingGroup = { name: "http", test: /\/src\/transport\/http\.ts$/ };

export const PORTAL_CHUNKS = [
  START,
  HTTP,
  sharedBy("common", "/app/layout/home-page.tsx", "/features/navigation/menu-entries.tsx"),
  sharedBy("dialogs", "/app/loading/later-parts.tsx"),
  sharedBy("forms", "/features/auth/password-login.tsx"),
];
