export const root = document.documentElement;

/** Whether the game stands inside another page, whose scrolling and focus it must leave alone. */
export const isFramed = window.top !== window;

/**
 * One of the page's lasting nodes.
 * @param {string} id
 */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * What the build wrote into a script element.
 * @param {string} id
 */
export const writtenIn = (id) => JSON.parse(byId(id).textContent);

/**
 * @param {string} tag
 * @param {object} properties
 */
export function addToHead(tag, properties) {
  document.head.append(Object.assign(document.createElement(tag), properties));
}

/**
 * The nearest element that matches, from an event's target outwards.
 * @param {EventTarget | null} target
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export const closest = (target, selector) =>
  target instanceof Element ? target.closest(selector) : null;

/** @param {Event} event */
export function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {() => void} action */
export function afterFrame(action) {
  requestAnimationFrame(() => setTimeout(action));
}
