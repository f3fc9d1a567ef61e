"""The order of work. The processes are stood in for, so that a test says when a job ends."""

import asyncio
import time

import pytest

from rummi.core.errors import InputError
from rummi.core.notation import parse_tiles
from rummi.server.http.answers import AnswerCache
from rummi.server.http.clients import Clients
from rummi.server.limits import Limits, Quota, Rate, TooMany
from rummi.server.live.work_queue import WorkQueue, _timed


class Scene:
    """A queue with three processes, as on two cores. Jobs are known by name."""

    def __init__(self, idle=False, **limits):
        self.clients = Clients(Limits(**limits))
        self.queue = WorkQueue(3, idle)
        self.queue._workers = self
        self.running, self.asked = {}, {}

    async def run(self, _timed, _function, arguments):
        self.running[arguments[0]] = seconds = asyncio.Future()
        return arguments[0], await seconds

    async def ask(self, address, cookie, *names, from_page=True):
        if from_page:
            self.clients.meet(address, cookie)
        for name in names:
            asker = self.clients.meet(address, cookie)
            self.asked[name] = asyncio.create_task(self.queue.run(asker, str, name))
        await settle()

    async def finish(self, name, seconds):
        self.running.pop(name).set_result(seconds)
        await settle()

    def refused(self):
        done = {name: task for name, task in self.asked.items() if task.done()}
        return {
            name: task.exception().retry_after for name, task in done.items() if task.exception()
        }


async def settle():
    for _ in range(5):
        await asyncio.sleep(0)


def in_a_loop(test):
    return lambda: asyncio.run(test())


@in_a_loop
async def test_four_solves_of_one_device_hold_up_no_neighbour():
    scene = Scene()
    await scene.ask("school", "ann", "solve 1", "solve 2", "solve 3", "solve 4")
    await scene.ask("school", "bob", "hint")
    assert (set(scene.running), scene.queue.length) == ({"solve 1", "hint"}, 5)


@in_a_loop
async def test_an_address_leaves_a_process_to_the_others_and_takes_turns_with_them():
    scene = Scene()
    for pupil in "abcde":
        await scene.ask("school", pupil, pupil)
    await scene.ask("home", "ann", "home")
    await scene.ask("office", "bob", "office")
    assert set(scene.running) == {"a", "b", "home"}
    await scene.finish("a", 0.1)
    assert set(scene.running) == {"b", "home", "office"}


@in_a_loop
async def test_whoever_has_used_least_goes_next():
    scene = Scene()
    await scene.ask("school", "ann", "dear", "ann's next")
    await scene.ask("school", "bob", "cheap", "bob's next")
    await scene.ask("school", "cy", "cy's")
    await scene.ask("school", "dee", "dee's")
    await scene.finish("dear", 1.3)
    await scene.finish("cheap", 0.01)
    assert set(scene.running) == {"cy's", "dee's"}
    await scene.finish("cy's", 0.01)
    assert set(scene.running) == {"dee's", "bob's next"}


@in_a_loop
async def test_a_new_cookie_for_each_job_gains_no_process_and_no_time():
    outcomes = []
    for cookies in ("aaaa", "abcd"):
        scene = Scene(device=Quota(work=Rate(3, 0.5)))
        for name, cookie in enumerate(cookies):
            await scene.ask("school", cookie, name, from_page=cookies == "aaaa")
        assert list(scene.running) == [0]
        await scene.finish(0, 1.5)
        await scene.finish(1, 10)
        await scene.ask("school", "neighbour", "hint")
        outcomes.append((set(scene.refused()), list(scene.running)))
    assert outcomes == [({2, 3}, ["hint"])] * 2


@in_a_loop
async def test_estimates_have_an_allowance_of_their_own_and_leave_that_for_hints():
    scene = Scene(idle=True, device=Quota(work=Rate(3, 0.01), idle_work=Rate(20, 0.01)))
    await scene.ask("home", "ann", "graph", "decisions", "more")
    await scene.finish("graph", 10)
    await scene.finish("decisions", 10)
    assert set(scene.refused()) == {"more"}
    assert scene.clients.meet("home", "ann").device.work.unused


@in_a_loop
async def test_many_kept_cookies_get_no_more_than_their_address():
    scene = Scene(work=Rate(3, 0.01))
    for cookie in "abcde":
        await scene.ask("school", cookie, cookie)
    await scene.finish("a", 2.5)
    assert (set(scene.running), scene.refused()) == (
        {"b"},
        pytest.approx(dict.fromkeys("cde", 50), abs=20),
    )


@in_a_loop
async def test_a_full_line_refuses_and_a_job_whose_asker_left_is_dropped():
    scene = Scene(device=Quota(waiting=2))
    await scene.ask("home", "ann", 1, 2, 3, 4)
    assert scene.refused() == {4: 5}
    scene.asked[1].cancel()
    scene.asked[2].cancel()
    await settle()
    assert list(scene.running) == [1], "its process is not free yet"
    await scene.finish(1, 0.1)
    assert list(scene.running) == [3]
    await scene.finish(3, 0.1)
    assert (scene.asked[3].result(), scene.queue.length) == (3, 0)


def test_the_charge_is_cpu_time_and_a_refusal_has_one_too(monkeypatch):
    monkeypatch.setattr(time, "process_time", iter([10, 12.5]).__next__)
    refusal, seconds = _timed(parse_tiles, ("no tile",))
    assert (isinstance(refusal, InputError), seconds) == (True, 2.5)


@in_a_loop
async def test_an_answer_is_made_once_and_by_the_next_asker_if_the_first_cannot():
    cache, made = AnswerCache(most_bytes=15_000), []

    async def make():
        made.append(1)
        await settle()
        if len(made) == 1:
            raise TooMany(None, 1)
        return b"x" * 10_000

    answers = await asyncio.gather(
        *(cache.get("a", make) for _ in range(9)), return_exceptions=True
    )
    assert (type(answers[0]), set(answers[1:]), len(made)) == (TooMany, {b"x" * 10_000}, 2)
    await cache.get("b", make)
    await cache.get("a", make)
    assert len(made) == 4, "two do not fit"
