// Runs `tsc --checkJs`. It follows imports into the files that tsconfig.json excludes, so their errors are dropped.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

/** @type {{exclude: string[]}} */
const { exclude } = JSON.parse(readFileSync("tsconfig.json", "utf8"));
const tsc = spawnSync("tsc", ["--checkJs", "--pretty", "false"], { encoding: "utf8", maxBuffer: Infinity });
if (tsc.error || tsc.stderr || tsc.signal) throw tsc.error ?? new Error(tsc.stderr || `tsc got ${tsc.signal}.`);

// An error is one line that starts with its file, and any indented lines after it. A syntax error (TS1…) stops
// tsc from checking anything, so it counts wherever it is.
const errors = tsc.stdout.split(/\n(?=\S)/).filter((error) => error.trim());
/** @param {string} error */
const exempt = (error) => exclude.some((file) => error.startsWith(`${file}(`)) && !/: error TS1\d{3}:/.test(error);
const counted = errors.filter((error) => !exempt(error));
for (const error of counted) console.error(error.trimEnd());
process.exitCode = counted.length ? 1 : 0;
