"""Schemathesis on every HTTP route, pages included: a refusal at worst, never a fault."""

import pytest
import schemathesis
from fastapi import FastAPI
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from rummi.server.app import HTTP_ROUTERS


def every_operation():
    """The served schema leaves the pages out, so this one is built with them."""
    app = FastAPI()
    for router in HTTP_ROUTERS:
        for route in router.routes:
            app.add_api_route(route.path, route.endpoint, methods=route.methods)
    schema = schemathesis.openapi.from_dict(app.openapi())
    return [result.ok() for result in schema.get_all_operations()]


# The server, in its thread, uses the random module while strategies are drawn.
@pytest.mark.filterwarnings("ignore:Do not use the `random` module")
@pytest.mark.parametrize("examples", [4, pytest.param(200, marks=pytest.mark.long)])
def test_no_route_answers_with_a_fault(server, visitor, caplog, examples):
    rules = {"rack_size": 50, "empty_pool": "stop"}
    ann = visitor().create(companions=["Bob"], rules=rules, start=True).draw_out_the_round()
    statuses = set()
    for operation in every_operation():
        modes = [operation.as_strategy(generation_mode=m) for m in schemathesis.GenerationMode]

        @settings(
            max_examples=examples,
            deadline=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        @given(st.one_of(modes), st.booleans(), st.integers(2, 250))
        def call(case, at_a_real_table, client):
            if at_a_real_table and "code" in (case.path_parameters or {}):
                case.path_parameters["code"] = ann.code
            headers = {**ann.headers, "X-Forwarded-For": f"127.0.2.{client}"}
            response = case.call(base_url=server.url, headers=headers)
            statuses.add(response.status_code)
            assert response.status_code < 500, case.as_curl_command()

        call()
    assert {200, 404, 422} <= statuses
    assert not any(record.exc_info for record in caplog.records)
