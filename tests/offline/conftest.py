import asyncio
import inspect
from types import SimpleNamespace

import pytest

from rummi.offline import driver, live_room, stored_rooms
from tests.offline.browser import Device
from tests.service.host import at


@pytest.fixture
def device(monkeypatch):
    """Bots and clocks wait for its time, and every run has the same deals."""
    device = Device()
    waiting = SimpleNamespace(sleep=device.sleep, create_task=asyncio.create_task)
    monkeypatch.setattr(driver, "asyncio", waiting)
    monkeypatch.setattr(stored_rooms, "moment", at)
    monkeypatch.setattr(live_room, "moment", at)
    return device


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """Runs each `async def` test in an event loop of its own."""
    if not inspect.iscoroutinefunction(test := pyfuncitem.obj):
        return None
    names = inspect.signature(test).parameters
    asyncio.run(test(**{name: pyfuncitem.funcargs[name] for name in names}))
    return True
