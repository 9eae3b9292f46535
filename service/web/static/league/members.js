// One member's results, and the host's mending of who is who.

import { button, field, select } from "../ui/controls.js";
import { ask, tell } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { count, ordinal } from "../ui/words.js";

/** `call(route, body)` is given to the host alone. */
export function showMember(league, member, call) {
  const names = new Map(league.tournaments.map(({ id, name }) => [id, name]));
  const line = ({ tournament, place, points, counted }) =>
    h(
      "li",
      h("bdi", names.get(tournament)),
      `: ${ordinal(place)}, ${count(points, "point")}`,
      !counted && " (not among their best)",
    );

  const mend = (text, route, label, choices, hint) =>
    choices.length > 0 &&
    button(text, async (control) => {
      control.closest("dialog").close();
      const [action, key] = route;
      await ask(`${text}: ${member.name}`, {
        fields: field(
          label,
          select({ name: key, required: true }, [["", "Choose"], ...choices]),
          hint,
        ),
        verb: text,
        submit: (data) => call(`members/${member.member}/${action}`, { [key]: data.get(key) }),
      });
    });
  const others = league.standings
    .filter((one) => one !== member)
    .map((one) => [one.member, one.name]);
  const played = member.players.length > 1 && member.results.length > 1 ? member.results : [];
  const nights = played.map(({ tournament }) => [tournament, names.get(tournament)]);
  tell(
    member.name,
    h("ul", member.results.map(line)),
    call &&
      h(
        ".buttons",
        mend(
          "Merge",
          ["merge", "into"],
          "The same person as",
          others,
          "That name is kept. A split undoes it.",
        ),
        mend(
          "Split",
          ["split", "tournament"],
          "Was someone else in",
          nights,
          "That person becomes a member.",
        ),
      ),
  );
}
