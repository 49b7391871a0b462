"""Dovecot's settings. Versions 2.3 and 2.4 spell many of them differently."""
import contextlib
import http.server
import json
import subprocess
import threading

VERSION_2_3 = """\
ssl_cert = <{certificates.cert}
ssl_key = <{certificates.key}
disable_plaintext_auth = no
mail_location = maildir:~
passdb {{
  driver = static
  args = password={password} nodelay=y
}}
userdb {{
  driver = static
  args = uid={uid} gid={gid} home={folder}/mail/%u
}}
service imap-login {{
  service_count = 0
}}
"""

VERSION_2_4 = """\
dovecot_config_version = 2.4.0
dovecot_storage_version = 2.4.0
ssl_server_cert_file = {certificates.cert}
ssl_server_key_file = {certificates.key}
auth_allow_cleartext = yes
mail_driver = maildir
mail_path = ~
passdb static {{
  password = {password}
  fields {{
    nodelay = yes
  }}
}}
userdb static {{
  fields {{
    uid = {uid}
    gid = {gid}
    home = {folder}/mail/%{{user}}
  }}
}}
oauth2 {{
  introspection_mode = auth
  introspection_url = {issuer_url}
  # The token is good for whoever is logging in.
  username_validation_format = %{{event:user}}
}}
service imap-login {{
  restart_request_count = unlimited
}}
"""

EVERY_VERSION = """\
base_dir = {folder}/dovecot
state_dir = {folder}/dovecot-state
log_path = {folder}/dovecot.log
listen = {loopback}
protocols = imap
default_internal_user = {user}
default_internal_group = {group}
default_login_user = {user}
first_valid_uid = 1
first_valid_gid = 0
auth_mechanisms = plain login cram-md5 oauthbearer xoauth2
auth_failure_delay = 0
mail_fsync = never
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {port}
  }}
  inet_listener imaps {{
    port = {tls_port}
  }}
}}
service anvil {{
  chroot =
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
service auth {{
  unix_listener {folder}/auth {{
    mode = 0666
  }}
}}
"""


def settings(program, **fields):
    version = subprocess.check_output([program, "--version"], text=True)
    particular = VERSION_2_3 if version.startswith("2.3.") else VERSION_2_4
    return (particular + EVERY_VERSION).format(**fields)


@contextlib.contextmanager
def token_issuer(address, token):
    """
    Yields the URL of a server that vouches for one OAuth2 token. Dovecot 2.3 checks a token as it
    would a password, but 2.4 insists on asking its issuer.
    """
    class Issuer(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            is_valid = self.headers["Authorization"] == f"Bearer {token}"
            answer = json.dumps({"email": "anyone"} if is_valid else {"error": "invalid_token"})
            self.send_response(200 if is_valid else 401)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", len(answer))
            self.end_headers()
            self.wfile.write(answer.encode())

    with http.server.HTTPServer((address, 0), Issuer) as server:
        threading.Thread(target=server.serve_forever, args=[0.02]).start()
        try:
            yield f"http://{address}:{server.server_port}/"
        finally:
            server.shutdown()
