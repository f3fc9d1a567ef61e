"""The web application."""

import importlib
import pkgutil
from pathlib import Path

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from rummi.server import pages


def create_app() -> FastAPI:
    app = FastAPI(title="Rummi", docs_url=None, redoc_url=None)
    for module in pkgutil.iter_modules(pages.__path__, f"{pages.__name__}."):
        router = getattr(importlib.import_module(module.name), "router", None)
        if router is not None:
            app.include_router(router)
    app.mount("/static", StaticFiles(directory=Path(__file__).with_name("static")), name="static")
    return app
