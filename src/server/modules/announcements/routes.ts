import {
  getAnnouncements,
  listDrafts,
  moveBanner,
  publishAnnouncement,
  replaceAnnouncement,
  withdrawAnnouncement,
} from "../../../protocol/calls/announcements";
import type { Module } from "../module";
import { listAnnouncements, move, pageOfDrafts, publish, replace, withdraw } from "./announcements";

export const announcementsModule: Module = ({ serve, db, transact }) => {
  serve(getAnnouncements, ({ input }) => listAnnouncements(db, input.language));
  serve(publishAnnouncement, ({ input, commit }) => commit((tx) => publish(tx, input)));
  serve(listDrafts, ({ input }) => pageOfDrafts(db, input));
  serve(replaceAnnouncement, ({ input, commit }) => commit((tx) => replace(tx, input)));
  serve(moveBanner, ({ input, commit }) => commit((tx) => move(tx, input)));
  serve(withdrawAnnouncement, async ({ input }) => {
    await transact((tx) => withdraw(tx, input.id));
    return {};
  });
};
