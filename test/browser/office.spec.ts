import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import iconv from "iconv-lite";
import { apiAt } from "../support/api";
import { customer, verify } from "../support/cashier";
import { freePort } from "../support/machine";
import { OPERATOR_PASSWORD, totpOf } from "../support/operators";
import { button, expectBalance, expectLink, link, test as base } from "./fixtures";
import { confirm, field, openPage, said } from "./office";
import { runCommand, startProcess } from "./process";
import { expectSound } from "./soundness";

const { expect } = base;

/** Nothing runs, and the database does not exist, until the test says so. */
const test = base.extend({
  server: [
    async ({ browserName }, provide) => {
      const env = {
        MODE: "production",
        SANDBOX: "providers",
        PORT: String(await freePort()),
        DATA_DIR: mkdtempSync(join(tmpdir(), `riverboat-${browserName}-`)),
      };
      const server = { ...apiAt(`http://127.0.0.1:${env.PORT}`), env };
      await provide(server);
      await server.process?.stop();
      rmSync(env.DATA_DIR, { recursive: true, force: true });
    },
    { scope: "worker" },
  ],
});

const upload = (scope, file) => scope.locator("input[type=file]").setInputFiles(file);
const csv = (buffer) => ({ name: "games.csv", mimeType: "text/csv", buffer });

test("an operator takes an empty production database to their own brand, and a member sees it live", async ({
  server,
  page: office,
  context,
}) => {
  test.setTimeout(420_000);
  const dialog = office.getByRole("dialog");
  const portal = await context.newPage();
  let member;

  await test.step("creates the first operator, who sets up and logs in", async () => {
    const { stdout } = runCommand(["operator", "add", "Maria"], server.env);
    server.process = await startProcess(server.env);
    await office.goto(/http\S+/.exec(stdout)[0]);
    const secret = await office.getByTestId("authenticator-key").innerText();
    await field(office, "Password").fill(OPERATOR_PASSWORD);
    await field(office, "Authenticator code").fill(totpOf(secret));
    await button(office, "Finish and log in").click();
    await button(office, "Sign out").click();

    await expect(button(office, "Enter as the demo operator")).toHaveCount(0);
    await field(office, "Name").fill("maria");
    await field(office, "Password").fill(OPERATOR_PASSWORD);
    await field(office, "Authenticator code").fill(totpOf(secret, 1));
    await button(office, "Log in").click();
    await expect(office.getByRole("heading", { name: "Overview" })).toBeVisible();
    expect(runCommand(["operator", "list"], server.env).stdout).toMatch(/^maria +active/);
  });

  await test.step("sets the currency, before any money has moved", async () => {
    await openPage(office, "Settings", "Region");
    await field(office, "Currency").selectOption("THB");
    await field(office, "Time zone").selectOption("Asia/Bangkok");
    await button(office, "Save").click();
    await said(office, "Saved");

    await server.settings({ botCheck: false });
    member = await customer(server, { balance: 1_000_00 });
    const loaded = [];
    portal.on("request", (request) => loaded.push(request.url()));
    await portal.goto(`/?token=${member.token}`);
    await expectLink(portal, "live");
    await expectBalance(portal, "฿1,000.00");
    expect(loaded.filter((url) => /\/(admin|ops)\//.test(url))).toEqual([]);
    await portal.evaluate(() => (window.neverReloaded = true));
  });

  await test.step("rebrands, after a colour is refused by name", async () => {
    await button(office, "Brand").click();
    await field(office, "Brand name").fill("Lotus Bay");
    await field(office, "Accent colour").fill("teal");
    await button(office, "Save").click();
    await expect(office.getByRole("alert").last()).toHaveText(/^Accent colour: Enter a colour/);
    await expect(portal).toHaveTitle("Riverboat");

    await field(office, "Accent colour").fill("#0f766e");
    await field(office, "Background tint").fill("#3b1d4a");
    await upload(office, "public/icon-192.png");
    await expect(field(office, "Logo")).toHaveValue(/^\/wps/);
    await button(office, "Save").click();

    await expect(portal).toHaveTitle("Lotus Bay");
    await expect(portal.locator("html")).toHaveCSS("--accent", "#0f766e");
    const logo = link(portal.getByRole("banner"), "Lotus Bay").locator("img");
    await expect(logo).toHaveJSProperty("naturalWidth", 192);
  });

  await test.step("imports a catalogue, once its fault is corrected", async () => {
    const games = readFileSync("docs/catalogue.csv", "utf8");
    await openPage(office, "Catalogue", "Import");
    await upload(office, csv(Buffer.from(games.replace("FISH", "FISHES"))));
    await expect(office.getByRole("row").last()).toHaveText(/^4type“FISHES” must be one of RNG/);
    await expect(button(office, "Import these games")).toHaveCount(0);

    await upload(office, csv(iconv.encode(`Our games\n\n${games}`, "windows-874")));
    await expect(office.getByRole("row").last()).toContainText("Choose the file’s encoding");
    await field(office, "Encoding").selectOption("windows-874");
    await expect(office.getByRole("row").nth(1)).toContainText("โคมดอกบัว");
    await button(office, "Import these games").click();
    await said(office, "Imported: 4 new, 0 changed");
    await expect(portal.getByText("Lotus Lanterns").first()).toBeVisible();
    await expect(portal.getByRole("banner").getByText("Fishing")).toBeVisible();
  });

  await test.step("publishes a banner", async () => {
    await openPage(office, "Banners");
    await button(office, "Add a banner").click();
    await upload(dialog, "public/icon-512.png");
    await expect(field(dialog, "Picture")).toHaveValue(/^\/wps/);
    await field(dialog, "Title").fill("Grand opening");
    await field(dialog, "Content").fill("Four games to begin with");
    await confirm(office, "Save");
    await expect(portal.getByText("Grand opening").first()).toBeVisible();
    await expectSound(portal);
  });

  await test.step("approves a withdrawal that arrives while the queue is open", async () => {
    await verify(server, member);
    await openPage(office, "Withdrawals");
    await server.must(member.withdraw(300_00));
    await expect(office).toHaveTitle("(1) Back office · Lotus Bay");
    await button(office.getByRole("row", { name: member.username }), "Approve").click();
    await confirm(office, "Approve");

    await expect(portal.getByRole("log")).toContainText(/approved/i);
    await expectBalance(portal, "฿700.00");
    expect(await portal.evaluate(() => window.neverReloaded)).toBe(true);
  });

  await test.step("finds it in the log, and is signed out by the command", async () => {
    await openPage(office, "Log");
    await expect(office.getByRole("row").filter({ hasText: "withdrawal of" })).toHaveText(
      /maria.*withdrawal of .*300.00 approved.*Done/s,
    );
    await expectSound(office);
    expect(runCommand(["operator", "disable", "maria"], server.env).status).toBe(0);
    await expect(field(office, "Authenticator code")).toBeVisible();
  });
});
