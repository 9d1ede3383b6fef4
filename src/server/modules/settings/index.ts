import { changeSettings } from "../../../protocol/office/ops-calls";
import { getMirrors } from "../../../protocol/service/calls";
import { getServerTime } from "../../../protocol/live/clock-calls";
import { getStatus } from "../../../protocol/live/topic-calls";
import { mirrorsOf } from "../../../protocol/service/public-settings";
import { locate } from "../../http/region";
import { readShared } from "../../installation";
import type { Module } from "../../module";
import { readRevisions } from "./revisions";
import { infoOf } from "./service-info";
import { saveSettings } from "./settings";

export const settingsModule: Module = (context) => {
  const { serve, topics, config, db, clock, installation } = context;

  topics.define("status", async () => {
    const { settings } = await readShared(db);
    return {
      mode: config.mode,
      info: infoOf(settings),
      maintenance: settings.maintenance,
      maintenanceUntil: settings.maintenanceUntil,
      regionRestriction: false,
      revisions: await readRevisions(db),
    };
  });

  serve(getStatus, async ({ request }) => {
    const { ip, blocked } = locate(request.raw, context);
    return { ...(await topics.value("status")), regionRestriction: blocked, location: { ip } };
  });
  serve(getServerTime, () => ({ now: clock.now().toISOString() }));
  serve(changeSettings, ({ input, commit }) => commit((tx) => saveSettings(tx, input)));
  serve(getMirrors, () => ({ domains: mirrorsOf(installation.settings) }));
};

export { revise, reviseAsOf } from "./revisions";
export { saveSettings } from "./settings";
