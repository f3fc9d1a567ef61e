"""What a supervisor, a load balancer or Prometheus polls."""

from fastapi import APIRouter, HTTPException, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from rummi.server.http.dependencies import DatabaseHealth, ServerMetrics, ServerSettings
from rummi.server.http.errors import unavailable
from rummi.server.http.security import is_proxied
from rummi.service.wire.bodies import Refusal

router = APIRouter(responses={503: {"model": Refusal}})


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz")
async def health(database: DatabaseHealth) -> dict[str, str]:
    if not await database.is_writable():
        raise unavailable()
    return {"status": "ok"}


@router.get("/metrics", include_in_schema=False)
async def read_metrics(
    request: Request, metrics: ServerMetrics, settings: ServerSettings
) -> Response:
    """Only for those who reach the server's own port, so that no proxy makes them public."""
    if not settings.metrics or is_proxied(request):
        raise HTTPException(404)
    return Response(generate_latest(metrics.registry), media_type=CONTENT_TYPE_LATEST)
