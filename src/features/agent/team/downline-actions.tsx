import { ArrowLeftRight, Dices, Ellipsis, FilePenLine, Send, UserRoundCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useQuery } from "../../../hooks/data/use-query";
import { getAgentDesk } from "../../../protocol/agents/team-calls";
import { IconButton } from "../../../ui/controls/button";
import { Menu, MenuItem } from "../../../ui/overlays/menu";
import { Modal } from "../../../ui/overlays/modal";
import type { Column } from "../../../ui/data/table";
import { OfferDialog } from "../contracts/offer-dialog";
import { type DownlineDialogProps, PromoteDialog, TransferDialog } from "./downline-dialogs";
import type { Downline } from "./member-name";
import { TeamBets, TeamTransactions } from "./team-records";

const branchDialog = (Records: typeof TeamBets, title: "team.betting" | "team.transactions") =>
  function BranchDialog({ member, onClose }: DownlineDialogProps): ReactNode {
    const { t } = useTranslation();
    return (
      <Modal size="stage" title={`${t(title)}: ${member.name}`} onClose={onClose}>
        <Records branchId={member.id} />
      </Modal>
    );
  };

function OfferToOne({ member, onClose }: DownlineDialogProps): ReactNode {
  return <OfferDialog to={member} onClose={onClose} />;
}

const ACTIONS = [
  { title: "team.betting", icon: Dices, Dialog: branchDialog(TeamBets, "team.betting") },
  {
    title: "team.transactions",
    icon: ArrowLeftRight,
    Dialog: branchDialog(TeamTransactions, "team.transactions"),
  },
  { title: "team.transfer", icon: Send, Dialog: TransferDialog },
  { title: "contracts.editor.title", icon: FilePenLine, Dialog: OfferToOne },
  { title: "team.promote", icon: UserRoundCheck, Dialog: PromoteDialog },
] as const;
type Action = (typeof ACTIONS)[number];

export interface DownlineActions {
  readonly column: Column<Downline>;
  /** Goes outside the rows, since a row can leave the page while its dialog is open. */
  readonly dialog: ReactNode;
}

/** What an agent can do with a downline, as a menu for that downline's row. */
export function useDownlineActions(): DownlineActions {
  const { t } = useTranslation();
  const transfers = useQuery(getAgentDesk, {}).data?.transfers;
  const [open, setOpen] = useState<{ action: Action; member: Downline }>();

  function isOffered({ title }: Action, { direct, role }: Downline): boolean {
    if (title === "team.transfer") return transfers === true;
    if (title === "team.promote") return direct && role === "member";
    return title !== "contracts.editor.title" || direct;
  }

  const cell = (member: Downline): ReactNode => (
    <Menu
      trigger={
        <IconButton
          size="small"
          icon={Ellipsis}
          label={t("team.actionsFor", { name: member.name })}
        />
      }
    >
      {ACTIONS.filter((action) => isOffered(action, member)).map((action) => (
        <MenuItem
          key={action.title}
          icon={action.icon}
          onSelect={() => setOpen({ action, member })}
        >
          {t(action.title)}
        </MenuItem>
      ))}
    </Menu>
  );
  return {
    column: { name: "actions", title: t("agent.actions"), numeric: true, cell },
    dialog: open && <open.action.Dialog member={open.member} onClose={() => setOpen(undefined)} />,
  };
}
