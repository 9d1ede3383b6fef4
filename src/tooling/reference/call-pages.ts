import { callsIn, DECLARING_MODULES } from "../../protocol/all-calls";
import { type Call, callName } from "../../protocol/call";
import { rolesWith } from "../../protocol/office/permissions";
import { isForAnyone } from "../../protocol/roles";
import { descriptionOf } from "./descriptions";
import { code, describe, fieldList, sentences, type Shape, shapeOf } from "./schema-text";

/** Every report has these, and the page on the API's conventions explains them. */
const REPORT_QUERY = ["preset", "from", "to", "pageNo", "order", "until", "format"];
const REPORT_ANSWER = ["totalPages", "totalRows", "newer", "asOf", "days"];

function callersOf({ access, permission = "manage" }: Call): string {
  if (isForAnyone(access)) return "anyone";
  if (access.includes("operator")) return `operators (${rolesWith(permission).join(", ")})`;
  return access.map((role) => (role === "trial" ? "trial accounts" : `${role}s`)).join(", ");
}

function conditionsOf(call: Call): string {
  const { feature, module, botCheck, rateLimit, maxBodyBytes, staleOn } = call;
  return sentences(
    `For ${callersOf(call)}.`,
    "sorts" in call && "A [report](../../api.md#reports).",
    call.keyed && "Needs an `Idempotency-Key`.",
    feature && `Needs the flag ${code(feature)}.`,
    module && `Needs ${code(module)} in the \`modules\` setting.`,
    botCheck && `Needs the bot check for ${code(botCheck)}.`,
    call.sealed && "The body may be sealed.",
    call.form && "The body may be an HTML form.",
    call.personal && "Recorded in the operator log.",
    rateLimit && `At most ${rateLimit.toLocaleString("en")} calls in five minutes.`,
    maxBodyBytes && `The body may be ${String(maxBodyBytes / 2 ** 20)} MiB.`,
    staleOn && `Stale after ${[...new Set(staleOn)].map(code).join(", ")}.`,
  );
}

function partOf(title: string, shape: Shape, without: readonly string[]): string[] {
  const fields = fieldList(shape, without);
  const about = shape.type === "object" || shape.oneOf ? shape.description : describe(shape);
  return about || fields.length > 0 ? [sentences(`**${title}:**`, about), fields.join("\n")] : [];
}

function sectionOf(call: Call): string[] {
  const isReport = "sorts" in call;
  return [
    `## ${callName(call)}`,
    descriptionOf(call),
    conditionsOf(call),
    ...partOf("Takes", shapeOf(call.request), isReport ? REPORT_QUERY : []),
    ...(call.file
      ? ["**Gives:** a file."]
      : partOf("Gives", shapeOf(call.response), isReport ? REPORT_ANSWER : [])),
  ];
}

const anchorOf = (call: Call): string =>
  callName(call)
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replace(" ", "-");

/** An index of all calls, and a page for each folder of `src/protocol/`, as Markdown blocks. */
export function callPages(): Record<string, string[]> {
  const domains = new Map<string, Call[]>();
  for (const [file, module] of Object.entries(DECLARING_MODULES)) {
    const [, domain = ""] = file.split("/");
    domains.set(domain, [...(domains.get(domain) ?? []), ...callsIn(module)]);
  }

  const index = [
    "# Calls",
    "Every HTTP call, by domain. [The API](../api.md) has the conventions that they share.",
  ];
  const pages: Record<string, string[]> = { calls: index };
  for (const [domain, calls] of domains) {
    calls.sort((a, b) => `${a.path} ${a.method}`.localeCompare(`${b.path} ${b.method}`, "en"));
    const link = (call: Call): string =>
      `- [${callName(call)}](calls/${domain}.md#${anchorOf(call)})`;
    index.push(`## ${domain}`, calls.map(link).join("\n"));
    pages[`calls/${domain}`] = [
      `# Calls: ${domain}`,
      "See also [the index of calls](../calls.md) and [their conventions](../../api.md).",
      ...calls.flatMap(sectionOf),
    ];
  }
  return pages;
}
