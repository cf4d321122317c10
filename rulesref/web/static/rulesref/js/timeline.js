// A page's state and the states before it, kept in the browser's storage.

import { typingIn } from "./dom.js";
import { Stored } from "./stored.js";

const UNDO_STEPS = 50;

export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

export class Timeline {
  #states = [];
  #field = null;

  constructor(key) {
    this.stored = new Stored(key);
    const states = this.stored.read();
    if (Array.isArray(states)) this.#states = states;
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

  /** Changes the past as well as the present, so that Undo does not take the change back. */
  amend(change) {
    this.#states = this.#states.map(change);
    this.#save();
  }

  #save() {
    this.stored.write(this.#states);
  }
}
