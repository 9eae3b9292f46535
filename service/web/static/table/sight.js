// Scroll so that what a player must touch next is neither off the screen nor under the dock.

const MARGIN = 10;

/** @param {string} selector */
const all = (selector) => [...document.querySelectorAll(selector)];

/**
 * A drawing may mark with `data-at-stake` what a prompt is about, though it cannot be touched.
 * @param {{hasPicked: boolean}} state
 */
export function bringIntoSight({ hasPicked }) {
  const wanted = hasPicked ? all('.cloth [data-touch="target"]') : wantedAtFirst();
  const boxes = wanted.map((node) => node.getBoundingClientRect());
  if (boxes.length === 0) return;
  const floor = all(".dock")[0].getBoundingClientRect().top;
  const covered = Math.max(...boxes.map((box) => box.bottom)) - floor;
  const roomAbove = Math.min(...boxes.map((box) => box.top));
  if (covered <= 0 && roomAbove >= 0) return;
  // If not all fit, the lowest win: they are nearest to the hand, and the most often played.
  scrollBy(0, Math.max(covered + MARGIN, Math.min(0, roomAbove - MARGIN)));
}

/** The table's pieces can wait while the first touch may be in the hand, which is always in sight. */
function wantedAtFirst() {
  const atStake = all(".cloth [data-at-stake]");
  if (atStake.length > 0 || all(".dock [data-touch]").length > 0) return atStake;
  return all(".cloth [data-touch]");
}
