import { UserPlus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useQuery } from "../../hooks/data/use-query";
import * as calls from "../../protocol/office/operator-calls";
import { Stack, Toolbar } from "../../ui/layout/blocks";
import { Tag } from "../../ui/data/tag";
import { Moment } from "../../widgets/records/moment";
import { Action } from "../parts/action";
import { column } from "../parts/cells";
import { Listing } from "../parts/listing";
import { SecretDialog } from "../parts/secret-dialog";
import { useWords } from "../use-words";

const TONES = { active: "good", invited: "waiting", disabled: "muted" } as const;

export function Operators(): ReactNode {
  const words = useWords();
  const { t, choice } = words;
  const own = useQuery(calls.getOperator, {}).data?.name;
  const [invited, setInvited] = useState<{ setupPath: string }>();

  function actions({ name, role, status }: calls.Operator): ReactNode {
    if (name === own) return null;
    return (
      <>
        <Action
          look="small"
          call={calls.changeOperatorRole}
          label={t("operators.changeRole")}
          about={name}
          fixed={{ name }}
          initial={{ role }}
        />
        <Action
          look="small"
          call={calls.resetOperator}
          label={t("operators.reset")}
          about={t("operators.resetting", { name })}
          fixed={{ name }}
          onDone={setInvited}
        />
        {status !== "disabled" && (
          <Action
            look="small"
            call={calls.disableOperator}
            label={t("operators.disable")}
            about={t("operators.disabling", { name })}
            fixed={{ name }}
          />
        )}
      </>
    );
  }

  const add = (
    <Action
      look="primary"
      icon={UserPlus}
      call={calls.addOperator}
      label={t("operators.add")}
      initial={{ role: "support" }}
      onDone={setInvited}
    />
  );
  return (
    <Stack>
      <Toolbar end={add} />
      <Listing<typeof calls.listOperators>
        call={calls.listOperators}
        input={{}}
        label={t("pages.operators.title")}
        columns={[
          column(words, "name", ({ name }) => <strong>{name}</strong>),
          column(words, "role", ({ role }) => choice("role", role)),
          column(words, "status", ({ status }) => (
            <Tag tone={TONES[status]}>{choice("status", status)}</Tag>
          )),
          column(words, "registered", ({ createdAt }) => <Moment at={createdAt} />),
        ]}
        actions={actions}
      />
      {invited && (
        <SecretDialog
          title={t("operators.link")}
          description={t("operators.linkHint")}
          secret={window.location.origin + invited.setupPath}
          copyLabel={t("operators.copy")}
          onClose={() => setInvited(undefined)}
        />
      )}
    </Stack>
  );
}
