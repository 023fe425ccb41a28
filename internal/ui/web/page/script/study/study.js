// The document behind an analysis or a review: opening it, replacing it with a way back, and downloading it.

import { ask, fetchFile, Latest, Refusal, report } from "../api.js";
import { action, download, navigate, part } from "../dom.js";
import { dismiss, tell } from "../notice.js";
import { sides } from "../stage.js";
import { fromList } from "../tree.js";
import { counted, dateAndTime } from "../words.js";
import { Editor } from "./editor.js";
import { flush, showSaveError } from "./outbox.js";
import { Shelf } from "./shelf.js";
import { Source } from "./source.js";

/** @import { Stage } from "../stage.js" */
/** @import { MoveNode } from "../tree.js" */

const kinds = {
  analysis: { address: "analyse", plural: "analyses" },
  review: { address: "review", plural: "reviews" },
};

export class Study {
  /** @type {StudyView | null} */
  view = null;
  /** @type {StudyView | null} one that has just been made, and need not be asked for */
  #arrived = null;
  #opening = new Latest();
  #uploading = new Latest();
  #element;
  #kind;
  #stage;
  #source;
  #shelf;
  #handlers;

  /**
   * @param {HTMLElement} element
   * @param {keyof typeof kinds} kind
   * @param {Stage} stage
   * @param {object} handlers
   * @param {(view: StudyView, root: MoveNode) => void} [handlers.opened] called before the game is shown
   * @param {() => void} [handlers.none] called if there is no study to open
   */
  constructor(element, kind, stage, handlers) {
    this.#element = element;
    this.#kind = kind;
    this.#stage = stage;
    this.#handlers = handlers;
    this.editor = new Editor(element, stage);
    this.#source = new Source(element, (file) => this.upload(file).catch(report));
    this.#shelf = new Shelf(element);
    action(element, "games", () => this.#listGames());
    action(element, "earlier", () => this.#listEarlier().catch(report));
    action(element, "download", () => this.#download().catch(report));
    action(element, "copy", () => this.#copy().catch(report));
  }

  /** @param {string} id of a study or a saved game, or empty for the study that was last shown */
  enter(id) {
    const arrived = this.#arrived;
    this.#arrived = null;
    if (arrived?.id === id) return this.#show(arrived);
    const wanted = id || this.view?.id || "";
    this.#open(wanted, null).catch((error) => {
      report(error);
      if (error instanceof Refusal) this.#fallBack(wanted);
    });
  }

  leave() {
    this.#opening.cancel();
    this.#uploading.cancel();
  }

  /**
   * Makes a study of a text or a file. If that is refused, what is on the board stays.
   * @param {Blob} file
   */
  async upload(file) {
    this.#replaceWith(await ask(`studies?kind=${this.#kind}`, file, this.#uploading.renew()));
    this.#source.clear();
  }

  async startAfresh() {
    await flush();
    this.#replaceWith(await ask(`studies/open?kind=${this.#kind}`, { id: "new" }, this.#uploading.renew()));
  }

  /** @param {string} refused */
  #fallBack(refused) {
    if (refused === this.view?.id) this.view = null;
    if (refused === "new") return;
    if (refused) this.enter("");
    else if (this.#handlers.none) this.#handlers.none();
    else this.enter("new");
  }

  /**
   * @param {string} id
   * @param {number | null} game
   */
  async #open(id, game) {
    const signal = this.#opening.renew();
    this.#stage.picker.allow(null, null);
    await flush();
    /** @type {StudyView | null} */
    const view = await ask(`studies/open?kind=${this.#kind}`, { id, game }, signal);
    if (!view) return this.#handlers.none?.();
    this.#show(view);
    if (view.warning) tell(view.warning);
  }

  /** @param {StudyView} view */
  #replaceWith(view) {
    const before = this.view;
    this.#opening.cancel(); // its answer could come before the address is followed, and take the address back
    this.#arrived = view;
    navigate(this.#address(view.id));
    scrollTo(0, 0);
    if (before && before.id !== view.id && !before.blank) {
      const back = () => navigate(this.#address(before.id));
      tell(`${view.warning} The ${this.#kind} that was here is kept under Earlier`.trim(), { "Go back to it": back });
    } else if (view.warning) tell(view.warning);
    else dismiss();
  }

  /** @param {StudyView} view */
  #show(view) {
    const nodes = fromList(view.nodes);
    const [root] = nodes;
    if (!root) return;
    this.view = view;
    this.editor.attach(view, nodes);
    history.replaceState(null, "", this.#address(view.id));
    this.#element.dataset.study = view.id;
    showSaveError(view.saveError);
    const { titles, chosen } = view;
    const games = action(this.#element, "games");
    games.hidden = titles.length < 2;
    part(games, "small").textContent = `Game ${chosen + 1} of ${titles.length}`;
    part(games, "bdi").textContent = titles[chosen] ?? "";
    for (const side of sides) this.#stage.name(side, view[side]);
    this.#stage.orient(view.place.bottom || "white");
    this.#handlers.opened?.(view, root);
    this.#stage.load(root.follow(view.place.line ?? []));
  }

  /** @param {string} id */
  #address(id) {
    return `#${kinds[this.#kind].address}/${id}`;
  }

  #listGames() {
    const { view } = this;
    if (!view) return;
    const items = view.titles.map((title, game) => ({
      title: `${game + 1}. ${title}`,
      current: game === view.chosen,
      open: () => this.#open(view.id, game).catch(report),
    }));
    this.#shelf.show("Games in this file", items);
  }

  async #listEarlier() {
    await flush();
    /** @type {ShelfView} */
    const { studies, problems } = await ask(`studies?kind=${this.#kind}`, undefined, this.#uploading.renew());
    const items = studies.map(({ id, title, games, used }) => ({
      title,
      details: [dateAndTime(used), games > 1 && counted(games, "game")].filter(Boolean).join(" · "),
      current: id === this.view?.id,
      open: () => navigate(this.#address(id)),
      remove: () => ask(`studies/${id}/delete`, {}).catch(report),
    }));
    this.#shelf.show(`Your ${kinds[this.#kind].plural}`, items, problems);
  }

  async #download() {
    await flush();
    if (this.view) download(`precept-${this.#kind}.pgn`, await (await fetchFile(`studies/${this.view.id}`)).text());
  }

  /** Takes the game to the other of the two views. */
  async #copy() {
    await flush();
    if (!this.view) return;
    const kind = this.#kind === "review" ? "analysis" : "review";
    const id = await ask(`studies/${this.view.id}/copy?kind=${kind}`, { game: this.view.chosen });
    navigate(`#${kinds[kind].address}/${id}`);
  }
}
