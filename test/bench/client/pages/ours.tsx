import { createRoot } from "react-dom/client";
import { I18nextProvider } from "react-i18next";
import { BrowserRouter } from "react-router-dom";
import { MessagesButton } from "../../../../src/features/messages/messages-button";
import { Balance } from "../../../../src/features/wallet/balance";
import { RuntimeContext } from "../../../../src/hooks/data/runtime-context";
import { useSalary } from "../../../../src/hooks/data/use-stores";
import { createI18n } from "../../../../src/i18n/create-i18n";
import { createRuntime } from "../../../../src/runtime";
import { takeFromAddress } from "../../../../src/transport/address";
import { browserPorts } from "../../../../src/transport/browser-ports";
import { Amount } from "../../../../src/widgets/money/amount";
import { Moment } from "../../../../src/widgets/records/moment";
import { Frame } from "./frame";
import { columnsWith, ROWS } from "./rows";
import { SettlementsInView } from "./settlements";

export * from "./probe";

const COLUMNS = columnsWith({
  moment: (at) => <Moment at={at} />,
  amount: (value) => <Amount value={value} signed />,
});

function Settlements() {
  return <SettlementsInView columns={COLUMNS} rows={useSalary().settlements.slice(0, ROWS)} />;
}

const i18n = await createI18n("EN");
const runtime = createRuntime(browserPorts(() => "EN"));
runtime.signIn(takeFromAddress("token"));
runtime.start();

createRoot(document.getElementById("root")).render(
  <BrowserRouter>
    <RuntimeContext value={runtime}>
      <I18nextProvider i18n={i18n}>
        <Frame balance={<Balance />} messages={<MessagesButton />} table={<Settlements />} />
      </I18nextProvider>
    </RuntimeContext>
  </BrowserRouter>,
);
