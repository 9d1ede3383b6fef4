import * as calls from "../../../../protocol/agents/insight-calls";
import type { Module } from "../../../module";
import { serveReport } from "../../../reports/serve-report";
import { campaignsModule } from "./campaigns";
import { comparedDays } from "./compared";
import { earningsReport } from "./earnings";
import { quietReport } from "./quiet-players";
import { salaryCausesReport } from "./salary-causes";
import { salaryStepsReport } from "./salary-steps";

export const insightsModule: Module = (context) => {
  campaignsModule(context);
  serveReport(context, calls.getEarnings, earningsReport);
  serveReport(context, calls.getSalarySteps, salaryStepsReport, comparedDays);
  serveReport(context, calls.getSalaryCauses, salaryCausesReport, comparedDays);
  serveReport(context, calls.getQuietPlayers, quietReport);
};
