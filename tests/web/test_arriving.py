import pytest
import trustme

from hearts_qt.protocol import notices, requests
from hearts_qt.protocol.values import Presence
from tests.app.network.friends import free_port
from tests.server.players import sees
from tests.server.servers import nginx, site_under_a_path
from tests.web.phones import HURRY, Phone, invitation, link

pytestmark = pytest.mark.system

MARKUP = "<img src=x onerror=alert(1)>{name}%n&"

GREET = """([url, code]) => new Promise((resolve) => {
  const socket = new WebSocket(url);
  const hello = { type: "hello", protocol: 1, token: "t".repeat(32), name: "Eve", code };
  socket.onopen = () => socket.send(JSON.stringify(hello));
  socket.onmessage = ({ data }) => resolve(JSON.parse(data).problem ?? JSON.parse(data).type);
  socket.onclose = () => resolve("refused");
})"""


def test_only_the_tables_own_page_with_the_secret_is_welcomed(hosted, phone):
    table = hosted()
    table.waiting_room()
    secret, url = table.server.access.secret, f"ws://table.test:{table.port}/"
    # The table's own policy would keep its page from calling another site at all.
    own = phone(link(table.port), bypass_csp=True).page
    foreign = phone(f"http://foreign.test:{table.port}/", bypass_csp=True).page

    assert own.evaluate(GREET, [url, secret]) == "welcome"
    assert foreign.evaluate(GREET, [url, secret]) == "refused"
    rebound = f"ws://foreign.test:{table.port}/"
    assert foreign.evaluate(GREET, [rebound, "GUESSED"]) == "no_such_table"


def test_the_first_view_is_under_400_kb_and_all_from_the_table(hosted, phone):
    table = hosted()
    (host,) = table.waiting_room()
    bo = phone(invitation(table), locale="de-AT")
    bo.page.locator("form input").first.fill("Bo")
    bo.page.locator("form .primary").tap()
    bo.sees("Freier Platz")
    host.ask(requests.Start("random"))
    bo.wait_to_owe("pass")

    loaded = bo.page.evaluate("""performance.getEntries()
      .filter((each) => "transferSize" in each).map((each) => [each.name, each.transferSize])""")
    assert 50_000 < sum(size for _, size in loaded) < 400_000
    assert [url for url, _ in loaded if not url.startswith(link(table.port))] == []
    assert bo.page.locator("html").get_attribute("lang") == "de"


def test_markup_in_names_and_chat_stays_text(hosted, phone):
    table = hosted()
    (host,) = table.waiting_room()
    bo = phone(invitation(table)).sit_down(MARKUP)
    cy = phone(invitation(table))
    cy.sees(f"At the table: Ada and {MARKUP}.")
    cy.sit_down("Cy")
    bo.page.get_by_label("Write a message").fill(f"<b>hi</b>\u202e{MARKUP}")
    bo.tap("Send")
    cy.sees(f"{MARKUP} <b>hi</b> {MARKUP}")
    assert host.expect(notices.Said).name == MARKUP
    host.ask(requests.Start("random"))
    cy.wait_to_owe("pass")

    assert cy.page.locator(".seat.right .name").text_content() == MARKUP
    assert not cy.page.locator("img[src=x], .log b").count()
    assert cy.page.evaluate("document.querySelector('.table').scrollWidth") == 360


def test_a_wrong_link_a_full_table_a_closed_one_and_a_lost_host_say_what_to_do(hosted, phone):
    table = hosted()
    host, *_ = table.waiting_room(people=4)
    bo = phone(link(table.port, "WRONG"))
    bo.sees("Ask the host for a new one.")

    bo.page.goto(invitation(table))
    bo.sees("All four seats are taken. You can watch")
    bo.enter("Eve", "Watch")
    bo.sees("you, watching")
    cy = phone(invitation(table))
    cy.sees("Ada’s table")

    host.send(requests.Leave())
    bo.sees("The table has been closed. To play again, ask the host for a new link.")
    table.stop()
    cy.sees("Hearts reconnects by itself.")


def test_a_typed_code_leads_to_a_table_that_asks_for_its_password(standalone, phone):
    server = standalone()
    (host,) = server.waiting_room(password="open sesame")
    code = host.table.code
    bo = phone(link(server.port))
    bo.tap("Join by Code")
    bo.page.get_by_label("Code:").fill(f" {code[:3]}-{code[3:]}".lower())
    bo.tap("Join")
    bo.sees("At the table: Ada.")
    laptop = phone(bo.page.url, is_mobile=False, has_touch=False)
    in_app = laptop.page.get_by_role("link", name="Open in the Hearts app instead")
    assert in_app.get_attribute("href") == f"hearts://table.test:{server.port}/{code}"
    assert not bo.page.get_by_role("link").count()

    bo.enter("Bo")
    bo.sees("That is not the table’s password.")
    bo.page.get_by_label("Password:").fill("open sesame")
    bo.sit_down("Bo")
    host.until(sees("Bo", Presence.HERE))


