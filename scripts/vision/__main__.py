"""Make the photo reader's model: python -m scripts.vision [--effort 0.1] [FILE]."""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import cv2
import torch

from rummi.vision.model import MODEL_FILE
from scripts.vision import fonts
from scripts.vision.export import export
from scripts.vision.scenes import draw_scene
from scripts.vision.training import train_finder, train_reader

SCENES, FINDER_STEPS, READER_STEPS = 14_000, 13_000, 9_300


def use_one_core() -> None:
    cv2.setNumThreads(1)
    torch.set_num_threads(1)


def main() -> None:
    parser = argparse.ArgumentParser(description="Draw scenes, and train the model on them.")
    parser.add_argument("file", type=Path, nargs="?", default=MODEL_FILE)
    parser.add_argument("--effort", type=float, default=1, help="the share of a full run")
    arguments = parser.parse_args()
    count, *steps = (round(n * arguments.effort) for n in (SCENES, FINDER_STEPS, READER_STEPS))
    fonts.fetch()
    with ProcessPoolExecutor(2, get_context("fork"), use_one_core) as pool:
        print(f"Drawing {count} scenes", file=sys.stderr)
        scenes = list(pool.map(draw_scene, range(count), chunksize=50))
        jobs = zip((train_finder, train_reader), steps, strict=True)
        finder, reader = [pool.submit(train, scenes, each) for train, each in jobs]
        export(finder.result(), reader.result(), arguments.file)


if __name__ == "__main__":
    main()
