import * as z from "zod/mini";
import { defineCall } from "../call";
import { text } from "../fields";
import { readerLanguage } from "../language/languages";
import { ANYONE } from "../roles";

const desk = z.object({ code: z.string(), name: z.string() });
export type Desk = z.output<typeof desk>;

/** The desks at which the operator's staff can be reached by live chat. */
export const getDesks = defineCall({
  method: "GET",
  path: "/wps/relay/CBS_modelList",
  access: ANYONE,
  content: "settings",
  request: z.object({ language: readerLanguage }),
  response: z.object({ list: z.array(desk) }),
});

/** With no `code`, the first desk. */
export const launchChat = defineCall({
  method: "GET",
  path: "/wps/relay/CBS_launchChat",
  access: ANYONE,
  request: z.object({ code: z.optional(text(32)), language: readerLanguage }),
  response: z.object({ chatUrl: z.string() }),
});
