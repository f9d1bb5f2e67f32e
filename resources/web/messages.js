// Passing messages: toasts for the eye, and announcements for screen readers.

import { element } from "./dom.js";

const TOAST_MS = 4000;
const KEPT_ANNOUNCEMENTS = 8;

export const toasts = element("div", { class: "toasts", "aria-hidden": "true" });
export const announcements = element("div", { class: "spoken", "aria-live": "polite" });

/** @param {string} text */
export function announce(text) {
  if (!text) return;
  announcements.append(element("p", {}, text));
  if (announcements.children.length > KEPT_ANNOUNCEMENTS) announcements.firstChild?.remove();
}

/** @param {string} text */
export function toast(text) {
  const shown = element("p", {}, text);
  toasts.replaceChildren(shown);
  setTimeout(() => shown.remove(), TOAST_MS);
  announce(text);
}
