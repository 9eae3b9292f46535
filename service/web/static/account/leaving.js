// Signing out, and erasure. Each dialog names its player, and uses that player's token alone.

/** @import {Player} from "../api/session.js" */
/** @import {Access} from "./access.js" */

import { get, Problem, send } from "../api/request.js";
import { forget } from "../api/session.js";
import { button } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { t, th } from "../ui/language.js";
import { announce } from "../ui/notices.js";
import { go } from "../ui/router.js";
import { listed } from "../ui/words.js";
import { deviceName } from "./access.js";

/** @param {Access} access */
export function leavingPanel(access) {
  const buttons = [
    button(t("Sign out"), () => signOut(access)),
    button(t("Erase me"), () => erase(access.player)),
  ];
  return h("section.panel", h("h2", t("Leaving")), h(".buttons", buttons));
}

/** @param {Access} access */
async function signOut(access) {
  const { player, tokens, recovery } = await access.refresh();
  const devices = listed(tokens.filter(({ current }) => !current).map(deviceName));
  const waysBack = [
    recovery && t("You can come back with your recovery code."),
    devices &&
      t("You can come back with a link from another of your devices: {devices}.", { devices }),
  ].filter(Boolean);
  const none = [
    t("This is your only device, so you will never be able to play as this player again."),
    t("To be able to come back, make a recovery code first."),
  ];
  await ask(t("Sign out as {name}?", { name: player.name }), {
    fields: (waysBack.length > 0 ? waysBack : none).map((words) => h("p", words)),
    verb: t("Sign out"),
    async submit() {
      await leave(player, `/v1/me/tokens/${tokens.find(({ current }) => current)?.id}`);
      announce(th("You have signed out as {name}.", { name: h("bdi", player.name) }));
    },
  });
}

/** @param {Player} player */
function erase(player) {
  const name = h("bdi", player.name);
  return ask(t("Erase {name}?", { name: player.name }), {
    fields: h("p", t("Your name and devices go for good. Your games stay, with no name on them.")),
    verb: t("Erase me"),
    async submit() {
      const isErased =
        (await leave(player, "/v1/me")) ||
        (await get(`/v1/players/${player.id}`, {}, { token: null })).erased;
      announce(
        isErased
          ? th("{name} has been erased.", { name })
          : th("{name} was not erased: this browser had already been signed out.", { name }),
      );
    },
  });
}

/**
 * Resolves to false if the token was refused. Either it had been revoked, or a first try did the
 * work and its reply was lost.
 * @param {Player} player
 * @param {string} path
 */
async function leave({ token }, path) {
  let wasAnswered = true;
  try {
    await send("DELETE", path, { token });
  } catch (error) {
    if (!(error instanceof Problem && error.status === 401)) throw error;
    wasAnswered = false;
  }
  go("/");
  forget(token, "this_tab");
  return wasAnswered;
}
