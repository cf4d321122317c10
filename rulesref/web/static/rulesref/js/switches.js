// Changes of variant that can be taken back.

import { Stored } from "./stored.js";
import { same } from "./timeline.js";

/** @import { State } from "./types.js" */

/** @param {State} state */
const entered = ({ position, move, sheet, variant }) => [position, move, sheet, variant];

/**
 * Whether `whole` still has every value in `part`.
 * @param {any} whole
 * @param {any} part
 * @returns {boolean}
 */
export function contains(whole, part) {
  if (part === null || part === undefined) return true;
  if (typeof part !== "object") return whole === part;
  return Object.entries(part).every(([key, value]) => contains(whole?.[key], value));
}

/** The states left behind by a run of switches with no edit between them. */
export class Switches {
  /** @param {string} page */
  constructor(page) {
    this.trail = new Stored(`${page}:switches`);
  }

  /**
   * The state that was left in `variant`, if nothing has been entered since.
   * @param {State} now
   * @param {string | null} variant
   * @returns {State | undefined}
   */
  left(now, variant) {
    return this.#run(now).find((state) => state.variant === variant);
  }

  /**
   * @param {State} from
   * @param {State} to
   */
  record(from, to) {
    const others = this.#run(from).filter(({ variant }) => variant !== from.variant && variant !== to.variant);
    this.trail.write([...others, from, to]);
  }

  /**
   * @param {State} now
   * @returns {State[]}
   */
  #run(now) {
    const trail = this.trail.read();
    return Array.isArray(trail) && trail.length && same(entered(trail.at(-1)), entered(now)) ? trail : [];
  }
}
