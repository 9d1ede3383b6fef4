import { changeSettings } from "../../../protocol/calls/ops";
import { getStatus } from "../../../protocol/calls/topics";
import { readShared } from "../../installation";
import type { Module } from "../module";
import { saveSettings } from "./settings";

export const systemModule: Module = ({ serve, topics, config, db }) => {
  topics.define("status", async () => {
    const { brand, currency, timeZone, languages } = (await readShared(db)).settings;
    return { mode: config.mode, info: { brand, currency, timeZone, languages } };
  });

  serve(getStatus, () => topics.value("status"));
  serve(changeSettings, ({ input, commit }) => commit((tx) => saveSettings(tx, input)));
};
