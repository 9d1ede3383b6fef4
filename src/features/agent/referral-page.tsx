import { Copy } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useLogin } from "../../hooks/use-stores";
import { Hint } from "../../ui/blocks";
import { IconButton } from "../../ui/button";
import { copyText } from "../../ui/copy-text";
import { TextField } from "../../ui/form";
import { QrCode } from "../../ui/qr-code";
import { Panel, Panels } from "./panel";

const PATHS = { register: "/register", home: "/" };

function Copyable({ label, text }: { readonly label: string; readonly text: string }): ReactNode {
  const { t } = useTranslation();
  const [copied, setCopied] = useState<boolean>();
  return (
    <TextField
      readOnly
      label={label}
      value={text}
      onChange={() => undefined}
      onFocus={({ target }) => target.select()}
      hint={copied ? t("agent.referral.copied") : undefined}
      error={copied === false ? t("agent.referral.notCopied") : undefined}
      suffix={
        <IconButton
          icon={Copy}
          label={t("agent.referral.copy")}
          onClick={() => void copyText(text).then(setCopied)}
        />
      }
    />
  );
}

export function ReferralPage(): ReactNode {
  const { t } = useTranslation();
  const code = useLogin().member?.referralCode ?? "";
  return (
    <>
      <Hint>{t("agent.referral.hint")}</Hint>
      <Panels>
        {(["register", "home"] as const).map((place) => {
          const link = `${window.location.origin}${PATHS[place]}?referralCode=${code}`;
          return (
            <Panel key={place} title={t(`agent.referral.places.${place}`)}>
              <QrCode text={link} label={t("agent.referral.qr")} size={200} />
              <Copyable label={t("agent.referral.link")} text={link} />
            </Panel>
          );
        })}
      </Panels>
      <Copyable label={t("fields.affiliateCode")} text={code} />
    </>
  );
}
