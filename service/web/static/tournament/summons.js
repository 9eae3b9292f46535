// Call an entrant to their next table, whichever page they are on: its clock is running.

import { get, getAll, Problem } from "../api/request.js";
import { me, session } from "../api/session.js";
import { follow } from "../api/stream.js";
import { linkButton } from "../ui/controls.js";
import { h, patch } from "../ui/dom.js";
import { href } from "../ui/router.js";
import { oneAtATime } from "../ui/timers.js";

const NEWS = ["game_started", "game_over"];

const place = h(".summons", { role: "alert" });
const dismissed = new Set();
let listening;
let tables = [];

export function startSummons() {
  document.getElementById("notices").append(place);
  addEventListener("hashchange", draw);
  session.addEventListener("change", reconsider);
  reconsider();
}

/** A stream takes one of the browser's few connections, so only an entrant holds this one. */
export function expectTables() {
  if (listening) return;
  listening = new AbortController();
  const onMessage = ({ type, tournament }) => tournament && NEWS.includes(type) && look();
  follow("/v1/me/stream", { signal: listening.signal, onOpen: look, onMessage });
}

async function reconsider() {
  listening?.abort();
  listening = undefined;
  tables = [];
  draw();
  const mine = me() && (await get("/v1/me/tournaments").catch(letPass));
  if (mine?.items.some(({ status }) => status !== "finished")) expectTables();
}

const look = oneAtATime(async () => {
  const playing = me() && (await getAll("/v1/me/tables", { status: "playing" }).catch(letPass));
  const isExpected = ({ tournament, seats, you }) =>
    tournament && seats[you]?.presence !== "resigned";
  tables = playing?.filter(isExpected) ?? [];
  draw();
});

/** The table's own page needs no call, and nor does the tournament's, which has its own. */
function draw() {
  const here = location.hash.split("?")[0];
  const isHere = ({ id, tournament }) =>
    [href(`/tables/${id}`), href(`/tournaments/${tournament}`)].includes(here) ||
    here.endsWith("/projector");
  const table = tables.find((one) => !dismissed.has(one.id) && !isHere(one));
  function dismiss() {
    dismissed.add(table.id);
    draw();
  }
  patch(
    place,
    table &&
      h(
        "p.notice",
        h("span", "Your game is on."),
        linkButton("Go to my table", href(`/tables/${table.id}`), "primary"),
        h("button.quiet", { onclick: dismiss, "aria-label": "Dismiss" }, "×"),
      ),
  );
}

/** The page that is open reports trouble with the service, and the next connection looks again. */
function letPass(error) {
  if (!(error instanceof Problem)) throw error;
}
