import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { firstTexts } from "../../../src/tooling/first-texts-plugin.ts";
import { gameIcons } from "../../../src/tooling/game-icons-plugin.ts";

/** The mode names the folder to build: `pages`, or `libraries`. */
export default defineConfig(({ mode }) => ({
  root: `${import.meta.dirname}/${mode}`,
  plugins: [react(), gameIcons(), firstTexts("src/app/main.tsx")],
  // The fake timers ask for this only under Node.
  resolve: { alias: { util: "data:text/javascript," } },
  build: { emptyOutDir: true, chunkSizeWarningLimit: 1_000 },
}));
