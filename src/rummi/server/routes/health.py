"""The check that a supervisor or a load balancer polls."""

import sqlalchemy as sa
from fastapi import APIRouter

from rummi.server.http.dependencies import Database
from rummi.service.wire.bodies import Refusal

router = APIRouter(responses={503: {"model": Refusal}})


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz")
def health(engine: Database) -> dict[str, str]:
    with engine.connect() as connection:
        connection.execute(sa.select(1))
    return {"status": "ok"}
