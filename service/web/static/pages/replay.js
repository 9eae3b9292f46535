// Step through a table's versions, as any seat saw them or with all cards open.

/** @import {Entry, Table} from "../table/types.js" */
/** @import {Visit} from "../ui/router.js" */

import { allGames, titleOf } from "../api/games.js";
import { get, getAll } from "../api/request.js";
import { me } from "../api/session.js";
import { isOver, tablePath } from "../api/tables.js";
import { explainByTouch } from "../table/explaining.js";
import { fly } from "../table/flights.js";
import { Picker } from "../table/picker.js";
import { result } from "../table/result.js";
import { rulesButton } from "../table/rules.js";
import { scene } from "../table/scene.js";
import { nameOf } from "../table/seats.js";
import { caption } from "../table/story.js";
import { touched } from "../table/touched.js";
import { marks, NO_REVIEW, remark, turningPoints, watchReview } from "../table/turning-points.js";
import { button, downloadButton, select, shareField } from "../ui/controls.js";
import { tell } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { t, tc } from "../ui/language.js";
import { inPlainWords, toast } from "../ui/notices.js";
import { present } from "../ui/present.js";
import { fullLink, go, href } from "../ui/router.js";
import { every, oneAtATime } from "../ui/timers.js";

const PLAY_MS = 900;
const PRIVATE_LINK = t(
  "This table is private. Whoever has the link can watch it, but only its players see hidden cards.",
);

/** @param {Visit} visit */
export async function replay({ params: { id }, query, signal, show }) {
  const path = tablePath(id);
  const { invite } = query;
  const [final] = await Promise.all([get(path, { invite }), allGames()]);
  if (!isOver(final) || !final.view) return location.replace(href(`/tables/${id}`, { invite }));

  const isMember = final.you !== null || final.creator === me()?.id;
  const mayOpen = !final.private || isMember;
  const viewer = mayOpen ? (query.viewer ?? "all") : "spectator";
  const entries = await getAll(`${path}/events`, { invite, viewer });
  const first = present(entries.find(isDeal)).version;
  /** @param {number} version */
  const within = (version) => Math.min(Math.max(version, first), final.version);
  const address = `/tables/${id}/replay`;
  const moment = () => ({ at, viewer, invite });
  let at = within(Math.trunc(Number(query.at)) || first);
  let table = final;
  let isPlaying = false;
  let review = NO_REVIEW;

  const load = oneAtATime(async () => {
    const before = table.version;
    table = await get(path, { invite, viewer, at });
    if (signal.aborted) return;
    draw();
    if (table.version === before + 1) fly(table, entries[before]);
    if (table.version !== at) return;
    /** @type {HTMLInputElement} */ (document.querySelector(".transport input")).value = `${at}`;
    history.replaceState(null, "", href(address, moment()));
  });

  /** @param {number} version */
  async function seek(version) {
    at = within(version);
    isPlaying &&= at < final.version;
    await load().catch((error) => toast(inPlainWords(error)));
  }

  /** @param {number} version */
  async function showMove(version) {
    await seek(version);
    scrollTo(0, 0);
  }

  function togglePlay() {
    isPlaying = !isPlaying;
    return seek(isPlaying && at === final.version ? first : at);
  }

  /** @param {Entry[]} told */
  function heading(told) {
    const title = t("Move {number} of {total}", {
      number: table.version - first,
      total: final.version - first,
    });
    const said = h("p", { tabindex: 0 }, caption(table, told));
    return h(".question", { "aria-live": "polite" }, h("h2", title), said, remark(review, table));
  }

  function share() {
    const link = fullLink(address, { ...moment(), invite: final.invite ?? invite });
    const limit = final.private && h("p.muted", PRIVATE_LINK);
    tell(t("Link to this moment"), shareField(t("Link"), link), limit);
  }

  function transport() {
    /** @type {(text: string, label: string, by: number) => Node} */
    const step = (text, label, by) =>
      h("button.button", { "aria-label": label, onclick: () => seek(at + by) }, text);
    const range = { type: "range", min: first, max: final.version, "aria-label": t("Moment") };
    /** @param {{currentTarget: HTMLSelectElement}} event */
    const onchange = ({ currentTarget }) =>
      go(address, { ...moment(), viewer: currentTarget.value });
    return h(
      ".transport",
      step("←", t("Back one move"), -1),
      button(isPlaying ? t("Pause") : tc("a replay", "Play"), togglePlay, "primary"),
      step("→", t("Forward one move"), 1),
      select({ "aria-label": t("Seen by"), onchange }, viewers(final, mayOpen), viewer),
      h(
        ".timeline",
        h("input", { ...range, oninput: (event) => seek(event.currentTarget.valueAsNumber) }),
        marks(review, first, final.version),
      ),
    );
  }

  function draw() {
    const told = entries.slice(0, table.version);
    const tools = [
      button(t("Link to this moment"), share),
      mayOpen && downloadButton(t("Download the record"), `${path}/record`, `${id}.json`),
      rulesButton(table.game, "", table),
    ];
    const top = isOver(table) && result({ ...table, you: null }, told);
    const parts = { table, entries: told, picker: new Picker(), top, tools };
    const points = mayOpen && turningPoints(review, table, showMove);
    show(
      t("Replay · {game}", { game: titleOf(table.game) }),
      scene({ ...parts, bar: heading(told) }),
      points,
      transport(),
    );
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    /** @type {Partial<Record<string, number>>} */
    const targets = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: first, End: final.version };
    const to = targets[event.key];
    if (to === undefined || event.altKey || event.metaKey) return;
    if (touched(event)?.closest("select, dialog")) return;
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

/** @param {Entry} entry */
const isDeal = ({ events }) => events.some(({ type }) => type === "game_started");

/**
 * @param {Table} table
 * @param {boolean} mayOpen
 */
function viewers(table, mayOpen) {
  const spectator = ["spectator", t("As a spectator")];
  const seats = table.seats.map(({ seat }) => [
    `${seat}`,
    t("As {name}", { name: nameOf(table, seat) }),
  ]);
  return mayOpen ? [["all", t("All cards open")], ...seats, spectator] : [spectator];
}
