// Step through a table's versions, as any seat saw them or with all cards open.

import { allGames, titleOf } from "../api/games.js";
import { get, getAll } from "../api/request.js";
import { me } from "../api/session.js";
import { isOver } from "../api/tables.js";
import { explainByTouch } from "../table/explaining.js";
import { fly } from "../table/flights.js";
import { Picker } from "../table/picker.js";
import { result } from "../table/result.js";
import { rulesButton } from "../table/rules.js";
import { scene } from "../table/scene.js";
import { nameOf } from "../table/seats.js";
import { caption } from "../table/story.js";
import { marks, remark, turningPoints, watchReview } from "../table/turning-points.js";
import { button, downloadButton, select, shareField } from "../ui/controls.js";
import { tell } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { inPlainWords, toast } from "../ui/notices.js";
import { fullLink, go, href } from "../ui/router.js";
import { every, oneAtATime } from "../ui/timers.js";

const PLAY_MS = 900;
const PRIVATE_LINK =
  "This table is private. Whoever has the link can watch it, but only its players see hidden cards.";

export async function replay({ params: { id }, query, signal, show }) {
  const path = `/v1/tables/${id}`;
  const { invite } = query;
  const [final] = await Promise.all([get(path, { invite }), allGames()]);
  if (!isOver(final) || !final.view) return location.replace(href(`/tables/${id}`, { invite }));

  const isMember = final.you !== null || final.creator === me()?.id;
  const mayOpen = !final.private || isMember;
  const viewer = mayOpen ? (query.viewer ?? "all") : "spectator";
  const entries = await getAll(`${path}/events`, { invite, viewer });
  const first = entries.find(({ events }) => events.some((e) => e.type === "game_started")).version;
  const within = (version) => Math.min(Math.max(version, first), final.version);
  const moment = (more) => [`/tables/${id}/replay`, { at, viewer, invite, ...more }];
  let at = within(Math.trunc(Number(query.at)) || first);
  let table;
  let isPlaying = false;
  let review = { progress: 0, turning_points: [] };

  const load = oneAtATime(async () => {
    const before = table?.version;
    table = await get(path, { invite, viewer, at });
    if (signal.aborted) return;
    draw();
    if (table.version === before + 1) fly(table, entries[before]);
    if (table.version !== at) return;
    document.querySelector(".transport input").value = at;
    history.replaceState(null, "", href(...moment()));
  });

  async function seek(version) {
    at = within(version);
    isPlaying &&= at < final.version;
    await load().catch((error) => toast(inPlainWords(error)));
  }

  async function showMove(version) {
    await seek(version);
    scrollTo(0, 0);
  }

  function togglePlay() {
    isPlaying = !isPlaying;
    return seek(isPlaying && at === final.version ? first : at);
  }

  function heading(told) {
    const title = `Move ${table.version - first} of ${final.version - first}`;
    const said = h("p", { tabindex: 0 }, caption(table, told));
    return h(".question", { "aria-live": "polite" }, h("h2", title), said, remark(review, table));
  }

  function share() {
    const link = fullLink(...moment({ invite: final.invite ?? invite }));
    const limit = final.private && h("p.muted", PRIVATE_LINK);
    tell("Link to this moment", shareField("Link", link), limit);
  }

  function transport() {
    const step = (text, label, by) =>
      h("button.button", { "aria-label": label, onclick: () => seek(at + by) }, text);
    const range = { type: "range", min: first, max: final.version, "aria-label": "Moment" };
    const onchange = ({ target }) => go(...moment({ viewer: target.value }));
    return h(
      ".transport",
      step("←", "Back one move", -1),
      button(isPlaying ? "Pause" : "Play", togglePlay, "primary"),
      step("→", "Forward one move", 1),
      select({ "aria-label": "Seen by", onchange }, viewers(final, mayOpen), viewer),
      h(
        ".timeline",
        h("input", { ...range, oninput: ({ target }) => seek(target.valueAsNumber) }),
        marks(review, first, final.version),
      ),
    );
  }

  function draw() {
    const told = entries.slice(0, table.version);
    const tools = [
      button("Link to this moment", share),
      mayOpen && downloadButton("Download the record", `${path}/record`, `${id}.json`),
      rulesButton(table.game, "", table),
    ];
    const top = isOver(table) && result({ ...table, you: null }, told);
    const parts = { table, entries: told, picker: new Picker(), top, tools };
    const points = mayOpen && turningPoints(review, table, showMove);
    show(
      `Replay · ${titleOf(table.game)}`,
      scene({ ...parts, bar: heading(told) }),
      points,
      transport(),
    );
  }

  function onKey(event) {
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: first, End: final.version }[
      event.key
    ];
    if (to === undefined || event.altKey || event.metaKey) return;
    if (event.target.closest("select, dialog")) return;
    event.preventDefault();
    seek(to);
  }

  await load();
  explainByTouch(signal);
  addEventListener("keydown", onKey, { signal });
  every(PLAY_MS, signal, () => isPlaying && seek(at + 1));
  if (!mayOpen) return;
  watchReview(id, signal, (newer) => {
    review = newer;
    draw();
  });
}

function viewers(table, mayOpen) {
  const spectator = ["spectator", "As a spectator"];
  const seats = table.seats.map(({ seat }) => [`${seat}`, `As ${nameOf(table, seat)}`]);
  return mayOpen ? [["all", "All cards open"], ...seats, spectator] : [spectator];
}
