"""Both networks, and the cutting of crops between them, as one ONNX file.

So a host has only to hand over pixels, and the server and the browser cannot come to differ.
"""

from pathlib import Path

import onnx
import torch
from torch import Tensor, nn
from torch.nn.functional import avg_pool2d, grid_sample, max_pool2d

from rummi.vision.limits import SIDE
from scripts.vision.networks import (
    CROP_HEIGHT,
    CROP_MARGIN,
    CROP_WIDTH,
    HEADS,
    LONGEST,
    STRIDE,
    UPRIGHT,
    UPSIDE_DOWN,
    USUAL_LENGTH,
)

_SHRINKS = (2, 4, 8, 16)
"""The finder looks at the photo in these sizes, so most tiles get two looks."""
_SHORTEST = 15
"""A shorter tile could not be read, and is most often a knot in the cloth."""
_LEAST_HEAT = 0.22
_MOST_PEAKS = 260
_CORNERS = torch.tensor([(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)])


class Scanner(nn.Module):
    """From a square of RGBA pixels to the rows that `rummi.vision.sightings` reads."""

    def __init__(self, finder: nn.Module, reader: nn.Module) -> None:
        super().__init__()
        self.finder, self.reader = finder, reader

    def forward(self, pixels: Tensor) -> Tensor:
        photo = pixels[None, :, :, :3].permute(0, 3, 1, 2).float()
        peaks = torch.cat([self._peaks(photo, shrink) for shrink in _SHRINKS])
        peaks = peaks[peaks[:, 0].topk(_MOST_PEAKS).indices]
        peaks = peaks[_worth_reading(peaks)]
        heat, centres, axes = peaks[:, 0], peaks[:, None, 1:3], peaks[:, 3:].reshape(-1, 2, 2)
        crops = _crops(photo, centres, axes)
        straight, turned = (
            [head.softmax(1) for head in self.reader(each).split(HEADS, 1)]
            for each in (crops, crops.flip(2, 3))
        )
        upright = (straight[0][:, UPRIGHT] + turned[0][:, UPSIDE_DOWN])[:, None] / 2
        upside_down = (straight[0][:, UPSIDE_DOWN] + turned[0][:, UPRIGHT])[:, None] / 2
        share = upright / (upright + upside_down + 1e-9)
        numbers = share * straight[1] + (1 - share) * turned[1]
        colours = (straight[2] + turned[2]) / 2
        axes = axes * torch.where(share < 0.5, -1.0, 1.0)[:, None]
        corners = (centres + _CORNERS @ axes).reshape(-1, 8) / SIDE
        return torch.cat([heat[:, None], upright + upside_down, corners, numbers, colours], 1)

    def _peaks(self, photo: Tensor, shrink: int) -> Tensor:
        """The hottest cells: heat, centre, and the way across and down the tile, in pixels."""
        cells = self.finder(avg_pool2d(photo, shrink))
        side, heat = SIDE // shrink // STRIDE, cells[:, :1].sigmoid()
        heat, places = (heat * (heat == max_pool2d(heat, 3, 1, 1))).flatten().topk(_MOST_PEAKS)
        _, right, lower, cos, sin, length, width, shear = cells.reshape(8, -1)[:, places].unbind()
        x = (places % side + 0.5 + right) * STRIDE * shrink
        y = (places // side + 0.5 + lower) * STRIDE * shrink
        length, width = (each.exp() * USUAL_LENGTH * shrink for each in (length, width))
        heat = heat * (length > _SHORTEST * shrink) * (length < LONGEST * shrink)
        angle = torch.atan2(sin, cos) / 2
        cos, sin = angle.cos(), angle.sin()
        across = width * (sin + shear * cos), width * (shear * sin - cos)
        return torch.stack([heat, x, y, *across, length * cos, length * sin], 1)


def _worth_reading(peaks: Tensor) -> Tensor:
    """Not a faint peak, nor a tile that another size of the photo showed better."""
    order = torch.arange(_MOST_PEAKS)
    distances = (peaks[:, None, 1:3] - peaks[None, :, 1:3]).square().sum(2)
    # Where two looks disagree on the shape, both are read, and the reader decides.
    axes = peaks[:, 3:]
    misfits = [(axes[:, None] + sign * axes[None]).square().sum(2) for sign in (1, -1)]
    same = distances + torch.minimum(*misfits) < 0.25**2 * axes.square().sum(1)[:, None]
    repeats = (same & (order[None] < order[:, None])).float().sum(1) > 0
    # The first is always read, since the layers cannot take an empty batch.
    return ((peaks[:, 0] > _LEAST_HEAT) & ~repeats) | (order == 0)


def _crops(photo: Tensor, centres: Tensor, axes: Tensor) -> Tensor:
    width, height = 2 * CROP_WIDTH, 2 * CROP_HEIGHT
    steps = [((torch.arange(size) + 0.5) / size - 0.5) * CROP_MARGIN for size in (width, height)]
    grid = torch.stack(torch.meshgrid(*steps, indexing="xy"), 2).reshape(-1, 2)
    points = (centres + grid @ axes) * (2 / SIDE) - 1
    strip = grid_sample(photo, points.reshape(1, -1, width, 2), align_corners=False)
    return avg_pool2d(strip, 2).reshape(3, -1, CROP_HEIGHT, CROP_WIDTH).transpose(0, 1)


def export(finder: nn.Module, reader: nn.Module, target: Path) -> None:
    scanner = Scanner(finder, reader).to(memory_format=torch.contiguous_format).eval()
    names = {"input_names": ["pixels"], "output_names": ["tiles"]}
    pixels = torch.zeros(SIDE, SIDE, 4, dtype=torch.uint8)
    torch.onnx.export(
        scanner,
        (pixels,),
        target,
        dynamo=False,
        opset_version=18,
        dynamic_axes={"tiles": {0: "count"}},
        **names,
    )
    onnx.checker.check_model(target)
