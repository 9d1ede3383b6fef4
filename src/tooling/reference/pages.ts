import { ERRORS } from "../../protocol/errors";
import { EVENTS } from "../../protocol/events";
import { topicSchemas } from "../../protocol/live/topics";
import { RATE_SECTIONS, type Setting, SETTING_SECTIONS } from "../../protocol/setting";
import { DEFAULT_SETTINGS, SETTINGS } from "../../protocol/settings";
import { environment } from "../../server/config";
import counterpart from "../../server/conformance/counterpart.ts?raw";
import kit from "../../server/providers/kit.ts?raw";
import { callPages } from "./call-pages";
import { descriptionOf } from "./descriptions";
import { code, describe, fieldList, fieldsOf, sentences, shapeOf } from "./schema-text";

function eventsPage(): string[] {
  const events = EVENTS.flatMap((event) => [
    `### ${event.type}`,
    sentences(
      descriptionOf(event),
      event.notice === true && "It raises a notice.",
      event.notice === false && "It raises no notice.",
    ),
    fieldList(shapeOf(event.schema.shape.data)).join("\n"),
  ]);
  const topics = Object.entries(topicSchemas).flatMap(([topic, schema]) => {
    const shape = shapeOf(schema);
    return [`### ${topic}`, shape.description ?? "", fieldList(shape).join("\n")];
  });
  return [
    "# Events and topics",
    "[The live stream](../live-stream.md) explains how these are delivered.",
    "## Events",
    "An event is `{ seq, type, at, data }`. These are the types, with the fields of their `data`.",
    ...events,
    "## Topics",
    ...topics,
  ];
}

/** A default that is too long for one line has a line for each of its parts. */
function defaultOf(initial: unknown): string[] {
  if (JSON.stringify(initial).length < 80) return [`Default: ${code(initial)}`];
  const parts = Object.entries(initial as object).map(([name, value]) =>
    sentences(
      `- ${code(name)}: ${code(value)}.`,
      initial === DEFAULT_SETTINGS.whitelabel && descriptionOf(name),
    ),
  );
  return ["Default:", parts.join("\n")];
}

function settingSection([name, setting]: [string, Setting]): string[] {
  const shape = shapeOf(setting.schema);
  return [
    `### ${name}`,
    descriptionOf(setting),
    `Type: ${describe(shape)}`,
    fieldList(shape).join("\n"),
    ...defaultOf(setting.initial),
  ];
}

function settingsPage(): string[] {
  const sections = [...SETTING_SECTIONS, ...RATE_SECTIONS, null].flatMap((section) => [
    `## Section: ${section ?? "other"}`,
    ...Object.entries<Setting>(SETTINGS)
      .filter(([, setting]) => setting.section === section)
      .flatMap(settingSection),
  ]);
  return [
    "# Settings",
    "An operator changes these while the server runs, in the back office or with " +
      "[`PATCH /ops/settings`](calls/office.md#patch-opssettings). Amounts are in minor units, " +
      "so `10000` is 100.00. Rates are in parts per million, so `10000` is 1%.",
    ...sections,
  ];
}

function environmentPage(): string[] {
  const variables = fieldsOf(shapeOf(environment)).flatMap(([name, shape]) => [
    `## ${name}`,
    shape.description ?? "",
    sentences(
      shape.rules && `It ${shape.rules.join("; it ")}.`,
      shape.enum && `One of ${shape.enum.map(code).join(", ")}.`,
      Boolean(shape.default) && `Default: ${code(shape.default)}.`,
    ),
  ]);
  return [
    "# Environment variables",
    "The server reads these when it starts. An empty variable counts as unset. " +
      "[Hub88](../hub88.md) and [Xendit](../xendit.md) have variables of their own.",
    ...variables,
  ];
}

function errorsPage(): string[] {
  const rows = Object.entries(ERRORS)
    .sort(([a], [b]) => a.localeCompare(b, "en"))
    .map(([name, [status, message]]) => `| ${code(name)} | ${String(status)} | ${message} |`);
  return [
    "# Error codes",
    ["| `errorCode` | Status | Default message |", "| --- | --- | --- |", ...rows].join("\n"),
  ];
}

function providerTypesPage(): string[] {
  const listing = (source: string): string =>
    ["```ts", source.slice(source.search(/^(type|\/\*\*) /m)).trim(), "```"].join("\n");
  return [
    "# The types of `riverboat/provider`",
    "[Providers](../providers.md) explains how to use them. Amounts are integers in minor units. " +
      "Each hook takes the fields of [its call](calls/providers.md).",
    "## A module and its kit",
    listing(kit),
    "## checkProvider",
    listing(counterpart),
  ];
}

const WARNING = "<!-- Generated from the declarations by `npm run docs`. Edit those instead. -->";

/** The text of each page, by its file name. */
export const PAGES = Object.fromEntries(
  Object.entries({
    ...callPages(),
    events: eventsPage(),
    settings: settingsPage(),
    environment: environmentPage(),
    errors: errorsPage(),
    "provider-types": providerTypesPage(),
  }).map(([name, blocks]) => [
    `${name}.md`,
    `${[WARNING, ...blocks].filter(Boolean).join("\n\n")}\n`,
  ]),
);
