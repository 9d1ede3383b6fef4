import { Eye, EyeOff } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { IconButton } from "../controls/button";
import { TextField, type TextFieldProps } from "./form";

/** A password, which its owner can choose to see. */
export function SecretField(props: TextFieldProps): ReactNode {
  const { t } = useTranslation();
  const [revealed, setRevealed] = useState(false);
  return (
    <TextField
      {...props}
      type={revealed ? "text" : "password"}
      autoCapitalize="none"
      spellCheck={false}
      suffix={
        <IconButton
          size="small"
          icon={revealed ? EyeOff : Eye}
          label={t(revealed ? "login.conceal" : "login.reveal")}
          onClick={() => setRevealed(!revealed)}
        />
      }
    />
  );
}
