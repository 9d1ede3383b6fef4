import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router-dom";
import { useShownLanguage } from "../../hooks/formats/use-shown-language";
import { PPM } from "../../protocol/agents/contract-terms";
import { inLanguage, type Texts } from "../../protocol/language/texts";
import { Picture } from "../../ui/media/picture";
import { type Column, Noted } from "../../ui/data/table";
import { Tag } from "../../ui/data/tag";
import { Moment } from "../../widgets/records/moment";
import { useWords, type Words } from "../use-words";
import styles from "./parts.module.css";

export function Thumbnail({ src = "", small }: { src?: string; small?: boolean }): ReactNode {
  return <Picture src={src} className={small ? styles.tiny : styles.thumbnail} />;
}

interface PicturedProps {
  readonly src: string | undefined;
  readonly note?: ReactNode;
  readonly children: ReactNode;
}

export function Pictured({ src, note, children }: PicturedProps): ReactNode {
  return (
    <div className={styles.pictured}>
      <Thumbnail src={src} />
      <div>
        <Noted note={note}>{children}</Noted>
      </div>
    </div>
  );
}

/** What someone typed, with its line breaks, however long its words. */
export function Typed({ children }: { readonly children: ReactNode }): ReactNode {
  return <span className={styles.typed}>{children}</span>;
}

export function Row({ children }: { readonly children: ReactNode }): ReactNode {
  return <div className={styles.row}>{children}</div>;
}

export function MemberLink({ id, username }: { id: string; username: string }): ReactNode {
  return (
    <Link to={`/members/${id}`} className={styles.link}>
      {username}
    </Link>
  );
}

export function Shown({ enabled = true }: { readonly enabled?: boolean }): ReactNode {
  const { t } = useWords();
  return <Tag tone={enabled ? "good" : "muted"}>{t(enabled ? "list.shown" : "list.hidden")}</Tag>;
}

/** A column whose title is a field's label. */
export function column<R>(
  { label }: Words,
  name: string,
  cell: (row: R) => ReactNode,
  numeric?: boolean,
): Column<R> {
  return { name, title: label(name), cell, numeric };
}

interface Asker {
  readonly memberId: string;
  readonly username: string;
  readonly lockReason?: string | null;
}

function Who({ memberId, username, lockReason }: Asker): ReactNode {
  const { t, whyLocked } = useWords();
  return (
    <Noted note={lockReason && whyLocked(lockReason)}>
      <MemberLink id={memberId} username={username} />{" "}
      {lockReason && <Tag tone="loss">{t("members.locked")}</Tag>}
    </Noted>
  );
}

/** The first two columns of every queue. */
export function whoAndWhen<R extends Asker>(words: Words, timeOf: (row: R) => string): Column<R>[] {
  return [
    column(words, "at", (row) => <Moment at={timeOf(row)} />),
    column(words, "member", (row) => <Who {...row} />),
  ];
}

/** Picks an operator's wording in the language of the back office. */
export function useWording(): <Wording>(texts: Texts<Wording>) => Wording {
  const language = useShownLanguage();
  return (texts) => inLanguage(texts, language);
}

export function usePercent(): (ppm: number) => string {
  const style = { style: "percent", maximumFractionDigits: 4 } as const;
  const format = new Intl.NumberFormat(useTranslation().i18n.language, style);
  return (ppm) => format.format(ppm / PPM);
}
