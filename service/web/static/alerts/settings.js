// Ask for a sound or a notification. Each is tried at once, so the player knows that it works.

import { checkbox } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { toast } from "../ui/notices.js";
import { chime, notify, want, wants } from "./attention.js";

export function alertsPanel() {
  return h(
    "section.panel",
    h("h2", t("Alerts")),
    h("p.muted", t("For your turn or an invitation, while this tab is open but out of sight.")),
    choice("sound", t("Play a sound"), async () => chime()),
    choice("notify", t("Show a notification"), tryNotifying),
  );
}

/**
 * @param {import("./attention.js").Way} way
 * @param {string} text
 * @param {() => Promise<boolean>} works
 */
function choice(way, text, works) {
  /** @param {{currentTarget: HTMLInputElement}} event */
  async function onchange({ currentTarget: box }) {
    box.checked &&= await works();
    want(way, box.checked);
  }
  return checkbox(text, { checked: wants(way), onchange });
}

async function tryNotifying() {
  await window.Notification?.requestPermission();
  if (notify(t("Notifications are on."))) return true;
  toast(t("This browser does not allow notifications from this page."));
  return false;
}
