import { ownRefusal } from "../../protocol/errors";

/** A challenge that was solved hides a moment before it hands over its answer. */
const ANSWER_MS = 2_000;

function isChallengeShown(): boolean {
  const frames = document.querySelectorAll("iframe[src*='/recaptcha/'][src*='bframe']");
  return [...frames].some((frame) => getComputedStyle(frame).visibility === "visible");
}

/** reCAPTCHA says nothing when its picture challenge is clicked away. This refuses then. */
export function unlessDismissed<Answer>(answer: Promise<Answer>): Promise<Answer> {
  return new Promise((resolve, reject) => {
    let wasShown = false;
    const watch = new MutationObserver(() => {
      const isShown = isChallengeShown();
      if (wasShown && !isShown) {
        watch.disconnect();
        setTimeout(() => reject(ownRefusal("bot_check_failed")), ANSWER_MS);
      }
      wasShown = isShown;
    });
    watch.observe(document.body, { subtree: true, childList: true, attributeFilter: ["style"] });
    void answer.then(resolve, reject).finally(() => watch.disconnect());
  });
}
