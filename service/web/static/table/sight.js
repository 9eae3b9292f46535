// Scroll so that what a player must touch next is neither off the screen nor under the dock.

const MARGIN = 24;

/** The table stays put while the next touch may as well be in the hand, which is always in sight. */
export function bringIntoSight({ hasPicked }) {
  if (!hasPicked && document.querySelector(".dock [data-touch]")) return;
  const wanted = hasPicked ? '.cloth [data-touch="target"]' : ".cloth [data-touch]";
  const boxes = [...document.querySelectorAll(wanted)].map((node) => node.getBoundingClientRect());
  if (boxes.length === 0) return;
  const floor = document.querySelector(".dock").getBoundingClientRect().top;
  const covered = Math.max(...boxes.map((box) => box.bottom)) - floor;
  const roomAbove = Math.min(...boxes.map((box) => box.top));
  if (covered <= 0 && roomAbove >= 0) return;
  scrollBy(0, Math.min(Math.max(0, covered + MARGIN), roomAbove - MARGIN));
}
