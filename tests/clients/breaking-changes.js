// Prints, as JSON, what would break a client. Usage: node breaking-changes.js OLD.json NEW.json
import { readFileSync } from "node:fs";
import { apiCompare } from "api-smart-diff";

const [before, after] = process.argv.slice(2).map((path) => JSON.parse(readFileSync(path, "utf8")));
// The library lets an optional field go; we refuse unknown fields, so a client that sends it would break.
const dropsField = (diff) => diff.action === "remove" && diff.path.at(-2) === "properties";
const breaking = apiCompare(before, after).diffs.filter((diff) => diff.type === "breaking" || dropsField(diff));
console.log(JSON.stringify(breaking.map((diff) => `${diff.action} ${diff.path.join(" ")}`)));
