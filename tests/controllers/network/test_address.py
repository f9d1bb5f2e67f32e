import pytest
from hypothesis import given
from hypothesis import strategies as st
from websockets.uri import parse_uri

from hearts_qt.controllers.network.address import Address, is_typed_link, read_address, read_link


def urls(typed, prefer_tls=False):
    return [each.url for each in read_address(typed, prefer_tls=prefer_tls)]


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        ("192.168.1.20", "ws://192.168.1.20:26013/"),
        (" 192. 168.1 .20 : 5000\n", "ws://192.168.1.20:5000/"),
        ("192,168,001,020", "ws://192.168.1.20:26013/"),
        ("\u200e１９２.１６８.１.２０", "ws://192.168.1.20:26013/"),  # noqa: RUF001
        ("Adas-Laptop.local.", "ws://adas-laptop.local:26013/"),
        ("<bücher.example:81>", "ws://xn--bcher-kva.example:81/"),
        ("FD00::0:1", "ws://[fd00::1]:26013/"),
        ("[::1]:5000", "ws://[::1]:5000/"),
        ("fe80::1%eth0", "ws://[fe80::1%eth0]:26013/"),
        ("HTTPS://example.org/hearts/", "wss://example.org:443/hearts/"),
        ("ws://example.org:26013", "ws://example.org:26013/"),
    ],
)
def test_an_address_is_read_as_people_type_it(typed, url):
    assert urls(typed) == [url]


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "a b",
        "a:0",
        "a:65536",
        "300.1.1.1",
        "1.2.3",
        "134744072",
        "0x8080808",
        "me@a",
        "ftp://a",
        "a..b",
        "[a]",
        "a" * 500,
    ],
)
def test_what_is_no_address_is_refused(typed):
    with pytest.raises(ValueError, match=r"."):
        urls(typed)


@given(st.text("ab1.:/[]%- ü", max_size=14))
def test_whatever_is_accepted_names_the_same_place_as_a_url(typed):
    try:
        (address,) = read_address(typed, prefer_tls=False)
    except ValueError:
        return
    uri = parse_uri(address.url)
    assert (uri.host, uri.port) == (address.host, address.port)


def test_a_server_is_tried_with_tls_first():
    assert urls("example.org", prefer_tls=True) == [
        "wss://example.org:26013/",
        "wss://example.org:443/",
        "ws://example.org:26013/",
    ]


def test_home_networks_and_vpns_are_local_and_the_rest_is_not():
    local = ["10.1.2.3", "100.101.1.2", "fd00::1", "::1", "laptop", "laptop.local"]
    far = ["8.8.8.8", "::ffff:8.8.8.8", "2600::1", "example.org", "local.example.org"]
    assert [host for host in local + far if Address(host).is_local] == local


@pytest.mark.parametrize(
    "address",
    [
        Address("example.org", secure=True),
        Address("::1", 81),
        Address("a.example", 443, True, "/h/"),
    ],
)
def test_a_link_leads_back_to_its_server_and_table(address):
    server, code = read_link(address.link("K7M2QX").lower())
    assert code == "K7M2QX"
    assert address in read_address(server, prefer_tls=True)


@pytest.mark.parametrize(
    ("pasted", "url"),
    [
        ("http://192.168.1.20:26013/#K7M2QX", "ws://192.168.1.20:26013/"),
        ("https://example.org#K7M2QX", "wss://example.org:443/"),
        ("http://example.org/#k7m2qx", "ws://example.org:80/"),
        (
            " <HTTPS://Example.org:8443/Games/hearts#K7M2QX>\n",
            "wss://example.org:8443/Games/hearts/",
        ),
        ("https://example.org/hearts/?utm_source=chat#K7M2QX.", "wss://example.org:443/hearts/"),
        ("http://[fd00::1]:26013/\n#K7M2QX", "ws://[fd00::1]:26013/"),
    ],
)
def test_a_web_link_is_read_as_people_paste_it_and_leaves_one_way_to_the_server(pasted, url):
    assert is_typed_link(pasted)
    server, code = read_link(pasted)
    assert (urls(server, prefer_tls=True), code) == ([url], "K7M2QX")


def test_a_web_link_may_be_typed_as_a_browser_shows_it():
    assert read_link("192.168.1.20:26013/#K7M2QX") == ("192.168.1.20:26013", "K7M2QX")
    assert not any(map(is_typed_link, ["https://example.org/hearts/", "#K7M2QX"]))


@pytest.mark.parametrize(
    "link",
    [
        "hearts://a",
        "hearts:///K7",
        "hearts://ws://a/K7",
        "hearts://a/K?",
        "http://a/#",
        "ftp://a#K7",
    ],
)
def test_a_broken_link_is_refused(link):
    with pytest.raises(ValueError, match="not a"):
        read_link(link)


@pytest.mark.parametrize(
    "typed", ["localhost", "a.localhost:5000", "127.0.0.2", "[::1]", "0.0.0.0", "::ffff:127.0.0.1"]
)
def test_an_address_that_means_ones_own_computer_is_known_as_such(typed):
    assert read_address(typed, prefer_tls=False)[0].is_loopback
    assert not read_address("notlocalhost", prefer_tls=False)[0].is_loopback
