// What every page has: the masthead, and the banner that says when the service is out of reach.

import { connection, isOnline } from "../api/connection.js";
import { get } from "../api/request.js";
import { me, session } from "../api/session.js";
import { art, avatar } from "./art.js";
import { button } from "./controls.js";
import { tell } from "./dialogs.js";
import { h, patch } from "./dom.js";
import { language, switchLanguage, t, tc } from "./language.js";
import { attempt, place } from "./notices.js";
import { addressNow, href } from "./router.js";
import { PRODUCT } from "./title.js";
import { capital } from "./words.js";

const SECTIONS = {
  "/": tc("section", "Play"),
  "/tournaments": t("Tournaments"),
  "/scoreboards": tc("section", "Scores"),
};
const OFFLINE = t("Offline. This page will catch up by itself.");

export function startShell() {
  place("notices").setAttribute("aria-label", t("Notices"));
  place("banners").setAttribute("aria-label", t("Alerts"));
  addEventListener("hashchange", drawMasthead);
  session.addEventListener("change", drawMasthead);
  connection.addEventListener("change", () => {
    patch(place("offline"), !isOnline() && h("p.notice", OFFLINE));
  });
  drawMasthead();
}

function drawMasthead() {
  const here = `/${addressNow().path.split("/")[1]}`;
  const links = Object.entries(SECTIONS).map(([path, text]) =>
    h("a", { href: href(path), "aria-current": path === here ? "page" : null }, text),
  );
  const logo = h("img", { src: "/web/art/logo.svg", alt: "" });
  const globe = { onclick: attempt(chooseLanguage), "aria-label": t("Language") };
  patch(
    place("masthead"),
    h("a.brand", { href: href("/"), "aria-label": PRODUCT }, logo, h("span", PRODUCT)),
    h("nav", { "aria-label": t("Sections") }, links),
    h("button.globe", globe, art("icons#globe")),
    whoPlays(),
  );
}

function whoPlays() {
  const player = me();
  const [path, label] = player
    ? [`/players/${player.id}`, t("{name}: your page", { name: player.name })]
    : ["/sign-in", t("Sign in")];
  return h(
    "a.me",
    { href: href(path), "aria-label": label },
    avatar({ player: player?.id, name: player?.name }),
    h("bdi", player?.name ?? label),
  );
}

async function chooseLanguage() {
  const choices = (await get("/v1/languages")).items.map(({ tag, name }) => {
    const choice = button(capital(name), () => switchLanguage(tag));
    return Object.assign(choice, { lang: tag, ariaCurrent: tag === language ? "true" : null });
  });
  tell(t("Language"), h(".buttons", choices));
}
