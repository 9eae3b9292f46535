// Plays one game through openapi-fetch, with the types that openapi-typescript made and no casts.

import { randomUUID } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import createClient from "openapi-fetch";
import type { components, paths } from "./spec.js";

type Schemas = components["schemas"];

const [baseUrl, game] = process.argv.slice(2);
if (game !== "bambam" && game !== "tapas") throw new Error(`the spec has no game ${game}`);

/** Sends a request again until the service itself has answered it. */
async function retrying(request: Request): Promise<Response> {
  for (;;) {
    // The body is read here, so that a reply cut off half way counts as no reply.
    const reply = await fetch(request.clone())
      .then(async (whole) => new Response(await whole.arrayBuffer(), whole))
      .catch(() => null);
    if (reply && ![408, 429, 502, 503, 504].includes(reply.status)) return reply;
    await setTimeout(1000 * Number(reply?.headers.get("Retry-After") ?? 0.1));
  }
}

function data<T>(reply: { data?: T; error?: Schemas["Problem"] }): T {
  if (reply.data === undefined) throw new Error(`${reply.error?.code}: ${reply.error?.detail}`);
  return reply.data;
}

/** Checking `game` tells the compiler the view's type. */
function cardsInHand(table: Schemas["TableView"]): number {
  if (table.view === null || table.you === null) return 0;
  switch (table.game) {
    case "bambam": {
      const { hand, items } = table.view.seats[table.you];
      return (hand?.length ?? 0) + (items?.length ?? 0);
    }
    case "tapas": {
      const { hand, lucky } = table.view.seats[table.you];
      return (hand?.length ?? 0) + (lucky ? 1 : 0);
    }
  }
}

// @ts-expect-error: an action that no game has.
const unknown: Schemas["Answer"] = { prompt: "1", action: { type: "flip_the_table" } };

const player = data(
  await createClient<paths>({ baseUrl, fetch: retrying }).POST("/v1/players", {
    params: { header: { "Idempotency-Key": randomUUID() } },
    body: { name: "Tipa" },
  }),
);
const headers = { Authorization: `Bearer ${player.token}` };
const api = createClient<paths>({ baseUrl, fetch: retrying, headers });
let table = data(
  await api.POST("/v1/tables", {
    params: { header: { "Idempotency-Key": randomUUID() } },
    body: { game, seats: ["me", "bot:greedy"] },
  }),
);
const path = { id: table.id };
const refusal = await api.POST("/v1/tables/{id}/actions", {
  params: { path },
  body: { ...unknown, prompt: "none" },
});

let [moves, mostCards] = [0, 0];
while (table.result === null) {
  mostCards = Math.max(mostCards, cardsInHand(table));
  if (table.prompt) {
    const { id, actions } = table.prompt;
    const body = { prompt: id, action: actions[Math.floor(Math.random() * actions.length)] };
    table = data(await api.POST("/v1/tables/{id}/actions", { params: { path }, body }));
    moves += 1;
  } else {
    const query = { after: table.version, wait: 30 };
    table = data(await api.GET("/v1/tables/{id}", { params: { path, query } }));
  }
}

let events = 0;
for (let after = 0; after < table.version; ) {
  const page = data(await api.GET("/v1/tables/{id}/events", { params: { path, query: { after } } }));
  for (const entry of page.items) [after, events] = [entry.version, events + entry.events.length];
}
const refused = refusal.error?.code;
console.log(JSON.stringify({ table: table.id, moves, events, most_cards: mostCards, refused }));
