/** Makes a part of the page match a fresh description of it, and touches only what differs. */

import { h, listenersOf, setListeners } from "./dom.js";

/** @import {Child} from "./dom.js" */

/**
 * Gives `parent` these children, made with `h`, but keeps each old element that is the same thing:
 * one with the same tag and `data-key` or, lacking a key, the next with the same tag and first
 * class. So focus, selection, scroll and open folds survive, and so does what a person typed or
 * ticked, until the description gives another `value` or `checked`. A new element with
 * `autofocus` takes the focus.
 *
 * A kept element takes over the fresh one's listeners, so these must reach their own element
 * through `event.currentTarget`, not through a variable.
 * @param {Element} parent
 * @param {(Child | Child[])[]} children
 */
export function patch(parent, ...children) {
  const fresh = h("div", {}, ...children);
  const eager = fresh.querySelector("[autofocus]");
  patchChildren(parent, fresh);
  if (eager instanceof HTMLElement && eager.isConnected) eager.focus();
}

/** @param {Node} node */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  return `${node.nodeName} ${node.getAttribute("data-key") ?? `.${node.classList[0]}`}`;
}

/** @param {Element} parent @param {Element} fresh */
function patchChildren(parent, fresh) {
  /** @type {Map<string, ChildNode[]>} */
  const unused = new Map();
  for (const node of parent.childNodes) {
    const alike = unused.get(identity(node));
    if (alike) alike.push(node);
    else unused.set(identity(node), [node]);
  }
  const wanted = [...fresh.childNodes].map((node) => {
    const old = unused.get(identity(node))?.shift();
    if (old instanceof Element && node instanceof Element) patchElement(old, node);
    else if (old && old.nodeValue !== node.nodeValue) old.nodeValue = node.nodeValue;
    return old ?? node;
  });
  for (const node of [...unused.values()].flat()) node.remove();

  let next = parent.firstChild;
  for (const node of wanted) {
    // An element that is moved loses the focus, so the others move around the one that has it.
    if (node === next || node.contains(document.activeElement)) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** @param {Element} old @param {Element} fresh */
function patchElement(old, fresh) {
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name !== "open" && value !== old.getAttribute(name)) setAttribute(old, name, value);
  }
  setListeners(old, listenersOf(fresh));
  patchChildren(old, fresh);
}

/** @param {Element} element @param {string} name @param {string | null} value */
function setAttribute(element, name, value) {
  if (value === null) element.removeAttribute(name);
  // The content security policy forbids the attribute, but not the property.
  else if (name === "style" && element instanceof HTMLElement) element.style.cssText = value;
  else element.setAttribute(name, value);
  if (!(element instanceof HTMLInputElement)) return;
  if (name === "checked") element.checked = value !== null;
  if (name === "value" && element.value !== value) element.value = value ?? "";
}
