"""Replies to our own real mail, quoted as each kind of program does: no example is an order."""

import html
import re
import textwrap
import uuid
from email.message import EmailMessage

import pytest

from host import JUDGE, address, compose

WROTE = f"On Mon, 7 Jan 2030 at 12:00, turnpost <{JUDGE}> wrote:"
FIELDS = [f"From: turnpost <{JUDGE}>", "Sent: Monday, January 7, 2030 12:00 PM", "To: ada"]


def marked(text, mark="> "):
    return textwrap.indent(text, mark, lambda line: True)


def rewrapped(text):
    """Marked, and then wrapped again, so that the end of a long line has no mark."""
    return "\n".join(textwrap.fill(line, 72) for line in marked(text).splitlines())


def less_first_line(text):
    return text.partition("\n")[2]


PLAIN = {
    "above": lambda new, old: f"{new}\n\n{WROTE}\n{marked(old)}",
    "below": lambda new, old: f"{WROTE}\n{marked(old)}\n{new}",
    "between": lambda new, old: f"{marked(old)}\n{new}\n\n{marked(less_first_line(old))}",
    "initials": lambda new, old: f"{marked(old, 'T> ')}\n{new}",
    "bars": lambda new, old: f"{WROTE}\n{marked(old, '| ')}\n{new}",
    "rewrapped": lambda new, old: f"{new}\n\n{WROTE}\n{rewrapped(old)}",
    "trimmed": lambda new, old: f"{marked(less_first_line(old))}\n{new}",
    "indented": lambda new, old: f"{new}\n\n{WROTE}\n{marked(old, '    ')}",
    "below an indent": lambda new, old: f"{WROTE}\n{marked(old, '    ')}\n{new}",
    "inside": lambda new, old: f"{WROTE}\n{marked(new)}\n{marked(old)}",
    "under the header": lambda new, old: "\n".join([*FIELDS, "", new, "", old]),
    "attribution": lambda new, old: f"{new}\n{WROTE}\n{less_first_line(old)}",
    "dashed title": lambda new, old: f"{new}\n\n-----Original Message-----\n{old}",
    "header block": lambda new, old: "\n".join([new, "_" * 32, *FIELDS, "", less_first_line(old)]),
    "no opener": lambda new, old: f"{new}\n{old}",
    "unknown language": lambda new, old: f"{new}\n\nUjumbe wa awali\n\n{old}",
}

HTML = {
    "Gmail": lambda new, old: (
        f'<div dir="auto">{new}</div><br><div class="gmail_quote">'
        f'<div class="gmail_attr">{html.escape(WROTE)}</div><blockquote>{old}</blockquote></div>'
    ),
    "Apple, below": lambda new, old: f'<blockquote type="cite">{old}</blockquote><div>{new}</div>',
    "Outlook": lambda new, old: (
        f'<div>{new}</div><hr><div id="divRplyFwdMsg">'
        f"{'<br>'.join(map(html.escape, FIELDS))}</div><div>{old}</div>"
    ),
    "Yahoo": lambda new, old: f'<div>{new}</div><div class="yahoo_quoted">{old}</div>',
    "Samsung": lambda new, old: (
        f"<div>{new}</div><div>-------- Messaggio originale --------</div>{old}"
    ),
    "no opener in HTML": lambda new, old: f"{new}<br>{old}",
}


def reply(shape, new, ours):
    mail = EmailMessage()
    mail["From"], mail["To"], mail["Subject"] = address("ada"), JUDGE, f"Re: {ours.subject}"
    mail["Message-ID"] = f"<{uuid.uuid4().hex}@example.org>"
    if shape in PLAIN:
        mail.set_content(PLAIN[shape](new, ours.text))
    else:
        body = re.search(r"<body[^>]*>(.*)</body>", ours.html, re.S)[1]
        mail.set_content(HTML[shape](new, body), subtype="html")
    return bytes(mail)


def reply_with_lines_below(ours, lines):
    return compose(address("ada"), ours.subject, f"wait\n\n{ours.text}\n{lines}")


@pytest.mark.parametrize("game, order, other", [("tabletop", "roll 7d9", "vote perhaps"),
                                                ("exodus", "bid 4", "seat 3 1 2")])
def test_only_the_new_line_is_taken(host, game, order, other):
    report = host.new("early=no", game=game).only("ada")
    receipt = host.ask("ada", f"{other}\nhelp")
    for shape in [*PLAIN, *HTML]:
        host.call("order", "friday", "ada", stdin=b"cancel all")
        host.deliver(reply(shape, order, report))
        host.deliver(reply(shape, order, receipt))
        answers = host.run(hours=1)
        assert host.sheet("ada") == [order], shape
        assert answers.names == ["ada", "ada"], shape
        assert not any("Refused" in answer for answer in answers), (shape, answers)
        assert not any("Left out" in answer for answer in answers), (shape, answers)


@pytest.mark.parametrize("game", ["cave", "diplomacy", "dynasties", "exodus", "gavel", "mars",
                                  "tabletop"])
def test_no_line_of_ours_passes_for_one_that_the_player_typed(host, game):
    report = host.new("early=no", game=game).only("ada")
    for turn in range(4):
        for shape in ("above", "indented", "no opener", "Gmail", "Outlook"):
            host.deliver(reply(shape, "wait", report))
        host.deliver(reply_with_lines_below(report, "cancel all"))
        titles = [mail.title for mail in host.run().to("ada")]
        assert len(titles) == 6 and sum("left out" in each for each in titles) == 1, titles
        host.moderate("resolve now")
        report = host.run().to("ada")[-1]


@pytest.mark.parametrize("shape", ["above", "header block", "Gmail", "Outlook"])
def test_a_reply_with_nothing_new_is_told_where_to_type(host, shape):
    host.deliver(reply(shape, "", host.new().only("ada")))
    assert "If you typed inside or below the quoted text" in host.run().only("ada")
    assert host.sheet("ada") == []
