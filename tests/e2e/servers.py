"""Real mail servers on loopback, as pytest fixtures.

`imap` is Dovecot. `smtp` is Postfix for root, and aiosmtpd for anyone else. What `smtp` accepts
lands in the mailboxes that `imap` serves, and nothing is passed on to any other host. Everybody
logs in with their address and PASSWORD, which also serves as an OAuth2 token.
"""
import base64
import contextlib
import grp
import imaplib
import itertools
import os
import pathlib
import pwd
import shutil
import signal
import socket
import ssl
import subprocess
import tempfile
import time

import pytest
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

import dovecot

LOOPBACK = "127.0.0.1"
DOMAIN = "example.org"
ALIAS_DOMAIN = f"games.{DOMAIN}"  # Postfix only
PASSWORD = "correct-horse-battery"
BUSY = f"busy@{DOMAIN}"  # gets a 450; an address with no mailbox gets a 550
SIZE_LIMIT = 2_000_000
PATIENCE = 30

IS_ROOT = os.geteuid() == 0
OWNER = pwd.getpwnam("nobody") if IS_ROOT else pwd.getpwuid(os.geteuid())
SERIAL = itertools.count(1)


def free_ports(count):
    with contextlib.ExitStack() as stack:
        sockets = [stack.enter_context(socket.create_server((LOOPBACK, 0))) for _ in range(count)]
        return [each.getsockname()[1] for each in sockets]


