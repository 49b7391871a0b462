import pytest

from host import Host, host  # noqa: F401
from servers import account, imap, mailbox, site, smtp  # noqa: F401


@pytest.fixture
def hosted(tmp_path, imap, smtp, mailbox):  # noqa: F811
    """A home in a person's own mailbox, which speaks to both servers by STARTTLS."""
    home = Host(tmp_path, mailbox.plus("games"))
    home.configure(account("imap", imap.url, mailbox) | account("smtp", smtp.url, mailbox))
    return home
