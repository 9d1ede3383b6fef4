import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findChromium } from "../../support/machine";

const FLAGS = [
  "--headless",
  "--remote-debugging-pipe",
  "--window-size=1280,800",
  "--disable-gpu",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--no-first-run",
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];

/** The DevTools protocol over Chromium's pipe, where each message ends in a NUL. */
function connect(child) {
  const [, , , requests, replies] = child.stdio;
  const waiting = new Map();
  let lastId = 0;
  let unread = "";

  replies.setEncoding("utf8").on("data", (chunk) => {
    const messages = (unread + chunk).split("\0");
    unread = messages.pop();
    for (const message of messages) {
      const { id, result, error } = JSON.parse(message);
      waiting.get(id)?.(result, error);
      waiting.delete(id);
    }
  });
  child.on("exit", () => {
    for (const settle of waiting.values()) settle(undefined, { message: "Chromium has exited" });
  });

  return (method, params, sessionId) =>
    new Promise((resolve, reject) => {
      waiting.set(++lastId, (result, error) =>
        error ? reject(new Error(`${method}: ${error.message}`)) : resolve(result),
      );
      requests.write(`${JSON.stringify({ id: lastId, method, params, sessionId })}\0`);
    });
}

/** A tab in a context of its own, so that it shares no process, cache or storage with another. */
async function openTab(sendToBrowser, url) {
  const { browserContextId } = await sendToBrowser("Target.createBrowserContext");
  const { targetId } = await sendToBrowser("Target.createTarget", {
    url: "about:blank",
    browserContextId,
  });
  const { sessionId } = await sendToBrowser("Target.attachToTarget", { targetId, flatten: true });
  const send = (method, params) => sendToBrowser(method, params, sessionId);

  async function evaluate(expression) {
    const { result, exceptionDetails } = await send("Runtime.evaluate", {
      expression,
      awaitPromise: true,
      returnByValue: true,
    });
    if (exceptionDetails) throw new Error(result.description ?? exceptionDetails.text);
    return result.value;
  }

  await send("Page.navigate", { url });
  await evaluate(`document.readyState === "complete" ||
    new Promise((loaded) => addEventListener("load", () => loaded()))`);
  await send("Performance.enable", { timeDomain: "threadTicks" });

  return {
    send,
    /** Calls a function that the page's module exports. */
    call: (name, ...args) =>
      evaluate(`page.then((exported) => exported.${name}(...${JSON.stringify(args)}))`),
    /** The processor time that the page's main thread has used so far. */
    async mainThreadMs() {
      const { metrics } = await send("Performance.getMetrics");
      return metrics.find(({ name }) => name === "ThreadTime").value * 1000;
    },
    close: () => sendToBrowser("Target.disposeBrowserContext", { browserContextId }),
  };
}

/**
 * Chromium with nothing attached. Playwright has every socket frame reported to it, which would
 * charge a page for each message that it gets.
 */
export function launchChromium() {
  const profile = mkdtempSync(join(tmpdir(), "riverboat-chromium-"));
  const child = spawn(findChromium(), [...FLAGS, `--user-data-dir=${profile}`], {
    stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"],
  });
  const exited = once(child, "exit");
  const send = connect(child);

  return {
    async withTab(url, use) {
      const tab = await openTab(send, url);
      try {
        return await use(tab);
      } finally {
        await tab.close();
      }
    },
    async close() {
      child.kill();
      await exited;
      rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
