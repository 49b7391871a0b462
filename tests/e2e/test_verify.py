"""`verify` against forgers, who after the end know the secret and can seal again."""

import hashlib
import hmac
import json
import os
import shutil
import zlib

import pytest
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from host import Host, git, turnpost

LAST = 4


@pytest.fixture(scope="module")
def honest(tmp_path_factory):
    host = Host(tmp_path_factory.mktemp("honest"))
    host.new(f"turns={LAST}")
    for _ in range(LAST):
        host.play_turn("roll 1d1000\nbid 3\ndraw 1")
    return host.clone()


def rewrite(honest, tmp_path, change=lambda turn, tree: None, order=range(LAST + 1)):
    """Builds the history again, commit by commit, with its tags."""
    forged = tmp_path / "forged"
    git(tmp_path, "init", "-q", "-b", "main", forged)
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
    return bytes.fromhex(git(honest, "show", f"turn-{LAST}:secret"))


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


def complaint(clone, status=65):
    return turnpost("verify", clone, status=status).err


def test_an_honest_copy_passes_though_rebuilt_and_sealed_again(honest, tmp_path):
    assert "5 of 5 have their tag" in turnpost("verify", rewrite(honest, tmp_path,
                                                                 Forger(honest, 2))).out


def test_the_dice_follow_the_published_recipe(honest):
    block = hmac.digest(secret_of(honest), b"dice 2 0 roll bob d1000", "sha256")
    words = [int.from_bytes(block[at:at + 4], "big") for at in range(0, 32, 4)]
    face = next(word for word in words if word < 2**32 // 1000 * 1000) % 1000 + 1
    assert f"bob rolls 1d1000: {face}." in git(honest, "show", "turn-2:turns/0002.md")


@pytest.mark.parametrize("since, until, name, old, new", [
    (2, 2, "state.json", '"turns_played": 2', '"turns_played": 7'),
    (2, LAST, "turns/0002.md", "bids 3", "bids 4"),
    (2, LAST, "turns/0002.md", "rolls 1d1000: ", "rolls 1d1000: 1"),
    (3, LAST, "turns/0001.md", "bids 3", "bids 4"),
    (1, 1, "README.md", "To move", "To win"),
    (0, LAST, "components/counters.json", "100", "101"),
    (0, LAST, "components/tokens.json", "[]", '[{"name": "unused"}]'),
    (3, LAST, "components/counters.json", "100", "101"),
    (0, LAST, "match.json", '"open"', '"secret"'),
    (0, LAST, "templates/history/turn.md", "# Turn", "# Round"),
])
def test_a_changed_file_is_caught_in_its_turn(honest, tmp_path, since, until, name, old, new):
    def change(turn, tree):
        if since <= turn <= until:
            replace(tree / name, old, new)

    assert complaint(rewrite(honest, tmp_path, change)).startswith(f"turnpost: turn {since}: ")


def test_a_changed_sealed_file_is_caught(honest, tmp_path):
    def change(turn, tree):
        if turn >= 3:
            sealed = bytearray((tree / "sealed/0003").read_bytes())
            sealed[5000] ^= 1
            (tree / "sealed/0003").write_bytes(sealed)

    assert "turn 3: the secret does not open" in complaint(rewrite(honest, tmp_path, change))


def test_a_changed_secret_is_caught(honest, tmp_path):
    def change(turn, tree):
        if turn == LAST:
            (tree / "secret").write_text("00" * 32 + "\n")

    assert f"turn {LAST}: the secret is not the one" in complaint(rewrite(honest, tmp_path, change))


@pytest.mark.parametrize(
    "order, turn", [([0, 1, 3, 4], 2), ([0, 2, 1, 3, 4], 1), ([1, 2, 3, 4], 0)]
)
def test_a_dropped_or_moved_commit_is_caught(honest, tmp_path, order, turn):
    assert f"turn {turn}: the commit in its place" in complaint(
        rewrite(honest, tmp_path, order=order)
    )


def test_a_dropped_last_commit_is_caught_by_its_tag_or_its_secret(honest, tmp_path):
    forged = rewrite(honest, tmp_path)
    git(forged, "reset", "-q", "--hard", "HEAD~")
    assert f"turn {LAST}: it has a tag" in complaint(forged)
    git(forged, "tag", "-d", f"turn-{LAST}")
    assert "Not checked: the dice" in turnpost("verify", forged).out
    (forged / "secret").write_text(secret_of(honest).hex() + "\n")
    git(forged, "add", "secret")
    git(forged, "commit", "-q", "--amend", "--no-edit")
    assert f"turn {LAST - 1}: " in complaint(forged)


def change_roll_on_page(tree):
    replace(tree / "turns/0002.md", "ada rolls 1d1000: ", "ada rolls 1d1000: 1")


def change_roll_in_record(record):
    entry = next(entry for entry in record["journal"] if "ada rolls" in entry["text"])
    entry["text"] = entry["text"].replace(": ", ": 1")


def change_order(record):
    line = next(line for line in record["sheets"][0]["lines"] if line["slot"] == "bid")
    line["choices"][0]["order"] = "bid 9"


@pytest.mark.parametrize("edits", [
    {"edit_files": change_roll_on_page},
    {"edit_files": change_roll_on_page, "edit_record": change_roll_in_record},
    {"edit_files": lambda tree: replace(tree / "state.json", '"score": 0', '"score": 9')},
    {"edit_record": change_order},
    {"edit_record": lambda record: record["position"]["shown"]["decks"]["pack"]["draw"].reverse()},
])
def test_sealing_again_does_not_get_past_the_replay(honest, tmp_path, edits):
    said = complaint(rewrite(honest, tmp_path, Forger(honest, 2, **edits)))
    assert said.startswith("turnpost: turn 2: ") and "the orders and the dice give" in said


def test_other_rules_are_neither_a_pass_nor_forgery(honest, tmp_path):
    def from_another_release(record):
        change_roll_in_record(record)
        record["revision"] = 0

    forged = rewrite(honest, tmp_path, Forger(honest, 2, change_roll_on_page, from_another_release))
    assert "turn 2: played under other rules" in complaint(forged, status=69)


def test_an_edit_that_is_not_committed_is_caught(honest, tmp_path):
    forged = rewrite(honest, tmp_path)
    replace(forged / "state.json", '"score": 0', '"score": 9')
    assert "state.json has been edited" in complaint(forged)


def test_a_newer_format_and_other_repositories_are_refused(honest, tmp_path):
    newer = rewrite(honest, tmp_path,
                    lambda turn, tree: replace(tree / "match.json", '"format": 1', '"format": 2'))
    assert "install a newer one" in complaint(newer, status=78)
    assert "not a git repository" in complaint(tmp_path, status=66)
