"""The two networks: one finds tiles, and the other reads an upright crop of each."""

from torch import Tensor, nn
from torch.nn.functional import interpolate

from rummi.core.tiles import COLOURS, HIGHEST

STRIDE = 4
"""The pixels to a cell of the finder's map."""
USUAL_LENGTH = 32
LONGEST = 60
"""A longer tile is left to a smaller copy of the photo."""
CROP_WIDTH, CROP_HEIGHT = 40, 56
CROP_MARGIN = 1.25
"""A crop is this much larger than its tile."""
UPRIGHT, UPSIDE_DOWN, NO_TILE = range(3)
HEADS = (3, HIGHEST + 1, len(COLOURS))
"""The reader's answers: how the tile lies, its number with 0 for a joker, and its colour."""


def _layer(inputs: int, outputs: int, stride: int = 1, size: int = 3) -> nn.Module:
    convolution = nn.Conv2d(inputs, outputs, size, stride, size // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


class Finder(nn.Module):
    """For each cell: whether a tile's centre is there, and that tile's place and shape.

    The channels are the logit; the way to the centre, in cells; the cosine and sine of twice the
    long axis's angle; the logarithms of length and width over `USUAL_LENGTH`; and the shear.
    Twice the angle is the same for a tile that is upside down, which is left to the reader.
    """

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(_layer(3, 16, 2), _layer(16, 32, 2), _layer(32, 32))
        self.middle = nn.Sequential(_layer(32, 64, 2), _layer(64, 64))
        self.coarse = nn.Sequential(
            _layer(64, 96, 2), _layer(96, 96), _layer(96, 96), _layer(96, 64, size=1)
        )
        self.join = nn.Sequential(_layer(64, 64), _layer(64, 32, size=1))
        self.head = nn.Sequential(_layer(32, 32), nn.Conv2d(32, 8, 1))
        self.head[-1].bias.data[0] = -4

    def forward(self, pixels: Tensor) -> Tensor:
        fine = self.fine(pixels / 64 - 2)
        middle = self.middle(fine)
        middle = self.join(middle + interpolate(self.coarse(middle), scale_factor=2.0))
        return self.head(fine + interpolate(middle, scale_factor=2.0))


class Reader(nn.Module):
    """The logits of `HEADS`, side by side."""

    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            *(_layer(3, 32, 2), _layer(32, 32)),
            *(_layer(32, 64, 2), _layer(64, 64)),
            *(_layer(64, 96, 2), _layer(96, 96)),
            nn.Flatten(),
            nn.Linear(96 * CROP_WIDTH * CROP_HEIGHT // 64, 128, bias=False),
            nn.BatchNorm1d(128),
            nn.ReLU(inplace=True),
            nn.Linear(128, sum(HEADS)),
        )

    def forward(self, crops: Tensor) -> Tensor:
        # A tile in shadow is to look like one in the light.
        brightness = crops[:, :, 8:-8, 6:-6].mean((1, 2, 3), keepdim=True)
        return self.layers(crops * (3 / (brightness + 8)) - 2.5)
