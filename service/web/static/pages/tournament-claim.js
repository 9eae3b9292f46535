// A claim link: take the place that the host entered from a roster.

import { allGames } from "../api/games.js";
import { get, Problem, post, randomText } from "../api/request.js";
import { me, signIn } from "../api/session.js";
import { tournamentPath } from "../api/tournaments.js";
import { banner } from "../tournament/banner.js";
import { canAttend, tableOf } from "../tournament/rows.js";
import { avatar } from "../ui/art.js";
import { button, form, linkButton, submitButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t, th } from "../ui/language.js";
import { href } from "../ui/router.js";

/** @import { Visit } from "../ui/router.js" */

/**
 * A code works once, so it takes a click: opening a link to look at it must not use it up.
 * @param {Visit} visit
 */
export async function claimPlace({ params: { id }, query: { code = "" }, show }) {
  const path = tournamentPath(id);
  const [tournament, entrant] = await Promise.all([get(path), holderOf(path, code), allGames()]);
  const page = href(`/tournaments/${id}`);
  if (entrant && entrant.id === tournament.you?.id) return location.replace(page);
  const attempt = keptAttempt(`${id} ${entrant?.id}`);

  /**
   * With no token, the reply has one for the roster's own player.
   * @param {string | null} token
   */
  async function claim(token) {
    const claimed = await post(
      `${path}/claims`,
      { code },
      { token, key: token ? undefined : attempt.begin() },
    );
    location.replace(page);
    const { player, name } = claimed.entrant;
    if (claimed.token) signIn({ id: player, name, token: claimed.token });
    attempt.end();
    return true;
  }

  const wasLost = entrant && !entrant.unclaimed && attempt.hasBegun();
  if (wasLost && (await claim(null).catch(nothingIf("already_claimed")))) return;
  const back = linkButton(t("See the tournament"), page);
  const canClaim = entrant?.unclaimed && tournament.status !== "finished";
  const body = canClaim ? offer(tournament, entrant, claim) : [refusal(entrant), back];
  show(
    t("Claim your place"),
    h(".page.narrow", banner(tournament), h("section.panel.claim", body)),
  );
}

/**
 * The service checks the whole code first, so that a wrong one shows nobody's name.
 * @param {ReturnType<typeof tournamentPath>} path
 * @param {string} code
 */
async function holderOf(path, code) {
  const asking = { query: { dry_run: true }, token: null };
  const refused = nothingIf("bad_claim_code", "invalid_request");
  return (await post(`${path}/claims`, { code }, asking).catch(refused))?.entrant;
}

/** @type {(...codes: string[]) => (error: unknown) => undefined} */
const nothingIf =
  (...codes) =>
  (error) => {
    if (!(error instanceof Problem && codes.some((code) => code === error.code))) throw error;
  };

/**
 * A claim's Idempotency-Key outlives the page, so that if the reply is lost, this device alone can
 * ask for it again after a reload.
 * @param {string} place
 */
function keptAttempt(place) {
  const name = `sobremesa.claim ${place}`; // untranslated: a key in storage
  /**
   * @template T
   * @param {(storage: Storage) => T} work
   */
  function stored(work) {
    try {
      return work(localStorage);
    } catch {
      // With storage switched off, the key lasts as long as the page.
    }
  }
  const kept = stored((storage) => storage.getItem(name));
  const key = kept ?? randomText();
  function begin() {
    stored((storage) => storage.setItem(name, key));
    return key;
  }
  return {
    begin,
    hasBegun: () => Boolean(kept),
    end: () => stored((storage) => storage.removeItem(name)),
  };
}

/**
 * @param {Api.TournamentView} tournament
 * @param {Api.EntrantView} entrant
 * @param {(token: string | null) => unknown} claim
 */
function offer(tournament, entrant, claim) {
  // A seat in an online game stays with the player who was given it.
  const isDealtIn = tournament.play === "online" && tableOf(tournament, entrant.id);
  const player = me();
  const own = !tournament.you && !isDealtIn && player;
  const hasPlace =
    entrant.status === "active" ||
    (entrant.status === "registered" && canAttend(tournament, entrant));
  const news = hasPlace
    ? t("The host has kept you a place.")
    : t("This name is on the roster, but is not being paired.");
  return [
    avatar(entrant),
    h("h2", th("Are you {name}?", { name: h("bdi", entrant.name) })),
    h("p", `${news} ${t("This link works once, so use the device you will play on.")}`),
    form(
      () => claim(own ? own.token : null),
      submitButton(own ? t("Claim it as {name}", { name: own.name }) : t("Yes, claim my place")),
      own && button(t("Play as a new player, {name}", { name: entrant.name }), () => claim(null)),
    ),
    player &&
      !own &&
      h("p.muted", t("You can go back to {name} in the settings.", { name: player.name })),
  ];
}

/** @param {Api.EntrantView | undefined} entrant */
function refusal(entrant) {
  if (!entrant) {
    return [
      h("h2", t("That is not a claim code")),
      h("p", t("Check it with the host, and try again.")),
    ];
  }
  if (entrant.unclaimed)
    return [h("h2", t("This tournament is over")), h("p", t("No place is left to claim."))];
  return [
    h("h2", t("This link has been used")),
    h("p", t("Someone is already playing as {name}.", { name: entrant.name })),
    h(
      "p.muted",
      t(
        "If that is you, the settings on that device give a link to sign in here. If not, or if that device is lost, ask the host for a new code.",
      ),
    ),
  ];
}
