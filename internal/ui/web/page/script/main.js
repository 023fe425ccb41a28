// Shows the view that the address names, as in #play or #learn/fork.

import { make, part } from "./dom.js";
import { dismiss } from "./notice.js";
import { setUpTheme } from "./theme.js";
import { views } from "./views.js";
import { capital } from "./words.js";

/** @type {View | null} */
let shown = null;

function route() {
  const [name = "", ...rest] = location.hash.slice(1).split("/");
  const known = Object.hasOwn(views, name) ? /** @type {keyof typeof views} */ (name) : "play";
  /** @type {View} */
  const view = views[known];
  shown?.leave();
  if (view !== shown) {
    dismiss();
    part(document, "main").replaceChildren(view.element);
    scrollTo(0, 0);
  }
  shown = view;
  document.title = `${capital(known)} · Precept`;
  for (const link of document.querySelectorAll(".masthead a")) {
    link.ariaCurrent = link.getAttribute("href") === `#${known}` ? "page" : null;
  }
  // Unlike decodeURIComponent, this takes a stray % as it comes.
  view.enter(new URLSearchParams(`id=${rest.join("/")}`).get("id") ?? "");
}

/** @param {Blob} file goes to the view that is showing or, if that takes none, to the analysis */
function open(file) {
  (shown?.open ? shown : views.analyse).open?.(file);
}

document.addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.add("dropping");
});
document.addEventListener("dragleave", () => document.body.classList.remove("dropping"));
document.addEventListener("drop", (event) => {
  document.body.classList.remove("dropping");
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  open(file);
});
document.addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text");
  const inField = event.target instanceof Element && event.target.matches("input:read-write, textarea");
  if (text && !inField) shown?.open?.(new Blob([text]));
});

// These buttons change what they act on, so the second half of a double click was never meant for them.
document.addEventListener(
  "click",
  (event) => {
    const changing = event.target instanceof Element && event.target.closest(".card button, .tools button");
    if (changing && event.detail > 1) event.stopPropagation();
  },
  { capture: true },
);

window.addEventListener("hashchange", route);
window.addEventListener("reconnect", route);
window.addEventListener("pagehide", () => shown?.leave());
window.addEventListener("pageshow", (event) => event.persisted && route());
const links = Object.keys(views).map((name) => Object.assign(make("a", "", capital(name)), { href: `#${name}` }));
part(document, ".masthead nav").append(...links);
setUpTheme();
route();
