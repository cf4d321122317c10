// Searches, judges and scores through the generated types. Usage: node client.js BASE_URL
import createClient from "openapi-fetch";
import type { components, paths } from "./rulesref.js";

declare const process: { argv: string[] };

const client = createClient<paths>({ baseUrl: process.argv[2] });

const found = await client.GET("/api/v1/search/", {
  params: { query: { q: "can I build on a volcano", game: "taluva" } },
});
const judged = await client.POST("/api/v1/games/taluva/validate/", {
  body: {
    position: { hexes: [{ at: [0, 0], terrain: "volcano", level: 1 }] },
    move: { type: "hut", at: [0, 0] },
  },
});
const asked = await client.POST("/api/v1/games/{game}/checklists/{id}/", {
  params: { path: { game: "toll-road", id: "pass-a-gate" } },
  body: { answers: { open: true } },
});
const scored = await client.POST("/api/v1/games/{game}/score/", {
  params: { path: { game: "toll-road" } },
  body: { scorepad: [1, 2].map((goods) => ({ goods, coins: 0, roads: {}, fleet: 0 })) },
});

type Move = components["schemas"]["TaluvaValidateRequest"]["move"];
// @ts-expect-error The types are tight enough to refuse a move that the game does not have.
const castle: Move = { type: "castle", at: [0, 0] };

console.log(JSON.stringify({
  found: found.data?.results[0].id,
  verdict: judged.data?.verdict,
  cited: judged.data?.violations[0].rule.id,
  asked: asked.data?.missing[0].key,
  place: scored.data?.scores[0].place,
}));
