// What has happened since the viewer's last move, in the dock, until a tap folds it away.

/** @import {Line} from "./types.js" */

import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { touched } from "./touched.js";

/**
 * Headlines have a list of their own, so that a run of small moves cannot push them out of sight.
 * @param {Line[]} news
 * @param {{title: string, isFolded: boolean, onToggle: () => void}} state
 */
export function recap(news, { title, isFolded, onToggle }) {
  if (news.length === 0) return null;
  /** @param {Line} line */
  const item = ({ key, text, picture }) => h("li", { key }, h("p", text), picture?.());
  /** @type {(name: string, label: string, lines: Line[]) => Dom.Child} */
  const list = (name, label, lines) =>
    lines.length > 0 &&
    h(`.${name}`, { tabindex: 0, role: "group", "aria-label": label }, h("ol", lines.map(item)));
  const headlines = news.filter((line) => line.isHeadline);
  const others = news.filter((line) => !line.isHeadline);
  return h(
    ".recap",
    { onclick: (event) => touched(event)?.closest("[title]") || onToggle() },
    h(
      "button",
      { type: "button", "aria-expanded": !isFolded },
      h("b", `${title} (${news.length})`),
      isFolded ? t("Show") : t("Hide"),
    ),
    !isFolded && [list("headlines", t("Headlines"), headlines), list("lines", t("Moves"), others)],
  );
}
