// The server's layers of docs/architecture.md, as ESLint settings.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { noFolderCycles } from "./cycles.js";

const SERVER = "src/server";
const MODULES = `${SERVER}/modules`;

/** Lowest first. */
const LAYERS = [
  ["identity", "settings"],
  ["catalogue", "messages", "protection", "uploads", "wallet"],
  ["cashier", "play", "verification"],
  ["agents", "community", "content", "integrations", "push", "rewards"],
  ["member-view", "office", "records"],
];

/** What uses the modules. Everything else of the server's lies below them. */
const TOP = ["app.ts", "start.ts", "greeting.ts", "backup", "conformance", "demo", "sandbox"];

const indexOf = (name) => `${name}/index.ts`;

export function serverRules(root) {
  const inServer = (names) => names.map((name) => `${SERVER}/${name}`);
  const base = readdirSync(join(root, SERVER)).filter(
    (name) => name !== "modules" && !TOP.includes(name),
  );
  const modules = readdirSync(join(root, MODULES)).map((name) => {
    const layer = LAYERS.findIndex((names) => names.includes(name));
    if (layer < 0) throw new Error(`Give the module ${name} a layer in server-layers.js.`);
    return {
      target: `${MODULES}/${name}`,
      from: MODULES,
      except: [name, ...LAYERS.slice(0, layer).flat().map(indexOf)],
      message: "A module may import only the index.ts of a module in a lower layer.",
    };
  });

  const zones = [
    ...modules,
    {
      target: `${SERVER}/adapters`,
      from: "src",
      except: ["server/adapters", "server/providers/kit.ts"],
      message: "An adapter has nothing but the kit, as an operator's own module does.",
    },
    { target: inServer(base), from: MODULES, message: "It lies below the modules." },
    {
      target: inServer([...base, "modules"]),
      from: inServer(TOP),
      message: "That lies above the modules.",
    },
    {
      target: [...inServer(TOP), "src/cli"],
      from: MODULES,
      except: LAYERS.flat().map(indexOf),
      message: "Enter a module by its index.ts.",
    },
  ];
  const cycles = {
    files: [`${SERVER}/**/*.ts`],
    plugins: { server: { rules: { "no-folder-cycles": noFolderCycles(join(root, SERVER)) } } },
    rules: { "server/no-folder-cycles": "error" },
  };
  return { zones, cycles };
}
