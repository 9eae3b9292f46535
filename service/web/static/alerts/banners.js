// Alerts as banners under the masthead: one for the games in play, and one for an offer.

/** @import {Alert} from "./waiting.js" */

import { post } from "../api/request.js";
import { postPledged } from "../fair/pledging.js";
import { button, linkButton } from "../ui/controls.js";
import { h, patch } from "../ui/dom.js";
import { t, tn } from "../ui/language.js";
import { dismissButton, place } from "../ui/notices.js";
import { addressNow, go, href } from "../ui/router.js";

/**
 * @param {Alert[]} alerts
 * @param {(keys: string[]) => void} dismiss
 */
export function drawBanners(alerts, dismiss) {
  const { path } = addressNow();
  const untold = alerts.filter(({ toldAt }) => !toldAt.includes(path));
  const calls = untold.filter(({ kind }) => kind !== "offer");
  const offer = untold.find(({ kind }) => kind === "offer");
  patch(
    place("alerts"),
    calls.length > 0 && callBanner(calls, dismiss),
    offer && offerBanner(offer, () => dismiss([offer.key])),
  );
}

/**
 * One tap dismisses all that is said of a table, or all the turns.
 * @param {Alert[]} calls
 * @param {(keys: string[]) => void} dismiss
 */
function callBanner(calls, dismiss) {
  const [{ kind, key, path, words }] = calls;
  const told = calls.filter((one) => (kind === "turn" ? one.kind === kind : one.path === path));
  const text =
    kind === "turn" && told.length > 1
      ? tn("Your turn at {count} table.", "Your turn at {count} tables.", told.length)
      : words;
  return h(
    ".alert",
    { key },
    h("span", text),
    linkButton(kind === "round" ? t("See the round") : t("Go to my table"), href(path), "primary"),
    dismissButton(() => dismiss(told.map((one) => one.key))),
  );
}

/**
 * @param {Alert} offer
 * @param {() => void} dismiss
 */
function offerBanner({ key, path, words, table }, dismiss) {
  async function sit() {
    await postPledged(`/v1/tables/${table?.id}/seats`);
    go(path);
  }
  async function decline() {
    await post(`/v1/tables/${table?.id}/decline`);
    dismiss();
  }
  return h(
    ".alert",
    { key },
    h("a", { href: href(path) }, words),
    h(".buttons", button(t("Sit down"), sit, "primary"), button(t("Decline"), decline)),
    dismissButton(dismiss),
  );
}
