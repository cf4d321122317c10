// Replies from the referee, filed under the request that they answer, so that a late one is never shown
// for another position.

import { post } from "./api.js";

const KEPT = 60;
const RETRIES = 2;
const LONGEST_WAIT_SECONDS = 5;

/** A busy server says when to come back. A short wait is not worth a player's attention. */
async function postWithRetries(path, body, retries = RETRIES) {
  try {
    return await post(path, body);
  } catch (error) {
    if (!retries || !(error.retryAfter <= LONGEST_WAIT_SECONDS)) throw error;
    await new Promise((resolve) => setTimeout(resolve, error.retryAfter * 1000));
    return postWithRetries(path, body, retries - 1);
  }
}

export class Replies {
  #calls = new Map();

  /** `onReply` runs whenever a request ends, well or badly. */
  constructor(game, onReply) {
    this.game = game;
    this.onReply = onReply;
  }

  /** Sends the request unless it was sent before. The call gains `reply` or `error` before `done` settles. */
  call(route, body) {
    const key = JSON.stringify([route, body]);
    const call = this.#calls.get(key) ?? this.#send(route, body);
    this.#calls.delete(key);
    this.#calls.set(key, call);
    if (this.#calls.size > KEPT) this.#calls.delete(this.#calls.keys().next().value);
    return call;
  }

  forgetFailures() {
    for (const [key, call] of this.#calls) if (call.error && !call.error.refused) this.#calls.delete(key);
  }

  #send(route, body) {
    const call = { pending: true };
    call.done = postWithRetries(`games/${this.game}/${route}/`, body)
      .then((reply) => (call.reply = reply), (error) => (call.error = error))
      .then(() => {
        call.pending = false;
        this.onReply();
      });
    return call;
  }
}
