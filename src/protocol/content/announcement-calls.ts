import * as z from "zod/mini";
import { defineCall, nothing } from "../call";
import { count, id, paging, prose, text, time } from "../fields";
import { MAX_TEXTS_BYTES, readerLanguage } from "../language/languages";
import { ANYONE, OPERATOR } from "../roles";
import { LOCAL_PATH, WEB_ADDRESS } from "../service/addresses";
import { ofKind } from "../kinds";
import { textsOf } from "../language/texts";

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
  z.object({ linkageType: z.literal("GAME"), link: ofKind("game", z.clone(id)) }),
  z.object({
    linkageType: z.literal("URL"),
    link: address(WEB_ADDRESS, "must be an http(s) address"),
  }),
]);

/** `content` is HTML, which the page sanitises. A banner shows it as plain text. */
const wording = z.object({ title: text(200), content: prose(10_000) });
const texts = textsOf(wording);
const url = ofKind("image", address(LOCAL_PATH, "must be a path on this site"));

/** One that is not enabled is kept, and shown to nobody. */
const enabled = z.optional(z.boolean());

function drafts<More extends z.core.$ZodShape>(more: More) {
  const common = { texts, enabled, ...more };
  return z.discriminatedUnion("kind", [
    z.object({ kind: z.literal("notice"), ...common }),
    z.object({ kind: z.literal("popup"), execution, ...common }),
    z.object({ kind: z.literal("banner"), groupName: bannerGroup, url, linkage, ...common }),
    z.object({
      kind: z.literal("promotion"),
      promotionType: text(40),
      url: z.optional(url),
      ...common,
    }),
  ]);
}
const draftSchema = drafts({});
export type AnnouncementDraft = z.output<typeof draftSchema>;

const announcement = z.object({ id, title: z.string(), content: z.string(), at: time });
export type Announcement = z.output<typeof announcement>;

const banner = z.intersection(
  z.extend(announcement, { groupName: bannerGroup, url: z.string() }),
  linkage,
);
export type Banner = z.output<typeof banner>;

/**
 * Gives what the operator has published. `player` holds the notices for the marquee. Those and the
 * promotions come newest first, and the others oldest first unless they were moved.
 */
export const getAnnouncements = defineCall({
  method: "GET",
  path: "/wps/relay/MCSFE_getListAnnouncements",
  access: ANYONE,
  content: "announcements",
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

/**
 * Publishes an announcement, which open pages show at once. At most 200 can be enabled. `kind` says
 * where it shows:
 *
 * - `notice`: in the marquee and its dialog.
 * - `popup`: once for each tab and reader, outside games and the centres.
 * - `banner`: by `groupName`, in the home carousel (`w_home`), the side menu (`w_leftmenu`), or the
 *   registration (`w_reg`) or recovery (`w_forget`) dialog. The side menu shows the first of its
 *   group, and each dialog the last.
 * - `promotion`: as news on `/promotions`.
 *
 * Of HTML `content`, only text, headings, lists, links and pictures are kept, since a script in the
 * page could act as the member. A banner that leads to a `GAME` must give the `nodeId` of a game on
 * offer.
 */
export const publishAnnouncement = defineCall({
  method: "POST",
  path: "/ops/announcements",
  access: OPERATOR,
  permission: "editContent",
  content: "announcements",
  maxBodyBytes: MAX_TEXTS_BYTES,
  request: draftSchema,
  response: z.object({ id }),
});

export const ANNOUNCEMENT_KINDS = ["notice", "popup", "banner", "promotion"] as const;

/**
 * Lists announcements in all of their languages, enabled ones first. `order=byPlace` gives banners
 * in the order of the portal.
 */
export const listDrafts = defineCall({
  method: "GET",
  path: "/ops/announcements",
  access: OPERATOR,
  permission: "basic",
  content: "announcements",
  request: z.object({
    kind: z.optional(z.enum(ANNOUNCEMENT_KINDS)),
    order: z.optional(z.enum(["newest", "byPlace"])),
    ...paging(20, 100),
  }),
  response: z.object({ content: z.array(drafts({ id, at: time })), totalPages: count }),
});

/** Replaces an announcement. */
export const replaceAnnouncement = defineCall({
  ...publishAnnouncement,
  method: "PUT",
  path: "/ops/announcements/:id",
  permission: "editContent",
  request: drafts({ id }),
});

/**
 * Swaps a banner with its enabled neighbour in the same group. One that is already at that end
 * stays.
 */
export const moveBanner = defineCall({
  method: "POST",
  path: "/ops/announcements/:id/move",
  access: OPERATOR,
  permission: "editContent",
  content: "announcements",
  request: z.object({ id, direction: z.enum(["up", "down"]) }),
  response: z.object({ moved: z.boolean() }),
});

/** Deletes an announcement. */
export const withdrawAnnouncement = defineCall({
  method: "DELETE",
  path: "/ops/announcements/:id",
  access: OPERATOR,
  permission: "editContent",
  content: "announcements",
  request: z.object({ id }),
  response: nothing,
});
