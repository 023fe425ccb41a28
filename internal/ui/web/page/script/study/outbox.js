// Changes to studies on their way to the server, in order. Those not yet confirmed outlast an outage and a reload.

import { ask, Refusal, report } from "../api.js";
import { Memory } from "../memory.js";
import { tell } from "../notice.js";

/** @type {Memory<{route: string, change: Change}[]>} */
const memory = new Memory("unsent", "sessionStorage");
const queue = memory.get() ?? [];
/** @type {Promise<void> | null} */
let sending = null;

/**
 * @param {string} id of a study
 * @param {Change} change
 */
export function post(id, change) {
  const route = `studies/${id}/change`;
  // Of a run of visits or of keystrokes only the last matters. The first of the queue may be under way.
  const last = queue.length > 1 ? queue.at(-1) : null;
  if (last?.route === route && replaces(change, last.change)) last.change = { ...change, was: last.change.was };
  else queue.push({ route, change });
  memory.set(queue);
  flush().catch(report);
}

/**
 * @param {Change} later
 * @param {Change} earlier
 */
function replaces(later, earlier) {
  const visits = later.action === "visit" && earlier.action === "visit";
  const typing = later.was?.comment !== undefined && earlier.was?.comment !== undefined;
  return later.game === earlier.game && (visits || (typing && String(later.line) === String(earlier.line)));
}

/** Resolves once the server has every change. */
export function flush() {
  sending ??= drain().finally(() => {
    sending = null;
  });
  return sending;
}

async function drain() {
  for (let next = queue[0]; next; next = queue[0]) {
    try {
      /** @type {SavedView} */
      const { saveError } = await ask(next.route, next.change);
      showSaveError(saveError);
    } catch (error) {
      // A stale token refuses every request, and is no fault of this change.
      if (!(error instanceof Refusal) || error.status === 403) throw error;
      tell(`that was not saved: ${error.message}`);
    }
    queue.shift();
    memory.set(queue);
  }
}

/** @param {string} reason empty if all is saved */
export function showSaveError(reason) {
  const text = reason && `This is not being saved (${reason}). You can still download it.`;
  const warning = document.querySelector(".unsaved");
  if (warning && warning.textContent !== text) warning.textContent = text;
}

window.addEventListener("reconnect", () => flush().catch(report));
window.addEventListener("pagehide", () => {
  for (const { route, change } of queue) navigator.sendBeacon(`/page/${route}`, JSON.stringify(change));
});
