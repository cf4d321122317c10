// The public API. Every failure becomes an ApiError whose message a player can read.

const ROOT = "/api/v1/";
const TIMEOUT_MS = 20_000;

export class ApiError extends Error {
  constructor(message, status = 0) {
    super(message);
    this.status = status;
  }

  /** The request itself is at fault, so sending it again will not help. */
  get refused() {
    return [400, 404, 413].includes(this.status);
  }
}

async function explain(response) {
  const problem = await response.json().catch(() => ({}));
  const details = new Set((problem.errors ?? []).map((error) => error.detail));
  return [...details].join(" ") || problem.detail || `The server answered with error ${response.status}.`;
}

async function send(path, init) {
  try {
    const response = await fetch(ROOT + path, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (!response.ok) throw new ApiError(await explain(response), response.status);
    return await (response.headers.get("Content-Type").includes("json") ? response.json() : response.text());
  } catch (error) {
    throw error instanceof ApiError ? error : new ApiError("The server could not be reached.");
  }
}

export const get = (path, query) => send(query ? `${path}?${new URLSearchParams(query)}` : path);

export const post = (path, body) =>
  send(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });
