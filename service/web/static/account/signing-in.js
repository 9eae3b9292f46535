// Learn whose a link or a code is, and trade it for a token of this browser's own.

/** @import {Player} from "../api/session.js" */

import { allTabs } from "../api/browser-storage.js";
import { get, Problem, post, randomText } from "../api/request.js";
import { storedPlayer } from "../api/session.js";
import { present } from "../ui/present.js";
import { thisDevice } from "./access.js";

/**
 * @typedef {object} Offer
 * @property {string} id
 * @property {string} name
 * @property {boolean} isHeld Whether this browser has the player already, so nothing is spent.
 * @property {() => Promise<Player>} accept
 */

// It outlives the page, so that if a reply is lost, this browser alone can ask for it again.
const RETRY_KEY = "sobremesa.sign-in";

/**
 * Resolves to undefined if it does not work.
 * @param {{code?: string, token?: string}} link
 * @returns {Promise<Offer | undefined>}
 */
export async function offerOf({ code, token = "" }) {
  const offer = await unlessRefused(code ? offerOfCode(code) : offerOfToken(token));
  const held = storedPlayer(offer?.id);
  const works = held && (await unlessRefused(get("/v1/me", {}, { token: held.token })));
  if (!offer || !works) return offer;
  return { ...offer, isHeld: true, accept: async () => ({ ...held, name: offer.name }) };
}

/**
 * @param {string} code
 * @returns {Promise<Offer>}
 */
async function offerOfCode(code) {
  const key = allTabs.get(RETRY_KEY) || randomText();
  const body = { code, label: thisDevice() };
  const asking = { token: null, key, query: { dry_run: true } };
  const { id, name } = await post("/v1/sign-ins", body, asking);
  async function accept() {
    allTabs.set(RETRY_KEY, key);
    const reply = await post("/v1/sign-ins", body, { token: null, key }).catch((error) => {
      if (error.code !== "offline") allTabs.set(RETRY_KEY, "");
      throw error;
    });
    allTabs.set(RETRY_KEY, "");
    return { id, name, token: present(reply.token) };
  }
  return { id, name, isHeld: false, accept };
}

/**
 * An operator's app makes such links, and the first release did. Their token is left alone, since
 * a device may be using it.
 * @param {string} token
 * @returns {Promise<Offer | undefined>}
 */
async function offerOfToken(token) {
  if (!/^[\w.-]+$/.test(token)) return;
  const { id, name } = await get("/v1/me", {}, { token });
  async function accept() {
    const making = post("/v1/me/tokens", { label: thisDevice() }, { token });
    const own = await unlessRefused(making, ["too_many_tokens"]);
    return { id, name, token: own?.token ?? token };
  }
  return { id, name, isHeld: false, accept };
}

/**
 * @template T
 * @param {Promise<T>} request
 */
export async function unlessRefused(
  request,
  codes = ["bad_sign_in_code", "unauthorized", "invalid_request"],
) {
  try {
    return await request;
  } catch (error) {
    if (!(error instanceof Problem && codes.includes(error.code ?? ""))) throw error;
  }
}
