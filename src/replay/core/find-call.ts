import { ALL_CALLS } from "../../protocol/all-calls";
import { type Call, callName } from "../../protocol/call";

const BY_NAME = new Map(ALL_CALLS.map((call) => [callName(call), call]));

/** The values of a declared path's `:name` segments in `path`, if it is such a path at all. */
export function matchPath(declared: string, path: string): Record<string, string> | undefined {
  const wanted = declared.split("/");
  const given = path.split("/");
  if (wanted.length !== given.length) return undefined;

  const params: Record<string, string> = {};
  for (const [index, segment] of wanted.entries()) {
    const value = given[index] ?? "";
    if (segment.startsWith(":")) params[segment.slice(1)] = value;
    else if (segment !== value) return undefined;
  }
  return params;
}

/** The declared call that a path addresses. One that names it exactly comes before an `:id`. */
export function findCall(path: string, method?: string): Call | undefined {
  return (
    BY_NAME.get(`${method ?? "GET"} ${path}`) ??
    ALL_CALLS.find((call) => (method ?? call.method) === call.method && matchPath(call.path, path))
  );
}
