// A page's state and the states before it, kept in the browser's storage.

import { typingIn } from "./dom.js";

const UNDO_STEPS = 50;

export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

// A tab's own storage comes first; the shared one brings a game back after its tab was closed.
const STORES = ["sessionStorage", "localStorage"];

export class Timeline {
  #states = [];
  #field = null;

  constructor(key) {
    this.key = key;
    for (const store of STORES) {
      try {
        const states = JSON.parse(window[store].getItem(key));
        if (Array.isArray(states) && !this.#states.length) this.#states = states;
      } catch {
        // Storage may be blocked or damaged; the address still holds the state.
      }
    }
  }

  get now() {
    return this.#states.at(-1);
  }

  get canUndo() {
    return this.#states.length > 1;
  }

  /** With `step` false, or while typing on in one field, the change joins the one before it. */
  push(state, step = true) {
    if (same(state, this.now)) return;
    const field = typingIn();
    if (!step || (field && field === this.#field)) this.#states.pop();
    this.#field = field;
    this.#states = [...this.#states.slice(-UNDO_STEPS), state];
    this.#save();
  }

  undo() {
    this.#states.pop();
    this.#field = null;
    this.#save();
  }

  #save() {
    for (const store of STORES) {
      try {
        window[store].setItem(this.key, JSON.stringify(this.#states));
      } catch {
        // As above, or it is full.
      }
    }
  }
}
