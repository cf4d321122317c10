// Values that outlast a page, and that a game's referee and score pages can share.

/** A tab's own storage comes first; the shared one brings a game back after its tab was closed. */
const STORES = /** @type {const} */ (["sessionStorage", "localStorage"]);

/** One JSON value in the browser's storage. Where that is blocked or full, it lasts as long as the page. */
export class Stored {
  /** @type {any} */
  #unsaved;

  /** @param {string} key */
  constructor(key) {
    this.key = `rulesref:${key}`;
  }

  /** @returns {any} The value last written, or null. */
  read() {
    if (this.#unsaved !== undefined) return this.#unsaved;
    for (const store of STORES) {
      try {
        const text = window[store].getItem(this.key);
        if (text !== null) return JSON.parse(text);
      } catch {
        // Blocked or damaged, so try the next.
      }
    }
    return null;
  }

  /** @param {unknown} value */
  write(value) {
    this.#unsaved = undefined;
    for (const store of STORES) {
      try {
        window[store].setItem(this.key, JSON.stringify(value));
      } catch {
        this.#unsaved = value;
      }
    }
  }
}
