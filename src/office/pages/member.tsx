import type { ReactNode } from "react";
import { useParams } from "react-router-dom";
import { AccountRecord } from "../../features/records/account-record";
import { BettingRecord } from "../../features/records/betting-record";
import { useQuery } from "../../hooks/data/use-query";
import { useDateTime, useMoney } from "../../hooks/formats/use-formats";
import type { ResponseOf } from "../../protocol/call";
import { inspectBets, inspectMember, inspectTransactions } from "../../protocol/office/calls";
import { Toolbar } from "../../ui/layout/blocks";
import { Figures } from "../../ui/data/figures";
import { Alert } from "../../ui/form/alert";
import { QueryView } from "../../widgets/query-view";
import { MemberLink } from "../parts/cells";
import { Tabs } from "../parts/tabs";
import { useMay } from "../use-may";
import { useWords } from "../use-words";
import { HouseContracts } from "./contracts";
import { MemberDeposits } from "./deposits";
import { MemberLog } from "./log";
import { MemberAction } from "./member-action";
import { MemberLimits } from "./member-limits";
import { MemberTags } from "./members";
import styles from "./pages.module.css";
import { ResetAccess } from "./reset-access";

type Member = ResponseOf<typeof inspectMember>;

function Actions({ id, username, mute, lockReason, hasPaymentPassword }: Member): ReactNode {
  const names = [
    ...(["adjust", "message", "reward", "points", mute ? "unmute" : "mute"] as const),
    ...(hasPaymentPassword ? (["clearPin"] as const) : []),
    lockReason === null ? "lock" : "unlock",
  ] as const;
  return (
    <Toolbar>
      {names.map((name) => (
        <MemberAction key={name} name={name} id={id} username={username} />
      ))}
      <ResetAccess id={id} username={username} />
    </Toolbar>
  );
}

function Facts(member: Member): ReactNode {
  const { t, portal, label } = useWords();
  const dateTime = useDateTime();
  const unverified = (hint: string | null) => hint && portal("security.unverified", { hint });
  const { upline, lastLogin, excludedUntil, mute } = member;
  const facts = {
    memberId: member.id,
    payeeName: member.payeeName,
    mobileNum: member.mobile ?? unverified(member.typedMobile),
    email: member.email ?? unverified(member.typedEmail),
    authenticator: member.hasAuthenticator ? portal("security.on") : null,
    birthday: member.birthday,
    identity: t(member.isVerified ? "identities.verified" : "withdrawals.warnings.unverified"),
    upline: upline && <MemberLink {...upline} />,
    registered: dateTime(member.createdAt),
    lastLogin: lastLogin && [dateTime(lastLogin.at), lastLogin.address].filter(Boolean).join(" · "),
    excludedUntil: excludedUntil && dateTime(excludedUntil),
    mutedUntil:
      mute && `${mute.until ? dateTime(mute.until) : t("chat.untilLifted")} · ${mute.reason}`,
  };
  return (
    <dl className={styles.facts}>
      {Object.entries(facts)
        .filter(([, fact]) => fact !== null)
        .map(([name, fact]) => (
          <div key={name}>
            <dt>{label(name)}</dt>
            <dd>{fact}</dd>
          </div>
        ))}
    </dl>
  );
}

const RECORDS = ["transactions", "bets", "deposits", "limits", "log"] as const;

function Details(member: Member): ReactNode {
  const { t, label, whyLocked } = useWords();
  const money = useMoney();
  const { id, username, wallet, role, upline, lockReason } = member;
  const record = { input: { id } };
  const hasContracts = useMay()("readBooks") && role === "agent" && upline === null;
  return (
    <>
      <Toolbar>
        <h1>{username}</h1>
        <MemberTags {...member} />
      </Toolbar>
      {lockReason !== null && (
        <Alert>{t("members.lockedFor", { reason: whyLocked(lockReason) })}</Alert>
      )}
      <Actions {...member} />
      <Figures
        figures={[
          { label: label("balance"), value: money(wallet.balance) },
          { label: label("bonusMoney"), value: money(wallet.bonus) },
          { label: label("held"), value: money(wallet.held) },
          { label: label("teamSize"), value: member.teamSize },
        ]}
      />
      <Facts {...member} />
      <Tabs names={hasContracts ? ["contracts", ...RECORDS] : RECORDS}>
        {(tab) =>
          ({
            contracts: <HouseContracts agent={member} />,
            transactions: <AccountRecord source={{ ...record, call: inspectTransactions }} />,
            bets: <BettingRecord source={{ ...record, call: inspectBets }} />,
            deposits: <MemberDeposits memberId={id} />,
            limits: <MemberLimits id={id} username={username} />,
            log: <MemberLog id={id} />,
          })[tab]
        }
      </Tabs>
    </>
  );
}

export function MemberPage(): ReactNode {
  const { id = "" } = useParams();
  const query = useQuery(inspectMember, { id });
  return <QueryView query={query}>{(member) => <Details {...member} />}</QueryView>;
}
