import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.server.client import DRAW, eventually, seat_two
from tests.server.running import running_server


def scrape(client):
    families = text_string_to_metric_families(client.http("GET", "/metrics").text)
    return {
        (sample.name, *sample.labels.values()): sample.value
        for family in families
        for sample in family.samples
    }


def test_metrics_count_what_happened_and_are_kept_from_a_proxys_visitors(tmp_path, visitor):
    with running_server(tmp_path, metrics=True) as server:
        mover, other = seat_two(visitor(server), visitor(server))
        turn = mover.turn
        assert mover.draw().refused("move", **turn, move=DRAW) == "stale"
        assert other.http("GET", "/api/tables/NOSUCH").status_code == 404
        assert visitor(server).open("NOSUCH").receive()["code"] == "no-table"
        expected = {
            ("rummi_rooms",): 1,
            ("rummi_sockets",): 2,
            ("rummi_database_up",): 1,
            ("rummi_worker_jobs", "solver"): 0,
            ("rummi_move_seconds_count",): 1,
            ("rummi_refusals_total", "stale"): 1,
            ("rummi_refusals_total", "no-table"): 2,
        }
        found = scrape(other)
        assert {key: found.get(key) for key in expected} == expected
        outsider = visitor(server, x_forwarded_for="203.0.113.7")
        assert outsider.http("GET", "/metrics").status_code == 404


@pytest.mark.slow
def test_metrics_show_a_job_until_it_is_done(tmp_path, visitor):
    with running_server(tmp_path, metrics=True) as server:
        ann = visitor(server).create(hints=True, companions=["Bob"], start=True).await_turn()
        ann.send("hint", **ann.turn, level=1)  # It waits for the first worker to start.
        for jobs in (1, 0):
            eventually(lambda jobs=jobs: scrape(ann)["rummi_worker_jobs", "play"] == jobs)


def test_metrics_are_off_unless_asked_for(visitor):
    assert visitor().http("GET", "/metrics").status_code == 404
