import * as z from "zod/mini";
import { ratePpm } from "./contract-terms";
import { text } from "../fields";
import { positiveAmount } from "../money/money";

/** The settings of contracts and the agent centre. */
export const agentSettings = {
  /** For all of one agent's salaries together. */
  maxSalaryRatePpm: ratePpm,
  maxDividendRatePpm: ratePpm,
  /** The edge of a game whose return to player the catalogue does not give. */
  unknownEdgePpm: ratePpm,
  /** Whether a dividend period in which the team won is set against the next. */
  dividendCarry: z.boolean(),
  /** The valid bet in one period from which a member counts as active. */
  activeMemberBet: positiveAmount,
  /** Shown as it is, in every language. Null gives Monday to Friday, 12:00–21:00, translated. */
  agentSupportHours: z.nullable(text(100)),
};

export const AGENT_DEFAULTS = {
  maxSalaryRatePpm: 20_000,
  maxDividendRatePpm: 500_000,
  unknownEdgePpm: 10_000,
  dividendCarry: true,
  activeMemberBet: 1,
  agentSupportHours: null,
};
