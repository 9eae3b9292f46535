// A table that still has open seats.

import { titleOf } from "../api/games.js";
import { remove } from "../api/request.js";
import { me } from "../api/session.js";
import { postPledged } from "../fair/pledging.js";
import { cover } from "../games/drawings.js";
import { avatar } from "../ui/art.js";
import { button, shareField } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { fullLink, go } from "../ui/router.js";
import { hasPlayer } from "../ui/sign-up.js";
import { count, duration, listed } from "../ui/words.js";
import { rulesButton } from "./rules.js";

export function waitingRoom({ table, call }, invite) {
  const path = `/v1/tables/${table.id}`;
  const open = table.seats.filter((seat) => !seat.name);
  const isSeated = table.you !== null;
  const isCreator = Boolean(table.creator) && table.creator === me()?.id;
  const isFilling = open.length > 0;
  const canSit = !isSeated && open.some((seat) => [null, me()?.id].includes(seat.reserved_for));

  async function sit() {
    if (await hasPlayer()) await postPledged(`${path}/seats`, { invite });
  }
  async function leave(route) {
    await remove(route);
    go("/");
  }

  const terms = [
    table.deal.until ? shuffling(table) : `Waiting for ${count(open.length, "more player")}`,
    table.clock ? `${duration(table.clock.seconds_per_prompt)} a move` : "no clock",
    table.private && "private",
    !table.rated && "unrated",
    table.auto_pass && "forced passes are automatic, so others see who cannot react",
  ];
  return h(
    "section.panel.waiting-room",
    h("h1", titleOf(table.game)),
    h("p.muted", { role: "status" }, terms.filter(Boolean).join(" · ")),
    h(
      ".cloth",
      { "data-game": table.game },
      cover(table.game),
      h("ol.chairs", table.seats.map(chair)),
    ),
    shareField("Invite link", fullLink(`/tables/${table.id}`, { invite: table.invite ?? invite })),
    h(
      ".buttons",
      canSit && button("Take a seat", sit, "primary"),
      isFilling &&
        (isCreator || (isSeated && !table.creator)) &&
        button("Start with bots", () => call("bots")),
      rulesButton(table.game),
      isFilling && isSeated && !isCreator && button("Leave", () => leave(`${path}/seats/me`)),
      isFilling && isCreator && button("Cancel the table", () => leave(path)),
    ),
  );
}

/** Each player's device adds to the shuffle. One that is asleep is waited for, but not for ever. */
function shuffling({ deal, seats }) {
  const names = listed(deal.awaiting.map((seat) => seats[seat].name));
  const until = new Date(deal.until).toLocaleString([], { dateStyle: "short", timeStyle: "short" });
  return `Shuffling: waiting for ${names}, at most until ${until}`;
}

function chair(seat) {
  const vacancy = seat.reserved_for ? "Kept for a player" : "Open seat";
  return h("li", { class: [!seat.name && "vacant"] }, avatar(seat), h("bdi", seat.name ?? vacancy));
}
