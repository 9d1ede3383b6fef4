import { BadgeCheck, Hourglass } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useAgentCentre } from "../../hooks/navigation/use-agent-centre";
import { useCommand } from "../../hooks/data/use-command";
import { useQuery } from "../../hooks/data/use-query";
import { useLogin } from "../../hooks/data/use-stores";
import {
  applyAsAgent,
  getApplication,
  MAX_PLAN_LENGTH,
} from "../../protocol/agents/affiliate-calls";
import { Hint, Split, Stack } from "../../ui/layout/blocks";
import { Button } from "../../ui/controls/button";
import { Alert } from "../../ui/form/alert";
import { Empty } from "../../ui/layout/placeholder";
import { Field, FieldsForm, type Values } from "../../widgets/form/fields-form";
import { QueryView } from "../../widgets/query-view";
import { Panel } from "../../ui/layout/panel";

export function ApplicationPage(): ReactNode {
  const { t } = useTranslation();
  const applying = useCommand(applyAsAgent);
  const centre = useAgentCentre();
  const query = useQuery(getApplication, {});

  async function apply({ plan = "" }: Values): Promise<void> {
    await applying.submit({ plan });
    query.retry();
  }

  if (useLogin().member?.role === "agent") {
    return (
      <Empty icon={BadgeCheck} text={t("affiliate.isAgent")}>
        <Button variant="primary" onClick={() => centre.open()}>
          {t("agent.title")}
        </Button>
      </Empty>
    );
  }
  return (
    <QueryView query={query}>
      {({ application }) =>
        application?.status === "pending" ? (
          <Empty icon={Hourglass} text={t("affiliate.pending")} />
        ) : (
          <Split>
            <Stack>
              {application?.status === "rejected" && (
                <Alert>
                  {t("affiliate.rejected")} {application.reason}
                </Alert>
              )}
              <FieldsForm action={t("affiliate.apply")} onSubmit={apply}>
                <Field
                  required
                  name="plan"
                  label={t("affiliate.plan")}
                  hint={t("affiliate.planHint", { max: MAX_PLAN_LENGTH })}
                  maxLength={MAX_PLAN_LENGTH}
                />
              </FieldsForm>
            </Stack>
            <Panel title={t("affiliate.what")}>
              <Hint>{t("affiliate.pitch")}</Hint>
              <Hint>{t("agent.manual.steps.contract.text")}</Hint>
            </Panel>
          </Split>
        )
      }
    </QueryView>
  );
}
