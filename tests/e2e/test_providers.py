"""Setting up and playing at each large provider, through a mock of its ways."""

import http.server
import json
import os
import re
import subprocess
import threading
import urllib.parse
from datetime import timedelta
from pathlib import Path

import pytest

from host import PROGRAM, SOURCE, START, Host, Mail, compose, turnpost
from providers import WAYS, Provider
from servers import LOOPBACK, PASSWORD
from transport import letter

MUTT_OAUTH2 = Path("/usr/share/doc/mutt/examples/mutt_oauth2.py")
UNNAMED_REFUSAL = "550 Mailbox unavailable"


class Club(Host):
    """A home that `init --provider` has made, with the mock in the real servers' place."""

    def __init__(self, folder, name, provider):
        self.folder, self.home, self.now, self.provider = folder, folder / "home", START, provider
        self.environment = os.environ | {"HOME": str(folder)}
        mailbox = provider.mailbox
        self.address = mailbox.plus("turnpost") if provider.ways.plus_addresses else mailbox.address
        self.steps = self.call("init", "--address", self.address, "--provider", name,
                               env=self.environment).out
        self.configure({"imap.url": provider.imap.url, "smtp.url": provider.smtp_url})
        self.players = {}
        self.shell = re.findall(r"^    (\S.*)", self.steps, re.M)
        if provider.ways.oauth2:
            self.configure({f"{each}.token_command": f"echo {PASSWORD}"
                            for each in ("imap", "smtp")})
        else:
            self.paste(self.shell[0], f"{PASSWORD}\n")

    def paste(self, command, typed=""):
        return subprocess.run(command, shell=True, input=typed, text=True, env=self.environment,
                              check=True, stdout=subprocess.PIPE).stdout

    def start(self, *names):
        self.players = {name: self.provider.site.new_mailbox() for name in names}
        seats = [word for name, box in self.players.items()
                 for word in ("--player", f"{name} <{box.address}>")]
        self.call("new", "friday", "tabletop", *seats, "--set", "settle=0m")

    def tick(self, status=0, **later):
        self.now += timedelta(**later)
        return self.call("run", status=status).err

    def mails(self, name):
        return [Mail(raw) for raw in self.players[name].mails()]

    def answer(self, name, text, **how):
        """Replies as a mail program would."""
        report = self.mails(name)[-1]
        to = report.message["Reply-To"] or report.message["From"]
        self.provider.receive(compose(self.players[name].address, f"Re: {report.subject}", text,
                                      str(to)), **how)

    def count(self, folder):
        return len([*self.home.glob(f"{folder}/new/*"), *self.home.glob(f"{folder}/cur/*")])

    def doctor(self, *flags, status=0):
        return self.call("doctor", *flags, status=status).out

    def follow_the_doctor(self, text, key):
        (command,) = re.findall(rf"^ +(\S+ .*config {key} .*)", text, re.M)
        self.paste(command)


@pytest.fixture
def club(request, tmp_path, site, imap, mailbox):
    name = getattr(request, "param", "gmail")
    with Provider(WAYS[name], site, mailbox).running(imap) as provider:
        yield Club(tmp_path, name, provider)


def at(*names):
    return pytest.mark.parametrize("club", names or WAYS, indirect=True)


def test_each_provider_in_the_data_file_has_a_mock():
    known = json.loads((SOURCE / "data" / "providers.json").read_text())
    assert {each["name"]: each["authserv_id"] for each in known} == {
        name: ways.authserv_id for name, ways in WAYS.items()}


@at()
def test_a_turn_is_played_from_the_printed_steps(club):
    assert "was sent, and came back" in club.paste(club.shell[-1])
    club.start("ada", "bob")
    club.tick()
    club.answer("ada", "seal north")
    club.tick()
    club.follow_the_doctor(club.doctor(), "mail.authserv_id")
    assert club.call("config", "mail.authserv_id").out.strip() == club.provider.ways.authserv_id

    club.answer("bob", "seal forged", verdict="fail")
    club.tick()
    assert club.sheet("bob") == []
    club.answer("bob", "seal south", spam=True)
    club.tick()
    assert "north" in club.mails("bob")[-1] and "south" in club.mails("ada")[-1]
    assert "mail.authserv_id fits" in club.doctor()


