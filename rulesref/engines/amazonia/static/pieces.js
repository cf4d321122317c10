// The game's pieces. Prices, sizes and points come from its stored tables.

import { get } from "../../js/api.js";
import { config } from "../../js/config.js";
import { words } from "../../js/ui.js";

const { results } = await get(`scoring-tables/?game=${config.game}`);
const rows = (slug) => results.find(({ id }) => id === `${config.game}:${slug}`)?.rows ?? [];
const slugged = (text) => text.toLowerCase().replaceAll(" ", "-");

export const RESOURCES = ["currency", "leaf", "water", "fruit"];
export const TERRAINS = [
  { value: "forest", label: "Forest", colour: "#8fc47c" },
  { value: "river", label: "River", colour: "#92cdea" },
  { value: "marsh", label: "Marsh", colour: "#d6c283" },
];
export const BONUSES = ["seed", "draw", "renew", "compost", "relocate", "special-tile"];
export const ANIMALS = ["woodpecker", "leaf-frog", "tamarin", "toucan", "macaw", "caiman", "giant-otter", "jaguar"];
export const BONUSES_FOR_SALE = rows("bonus-prices").map(({ bonus }) => slugged(bonus));

export const PLANT_GROUND = { tree: "forest", flower: "river" };

export const isLife = (kind) => kind in PLANT_GROUND || kind === "unique" || ANIMALS.includes(kind);

export const goesOnJungle = (kind) => isLife(kind) || ["terrain", "special-tile", "relocate"].includes(kind);

/** The price that the referee assumes for a Base Animal; empty for anything else. */
export function assumedPrice(kind) {
  const listed = rows("animal-prices").find(({ animal }) => slugged(animal) === kind) ?? {};
  return Object.fromEntries(RESOURCES.filter((resource) => listed[resource]).map((resource) => [resource, listed[resource]]));
}

const NAMES = { unique: "Unique Animal", terrain: "Terrain Tile", scenery: "Scenery card", insect: "Insect card" };

export const nameOf = (kind) => NAMES[kind] ?? words(kind);

export const keyNumber = (name) => rows("key-numbers").find((row) => row.name === name)?.number;

/** How many hexes a piece covers; undefined for a Unique Animal, whose card decides. */
export const sizeOf = (life) =>
  life === "unique" ? undefined : rows("animal-footprints").find(({ animal }) => slugged(animal) === life)?.hexes ?? 1;

/** The points of each space of a track, from space 0. */
export const trackPoints = (track) => [0, ...rows(`${track}-track`).map(({ points }) => points ?? 0)];
