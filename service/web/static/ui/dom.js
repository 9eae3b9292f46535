// Make elements, and bring a part of the page up to date. Text only ever becomes text nodes.

const SVG = "http://www.w3.org/2000/svg";
const SVG_TAGS = new Set(["svg", "use", "g", "path", "circle", "ellipse", "line", "text"]);
/** @type {WeakMap<Node, Record<string, unknown>>} */
const handlers = new WeakMap();

/**
 * h("a.button", {href}, "Play"). The attributes may be left out, and so may the tag of a div.
 * `class` takes a list, `style` an object, and `key` says which element this is to `patch`.
 * Children may be nested in arrays; null, undefined and false stand for nothing.
 * @template {string} Selector
 * @param {Selector} selector
 * @param {Dom.Attributes<Dom.ElementOf<Selector>> | Dom.Child} [first]
 * @param {...Dom.Child} children
 * @returns {Dom.ElementOf<Selector>}
 */
export function h(selector, first, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = SVG_TAGS.has(tag)
    ? document.createElementNS(SVG, tag)
    : document.createElement(tag || "div");
  const { class: more = [], style = {}, key, ...attributes } = isAttributes(first) ? first : {};
  for (const name of [...classes, ...more]) if (name) node.classList.add(name);
  for (const [name, value] of Object.entries(style)) node.style.setProperty(name, `${value}`);
  for (const [name, value] of Object.entries({ ...attributes, "data-key": key })) {
    if (typeof value === "function") setHandlers(node, { ...handlers.get(node), [name]: value });
    else if (name.startsWith("aria-") && value != null) node.setAttribute(name, `${value}`);
    else if (value === true) node.setAttribute(name, "");
    else if (value != null && value !== false) node.setAttribute(name, `${value}`);
  }
  node.append(...nodesOf([isAttributes(first) ? null : first, children]));
  return /** @type {Dom.ElementOf<Selector>} */ (node);
}

/**
 * @param {unknown} given
 * @returns {given is Dom.Attributes<never>}
 */
const isAttributes = (given) => given?.constructor === Object;

/**
 * Gives `parent` these children, but keeps the elements that it has wherever they match. So focus,
 * scrolling and typed text survive an update, and only what is new is animated. An element
 * marked `data-keep` is left as it is.
 * @param {Node} parent
 * @param {...Dom.Child} children
 */
export function patch(parent, ...children) {
  /** @type {Map<string, ChildNode[]>} */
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

/**
 * @param {Node | undefined} old
 * @param {Node} node
 * @returns {Node}
 */
function update(old, node) {
  if (!old) return node;
  if (!(old instanceof HTMLElement || old instanceof SVGElement) || !(node instanceof Element)) {
    if (old.nodeValue !== node.nodeValue) old.nodeValue = node.nodeValue;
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

/**
 * @param {Node} node
 * @param {Record<string, unknown>} wanted
 */
function setHandlers(node, wanted) {
  for (const name of Object.keys(handlers.get(node) ?? {})) Reflect.set(node, name, null);
  handlers.set(Object.assign(node, wanted), wanted);
}

/** @param {Node} node */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  return `${node.nodeName} ${node.getAttribute("data-key") ?? node.classList[0]}`;
}

/**
 * @param {Dom.Child} child
 * @returns {Node[]}
 */
function nodesOf(child) {
  if (child == null || child === false || child === "") return [];
  if (Array.isArray(child)) return child.flatMap(nodesOf);
  return [child instanceof Node ? child : new Text(`${child}`)];
}
