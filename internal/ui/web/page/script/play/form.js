// The choices for a new game.

import { find, part } from "../dom.js";
import { Memory } from "../memory.js";
import { capital, levelName } from "../words.js";

export class NewGameForm {
  /** @type {Memory<Record<string, string>>} */
  #memory = new Memory("choices", "localStorage");
  #form;
  #level;
  #levelChosen = false;
  #filled = false;

  /**
   * @param {HTMLElement} view
   * @param {() => void} submitted
   */
  constructor(view, submitted) {
    this.#form = find(view, ".new-game", HTMLFormElement);
    this.#level = find(this.#form, "[name=level]", HTMLInputElement);
    this.coach = find(view, "[name=coach]", HTMLInputElement);
    this.coach.checked = this.#memory.get()?.coach === "on";
    this.coach.addEventListener("change", () => this.#remember({ coach: this.coach.checked ? "on" : "off" }));
    this.#level.addEventListener("input", () => {
      this.#levelChosen = true;
    });
    this.#form.addEventListener("input", () => this.#update());
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      submitted();
    });
  }

  /**
   * Takes the levels and endings on offer. Until the player chooses a level, it follows the rating.
   * @param {HistoryView} history
   */
  offer({ minLevel, maxLevel, level, practices }) {
    if (!this.#filled) {
      this.#filled = true;
      // The slider's last notch is full strength.
      Object.assign(this.#level, { min: minLevel, max: maxLevel + Number(this.#level.step) });
      const [winning, holding] = this.#form.querySelectorAll("optgroup");
      for (const { id, name, hold } of practices) (hold ? holding : winning)?.append(new Option(name, id));
      for (const [name, value] of Object.entries(this.#memory.get() ?? {})) {
        const field = this.#form.elements.namedItem(name);
        if (field && "value" in field) field.value = value;
      }
    }
    if (!this.#levelChosen) this.#level.value = String(level);
    this.#update();
  }

  /** @returns {Choices} */
  choices() {
    const clock = this.#value("clock");
    return {
      side: this.#value("side"),
      level: this.#level.value === this.#level.max ? "max" : this.#level.value,
      clock: clock === "custom" ? this.#value("custom") : clock,
      start: this.#value("start"),
      fen: this.#value("fen"),
      coach: this.coach.checked,
    };
  }

  /** @param {string} name */
  #value(name) {
    return String(new FormData(this.#form).get(name) ?? "");
  }

  /** Remembers the choices for another day. Only those that the server has accepted may be. */
  accepted() {
    this.#remember({ side: this.#value("side"), clock: this.#value("clock"), custom: this.#value("custom") });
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
    this.#memory.set({ ...this.#memory.get(), ...choices });
  }

  #update() {
    const practice = this.#form.querySelector("optgroup :checked") !== null;
    const level = capital(levelName(practice ? "max" : this.choices().level));
    part(this.#form, "output").textContent = level;
    Object.assign(this.#level, { disabled: practice, ariaValueText: level });
    const wanted = { custom: this.#value("clock") === "custom", fen: this.#value("start") === "position" };
    for (const [name, shown] of Object.entries(wanted)) {
      Object.assign(part(this.#form, `[name=${name}]`), { hidden: !shown, disabled: !shown });
    }
  }
}
