import { ReceiptText } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useQuery } from "../../hooks/data/use-query";
import { getDepositRecord } from "../../protocol/records/calls";
import { Block, Split, Stack } from "../../ui/layout/blocks";
import { Empty } from "../../ui/layout/placeholder";
import { Amount } from "../../widgets/money/amount";
import { Moment } from "../../widgets/records/moment";
import { QueryView } from "../../widgets/query-view";
import { WalletFigures } from "../../widgets/money/wallet-figures";
import { DepositDesk } from "./deposit-desk";
import { DepositStatusCell } from "./deposit-record";
import styles from "./deposit.module.css";

const RECENT = 5;

export function DepositPage(): ReactNode {
  const { t } = useTranslation();
  const recent = useQuery(getDepositRecord, { pageSize: RECENT });

  return (
    <Split>
      <Stack>
        <DepositDesk />
      </Stack>
      <Stack>
        <WalletFigures />
        <Block title={t("deposit.recent")}>
          <QueryView query={recent}>
            {({ content }) =>
              content.length === 0 ? (
                <Empty icon={ReceiptText} text={t("deposit.none")} />
              ) : (
                <ul className={styles.recent}>
                  {content.map((deposit) => (
                    <li key={deposit.id}>
                      <p>
                        <Amount value={deposit.amount} />
                        <Moment at={deposit.at} />
                      </p>
                      <DepositStatusCell {...deposit} />
                    </li>
                  ))}
                </ul>
              )
            }
          </QueryView>
        </Block>
      </Stack>
    </Split>
  );
}
