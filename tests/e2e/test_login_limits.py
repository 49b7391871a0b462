"""The time limit holds at each stage of a login. libcurl keeps it, in ways that vary by version."""
import pytest

from meddler import FALL_SILENT, HANG, TRICKLE, Meddler
from transport import login, transport

TOO_SLOW = "did not answer within 1 second"


@pytest.fixture(params=["imap", "smtp"])
def server(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def check(server, mailbox):
    verb = "check-imap" if server.url.startswith("imap") else "check-sender"

    def check(url, **options):
        [result] = transport(verb, url=url, address=mailbox.address, **login(mailbox), **options)
        return result
    return check


@pytest.mark.parametrize("url", ["url", "tls_url"])
def test_a_limit_does_not_stop_a_prompt_login(server, site, check, url):
    result = check(getattr(server, url), ca_file=site.certificates.ca, timeout=30)
    assert (result.outcome, result.reason) == ("passed", "")


@pytest.mark.parametrize("fault", [HANG, TRICKLE])
@pytest.mark.parametrize("at", [rb"greeting", rb"AUTH"])
def test_a_stalled_greeting_or_login_is_given_up(server, check, at, fault):
    with Meddler(server.url) as meddler:
        meddler.on(at, fault)
        assert TOO_SLOW in check(meddler.url, timeout=1).reason


def test_a_stalled_handshake_is_given_up(server, site, check):
    with Meddler(server.tls_url) as meddler:
        meddler.on(rb"greeting", HANG)
        assert TOO_SLOW in check(meddler.url, ca_file=site.certificates.ca, timeout=1).reason


def test_a_stalled_handshake_after_starttls_is_given_up(server, site, check):
    with Meddler(server.url) as meddler:
        meddler.on(rb"STARTTLS", FALL_SILENT)
        assert TOO_SLOW in check(meddler.url, ca_file=site.certificates.ca, timeout=1).reason
        assert meddler.heard[-1].endswith(b"STARTTLS\r\n")