@at()
def test_a_limit_that_falls_between_two_reports_costs_no_turn(club):
    club.start("ada", "bob", "cyd")
    club.provider.quota = 1
    for days in (0, 1, 4):
        assert club.provider.ways.limit[1] in club.tick(days=days, status=None)
    assert club.turn() == 1 and club.count("outbox") == 2 and club.count("aside") == 0
    club.provider.quota = None
    club.tick()
    assert all(f"{name}, reply" in club.mails(name)[0] for name in club.players)
    assert club.status()["deadline"] == "2030-01-15T12:00:00Z"


@at("gmx", "icloud")
def test_a_limit_that_lets_one_mail_through_each_run_blames_nobody(club):
    club.start("ada", "bob", "cyd")
    for status in (75, 75, 0):
        club.provider.quota = 1
        club.tick(minutes=5, status=status)
    assert [len(club.mails(name)) for name in club.players] == [1, 1, 1]


@at("gmx")
def test_a_refusing_server_is_spared_most_of_a_long_queue(club):
    club.start(*(f"seat{each}" for each in "abcdefghijklmnopqrst"))
    club.provider.quota = 0
    club.tick(status=75)
    assert club.provider.offered == 12 and club.count("outbox") == 20


@pytest.mark.parametrize("bad", ["ada", "bob"])
def test_a_refusal_is_the_recipients_once_other_mail_gets_through(club, bad):
    club.start("ada", "bob")
    club.provider.refusals[club.players[bad].address] = UNNAMED_REFUSAL
    if bad == "bob":  # ada's went before, and might have used up a quota
        assert "waits in the outbox" in club.tick(status=75)
    assert "is set aside" in club.tick(minutes=5, status=67)
    assert (club.count("aside"), club.count("outbox")) == (1, 0)
    if bad == "bob":
        witness = club.mails("ada")[-1]
        assert "mail for bob" in witness and club.players["bob"].address not in witness
    club.tick(days=4, status=None)
    assert club.turn() == 2


def test_a_recipient_who_is_put_off_holds_no_deadline(club):
    club.start("ada", "bob")
    club.provider.refusals[club.players["bob"].address] = "450 Greylisted"
    club.tick(status=75)
    assert club.tick(minutes=5) == club.tick(hours=1) == "" and len(club.mails("ada")) == 1
    assert "450 Greylisted" in Mail(*club.provider.mailbox.mails())
    club.tick(days=4, status=None)
    assert club.turn() == 2 and club.count("aside") == 0


def test_two_bad_addresses_at_the_end_of_the_queue_hold_no_deadline(club):
    club.start("ada", "bob", "cyd")
    for name in ("bob", "cyd"):
        club.provider.refusals[club.players[name].address] = UNNAMED_REFUSAL
    club.tick(status=75)
    club.tick(minutes=5, status=67)
    assert (club.count("aside"), club.count("outbox")) == (2, 0)


def test_a_limit_on_outside_mail_is_not_held_against_the_last_recipient(club):
    club.start("ada", "bob")
    club.provider.refusals = {club.players["bob"].address: UNNAMED_REFUSAL}
    club.tick(status=75)
    club.provider.refusals[club.players["ada"].address] = UNNAMED_REFUSAL
    club.tick(days=4, status=75)
    assert club.turn() == 1 and club.count("outbox") == 1


def test_many_bad_addresses_hold_up_no_good_one(club):
    club.start(*(f"seat{each}" for each in "abcdefghijklmn"))
    for box in list(club.players.values())[:-1]:
        club.provider.refusals[box.address] = UNNAMED_REFUSAL
    club.tick(status=67)
    assert len(club.mails("seatn")) == 1


