"""The command `rummi`, which also notes its longest garbage collection since it began to serve.

python -m benchmarks.load.timed_server FILE serve ...
"""

import gc
import sys
import time
from pathlib import Path


def note_longest_collection(file: Path) -> None:
    began = longest = 0.0

    def note(phase: str, _: object) -> None:
        nonlocal began, longest
        now = time.thread_time()  # CPU time, which a busy machine does not stretch.
        if phase == "start":
            began = now
        elif now - began > longest and gc.get_threshold() != at_start:
            longest = now - began
            with file.open("a") as lines:
                print(longest, file=lines)

    at_start = gc.get_threshold()  # The server changes it when it is about to listen.
    gc.callbacks.append(note)


if __name__ == "__main__":
    from rummi.cli.main import main

    note_longest_collection(Path(sys.argv.pop(1)))
    main()
