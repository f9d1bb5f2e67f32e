import pytest

from hearts_qt.controllers.network.outside_address import OutsideAddressError, read_outside_address


@pytest.mark.parametrize(
    ("typed", "origin", "path"),
    [
        ("example.org", "https://example.org", "/"),
        (" Example.org/Hearts \n", "https://example.org", "/Hearts/"),
        ("HTTPS://example.org:443/a/b/", "https://example.org", "/a/b/"),
        ("wss://example.org:8443", "https://example.org:8443", "/"),
        ("<https://bücher.example/#K7M2QX>", "https://xn--bcher-kva.example", "/"),
        ("http://203.0.113.5:26013", "http://203.0.113.5:26013", "/"),
        ("http://[2001:DB8:0::1]:80", "http://[2001:db8::1]", "/"),
    ],
)
def test_an_address_gives_the_origin_that_a_browser_will_send(typed, origin, path):
    address = read_outside_address(typed)
    assert (address.origin, address.web_link("K7")) == (origin, f"{origin}{path}#K7")
    assert read_outside_address(address.web_url).web_url == address.web_url


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("my tunnel", "not a web address"),
        ("ftp://example.org", "not a web address"),
        ("https://ada:sesame@example.org", "not a web address"),
        ("https://", "not a web address"),
        ("localhost:8080", "their own computer"),
        ("https//example.org", "Begin with https://"),
        ("203.0.113.5", "Begin with https://"),
        ("example.org:26013", "Begin with https://"),
        ("a" * 201, "longer than 200"),
        ("example.org/" + "a" * 185, "longer than 200"),
    ],
)
def test_a_bad_or_ambiguous_address_is_refused_with_its_cause(typed, cause):
    with pytest.raises(OutsideAddressError, match=cause):
        read_outside_address(typed)
