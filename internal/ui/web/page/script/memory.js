// What the browser remembers. The page still works where storage is forbidden or full.

/** @template T */
export class Memory {
  #key;
  #area;

  /**
   * @param {string} key
   * @param {"localStorage" | "sessionStorage"} area the second lasts only as long as the tab
   */
  constructor(key, area) {
    this.#key = `precept.${key}`;
    this.#area = area;
  }

  /** @returns {T | null} */
  get() {
    try {
      return JSON.parse(window[this.#area].getItem(this.#key) ?? "null");
    } catch {
      return null;
    }
  }

  /** @param {T} value */
  set(value) {
    try {
      window[this.#area].removeItem(this.#key);
      window[this.#area].setItem(this.#key, JSON.stringify(value));
    } catch {
      // Nothing is remembered.
    }
  }
}
