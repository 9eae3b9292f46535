// A live tournament, for its entrants, its officials and anyone who watches.

import { allGames } from "../api/games.js";
import { watchTournament } from "../api/tournaments.js";
import { banner } from "../tournament/banner.js";
import { desk } from "../tournament/desk.js";
import { entrants } from "../tournament/entrants.js";
import { pairings } from "../tournament/pairings.js";
import { withRosterNames } from "../tournament/rows.js";
import { rulings } from "../tournament/rulings.js";
import { SearchableList } from "../tournament/searchable-list.js";
import { standings } from "../tournament/standings.js";
import { terms } from "../tournament/terms.js";
import { ticket } from "../tournament/ticket.js";
import { runTimers } from "../tournament/timer.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { href } from "../ui/router.js";

/** @import { Wish } from "../tournament/pairings.js" */
/** @import { Visit } from "../ui/router.js" */

/** @typedef {keyof typeof TABS} Tab */

const TABLES_A_PAGE = 24;
const ROWS_A_PAGE = 60;
const TABS = {
  tables: t("Tables"),
  standings: t("Standings"),
  entrants: t("Entrants"),
  rulings: t("Rulings"),
};
const TAB_NAMES = /** @type {Tab[]} */ (Object.keys(TABS));
/** @type {Record<Api.TournamentStatus, Tab>} */
const USUAL_TAB = { open: "entrants", playing: "tables", finished: "standings" };

/** @param {Visit} visit */
export async function liveTournament({ params: { id }, query, signal, show }) {
  const tableList = new SearchableList(TABLES_A_PAGE, draw);
  const rowList = new SearchableList(ROWS_A_PAGE, draw);
  const rulingList = new SearchableList(ROWS_A_PAGE, draw);
  const tabs = {
    tables: () => pairings(live, { searchable: tableList, wish, choose: chooseTables }),
    standings: () => standings(live, rowList),
    entrants: () => entrants(live, rowList),
    rulings: () => rulings(live, rulingList),
  };
  let tab = TAB_NAMES.find((name) => name === query.tab);
  /** @type {Wish} */
  const wish = { round: null, onlyInPlay: false };

  await allGames();
  const live = withRosterNames(await watchTournament(id, { signal, onChange: draw }));
  runTimers(signal);
  draw();

  /** @param {Partial<Wish>} change */
  function chooseTables(change) {
    Object.assign(wish, change);
    draw();
  }

  /**
   * The address keeps the tab for a reload, without opening the page again.
   * @param {Tab} name
   */
  function chooseTab(name) {
    tab = name;
    history.replaceState(null, "", href(`/tournaments/${id}`, { ...query, tab }));
    draw();
  }

  function draw() {
    if (signal.aborted) return;
    const { tournament } = live;
    // The tab follows the tournament, but not away from someone who is using it.
    const inUse = document.activeElement?.closest(".sheet")?.getAttribute("data-key");
    const shown = tab ?? TAB_NAMES.find((name) => name === inUse) ?? USUAL_TAB[tournament.status];
    /** @param {Tab} name */
    const tabButton = (name) => {
      const state = { onclick: () => chooseTab(name), "aria-current": name === shown || null };
      return h("button.button", state, TABS[name]);
    };
    const place = ticket(live, query.invite);
    const isCalled = place?.classList.contains("callout");
    show(
      isCalled ? t("Your table is ready · {name}", { name: tournament.name }) : tournament.name,
      h(
        ".page.tournament",
        banner(tournament),
        place,
        h(
          ".hall",
          desk(live),
          h(
            ".floor",
            h("nav.tabs", { "aria-label": t("This tournament") }, TAB_NAMES.map(tabButton)),
            h("section.panel.sheet", { key: shown, "aria-label": TABS[shown] }, tabs[shown]()),
          ),
          terms(tournament),
        ),
      ),
    );
  }
}
