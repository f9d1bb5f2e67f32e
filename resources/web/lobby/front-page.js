// A standalone server's three ways to a game: a private table, a quick match, or a code.

import { button, element, field, form, paper, setChildren, setChoices, setText } from "../dom.js";
import { plainCode } from "../link.js";
import { failureText } from "../problems.js";
import { tr } from "../texts.js";
import { oneLine, textInput } from "../typed.js";
import { nameInput, passwordInput, withCards } from "./parts.js";

/** @import { Offer } from "../protocol.js" */
/** @import { Session } from "../session.js" */
/** @typedef {{ title: string, fields: Element[], go: string, submit: () => void }} Way */

export class FrontPage {
  #problem = element("p", { class: "problem", role: "alert" });
  #go = element("button", { class: "primary" });
  #session;

  /**
   * @param {Session} session
   * @param {Offer} offer
   */
  constructor(session, offer) {
    this.#session = session;
    const ways = waysToPlay(session, offer);
    let [chosen] = ways;
    const fields = element("div", { class: "fields" });
    const tabs = ways.map((way) => button({ text: way.title, run: () => choose(way) }));
    /** @param {Way} way */
    const choose = (way) => {
      chosen = way;
      for (const [index, tab] of tabs.entries()) {
        tab.setAttribute("aria-pressed", String(ways[index] === way));
      }
      setChildren(fields, way.fields);
      setText(this.#go, way.go);
    };
    choose(chosen);
    const buttons = element("div", { class: "buttons" }, this.#go);
    const entry = form(() => chosen.submit(), fields, this.#problem, buttons);
    const tabRow = element("div", { class: "tabs" }, ...tabs);
    this.element = withCards(paper(element("h1", {}, "Hearts"), tabRow, entry));
  }

  refresh() {
    const { refusal, entering } = this.#session;
    setText(this.#problem, refusal ? failureText(refusal) : "");
    this.#go.disabled = !!entering;
  }
}

/**
 * @param {Session} session
 * @param {Offer} offer
 * @returns {[Way, ...Way[]]}
 */
function waysToPlay(session, { presets, levels, match_levels }) {
  const name = nameInput();
  const preset = setChoices(element("select"), presets);
  const matchLevels = levels.filter((each) => match_levels.includes(each.name));
  const level = setChoices(element("select"), matchLevels, "intermediate");
  const password = passwordInput();
  password.placeholder = tr("Optional");
  const clock = element("input", { type: "checkbox" });
  const code = textInput(30, { required: "", autocapitalize: "characters", spellcheck: "false" });
  const shared = [field(tr("Your &name:"), name), field(tr("&Rules:"), preset)];
  return [
    {
      title: tr("New Pri&vate Table"),
      fields: [
        ...shared,
        field(tr("&Password:"), password),
        element("label", { class: "switch" }, clock, tr("&Time the turns")),
      ],
      go: tr("Open Ta&ble"),
      submit() {
        const setup = { rules: { preset: preset.value }, clock: clock.checked };
        session.enter(oneLine(name), { type: "create", setup, password: oneLine(password) });
      },
    },
    {
      title: tr("&Quick Match"),
      fields: [...shared, field(tr("&Level:"), level)],
      go: tr("&Find a Match"),
      submit() {
        session.enter(oneLine(name), { type: "queue", level: level.value, preset: preset.value });
      },
    },
    {
      title: tr("Join by Co&de"),
      fields: [field(tr("C&ode:"), code)],
      go: tr("&Join"),
      submit: () => session.visit(plainCode(code.value)),
    },
  ];
}
