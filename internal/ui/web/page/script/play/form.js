// The choices for a new game.

import { find, part } from "../dom.js";
import { Memory } from "../memory.js";
import { capital, levelName } from "../words.js";

export class NewGameForm {
  /** @type {Memory<Record<string, string>>} */
  #memory = new Memory("choices", "localStorage");
  #kept = this.#memory.get() ?? {};
  #form;
  #level;
  /** @type {HistoryView["styles"]} */
  #styles = [];

  /**
   * @param {HTMLElement} view
   * @param {() => void} submitted
   * @param {(name: string, position: "on" | "off") => void} switched
   */
  constructor(view, submitted, switched) {
    this.#form = find(view, ".new-game", HTMLFormElement);
    this.#level = find(this.#form, "[name=level]", HTMLInputElement);
    this.coach = find(view, "[name=coach]", HTMLInputElement);
    this.instant = find(view, "[name=instant]", HTMLInputElement);
    for (const box of [this.coach, this.instant]) {
      box.checked = this.#kept[box.name] === "on";
      box.addEventListener("change", () => {
        const position = box.checked ? "on" : "off";
        this.#remember({ [box.name]: position });
        switched(box.name, position);
      });
    }
    this.#level.addEventListener("input", () => this.#remember({ level: this.#level.value }));
    this.#form.addEventListener("input", () => this.#update());
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      submitted();
    });
  }

  /**
   * Takes what is on offer. Until the player chooses a level, it follows the rating.
   * @param {HistoryView} history
   */
  offer(history) {
    if (this.#styles.length === 0) this.#fill(history);
    this.#level.value = this.#kept.level ?? String(history.level);
    this.#update();
  }

  /** @param {HistoryView} history */
  #fill({ minLevel, maxLevel, styles, openings, odds, practices }) {
    // The slider's last notch is full strength.
    Object.assign(this.#level, { min: minLevel, max: maxLevel + Number(this.#level.step) });
    this.#styles = styles;
    part(this.#form, "[name=style]").append(...styles.map(({ name }) => new Option(capital(name), name)));
    part(this.#form, "datalist").append(...openings.map((name) => new Option(name)));
    const [unequal, winning, holding] = this.#form.querySelectorAll("optgroup");
    for (const piece of odds) unequal?.append(new Option(`Precept without a ${piece}`, `odds:${piece}`));
    for (const piece of odds) unequal?.append(new Option(`You without a ${piece}`, `odds:my-${piece}`));
    for (const { id, name, hold } of practices) (hold ? holding : winning)?.append(new Option(name, id));
    for (const [name, value] of Object.entries(this.#kept)) {
      const field = this.#form.elements.namedItem(name);
      if (field && "value" in field) field.value = value;
    }
  }

  /** @returns {Choices} */
  choices() {
    const clock = this.#value("clock");
    return {
      side: this.#value("side"),
      level: this.#level.value === this.#level.max ? "max" : this.#level.value,
      style: this.#value("style"),
      clock: clock === "custom" ? this.#value("custom") : clock,
      theirClock: this.#value("theirClock"),
      start: this.#value("start"),
      opening: this.#value("opening"),
      fen: this.#value("fen"),
      coach: this.coach.checked,
      instant: this.instant.checked,
    };
  }

  /** @param {string} name of a field, which has no value while it is disabled */
  #value(name) {
    return String(new FormData(this.#form).get(name) ?? "");
  }

  /** Remembers the choices for another day. Only those that the server has accepted may be. */
  accepted() {
    for (const name of ["side", "style", "clock", "custom"]) this.#remember({ [name]: this.#value(name) });
  }

  /** Goes back to choices that cannot be refused. */
  reset() {
    const level = this.#level.value;
    this.#form.reset();
    this.#level.value = level;
    this.#update();
    this.accepted();
  }

  /** @param {Record<string, string>} choices */
  #remember(choices) {
    this.#memory.set(Object.assign(this.#kept, choices));
  }

  #update() {
    const practice = this.#form.querySelector(".endings :checked") !== null;
    const level = capital(levelName(practice ? "max" : this.choices().level));
    part(this.#form, "output").textContent = level;
    Object.assign(this.#level, { disabled: practice, ariaValueText: level });
    const [clock, start] = [this.#value("clock"), this.#value("start")];
    const wanted = {
      style: !practice,
      custom: clock === "custom",
      theirClock: clock !== "none",
      opening: start === "opening",
      fen: start === "position",
    };
    for (const [name, used] of Object.entries(wanted)) {
      part(this.#form, `[name=${name}]`).toggleAttribute("disabled", !used);
    }
    const style = this.#styles.find(({ name }) => name === this.#value("style"));
    part(this.#form, "#style-advice").textContent = style?.advice ?? "";
  }
}
