import react from "@vitejs/plugin-react";
import { defaultClientConditions, defineConfig } from "vite";
import { firstTexts } from "../../../src/tooling/first-texts-plugin.ts";
import { gameIcons } from "../../../src/tooling/game-icons-plugin.ts";
import { phoneMedia } from "../../../src/tooling/phone-media.ts";

/** The mode names the folder to build: `pages`, or `libraries`. */
export default defineConfig(({ mode }) => ({
  root: `${import.meta.dirname}/${mode}`,
  plugins: [react(), gameIcons(), firstTexts()],
  css: { postcss: { plugins: [phoneMedia] } },
  resolve: {
    conditions: ["es2015", ...defaultClientConditions],
    // The fake timers ask for this only under Node.
    alias: { util: "data:text/javascript," },
  },
  build: { emptyOutDir: true, chunkSizeWarningLimit: 1_000 },
}));
