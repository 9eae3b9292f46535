// Sign in by a link, made on another device or by an operator's own app, or by a recovery code.

/** @import {Offer} from "../account/signing-in.js" */
/** @import {Visit} from "../ui/router.js" */

import { offerOf, unlessRefused } from "../account/signing-in.js";
import { switchingPanel } from "../account/switching.js";
import { Problem } from "../api/request.js";
import { me, signIn } from "../api/session.js";
import { art, avatar } from "../ui/art.js";
import { button, field, form, linkButton, submitButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { textOf } from "../ui/form-data.js";
import { t, th } from "../ui/language.js";
import { href } from "../ui/router.js";

/** @param {Visit} visit */
export async function signInPage({ query, show }) {
  const title = t("Sign in");

  /** @param {Offer | undefined} offer */
  function showOffer(offer) {
    show(title, offer ? question(offer, () => showOffer(undefined)) : deadLink());
  }

  /** An app on a home screen opens no links, so a whole link may be pasted too. */
  async function enter(/** @type {FormData} */ data) {
    const [code, link] = textOf(data, "code").trim().split("/sign-in?");
    const offer = await offerOf(link ? Object.fromEntries(new URLSearchParams(link)) : { code });
    if (offer) return showOffer(offer);
    const detail = t("That code does not work. It may be mistyped, used or replaced.");
    throw new Problem({ code: "bad_sign_in_code", detail });
  }

  if ("code" in query || "token" in query) return showOffer(await offerOf(query));
  const input = { name: "code", required: true, autocomplete: "off", spellcheck: "false" };
  const hint = t("Another of your devices can make a link, in its settings.");
  const entry = form(
    enter,
    field(t("Recovery code or sign-in link"), h("input", input), hint),
    h(".buttons", submitButton(t("Continue"))),
  );
  const newcomers = linkButton(t("New here? Pick a game"), href("/"), "quiet");
  const panels = [h("section.panel", entry), switchingPanel(), !me() && newcomers];
  show(title, h(".page.narrow", h("h1", title), panels));
}

/**
 * It takes a click, so that a stranger's link cannot quietly change who is playing.
 * @param {Offer} offer
 * @param {() => void} onRefused
 */
function question({ id, name, isHeld, accept }, onRefused) {
  async function play() {
    const player = await unlessRefused(accept());
    if (!player) return onRefused();
    location.replace(href("/"));
    signIn(player);
  }
  const [now, named] = [me(), { name: h("bdi", name) }];
  const isMe = isHeld && now?.id === id;
  return h(
    "section.panel.alone.profile",
    avatar({ player: id, name }),
    h(
      "h1",
      isMe ? th("You already play here as {name}", named) : th("Play here as {name}?", named),
    ),
    isMe && h("p.muted", t("Nothing has been used up, so it still works on another device.")),
    now &&
      now.id !== id &&
      h("p.muted", th("You can go back to {name} in the settings.", { name: h("bdi", now.name) })),
    button(isMe ? t("Continue") : t("Sign in"), play, "primary"),
  );
}

function deadLink() {
  const now = me();
  return h(
    "section.panel.alone",
    art("icons#spill"),
    h("h1", t("This link no longer works")),
    h("p", t("It has been used or cancelled, or is too old. Make a new one on your other device.")),
    now && h("p.muted", th("You are still playing as {name}.", { name: h("bdi", now.name) })),
    linkButton(t("Back to the games"), href("/"), "primary"),
  );
}
