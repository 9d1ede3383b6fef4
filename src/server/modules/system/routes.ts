import { changeSettings } from "../../../protocol/calls/ops";
import {
  getHelp,
  getMirrors,
  issueTicket,
  listWrittenArticles,
  redeemTicket,
  removeArticle,
  saveArticle,
} from "../../../protocol/calls/system";
import { getStatus } from "../../../protocol/calls/topics";
import { publicSettings } from "../../../protocol/settings";
import { locate } from "../../http/region";
import { readShared } from "../../installation";
import type { Module } from "../module";
import { welcomeMember } from "../session/welcome";
import { deleteArticle, listArticles, writeArticle, writtenArticles } from "./help";
import { readRevisions } from "./revisions";
import { mirrorsOf, serviceInfoOf } from "./service-info";
import { saveSettings } from "./settings";
import { issue, redeem, TICKET_SECONDS } from "./tickets";

export const systemModule: Module = (context) => {
  const { serve, topics, config, db, installation, transact } = context;

  topics.define("status", async () => {
    const { settings } = await readShared(db);
    return {
      mode: config.mode,
      info: { ...publicSettings(settings), ...serviceInfoOf(settings) },
      maintenance: settings.maintenance,
      maintenanceUntil: settings.maintenanceUntil,
      regionRestriction: false,
      revisions: await readRevisions(db),
    };
  });

  serve(getStatus, async ({ request }) => {
    const { ip, blocked } = locate(request.raw, context);
    return { ...(await topics.value("status")), regionRestriction: blocked, location: { ip } };
  });
  serve(changeSettings, ({ input, commit }) => commit((tx) => saveSettings(tx, input)));
  serve(getMirrors, () => ({ domains: mirrorsOf(installation.settings) }));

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

  serve(issueTicket, async ({ caller }) => ({
    ticket: await issue(db, caller.loginId),
    expiresInSeconds: TICKET_SECONDS,
  }));
  serve(redeemTicket, async ({ input, browser }) =>
    welcomeMember(context, browser, await redeem(db, input.ticket)),
  );
};
