import react from "@vitejs/plugin-react";
import { dts } from "rolldown-plugin-dts";
import { defaultClientConditions, defineConfig, type UserConfig } from "vite";
import manifest from "./package.json" with { type: "json" };
import { LAB_PATH, OFFICE_PATH } from "./src/protocol/paths.ts";
import { devBackend } from "./src/tooling/dev-backend-plugin.ts";
import { firstTexts } from "./src/tooling/first-texts-plugin.ts";
import { gameIcons } from "./src/tooling/game-icons-plugin.ts";
import { phoneMedia } from "./src/tooling/phone-media.ts";
import { PORTAL_CHUNKS } from "./src/tooling/portal-chunks.ts";
import { precompress } from "./src/tooling/precompress-plugin.ts";
import { productionRouter } from "./src/tooling/production-router-plugin.ts";
import { serviceWorker } from "./src/tooling/service-worker-plugin.ts";

/** Most licences ask for their text to go with each copy, and a minified bundle drops it. */
const LICENSES = { fileName: "licenses.txt" };

const PORTAL: UserConfig = {
  // RxJS otherwise comes as ES5, with helpers for classes that every browser has.
  resolve: { conditions: ["es2015", ...defaultClientConditions] },
  build: {
    outDir: "dist/client",
    license: LICENSES,
    // A browser without `modulepreload` only finds the start a moment later.
    modulePreload: { polyfill: false },
    // `size.spec.ts` holds the budgets.
    chunkSizeWarningLimit: 1_000,
    rolldownOptions: {
      input: { portal: "index.html" },
      output: { codeSplitting: { groups: PORTAL_CHUNKS } },
    },
  },
};

/** Built apart and added to the portal's folder, or its start would be part of the portal's. */
const SANDBOX: UserConfig = {
  build: {
    outDir: "dist/client",
    emptyOutDir: false,
    license: { fileName: "sandbox-licenses.txt" },
    copyPublicDir: false,
    rolldownOptions: { input: { sandbox: "src/sandbox/index.html" } },
  },
};

/** A build of its own, so that it shares no file with a player's download. */
const LAB: UserConfig = {
  root: "src/replay/lab",
  base: `${LAB_PATH}/`,
  publicDir: false,
  // The fake timers ask for this only under Node. Left unresolved, it would draw a warning.
  resolve: { alias: { util: "data:text/javascript," } },
  build: {
    outDir: `../../../dist/client${LAB_PATH}`,
    emptyOutDir: true,
    license: LICENSES,
    chunkSizeWarningLimit: 1_500,
    rolldownOptions: {
      input: ["index", "stage", "driven"].map((name) => `src/replay/lab/${name}.html`),
    },
  },
};

/** Likewise. It is one file, since an operator opens most of its pages. */
const OFFICE: UserConfig = {
  root: "src/office",
  base: `${OFFICE_PATH}/`,
  publicDir: false,
  build: {
    outDir: `../../dist/client${OFFICE_PATH}`,
    emptyOutDir: true,
    license: LICENSES,
    chunkSizeWarningLimit: 1_500,
  },
};

/** Built with the command, whose server it runs. */
const PROVIDER_ENTRY = { provider: "src/server/conformance/provider.ts" };
const PLAYWRIGHT_ENTRY = { playwright: "src/replay/playwright/playwright.ts" };

/** A replay that uses the screen brings its own React, and so its own valtio, which imports that. */
const COMMAND: UserConfig = {
  define: { "process.env.NODE_ENV": '"production"' },
  ssr: {
    noExternal: true,
    external: [...Object.keys(manifest.dependencies), "@playwright/test"].filter(
      (name) => name !== "valtio",
    ),
  },
  build: {
    outDir: "dist/cli",
    target: "node20",
    copyPublicDir: false,
    license: LICENSES,
    rolldownOptions: {
      input: { main: "src/cli/main.ts", ...PROVIDER_ENTRY, ...PLAYWRIGHT_ENTRY },
      output: { chunkFileNames: "[name]-[hash].js" },
    },
  },
};

const INSTALLED = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });
const TESTING_ENTRY = { testing: "src/replay/testing/testing.ts" };

const TESTING: UserConfig = {
  ssr: { noExternal: true, external: INSTALLED },
  build: {
    ssr: true,
    outDir: "dist/testing",
    target: "node20",
    copyPublicDir: false,
    rolldownOptions: { input: TESTING_ENTRY, checks: { ineffectiveDynamicImport: false } },
  },
};

const LIBRARY_ENTRIES = { client: "src/library/client.ts", react: "src/library/react.tsx" };

/** A file for each of ours, so that an app's bundler can leave out those that it does not use. */
const LIBRARY: UserConfig = {
  plugins: [
    {
      name: "riverboat:no-side-effects",
      generateBundle() {
        const source = JSON.stringify({ type: "module", sideEffects: false });
        this.emitFile({ type: "asset", fileName: "package.json", source });
      },
    },
  ],
  build: {
    outDir: "dist/library",
    minify: false,
    copyPublicDir: false,
    lib: { entry: LIBRARY_ENTRIES, formats: ["es"] },
    rolldownOptions: {
      external: (id) => INSTALLED.some((name) => id === name || id.startsWith(`${name}/`)),
      output: {
        preserveModules: true,
        entryFileNames: ({ name }) => `${name.replace("node_modules", "vendor")}.js`,
      },
    },
  },
};

const TYPES: UserConfig = {
  plugins: [dts({ emitDtsOnly: true })],
  oxc: { exclude: [/\.js$/, /\.d\.[cm]?ts$/] },
  ssr: TESTING.ssr,
  build: {
    ...TESTING.build,
    outDir: "dist/types",
    rolldownOptions: {
      input: { ...TESTING_ENTRY, ...PROVIDER_ENTRY, ...PLAYWRIGHT_ENTRY, ...LIBRARY_ENTRIES },
      checks: { bundlerTimings: false },
    },
  },
};

const BY_MODE: Partial<Record<string, UserConfig>> = {
  lab: LAB,
  library: LIBRARY,
  office: OFFICE,
  sandbox: SANDBOX,
  testing: TESTING,
  types: TYPES,
};

export default defineConfig(({ isSsrBuild, mode }) => ({
  plugins: [
    react(),
    gameIcons(),
    devBackend(Number(process.env.PORT ?? 3000)),
    !isSsrBuild && precompress(),
    !isSsrBuild && !BY_MODE[mode] && firstTexts(),
    !isSsrBuild && !BY_MODE[mode] && productionRouter(),
    !isSsrBuild && !BY_MODE[mode] && serviceWorker("src/service-worker/worker.ts"),
  ],
  css: { postcss: { plugins: [phoneMedia] } },
  ...(BY_MODE[mode] ?? (isSsrBuild ? COMMAND : PORTAL)),
}));
