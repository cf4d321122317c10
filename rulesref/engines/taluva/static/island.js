// Hex geometry, and the brushes that sketch an island. The referee, not this file, judges the result.

const DIRECTIONS = [[1, 0], [1, -1], [0, -1], [-1, 0], [-1, 1], [0, 1]];
const TOWER_LEVEL = 3;

export const TERRAINS = ["jungle", "clearing", "sand", "rock", "lake"];
export const KINDS = ["hut", "temple", "tower"];

export const spotAt = (name) => name.split(",").map(Number);
export const named = (at) => `(${at.join(", ")})`;
export const sameSpot = (a, b) => String(a) === String(b);
export const neighbours = ([q, r]) => DIRECTIONS.map(([dq, dr]) => [q + dq, r + dr]);
export const terrainSpots = (volcano, direction) => [direction, (direction + 1) % 6].map((side) => neighbours(volcano)[side]);
export const hexAt = (position, at) => position.hexes?.find((hex) => sameSpot(hex.at, at));

/** The number of players, even where the position leaves it to be inferred. */
export const playerCount = ({ players, to_move: mover = 0, hexes = [] }) =>
  players ?? Math.max(2, mover + 1, ...hexes.map((hex) => (hex.building?.owner ?? 0) + 1));

export function seat(position, player) {
  position.players = Math.max(playerCount(position), player + 1);
}

/** Applies a brush to one hex: a terrain, a kind of building, "higher", "lower", "erase" or "bare". */
export function paint(position, at, brush, owner) {
  const before = hexAt(position, at);
  const after = painted(before && { level: 1, ...before }, at, brush, owner);
  const hexes = position.hexes ?? [];
  position.hexes = (before ? hexes.map((hex) => (hex === before ? after : hex)) : [...hexes, after]).filter(Boolean);
  position.bare = [...(position.bare ?? []).filter((spot) => !sameSpot(spot, at)), ...(brush === "bare" ? [at] : [])];
  if (after?.building) seat(position, after.building.owner);
  const shape = (hex) => hex && [hex.level ?? 1, hex.terrain === "volcano"].join();
  if (!after || shape(before) !== shape(after)) forgetTiles(position, at);
  // The deck's size was checked against the island as it was, and the answers were about that island.
  delete position.tiles;
  delete position.answers;
  if (!position.hexes.length) delete position.phase;
}

/** The hexes of the settlement at `at`. */
export function settlementAt(position, at) {
  const owner = hexAt(position, at)?.building?.owner;
  const found = owner === undefined ? [] : [at];
  for (const spot of found) {
    const joined = neighbours(spot).filter((near) => hexAt(position, near)?.building?.owner === owner);
    found.push(...joined.filter((near) => !found.some((known) => sameSpot(known, near))));
  }
  return found;
}

/** The empty hexes within two steps of the island. */
export function surroundings(position) {
  const near = (position.hexes ?? []).flatMap(({ at }) => neighbours(at)).flatMap(neighbours);
  return [...new Set(near.map(String))].map(spotAt).filter((at) => !hexAt(position, at));
}

function painted(hex, at, brush, owner) {
  const { building, ...ground } = hex ?? { at, terrain: TERRAINS[0], level: 1 };
  if (brush === "bare") return null;
  if (brush === "erase") return building ? ground : null;
  if (brush === "lower") return ground.level > 1 ? { ...hex, level: hex.level - 1 } : hex;
  if (brush === "higher") return { ...(hex ?? ground), level: ground.level + 1 };
  if (brush === "volcano") return { ...ground, terrain: brush };
  if (TERRAINS.includes(brush)) return { ...(hex ?? ground), terrain: brush };
  if (building?.kind === brush && building.owner === owner) return ground;
  return { ...ground, level: Math.max(ground.level, brush === "tower" ? TOWER_LEVEL : 1), building: { kind: brush, owner } };
}

/** Once a hex is reshaped, which tile it belongs to is no longer known. */
function forgetTiles(position, at) {
  for (const hex of position.hexes.filter((hex) => "direction" in hex)) {
    if ([hex.at, ...terrainSpots(hex.at, hex.direction ?? 0)].some((spot) => sameSpot(spot, at))) delete hex.direction;
  }
  if (position.last_tile?.some((spot) => sameSpot(spot, at))) delete position.last_tile;
}
