import { PUBLIC_ACCOUNT_SETTINGS } from "../../src/protocol/accounts/public-settings";
import { ACCOUNT_SETTINGS } from "../../src/protocol/accounts/settings";
import { CONTACT_SETTINGS } from "../../src/protocol/service/public-settings";
import { SERVICE_SETTINGS } from "../../src/protocol/service/settings";
import { partOf } from "../../src/protocol/setting";

export const DEFAULT_ACCOUNT_SETTINGS = partOf(
  { ...ACCOUNT_SETTINGS, ...PUBLIC_ACCOUNT_SETTINGS },
  "initial",
);
export const DEFAULT_SERVICE_SETTINGS = partOf(
  { ...SERVICE_SETTINGS, ...CONTACT_SETTINGS },
  "initial",
);
