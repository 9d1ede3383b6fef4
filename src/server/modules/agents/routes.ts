import { getContracts } from "../../../protocol/calls/live";
import { getTeam } from "../../../protocol/calls/topics";
import type { Module } from "../module";
import { readContracts } from "./contracts";
import { readTeam } from "./team";

export const agentsModule: Module = (context) => {
  const { serve, topics, db } = context;

  topics.define("team", (agentId) => readTeam(context, agentId));
  serve(getTeam, ({ caller }) => topics.value("team", caller.memberId));
  serve(getContracts, ({ caller }) => readContracts(db, caller.memberId));
};
