"""What the tests do with a page, in either engine."""

import json

from tests.engines.programs import PATIENCE
from tests.server.client import eventually


class Tab:
    def __init__(self, engine, origin):
        self._engine, self._origin = engine, origin
        self.evaluate, self.resize = engine.evaluate, engine.resize

    def goto(self, path):
        self._engine.goto(self._origin + path)
        arrived = f"() => location.pathname === {json.dumps(path.partition('?')[0])}"
        eventually(lambda: self.evaluate(arrived), PATIENCE)

    def post(self, path, body):
        """The JSON that a route answers to this browser."""
        options = {
            "method": "POST",
            "body": json.dumps(body),
            "headers": {"Content-Type": "application/json"},
        }
        return self.evaluate(f"async () => (await fetch('{path}', {json.dumps(options)})).json()")

    def find(self, selector):
        """The centre of the first such element that is shown, once nothing moves any more."""
        centre = f"""() => {{
          if (sessionStorage.faults) throw new Error(sessionStorage.faults);
          const moving = document.getAnimations().some((each) =>
            each.playState === "running" && each.effect.getComputedTiming().endTime < 3000);
          const box = [...document.querySelectorAll({json.dumps(selector)})]
            .map((each) => each.getBoundingClientRect()).find((each) => each.width);
          return !moving && box && {{ x: box.x + box.width / 2, y: box.y + box.height / 2 }};
        }}"""
        return eventually(lambda: self.evaluate(centre), PATIENCE)

    def click(self, selector):
        self.drag(self.find(selector))

    def drag(self, start, *onward):
        """Presses the mouse at `start`, and lets go at the last point."""
        first, *rest = (
            {"type": "pointerMove", "duration": 0, "x": round(point["x"]), "y": round(point["y"])}
            for point in (start, *onward)
        )
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        actions = [first, down, *rest, up]
        self._engine.perform([{"type": "pointer", "id": "mouse", "actions": actions}])
        self.find("body")

    def take_faults(self):
        """What faults.js has noted since the last call."""
        noted = self.evaluate("() => sessionStorage.faults ?? ''")
        self.evaluate("() => sessionStorage.removeItem('faults')")
        return noted.splitlines()
