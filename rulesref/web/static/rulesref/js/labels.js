// How an entry's label is shown, as `styled` in rulesref/web/labels.py does on the server.

import { config } from "./config.js";

/**
 * @param {{label: string, authority: string, source?: string}} entry
 * @returns {{text: string, style: string, source: string}} `source` is empty where the label says it all.
 */
export function labelOf({ label, authority, source = "" }) {
  return {
    text: label,
    style: label === config.authorities[authority] ? authority : "other",
    source: authority === "community" ? source : "",
  };
}
