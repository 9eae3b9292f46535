// A claim link: take the place that the host entered from a roster.

import { allGames } from "../api/games.js";
import { get, getAll, post } from "../api/request.js";
import { me, signIn } from "../api/session.js";
import { tournamentPath } from "../api/tournaments.js";
import { banner } from "../tournament/banner.js";
import { avatar } from "../ui/art.js";
import { button, form, linkButton, submitButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { href } from "../ui/router.js";

/** A code works once, so it takes a click: opening a link to look at it must not use it up. */
export async function claimPlace({ params: { id }, query: { code = "" }, show }) {
  const path = tournamentPath(id);
  const [tournament, entrants] = await Promise.all([
    get(path),
    getAll(`${path}/entrants`),
    allGames(),
  ]);
  const page = href(`/tournaments/${id}`);
  const entrant = entrants.find((one) => code.startsWith(`${one.id}-`));
  if (entrant && entrant.id === tournament.you?.id) return location.replace(page);

  /** With no token, the reply has one for the roster's own player. */
  async function claim(token) {
    const claimed = await post(`${path}/claims`, { code }, { token });
    location.replace(page);
    const { player, name } = claimed.entrant;
    if (claimed.token) signIn({ id: player, name, token: claimed.token });
  }

  const back = linkButton("See the tournament", page);
  const body = entrant?.unclaimed ? offer(tournament, entrant, claim) : [refusal(entrant), back];
  show("Claim your place", h(".page.narrow", banner(tournament), h("section.panel.claim", body)));
}

function offer(tournament, entrant, claim) {
  // A seat in a game under way stays with the player who was given it.
  const isSeated = ({ status, entrants }) => status === "playing" && entrants.includes(entrant.id);
  const own = !tournament.you && !tournament.rounds.at(-1)?.tables.some(isSeated) && me();
  return [
    avatar(entrant),
    h("h2", "Are you ", h("bdi", entrant.name), "?"),
    h(
      "p",
      "The host has kept you a place. This link works once, so use the device you will play on.",
    ),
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
  return [
    h("h2", "This link has been used"),
    h("p", `Someone is already playing as ${entrant.name}.`),
    h("p.muted", "If that is you, the settings on that device give a link to sign in here."),
  ];
}
