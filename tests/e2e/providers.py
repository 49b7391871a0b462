"""A mock of each large provider's ways, as public reports describe them. None is contacted.

The mailbox is a real Dovecot one, seen through a meddler. Mail is submitted to an aiosmtpd server
on loopback, which delivers to the mailboxes that Dovecot serves.
"""
import base64
import contextlib
import email
import email.policy
import re
from dataclasses import dataclass

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from meddler import Meddler
from servers import LOOPBACK, PASSWORD, PATIENCE, Aiosmtpd, free_ports

HOP = "Received: from out.example.org by in.provider.example; Mon, 7 Jan 2030 12:00:00 +0000\n"
ALL_CHECKS = "dkim={0} header.d=example.org; spf={0} smtp.mailfrom=example.org; " \
             "dmarc={0} header.from=example.org"
MICROSOFT_RESULTS = ["spf={0} (sender IP is 192.0.2.1)\n smtp.mailfrom=example.org; dkim={0}"
                     " header.d=example.org;dmarc={0} action=none header.from=example.org;"]


@dataclass
class Ways:
    spam: str                 # the folder's name
    results: list             # its Authentication-Results, with {0} for the verdict
    authserv_id: str
    limit: tuple              # the command that a used-up limit refuses, and the words
    foreign_sender: str = ""  # the refusal of a From that is not the account; "" rewrites it
    marks_spam: bool = True
    plus_addresses: bool = True
    oauth2: bool = False


WAYS = {
    "gmail": Ways("[Gmail]/Spam", [f"mx.google.com; {ALL_CHECKS}"], "mx.google.com",
                  ("DATA", "550 5.4.5 Daily user sending limit exceeded. - gsmtp")),
    "outlook": Ways("Junk", MICROSOFT_RESULTS, "unnamed",
                    ("DATA", "554 5.2.0 STOREDRV.Submission.Exception:OutboundSpamException"),
                    "554 5.2.252 SendAsDenied", oauth2=True),
    "microsoft365": Ways("Junk Email", MICROSOFT_RESULTS, "unnamed",
                         ("DATA", "554 5.2.2 mailbox full; QuotaExceededException"),
                         "554 5.2.252 SendAsDenied", oauth2=True),
    "fastmail": Ways("Spam", [f"mx{{1}}.messagingengine.com; {each}" for each in (
                         "x-csa=none", "bimi=skipped", "arc=none", ALL_CHECKS)],
                     "*.messagingengine.com", ("DATA", "451 4.7.1 Too many messages this hour"),
                     "551 5.7.1 Not authorised to send from this header address"),
    "icloud": Ways("Junk", ["bimi.icloud.com; bimi=skipped", "dmarc.icloud.com; dmarc=none",
                            "dkim-verifier.icloud.com; dkim=pass header.d=relay.example",
                            "dkim-verifier.icloud.com; dkim={0} header.d=example.org",
                            "spf.icloud.com; spf=none smtp.mailfrom=relay.example"],
                   "*.icloud.com", ("RCPT", "450 4.7.1 Daily limit reached"),
                   "550 5.7.0 From address is not one of your addresses", marks_spam=False),
    "yahoo": Ways("Bulk Mail", [f"atlas{{1}}.free.mail.bf1.yahoo.com; {ALL_CHECKS}"],
                  "*.yahoo.com", ("DATA", "550 Request failed; Mailbox unavailable"),
                  "550 Request failed; Mailbox unavailable", plus_addresses=False),
    "gmx": Ways("Spamverdacht", [f"gmx.net; {ALL_CHECKS}"], "*.gmx.net",
                ("RCPT", "550 Requested action not taken: mailbox unavailable"),
                "550 Sender address is not allowed", plus_addresses=False),
    "proton": Ways("Spam", [f"mail.protonmail.ch; {each}" for each in ALL_CHECKS.split("; ")],
                   "*.protonmail.ch", ("DATA", "554 5.0.0 Error: transaction failed"),
                   "554 5.0.0 Error: invalid return path"),
}


