// Playwright drives only its own builds of Firefox and WebKit, so Debian's are driven by WebDriver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { findOnPath, freePort } from "../support/machine";

const START = { timeout: 120_000, intervals: [250] };

/** In a home and a process group of its own, so that all of it can be removed. */
function launch(name, argsIn, env) {
  const program = findOnPath(name);
  if (!program) throw new Error(`${name} was not found. docs/testing.md names the packages.`);
  const home = mkdtempSync(join(tmpdir(), "riverboat-engine-"));
  const child = spawn(program, argsIn(home), {
    env: { PATH: process.env.PATH, HOME: home, LANG: "C.UTF-8", ...env },
    detached: true,
    stdio: "ignore",
  });
  const exited = once(child, "exit");
  return async () => {
    process.kill(-child.pid);
    await exited;
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  };
}

/** Marionette carries WebDriver's commands as JSON, each after its length and a colon. */
async function firefox() {
  const port = await freePort();
  const preferences = {
    "marionette.port": port,
    "ui.prefersReducedMotion": 1,
    // Nothing but an address on this machine can then be reached.
    "network.dns.disabled": true,
    "network.connectivity-service.enabled": false,
    "network.captive-portal-service.enabled": false,
    "dom.push.connection.enabled": false,
    "dom.ipc.processPrelaunch.enabled": false,
    "fission.autostart": false,
  };
  const stop = launch("firefox-esr", (home) => {
    const lines = Object.entries(preferences).map(
      ([name, value]) => `user_pref("${name}", ${value});`,
    );
    writeFileSync(join(home, "user.js"), lines.join("\n"));
    return ["--headless", "--marionette", "--profile", home];
  });

  let socket;
  const answers = new Map();
  async function begin() {
    await expect(() => once((socket = connect(port, "127.0.0.1")), "data")).toPass(START);
    let held = Buffer.alloc(0);
    socket
      .on("error", () => undefined)
      .on("data", (more) => {
        held = Buffer.concat([held, more]);
        for (;;) {
          const start = held.indexOf(":") + 1;
          const end = start + parseInt(held.toString("latin1", 0, start));
          if (!(end <= held.length)) return;
          const [, id, error, result] = JSON.parse(held.toString("utf8", start, end));
          held = held.subarray(end);
          answers.get(id)(error ?? result);
        }
      });
    await send({ name: "NewSession" }, {});
  }
  async function send({ name }, parameters) {
    const id = answers.size + 1;
    const text = JSON.stringify([0, id, `WebDriver:${name}`, parameters]);
    socket.write(`${Buffer.byteLength(text)}:${text}`);
    const answer = await new Promise((resolve) => answers.set(id, resolve));
    if (answer?.error) throw new Error(`${name}: ${answer.message}`);
    return Array.isArray(answer) ? answer : answer?.value;
  }
  return { begin, send, stop };
}

async function webkit() {
  const port = await freePort();
  const stop = launch(
    "xvfb-run",
    (home) => [
      "-a",
      "-f",
      join(home, "x"),
      "-s",
      "-screen 0 800x1000x24",
      "WebKitWebDriver",
      `--port=${port}`,
    ],
    { WEBKIT_DISABLE_COMPOSITING_MODE: "1", NO_AT_BRIDGE: "1" },
  );

  let base = `http://127.0.0.1:${port}/session`;
  async function send({ name, path, method = "POST" }, { id, ...parameters }) {
    const isElements = path.includes(":id");
    const body =
      method === "POST"
        ? JSON.stringify(isElements ? parameters : { id, ...parameters })
        : undefined;
    const { value } = await (await fetch(base + path.replace(":id", id), { method, body })).json();
    if (value?.error) throw new Error(`${name}: ${value.error} ${value.message}`);
    return value;
  }
  async function begin() {
    await expect(() => fetch(`http://127.0.0.1:${port}/status`)).toPass(START);
    base += `/${(await send({ name: "NewSession", path: "" }, { capabilities: {} })).sessionId}`;
  }
  return { begin, send, stop };
}

export const ENGINES = { Firefox: firefox, WebKit: webkit };

/** What a story needs. Elements are named by XPath, and are waited for. */
export function driverOf({ send }) {
  const command =
    (name, path, method) =>
    (parameters = {}) =>
      send({ name, path, method }, parameters);
  const find = (value) => command("FindElement", "/element")({ using: "xpath", value });
  const run = (script, ...args) => command("ExecuteScript", "/execute/sync")({ script, args });
  const patiently = (act) => expect(act).toPass({ timeout: 60_000, intervals: [200] });
  const onElement = (name, path) => (xpath, more) =>
    patiently(async () =>
      command(name, path)({ id: Object.values(await find(xpath))[0], ...more }),
    );

  return {
    run,
    resize: command("SetWindowRect", "/window/rect"),
    open: (url) => command("Navigate", "/url")({ url }),
    click: onElement("ElementClick", "/element/:id/click"),
    type: (xpath, text) => onElement("ElementSendKeys", "/element/:id/value")(xpath, { text }),
    see: (xpath) => patiently(() => find(xpath)),
    /** The page's first frame, or with `null` the page again. */
    enterFrame: (id) => patiently(() => command("SwitchToFrame", "/frame")({ id })),
    windows: command("GetWindowHandles", "/window/handles", "GET"),
    enterWindow: (handle) => command("SwitchToWindow", "/window")({ handle }),
  };
}
