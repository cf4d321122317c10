// Says where an entry comes from, as `label_of` in rulesref/web/labels.py does on the server.

import { config } from "./config.js";

/**
 * @param {{id: string, kind: string, authority: string, source?: string, variant?: string | null}} entry
 * @returns {{text: string, style: string, source: string}} `source` is empty where the label says it all.
 */
export function labelOf({ id, kind, authority, source = "", variant }) {
  const { authorities, authors, sourced, tip, byAuthor } = config.labels;
  const author = authors[`${id.split(":")[0]}:${variant}`];
  if (kind === "tip") return { text: tip, style: "advice", source };
  if (!sourced.includes(authority)) return { text: authorities[authority], style: authority, source: "" };
  if (author) return { text: byAuthor.replace("{}", () => author), style: "community", source: "" };
  return { text: authorities[authority], style: authority, source: authority === "community" ? source : "" };
}
