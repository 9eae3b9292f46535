// One player's ways in: their devices' tokens, and their sign-in codes.
//
// Every request here carries that player's own token, so it cannot act on whoever plays by then.

/** @import {Player} from "../api/session.js" */

import { get, Problem, post, send } from "../api/request.js";
import { t } from "../ui/language.js";
import { letPass } from "../ui/notices.js";

// More than a player can have of either.
const ALL = { limit: 200 };

export class Access {
  /** @type {Api.TokenInfo[]} */
  tokens = [];
  /** @type {Api.SignInCode[]} */
  links = [];
  /** @type {Api.SignInCode | undefined} */
  recovery;

  /**
   * @param {Player} player
   * @param {() => void} onChange
   */
  constructor(player, onChange = () => {}) {
    this.player = player;
    this.onChange = onChange;
  }

  async refresh() {
    const { token } = this.player;
    const [tokens, codes] = await Promise.all([
      get("/v1/me/tokens", ALL, { token }),
      get("/v1/me/sign-in-codes", ALL, { token }),
    ]);
    this.tokens = tokens.items;
    this.links = codes.items.filter(({ kind }) => kind === "link");
    this.recovery = codes.items.find(({ kind }) => kind === "recovery");
    this.onChange();
    return this;
  }

  /** @param {"link" | "recovery"} kind */
  async makeCode(kind, label = "") {
    const made = await post("/v1/me/sign-in-codes", { kind, label }, { token: this.player.token });
    // The code can be shown only now, so nothing more may stand in its way.
    this.refresh().catch(letPass);
    return made;
  }

  /** @param {string} path A token's or a code's. If that has gone already, all is well. */
  async revoke(path) {
    try {
      await send("DELETE", path, { token: this.player.token });
    } catch (error) {
      if (!(error instanceof Problem && error.status === 404)) throw error;
    }
    await this.refresh();
  }
}

/** @param {{label: string}} device */
export const deviceName = ({ label }) => label || t("A browser");

/** A label for this device's token, so that the list of devices tells them apart. */
export const thisDevice = () =>
  navigator.userAgent.match(/Android|iPhone|iPad|Windows|Mac|Linux(?!; Android)/)?.[0] ?? "";
