import * as z from "zod/mini";
import { version } from "../../../package.json";
import { ALL_CALLS } from "../../protocol/all-calls";
import { type Call, callName, defineCall, nothing, replySchema } from "../../protocol/call";
import { idempotencyKey } from "../../protocol/fields";
import { answersWithFile } from "../../protocol/file-call";
import { rolesWith } from "../../protocol/office/permissions";
import { OPERATOR, type Role } from "../../protocol/roles";
import { proofSchema } from "../../protocol/shields/bot-check";
import { Download } from "./download";
import { FORM_TYPE } from "./request-fields";
import type { Serve } from "./routes";

type Schema = z.core.JSONSchema.JSONSchema;

const getOpenApi = defineCall({
  ...answersWithFile,
  method: "GET",
  path: "/ops/openapi.json",
  access: OPERATOR,
  permission: "basic",
  request: nothing,
});

const SECURITY_SCHEMES = {
  login: { type: "http", scheme: "bearer", description: "The token of a member's login" },
  operator: { type: "http", scheme: "bearer", description: "OPERATOR_KEY" },
  provider: {
    type: "apiKey",
    in: "header",
    name: "webhook-signature",
    description: "The provider's signature of the body. The sandbox follows Standard Webhooks.",
  },
};

/** They are signed together with the body. */
const WEBHOOK_HEADERS = ["webhook-id", "webhook-timestamp"];

function schemaOf(schema: z.ZodMiniType, io: "input" | "output"): Schema {
  const result: Schema = { ...z.toJSONSchema(schema, { io, unrepresentable: "any" }) };
  delete result.$schema;
  // A later release may add fields to any answer.
  return io === "input"
    ? result
    : (JSON.parse(
        JSON.stringify(result, (key, value: unknown) =>
          key === "additionalProperties" && value === false ? undefined : value,
        ),
      ) as Schema);
}

function securityOf(access: readonly Role[]): object[] {
  const schemes = access.map((role) =>
    role === "visitor" ? "" : role === "operator" || role === "provider" ? role : "login",
  );
  return [...new Set(schemes)].map((scheme) => (scheme ? { [scheme]: [] } : {}));
}

function notesOn(call: Call): string {
  const { access, permission, feature, module, botCheck, sealed, rateLimit } = call;
  const notes = [
    `For: ${access.join(", ")}.`,
    permission && `Operator roles: ${rolesWith(permission).join(", ")}.`,
    feature && `Needs the whitelabel flag ${feature}.`,
    module && `Needs the module ${module}.`,
    botCheck && "Needs a proof of work while the bot check is on.",
    sealed && "The body may be sealed.",
    rateLimit && `At most ${rateLimit} calls in five minutes.`,
  ];
  return notes.filter(Boolean).join(" ");
}

function requestOf(call: Call): object {
  const request = schemaOf(call.request, "input");
  if (call.botCheck)
    request.properties = { ...request.properties, altcha: schemaOf(proofSchema, "input") };
  const { properties = {}, required = [] } = request;
  const inPath = [...call.path.matchAll(/:(\w+)/g)].map(([, name = ""]) => name);
  const rest = Object.entries(properties).filter(([name]) => !inPath.includes(name));
  const parameter = (place: string, name: string, schema: unknown) => ({
    name,
    in: place,
    required: place !== "query" || required.includes(name),
    schema,
  });

  const parameters = inPath.map((name) =>
    parameter("path", name, properties[name] ?? { type: "string" }),
  );
  if (call.keyed)
    parameters.push(parameter("header", "Idempotency-Key", schemaOf(idempotencyKey, "input")));
  if (call.access.includes("provider"))
    parameters.push(
      ...WEBHOOK_HEADERS.map((name) => parameter("header", name, { type: "string" })),
    );
  if (call.method === "GET")
    return { parameters: [...parameters, ...rest.map((field) => parameter("query", ...field))] };
  if (request.properties && rest.length === 0) return { parameters };

  const schema = {
    ...request,
    properties: Object.fromEntries(rest),
    required: required.filter((name) => !inPath.includes(name)),
  };
  const content = { "application/json": { schema }, ...(call.form && { [FORM_TYPE]: { schema } }) };
  return { parameters, requestBody: { required: true, content } };
}

const asJson = (schema: z.ZodMiniType): object => ({
  "application/json": { schema: schemaOf(schema, "output") },
});

function operationOf(call: Call): object {
  const content = call.file
    ? { "*/*": {} }
    : asJson(z.object({ success: z.literal(true), value: call.response }));
  return {
    operationId: callName(call).toLowerCase().replace(/\W+/g, "_"),
    summary: callName(call),
    description: notesOn(call),
    security: securityOf(call.access),
    ...requestOf(call),
    responses: {
      200: { description: "Done", content },
      default: { $ref: "#/components/responses/Refusal" },
    },
  };
}

/** Every declared call, as OpenAPI 3.1. */
export function openApiText(): string {
  const paths: Record<string, Record<string, object>> = {};
  for (const call of ALL_CALLS)
    (paths[call.path.replace(/:(\w+)/g, "{$1}")] ??= {})[call.method.toLowerCase()] =
      operationOf(call);

  const [, refusalSchema] = replySchema.def.options;
  const document = {
    openapi: "3.1.0",
    info: { title: "Riverboat", version },
    servers: [{ url: "/" }],
    paths,
    components: {
      securitySchemes: SECURITY_SCHEMES,
      responses: { Refusal: { description: "Refused or failed", content: asJson(refusalSchema) } },
    },
  };
  return JSON.stringify(document, null, 2);
}

export function serveOpenApi(serve: Serve): void {
  serve(
    getOpenApi,
    () => new Download("openapi.json", "application/json", Buffer.from(openApiText())),
  );
}
