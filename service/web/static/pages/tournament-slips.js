// The host's claim links: to copy one by one, to print and cut out, or to download.

import { getAll } from "../api/request.js";
import { watchTournament } from "../api/tournaments.js";
import { nothingYet } from "../tournament/banner.js";
import { claimLink, claimSheet } from "../tournament/claim-links.js";
import { SearchableList } from "../tournament/searchable-list.js";
import { button, linkButton, saveFile, shareField } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { loadQrCodes, qrCode } from "../ui/qr.js";
import { href } from "../ui/router.js";
import { count } from "../ui/words.js";

const SLIPS_A_PAGE = 60;

export async function claimSlips({ params: { id }, signal, show }) {
  const searchable = new SearchableList(SLIPS_A_PAGE, draw);
  let rows;
  let isForPaper = false;
  const live = await watchTournament(id, { signal, onChange: () => rows && draw() });
  rows = (await getAll(`${live.path}/claims`)).filter((row) => row.claim_code);
  draw();
  const links = rows.map((row) => claimLink(id, row.claim_code));
  const coded = loadQrCodes(links, { signal, onSome: draw });
  addEventListener("beforeprint", layOut, { signal });
  addEventListener("afterprint", layOut, { signal });

  /** Paper gets every slip, whatever the screen shows. */
  function layOut({ type }) {
    isForPaper = type === "beforeprint";
    draw();
  }

  function draw() {
    const { tournament } = live;
    const claimed = live.list("entrants")?.filter((entrant) => !entrant.unclaimed) ?? [];
    const taken = new Set(claimed.map((entrant) => entrant.id));
    const left = rows.filter((row) => !taken.has(row.id));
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
        h("h1", "Claim links"),
        h("p.muted", `${count(left.length, "place")} to claim in `, h("bdi", tournament.name)),
      ),
      h(
        ".buttons",
        left.length > 0 && [
          button("Print", () => coded.then(() => print()), "primary"),
          button("Download", download),
        ],
        linkButton("Back to the tournament", href(`/tournaments/${id}`)),
      ),
    );
    const body = left.length
      ? [
          h(
            "p.advice",
            "Give each person their own. A link works once, and then leaves this page.",
          ),
          isForPaper ? slips(left) : searchable.show(left, (row) => [row.name], slips),
        ]
      : nothingYet("icons#chair", "No place is waiting. Each row of a roster gets a link here.");
    show("Claim links", h(".page.handout", head, body));
  }
}

function slip(tournament, { id, name, claim_code }) {
  const steps = [
    `Scan the code, or open ${location.host} and choose Tournaments, then `,
    h("bdi", tournament.name),
    ", then “I have a claim code”.",
  ];
  return h(
    "li.slip",
    { key: id },
    h("h2", h("bdi", name)),
    qrCode(claimLink(tournament.id, claim_code), `QR code for ${name}`),
    h("code", claim_code),
    shareField(`Link for ${name}`, claimLink(tournament.id, claim_code)),
    h("small", steps),
  );
}
