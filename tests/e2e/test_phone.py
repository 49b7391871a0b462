"""What a player on a phone has to read, over a whole match of each board game."""

import html
import re
import statistics
import urllib.parse

import pytest
from host import Mail, turnpost

MEDIAN_WORDS, MOST_WORDS, WORDS_BEFORE_FIRST_ORDER = 700, 1200, 120
LONGEST_LINK = 2000  # the least that mail programs are known to take

# Each game's largest table has its longest reports. The smaller ones are here for the short mails
# of the other paces, at which a large match takes long to play.
TABLES = [
    ("exodus", 6, "postal"), ("exodus", 2, "balanced"),
    ("dynasties", 5, "postal"), ("dynasties", 5, "balanced"), ("dynasties", 3, "exact"),
    ("cave", 5, "postal"), ("cave", 5, "balanced"), ("cave", 1, "postal"),
    ("mars", 4, "postal"), ("mars", 4, "balanced", "target=15"), ("mars", 2, "exact"),
    ("diplomacy", 7, "postal", "last-year=1903"),
]


def text_of(markup):
    return html.unescape(re.sub(r"<(style|title)\b.*?</\1>|<[^>]*>", " ", markup, flags=re.S))


def count_words(markup):
    return len(re.findall(r"\S*\w\S*", text_of(markup)))


def links(mail):
    return [html.unescape(link) for link in re.findall(r'href="(mailto:[^"]*)"', mail.html)]


@pytest.fixture(scope="module", params=TABLES, ids=lambda table: "-".join(map(str, table)))
def mails(request, tmp_path_factory):
    game, seats, pace, *options = request.param
    settings = [word for each in [f"pace={pace}", *options] for word in ("--set", each)]
    home = tmp_path_factory.mktemp("phone") / "home"
    turnpost("--home", home, "demo", game, "--seats", seats, "--seed", 2, *settings)
    return [Mail(path.read_bytes()) for path in sorted(home.glob("sent/*/*"))]


@pytest.fixture
def askers(mails):
    """The mails that ask for orders. The first is left out, since it has the reference too."""
    return [mail for mail in mails if links(mail) and not re.search(r"turn 1\b", mail.subject)]


@pytest.fixture
def reports(askers):
    """Without the short mails of mid-phase, which would flatter the median."""
    found = [mail for mail in askers
             if "<img" in mail.html and "stopped for your choice" not in mail]
    assert len(found) > 5
    return found


def test_reports_are_short(reports):
    assert statistics.median(count_words(mail.html) for mail in reports) <= MEDIAN_WORDS


def test_no_mail_is_long_and_each_starts_with_an_order(askers):
    assert max(count_words(mail.html) for mail in askers) <= MOST_WORDS
    for mail in askers:
        lead = mail.html.partition('<a href="mailto:')[0]
        assert count_words(lead) <= WORDS_BEFORE_FIRST_ORDER, mail
        assert "<img" not in lead, mail


def test_the_ready_made_reply_is_the_same_in_the_link_and_the_text(reports):
    prefilled = [mail for mail in reports if "Reply with these lines" in mail]
    assert prefilled
    for mail in prefilled:
        link = links(mail)[0]
        assert len(link) <= LONGEST_LINK
        fields = urllib.parse.parse_qs(urllib.parse.urlsplit(link).query)
        assert mail.ticket in fields["subject"][0]
        block = re.search(r"edit them:\n\n((?:    .*\n)+)", mail.text)[1]
        assert fields["body"][0].split() == block.split()


def test_the_html_suits_every_mail_program(mails):
    for mail in mails:
        assert "rgba(" not in mail.html
        assert "`" not in text_of(mail.html), re.findall(".*`.*", text_of(mail.html))
        assert all(" width=" in tag for tag in re.findall(r"<img[^>]*>", mail.html))


def test_no_heading_stands_over_nothing(mails):
    for mail in mails:
        assert not re.search(r"</h3>\s*<h[23]|</h2>\s*<h2", mail.html), mail
