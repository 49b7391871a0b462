"""A match of five weeks, with nothing but mail and the cron job once it is made."""

import re
from datetime import datetime, timedelta, timezone

from host import Post, address, compose, git, turnpost

CRON = timedelta(hours=6)


def wait_until(host, month, day, hour=21):
    """Cron runs on until then, in UTC, and this is all the mail that it sent."""
    end = datetime(2030, month, day, hour, tzinfo=timezone.utc)
    post = Post()
    while host.now < end:
        host.now = min(host.now + CRON, end)
        post += host.run()
    return post


def rolls(mail):
    return re.findall(r"\w+ rolls 1d1000.*", mail.text)


def test_a_season_with_a_holiday_a_drop_out_a_replacement_and_a_rollback(host):
    host.now = datetime(2030, 3, 11, 9, tzinfo=timezone.utc)  # a Monday
    first = host.new("deadline=thu 20:00", "zone=Europe/Rome", "turns=9",
                     flags=["--moderator", address("mod")])
    assert "by Thu 14 Mar 2030, 20:00 CET" in first.only("ada")

    # Turns 1 and 2: cyd is silent, is reminded once of each, and then loses the seat to autopilot.
    for thursday, turn in ((14, 1), (21, 2)):
        host.play_turn("roll 1d1000", seats=["ada", "bob"])
        post = wait_until(host, 3, thursday)
        assert post.names == ["ada", "bob", "cyd", "cyd", "mod"]
        assert f"What happened in turn {turn}" in post.only("ada")
        assert re.search(r"cyd.*late", post.only("mod").text)
    assert "the bot plays for you" in post.to("cyd")[-1]

    # Turn 3: ada's holiday covers the 28th, and the next Thursday is in summer time.
    host.reply("ada", "away 2030-03-25 to 2030-04-02")
    assert "the deadline is now Thu 4 Apr 2030, 20:00 CEST" in host.run().only("bob")
    host.ask("bob", "roll 1d1000")
    assert wait_until(host, 4, 3, hour=12) == []
    third = host.ask("ada", "roll 1d1000")
    assert "What happened in turn 3" in third and len(rolls(third)) == 2

    # Turn 4: dee takes over from cyd, whose ticket dies.
    old_ticket = host.tickets[address("cyd")]
    host.reply("mod", f"replace cyd {address('dee')}")
    assert "You play cyd" in host.run().only("dee")
    host.reply("cyd", "seal I am back", ticket=old_ticket)
    assert host.run() == []
    fourth = host.play_turn("roll 1d1000", seats=["ada", "bob", "dee"]).only("dee")
    assert len(rolls(fourth)) == 3 and "I am back" not in fourth

    # Turn 5 is the rollback, and turn 6 is turn 4 again, with the same dice.
    host.reply("mod", "rollback 4 because dee had not read the rules")
    assert "dee had not read the rules" in host.run(days=1).only("bob")
    sixth = host.play_turn("roll 1d1000", seats=["ada", "bob", "dee"]).only("dee")
    assert "What happened in turn 6" in sixth and rolls(sixth) == rolls(fourth)

    # Turn 7: bob resigns, eve joins in his place, and all agree to end.
    host.ask("bob", "resign friday")
    host.deliver(compose(address("eve"), "hello", "join friday as bob"))
    host.run(days=1)
    assert "You play bob" in host.ask("eve", "yes")
    assert "What happened in turn 7" in wait_until(host, 4, 11).to("eve")[-1]
    last = host.play_turn("agree end", seats=["ada", "dee", "eve"])
    assert last.names == ["ada", "dee", "eve", "mod"]
    assert all("The secret is now in the history" in mail for mail in last)
    assert wait_until(host, 4, 15) == []

    clone = host.clone()
    assert "turn 5: back to the start of turn 4" in git(clone, "log", "--format=%s")
    assert "turns 0 to 8" in turnpost("verify", clone).out
    assert rolls(third)[0] in turnpost("show", clone, "--turn", 3, "--as", "ada").out