class Provider:
    """One account. The methods in capitals are aiosmtpd's hooks."""

    def __init__(self, ways, site, mailbox):
        self.ways, self.site, self.mailbox = ways, site, mailbox
        self.spam = mailbox.folder(ways.spam.replace("/", "-"))
        self.token = PASSWORD
        self.quota = None  # how many more mails it takes, or None for any number
        self.refusals = {}  # an address to the answer to its RCPT
        self.keeps_reply_to = True
        self.offered = self.received = 0

    @contextlib.contextmanager
    def running(self, dovecot):
        (port,) = free_ports(1)
        self.smtp_url = f"smtp://{LOOPBACK}:{port}"
        others = ["LOGIN", "PLAIN"] if self.ways.oauth2 else ["XOAUTH2"]
        server = Controller(self, LOOPBACK, port, server_hostname="smtp.provider.example",
                            ready_timeout=PATIENCE, authenticator=Aiosmtpd.check_password,
                            auth_require_tls=False, auth_exclude_mechanism=others)
        server.start()
        with contextlib.ExitStack() as stack:
            stack.callback(server.stop)
            self.imap = stack.enter_context(Meddler(dovecot.url))
            self.play_imap()
            yield self

    def play_imap(self):
        spam, mark = self.ways.spam.encode(), rb"\Junk" if self.ways.marks_spam else b""
        self.imap.on(rb" LIST ", b'* LIST () "/" INBOX\r\n* LIST (\\Noselect) "/" "Labels"\r\n'
                     b'* LIST (%s) "/" "%s"\r\n$TAG OK\r\n' % (mark, spam))
        self.imap.rename(spam, spam.replace(b"/", b"-"))  # Dovecot takes no slash in a name
        if self.ways.oauth2:
            self.imap.on(rb"CAPABILITY", b"* CAPABILITY IMAP4rev1 SASL-IR AUTH=PLAIN AUTH=XOAUTH2"
                         b"\r\n$TAG OK\r\n")
            self.imap.on(rb"AUTHENTICATE PLAIN| LOGIN ", b"$TAG NO AUTHENTICATE failed.\r\n")

    def receive(self, mail, verdict="pass", spam=False):
        """A mail from outside, with the results of the provider's checks. Its machines vary."""
        self.received += 1
        fields = "".join(f"Authentication-Results: {each.format(verdict, self.received)}\n"
                         for each in self.ways.results)
        (self.spam if spam else self.mailbox).put((fields + HOP).encode() + mail)

    async def auth_XOAUTH2(self, server, words):
        answer = base64.b64decode(words[1]) if words[1:] else await server.challenge_auth("")
        return AuthResult(success=f"auth=Bearer {self.token}\1".encode() in answer, handled=False)

    def limit_at(self, command):
        return self.quota == 0 and self.ways.limit[0] == command and self.ways.limit[1]

    async def handle_RCPT(self, server, session, envelope, address, options):
        self.offered += 1
        if not session.authenticated:
            return "530 5.7.0 Authentication required"
        if refusal := self.limit_at("RCPT") or self.refusals.get(address):
            return refusal
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        mail = envelope.content.replace(b"\r\n", b"\n")
        sender = email.message_from_bytes(mail, policy=email.policy.default)["From"].addresses[0]
        if refusal := self.limit_at("DATA"):
            return refusal
        if {sender.addr_spec, envelope.mail_from} != {self.mailbox.address}:
            if self.ways.foreign_sender:
                return self.ways.foreign_sender
            mail = re.sub(rb"(?m)^From: .*", f"From: {self.mailbox.address}".encode(), mail,
                          count=1)
        if not self.keeps_reply_to:
            mail = re.sub(rb"(?m)^Reply-To: .*\n", b"", mail, count=1)
        self.quota = self.quota and self.quota - 1
        self.site.mailbox(Aiosmtpd.owner_of(envelope.rcpt_tos[0])).put(mail)
        return "250 OK"
