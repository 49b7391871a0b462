"""An honest history verifies whatever has since become of the wording."""

import codecs
import re

import pytest

from forger import HISTORIES, clone_of
from host import PROGRAM, SOURCE, turnpost
from store_histories import play_demo, play_eventful_match

STORED = sorted(HISTORIES.glob("*/*.bundle"))
SOURCES = [*SOURCE.glob("src/**/*.c"), *SOURCE.glob("games/*/*.c")]
STRING = r'"((?:[^"\\]|\\.)*)"'
WORDING = re.compile(r"\b(?:tell\w*|page_(?:heading|paragraph|item|table)|journal_add|because"
                     r"|offer_headline|phrase_add|phrase_item)"
                     rf'\([^";]*((?:{STRING}\s*)+)')


def wordings():
    """The form of each thing that the engine or a game tells, describes or gives as a reason."""
    for path in SOURCES:
        for call in WORDING.finditer(path.read_text()):
            text = "".join(re.findall(STRING, call[1])).replace('\\"', '"').replace("\\t", "\t")
            # A short phrase may be part of an order or of a die's purpose.
            if re.search(r"[a-z]{2} .*[a-z]{2}" if "phrase_" in call[0] else r"[a-z] ", text):
                yield text


def other_strings(texts):
    """The rest of the program's strings, and the fields' names, which macros turn into strings."""
    source = "".join(path.read_text() for path in SOURCES)
    fields = re.findall(r"\b[A-Z_]+\((?:struct )?\w+, (\w+),", source)
    return {*re.findall(STRING, re.sub(r"'\\?\"'", "", source)), *fields} - set(texts)


def in_other_words(text, kept):
    """Each word becomes nonsense of the same length. A linker lets one string be the end of
    another, so an ending that is also a key or a name stays."""
    end = next((at for at in range(1, len(text)) if text[at:] in kept), len(text))
    return re.sub(r"(%[-+.*\d]*[zl]*[a-z]?)|[A-Za-z]+",
                  lambda word: word[1] or codecs.encode(word[0], "rot13"), text[:end]) + text[end:]


@pytest.fixture(scope="module")
def reworded(tmp_path_factory):
    """The program, as if a release had reworded every one of them."""
    program = PROGRAM.read_bytes()
    texts = sorted({*wordings(), "a lot is on sale", "; won by "}, key=len, reverse=True)
    assert "%s abstains." in texts and "the match is set up" in texts and len(texts) > 500
    kept = other_strings(texts)
    for text in texts:
        program = program.replace(text.encode() + b"\0",
                                  in_other_words(text, kept).encode() + b"\0")
    path = tmp_path_factory.mktemp("reworded") / "turnpost"
    path.write_bytes(program)
    path.chmod(0o755)
    return path


def test_every_game_has_a_stored_history():
    games = {path.parent.name for path in SOURCE.glob("games/*/game.am")}
    assert games <= {path.stem for path in STORED}


@pytest.mark.parametrize("bundle", STORED, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_stored_history_verifies_as_it_is_and_after_rewording(reworded, tmp_path, bundle):
    clone = clone_of(bundle, tmp_path)
    assert "format 1" in turnpost("verify", clone).out or bundle.parent.name != "format-1"
    account = turnpost("verify", clone, program=reworded).out
    assert "replaying the orders" in account and "Not compared: the wording of" in account
    assert '"the match is set up" is now "gur zngpu vf ' in account


@pytest.mark.parametrize("game", ["exodus", "eventful"])
def test_so_does_a_history_of_this_format(reworded, tmp_path, game):
    history = play_eventful_match(tmp_path) if game == "eventful" else play_demo(tmp_path, game)
    assert "Not compared" not in turnpost("verify", history).out
    account = turnpost("verify", history, program=reworded).out
    assert "Not compared: the wording of" in account and "how the board is described" in account


def test_so_does_a_match_whose_wording_changes_as_it_runs(reworded, host):
    host.new("turns=2")
    host.moderate("deal 1 pack")
    host.program = reworded
    assert "ada ovqf 3" in host.play_turn("bid 3").only("bob")
    host.program = PROGRAM
    host.play_turn("bid 4")
    for program in (PROGRAM, reworded):
        assert "Not compared" in turnpost("verify", host.repository(), program=program).out
