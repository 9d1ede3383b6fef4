import type { ReactNode } from "react";
import * as calls from "../../protocol/content/announcement-calls";
import { listWrittenArticles, removeArticle, saveArticle } from "../../protocol/service/calls";
import { Noted } from "../../ui/data/table";
import { Moment } from "../../widgets/records/moment";
import { Action } from "../parts/action";
import { column, Pictured, useWording } from "../parts/cells";
import { Collection, type RowIn } from "../parts/listing";
import { Tabs } from "../parts/tabs";
import { useWords } from "../use-words";
import { MoveButtons } from "./banner-order";

type Draft = RowIn<typeof calls.listDrafts>;

const languagesOf = ({ texts }: { texts: object }): string => Object.keys(texts).join(" · ");

function Drafts({ kind }: Pick<Draft, "kind">): ReactNode {
  const words = useWords();
  const { t, choice } = words;
  const wording = useWording();

  function heading(row: Draft): ReactNode {
    const { title } = wording(row.texts);
    if (row.kind === "notice") return title;
    if (row.kind === "popup")
      return <Noted note={choice("execution", row.execution)}>{title}</Noted>;
    const note = row.kind === "banner" ? choice("groupName", row.groupName) : row.promotionType;
    return (
      <Pictured src={row.url} note={note}>
        {title}
      </Pictured>
    );
  }

  return (
    <Collection<typeof calls.listDrafts>
      call={calls.listDrafts}
      input={{ kind, order: kind === "banner" ? "byPlace" : "newest" }}
      create={calls.publishAnnouncement}
      replace={calls.replaceAnnouncement}
      label={t(`content.add.${kind}`)}
      adding={t(`content.add.${kind}`)}
      form={{ fixed: { kind }, scope: kind }}
      columns={[
        column(words, "title", heading),
        column(words, "languages", languagesOf),
        column(words, "published", ({ at }) => <Moment at={at} />),
      ]}
      actions={({ id, texts, enabled }) =>
        kind === "banner" && enabled && <MoveButtons id={id} title={wording(texts).title} />
      }
    />
  );
}

export const Banners = (): ReactNode => <Drafts kind="banner" />;

export const Announcements = (): ReactNode => (
  <Tabs names={["notice", "popup", "promotion"]}>{(kind) => <Drafts kind={kind} />}</Tabs>
);

export function Help(): ReactNode {
  const words = useWords();
  const { t, choice } = words;
  const wording = useWording();
  return (
    <Collection<typeof listWrittenArticles>
      call={listWrittenArticles}
      input={{}}
      create={saveArticle}
      replace={saveArticle}
      label={t("pages.help.title")}
      adding={t("content.add.article")}
      form={{ scope: "article" }}
      columns={[
        column(words, "title", (row) => (
          <Noted note={`#${row.id}`}>{wording(row.texts).title}</Noted>
        )),
        column(words, "languages", languagesOf),
        column(words, "source", ({ source }) => choice("source", source)),
      ]}
      actions={({ id, source, texts }) =>
        source !== "builtIn" && (
          <Action
            look="small"
            call={removeArticle}
            label={t(source === "own" ? "form.remove" : "content.restore")}
            about={t("content.removing", { title: wording(texts).title })}
            fixed={{ id }}
          />
        )
      }
    />
  );
}
