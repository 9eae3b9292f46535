// The links that give a roster's rows to their players.

import { getAll } from "../api/request.js";
import { shareField } from "../ui/controls.js";
import { tell } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { t, th } from "../ui/language.js";
import { toast } from "../ui/notices.js";
import { loadQrCodes, qrCode } from "../ui/qr.js";
import { fullLink } from "../ui/router.js";

/** @import { LiveTournament } from "../api/tournaments.js" */

/** @typedef {Api.RosterEntrant & {claim_code: string}} Claim A place that is still to be claimed. */

/**
 * @param {string} id
 * @param {string} code
 */
export const claimLink = (id, code) => fullLink(`/tournaments/${id}/claim`, { code });

/**
 * @param {LiveTournament} live
 * @param {{id: string, name: string}} entrant
 */
export async function showClaimLink({ path, tournament }, { id, name }) {
  const claim_code = (await getAll(`${path}/claims`)).find((row) => row.id === id)?.claim_code;
  if (!claim_code) return toast(t("{name} is already playing, and needs no link.", { name }));
  const link = claimLink(tournament.id, claim_code);
  await loadQrCodes([link]);
  tell(
    t("A link for {name}", { name }),
    qrCode(link, t("QR code for {name}", { name })),
    shareField(t("Claim link"), link),
    h(
      "p.muted",
      th("It works once, so give it to nobody else. Its code is {code}", {
        code: h("code", claim_code),
      }),
    ),
  );
}

/**
 * For a mail merge. A name that a spreadsheet would take for a formula gets an apostrophe.
 * @param {string} id
 * @param {Claim[]} rows
 */
export function claimSheet(id, rows) {
  /** @param {string} name */
  const asText = (name) => name.replace(/(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");
  /** @param {Claim} row */
  const line = (row) =>
    `"${asText(row.name).replaceAll('"', '""')}",${claimLink(id, row.claim_code)}\r\n`;
  return new Blob(["\ufeffname,link\r\n", ...rows.map(line)], { type: "text/csv" });
}