def wait_until(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return result


def find_program(name):
    path = shutil.which(name, path=f"{os.environ['PATH']}:/usr/sbin:/usr/local/sbin")
    assert path, f"these tests need {name}"
    return path


def hand_over(*paths):
    """Gives files to the user that Dovecot runs as."""
    for path in paths:
        os.chown(path, OWNER.pw_uid, OWNER.pw_gid if IS_ROOT else -1)


@contextlib.contextmanager
def serving(argv, port, log, **options):
    """Runs a server that stays in the foreground, from when it listens."""
    def listens():
        assert process.poll() is None, f"{argv[0]} ended: {log.exists() and log.read_text()}"
        with socket.socket() as probe:
            return probe.connect_ex((LOOPBACK, port)) == 0

    with subprocess.Popen(argv, stdin=subprocess.DEVNULL, start_new_session=True,
                          **options) as process:
        try:
            wait_until(listens, argv[0])
            yield
        finally:
            process.terminate()


class Certificates:
    """A throwaway authority, and its certificate for 127.0.0.1 under no other name."""

    def __init__(self, folder):
        folder.mkdir()
        self.ca, self.cert, self.key = folder / "ca.pem", folder / "cert.pem", folder / "key.pem"
        make = ["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256",
                "-nodes", "-days", "2"]
        for rest in (["-subj", "/CN=Test CA", "-keyout", "ca.key", "-out", self.ca],
                     ["-subj", "/CN=Test server", "-keyout", self.key, "-out", self.cert,
                      "-CA", self.ca, "-CAkey", "ca.key",
                      "-addext", f"subjectAltName=IP:{LOOPBACK}",
                      "-addext", "basicConstraints=CA:FALSE"]):
            subprocess.run(make + rest, cwd=folder, check=True, capture_output=True)
        hand_over(self.key)


class Maildir:
    def __init__(self, path):
        self.path = path
        for part in (path, path / "tmp", path / "new", path / "cur"):
            part.mkdir(exist_ok=True)
            hand_over(part)

    def put(self, mail, arrived=None):
        """Delivers as a mail server would. `arrived` is in seconds since the epoch."""
        name = f"{int(time.time())}.{next(SERIAL):09}.test"
        draft = self.path / "tmp" / name
        draft.write_bytes(mail)
        hand_over(draft)
        if arrived is not None:
            os.utime(draft, (arrived, arrived))
        return draft.rename(self.path / "new" / name)

    def files(self):
        found = [*self.path.glob("new/*"), *self.path.glob("cur/*")]
        return sorted(found, key=lambda path: (path.stat().st_mtime_ns, path.name))

    def mails(self):
        return [path.read_bytes() for path in self.files()]

    def wait_for(self, count):
        wait_until(lambda: len(self.files()) >= count, f"{count} mails in {self.path}")
        return self.mails()


class Mailbox(Maildir):
    def __init__(self, path, address):
        super().__init__(path)
        self.address = address

    def plus(self, detail):
        return self.address.replace("@", f"+{detail}@")

    def folder(self, name):
        """`name` is in modified UTF-7."""
        return Maildir(self.path / f".{name}")


def account(protocol, url, mailbox):
    """turnpost's settings for logging in to a mailbox."""
    values = {"url": url, "user": mailbox.address, "password_command": f"echo {PASSWORD}",
              "ca_file": mailbox.path.parents[1] / "certificates" / "ca.pem"}
    return {f"{protocol}.{name}": value for name, value in values.items()}


class Site:
    """What the servers share: a folder, certificates and mailboxes."""

    # Postfix reads the list of mailboxes once, so there is a fixed stock of them.
    ADDRESSES = [f"user{number}@{DOMAIN}" for number in range(1, 500)]

    def __init__(self, folder):
        self.folder = folder
        self.certificates = Certificates(folder / "certificates")
        self.mail = folder / "mail"
        self.mail.mkdir()
        hand_over(folder, self.mail)
        self.unused = iter(self.ADDRESSES)

    def mailbox(self, address):
        return Mailbox(self.mail / address, address)

    def new_mailbox(self):
        return self.mailbox(next(self.unused))


class Dovecot:
    """`url` offers STARTTLS and `tls_url` starts with TLS."""

    def __init__(self, site):
        self.site = site
        self.port, self.tls_port = free_ports(2)
        self.url = f"imap://{LOOPBACK}:{self.port}"
        self.tls_url = f"imaps://{LOOPBACK}:{self.tls_port}"

    @contextlib.contextmanager
    def running(self):
        folder = self.site.folder
        program = find_program("dovecot")
        gid = OWNER.pw_gid if IS_ROOT else os.getegid()
        conf = folder / "dovecot.conf"
        # Root runs it as an ordinary user too, so that one configuration serves both.
        user = {"user": OWNER.pw_uid, "group": gid, "extra_groups": []} if IS_ROOT else {}
        with dovecot.token_issuer(LOOPBACK, PASSWORD) as issuer_url:
            conf.write_text(dovecot.settings(
                program, folder=folder, loopback=LOOPBACK, port=self.port, tls_port=self.tls_port,
                user=OWNER.pw_name, group=grp.getgrgid(gid).gr_name, uid=OWNER.pw_uid, gid=gid,
                certificates=self.site.certificates, password=PASSWORD, issuer_url=issuer_url))
            with serving([program, "-F", "-c", conf], self.port, folder / "dovecot.log",
                         cwd=folder, **user):
                yield

    def client(self, mailbox):
        """The mailbox as its owner's mail program sees it."""
        client = imaplib.IMAP4(LOOPBACK, self.port, timeout=PATIENCE)
        client.login(mailbox.address, PASSWORD)
        return client


class SmtpServer:
    """`url` (STARTTLS) and `tls_url` want a login. `open_url` offers neither login nor TLS."""

    def __init__(self, site):
        self.site = site
        self.port, self.tls_port, self.open_port = free_ports(3)
        self.url = f"smtp://{LOOPBACK}:{self.port}"
        self.tls_url = f"smtps://{LOOPBACK}:{self.tls_port}"
        self.open_url = f"smtp://{LOOPBACK}:{self.open_port}"


POSTFIX_MAIN = """\
compatibility_level = 3.6
queue_directory = {folder}/queue
data_directory = {folder}/data
maillog_file = {folder}/log
maillog_file_prefixes = {folder}
myhostname = mail.{domain}
inet_interfaces = {loopback}
inet_protocols = ipv4
mydestination = {alias_domain}
alias_maps = hash:{folder}/aliases/aliases
local_recipient_maps = $alias_maps
biff = no
recipient_delimiter = +
message_size_limit = {size_limit}
in_flow_delay = 0

# Nothing can leave: no look-ups, no SMTP client, and no transport but to our Maildirs and aliases.
smtp_dns_support_level = disabled
smtpd_peername_lookup = no
default_transport = error:nothing leaves this machine
relay_transport = error:nothing leaves this machine
smtpd_relay_restrictions = reject_unauth_destination

virtual_mailbox_domains = {domain}
virtual_mailbox_base = {site.mail}
virtual_mailbox_maps = texthash:{folder}/mailboxes
virtual_uid_maps = static:{owner.pw_uid}
virtual_gid_maps = static:{owner.pw_gid}
smtpd_recipient_restrictions = check_recipient_access inline:{{ {{{busy} = 450 4.2.1 Busy}} }}

smtpd_client_restrictions = permit_sasl_authenticated, reject
smtpd_sasl_auth_enable = yes
smtpd_sasl_type = dovecot
smtpd_sasl_path = {site.folder}/auth
smtpd_tls_security_level = may
smtpd_tls_chain_files = {site.certificates.key}, {site.certificates.cert}
"""

POSTFIX_MASTER = """\
{loopback}:{server.port} inet n - n - - smtpd
{loopback}:{server.tls_port} inet n - n - - smtpd -o smtpd_tls_wrappermode=yes
{loopback}:{server.open_port} inet n - n - - smtpd -o smtpd_client_restrictions=
  -o smtpd_sasl_auth_enable=no -o smtpd_tls_security_level=none
pickup unix n - n 60 1 pickup
local unix - n n - - local
cleanup unix n - n - 0 cleanup
qmgr unix n - n 300 1 qmgr
tlsmgr unix - - n 1000? 1 tlsmgr
rewrite unix - - n - - trivial-rewrite
bounce unix - - n - 0 bounce
defer unix - - n - 0 bounce
trace unix - - n - 0 bounce
proxymap unix - - n - - proxymap
error unix - - n - - error
retry unix - - n - - error
virtual unix - n n - - virtual
anvil unix - - n - 1 anvil
postlog unix-dgram n - n - 1 postlogd
"""


class Postfix(SmtpServer):
    @property
    def folder(self):
        return self.site.folder / "postfix"

    def set_aliases(self, text):
        """Postfix runs an alias's command as the owner of its file."""
        path = self.folder / "aliases" / "aliases"
        path.parent.mkdir(exist_ok=True)
        path.write_text(text)
        hand_over(path.parent, path)
        subprocess.run([find_program("postalias"), "-c", self.folder, path], check=True)

    def running(self):
        folder = self.folder
        (folder / "queue").mkdir(parents=True)
        fields = dict(folder=folder, site=self.site, server=self, owner=OWNER, domain=DOMAIN,
                      loopback=LOOPBACK, busy=BUSY, size_limit=SIZE_LIMIT,
                      alias_domain=ALIAS_DOMAIN)
        (folder / "main.cf").write_text(POSTFIX_MAIN.format(**fields))
        (folder / "master.cf").write_text(POSTFIX_MASTER.format(**fields))
        (folder / "mailboxes").write_text("".join(f"{each} {each}/\n" for each in Site.ADDRESSES))
        subprocess.run([find_program("postfix"), "-c", folder, "check"], check=True)
        self.set_aliases("")
        daemons = subprocess.check_output(
            [find_program("postconf"), "-c", folder, "-h", "daemon_directory"], text=True).strip()
        return serving([f"{daemons}/master", "-c", folder, "-d"], self.open_port, folder / "log")


class Aiosmtpd(SmtpServer):
    """Behaves as the Postfix above does. The methods in capitals are aiosmtpd's hooks."""

    @contextlib.contextmanager
    def running(self):
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(self.site.certificates.cert, self.site.certificates.key)
        login = dict(authenticator=self.check_password, auth_require_tls=False)
        ports = {self.port: dict(login, tls_context=tls),
                 self.tls_port: dict(login, ssl_context=tls),
                 self.open_port: {}}
        with contextlib.ExitStack() as stack:
            for port, options in ports.items():
                controller = Controller(self, LOOPBACK, port, server_hostname=f"mail.{DOMAIN}",
                                        ready_timeout=PATIENCE, data_size_limit=SIZE_LIMIT,
                                        **options)
                controller.start()
                stack.callback(controller.stop)
            yield

    @staticmethod
    def check_password(server, session, envelope, mechanism, login):
        return AuthResult(success=login.password == PASSWORD.encode(), handled=False)

    async def auth_XOAUTH2(self, server, words):
        answer = base64.b64decode(words[1]) if words[1:] else await server.challenge_auth("")
        return AuthResult(success=f"auth=Bearer {PASSWORD}\1".encode() in answer, handled=False)

    async def handle_RCPT(self, server, session, envelope, address, options):
        if server.transport.get_extra_info("sockname")[1] != self.open_port:
            if not session.authenticated:
                return "554 5.7.1 Client host rejected: Access denied"
        if not address.endswith(f"@{DOMAIN}"):
            return f"554 5.7.1 <{address}>: Relay access denied"
        if address == BUSY:
            return "450 4.2.1 Busy"
        if self.owner_of(address) not in Site.ADDRESSES:
            return f"550 5.1.1 <{address}>: User unknown"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        for address in envelope.rcpt_tos:
            trace = f"Return-Path: <{envelope.mail_from}>\nDelivered-To: {address}\n".encode()
            mail = trace + envelope.content.replace(b"\r\n", b"\n")
            self.site.mailbox(self.owner_of(address)).put(mail)
        return "250 OK"

    @staticmethod
    def owner_of(address):
        return address.split("@")[0].split("+")[0] + f"@{DOMAIN}"


@pytest.fixture(scope="session")
def site():
    # So that a run that is told to stop still stops its servers.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # Not pytest's own folder: only its owner may enter that, and sockets need short paths.
    with tempfile.TemporaryDirectory(prefix="turnpost-") as name:
        os.chmod(name, 0o755)
        yield Site(pathlib.Path(name))


@pytest.fixture(scope="session")
def imap(site):
    server = Dovecot(site)
    with server.running():
        yield server


@pytest.fixture(scope="session")
def smtp(site, imap):
    """Postfix checks logins by asking Dovecot."""
    server = Postfix(site) if IS_ROOT else Aiosmtpd(site)
    with server.running():
        yield server


@pytest.fixture
def mailbox(site):
    return site.new_mailbox()
