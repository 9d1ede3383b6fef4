import type { AnnouncementDraft } from "../../protocol/content/announcement-calls";
import { publish } from "../modules/content";
import type { Tx } from "../services";
import { ARTWORK_PATH } from "./artwork";
import { inDemoLanguages } from "./texts";

type Topic = "live" | "slots" | "trial" | "fair" | "offline" | "money" | "welcome";
type Banner = Extract<AnnouncementDraft, { kind: "banner" }>;

function textsOf(topic: Topic): AnnouncementDraft["texts"] {
  return inDemoLanguages((t) => ({
    title: t(`demo.announcements.${topic}.title`),
    content: t(`demo.announcements.${topic}.content`),
  }));
}

function banner(
  topic: Topic,
  art: string,
  linkage: Banner["linkage"],
  groupName: Banner["groupName"] = "w_home",
): Banner {
  return {
    kind: "banner",
    texts: textsOf(topic),
    url: `${ARTWORK_PATH}/${art}.svg`,
    groupName,
    linkage,
  };
}

/** Only into a database that has never had any, so that what an operator withdrew stays away. */
export async function seedAnnouncements(tx: Tx, withPopup: boolean): Promise<void> {
  if (await tx.db.selectFrom("announcements").select("id").limit(1).executeTakeFirst()) return;

  const drafts: AnnouncementDraft[] = [
    banner("live", "paddle-wheel", { linkageType: "GAME", link: "1001" }),
    banner("slots", "dragon-delta", { linkageType: "ROUTE", link: "/rng" }),
    banner("trial", "jade-tiger", { linkageType: "ROUTE", link: "/?game=1003&trial=1" }),
    banner(
      "trial",
      "crown-of-tides",
      { linkageType: "ROUTE", link: "/?game=1004&trial=1" },
      "w_leftmenu",
    ),
    banner("live", "dragon-delta", { linkageType: "NONE" }, "w_reg"),
    banner("offline", "jade-tiger", { linkageType: "NONE" }, "w_forget"),
    ...(["fair", "offline", "money"] as const).map((topic) => ({
      kind: "notice" as const,
      texts: textsOf(topic),
    })),
  ];
  if (withPopup) drafts.push({ kind: "popup", execution: "F", texts: textsOf("welcome") });
  for (const draft of drafts) await publish(tx, draft);
}
