// The player's own settings: their name, their ways in, their alerts, their data and their erasure.

/** @import {Player} from "../api/session.js" */
/** @import {Visit} from "../ui/router.js" */

import { Access } from "../account/access.js";
import { devicesPanel } from "../account/devices.js";
import { leavingPanel } from "../account/leaving.js";
import { recoveryPanel } from "../account/recovery.js";
import { switchingPanel } from "../account/switching.js";
import { alertsPanel } from "../alerts/settings.js";
import { change } from "../api/request.js";
import { me, noteName, session } from "../api/session.js";
import { downloadButton, field, form, submitButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { textOf } from "../ui/form-data.js";
import { t } from "../ui/language.js";
import { toast } from "../ui/notices.js";
import { href } from "../ui/router.js";
import { every } from "../ui/timers.js";

const LINK_CHECK_MS = 3000;

/** @param {Visit} visit */
export async function settings({ signal, show }) {
  const player = me();
  if (!player) return location.replace(href("/sign-in"));
  const access = new Access(player, draw);

  function draw() {
    const now = me();
    if (now?.token !== access.player.token) return;
    access.player = now;
    const panels = [
      namePanel(now),
      recoveryPanel(access),
      devicesPanel(access),
      alertsPanel(),
      dataPanel(now),
      switchingPanel(),
      leavingPanel(access),
    ];
    show(t("Settings"), h(".page.narrow", h("h1", t("Settings")), panels));
  }

  await access.refresh();
  session.addEventListener("change", draw, { signal });
  every(LINK_CHECK_MS, signal, () => access.links.length > 0 && access.refresh());
}

/** @param {Player} player */
function namePanel({ name }) {
  /** @param {FormData} data */
  async function rename(data) {
    const profile = await change("/v1/me", { name: textOf(data, "name") });
    noteName(profile);
    toast(t("You are now {name}.", { name: profile.name }));
  }
  const input = h("input", { name: "name", value: name, required: true });
  return h(
    "section.panel",
    h("h2", t("Name")),
    form(rename, field(t("Your name"), input), h(".buttons", submitButton(t("Rename")))),
  );
}

/** @param {Player} player */
function dataPanel({ id }) {
  return h(
    "section.panel",
    h("h2", t("Your data")),
    h("p.muted", t("One file has all that is kept about you: names, devices, games and moves.")),
    h(".buttons", downloadButton(t("Export my data"), "/v1/me/export", `player-${id}.json`)),
  );
}