def test_a_server_that_takes_only_its_own_mail_proves_nothing(club):
    club.start("ada", "bob")
    club.provider.refusals = {box.address: UNNAMED_REFUSAL for box in club.players.values()}
    for days in (0, 4):
        club.tick(days=days, status=75)
    assert club.turn() == 1 and club.count("outbox") == 2
    assert "trouble sending" in club.doctor(status=78)

    for name in club.players:
        club.players[name] = club.provider.site.new_mailbox()
        club.moderate(f"replace {name} {club.players[name].address}")
    club.tick(status=None)
    assert club.turn() == 1 and club.status()["deadline"] == "2030-01-14T12:00:00Z"


@at("microsoft365", "icloud")
def test_a_refused_sender_keeps_the_mail_and_the_doctor_mends_it(club):
    club.configure({"mail.from": ""})
    club.start("ada", "bob")
    assert "doctor --test-mail" in club.tick(status=75)
    text = club.doctor("--test-mail", status=78)
    assert club.provider.ways.foreign_sender in text
    club.follow_the_doctor(text, "mail.from")
    club.tick()  # the reports were written with the old sender
    assert club.mails("bob")[0].message["From"].addresses[0].addr_spec == \
        club.provider.mailbox.address


def test_a_rewritten_sender_is_noticed_and_loses_no_reply(club):
    club.configure({"mail.from": ""})
    assert f"rewritten From as {club.provider.mailbox.address}" in club.doctor("--test-mail")
    club.start("ada", "bob")
    club.tick()
    club.answer("ada", "seal north")
    club.tick()
    assert club.sheet("ada") != []
    club.provider.keeps_reply_to = False
    assert "replies would go to" in club.doctor("--test-mail", status=78)


def test_a_quote_that_names_the_sender_is_known_as_ours(club):
    club.start("ada", "bob")
    club.tick()
    first_line = club.mails("ada")[0].text.splitlines()[0]
    club.answer("ada", f"On 7 Jan 2030, at 12:00, <{club.provider.mailbox.address}> wrote:\n"
                       f"> seal north\n> {first_line}\n")
    club.tick()
    assert "north" in club.sheet("ada")[0]


def test_another_providers_name_for_spam_is_understood_and_a_slip_is_shown_the_folders(club):
    club.configure({"imap.folders": "INBOX, Spam", "imap.spam": "no"})
    assert 'has "INBOX", "[Gmail]/Spam"' in club.doctor()
    club.configure({"imap.folders": "INBOX, Spma"})
    assert 'The mailbox has: "INBOX", "[Gmail]/Spam"\n' in club.doctor(status=78)
    club.configure({"imap.folders": "", "imap.spam": "no"})
    club.follow_the_doctor(club.doctor(), "imap.spam")
    assert 'has "INBOX", "[Gmail]/Spam"' in club.doctor()


@at("proton")
def test_an_empty_folder_is_not_searched(club):
    club.provider.imap.on(rb"UID SEARCH", b"$TAG NO no such message\r\n")
    club.start("ada", "bob")
    club.tick()
    club.tick(days=4)
    assert club.turn() == 2


@at("microsoft365")
@pytest.mark.parametrize("ours", [False, True])
def test_an_item_that_is_never_handed_over_holds_deadlines_only_if_it_is_to_us(club, ours):
    club.start("ada", "bob")
    club.tick()
    club.provider.mailbox.put(letter(club.address if ours else club.provider.mailbox.address,
                                     "Cancelled: a meeting"))
    club.provider.imap.on(rb"BODY.PEEK", b"$TAG OK FETCH completed.\r\n")
    for later in ({"days": 4}, {"hours": 23}):
        assert "UID 1" in club.tick(status=75, **later) and club.turn() == 1
    club.tick(hours=1, status=75 if ours else 0)
    assert club.turn() == (1 if ours else 2)

    club.tick(days=7, status=None)
    club.provider.imap.heard.clear()
    club.tick(status=None)
    assert any(b"PEEK" in line for line in club.provider.imap.heard) == ours


@at("fastmail")
def test_the_doctor_finds_a_name_that_fits_only_one_of_the_servers(club):
    club.start("ada", "bob")
    club.tick()
    for setting in ("mx1.messagingengine.com", "mx.google.com"):
        club.configure({"mail.authserv_id": setting})
        club.answer("ada", "pass")
        club.answer("ada", "pass")
        assert "turnpost doctor" in club.tick()
        assert "config mail.authserv_id '*.messagingengine.com'" in club.doctor(status=78)


