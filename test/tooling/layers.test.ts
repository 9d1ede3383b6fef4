import { readFileSync } from "node:fs";
import { ESLint } from "eslint";
import tseslint from "typescript-eslint";
import { expect, it } from "vitest";

// The import rules need no types, and the type checker would take most of the time.
const eslint = new ESLint({ overrideConfig: tseslint.configs.disableTypeChecked });

async function rulesBrokenBy(line, filePath) {
  const [{ messages }] = await eslint.lintText(`${line}\n${readFileSync(filePath, "utf8")}`, {
    filePath,
  });
  return messages.map(({ ruleId }) => ruleId);
}

const PATHS = "import-x/no-restricted-paths";

it.each([
  ["src/protocol/money/money.ts", 'import "../../../streams/ports";', PATHS],
  ["streams/feeds/link.ts", 'import "../../src/transport/http";', PATHS],
  ["src/transport/http.ts", 'import "../../streams/session";', PATHS],
  ["src/ui/controls/button.tsx", 'import "../../protocol/money/money";', PATHS],
  ["src/features/wallet/balance.tsx", 'import "../auth/auth-dialog";', PATHS],
  ["src/features/wallet/balance.tsx", 'import "../../stores/stores";', PATHS],
  ["src/app/layout/header.tsx", 'import "../../replay/core/mock-server";', PATHS],
  ["src/hooks/data/use-query.ts", 'import "../../server/tokens";', PATHS],
  ["src/server/app.ts", 'import "../runtime";', PATHS],
  ["src/server/modules/cashier/deposits.ts", 'import "../rewards";', PATHS],
  ["src/server/modules/cashier/deposits.ts", 'import "../play";', PATHS],
  ["src/server/modules/cashier/deposits.ts", 'import "../wallet/bonuses";', PATHS],
  ["src/server/modules/cashier/deposits.ts", 'import "../../demo/texts";', PATHS],
  ["src/server/http/guard.ts", 'import "../modules/identity";', PATHS],
  ["src/server/demo/seed.ts", 'import "../modules/wallet/bonuses";', PATHS],
  ["src/server/db/ids.ts", 'import "../http/download";', "server/no-folder-cycles"],
  ["streams/feeds/link.ts", 'import "react";', "no-restricted-imports"],
  ["src/runtime.ts", 'import "valtio";', "no-restricted-imports"],
  ["src/features/wallet/balance.tsx", 'import "axios";', "no-restricted-imports"],
  ["streams/feeds/link.ts", "document.close();", "no-restricted-globals"],
  ["streams/feeds/link.ts", "Date.now();", "no-restricted-properties"],
  ["src/protocol/money/money.ts", 'export { parseMoney } from "./parse-money";', "files/no-cycles"],
])("fails %s on a planted %s", async (file, line, rule) => {
  expect(await rulesBrokenBy(line, file)).toContain(rule);
});

it("passes an import that the layers allow", async () => {
  expect(
    await rulesBrokenBy('import "../../widgets/query-view";', "src/features/wallet/balance.tsx"),
  ).toEqual([]);
});
