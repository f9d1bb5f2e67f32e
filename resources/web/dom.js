// Builds the page's elements. A string always becomes text, never markup.

/**
 * @typedef {object} Action What a button says and does.
 * @property {string} text
 * @property {() => void} run
 * @property {string} [label] Its name in words, if the text is only a sign.
 * @property {boolean} [primary]
 * @property {boolean} [disabled]
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** @param {Action} action */
export function button(action) {
  return bind(element("button", { type: "button" }, action.text), action);
}

/**
 * Keeps the buttons that are already there, so that none loses the focus or a tap in progress.
 * @param {HTMLElement} row
 * @param {(Action | false | null | undefined)[]} actions
 */
export function setButtons(row, actions) {
  const present = [...row.querySelectorAll("button")];
  const buttons = actions
    .filter((action) => !!action)
    .map((action) => {
      const kept = present.find((each) => each.textContent === action.text);
      return kept ? bind(kept, action) : button(action);
    });
  setChildren(row, buttons);
}

/**
 * Like `replaceChildren`, but a child that stays is not taken out, and so keeps the focus.
 * @param {HTMLElement} parent
 * @param {Element[]} children
 */
export function setChildren(parent, children) {
  for (const child of [...parent.children]) if (!children.includes(child)) child.remove();
  children.forEach((child, index) => {
    const present = parent.children[index] ?? null;
    if (present !== child) parent.insertBefore(child, present);
  });
}

/**
 * Leaves equal text alone, or a live region would be read out again.
 * @param {HTMLElement} target
 * @param {string} text
 */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return element("label", { class: "field" }, element("span", {}, label), control);
}

/**
 * @param {HTMLSelectElement} select
 * @param {{ name: string, title: string }[]} choices
 * @param {string} [chosen]
 */
export function setChoices(select, choices, chosen) {
  const options = choices.map(({ name, title }) => element("option", { value: name }, title));
  select.replaceChildren(...options);
  if (chosen) select.value = chosen;
  return select;
}

/**
 * @param {() => void} onSubmit
 * @param {Node[]} children
 */
export function form(onSubmit, ...children) {
  const made = element("form", {}, ...children);
  made.addEventListener("submit", (event) => {
    event.preventDefault();
    onSubmit();
  });
  return made;
}

/**
 * A pad of paper with a red binding, like the app's panels.
 * @param {HTMLElement} heading
 * @param {Node[]} children
 */
export function paper(heading, ...children) {
  const sheet = element("div", { class: "sheet" }, ...children);
  return element("section", { class: "paper" }, heading, sheet);
}

/**
 * @param {HTMLButtonElement} target
 * @param {Action} action
 */
function bind(target, action) {
  target.onclick = () => action.run();
  if (action.label) target.setAttribute("aria-label", action.label);
  target.disabled = !!action.disabled;
  target.classList.toggle("primary", !!action.primary);
  return target;
}
