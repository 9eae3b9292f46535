// The recovery code, which brings a player back when every device has lost them.

/** @import {Access} from "./access.js" */

import { button, copyButton, linkButton, saveFile } from "../ui/controls.js";
import { ask, tell } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { t, th } from "../ui/language.js";
import { fullLink, href } from "../ui/router.js";
import { ago } from "../ui/words.js";

/** @param {Access} access */
export function recoveryPanel(access) {
  const { recovery } = access;

  async function make() {
    showCode(access.player.name, (await access.makeCode("recovery")).code);
  }

  /** Another device may have made one since this page was drawn. */
  async function start() {
    if (!(await access.refresh()).recovery) return make();
    await ask(t("Replace your recovery code?"), {
      fields: h("p", t("The one that you have saved will stop working.")),
      verb: t("Replace it"),
      submit: make,
    });
  }

  const state = recovery
    ? t("You made one {ago}. It works until you make another.", { ago: ago(recovery.created_at) })
    : t("Clearing this browser would lose your player. A recovery code brings it back.");
  const control = recovery
    ? button(t("Make a new recovery code"), start)
    : button(t("Make a recovery code"), start, "primary");
  return h(
    "section.panel",
    h("h2", t("Recovery code")),
    h("p.muted", state),
    h(".buttons", control, linkButton(t("Enter a code"), href("/sign-in"))),
  );
}

/**
 * @param {string} name
 * @param {string} code
 */
function showCode(name, code) {
  const shown = h(
    "p.recovery-code",
    code.split(/(?<=-)/).map((group) => h("span", group)),
  );
  const note = t("To play as {name} again, enter this code at {address}", {
    name,
    address: fullLink("/sign-in"),
  });
  const file = new Blob([`${note}\n\n${code}\n`], { type: "text/plain;charset=utf-8" });
  const warning = th("It is shown only now. Whoever has it can play as {name}.", {
    name: h("bdi", name),
  });
  tell(
    t("Save your recovery code"),
    shown,
    h("p", warning),
    h(
      ".buttons",
      copyButton(code, () => getSelection()?.selectAllChildren(shown), {
        copied: t("The code is copied."),
        selected: t("The code is selected: copy it from there."),
      }),
      button(t("Save as a file"), () => saveFile(file, "sobremesa-recovery-code.txt")),
    ),
  );
}
