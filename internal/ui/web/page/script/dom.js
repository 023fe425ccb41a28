// Small helpers for building the page. Text always goes in as text, never as markup.

/**
 * Finds an element that the markup promises is there.
 * @template {Element} T
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function find(root, selector, type) {
  const found = root.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`the page has no ${selector}`);
  return found;
}

/**
 * @param {ParentNode} root
 * @param {string} selector
 */
export function part(root, selector) {
  return find(root, selector, HTMLElement);
}

/**
 * Finds the button for an action and, if given a handler, wires it.
 * @param {ParentNode} root
 * @param {string} name
 * @param {() => void} [handler]
 */
export function action(root, name, handler) {
  const found = find(root, `[data-action="${name}"]`, HTMLButtonElement);
  if (handler) found.addEventListener("click", handler);
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/**
 * @param {string} className
 * @param {(event: MouseEvent) => void} handler
 * @param {(Node | string)[]} children
 */
export function button(className, handler, ...children) {
  const element = make("button", className, ...children);
  element.type = "button";
  element.addEventListener("click", handler);
  return element;
}

/**
 * A button that asks once more before it deletes.
 * @param {() => void} remove
 */
export function deleteButton(remove) {
  const rest = () => Object.assign(element, { className: "quiet", textContent: "Delete" });
  const element = button("", ({ detail }) => {
    if (detail > 1) return; // a double click has not read the question
    if (element.className === "plain") remove();
    else Object.assign(element, { className: "plain", textContent: "Delete for good?" });
  });
  element.addEventListener("keydown", (event) => event.key === "Escape" && rest());
  rest();
  return element;
}

/**
 * Replaces an element's children. The focus passes to the new link with the same address, or button with the same name.
 * @param {HTMLElement} element
 * @param {(Node | string)[]} children
 */
export function refill(element, ...children) {
  const keyOf = (/** @type {Element | null} */ control) =>
    control?.getAttribute("name") ?? control?.getAttribute("href");
  const key = keyOf(element.querySelector(":focus"));
  element.replaceChildren(...children);
  const heir = key && [...element.querySelectorAll("a, button")].find((control) => keyOf(control) === key);
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * Makes a view's elements from its template.
 * @param {string} id
 */
export function instantiate(id) {
  return part(document.importNode(find(document, `#${id}`, HTMLTemplateElement).content, true), "*");
}

/**
 * Offers text to be saved as a file.
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const link = make("a", "");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/x-chess-pgn" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Goes to an address and shows it at once, where assigning to location would show it a moment later.
 * @param {string} hash
 */
export function navigate(hash) {
  if (hash !== location.hash) history.pushState(null, "", hash);
  window.dispatchEvent(new Event("hashchange"));
}
