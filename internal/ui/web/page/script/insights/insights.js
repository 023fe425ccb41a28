// What the player keeps getting wrong, over the saved games or an export. It fills in as games are reviewed.

import { ask, Latest, report, stream } from "../api.js";
import { action, find, instantiate, make, navigate, part, refill } from "../dom.js";
import { dismiss } from "../notice.js";
import { offerFiles } from "../study/source.js";
import { capital, counted, sentence } from "../words.js";
import { choice, choose, chosenGames, savedGames } from "./choice.js";
import { ExampleViewer } from "./examples.js";
import { findings, percent } from "./findings.js";

/** @import { Choice } from "./choice.js" */

const filters = /** @type {const} */ (["colour", "speed", "since", "until"]);

export class Insights {
  element = instantiate("insights-view");
  #request = new Latest();
  /** @type {InsightsUpdate | null} */
  #update = null;
  /** The panels are not drawn anew under a button that is held down, or the click would be lost. */
  #pressing = false;
  #stale = false;
  #working = false;
  #findings = part(this.element, ".findings");
  #player = find(this.element, "[name=player]", HTMLInputElement);
  #viewer = new ExampleViewer(this.element, (example) => this.#review(example).catch(report));

  constructor() {
    offerFiles(this.element, (file) => this.open(file));
    action(this.element, "work", () => this.#choose({ stopped: this.#working }));
    part(this.element, ".segments").addEventListener("change", () =>
      this.#choose({ export: this.#radio(true).checked }),
    );
    part(this.element, "form").addEventListener("submit", (event) => event.preventDefault());
    this.#player.addEventListener("change", () => this.#choose({ player: this.#player.value.trim() }));
    for (const name of filters) {
      const field = this.#filter(name);
      field.addEventListener("change", () => this.#choose({ [name]: field.value }));
    }
    this.#findings.addEventListener("pointerdown", () => {
      this.#pressing = true;
    });
    for (const type of ["pointerup", "pointercancel"]) {
      window.addEventListener(type, () => {
        this.#pressing = false;
        if (this.#stale) setTimeout(() => this.#draw());
      });
    }
  }

  enter() {
    this.#choose({});
  }

  leave() {
    this.#request.cancel();
  }

  /** @param {Blob} file */
  open(file) {
    dismiss(); // what was wrong with the last file
    const chosen = () => this.element.isConnected && this.#choose({ ...savedGames, export: true, stopped: false });
    ask("insights/export", file).then(chosen, report);
  }

  /** @param {Partial<Choice>} change */
  #choose(change) {
    choose(change);
    this.#radio(choice.export).checked = true;
    this.#follow().catch(report);
  }

  /** @param {string} name */
  #filter(name) {
    return /** @type {HTMLInputElement | HTMLSelectElement} */ (part(this.element, `[name=${name}]`));
  }

  /** @param {string[]} speeds those of the player's games */
  #showFilters(speeds) {
    part(this.element, ".filters").hidden = speeds.length === 0;
    const offered = [...new Set(["", ...speeds, choice.speed])];
    const list = find(this.element, "[name=speed]", HTMLSelectElement);
    // A list that is open would close if it were made anew at each report.
    if (offered.join() !== [...list.options].map(({ value }) => value).join()) {
      list.replaceChildren(...offered.map((speed) => new Option(capital(speed) || "All", speed)));
      list.value = choice.speed;
    }
    for (const name of filters) {
      if (this.#filter(name) !== document.activeElement) this.#filter(name).value = choice[name];
    }
  }

  /** @param {boolean} ofExport */
  #radio(ofExport) {
    return find(this.element, `[name=games][value=${ofExport ? "export" : "saved"}]`, HTMLInputElement);
  }

  async #follow() {
    this.#working = !choice.stopped;
    /** @type {AsyncGenerator<InsightsUpdate>} */
    const updates = stream("insights", { ...chosenGames(), review: this.#working }, this.#request.renew());
    for await (const update of updates) {
      if (choice.export && !update.hasExport) return this.#choose({ export: false });
      this.#working &&= !update.obstacle;
      this.#update = update;
      this.#sumUp(update);
      this.#draw();
    }
  }

  /** @param {InsightsUpdate} update */
  #sumUp({ report, seconds, hasExport, rivals, speeds, warning, obstacle }) {
    this.#showFilters(speeds);
    part(this.element, ".segments").hidden = !hasExport;
    part(this.element, "form").hidden = !choice.export;
    if (document.activeElement !== this.#player) this.#player.value = report?.player ?? choice.player;
    part(this.element, "datalist").replaceChildren(...rivals.map((name) => new Option(name)));
    this.#warn(obstacle || warning);

    const { wins = 0, draws = 0, losses = 0 } = report?.record ?? {};
    const figures = report
      ? { Games: report.games, Accuracy: percent(report.accuracy), "Won, drawn, lost": `${wins}–${draws}–${losses}` }
      : {};
    const terms = Object.entries(figures).map(([term, figure]) =>
      make("div", "", make("dt", "", term), make("dd", "", String(figure))),
    );
    part(this.element, ".figures").replaceChildren(...terms);
    part(this.element, ".counted").textContent = report?.accuracy ? report.accuracyText : "";

    const { games = 0, total = 0 } = report ?? {};
    const left = seconds >= 90 ? `, about ${counted(Math.round(seconds / 60), "minute")} left` : "";
    this.#showWork(`${games} of ${counted(total, "game")} reviewed${this.#working ? left : ""}`, games, total);
  }

  /** @param {string} text */
  #warn(text) {
    const warning = part(this.element, ".warning");
    if (warning.textContent !== (text && sentence(text))) warning.textContent = text && sentence(text);
  }

  /**
   * @param {string} text
   * @param {number} value
   * @param {number} max
   */
  #showWork(text, value, max) {
    const work = part(this.element, ".work");
    work.hidden = value === max;
    part(work, "p").textContent = text;
    Object.assign(part(work, "progress"), { max: max || 1, value });
    action(work, "work").textContent = this.#working ? "Stop" : "Go on";
  }

  #draw() {
    this.#stale = this.#pressing;
    if (this.#stale || !this.#update) return;
    const { report: found, names, obstacle } = this.#update;
    const show = this.#viewer.show.bind(this.#viewer);
    if (found?.games) refill(this.#findings, ...findings(found, names ?? [], show));
    else this.#findings.replaceChildren(found || obstacle ? "" : invitation());
  }

  /** @param {Example} example */
  async #review(example) {
    navigate(`#review/${await ask("insights/game", { ...chosenGames(), example })}`);
  }
}

function invitation() {
  const play = Object.assign(make("a", "", "Play a few games"), { href: "#play" });
  const text = make(
    "p",
    "",
    play,
    ", or drop a PGN export of your games from Lichess or Chess.com here. Precept reviews them all, and shows the errors that cost you most.",
  );
  return make("div", "panel invitation", make("h2", "", "What do you keep getting wrong?"), text);
}
