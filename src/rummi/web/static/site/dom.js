/** Builds and finds elements. Strings always become text nodes, never markup. */

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {string | number | boolean | null | undefined | ((event: any) => unknown)} Attribute */

/** @typedef {Record<string, (event: Event) => unknown>} Listeners By the type of event. */

/** @type {WeakMap<EventTarget, Listeners>} Kept apart from the elements, so that a patch can swap them. */
const listeners = new WeakMap();

/** @param {EventTarget} element */
export const listenersOf = (element) => listeners.get(element) ?? {};

/** Replaces the listeners that `h` gave an element. @param {Element} element @param {Listeners} byType */
export function setListeners(element, byType) {
  listeners.set(element, byType);
  for (const type in byType) element.addEventListener(type, dispatch);
}

/** @this {EventTarget} @param {Event} event */
function dispatch(event) {
  listenersOf(this)[event.type]?.(event);
}

/**
 * `h("button", { class: "button", disabled: busy, onclick: save }, t("Save"))`
 *
 * A function listens to the event that its name ends in. False and null leave an attribute out,
 * except that `aria-` attributes spell out their booleans.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, Attribute>} [attributes]
 * @param {(Child | Child[])[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  /** @type {Listeners} */
  const byType = {};
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) continue;
    if (typeof value === "function") byType[name.slice(2)] = value;
    else if (typeof value !== "boolean" || name.startsWith("aria-")) {
      element.setAttribute(name, String(value));
    } else element.toggleAttribute(name, value);
  }
  setListeners(element, byType);
  return fill(element, ...children);
}

/**
 * Replaces an element's children, skipping false and null.
 * @template {Element} Parent
 * @param {Parent} parent
 * @param {(Child | Child[])[]} children
 */
export function fill(parent, ...children) {
  const shown = children.flat().filter((child) => child || child === 0);
  parent.replaceChildren(...shown.map((child) => (child instanceof Node ? child : String(child))));
  return parent;
}

/**
 * Like `fill`, but the focus passes to the new element with the same `data-key`.
 * @param {Element} parent
 * @param {(Child | Child[])[]} children
 */
export function refill(parent, ...children) {
  const focused = document.activeElement;
  const key = parent.contains(focused) && focused?.getAttribute("data-key");
  fill(parent, ...children);
  const heir = key && parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/**
 * An element that the page's template promises: `byId("name", HTMLInputElement)`.
 * @template {HTMLElement} [Kind=HTMLElement]
 * @param {string} id
 * @param {new () => Kind} [kind]
 */
export function byId(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof (kind ?? HTMLElement))) throw new Error(`The page lacks #${id}`);
  return /** @type {Kind} */ (element);
}

/** @param {string} tag @param {Record<string, string | number>} attributes @param {(Node | string)[]} children */
export function svgElement(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const name in attributes) element.setAttribute(name, String(attributes[name]));
  element.append(...children);
  return element;
}

/**
 * A decorative picture from templates/icons.html.
 * @param {string} name
 */
export function icon(name) {
  const use = svgElement("use", { href: `#icon-${name}` });
  return svgElement("svg", { class: "icon", "aria-hidden": "true" }, use);
}

/**
 * A button that shows only an icon.
 * @param {string} name
 * @param {string} label
 * @param {Record<string, Attribute>} attributes
 */
export function iconButton(name, label, attributes) {
  const defaults = { type: "button", class: "icon-button", "aria-label": label, title: label };
  return h("button", { ...defaults, ...attributes }, icon(name));
}

/**
 * The JSON that a template put into `<script type="application/json" id="…">`.
 * @param {string} id
 */
export function pageData(id) {
  return JSON.parse(byId(id).textContent ?? "null");
}
