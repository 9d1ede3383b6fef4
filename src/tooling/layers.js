// The import rules of docs/architecture.md, as ESLint settings.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { serverRules } from "./server-layers.js";

const PROTOCOL = "src/protocol";
const VIEW = [PROTOCOL, "src/hooks", "src/ui", "src/i18n"];
const CORE = [PROTOCOL, "streams", "src/transport", "src/stores", "src/runtime.ts"];
const CLIENT = [...CORE, ...VIEW, "src/library", "src/widgets", "src/features", "src/app"];
/** Data and drawing alone, which run in a page as well. */
const DEMO_ART = ["src/server/demo/catalogue.ts", "src/server/demo/artwork.ts"];

/** The calendar of periods and reports, which the mock server must share. */
const CALENDAR = [
  "src/server/periods.ts",
  "src/server/reports/date-range.ts",
  "src/server/reports/comparison.ts",
];
const REPLAY = [...CORE, "src/replay/core"];
const REPLAY_VIEWS = [...CLIENT, "src/replay/core", "src/replay/views"];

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
  "src/replay/core": [...CORE, ...CALENDAR, "locales/replay/en.json"],
  "src/replay/faults": REPLAY,
  "src/replay/har": [...REPLAY, "src/replay/recorder"],
  "src/replay/listening": [
    ...REPLAY,
    "src/replay/views/demo-games.ts",
    "src/server/http/unseal.ts",
  ],
  "src/replay/playwright": [...REPLAY, "src/replay/testing/scenario-input.ts"],
  "src/replay/views": [...REPLAY_VIEWS, ...DEMO_ART, "locales/replay"],
  "src/replay/testing": REPLAY_VIEWS,
  "src/replay/lab": [...REPLAY_VIEWS, "src/replay/har", "src/replay/playwright/page-driver.ts"],
  "src/replay/recorder": [...REPLAY, ...VIEW, "src/replay/views"],
  "src/service-worker": [PROTOCOL],
  "src/sandbox": [PROTOCOL, "src/ui", "src/i18n", "src/transport", ...WITHOUT_RUNTIME],
  "src/server": [PROTOCOL, "locales", "package.json"],
  "src/cli": [PROTOCOL, "src/server", "src/replay", "package.json"],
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
    restrict(["src/replay/{core,faults,har}/**"], noPackages(...REACT), DOM),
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
