// Light or dark: the system's choice until the user makes one.

import { action } from "./dom.js";
import { Memory } from "./memory.js";

/** @type {Memory<string>} */
const chosen = new Memory("theme", "localStorage");
const root = document.documentElement;

export function setUpTheme() {
  root.dataset.theme = chosen.get() ?? "";
  action(document, "theme", () => {
    const dark = root.dataset.theme
      ? root.dataset.theme === "dark"
      : matchMedia("(prefers-color-scheme: dark)").matches;
    root.dataset.theme = dark ? "light" : "dark";
    chosen.set(root.dataset.theme);
  });
}
