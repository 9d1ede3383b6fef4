import {
  getAnnouncements,
  listDrafts,
  moveBanner,
  publishAnnouncement,
  replaceAnnouncement,
  withdrawAnnouncement,
} from "../../../protocol/content/announcement-calls";
import {
  getHelp,
  listWrittenArticles,
  removeArticle,
  saveArticle,
} from "../../../protocol/service/calls";
import type { Module } from "../../module";
import { listAnnouncements, move, pageOfDrafts, publish, replace, withdraw } from "./announcements";
import { deleteArticle, listArticles, writeArticle, writtenArticles } from "./help";

export const contentModule: Module = ({ serve, db, installation, transact }) => {
  serve(getAnnouncements, ({ input }) => listAnnouncements(db, input.language));
  serve(publishAnnouncement, ({ input, commit }) => commit((tx) => publish(tx, input)));
  serve(listDrafts, ({ input }) => pageOfDrafts(db, input));
  serve(replaceAnnouncement, ({ input, commit }) => commit((tx) => replace(tx, input)));
  serve(moveBanner, ({ input, commit }) => commit((tx) => move(tx, input)));
  serve(withdrawAnnouncement, async ({ input }) => {
    await transact((tx) => withdraw(tx, input.id));
    return {};
  });

  serve(getHelp, async ({ input }) => ({
    articles: await listArticles(db, installation.settings, input.lang),
  }));
  serve(listWrittenArticles, async () => ({ content: await writtenArticles(db) }));
  serve(saveArticle, async ({ input }) => {
    await transact((tx) => writeArticle(tx, input.id, input.texts));
    return {};
  });
  serve(removeArticle, async ({ input }) => {
    await transact((tx) => deleteArticle(tx, input.id));
    return {};
  });
};

export { publish } from "./announcements";
