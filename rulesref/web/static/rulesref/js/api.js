// The public API. Every failure becomes an ApiError whose message a player can read.

const ROOT = "/api/v1/";
const TIMEOUT_MS = 20_000;

export class ApiError extends Error {
  /** `detail` is the API's own wording, for someone who writes requests by hand. */
  constructor(message, status = 0, detail = message) {
    super(message);
    this.detail = detail;
    this.status = status;
  }

  /** The request itself is at fault, so sending it again will not help. */
  get refused() {
    return [400, 404, 413].includes(this.status);
  }
}

// The API words these for programmers.
const REWORDED = [
  [/^Input should be less than or equal to (-?\d+).*/, "A number is too high: the most is $1."],
  [/^Input should be greater than or equal to (-?\d+).*/, "A number is too low: the least is $1."],
  [/^\w+ should have at most (\d+) items.*/, "That is too many: the most is $1."],
  [/^(\w+ should |This field |Unknown \w+ '|Unable to |Extra inputs ).*/s, "Something in it is incomplete, or not part of this game."],
];

function plain(detail) {
  const rewording = REWORDED.find(([pattern]) => pattern.test(detail));
  return rewording ? detail.replace(...rewording) : detail;
}

async function refusal(response) {
  const problem = await response.json().catch(() => ({}));
  const listed = (problem.errors ?? []).map((error) => error.detail);
  const details = listed.length ? listed : [problem.detail || "The server could not answer."];
  const joined = (sentences) => [...new Set(sentences)].join(" ");
  const error = new ApiError(joined(details.map(plain)), response.status, joined(details));
  return Object.assign(error, { retryAfter: Number(response.headers.get("Retry-After") ?? NaN) });
}

async function send(path, init) {
  try {
    const response = await fetch(ROOT + path, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (!response.ok) throw await refusal(response);
    return await (response.headers.get("Content-Type").includes("json") ? response.json() : response.text());
  } catch (error) {
    throw error instanceof ApiError ? error : new ApiError("The server could not be reached.");
  }
}

export const get = (path, query) => send(query ? `${path}?${new URLSearchParams(query)}` : path);

export const post = (path, body) =>
  send(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });
