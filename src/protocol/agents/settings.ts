import * as z from "zod/mini";
import { between, text } from "../fields";
import { positiveAmount } from "../money/money";
import { setting } from "../setting";
import { ratePpm } from "./contract-terms";

export const memberType = between(0, 999);
const memberTypes = z.array(memberType).check(z.maxLength(20));

export const AGENT_SETTINGS = {
  /**
   * The most that the house may offer one agent in all salaries together, adding up the highest
   * rate of each that is offered or held. A held contract can always be lowered. One that fits only
   * because another is ending starts when that one has finished.
   */
  maxSalaryRatePpm: setting("agents", ratePpm, 20_000),
  /** The highest dividend rate that the house may offer. */
  maxDividendRatePpm: setting("agents", ratePpm, 500_000),
  /** The house edge assumed for a game that has no return to player in the catalogue. */
  unknownEdgePpm: setting("agents", ratePpm, 10_000),
  /** Whether a dividend period in which the team won is set against the next. */
  dividendCarry: setting("agents", z.boolean(), true),
  /** The valid bet in one period from which a member counts as active. */
  activeMemberBet: setting("agents", positiveAmount, 1),
  /**
   * The support hours in the agent centre's top bar, shown as they are in every language. Null
   * gives Monday to Friday, 12:00–21:00, translated.
   */
  agentSupportHours: setting("agents", z.nullable(text(100)), null),
  /**
   * The account `type`s that are agents. A type in neither this list nor `trialTypes` is a member.
   */
  agentTypes: setting("agents", memberTypes, [1, 2, 41, 42]),
  /** The account `type`s that are trial accounts. */
  trialTypes: setting("agents", memberTypes, [4]),
};
