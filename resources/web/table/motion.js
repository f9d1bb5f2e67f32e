// The style sheet decides where a card lies. These functions only show how it got there.

const FLIGHT = { duration: 280, easing: "cubic-bezier(0.2, 0.7, 0.3, 1)" };
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {Element} card It is already in its new place.
 * @param {DOMRect} origin
 * @param {number} delay
 */
export function flyFrom(card, origin, delay = 0) {
  if (reducedMotion.matches) return;
  const start = { transform: move(card.getBoundingClientRect(), origin), offset: 0 };
  card.animate([start], { ...FLIGHT, delay, fill: "backwards" });
}

/**
 * Flies a copy, so that the card itself can be removed at once.
 * @param {Element} card
 * @param {DOMRect} target
 */
export function flyAway(card, target) {
  if (reducedMotion.matches) return;
  const place = card.getBoundingClientRect();
  const copy = /** @type {HTMLImageElement} */ (card.cloneNode());
  copy.alt = "";
  copy.className = "card flying";
  Object.assign(copy.style, {
    left: `${place.x}px`,
    top: `${place.y}px`,
    width: `${place.width}px`,
  });
  document.body.append(copy);
  const frames = [
    { opacity: 1, offset: 0.6 },
    { transform: move(place, target), opacity: 0 },
  ];
  const flight = copy.animate(frames, { duration: 380, easing: "ease-in-out" });
  flight.onfinish = flight.oncancel = () => copy.remove();
}

/** @param {Element} card */
export function shake(card) {
  if (reducedMotion.matches) return;
  const frames = [0, -5, 5, -3, 0].map((x) => ({ transform: `translateX(${x}px)` }));
  card.animate(frames, 300);
}

/**
 * @param {DOMRect} from
 * @param {DOMRect} to
 */
function move(from, to) {
  const x = to.x + to.width / 2 - (from.x + from.width / 2);
  const y = to.y + to.height / 2 - (from.y + from.height / 2);
  return `translate(${x}px, ${y}px) scale(${Math.min(to.width / from.width, 1.2)})`;
}
