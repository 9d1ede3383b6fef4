import { expect, it, onTestFinished } from "vitest";
import { compare, report } from "../../support/bench";
import { launchChromium } from "./chromium";
import { serveBuild } from "./serve-build";

const HOURS = 24;

/** What survives garbage collection: JavaScript's objects and code, and apart, the document's. */
async function heapMegabytes(tab) {
  await tab.send("HeapProfiler.collectGarbage");
  const { usedSize, embedderHeapUsedSize } = await tab.send("Runtime.getHeapUsage");
  return { JavaScript: usedSize / 1e6, Document: embedderHeapUsedSize / 1e6 };
}

it("holds no more after a day than after an hour", async () => {
  const [chromium, site] = [launchChromium(), await serveBuild("pages")];
  onTestFinished(() => Promise.all([chromium.close(), site.close()]));

  await chromium.withTab(`${site.url}/?page=day`, async (tab) => {
    const heaps = [];
    for (let hour = 1; hour <= HOURS; hour++) {
      const { shown, wanted, sockets } = await tab.call("playHour");
      expect(shown).toEqual(wanted);
      expect(sockets).toBeGreaterThanOrEqual(3);
      heaps.push(await heapMegabytes(tab));
    }
    for (const kind of Object.keys(heaps[0])) {
      const sizes = heaps.map((heap) => heap[kind]);
      compare(`${kind} heap after 24 replayed hours, beside that after 1`, {
        ours: sizes.slice(-1),
        baseline: sizes.slice(0, 1),
        unit: "MB",
        atMost: 1.2,
      });
      report(`  by the hour: ${sizes.map((size) => size.toFixed(1)).join(" ")}`);
    }
  });
});
