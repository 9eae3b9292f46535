// Mistakes that the check must catch. It fails if a line under `@ts-expect-error` is accepted.

import { change, get, getAll, post, remove } from "../static/api/request.js";
import { follow } from "../static/api/stream.js";
import { h } from "../static/ui/dom.js";

type LiveTable = import("../static/api/tables.js").LiveTable;

export async function mistakes(id: string, live: LiveTable, signal: AbortSignal) {
  (await get(`/v1/players/${id}`)).name;
  // @ts-expect-error A wrong field of a reply.
  (await get(`/v1/players/${id}`)).nmae;
  // @ts-expect-error A wrong route.
  await get(`/v1/player/${id}`);
  // @ts-expect-error A wrong end of a route.
  await get(`/v1/players/${id}/name`);
  // @ts-expect-error A path that could be anything.
  await get(id);
  // @ts-expect-error A wrong method.
  await remove("/v1/games");

  (await getAll("/v1/me/tables", { status: "open" }))[0].version;
  // @ts-expect-error A wrong field of an item.
  (await getAll("/v1/me/tables"))[0].prompt;
  // @ts-expect-error A wrong field of a query.
  await getAll("/v1/me/tables", { state: "open" });

  await change("/v1/me", { name: "Ana" });
  // @ts-expect-error A wrong field of a body.
  await change("/v1/me", { name: "Ana", nick: "A" });
  // @ts-expect-error A wrong type in a body.
  await change("/v1/me", { name: 7 });
  await post("/v1/tables", { game: id, seats: ["me"] });
  // @ts-expect-error A missing field.
  await post("/v1/tables", { game: id });
  // @ts-expect-error A missing body.
  await post("/v1/tables");

  await live.call("resign");
  // @ts-expect-error A wrong route of a table.
  await live.call("give-up");

  follow("/v1/me/stream", { signal, onMessage: (notice) => notice.type === "your_turn" });
  // @ts-expect-error A wrong kind of notice.
  follow("/v1/me/stream", { signal, onMessage: (notice) => notice.type === "my_turn" });

  h("input.wide", { onkeydown: (event) => event.key + event.currentTarget.value }).value;
  // @ts-expect-error A wrong field of an event.
  h("input", { onclick: (event) => event.key });
  // @ts-expect-error An object among the children.
  h("p", {}, { name: "Ana" });
}
