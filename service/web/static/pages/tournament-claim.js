// A claim link: take the place that the host entered from a roster.

import { allGames } from "../api/games.js";
import { get, post, randomText } from "../api/request.js";
import { me, signIn } from "../api/session.js";
import { tournamentPath } from "../api/tournaments.js";
import { banner } from "../tournament/banner.js";
import { canAttend, tableOf } from "../tournament/rows.js";
import { avatar } from "../ui/art.js";
import { button, form, linkButton, submitButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { href } from "../ui/router.js";

/** A code works once, so it takes a click: opening a link to look at it must not use it up. */
export async function claimPlace({ params: { id }, query: { code = "" }, show }) {
  const path = tournamentPath(id);
  const [tournament, entrant] = await Promise.all([get(path), holderOf(path, code), allGames()]);
  const page = href(`/tournaments/${id}`);
  if (entrant && entrant.id === tournament.you?.id) return location.replace(page);
  const attempt = keptAttempt(`${id} ${entrant?.id}`);

  /** With no token, the reply has one for the roster's own player. */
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
  const back = linkButton("See the tournament", page);
  const canClaim = entrant?.unclaimed && tournament.status !== "finished";
  const body = canClaim ? offer(tournament, entrant, claim) : [refusal(entrant), back];
  show("Claim your place", h(".page.narrow", banner(tournament), h("section.panel.claim", body)));
}

/** The service checks the whole code first, so that a wrong one shows nobody's name. */
async function holderOf(path, code) {
  const asking = { query: { dry_run: true }, token: null };
  const refused = nothingIf("bad_claim_code", "invalid_request");
  return (await post(`${path}/claims`, { code }, asking).catch(refused))?.entrant;
}

const nothingIf =
  (...codes) =>
  (error) => {
    if (!codes.includes(error.code)) throw error;
  };

/**
 * A claim's Idempotency-Key outlives the page, so that if the reply is lost, this device alone can
 * ask for it again after a reload.
 */
function keptAttempt(place) {
  const name = `sobremesa.claim ${place}`;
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

function offer(tournament, entrant, claim) {
  // A seat in an online game stays with the player who was given it.
  const isDealtIn = tournament.play === "online" && tableOf(tournament, entrant.id);
  const own = !tournament.you && !isDealtIn && me();
  const hasPlace =
    entrant.status === "active" ||
    (entrant.status === "registered" && canAttend(tournament, entrant));
  const news = hasPlace
    ? "The host has kept you a place."
    : "This name is on the roster, but is not being paired.";
  return [
    avatar(entrant),
    h("h2", "Are you ", h("bdi", entrant.name), "?"),
    h("p", `${news} This link works once, so use the device you will play on.`),
    form(
      () => claim(own ? own.token : null),
      submitButton(own ? `Claim it as ${own.name}` : "Yes, claim my place"),
      own && button(`Play as a new player, ${entrant.name}`, () => claim(null)),
    ),
    me() && !own && h("p.muted", `You can go back to ${me().name} in the settings.`),
  ];
}

function refusal(entrant) {
  if (!entrant) {
    return [h("h2", "That is not a claim code"), h("p", "Check it with the host, and try again.")];
  }
  if (entrant.unclaimed)
    return [h("h2", "This tournament is over"), h("p", "No place is left to claim.")];
  return [
    h("h2", "This link has been used"),
    h("p", `Someone is already playing as ${entrant.name}.`),
    h(
      "p.muted",
      "If that is you, the settings on that device give a link to sign in here. If not, or if that device is lost, ask the host for a new code.",
    ),
  ];
}
