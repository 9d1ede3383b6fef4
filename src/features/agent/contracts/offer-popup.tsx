import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useQuery } from "../../../hooks/data/use-query";
import { useContracts, useStatus } from "../../../hooks/data/use-stores";
import { listContracts } from "../../../protocol/agents/contract-calls";
import { Block, Stack } from "../../../ui/layout/blocks";
import { Button } from "../../../ui/controls/button";
import { Modal } from "../../../ui/overlays/modal";
import { Answer } from "./contract-actions";
import { Terms } from "./terms";

/** Shows each open offer in turn. One that is put off comes back at the next login or reload. */
export function OfferPopup({ waits }: { readonly waits: boolean }): ReactNode {
  const { t } = useTranslation();
  const { brand } = useStatus().info;
  const { pending } = useContracts();
  const [putOff, setPutOff] = useState<readonly string[]>([]);
  const { data } = useQuery(listContracts, { state: "open" });

  const due = pending.find(({ id }) => !putOff.includes(id));
  const offer = data?.content.find(({ id }) => id === due?.id);
  if (!offer || waits) return null;

  const held = data?.content.find(
    ({ kind, status }) => kind === offer.kind && status === "accepted",
  );
  const later = (): void => setPutOff([...putOff, offer.id]);
  return (
    <Modal
      key={offer.id}
      size="wide"
      title={t(`contracts.kinds.${offer.kind}`)}
      description={t("contracts.offeredBy", { name: offer.upline ?? brand })}
      onClose={later}
    >
      <Stack>
        <Terms contract={offer} />
      </Stack>
      {held && (
        <Block title={t("contracts.replaces")}>
          <Terms contract={held} />
        </Block>
      )}
      <Answer contract={offer}>
        {/* It has the focus, so that a key meant for the page behind answers nothing. */}
        <Button autoFocus variant="quiet" onClick={later}>
          {t("contracts.later")}
        </Button>
      </Answer>
    </Modal>
  );
}
