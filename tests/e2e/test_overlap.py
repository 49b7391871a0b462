"""Many processes at once on one home lose nothing and double nothing."""

import random
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from host import address, git, turnpost

SEATS = [f"seat{number}" for number in range(12)]


def at_once(jobs):
    random.Random(1).shuffle(jobs)
    with ThreadPoolExecutor(16) as pool:
        for job in [pool.submit(job) for job in jobs]:
            job.result()


def test_orders_rulings_and_runs(host):
    host.new("early=no", seats=SEATS)
    for turn in (1, 2):
        def deliver_twice(seat):
            host.deliver(host.reply(seat, f"seal word-of-{seat}-in-{turn}."))

        jobs = [partial(host.call, "run") for _ in range(20)]
        for seat in SEATS:
            jobs += [partial(deliver_twice, seat),
                     partial(host.call, "order", "friday", seat, stdin=b"add 1 score"),
                     partial(host.moderate, f"announce news-of-{seat}-in-{turn}.")]
        at_once(jobs)
        post = host.run()
        for seat in SEATS:
            assert sum("Your orders on file" in mail for mail in post.to(seat)) == 1
            assert all(sum(f"news-of-{other}-in-{turn}." in mail for mail in post.to(seat)) == 1
                       for other in SEATS)

        host.moderate("resolve now")
        at_once([partial(host.call, "run") for _ in range(8)])
        assert host.run().names == sorted(SEATS) and host.turn() == turn + 1
        page = git(host.repository(), "show", f"main:turns/{turn:04}.md")
        assert all(page.count(f"{what}-of-{seat}-in-{turn}.") == 1
                   for seat in SEATS for what in ("word", "news"))
    assert {seat["score"] for seat in host.status()["seats"]} == {2}
    host.moderate("end because enough")
    turnpost("verify", host.clone())


def test_one_name_makes_one_match(host):
    made = []

    def make(number):
        player = f"ada <{address(f'ada{number}')}>"
        done = host.call(
            "new", "friday", "tabletop", "--player", player, "--bot", "bob", status=None
        )
        made.append(done.returncode)

    at_once([partial(make, number) for number in range(8)] + [partial(host.call, "run")] * 8)
    assert sorted(made) == [0] + [73] * 7 and len(host.run()) == 1
    git(host.repository(), "fsck", "--strict")
