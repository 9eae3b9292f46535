// The links that give a roster's rows to their players.

import { getAll } from "../api/request.js";
import { shareField } from "../ui/controls.js";
import { tell } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { loadQrCodes, qrCode } from "../ui/qr.js";
import { fullLink } from "../ui/router.js";

export const claimLink = (id, code) => fullLink(`/tournaments/${id}/claim`, { code });

export async function showClaimLink({ path, tournament }, { id, name }) {
  const { claim_code } = (await getAll(`${path}/claims`)).find((row) => row.id === id);
  if (!claim_code) return toast(`${name} is already playing, and needs no link.`);
  const link = claimLink(tournament.id, claim_code);
  await loadQrCodes([link]);
  tell(
    `A link for ${name}`,
    qrCode(link, `QR code for ${name}`),
    shareField("Claim link", link),
    h("p.muted", "It works once, so give it to nobody else. Its code is ", h("code", claim_code)),
  );
}

/** For a mail merge. A name that a spreadsheet would take for a formula gets an apostrophe. */
export function claimSheet(id, rows) {
  const asText = (name) => name.replace(/(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");
  const line = (row) =>
    `"${asText(row.name).replaceAll('"', '""')}",${claimLink(id, row.claim_code)}\r\n`;
  return new Blob(["\ufeffname,link\r\n", ...rows.map(line)], { type: "text/csv" });
}
