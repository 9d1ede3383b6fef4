import type { Plugin } from "vite";

/** React Router ships a production build, but its `exports` name only the one for development. */
export function productionRouter(): Plugin {
  return {
    name: "riverboat:production-router",
    apply: "build",
    enforce: "pre",
    resolveId: {
      filter: { id: /^react-router(\/dom)?$/ },
      async handler(source, importer) {
        const found = await this.resolve(source, importer);
        return (
          found && { ...found, id: found.id.replace("/dist/development/", "/dist/production/") }
        );
      },
    },
  };
}
