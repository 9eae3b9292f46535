// The service's signatures: compact JSON Web Signatures, made with Ed25519.

import { canonical, sha256 } from "./hashes.js";

/** @type {(jws: string) => Records.Claims} */
export const claimsOf = (jws) => partOf(jws, 1);
/** @type {(jws: string) => string} */
export const keyIdOf = (jws) => partOf(jws, 0).kid;

/**
 * "valid", "invalid", "unknown_key" if none of `keys` has its id, or "unchecked" where there is no
 * WebCrypto, as on plain HTTP, or one with no Ed25519.
 * @param {string} jws
 * @param {Api.PublicKey[]} keys
 */
export async function checkSignature(jws, keys) {
  const [header, payload, signature] = jws.split(".");
  const { alg, kid } = partOf(jws, 0);
  const known = keys.find((key) => key.crv === "Ed25519" && thumbprint(key) === kid);
  if (!known) return "unknown_key";
  const key = await globalThis.crypto?.subtle
    ?.importKey("raw", decoded(known.x), "Ed25519", false, ["verify"])
    .catch(() => null);
  if (!key) return "unchecked";
  const text = new TextEncoder().encode(`${header}.${payload}`);
  const holds = await crypto.subtle.verify("Ed25519", key, decoded(signature), text);
  return holds && alg === "EdDSA" ? "valid" : "invalid";
}

/**
 * A key's id is worked out by RFC 7638, so that no key can go by another's name.
 * @param {Api.PublicKey} key
 */
function thumbprint({ crv, kty, x }) {
  const base64 = btoa(String.fromCharCode(...sha256(canonical({ crv, kty, x }))));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * @param {string} jws
 * @param {number} index
 */
function partOf(jws, index) {
  return JSON.parse(new TextDecoder().decode(decoded(jws.split(".")[index])));
}

/** @param {string} base64url */
function decoded(base64url) {
  const text = atob(base64url.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(text, (letter) => letter.charCodeAt(0));
}
