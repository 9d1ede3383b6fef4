import { expect } from "@playwright/test";
import { button } from "./fixtures";

/** A field by its label, which may carry the mark of a required one. */
export const field = (scope, label) => scope.getByLabel(label, { exact: true });

export const said = (page, text) => expect(page.getByRole("log")).toContainText(text);

export async function openPage(page, name, tab) {
  await page
    .getByRole("navigation", { name: "Back office" })
    .getByRole("link", { name: new RegExp(`^${name}`) })
    .click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
  if (tab) await button(page.getByRole("main"), tab).click();
}

/** Fills the open dialog, sends it, and waits until the server has taken it. */
export async function confirm(page, action, values = {}) {
  const dialog = page.getByRole("dialog");
  for (const [label, value] of Object.entries(values)) await field(dialog, label).fill(value);
  await button(dialog, action).click();
  await expect(dialog).toHaveCount(0);
}
