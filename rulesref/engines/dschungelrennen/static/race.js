// What the referee and the scorepad share: the teams, and the points that only the box knows.

import { h } from "../../js/ui.js";

export const ANIMALS = ["tiger", "elephant", "crocodile", "bear", "monkey"];
export const PLACES = ["1st", "2nd", "3rd"];
export const PLAYERS = { min: 2, max: 5 };
export const MAX_POINTS = 1000;

// The diagram's colours, which only tell the seats apart.
const TEAM_COLOURS = ["#1d5fc2", "#b02a84", "#08756a", "#8a5a00", "#3b4048"];

/** As the referee counts them, for a position that lists no teams or only one. */
export function playerCount({ players, podiums, to_move: toMove }) {
  const named = [toMove ?? 0, ...Object.values(podiums ?? {}).flat()];
  return Math.max(PLAYERS.min, players?.length ?? Math.max(...named) + 1);
}

export const playerOptions = (count) =>
  TEAM_COLOURS.slice(0, count).map((colour, value) => ({ value, colour, label: `${value + 1}`, name: `Player ${value + 1}` }));

/** Seats this many players. Those who leave take their animals along. */
export function seat(position, count = playerCount(position)) {
  position.players = Array.from({ length: count }, (_, player) => position.players?.[player] ?? {});
  const podiums = Object.entries(position.podiums ?? {});
  position.podiums = Object.fromEntries(podiums.map(([animal, owners]) => [animal, (owners ?? []).filter((owner) => owner < count)]));
  if (position.to_move >= count) position.to_move = 0;
}

/** A form for a podium's 2nd and 3rd places, if that is the fact asked for. */
export function askPoints({ pointer }, known, answer) {
  const animal = pointer.match(/\/points\/(\w+)$/)?.[1];
  if (!animal) return null;
  const [first = null, ...later] = known?.[animal] ?? [];
  const names = PLACES.slice(1);
  const field = (name, index) => h("label", { class: "field" },
    h("span", { class: "field-label" }, `${name} place`),
    h("input", { type: "number", class: "number", inputmode: "numeric", name, min: 0, max: MAX_POINTS, placeholder: later[index] }));
  const onsubmit = (event) => {
    event.preventDefault();
    const typed = names.map((name) => event.target.elements[name].value);
    answer([first, ...typed.map((text, index) => (text === "" ? later[index] ?? null : Number(text)))]);
  };
  return h("form", { class: "row", onsubmit }, names.map(field), h("button", { class: "button primary" }, "Answer"));
}
