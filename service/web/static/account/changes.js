// Say when this tab's player changes, and hear of a rename or a sign-out on another device.

import { get } from "../api/request.js";
import { me, noteName, Switch, session } from "../api/session.js";
import { linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t, th } from "../ui/language.js";
import { announce, letPass, toast } from "../ui/notices.js";
import { href, openPage } from "../ui/router.js";

export async function watchAccount() {
  session.addEventListener("switch", (event) => event instanceof Switch && tellOf(event));
  document.addEventListener("visibilitychange", () => document.hidden || refreshName());
  const before = me();
  await refreshName();
  // The first page has been drawn with the old name, and is too new to have typing to lose.
  if (me()?.id === before?.id && me()?.name !== before?.name) openPage();
}

async function refreshName() {
  const profile = me() && (await get("/v1/me").catch(letPass));
  if (profile) noteName(profile);
}

/** @param {Switch} change */
function tellOf({ before, cause }) {
  const now = me();
  const name = h("bdi", (now ?? before)?.name);
  const wayBack = linkButton(t("Sign in"), href("/sign-in"));
  if (cause === "this_tab") {
    announce();
    if (now && before) toast(th("You are now playing as {name}.", { name }));
  } else if (now) {
    announce(th("Another tab has signed in, so you are playing as {name}.", { name }));
  } else if (cause === "another_tab") {
    announce(th("This browser was signed out as {name} in another tab.", { name }), wayBack);
  } else {
    announce(th("This browser is no longer signed in as {name}.", { name }), wayBack);
  }
}
