import * as z from "zod/mini";
import { defineCall } from "../call";
import { text } from "../fields";
import { readerLanguage } from "../language/languages";
import { ANYONE } from "../roles";

const desk = z.object({ code: z.string(), name: z.string() });
export type Desk = z.output<typeof desk>;

/** Lists the live chat desks. If there are several, the page has the reader choose. */
export const getDesks = defineCall({
  method: "GET",
  path: "/wps/relay/CBS_modelList",
  access: ANYONE,
  content: "settings",
  request: z.object({ language: readerLanguage }),
  response: z.object({ list: z.array(desk) }),
});

/**
 * Gives the address of a live chat desk or, with no `code`, of the first. The chat window is told
 * nothing about the member.
 */
export const launchChat = defineCall({
  method: "GET",
  path: "/wps/relay/CBS_launchChat",
  access: ANYONE,
  request: z.object({ code: z.optional(text(32)), language: readerLanguage }),
  response: z.object({ chatUrl: z.string() }),
});