class Login(http.server.BaseHTTPRequestHandler):
    """Microsoft's device login. Its first token has expired, so that the program must renew it."""

    def do_POST(self):
        form = dict(urllib.parse.parse_qsl(self.rfile.read(int(self.headers["Content-Length"]))))
        if form.get(b"client_id") != b"our-app":
            answer = {"error": "unauthorized_client"}
        elif self.path.endswith("/devicecode"):
            answer = {"message": "Open the link.", "device_code": "device", "interval": 0}
        elif form.get(b"device_code") == b"device":
            answer = {"access_token": "expired", "expires_in": -1, "refresh_token": "renew"}
        else:
            assert form[b"refresh_token"] == b"renew"
            answer = {"access_token": PASSWORD, "expires_in": 3600}
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps(answer).encode())

    def log_message(self, *details):
        pass


@pytest.mark.skipif(not MUTT_OAUTH2.exists(), reason="mutt was installed without its examples")
@at("outlook")
def test_the_recipe_for_a_token(club):
    copy, log_in, doctor = club.shell
    club.call("config", "imap.url", "")
    club.call("config", "smtp.url", "")
    club.call("init", "--provider", "outlook", env=club.environment)
    club.configure({"imap.url": club.provider.imap.url, "smtp.url": club.provider.smtp_url})
    club.environment["no_proxy"] = LOOPBACK
    with http.server.HTTPServer((LOOPBACK, 0), Login) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        club.paste(copy.replace("APP-ID", "our-app"))
        (program,) = club.folder.glob(".turnpost-*.py")
        program.write_text(re.sub(r"'https://[^/]*(/[^']*/(token|devicecode))'",
                                  rf"'http://{LOOPBACK}:{server.server_port}\1'",
                                  program.read_text()))
        assert "'token_endpoint': 'https:" not in program.read_text()
        club.paste(log_in, f"microsoft\ndevicecode\n{club.provider.mailbox.address}\n")
        assert "was sent, and came back" in club.paste(doctor)
        server.shutdown()


@pytest.mark.parametrize("address, name", [
    ("you@gmail.com", "gmail"), ("you@hotmail.co.uk", "outlook"), ("you@gmx.de", "gmx"),
    ("you@club.onmicrosoft.com", "microsoft365"), ("you@live.example", None),
    ("you@notgmail.com", None)])
def test_plain_init_suggests_a_known_domains_provider(tmp_path, address, name):
    home = tmp_path / "my home"
    suggested = re.findall(r"^    (.*--provider (.*))",
                           turnpost("--home", home, "init", "--address", address).out, re.M)
    assert [each[1] for each in suggested] == ([name] if name else [])
    for command, _ in suggested:
        assert command.startswith(str(PROGRAM.resolve()))
        subprocess.run(command, shell=True, check=True, capture_output=True)
        assert turnpost("--home", home, "config", "imap.user").out == f"{address}\n"


def test_init_refuses_what_it_cannot_do_and_changes_nothing(tmp_path):
    def init(*flags, status):
        return turnpost("--home", tmp_path / "home", "init", *flags, status=status)

    assert "gmail, outlook" in init("--address", "a@example.org", "--provider", "x", status=64).err
    assert not (tmp_path / "home").exists()
    done = init("--address", "a+b@example.org", "--provider", "Yahoo", status=0)
    assert "does not deliver plus-addresses" in done.out
    before = (tmp_path / "home" / "turnpost.conf").read_text()
    assert "imap.url" in init("--provider", "Proton Bridge", status=78).err
    assert "mail.address" in init("--provider", "yahoo", "--address", "c@d.org", status=73).err
    assert (tmp_path / "home" / "turnpost.conf").read_text() == before
    init("--provider", "yahoo", "--account", "me@example.org", status=0)
    assert turnpost("--home", tmp_path / "home", "config", "mail.from").out == "me@example.org\n"
