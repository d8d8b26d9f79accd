"""The training loop: resumable, and the same whether or not it was interrupted."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn

from glassplate.arrays import Floats
from training.data import ROOT
from training.neural.models import LABELS, export, restore

RUNS = ROOT / "runs" / "neural"
CHECKPOINT_STEPS = 250
ECHO_DELAY = 80  # steps; long enough for the network to have forgotten an example
WARM_UP_STEPS = 100
COOLING_SHARE = 0.7  # of the steps, over which the step size falls to nothing
MUON_STEP, MUON_MOMENTUM, WEIGHT_DECAY = 0.012, 0.93, 0.03
ADAM_STEP = 0.003


@dataclass(frozen=True)
class Lesson:
    """A network, a source of examples for it, and its named losses on a batch of those."""

    name: str
    network: Callable[[], nn.Sequential]
    example: Callable[[Generator], Any]
    losses: Callable[[nn.Sequential, list[Any]], dict[str, Tensor]]
    steps: int
    fresh: int  # new examples a step
    echoes: int  # how many steps use each: making one costs about as much as learning from it


def batches(lesson: Lesson, seed: int) -> Callable[[int], list[Any]]:
    """A function from a step to its batch, which depends on nothing else."""

    @lru_cache(maxsize=lesson.echoes * ECHO_DELAY + lesson.echoes)
    def drawn(step: int) -> list[Any]:
        rng = np.random.default_rng([step, seed])
        return [lesson.example(rng) for _ in range(lesson.fresh)]

    delays = range(0, lesson.echoes * ECHO_DELAY, ECHO_DELAY)
    return lambda step: [example for delay in delays for example in drawn(step + delay)]


def as_batch(images: list[Floats]) -> Tensor:
    """Images with channels last in memory, which is what the CPU's convolutions prefer."""
    return torch.from_numpy(np.stack(images)).permute(0, 3, 1, 2)


def orthogonalised(update: Tensor) -> Tensor:
    """The matrix with its singular values moved near 1, by Muon's Newton-Schulz iteration."""
    x = update.flatten(1)
    x = x / (x.norm() + 1e-7)
    for _ in range(5):
        gram = x @ x.T
        x = 3.4445 * x + (2.0315 * gram @ gram - 4.775 * gram) @ x
    return x.view(update.shape)


@torch.no_grad()
def muon_step(kernels: list[Any], momenta: list[Tensor], step_size: float) -> None:
    """PyTorch's own Muon takes no convolution kernels, and its bfloat16 is slow on most CPUs."""
    for kernel, momentum in zip(kernels, momenta, strict=True):
        momentum.lerp_(kernel.grad, 1 - MUON_MOMENTUM)
        direction = orthogonalised(kernel.grad.lerp(momentum, MUON_MOMENTUM))
        kernel.mul_(1 - step_size * WEIGHT_DECAY).sub_(direction, alpha=step_size)


def fit(lesson: Lesson, seed: int) -> None:
    """Train up to the lesson's steps, from the checkpoint or else the export."""
    torch.manual_seed(seed)
    network = lesson.network()
    kernels = [weight for weight in network[:-1].parameters() if weight.ndim == 4]
    others = [weight for weight in network[:-1].parameters() if weight.ndim < 4]
    adam = torch.optim.Adam([*others, *network[-1].parameters()], betas=(0.9, 0.98), fused=True)
    momenta = [torch.zeros_like(kernel) for kernel in kernels]

    RUNS.mkdir(parents=True, exist_ok=True)
    checkpoint, exported = RUNS / f"{lesson.name}.pt", RUNS / f"neural-{lesson.name}.npz"
    batch, done, history = batches(lesson, seed), 0, []
    if checkpoint.exists():
        done, momenta, network_state, adam_state = torch.load(checkpoint)
        network.load_state_dict(network_state)
        adam.load_state_dict(adam_state)
    else:
        examples = [example for step in range(1, 9) for example in batch(step)]
        restore(network, dict(np.load(exported)), lambda: lesson.losses(network, examples))

    for step in range(done + 1, lesson.steps + 1):
        rate = min(step / WARM_UP_STEPS, 1, (1 - step / lesson.steps) / COOLING_SHARE)
        losses = lesson.losses(network.train(), batch(step))
        network.zero_grad()
        torch.autograd.backward(torch.stack([*losses.values()]).sum())
        nn.utils.clip_grad_norm_(network.parameters(), 5)
        adam.param_groups[0]["lr"] = ADAM_STEP * rate
        adam.step()
        muon_step(kernels, momenta, MUON_STEP * rate)
        history.append([loss.item() for loss in losses.values()])

        if step % CHECKPOINT_STEPS == 0 or step == lesson.steps:
            unfinished = checkpoint.with_suffix(".tmp")
            torch.save((step, momenta, network.state_dict(), adam.state_dict()), unfinished)
            unfinished.replace(checkpoint)
            np.savez(exported, allow_pickle=False, **export(network), **LABELS.get(lesson.name, {}))
            means = zip(losses, np.mean(history, axis=0), strict=True)
            report = "  ".join(f"{name} {mean:.4f}" for name, mean in means)
            print(f"{lesson.name} {step:6}  {time.process_time():5.0f} s  {report}", flush=True)
            history.clear()
