import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import * as z from "zod/mini";
import { currencyCode, currencyDecimals, currencyOf } from "../../protocol/money/currency";
import {
  HEX_256_LENGTH,
  MAX_CLIENT_SEED_LENGTH,
  MAX_NONCE,
  roundSchema,
} from "../../protocol/sandbox/engines/round";
import { Alert } from "../../ui/form/alert";
import { TextField } from "../../ui/form/form";
import { Frame } from "../frame";
import { Verdict } from "./verdict";
import styles from "./verify.module.css";

const MAX_LINK_LENGTH = 2_000;
const proofSchema = z.extend(roundSchema, {
  currency: currencyCode,
  currencyDecimals: z.optional(currencyDecimals),
});
type Proof = z.output<typeof proofSchema>;

const FIELDS = [
  { name: "serverSeedHash", maxLength: HEX_256_LENGTH, rule: "hex", max: HEX_256_LENGTH },
  { name: "serverSeed", maxLength: HEX_256_LENGTH, rule: "hex", max: HEX_256_LENGTH },
  {
    name: "clientSeed",
    maxLength: MAX_CLIENT_SEED_LENGTH,
    rule: "text",
    max: MAX_CLIENT_SEED_LENGTH,
  },
  { name: "nonce", maxLength: String(MAX_NONCE).length, rule: "number", max: MAX_NONCE },
] as const;

function readProof(json: string): Proof | undefined {
  try {
    return json.length > MAX_LINK_LENGTH ? undefined : proofSchema.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}

function Verifier({ proof }: { readonly proof: Proof }): ReactNode {
  const { t } = useTranslation();
  const [texts, setTexts] = useState({ ...proof, nonce: String(proof.nonce) });
  const nonce = /^\d+$/.test(texts.nonce) ? Number(texts.nonce) : NaN;
  const { data, error } = proofSchema.safeParse({ ...texts, nonce });

  return (
    <>
      {data && <Verdict round={data} currency={currencyOf(data)} />}
      <div className={styles.fields}>
        {FIELDS.map(({ name, maxLength, rule, max }) => (
          <TextField
            key={name}
            label={t(`sandbox.fair.${name}`)}
            maxLength={maxLength}
            spellCheck={false}
            value={texts[name]}
            onChange={(value) => setTexts({ ...texts, [name]: value })}
            error={
              error?.issues.some(({ path }) => path[0] === name)
                ? t(`sandbox.verify.rules.${rule}`, { max })
                : undefined
            }
          />
        ))}
      </div>
    </>
  );
}

/** Recomputes the round in its address. It asks the server nothing. */
export function VerifyPage({ roundJson }: { readonly roundJson: string }): ReactNode {
  const { t } = useTranslation();
  const proof = readProof(roundJson);
  return (
    <Frame wide title={t("sandbox.verify.name")} note={t("sandbox.verify.note")}>
      {proof ? <Verifier proof={proof} /> : <Alert>{t("sandbox.verify.badLink")}</Alert>}
    </Frame>
  );
}
