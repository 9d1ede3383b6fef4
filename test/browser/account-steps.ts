import { expect } from "@playwright/test";
import { PASSWORD } from "../support/api";
import { button } from "./fixtures";

export const dialog = (page, name) => page.getByRole("dialog", { name, exact: true });
export const field = (scope, label) =>
  scope.getByLabel(label, { exact: true }).filter({ visible: true });
const NEW_PASSWORD = "a new password";

export async function fill(scope, values) {
  for (const [label, value] of Object.entries(values)) await field(scope, label).fill(value);
}

export async function enterCode(scope) {
  await button(scope, "Send code").click();
  await fill(scope, { "Verification code": await scope.getByTestId("demo-code").innerText() });
}

export async function logIn(page, Username, Password = PASSWORD) {
  await fill(dialog(page, "Log in"), { Username, Password });
  await button(dialog(page, "Log in"), "Log in").click();
}

export async function signOut(page) {
  await button(page, /^Account menu/).click();
  await page.getByRole("menuitem", { name: "Sign out" }).click();
  await button(dialog(page, "Notice"), "Sign out").click();
  await expect(button(page, "Log in")).toBeVisible();
}

export async function choosePassword(scope) {
  await fill(scope, { "New password": NEW_PASSWORD, "Confirm password": NEW_PASSWORD });
  await button(scope, "Save the new password").click();
}
