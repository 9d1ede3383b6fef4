import { defineConfig } from "@playwright/test";
import { findChromium } from "../support/machine";

export default defineConfig({
  outputDir: "../../test-results",
  globalSetup: "./prepare.ts",
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  // Only guards against a hang: no test is about how long something takes.
  timeout: 300_000,
  expect: { timeout: 20_000 },
  use: {
    locale: "en-US",
    // Drawing animations in software takes most of a small machine. Tests of motion turn it back on.
    contextOptions: { reducedMotion: "reduce" },
    // `page.route` does not see what a service worker answers. `phone.spec.ts` lets it run.
    serviceWorkers: "block",
    viewport: { width: 1280, height: 800 },
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: findChromium("chromium-headless-shell"),
      args: ["--disable-background-networking", "--disable-quic", "--disable-gpu"],
    },
  },
});
