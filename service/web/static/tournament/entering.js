// The ticket of a visitor who has not entered, and the ways in.

import { Problem } from "../api/request.js";
import { isHost } from "../api/tournaments.js";
import { button, field } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { textOf } from "../ui/form-data.js";
import { t, tc } from "../ui/language.js";
import { go } from "../ui/router.js";
import { hasPlayer } from "../ui/sign-up.js";
import { offer } from "./official-dialogs.js";
import { takesEntries } from "./rows.js";

/** @import { LiveTournament } from "../api/tournaments.js" */
/** @import { Part } from "./ticket.js" */

/**
 * @param {LiveTournament} live
 * @param {string | undefined} invite
 * @returns {Part | null}
 */
export function outsidersPart(live, invite) {
  const { tournament } = live;
  if (tournament.status === "finished" || isHost(tournament)) return null;
  const claim = button(t("I have a claim code"), () => claimBy(tournament));
  const isFull = tournament.entrants >= tournament.cap;
  if (isFull || !takesEntries(tournament)) {
    const title = isFull ? t("Every place is taken") : t("Entries are closed");
    return { title, words: t("You are welcome to watch any table."), buttons: claim };
  }
  const code = tournament.invite ?? invite;
  const needsCode = tournament.invite_only && !code;
  async function enter() {
    if (!(await hasPlayer())) return;
    await (needsCode ? enterByCode(live) : enterWith(live, code));
  }
  const isLate = tournament.status === "playing";
  const welcome = isLate ? t("You would join from the next round.") : t("A name is all you need.");
  return {
    title: tournament.invite_only && code ? t("You are invited") : t("There is a chair for you"),
    words: needsCode ? t("You need the host's invite link, or its code.") : welcome,
    buttons: [button(tc("a tournament", "Enter"), enter, "primary"), claim],
  };
}

/**
 * The roster may have a row for this person already.
 * @param {LiveTournament} live
 * @param {string | undefined} invite
 */
async function enterWith(live, invite) {
  try {
    await live.call("entrants", { invite });
  } catch (error) {
    if (!(error instanceof Problem) || error.code !== "on_roster") throw error;
    const enter = () => live.call("entrants", { invite, namesake: true });
    offer(t("The host has entered your name already"), [
      [t("That is me"), t("Ask the host for your claim code."), () => claimBy(live.tournament)],
      [t("Someone else"), t("Enter as another person of that name."), enter],
    ]);
  }
}

/** @param {string} text */
function codeField(text) {
  const asTyped = { autocomplete: "off", autocapitalize: "none", spellcheck: "false" };
  return field(text, h("input", { name: "code", required: true, ...asTyped }));
}

/**
 * A whole link may be pasted in place of its code.
 * @param {FormData} data
 */
function codeIn(data) {
  const given = textOf(data, "code").replace(/\s/g, "").toLowerCase();
  return given.match(/(?:invite|code)=([^&]*)/)?.[1] ?? given;
}

/** @param {LiveTournament} live */
function enterByCode(live) {
  /** @param {FormData} data */
  const submit = (data) => enterWith(live, codeIn(data));
  return ask(t("By invitation"), {
    fields: codeField(t("Invite code")),
    verb: tc("a tournament", "Enter"),
    submit,
  });
}

/** @param {{id: string}} tournament */
function claimBy({ id }) {
  /** @param {FormData} data */
  const submit = (data) => go(`/tournaments/${id}/claim`, { code: codeIn(data) });
  return ask(t("Claim your place"), {
    fields: codeField(t("Claim code")),
    verb: t("Continue"),
    submit,
  });
}
