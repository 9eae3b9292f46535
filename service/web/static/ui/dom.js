// Make elements, and bring a part of the page up to date. Text only ever becomes text nodes.

const SVG = "http://www.w3.org/2000/svg";
const SVG_TAGS = new Set(["svg", "use", "g", "path", "circle", "ellipse", "line", "text"]);
const handlers = new WeakMap();

/**
 * h("a.button", {href}, "Play"). The attributes may be left out, and so may the tag of a div.
 * `class` takes a list, `style` an object, and `key` says which element this is to `patch`.
 * Children may be nested in arrays; null, undefined and false stand for nothing.
 */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = SVG_TAGS.has(tag)
    ? document.createElementNS(SVG, tag)
    : document.createElement(tag || "div");
  const given = children[0]?.constructor === Object ? children.shift() : {};
  const { class: more = [], style = {}, key, ...attributes } = given;
  for (const name of [...classes, ...more]) if (name) node.classList.add(name);
  for (const [name, value] of Object.entries(style)) node.style.setProperty(name, value);
  for (const [name, value] of Object.entries({ ...attributes, "data-key": key })) {
    if (typeof value === "function") setHandlers(node, { ...handlers.get(node), [name]: value });
    else if (name.startsWith("aria-") && value != null) node.setAttribute(name, value);
    else if (value != null && value !== false) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...nodesOf(children));
  return node;
}

/**
 * Gives `parent` these children, but keeps the elements that it has wherever they match. So focus,
 * scrolling and typed text survive an update, and only what is new is animated. An element
 * marked `data-keep` is left as it is.
 */
export function patch(parent, ...children) {
  const spare = new Map();
  for (const old of parent.childNodes) {
    if (!spare.get(identity(old))?.push(old)) spare.set(identity(old), [old]);
  }
  const nodes = nodesOf(children).map((node) => update(spare.get(identity(node))?.shift(), node));
  for (const old of [...spare.values()].flat()) old.remove();
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

function update(old, node) {
  if (!old) return node;
  if (old instanceof Text) {
    if (old.data !== node.data) old.data = node.data;
    return old;
  }
  if (old.hasAttribute("data-keep")) return old;
  for (const name of old.getAttributeNames()) {
    if (name !== "open" && !node.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of node.attributes) {
    if (name === "open" || old.getAttribute(name) === value) continue;
    // The Content-Security-Policy forbids a style attribute, but not the object behind it.
    if (name === "style") old.style.cssText = value;
    else old.setAttribute(name, value);
  }
  setHandlers(old, handlers.get(node) ?? {});
  patch(old, [...node.childNodes]);
  return old;
}

function setHandlers(node, wanted) {
  for (const name of Object.keys(handlers.get(node) ?? {})) node[name] = null;
  handlers.set(Object.assign(node, wanted), wanted);
}

function identity(node) {
  return `${node.nodeName} ${node.dataset?.key ?? node.classList?.[0]}`;
}

function nodesOf(children) {
  return children
    .flat(Number.POSITIVE_INFINITY)
    .filter((child) => child != null && child !== false && child !== "")
    .map((child) => (child instanceof Node ? child : new Text(child)));
}
