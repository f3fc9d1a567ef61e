"""Training either network on one core."""

import sys
from collections.abc import Callable, Iterator, Sequence
from random import Random
from time import monotonic

import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from scripts.vision.examples import Batch, finder_batches, reader_batches
from scripts.vision.networks import HEADS, Finder, Reader
from scripts.vision.scenes import Scene

_SHAPE_WEIGHTS = torch.tensor([0.4, 0.4, 1, 1, 2, 2, 1])[:, None, None]


def train_finder(scenes: Sequence[Scene], steps: int) -> nn.Module:
    torch.manual_seed(0)
    return _train(Finder(), finder_batches(scenes, Random(0)), _finder_loss, steps)


def train_reader(scenes: Sequence[Scene], steps: int) -> nn.Module:
    torch.manual_seed(0)
    return _train(Reader(), reader_batches(scenes, Random(0)), _reader_loss, steps)


def _finder_loss(output: Tensor, target: Tensor) -> Tensor:
    logit, heat, counts = output[:, 0], target[:, 0], target[:, 8]
    # Most cells are plainly empty, so each counts by how wrong it is.
    wrong = binary_cross_entropy_with_logits(logit, heat, reduction="none")
    wrong = wrong * (logit.sigmoid() - heat).square() * counts
    weight = heat * (heat > 0.25)
    misfit = ((output[:, 1:] - target[:, 1:8]).abs() * _SHAPE_WEIGHTS).sum(1) * weight
    return torch.stack([4 * wrong.sum(), misfit.sum()]) / (weight.sum() + 10)


def _reader_loss(output: Tensor, answers: Tensor) -> Tensor:
    heads = zip(output.split(HEADS, 1), answers.T, strict=True)
    return torch.stack([cross_entropy(*head, label_smoothing=0.005) for head in heads])


def _train(
    network: nn.Module,
    batches: Iterator[Batch],
    losses: Callable[[Tensor, Tensor], Tensor],
    steps: int,
) -> nn.Module:
    network = network.to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 4e-3, total_steps=steps, pct_start=0.08, anneal_strategy="linear"
    )
    # bfloat16 is about twice as fast where the processor has it, and far slower elsewhere.
    halved = torch.cpu._is_avx512_bf16_supported()
    began, recent = monotonic(), []
    for step, (pixels, answers) in zip(range(1, steps + 1), batches, strict=False):
        with torch.autocast("cpu", torch.bfloat16, enabled=halved):
            output = network(torch.from_numpy(pixels).permute(0, 3, 1, 2).float())
        loss = losses(output.float(), torch.from_numpy(answers))
        optimiser.zero_grad()
        loss.sum().backward()
        optimiser.step()
        schedule.step()
        recent.append(loss.detach())
        if step % (steps // 20 or 1) == 0:
            mean = " ".join(f"{part:.3f}" for part in torch.stack(recent).mean(0))
            name, seconds = type(network).__name__, monotonic() - began
            print(f"{name} {step}/{steps}: loss {mean} after {seconds:.0f} s", file=sys.stderr)
            recent = []
    return network.eval()
