// The import rules of docs/architecture.md, as ESLint settings.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { serverRules } from "./server-floors.js";

const PROTOCOL = "src/protocol";
const VIEW = [PROTOCOL, "src/hooks", "src/ui", "src/i18n"];
const CORE = [PROTOCOL, "streams", "src/transport", "src/stores", "src/runtime.ts"];
const CLIENT = [...CORE, ...VIEW, "src/library", "src/widgets", "src/features", "src/app"];
/** Data and drawing alone, which run in a page as well. */
const DEMO_ART = ["src/server/demo/catalogue.ts", "src/server/demo/artwork.ts"];

const WITHOUT_RUNTIME = [
  "src/hooks/data/use-command.ts",
  "src/hooks/data/runtime-context.ts",
  "src/stores/runtime-api.ts",
  "src/stores/preferences.ts",
];
const OFFICE_FILES = ["locales/office", "docs/catalogue.csv"];

/** What each folder may import of ours, besides itself. */
const LAYERS = {
  [PROTOCOL]: [],
  streams: [PROTOCOL],
  "src/transport": [PROTOCOL, "streams/ports.ts"],
  "src/stores": [PROTOCOL, "streams"],
  "src/runtime.ts": CORE,
  "src/i18n": [PROTOCOL, "locales"],
  "src/hooks": [PROTOCOL, "streams", "src/stores", "src/i18n"],
  "src/library": [...CORE, "src/hooks"],
  "src/ui": [],
  "src/widgets": [...VIEW],
  "src/app": [...CLIENT, "src/replay/recorder/start-recorder.tsx"],
  "src/office": [...CORE, ...VIEW, "src/widgets", "src/features", ...OFFICE_FILES],
  "src/replay/core": CORE,
  "src/replay/views": [...CLIENT, "src/replay/core", "locales/replay"],
  "src/replay/testing": [...CLIENT, "src/replay/core", "src/replay/views"],
  "src/replay/lab": [...CLIENT, "src/replay/core", "src/replay/views", ...DEMO_ART],
  "src/replay/recorder": [...CORE, ...VIEW, "src/replay/core", "src/replay/views"],
  "src/service-worker": [PROTOCOL],
  "src/sandbox": [PROTOCOL, "src/ui", "src/i18n", "src/transport", ...WITHOUT_RUNTIME],
  "src/server": [PROTOCOL, "locales", "package.json"],
  "src/cli": [PROTOCOL, "src/server", "src/replay/core", "package.json"],
};

const REACT = ["react", "react-*", "valtio/react"];
const NETWORK = ["axios", "socket.io-client"];
const DOM = [
  "window",
  "document",
  "navigator",
  "localStorage",
  "sessionStorage",
  "fetch",
  "WebSocket",
];
const WALL_CLOCK = ["setTimeout", "setInterval", "requestAnimationFrame", "performance"];

const onlyPackages = (...names) => ({
  regex: `^(?!\\.|(${names.join("|")})$)`,
  message: `Only ${names.join(" and ")} may be imported here.`,
});
const noPackages = (...names) => ({ group: names, message: "It belongs to another layer." });

function restrict(files, pattern, globalNames = []) {
  return {
    files,
    rules: {
      "no-restricted-imports": ["error", { patterns: [pattern] }],
      "no-restricted-globals": ["error", ...globalNames],
    },
  };
}

export function layerRules(root) {
  const features = readdirSync(join(root, "src/features")).map((name) => [
    `src/features/${name}`,
    [...VIEW, "src/widgets", ...(name === "mirrors" ? ["src/transport/measure-speed.ts"] : [])],
  ]);
  const zones = [...Object.entries(LAYERS), ...features].map(([folder, allowed]) => ({
    target: folder,
    from: ".",
    except: [...new Set([folder, "node_modules", ...allowed])],
    message: `${folder} may import: ${allowed.join(", ") || "nothing of ours"}.`,
  }));

  const server = serverRules(root);
  zones.push(...server.zones);

  return [
    { rules: { "import-x/no-restricted-paths": ["error", { basePath: root, zones }] } },
    server.cycles,
    restrict([`${PROTOCOL}/**`], onlyPackages("zod/mini", "libphonenumber-js/.+"), DOM),
    restrict(["streams/**"], onlyPackages("rxjs", "zod/mini"), [...DOM, ...WALL_CLOCK]),
    restrict(
      ["src/{stores/**,runtime.ts}"],
      onlyPackages("rxjs", "valtio/vanilla", "zod/mini"),
      DOM,
    ),
    restrict(["src/replay/core/**"], noPackages(...REACT), DOM),
    restrict(["src/{transport,server,cli}/**"], noPackages(...REACT, "valtio")),
    restrict(["src/hooks/**"], noPackages(...NETWORK), ["fetch"]),
    restrict(["src/{ui,widgets,features,app}/**"], noPackages(...NETWORK, "rxjs", "valtio"), [
      "fetch",
    ]),
    {
      files: ["streams/**"],
      rules: {
        "no-restricted-properties": [
          "error",
          { object: "Date", property: "now", message: "Ask the scheduler." },
          { object: "Math", property: "random", message: "Ask the ports." },
        ],
      },
    },
  ];
}
