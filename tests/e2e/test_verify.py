"""`verify` against forgers, who after the end know the secret and can seal again."""

import hmac

import pytest

from forger import HISTORIES, Forger, claim, clone_of, complaint, replace, rewrite, secret_of
from host import Host, git, turnpost
from store_histories import play_eventful_match

LAST = 4


@pytest.fixture(scope="module")
def honest(tmp_path_factory):
    host = Host(tmp_path_factory.mktemp("honest"))
    host.new(f"turns={LAST}")
    for _ in range(LAST):
        host.play_turn("roll 1d1000\nbid 3\ndraw 1")
    return host.clone()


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
    entry = next(entry for entry in record["journal"] if " rolls " in entry["message"])
    assert entry["args"][:3] == ["ada", 1, 1000]
    entry["args"][4] = "1" + entry["args"][4]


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


@pytest.fixture(scope="module", params=["format 1", "this format"])
def eventful(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("eventful")
    if request.param == "format 1":
        return clone_of(HISTORIES / "format-1" / "eventful.bundle", folder)
    git(folder, "clone", "-q", play_eventful_match(folder), folder / "clone")
    return folder / "clone"


def words_of(entry):
    return entry["text"] if "text" in entry else entry["message"] % tuple(entry["args"])


def retell(old, new, disguise):
    """Changes a line of turn 2, on its page and in its record."""
    def edit_record(record):
        entry = next(entry for entry in record["journal"] if old in words_of(entry))
        forged = words_of(entry).replace(old, new)
        for key in ("text", "message", "args"):
            entry.pop(key, None)
        if disguise == "as format 1":
            entry["text"], record["format"] = forged, 1
        else:
            entry["message"], entry["args"], record["format"] = forged, [], 2
    return {"edit_files": lambda tree: replace(tree / "turns/0002.md", old, new),
            "edit_record": edit_record}


@pytest.mark.parametrize("old, new, disguise", [
    (*change, ["as format 1", "as a new form"][number % 2]) for number, change in enumerate([
        ("ada rolls 1d1000: ", "ada rolls 1d1000: 1"),
        ("ada rolls 1d1000: ", "ada throws 1d1000: 1"),
        ("ada bids 3", "ada bids 7"), ("ada bids 3", "ada offers 30"),
        ("bob wins the auction and", "cyd wins the auction and"),
        ("bob wins the auction and", "bob loses the auction and"),
        ('"north" has 2', '"south" has 2'), ("and pays 12", "and pays 2")])])
def test_a_changed_roll_bid_or_result_is_caught_in_any_disguise(eventful, tmp_path, old, new,
                                                                disguise):
    said = complaint(rewrite(eventful, tmp_path, Forger(eventful, 2, **retell(old, new, disguise))))
    assert said.startswith("turnpost: turn 2: ") and new in said


def test_the_same_facts_in_other_words_pass_and_are_shown(eventful, tmp_path):
    forger = Forger(eventful, 2, **retell("ada bids 3", "ada offers 3", "as format 1"))
    account = turnpost("verify", rewrite(eventful, tmp_path, forger)).out
    assert "Not compared: the wording of 1 line" in account
    assert '"ada offers 3." is now "ada bids 3."' in account


@pytest.mark.parametrize("name, old, new", [
    ("README.md", "| ada | 5 |", "| ada | 6 |"), ("README.md", "| 76 |", "| 77 |"),
    ("README.md", "To move: ada, bob", "To move: bob"),
    ("turns/0002.md", "- ada bids 3.", "- ada bids 3.\n- cyd wins.")])
def test_a_fact_that_is_changed_only_on_a_page_is_caught(eventful, tmp_path, name, old, new):
    def edit(tree):
        replace(tree / name, old, new)

    assert f"turn 2: {name} is not" in complaint(rewrite(eventful, tmp_path,
                                                         Forger(eventful, 2, edit)))


@pytest.mark.parametrize("turns, revision, words", [
    ([2], 0, "turn 2: it claims revision 0"), ([2, 3, 4], 3, "turn 2: it claims revision 3"),
    (range(LAST + 1), 7, "turn 0: it claims revision 7"), ([2], None, "turn 2: it claims")])
def test_a_made_up_revision_is_forgery(honest, tmp_path, turns, revision, words):
    assert words in complaint(rewrite(honest, tmp_path, claim(honest, turns, revision=revision)))


def test_each_rollback_is_named(eventful, tmp_path):
    rollback = "turn 3 is a rollback, to the start of turn 2"
    account = turnpost("verify", eventful).out
    assert rollback in account and "turn 4 plays its phase again" in account
    assert "changed the position 3 times" in account
    assert rollback in turnpost("verify", rewrite(eventful, tmp_path, order=range(5))).out


def test_an_edit_that_is_not_committed_is_caught(honest, tmp_path):
    forged = rewrite(honest, tmp_path)
    replace(forged / "state.json", '"score": 0', '"score": 9')
    assert "state.json has been edited" in complaint(forged)


def test_a_newer_format_and_other_repositories_are_refused(honest, tmp_path):
    newer = rewrite(honest, tmp_path,
                    lambda turn, tree: replace(tree / "match.json", '"format": 2', '"format": 3'))
    assert "install a newer one" in complaint(newer, status=78)
    assert "not a git repository" in complaint(tmp_path, status=66)
