import { chromium } from "@playwright/test";
import { onTestFinished } from "vitest";
import { findChromium } from "../../support/machine";

export async function openPage(url, options) {
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ["--disable-background-networking"],
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, ...options });
  await page.goto(url);
  return page;
}
