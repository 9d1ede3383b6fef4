import "../../../../src/ui/theme/base.css";

const PAGES = {
  ours: () => import("./ours"),
  ordinary: () => import("./ordinary"),
  tuned: () => import("./tuned"),
  windowed: () => import("./tuned"),
  day: () => import("./day"),
};

// A benchmark calls what the page exports.
window.page = PAGES[new URLSearchParams(location.search).get("page")]();
