import { Copy } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useLogin } from "../../hooks/data/use-stores";
import { IconButton } from "../../ui/controls/button";
import { copyText } from "../../ui/browser/copy-text";
import { TextField } from "../../ui/form/form";
import { QrCode } from "../../ui/media/qr-code";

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

interface Coded {
  /** A campaign's, in place of the member's own. */
  readonly code?: string;
}

function useCode(code: string | undefined): string {
  const { member } = useLogin();
  return code ?? member?.referralCode ?? "";
}

/** A link to `path` that carries the member's invitation code, as a QR code and as text. */
export function InvitationLink({ path, code }: Coded & { readonly path: string }): ReactNode {
  const { t } = useTranslation();
  const link = `${window.location.origin}${path}?referralCode=${useCode(code)}`;
  return (
    <>
      <QrCode text={link} label={t("agent.referral.qr")} size={200} />
      <Copyable label={t("agent.referral.link")} text={link} />
    </>
  );
}

export function InvitationCode({ code }: Coded): ReactNode {
  const { t } = useTranslation();
  return <Copyable label={t("fields.affiliateCode")} text={useCode(code)} />;
}
