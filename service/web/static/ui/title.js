// The tab's title: the page's own, unless an alert has taken its place.

// untranslated: the name
export const PRODUCT = "Sobremesa";

let page = "";
/** @type {string | undefined} */
let alert;

/** @param {string} title */
export function setPageTitle(title) {
  page = title;
  draw();
}

/** @param {string | undefined} title */
export function setAlertTitle(title) {
  alert = title;
  draw();
}

function draw() {
  document.title = [alert ?? page, PRODUCT].filter(Boolean).join(" · ");
}
