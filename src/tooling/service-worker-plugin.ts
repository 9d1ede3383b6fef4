import { createHash } from "node:crypto";
import { build, type Plugin } from "vite";

/** Builds `sw.js` once the portal is written, with the list of the files that it is to keep. */
export function serviceWorker(entry: string): Plugin {
  return {
    name: "riverboat:service-worker",
    async writeBundle({ dir }, bundle) {
      const assets = Object.keys(bundle).filter((name) => name.startsWith("assets/"));
      const files = [
        { url: "/index.html", revision: createHash("sha256").update(assets.join()).digest("hex") },
        ...assets.map((name) => ({ url: `/${name}`, revision: null })),
      ];
      await build({
        configFile: false,
        logLevel: "warn",
        define: { SHELL_FILES: JSON.stringify(files) },
        build: {
          outDir: dir,
          emptyOutDir: false,
          copyPublicDir: false,
          license: { fileName: "sw-licenses.txt" },
          rolldownOptions: { input: entry, output: { format: "iife", entryFileNames: "sw.js" } },
        },
      });
    },
  };
}
