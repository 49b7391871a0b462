"""A forger, who after the end of a match knows its secret and can seal its turns again."""

import hashlib
import hmac
import json
import os
import shutil
import zlib

from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from host import SOURCE, git, turnpost

HISTORIES = SOURCE / "tests" / "histories"


def clone_of(bundle, folder):
    git(folder, "clone", "-q", "-b", "main", bundle, folder / bundle.stem)
    return folder / bundle.stem


def rewrite(honest, tmp_path, change=lambda turn, tree: None, order=None):
    """Builds the history again, commit by commit, with its tags."""
    forged = tmp_path / "forged"
    git(tmp_path, "init", "-q", "-b", "main", forged)
    order = order or range(int(git(honest, "rev-list", "--count", "main")))
    for place, turn in enumerate(order):
        git(honest, "checkout", "-q", f"turn-{turn}")
        git(forged, "rm", "-rq", "--ignore-unmatch", ".")
        shutil.copytree(honest, forged, ignore=shutil.ignore_patterns(".git"), dirs_exist_ok=True)
        change(turn, forged)
        git(forged, "add", "-A")
        git(forged, "commit", "-qm", git(honest, "log", "-1", "--format=%s"))
        git(forged, "tag", f"turn-{place}")
    return forged


def replace(path, old, new):
    text = path.read_text()
    assert old in text
    path.write_text(text.replace(old, new, 1))


def secret_of(honest):
    return bytes.fromhex(git(honest, "show", "main:secret"))


class Forger:
    """Changes one turn's files and seals the turn again, the same in every later commit."""

    def __init__(self, honest, turn, edit_files=lambda tree: None, edit_record=lambda record: None):
        self.honest, self.turn = honest, turn
        self.edit_files, self.edit_record = edit_files, edit_record
        self.kept = {}

    def __call__(self, turn, tree):
        if turn == self.turn:
            self.edit_files(tree)
            self.seal(tree)
            self.kept = {name: (tree / name).read_bytes()
                         for name in (f"sealed/{turn:04}", f"turns/{turn:04}.md")}
        for name, contents in self.kept.items():
            (tree / name).write_bytes(contents)

    def seal(self, tree):
        """Follows docs/formats.md."""
        key = hmac.digest(secret_of(self.honest), f"sealed {self.turn}".encode(), "sha256")
        path = tree / "sealed" / f"{self.turn:04}"
        sealed = path.read_bytes()
        plain = AESGCM(key).decrypt(sealed[:12], sealed[12:], b"")
        record = json.loads(zlib.decompressobj().decompress(plain))
        self.edit_record(record)
        for name in record["files"]:
            record["files"][name] = hashlib.sha256((tree / name).read_bytes()).hexdigest()
        nonce = os.urandom(12)
        plain = zlib.compress(json.dumps(record).encode())
        path.write_bytes(nonce + AESGCM(key).encrypt(nonce, plain, b""))


def complaint(clone, status=65, **options):
    return turnpost("verify", clone, status=status, **options).err


def claim(honest, turns, **values):
    """Has these turns' records claim other values, and match.json too if 0 is among them."""
    def edit_match_page(tree):
        (tree / "match.json").write_text(
            json.dumps(json.loads((tree / "match.json").read_text()) | values))

    forgers = [Forger(honest, turn, edit_record=lambda record: record.update(values))
               for turn in turns]

    def change(turn, tree):
        if 0 in turns:
            edit_match_page(tree)
        for forger in forgers:
            forger(turn, tree)
    return change
