import * as calls from "../../../../protocol/rewards/mission-calls";
import type { Hint } from "../../../cluster/wakeups";
import type { Module } from "../../../module";
import { readingOf } from "../../../services";
import { readMissions, saveMission } from "./missions";
import { pruneProgress } from "./progress";
import { readLeaderboard, readSummary } from "./read-missions";

export const missionsModule: Module = (context) => {
  const { serve, db, jobs, wakeups } = context;

  serve(calls.getMissions, ({ caller, input }) =>
    readSummary(readingOf(context), caller.memberId, input.language),
  );
  serve(calls.getLeaderboard, ({ caller, input }) => {
    wakeups.send(new Set<Hint>([`watch:${caller.memberId}`]));
    return readLeaderboard(readingOf(context), caller.memberId, input.missionId);
  });

  serve(calls.listMissions, async () => ({ content: await readMissions(db, "all") }));
  serve(calls.createMission, ({ input, commit }) => commit((tx) => saveMission(tx, input)));
  serve(calls.replaceMission, ({ input, commit }) => commit((tx) => saveMission(tx, input)));

  jobs.add("prune mission progress", pruneProgress);
};
