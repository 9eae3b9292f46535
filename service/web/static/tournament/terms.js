// How a tournament is played, and the ways to pass it on.

import { rulesButton } from "../table/rules.js";
import { button, linkButton, shareField } from "../ui/controls.js";
import { tell } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { t, tc, th, tn } from "../ui/language.js";
import { fullLink, href } from "../ui/router.js";
import { duration } from "../ui/words.js";
import { inUnits } from "./plan-values.js";
import { FORMATS, inUnit } from "./wording.js";

/** @param {Api.TournamentView} tournament */
export function terms(tournament) {
  const { id, game, format, planned_rounds, top_cut, advance, table_size, clock } = tournament;
  const { min, preferred, max } = table_size;
  const hasKnockout = format === "knockout" || Boolean(top_cut);
  const byePoints = format === "round_robin" && max > 2 ? 0 : tournament.bye_points;
  const isInPerson = tournament.play === "in_person";
  const entry = [
    tournament.invite_only ? t("By invitation") : t("Open to all"),
    t("up to {cap}", { cap: tournament.cap }),
    tournament.check_in && t("with check-in"),
  ];
  const rounds = planned_rounds && tn("{count} round", "{count} rounds", planned_rounds);
  const through = tn("{count} through from each table", "{count} through from each table", advance);
  const time = clock && duration(clock.seconds_per_prompt);
  const limit = tournament.round_seconds && inUnit(...inUnits(tournament.round_seconds));
  const facts = [
    fact(t("Format"), FORMATS[format][0], rounds),
    hasKnockout && fact(t("Knockout"), top_cut && t("Top {number}", { number: top_cut }), through),
    fact(
      t("Tables"),
      tn("{count} seat", "{count} seats", preferred),
      min < max && t("{min} to {max} if need be", { min, max }),
    ),
    fact(
      t("Points"),
      t("{points} by place", { points: tournament.points.join(", ") }),
      t("{points} for a bye", { points: byePoints }),
    ),
    isInPerson
      ? fact(tc("way of playing", "Play"), t("In person, with real cards"))
      : fact(tc("way of playing", "Play"), t("Online"), !tournament.rated && t("unrated")),
    !isInPerson && fact(t("Clock"), time ? `${time} a move` : tc("clock", "None")),
    limit && fact(t("Rounds"), t("{time} each", { time: limit })),
    fact(tc("a tournament", "Entry"), ...entry),
  ];
  return h(
    "section.panel.facts.terms",
    h("h2", t("How it is played")),
    tournament.description && h("p.description", { dir: "auto" }, tournament.description),
    h("dl", facts),
    h(
      ".tools",
      button(tournament.invite ? t("Invite") : t("Share"), () => share(tournament)),
      linkButton(t("Projector"), href(`/tournaments/${id}/projector`)),
      tournament.league && linkButton(t("League"), href(`/leagues/${tournament.league}`)),
      rulesButton(game),
    ),
  );
}

/**
 * @param {string} name
 * @param {...Dom.Child} parts
 */
const fact = (name, ...parts) => [h("dt", name), h("dd", parts.filter(Boolean).join(" · "))];

/** @param {Api.TournamentView} tournament */
function share({ id, invite }) {
  const page = `/tournaments/${id}`;
  if (!invite) return tell(t("Share this tournament"), shareField(t("Link"), fullLink(page)));
  tell(
    t("Invite players"),
    shareField(t("Invite link"), fullLink(page, { invite })),
    h(
      "p.muted",
      th("Anyone who has it may enter. Its code is {code}", { code: h("code", invite) }),
    ),
    shareField(t("Link for watching"), fullLink(page)),
  );
}
