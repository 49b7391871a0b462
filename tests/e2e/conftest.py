from host import host  # noqa: F401
from servers import imap, mailbox, site, smtp  # noqa: F401
