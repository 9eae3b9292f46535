// A player's devices, and the links that add one.

/** @import {Access} from "./access.js" */

import { button, field, form, shareField, submitButton } from "../ui/controls.js";
import { ask, tell } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { textOf } from "../ui/form-data.js";
import { t, th } from "../ui/language.js";
import { loadQrCodes, qrCode } from "../ui/qr.js";
import { fullLink } from "../ui/router.js";
import { ago, timeOfDay } from "../ui/words.js";
import { deviceName } from "./access.js";

/** @param {Access} access */
export function devicesPanel(access) {
  /** @param {FormData} data */
  async function add(data) {
    const { code } = await access.makeCode("link", textOf(data, "label"));
    const link = fullLink("/sign-in", { code });
    await loadQrCodes([link]);
    tell(
      t("Open this link on the other device"),
      qrCode(link, t("The link as a QR code")),
      shareField(t("Sign-in link"), link),
      h("p.muted", t("It works once, within an hour. Whoever opens it can play as you.")),
    );
  }

  /** @param {Access["tokens"][number]} token */
  function signOut(token) {
    const revoke = () => access.revoke(`/v1/me/tokens/${token.id}`);
    if (access.recovery?.made_with !== token.id) return revoke();
    const warning = t(
      "Your recovery code was made on that device. If someone else has it, make a new code too.",
    );
    return ask(t("Sign out {device}?", { device: deviceName(token) }), {
      fields: h("p", warning),
      verb: t("Sign it out"),
      submit: revoke,
    });
  }

  const devices = access.tokens.map((token) =>
    row(
      token,
      th("{device} added {ago}", { device: nameOf(token), ago: ago(token.created_at) }),
      token.current ? h("span.tag", t("This one")) : button(t("Sign it out"), () => signOut(token)),
    ),
  );
  const links = access.links.map((link) =>
    row(
      link,
      th("{device} has an unused link, until {time}", {
        device: nameOf(link),
        time: timeOfDay(link.expires_at ?? 0),
      }),
      button(t("Cancel the link"), () => access.revoke(`/v1/me/sign-in-codes/${link.id}`)),
    ),
  );
  const input = h("input", { name: "label", placeholder: t("My phone") });
  return h(
    "section.panel",
    h("h2", t("Devices")),
    h("p.muted", t("There is no password. Add a second device, and losing one loses nothing.")),
    h("ul.form.devices", devices, links),
    form(
      add,
      field(t("Another device"), input),
      h(".buttons", submitButton(t("Make a sign-in link"))),
    ),
  );
}

/** @param {{label: string}} device */
const nameOf = (device) => h("bdi", deviceName(device));

/**
 * @param {{id: string}} device
 * @param {(string | Node)[]} words
 * @param {Node} control
 */
const row = ({ id }, words, control) =>
  h("li.heading", { key: id }, h("span.muted", words), control);
