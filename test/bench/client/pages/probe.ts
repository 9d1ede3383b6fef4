const DEADLINE_MS = 60_000;

const root = document.getElementById("root");
const textOf = (selector) => root.querySelector(selector)?.textContent;
const seen = [];
let onFrame;

function noteFrame() {
  const marks = {
    balance: textOf("[data-testid=balance]"),
    unread: textOf("[data-testid=unread-badge]"),
    newestRow: textOf("td, [role=cell]"),
  };
  watch();
  // A task of this priority is the first to run once the frame has been laid out and painted.
  void scheduler.postTask(
    () => {
      seen.push({ atMs: Date.now(), marks });
      onFrame?.(marks);
    },
    { priority: "user-blocking" },
  );
}

// It looks away until the next frame, so a page pays for it by the frame and not by the change.
const observer = new MutationObserver(() => {
  observer.disconnect();
  requestAnimationFrame(noteFrame);
});
const watch = () => observer.observe(root, { subtree: true, childList: true, characterData: true });
watch();

/** Every frame that showed a change. */
export const frames = () => seen;

/** Resolves once a frame has shown all of these texts. */
export function painted(wanted) {
  return new Promise((resolve, reject) => {
    const fail = () => reject(new Error(JSON.stringify({ wanted, last: seen.at(-1) })));
    const deadline = setTimeout(fail, DEADLINE_MS);
    onFrame = (marks) => {
      if (Object.keys(wanted).some((part) => marks?.[part] !== wanted[part])) return;
      clearTimeout(deadline);
      resolve();
    };
    onFrame(seen.at(-1)?.marks);
  });
}

export const html = () => ({
  header: root.querySelector("header").innerHTML,
  table: root.querySelector("main").innerHTML,
});

const textsOf = ({ children }) =>
  [...children].map(({ textContent }) => textContent.replace(/\s/g, " "));

/** The text of every row. A table that draws only those in view is scrolled to its end and back. */
export async function rows() {
  const scroller = root.querySelector("[role=table]");
  if (!scroller) return [...root.querySelectorAll("tbody tr")].map(textsOf);

  const scrollTo = async (top) => {
    scroller.scrollTop = top;
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  };
  const found = [];
  for (let top = 0; top < scroller.scrollHeight; top += scroller.clientHeight) {
    await scrollTo(top);
    for (const row of scroller.querySelectorAll("[role=rowgroup] > *"))
      found[row.ariaRowIndex - 2] = textsOf(row);
  }
  await scrollTo(0);
  return found;
}
