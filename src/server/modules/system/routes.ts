import { changeSettings } from "../../../protocol/calls/ops";
import { getStatus } from "../../../protocol/calls/topics";
import { publicSettings } from "../../../protocol/settings";
import { readShared } from "../../installation";
import type { Module } from "../module";
import { saveSettings } from "./settings";

export const systemModule: Module = ({ serve, topics, config, db }) => {
  topics.define("status", async () => {
    return { mode: config.mode, info: publicSettings((await readShared(db)).settings) };
  });

  serve(getStatus, () => topics.value("status"));
  serve(changeSettings, ({ input, commit }) => commit((tx) => saveSettings(tx, input)));
};
