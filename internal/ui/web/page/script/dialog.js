// Dialogs over the page.

import { action, find } from "./dom.js";

/**
 * Finds a dialog, and lets its close button and a click beside it close it.
 * @param {ParentNode} root
 * @param {string} selector
 */
export function dialog(root, selector) {
  const element = find(root, selector, HTMLDialogElement);
  action(element, "close", () => element.close());
  element.addEventListener("pointerdown", (event) => event.target === element && element.close());
  // One that is taken off the page while open would come back as an ordinary box.
  window.addEventListener("hashchange", () => element.close());
  return element;
}
