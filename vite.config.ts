import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { devBackend } from "./src/tooling/dev-backend-plugin.ts";
import { gameIcons } from "./src/tooling/game-icons-plugin.ts";

export default defineConfig(({ isSsrBuild }) => ({
  plugins: [react(), gameIcons(), devBackend(Number(process.env.PORT ?? 3000))],
  build: isSsrBuild
    ? {
        outDir: "dist/cli",
        target: "node20",
        copyPublicDir: false,
        rolldownOptions: { input: "src/cli/main.ts" },
      }
    : {
        outDir: "dist/client",
        rolldownOptions: { input: { portal: "index.html", sandbox: "src/sandbox/index.html" } },
      },
}));
