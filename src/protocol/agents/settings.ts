import * as z from "zod/mini";
import { between, text } from "../fields";
import { positiveAmount } from "../money/money";
import { setting } from "../setting";
import { ratePpm } from "./contract-terms";

export const memberType = between(0, 999);
const memberTypes = z.array(memberType).check(z.maxLength(20));

export const AGENT_SETTINGS = {
  /** For all of one agent's salaries together. */
  maxSalaryRatePpm: setting("agents", ratePpm, 20_000),
  maxDividendRatePpm: setting("agents", ratePpm, 500_000),
  /** The edge of a game whose return to player the catalogue does not give. */
  unknownEdgePpm: setting("agents", ratePpm, 10_000),
  /** Whether a dividend period in which the team won is set against the next. */
  dividendCarry: setting("agents", z.boolean(), true),
  /** The valid bet in one period from which a member counts as active. */
  activeMemberBet: setting("agents", positiveAmount, 1),
  /** Shown as it is, in every language. Null gives Monday to Friday, 12:00–21:00, translated. */
  agentSupportHours: setting("agents", z.nullable(text(100)), null),
  agentTypes: setting("agents", memberTypes, [1, 2, 41, 42]),
  trialTypes: setting("agents", memberTypes, [4]),
};
