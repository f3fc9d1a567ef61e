"""Running the model, on one core. scripts/vision makes it."""

import os
from functools import cache
from pathlib import Path
from typing import Any

from PIL import Image

from rummi.core.errors import RummiError
from rummi.core.messages import Message
from rummi.vision.limits import SIDE
from rummi.vision.sightings import Sighting, read_sightings

MODEL_FILE = Path(__file__).with_name("tiles.onnx")


def find_tiles(photo: Image.Image, model: Path = MODEL_FILE) -> list[Sighting]:
    """`photo` comes from `open_photo`."""
    session = _session(model)
    import numpy  # It comes with ONNX Runtime.

    square = Image.new("RGBA", (SIDE, SIDE))
    square.paste(photo)
    (output,) = session.run(None, {"pixels": numpy.asarray(square)})
    return read_sightings(output.tolist())


@cache
def _session(model: Path) -> Any:
    # Unless it is told so before it loads, ONNX Runtime reports its use to its makers.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    try:
        import onnxruntime
    except ImportError:
        message = Message(
            "Reading photos needs the package onnxruntime, which is not installed. "
            "It may not exist yet for this Python."
        )
        raise RummiError("cannot-read-photos", message) from None
    onnxruntime.disable_telemetry_events()  # For older versions on Windows.
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.enable_cpu_mem_arena = False  # An idle worker would keep all that a photo took.
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