def test_a_host_on_a_phone_copies_the_link_and_moves_mutes_and_removes_a_guest(standalone, phone):
    server = standalone()
    ada = phone(link(server.port))
    ada.enter("Ada", "Open Table")
    ada.tap("Copy")
    ada.sees("The link is copied.")
    message = ada.page.get_by_label("Write a message")
    message.press("ControlOrMeta+V")
    assert message.input_value() == ada.page.url
    code = ada.page.url.partition("#")[2]
    ada.sees(f"Code: {code}")

    bo = server.player("Bo")
    bo.ask(requests.Sit(code))
    bo.send(requests.Chat("Boo!"))
    ada.sees("Boo!")
    ada.tap("Mute")
    assert "Boo!" not in ada.page.get_by_role("log").inner_text()
    ada.tap("Move this player down one seat")
    bo.until(lambda player: player.table.seat == 2)
    ada.tap("Remove")
    ada.sees("Remove Bo from the table?")
    ada.tap("Remove")
    assert bo.expect(notices.Unseated).reason is notices.Departure.REMOVED


def test_a_second_scan_takes_the_seat_and_the_first_tab_does_not_take_it_back(hosted, phone):
    table = hosted(stand_in=0)
    (host,) = table.waiting_room()
    first = phone(invitation(table)).sit_down("Bo")
    second = Phone(first.page.context.new_page())
    second.page.goto(invitation(table))
    second.sees("The host will start the game.")
    first.sees("You have connected from another window")
    asked = len(first.requests)
    first.page.evaluate("dispatchEvent(new Event('online'))")

    assert host.catch_up().occupant("Bo").presence is Presence.HERE
    second.page.close()
    host.until(sees("Bo", Presence.AWAY))
    first.sees("You have connected from another window")
    assert len(first.requests) == asked

    first.tap("Play Here")
    first.sees("The host will start the game.")
    assert host.catch_up().occupant("Bo").presence is Presence.HERE


def test_a_reload_keeps_the_seat_where_storage_is_forbidden(hosted, phone):
    table = hosted()
    table.waiting_room()
    forbid = "Object.defineProperty(window, 'localStorage', { get() { throw new Error(); } });"
    bo = phone(invitation(table), script=HURRY + forbid).sit_down("Bo")
    bo.page.reload()
    bo.sees("The host will start the game.")


def test_a_link_to_another_table_waits_until_the_present_seat_is_left(standalone, phone):
    server = standalone()
    (host,) = server.waiting_room()
    bo = phone(link(server.port))
    bo.enter("Bo", "Open Table")
    bo.sees("Bo’s table")

    bo.page.goto(link(server.port, host.table.code))
    bo.sees("You still have a seat here.")
    bo.tap("Leave Table")
    bo.sees("At the table: Ada.")


def test_a_page_that_did_not_load_whole_offers_to_try_again(standalone, phone):
    ada = phone(link(standalone().port))
    ada.sees("Quick Match")
    ada.page.route("**/drawings.json", lambda route: route.abort(), times=1)
    ada.page.reload()
    ada.sees("The page could not be loaded.")
    ada.tap("Try Again")
    ada.sees("Quick Match")
    assert ada.page.locator("#loading").count() == 0
    ada.page.route("**/session.js", lambda route: route.abort(), times=1)
    ada.page.reload()
    ada.sees("If nothing happens, reload this page.")


def test_the_page_plays_under_a_path_behind_nginx_which_never_sees_the_secret(
    hosted, phone, tmp_path
):
    table, port, pem = hosted(), free_port(), tmp_path / "proxy.pem"
    (host,) = table.waiting_room()
    access = table.server.access
    access.outside_origin = f"https://proxy.test:{port}"
    trustme.CA().issue_cert("proxy.test").private_key_and_cert_chain_pem.write_to_path(pem)
    site = site_under_a_path(port, pem, table.port, tmp_path / "access.log")
    with nginx(tmp_path, site):
        bo = phone(f"{access.outside_origin}/hearts#{access.secret}", ignore_https_errors=True)
        bo.sit_down("Bo")
        host.ask(requests.Start("random"))
        bo.wait_to_owe("pass")
        bo.act()
        bo.sees("The others are still choosing their cards.")

    log = (tmp_path / "access.log").read_text()
    assert {line.split()[6].split("/")[1] for line in log.splitlines()} == {"hearts"}
    assert access.secret not in log
