// The server's floors of docs/architecture.md, as ESLint settings.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { noFolderCycles } from "./cycles.js";

const SERVER = "src/server";
const MODULES = `${SERVER}/modules`;

/** Lowest first. */
const FLOORS = [
  ["identity", "settings"],
  ["catalogue", "messages", "protection", "uploads", "wallet"],
  ["cashier", "play", "verification"],
  ["agents", "community", "content", "integrations", "push", "rewards"],
  ["member-view", "office", "records"],
];

/** What stands on the modules. Everything else of the server's lies below them. */
const ROOF = ["app.ts", "start.ts", "greeting.ts", "backup", "conformance", "demo", "sandbox"];

const doorOf = (name) => `${name}/index.ts`;

export function serverRules(root) {
  const inServer = (names) => names.map((name) => `${SERVER}/${name}`);
  const basement = readdirSync(join(root, SERVER)).filter(
    (name) => name !== "modules" && !ROOF.includes(name),
  );
  const modules = readdirSync(join(root, MODULES)).map((name) => {
    const floor = FLOORS.findIndex((names) => names.includes(name));
    if (floor < 0) throw new Error(`Give the module ${name} a floor in server-floors.js.`);
    return {
      target: `${MODULES}/${name}`,
      from: MODULES,
      except: [name, ...FLOORS.slice(0, floor).flat().map(doorOf)],
      message: "A module may import only the index.ts of a module on a lower floor.",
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
    { target: inServer(basement), from: MODULES, message: "It lies below the modules." },
    {
      target: inServer([...basement, "modules"]),
      from: inServer(ROOF),
      message: "That stands on the modules.",
    },
    {
      target: [...inServer(ROOF), "src/cli"],
      from: MODULES,
      except: FLOORS.flat().map(doorOf),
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
