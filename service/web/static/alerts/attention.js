// Call a player back to a hidden tab: by its title, and if they have asked, a sound or a notification.

/** @import {Alert} from "./waiting.js" */

import { allTabs } from "../api/browser-storage.js";
import { randomText } from "../api/request.js";
import { go } from "../ui/router.js";
import { PRODUCT, setAlertTitle } from "../ui/title.js";

/** @typedef {"sound" | "notify"} Way */

// Tabs share these, so that none calls a player who is looking at another, and only one calls.
const IN_VIEW = "sobremesa.tab-in-view";
const LAST_CALL = "sobremesa.last-call";
const NOTES_HZ = [659, 880];
const NOTE_SECONDS = 0.16;

const tab = randomText();
/** @type {Set<string>} */
const called = new Set();
/** @type {Set<string>} */
let seen = new Set();
/** @type {AudioContext | undefined} */
let audio;
/** @type {Notification | undefined} */
let notification;

noteView();
document.addEventListener("visibilitychange", noteView);
addEventListener("focus", noteView);
// A browser lets a page make sounds only once it has been touched.
addEventListener("click", () => wants("sound") && wakeAudio());

/** @param {Way} way */
export const wants = (way) => allTabs.get(`sobremesa.${way}`) === "true";

/** @type {(way: Way, isWanted: boolean) => void} */
export const want = (way, isWanted) => allTabs.set(`sobremesa.${way}`, String(isWanted));

/** @param {Alert[]} alerts */
export function putInTitle(alerts) {
  if (!document.hidden) seen = new Set(alerts.map(({ key }) => key));
  const waiting = alerts.filter(({ kind, key }) => kind === "turn" || !seen.has(key));
  const places = new Set(waiting.map(({ path }) => path)).size;
  const words = document.hidden && waiting[0]?.words.replace(/\.$/, "");
  setAlertTitle(words ? `(${places}) ${words}` : undefined);
  if (!words) notification?.close();
}

/** @param {Alert[]} alerts Those of which a notice has just come. */
export function callAttention(alerts) {
  const fresh = alerts.find(({ key }) => !called.has(key));
  for (const { key } of alerts) called.add(key);
  if (!fresh || !document.hidden || allTabs.get(IN_VIEW)) return;
  if (allTabs.get(LAST_CALL) === fresh.key) return;
  const hasSounded = wants("sound") && chime();
  const hasNotified = wants("notify") && notify(fresh.words, fresh.path);
  if (hasSounded || hasNotified) allTabs.set(LAST_CALL, fresh.key);
}

/** Returns whether this tab may make sounds. */
export function chime() {
  const context = wakeAudio();
  if (!context) return false;
  for (const [index, frequency] of NOTES_HZ.entries()) {
    const start = context.currentTime + index * NOTE_SECONDS;
    const end = start + 3 * NOTE_SECONDS;
    const [note, volume] = [new OscillatorNode(context, { frequency }), new GainNode(context)];
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, end);
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(end);
  }
  return true;
}

/**
 * Returns whether the browser took it. Phones take them only from a push service.
 * @param {string} body
 * @param {string} [path]
 */
export function notify(body, path) {
  if (window.Notification?.permission !== "granted") return false;
  notification?.close();
  try {
    notification = new Notification(PRODUCT, { body, icon: "/web/art/icon-192.png" });
  } catch {
    return false;
  }
  notification.onclick = () => {
    focus();
    if (path) go(path);
  };
  return true;
}

function wakeAudio() {
  if (navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  audio.resume();
  return audio;
}

function noteView() {
  if (!document.hidden) allTabs.set(IN_VIEW, tab);
  else if (allTabs.get(IN_VIEW) === tab) allTabs.set(IN_VIEW, "");
}
