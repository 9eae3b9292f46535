// How a tournament is played, and the ways to pass it on.

import { rulesButton } from "../table/rules.js";
import { button, linkButton, shareField } from "../ui/controls.js";
import { tell } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { fullLink, href } from "../ui/router.js";
import { count, duration } from "../ui/words.js";
import { inUnits } from "./plan-values.js";
import { FORMATS } from "./wording.js";

export function terms(tournament) {
  const { id, game, format, planned_rounds, top_cut, advance, table_size, clock } = tournament;
  const { min, preferred, max } = table_size;
  const hasKnockout = format === "knockout" || top_cut;
  const byePoints = format === "round_robin" && max > 2 ? 0 : tournament.bye_points;
  const isInPerson = tournament.play === "in_person";
  const entry = [
    tournament.invite_only ? "By invitation" : "Open to all",
    `up to ${tournament.cap}`,
    tournament.check_in && "with check-in",
  ];
  const facts = {
    Format: [FORMATS[format][0], planned_rounds && count(planned_rounds, "round")],
    Knockout: hasKnockout && [top_cut && `Top ${top_cut}`, `${advance} through from each table`],
    Tables: [`${preferred} seats`, min < max && `${min} to ${max} if need be`],
    Points: [`${tournament.points.join(", ")} by place`, `${byePoints} for a bye`],
    Play: isInPerson ? ["In person, with real cards"] : ["Online", !tournament.rated && "unrated"],
    Clock: !isInPerson && [clock ? `${duration(clock.seconds_per_prompt)} a move` : "None"],
    Rounds: tournament.round_seconds && [`${roundLimit(tournament.round_seconds)} each`],
    Entry: entry,
  };
  const fact = ([name, parts]) =>
    parts && [h("dt", name), h("dd", parts.filter(Boolean).join(" · "))];
  return h(
    "section.panel.facts.terms",
    h("h2", "How it is played"),
    tournament.description && h("p.description", { dir: "auto" }, tournament.description),
    h("dl", Object.entries(facts).map(fact)),
    h(
      ".tools",
      button(tournament.invite ? "Invite" : "Share", () => share(tournament)),
      linkButton("Projector", href(`/tournaments/${id}/projector`)),
      tournament.league && linkButton("League", href(`/leagues/${tournament.league}`)),
      rulesButton(game),
    ),
  );
}

function roundLimit(seconds) {
  const [number, unit] = inUnits(seconds);
  return count(number, unit);
}

function share({ id, invite }) {
  const page = `/tournaments/${id}`;
  if (!invite) return tell("Share this tournament", shareField("Link", fullLink(page)));
  tell(
    "Invite players",
    shareField("Invite link", fullLink(page, { invite })),
    h("p.muted", "Anyone who has it may enter. Its code is ", h("code", invite)),
    shareField("Link for watching", fullLink(page)),
  );
}
