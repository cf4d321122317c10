// What the referee and the scorepad share: the teams, and the points that only the box knows.

import { h } from "../../js/ui.js";

export const ANIMALS = ["tiger", "elephant", "crocodile", "bear", "monkey"];
export const PLACES = ["1st", "2nd", "3rd"];
export const PLAYERS = { min: 2, max: 5 };
export const MAX_POINTS = 1000;

const MAX_NAME_SHOWN = 10;

// The diagram's colours, which only tell the seats apart.
const TEAM_COLOURS = ["#1d5fc2", "#b02a84", "#08756a", "#8a5a00", "#3b4048"];

/** As the referee counts them, for a position that lists no teams or only one. */
export function playerCount({ players, podiums, to_move: toMove }) {
  const named = [toMove ?? 0, ...Object.values(podiums ?? {}).flat()];
  return Math.max(PLAYERS.min, players?.length ?? Math.max(...named) + 1);
}

export const playerOptions = (table, count) => TEAM_COLOURS.slice(0, count).map((colour, value) => {
  const name = table.playerName(value);
  const letters = [...name];
  const short = letters.length > MAX_NAME_SHOWN ? `${letters.slice(0, MAX_NAME_SHOWN - 1).join("")}…` : name;
  return { value, colour, name, label: table.names?.[value]?.trim() ? short : `${value + 1}` };
});

/** A space, 0 for the start, or "podium". */
export const placeOf = ({ players, podiums }, player, animal) =>
  (podiums?.[animal]?.includes(player) ? "podium" : players?.[player]?.[animal] ?? 0);

/** Gives every player a team and every podium a list. */
export function seat(position) {
  position.players = Array.from({ length: playerCount(position) }, (_, player) => position.players?.[player] ?? {});
  position.podiums = Object.fromEntries(Object.entries(position.podiums ?? {}).map(([animal, owners]) => [animal, owners ?? []]));
}

function leave(position, absent) {
  const player = position.players.length - 1;
  const arrivals = Object.entries(position.podiums).map(([animal, owners]) => [animal, owners.indexOf(player)]).filter(([, place]) => place >= 0);
  for (const [animal, place] of arrivals) position.podiums[animal].splice(place, 1);
  absent[player] = { team: position.players.pop(), arrivals, toMove: position.to_move === player };
  if (absent[player].toMove) position.to_move = 0;
}

/** Returns whether every animal found its space still free. */
function rejoin(position, absent) {
  const player = position.players.length;
  const { team = {}, arrivals = [], toMove } = absent[player] ?? {};
  delete absent[player];
  const taken = position.players.flatMap(Object.values);
  const free = (space) => !space || !(taken.includes(space) || space > (position.board?.length ?? Infinity));
  position.players.push(Object.fromEntries(Object.entries(team).filter(([, space]) => free(space))));
  for (const [animal, place] of arrivals) (position.podiums[animal] ??= []).splice(place, 0, player);
  if (toMove) position.to_move = player;
  return Object.values(team).every(free);
}

/** Seats this many players. The animals of those who leave wait in `absent`. Returns whether all came back. */
export function reseat(position, count, absent) {
  seat(position);
  let whole = true;
  while (position.players.length > count) leave(position, absent);
  while (position.players.length < count) whole = rejoin(position, absent) && whole;
  return whole;
}

/** What to say when there are to be `count` players in these positions, if any animals leave the board. */
export function leavingNotice(table, positions, count) {
  const leaving = TEAM_COLOURS.map((_, player) => player).filter((player) =>
    player >= count && positions.some((position) => ANIMALS.some((animal) => placeOf(position, player, animal))));
  const names = new Intl.ListFormat("en").format(leaving.map(table.playerName));
  return names && `The animals of ${names} are set aside. Add the player${leaving.length > 1 ? "s" : ""} again to bring them back.`;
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
