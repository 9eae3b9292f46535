// The host's claim links: to copy one by one, to print and cut out, or to download.

import { getAll } from "../api/request.js";
import { watchTournament } from "../api/tournaments.js";
import { nothingYet } from "../tournament/banner.js";
import { claimLink, claimSheet } from "../tournament/claim-links.js";
import { SearchableList } from "../tournament/searchable-list.js";
import { button, linkButton, saveFile, shareField } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t, th, tn } from "../ui/language.js";
import { loadQrCodes, qrCode } from "../ui/qr.js";
import { href } from "../ui/router.js";

/** @import { Claim } from "../tournament/claim-links.js" */
/** @import { Visit } from "../ui/router.js" */

const SLIPS_A_PAGE = 60;

/** @param {Visit} visit */
export async function claimSlips({ params: { id }, signal, show }) {
  const searchable = new SearchableList(SLIPS_A_PAGE, draw);
  /** @type {Claim[] | undefined} */
  let rows;
  let isForPaper = false;
  const live = await watchTournament(id, { signal, onChange: draw });
  rows = (await getAll(`${live.path}/claims`)).flatMap(({ claim_code, ...row }) =>
    claim_code ? { ...row, claim_code } : [],
  );
  draw();
  const links = rows.map((row) => claimLink(id, row.claim_code));
  const coded = loadQrCodes(links, { signal, onSome: draw });
  addEventListener("beforeprint", layOut, { signal });
  addEventListener("afterprint", layOut, { signal });

  /**
   * Paper gets every slip, whatever the screen shows.
   * @param {Event} event
   */
  function layOut({ type }) {
    isForPaper = type === "beforeprint";
    draw();
  }

  function draw() {
    if (!rows) return;
    const { tournament } = live;
    const claimed = live.list("entrants")?.filter((entrant) => !entrant.unclaimed) ?? [];
    const taken = new Set(claimed.map((entrant) => entrant.id));
    const left = rows.filter((row) => !taken.has(row.id));
    /** @param {Claim[]} some */
    const slips = (some) =>
      h(
        "ul.slips",
        some.map((row) => slip(tournament, row)),
      );
    const download = () => saveFile(claimSheet(id, left), `claim-links-${id}.csv`);
    const head = h(
      "header.heading",
      h(
        "div",
        h("h1", t("Claim links")),
        h(
          "p.muted",
          tn("{count} place to claim in {name}", "{count} places to claim in {name}", left.length, {
            name: tournament.name,
          }),
        ),
      ),
      h(
        ".buttons",
        left.length > 0 && [
          button(t("Print"), () => coded.then(() => print()), "primary"),
          button(t("Download"), download),
        ],
        linkButton(t("Back to the tournament"), href(`/tournaments/${id}`)),
      ),
    );
    const body = left.length
      ? [
          h(
            "p.advice",
            t("Give each person their own. A link works once, and then leaves this page."),
          ),
          isForPaper ? slips(left) : searchable.show(left, (row) => [row.name], slips),
        ]
      : nothingYet("icons#chair", t("No place is waiting. Each row of a roster gets a link here."));
    show(t("Claim links"), h(".page.handout", head, body));
  }
}

/**
 * @param {Api.TournamentView} tournament
 * @param {Claim} row
 */
function slip(tournament, { id, name, claim_code }) {
  const steps = th(
    "Scan the code, or open {host} and choose Tournaments, then {name}, then “I have a claim code”.",
    { host: location.host, name: h("bdi", tournament.name) },
  );
  return h(
    "li.slip",
    { key: id },
    h("h2", h("bdi", name)),
    qrCode(claimLink(tournament.id, claim_code), t("QR code for {name}", { name })),
    h("code", claim_code),
    shareField(t("Link for {name}", { name }), claimLink(tournament.id, claim_code)),
    h("small", steps),
  );
}
