"""The check that a supervisor or a load balancer polls."""

from fastapi import APIRouter

from rummi.server.http.dependencies import DatabaseHealth
from rummi.server.http.errors import unavailable
from rummi.service.wire.bodies import Refusal

router = APIRouter(responses={503: {"model": Refusal}})


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz")
async def health(database: DatabaseHealth) -> dict[str, str]:
    if not await database.is_writable():
        raise unavailable()
    return {"status": "ok"}
