// Builds the page, and shows the screen that fits the session.

import { Banner } from "./banner.js";
import { Chat } from "./chat.js";
import { button, element, paper } from "./dom.js";
import { loadDrawings } from "./drawings.js";
import { linkCode } from "./link.js";
import { FrontPage } from "./lobby/front-page.js";
import { Invitation } from "./lobby/invitation.js";
import { Status } from "./lobby/status.js";
import { WaitingRoom } from "./lobby/waiting-room.js";
import { announcements } from "./messages.js";
import { closePanels } from "./panel.js";
import { Session } from "./session.js";
import { TableScreen } from "./table/screen.js";
import { loadTexts, tr } from "./texts.js";

/** @typedef {{ element: HTMLElement, refresh: () => void }} Screen */

function start() {
  const session = new Session();
  const chat = new Chat(session);
  const status = new Status(session);
  const invitation = new Invitation(session);
  const waitingRoom = new WaitingRoom(session, chat);
  const table = new TableScreen(session, chat);
  /** @type {FrontPage | undefined} */
  let frontPage;

  /** @returns {Screen} */
  function fittingScreen() {
    if (session.table) return session.table.stage === "waiting" ? waitingRoom : table;
    if (session.ending || session.queued || session.isAsking || !session.offer) return status;
    if (linkCode()) return session.preview ? invitation : status;
    frontPage ??= new FrontPage(session, session.offer);
    return frontPage;
  }

  const main = element("main", { tabindex: -1 });
  document.body.prepend(new Banner(session).element, announcements, main);
  session.listen(() => {
    const screen = fittingScreen();
    if (!screen.element.isConnected) {
      closePanels();
      main.replaceChildren(screen.element);
      main.scrollTop = 0;
      main.focus();
    }
    screen.refresh();
  });
  session.connect();
}

function offerReload() {
  const text = tr("The page could not be loaded. Check your connection.");
  const again = button({ text: tr("Try Again"), run: () => location.reload(), primary: true });
  const pad = paper(element("h1", {}, "Hearts"), element("p", {}, text), again);
  document.body.append(element("main", {}, element("div", { class: "lobby" }, pad)));
}

// A second link to the same server changes only the fragment, which loads nothing by itself.
addEventListener("hashchange", () => location.reload());
Promise.allSettled([loadTexts(), loadDrawings()]).then((results) => {
  document.getElementById("loading")?.remove();
  if (results.every(({ status }) => status === "fulfilled")) start();
  else offerReload();
});
