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
  onBackdrop(element, () => element.close());
  // One that is taken off the page while open would come back as an ordinary box.
  window.addEventListener("hashchange", () => element.close());
  return element;
}

/**
 * Calls close for a click that begins and ends beside an overlay's content.
 * Closing at the press would hand the rest of a tap to whatever lies underneath.
 * @param {HTMLElement} overlay
 * @param {() => void} close
 */
export function onBackdrop(overlay, close) {
  let beganBeside = false;
  overlay.addEventListener("pointerdown", (event) => {
    beganBeside = event.target === overlay;
  });
  overlay.addEventListener("click", (event) => beganBeside && event.target === overlay && close());
}
