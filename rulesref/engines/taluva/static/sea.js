// Widens the diagram with empty hexes, so that every place for a tile, and any distant hex, can be tapped.

import { svg } from "../../js/ui.js";
import { spotAt, surroundings } from "./island.js";

/** @typedef {number[]} Spot */

// The diagram's measures and colours.
const RADIUS = 30;
const [COLUMN, ROW] = [RADIUS * Math.sqrt(3), RADIUS * 1.5];
const MARGIN = 2;
const LEGEND_HEIGHT = 30;
const BARE = { fill: "#15384d", stroke: "#2c5871", ink: "#8fb2c6", name: "bare table" };
const UNKNOWN = { fill: "#4a4f55", stroke: "#6b7178", ink: "#d3d7db", name: "not sketched" };

const MAX_COORDINATE = 1000;
const MAX_FILLED = 3000;
const SMALLEST = { width: 7 * COLUMN, height: 5 * ROW };

/** @param {Spot} at */
const centre = ([q, r]) => [COLUMN * (q + r / 2), ROW * r];

/**
 * @param {Spot} at
 * @param {typeof BARE} look
 */
function emptyHex(at, { fill, stroke, ink, name }) {
  const [x, y] = centre(at);
  const corners = [0, 1, 2, 3, 4, 5].map((corner) => (Math.PI * (1 + 2 * corner)) / 6);
  const points = corners.map((angle) => `${(x + RADIUS * Math.cos(angle)).toFixed(1)},${(y + RADIUS * Math.sin(angle)).toFixed(1)}`);
  const unknown = name === UNKNOWN.name;
  return svg("g", { "data-spot": String(at), "data-unknown": unknown, "aria-label": `(${at.join(", ")}): ${name}` },
    svg("polygon", { points: points.join(" "), fill, stroke }),
    unknown && svg("text", { x, y: y + 5, "font-size": 18, fill: ink, "data-unknown-mark": "" }, "?"),
    svg("text", { x, y: y + 19.5, "font-size": 8, fill: ink }, at.join(", ")));
}

/**
 * The least and greatest of some coordinates, moved apart by `reach` and to at least `least` between them.
 * @param {number[]} values
 * @param {number} reach
 * @param {number} least
 */
function span(values, reach, least) {
  const [low, high] = [Math.min(...values) - reach, Math.max(...values) + reach];
  const lacking = Math.max(0, least - (high - low)) / 2;
  return [low - lacking, high + lacking];
}

/**
 * The hexes whose centres lie in a rectangle, or null if they are too many to draw.
 * @param {number[]} sides Left, right, top and bottom.
 */
function within([left, right, top, bottom]) {
  if (((right - left) / COLUMN) * ((bottom - top) / ROW) > MAX_FILLED) return null;
  const slack = 0.01;
  const spots = [];
  for (let r = Math.ceil(top / ROW - slack); r <= bottom / ROW + slack; r++) {
    for (let q = Math.ceil(left / COLUMN - r / 2 - slack); q <= right / COLUMN - r / 2 + slack; q++) spots.push([q + 0, r + 0]);
  }
  return spots;
}

/**
 * @param {string} source
 * @param {Spot[]} land
 * @param {number} rings
 * @param {boolean} partial
 */
function widen(source, land, rings, partial) {
  const drawing = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
  const drawn = [...drawing.querySelectorAll("[data-spot]")];
  const names = new Set(drawn.map((spot) => spot.getAttribute("data-spot") ?? ""));
  const core = (land.length ? land : [[0, 0]]).map(centre);
  const others = [...names].map((name) => centre(spotAt(name)));
  /** @type {(axis: number, step: number, least: number) => number[]} */
  const extent = (axis, step, least) =>
    span([...span(core.map((point) => point[axis]), rings * step, least), ...others.map((point) => point[axis])], 0, 0);
  const [left, right, top, bottom] = [...extent(0, COLUMN, SMALLEST.width - COLUMN), ...extent(1, ROW, SMALLEST.height + ROW)];

  for (const at of within([left, right, top, bottom]) ?? surroundings({ hexes: land.map((at) => ({ at })) })) {
    if (names.has(String(at)) || at.some((/** @type {number} */ value) => Math.abs(value) > MAX_COORDINATE)) continue;
    names.add(String(at));
    drawn[0].before(emptyHex(at, partial ? UNKNOWN : BARE));
  }

  const [oldX, oldY, oldWidth, oldHeight] = (drawing.getAttribute("viewBox") ?? "").split(" ").map(Number);
  const pad = RADIUS + MARGIN;
  const box = { x: left - pad, y: top - pad, width: right - left + 2 * pad, height: bottom - top + 2 * pad + LEGEND_HEIGHT };
  drawing.setAttribute("viewBox", Object.values(box).map((side) => side.toFixed(1)).join(" "));
  for (const [name, side] of Object.entries(box)) drawing.querySelector("rect")?.setAttribute(name, String(side));
  const shift = [box.x + box.width / 2 - oldX - oldWidth / 2, box.y + box.height - oldY - oldHeight];
  drawing.querySelector("[data-legend]")?.setAttribute("transform", `translate(${shift.join(" ")})`);
  return new XMLSerializer().serializeToString(drawing);
}

let last = { key: "", widened: "" };

/**
 * The diagram, filled out to a rectangle that reaches `rings` hexes beyond the island.
 * @param {string} source
 * @param {{hexes?: {at: Spot}[], partial?: boolean}} position
 * @param {number} rings
 */
export function withSea(source, { hexes = [], partial = false }, rings) {
  const key = [rings, partial, source].join();
  if (key !== last.key) last = { key, widened: widen(source, hexes.map(({ at }) => at), rings, partial) };
  return last.widened;
}
