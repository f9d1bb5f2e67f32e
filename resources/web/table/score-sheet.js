// A row for each scored round, then the totals. A column for each player, or for each side.

import { element, setText } from "../dom.js";
import { cardImage, portraitUrl } from "../drawings.js";
import { Panel } from "../panel.js";
import { listed, tr } from "../texts.js";
import { cardNames } from "../titles.js";
import { resultText } from "./commentary.js";
import { nameOf } from "./seating.js";

/** @import { Action } from "../dom.js" */
/** @import { Game, SheetRow, Table } from "../protocol.js" */

export class ScoreSheet {
  #table = element("table", { class: "scores" });
  #votes = element("p", { class: "note", role: "status" });
  panel = new Panel(tr("Score Sheet"), this.#table, this.#votes);

  /**
   * @param {Table} table
   * @param {Game} game
   * @param {Action[]} actions
   */
  show(table, game, actions) {
    const isOwn = (/** @type {number[]} */ side) => side.includes(table.seat ?? 0);
    const first = game.sides.findIndex(isOwn);
    const sides = [...game.sides.slice(first), ...game.sides.slice(0, first)];
    const heads = sides.map((side) => head(table, game, side));
    const rounds = game.sheet.map((round) => {
      const title = tr("Round {number}", { number: round.round_number });
      return row(
        title,
        sides.map((side) => score(round, side)),
      );
    });
    const hasEnded = game.phase === "scored" || game.phase === "over";
    if (hasEnded && game.seats.some((seat) => seat.taken.length)) {
      rounds.push(element("tr", {}, element("td"), ...sides.map((side) => pile(game, side))));
    }
    const totals = row(
      tr("Total"),
      sides.map((side) => total(game, side)),
    );
    this.#table.replaceChildren(
      element("thead", {}, element("tr", {}, element("td"), ...heads)),
      element("tbody", {}, ...rounds),
      element("tfoot", {}, totals),
    );
    const voters = table.occupants.flatMap((each) => (each?.wants_rematch ? [each.name] : []));
    setText(this.#votes, voters.map((name) => tr("{name} wants a rematch.", { name })).join(" "));
    this.panel.setTitle(title(table, game));
    const next = { text: tr("&Next Round"), primary: true };
    this.panel.setActions(actions, game.phase === "scored" ? next : undefined);
  }

  open() {
    this.panel.open();
    this.#table.parentElement?.scrollTo(0, this.#table.offsetHeight);
  }
}

/**
 * @param {Table} table
 * @param {Game} game
 */
function title(table, game) {
  if (game.phase === "over") return resultText(table, game);
  if (game.phase !== "scored") return tr("Score Sheet");
  return tr("End of Round {number}", { number: game.round_number });
}

/**
 * @param {Table} table
 * @param {Game} game
 * @param {number[]} side
 */
function head(table, game, side) {
  const faces = side.map((seat) => {
    const src = portraitUrl(table.display.portraits[seat] ?? "", game.seats[seat]?.mood);
    return element("img", { class: "face", src, alt: "" });
  });
  const names = element("bdi", {}, listed(side.map((seat) => nameOf(table, seat))));
  return element("th", { scope: "col" }, ...faces, names);
}

/**
 * The cards with a value that the side has taken in this round.
 * @param {Game} game
 * @param {number[]} side
 */
function pile(game, side) {
  const taken = side.flatMap((seat) => game.seats[seat]?.taken ?? []);
  if (!taken.length) return element("td");
  const label = tr("Taken: {cards}.", { cards: cardNames(taken) });
  const attributes = { class: "taken", role: "img", "aria-label": label };
  return element("td", {}, element("div", attributes, ...taken.map((card) => cardImage(card))));
}

/**
 * @param {string} title
 * @param {(Node | string)[]} cells
 */
function row(title, cells) {
  const heading = element("th", { scope: "row" }, title);
  return element("tr", {}, heading, ...cells.map((cell) => element("td", {}, cell)));
}

/**
 * @param {SheetRow} round
 * @param {number[]} side
 */
function score({ scores, shooter, halved }, side) {
  const [seat = 0] = side;
  const score = String(scores[seat]);
  if (halved.includes(seat)) return sign(`${score} ÷2`, tr("{score} (total halved)", { score }));
  if (side.includes(shooter ?? -1)) return sign(`${score} ☾`, tr("{score} (moon)", { score }));
  return score;
}

/**
 * @param {string} brief
 * @param {string} words They would not fit into a phone's narrow columns.
 */
function sign(brief, words) {
  return element("span", { role: "img", "aria-label": words, title: words }, brief);
}

/**
 * @param {Game} game
 * @param {number[]} side
 */
function total({ seats }, [seat = 0]) {
  const isLeading = seats[seat]?.place === 1 && seats.some((each) => each.place > 1);
  return `${isLeading ? "★ " : ""}${seats[seat]?.total}`;
}
