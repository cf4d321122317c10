// Prints, as JSON, what would break a client. Usage: node breaking-changes.js OLD.json NEW.json
import { readFileSync } from "node:fs";
import { apiCompare } from "api-smart-diff";

const [before, after] = process.argv.slice(2).map((path) => JSON.parse(readFileSync(path, "utf8")));
// The library lets an optional field go; we refuse unknown fields, so a client that sends it would break.
const dropsField = (diff) => diff.action === "remove" && diff.path.at(-2) === "properties";

// It also reads every named schema as a request's. A reply may gain a field that is always there.
const sent = new Set();
function collect(node) {
  for (const [, name] of JSON.stringify(node ?? null).matchAll(/"#\/components\/schemas\/([^"]+)"/g)) {
    if (!sent.has(name)) collect(sent.add(name) && before.components.schemas[name]);
  }
}
collect(Object.values(before.paths).flatMap(Object.values).map((operation) => operation.requestBody));
const growsReply = ({ action, path }) =>
  action === "add" && path[0] === "components" && !sent.has(path[2]) && ["properties", "required"].includes(path.at(-2));

const breaking = apiCompare(before, after).diffs.filter((diff) => (diff.type === "breaking" && !growsReply(diff)) || dropsField(diff));
console.log(JSON.stringify(breaking.map((diff) => `${diff.action} ${diff.path.join(" ")}`)));
