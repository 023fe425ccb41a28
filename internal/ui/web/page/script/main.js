// Shows the view that the address names: #play, #play/GAME, #analyse, #review, #review/GAME or #games.

import { Analyse } from "./analyse/analyse.js";
import { part } from "./dom.js";
import { Games } from "./games/games.js";
import { dismiss } from "./notice.js";
import { Play } from "./play/play.js";
import { Review } from "./review/review.js";
import { setUpTheme } from "./theme.js";
import { capital } from "./words.js";

const analyse = new Analyse();
const play = new Play();
/** @type {Map<string, View>} */
const views = new Map(Object.entries({ play, analyse, review: new Review(analyse), games: new Games() }));

/** @type {View | null} */
let shown = null;

function route() {
  const [name = "", argument = ""] = location.hash.slice(1).split("/");
  const known = views.has(name) ? name : "play";
  const view = views.get(known) ?? play;
  shown?.leave();
  if (view !== shown) {
    dismiss();
    part(document, "main").replaceChildren(view.element);
    scrollTo(0, 0);
  }
  shown = view;
  document.title = `${capital(known)} · Precept`;
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.getAttribute("href") === `#${known}` ? "page" : null;
  }
  // Unlike decodeURIComponent, this takes a stray % as it comes.
  view.enter(new URLSearchParams(`id=${argument}`).get("id") ?? "");
}

/** @param {Blob} file goes to the view that is showing or, if that takes none, to the analysis */
function open(file) {
  if (!shown?.open) {
    history.pushState(null, "", "#analyse");
    route();
  }
  shown?.open?.(file);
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

window.addEventListener("hashchange", route);
window.addEventListener("reconnect", route);
window.addEventListener("pagehide", () => shown?.leave());
window.addEventListener("pageshow", (event) => event.persisted && route());
setUpTheme();
route();
