// What every page has: the masthead, and the banner that says when the service is out of reach.

import { connection, isOnline } from "../api/connection.js";
import { me, session } from "../api/session.js";
import { avatar } from "./art.js";
import { h, patch } from "./dom.js";
import { href } from "./router.js";

const SECTIONS = { "/": "Play", "/tournaments": "Tournaments", "/scoreboards": "Scores" };
const OFFLINE = "Offline. This page will catch up by itself.";

export function startShell() {
  addEventListener("hashchange", drawMasthead);
  session.addEventListener("change", drawMasthead);
  connection.addEventListener("change", () => {
    patch(document.getElementById("offline"), !isOnline() && h("p.notice", OFFLINE));
  });
  drawMasthead();
}

function drawMasthead() {
  const here = `/${location.hash.split(/[/?]/)[1] ?? ""}`;
  const link = ([path, text]) =>
    h("a", { href: href(path), "aria-current": path === here ? "page" : null }, text);
  const logo = h("img", { src: "/web/art/logo.svg", alt: "" });
  const player = me();
  patch(
    document.getElementById("masthead"),
    h("a.brand", { href: href("/"), "aria-label": "Sobremesa" }, logo, h("span", "Sobremesa")),
    h("nav", { "aria-label": "Sections" }, Object.entries(SECTIONS).map(link)),
    player &&
      h(
        "a.me",
        { href: href(`/players/${player.id}`), "aria-label": `${player.name}: your page` },
        avatar({ player: player.id, name: player.name }),
        h("bdi", player.name),
      ),
  );
}
