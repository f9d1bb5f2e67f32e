// The table's link, to pass on to friends.

import { button, element, field, setText } from "../dom.js";
import { linkCode, webLink } from "../link.js";
import { tr } from "../texts.js";

/** @import { Table } from "../protocol.js" */

export class Invite {
  #link = element("input", { type: "text", readonly: "" });
  #button = button(
    "share" in navigator
      ? { text: tr("Share"), run: () => this.#share() }
      : { text: tr("Cop&y"), run: () => this.#copy() },
  );
  #code = element("b");
  #codeLine = element("p", {}, tr("C&ode:"), " ", this.#code);
  #note = element("p", { class: "note", role: "status" });
  element = element(
    "div",
    { class: "invite" },
    field(tr("Invite friends"), this.#link),
    this.#button,
    this.#codeLine,
    this.#note,
  );

  /** @param {Table} table */
  show(table) {
    this.element.hidden = table.kind === "matched";
    this.#link.value = webLink(table.code || linkCode());
    this.#codeLine.hidden = !table.code;
    setText(this.#code, table.code);
  }

  #share() {
    // It is rejected when the player cancels.
    navigator.share({ url: this.#link.value }).catch(() => {});
  }

  #copy() {
    this.#link.select();
    // Over plain HTTP there is no `navigator.clipboard`.
    if (document.execCommand("copy")) setText(this.#note, tr("The link is copied."));
  }
}
