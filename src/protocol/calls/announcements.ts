import * as z from "zod/mini";
import { defineCall, nothing } from "../call";
import { id, text, time } from "../fields";
import { readerLanguage } from "../languages";
import { ANYONE, OPERATOR } from "../roles";
import { LOCAL_PATH, WEB_ADDRESS } from "../service-settings";
import { textsOf } from "../texts";

export const MAX_ANNOUNCEMENTS = 200;

const address = (pattern: RegExp, message: string) => text(2_000).check(z.regex(pattern, message));

const bannerGroup = z.enum(["w_home", "w_leftmenu", "w_reg", "w_forget"]);

/** `A` is for members, `B` for visitors, and `F` for a member's first login. */
const execution = z.enum(["A", "B", "F"]);

/** Where a banner leads. */
const linkage = z.discriminatedUnion("linkageType", [
  z.object({ linkageType: z.literal("NONE") }),
  z.object({
    linkageType: z.literal("ROUTE"),
    link: address(LOCAL_PATH, "must be a path, such as /rng"),
  }),
  z.object({ linkageType: z.literal("GAME"), link: id }),
  z.object({
    linkageType: z.literal("URL"),
    link: address(WEB_ADDRESS, "must be an http(s) address"),
  }),
]);

/** `content` is HTML, which the page sanitises. A banner shows it as plain text. */
const wording = z.object({ title: text(200), content: text(10_000) });
const texts = textsOf(wording);
const url = address(LOCAL_PATH, "must be a path on this site");

const draftSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("notice"), texts }),
  z.object({ kind: z.literal("popup"), texts, execution }),
  z.object({ kind: z.literal("banner"), texts, groupName: bannerGroup, url, linkage }),
  z.object({ kind: z.literal("promotion"), texts, promotionType: text(40), url: z.optional(url) }),
]);
export type AnnouncementDraft = z.output<typeof draftSchema>;

const announcement = z.object({ id, title: z.string(), content: z.string(), at: time });
export type Announcement = z.output<typeof announcement>;

const banner = z.intersection(
  z.extend(announcement, { groupName: bannerGroup, url: z.string() }),
  linkage,
);
export type Banner = z.output<typeof banner>;

/** `player` holds the notices. They and the promotions come newest first, the others oldest first. */
export const getAnnouncements = defineCall({
  method: "GET",
  path: "/wps/relay/MCSFE_getListAnnouncements",
  access: ANYONE,
  request: z.object({ language: readerLanguage }),
  response: z.object({
    banners: z.array(banner),
    player: z.array(announcement),
    popup: z.array(z.extend(announcement, { execution })),
    promotion: z.array(
      z.extend(announcement, { promotionType: z.string(), url: z.optional(z.string()) }),
    ),
  }),
});

export const publishAnnouncement = defineCall({
  method: "POST",
  path: "/ops/announcements",
  access: OPERATOR,
  request: draftSchema,
  response: z.object({ id }),
});

export const withdrawAnnouncement = defineCall({
  method: "DELETE",
  path: "/ops/announcements/:id",
  access: OPERATOR,
  request: z.object({ id }),
  response: nothing,
});
