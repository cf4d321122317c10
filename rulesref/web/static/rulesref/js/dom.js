// Builds elements in which text can only ever be text, and updates a page in place.

const EVENTS = ["onclick", "oninput", "onchange", "onsubmit"];
const SVG = "http://www.w3.org/2000/svg";
let typing = null;

document.addEventListener("input", (event) => {
  typing = event.target.matches("textarea, input[type=text], input[type=number]") ? event.target : null;
}, true);
for (const type of ["click", "focusout"]) document.addEventListener(type, () => (typing = null), true);

export const part = (id) => document.getElementById(id);

/** The field that is being typed in, if any. */
export const typingIn = () => typing;

const nodes = (children) => children.flat(Infinity).filter((child) => child || child === 0);

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (value === null || value === undefined) continue;
    if (EVENTS.includes(name)) element[name] = value;
    else if (name.startsWith("aria-")) element.setAttribute(name, value);
    else if (value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...nodes(children));
  return element;
}

/** An HTML element. Children are nodes, text or lists of them; null and false are skipped. */
export const h = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);

/** The same for SVG. */
export const svg = (tag, attributes, ...children) => fill(document.createElementNS(SVG, tag), attributes, children);

/** Text in which a pair of coordinates is never split over two lines. */
export const unbroken = (text) =>
  text.split(/(\(-?\d+, -?\d+\))/).map((piece, index) => (index % 2 ? h("span", { class: "unbroken" }, piece) : piece));

export const icon = (name) => svg("svg", { class: "icon", "aria-hidden": true }, svg("use", { href: `#icon-${name}` }));

/** Makes `parent` hold `children`, keeping the elements already there, and with them focus and scrolling. */
export function patch(parent, ...children) {
  patchChildren(parent, h("div", null, children));
}

function patchChildren(parent, wanted) {
  const present = [...parent.childNodes];
  const fresh = [...wanted.childNodes];
  fresh.forEach((node, index) => {
    const old = present[index];
    if (!old) parent.append(node);
    else if (old.nodeName !== node.nodeName || old.dataset?.key !== node.dataset?.key) old.replaceWith(node);
    else if (node.nodeType === Node.ELEMENT_NODE) patchElement(old, node);
    else if (old.data !== node.data) old.data = node.data;
  });
  for (const old of present.slice(fresh.length)) old.remove();
}

function patchElement(old, node) {
  const { value, checked } = node;
  for (const name of new Set([...old.getAttributeNames(), ...node.getAttributeNames()])) {
    const wanted = node.getAttribute(name);
    // Whether a fold is open is the reader's choice.
    if (name === "open" || wanted === old.getAttribute(name)) continue;
    if (wanted === null) old.removeAttribute(name);
    else old.setAttribute(name, wanted);
  }
  for (const name of EVENTS) old[name] = node[name];
  patchChildren(old, node);
  if (old.matches("input")) old.checked = checked;
  if (old.matches("input[value], select, textarea") && old !== typing && old.value !== value) old.value = value;
}
