import { readScenario } from "../core/read-scenario";
import { ScenarioError } from "../core/scenario-error";
import { MAX_FILE_MB, MB } from "../core/scenario-format";
import { words } from "../core/wording";
import type { NamedScenario } from "./playback";
import { exampleNamed } from "./library";

/** Every browser takes an address of this length. A larger scenario stays with the tab's history. */
const MAX_LINK_LENGTH = 500_000;
const FORMAT = "deflate";

/** The scenario's text, with each line under the number that it had. */
function textOf({ scenario }: NamedScenario): string {
  const rows: string[] = [];
  for (const { line, value } of scenario.entries)
    rows[Math.max(line - 1, rows.length)] = JSON.stringify(value);
  return rows.join("\n");
}

async function pack(text: string): Promise<string> {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream(FORMAT));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Stops past the limit of a file, however far the bytes would unfold. */
async function unpack(packed: string): Promise<Uint8Array> {
  let size = 0;
  const limited = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      stream.enqueue(chunk);
      if ((size += chunk.length) > MAX_FILE_MB * MB) stream.terminate();
    },
  });
  try {
    const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = new Blob([Uint8Array.from(binary, (byte) => byte.charCodeAt(0))]).stream();
    const unpacked = bytes.pipeThrough(new DecompressionStream(FORMAT)).pipeThrough(limited);
    return new Uint8Array(await new Response(unpacked).arrayBuffer());
  } catch {
    throw new ScenarioError(words("brokenLink"));
  }
}

export interface Address {
  /** Nothing, if the address names none. */
  readonly namedScenario: NamedScenario | undefined;
  readonly atMs: number | undefined;
}

/** Throws a `ScenarioError`. */
export async function readAddress(): Promise<Address> {
  const query = new URLSearchParams(location.search);
  const kept: unknown = history.state;
  const own = new URLSearchParams(location.hash.slice(1) || (typeof kept === "string" ? kept : ""));
  const [name, lines, at] = [query.get("scenario"), own.get("lines"), query.get("at") ?? ""];
  const atMs = /^\d+$/.test(at) ? Number(at) : undefined;

  if (lines === null)
    return { namedScenario: name === null ? undefined : exampleNamed(name), atMs };
  const scenario = readScenario(await unpack(lines));
  return { namedScenario: { name: own.get("name") ?? "scenario", scenario }, atMs };
}

const fragments = new WeakMap<NamedScenario["scenario"], Promise<string>>();
let writing = Promise.resolve(true);

/**
 * An example goes by its name, and any other scenario whole, in the fragment, which no server sees.
 * Resolves to whether the address alone now tells all.
 */
export function writeAddress(namedScenario: NamedScenario, atMs: number): Promise<boolean> {
  const { name, scenario, isExample } = namedScenario;
  return (writing = writing.then(async () => {
    if (!isExample && !fragments.has(scenario))
      fragments.set(
        scenario,
        pack(textOf(namedScenario)).then((lines) => String(new URLSearchParams({ name, lines }))),
      );
    const fragment = (await fragments.get(scenario)) ?? "";
    const fits = fragment.length <= MAX_LINK_LENGTH;

    const url = new URL(location.href);
    url.hash = fits ? fragment : "";
    if (isExample) url.searchParams.set("scenario", name);
    else url.searchParams.delete("scenario");
    url.searchParams.set("at", String(atMs));
    try {
      history.replaceState(fits ? null : fragment, "", url);
      return fits;
    } catch {
      // A browser limits both the size of the state and how often it may change.
      return false;
    }
  }));
}
