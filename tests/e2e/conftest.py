from servers import imap, mailbox, site, smtp  # noqa: F401
