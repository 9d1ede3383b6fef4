import { renderPortal as render } from "../../src/replay/testing/testing";
import { withShortcuts } from "./client";

export { after, loaded } from "../../src/replay/testing/testing";

/** The whole portal, for a member with 100.00. */
export async function renderPortal(start, options) {
  return withShortcuts(await render({ wallet: { balance: 100_00 }, ...start }, options));
}
