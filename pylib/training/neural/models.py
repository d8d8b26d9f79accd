"""The three networks in PyTorch, and their export for `glassplate.plates.neural.convnet`."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from glassplate.characters.alphabet import UNKNOWN
from glassplate.plates.grammar import ALPHABET, KINDS
from glassplate.plates.neural.model import VERSION

SYMBOLS = "·" + ALPHABET + UNKNOWN  # the blank comes first
KERNEL_LENGTH = 2  # a kernel before a normalisation may have any; this suits the step size
Pair = int | tuple[int, int]


class Block(nn.Module):
    """Convolution, batch normalisation, perhaps a shortcut, and ReLU."""

    def __init__(
        self,
        inputs: int,
        outputs: int,
        kernel: Pair = 3,
        stride: Pair = 1,
        padding: Pair = 1,
        dilation: Pair = 1,
    ) -> None:
        super().__init__()
        self.convolution = nn.Conv2d(inputs, outputs, kernel, stride, padding, dilation, bias=False)
        self.norm = nn.BatchNorm2d(outputs)
        self.residual = inputs == outputs and stride == 1

    def forward(self, maps: Tensor) -> Tensor:
        sums = self.norm(self.convolution(maps))
        return torch.relu_(sums + maps if self.residual else sums)


def head(inputs: int, outputs: int, first_bias: float = 0, answers: int = 1) -> nn.Conv2d:
    """A last layer that starts by saying nothing, except how common a first output is."""
    layer = nn.Conv2d(inputs, answers * outputs, 1)
    biases = torch.zeros(answers * outputs)
    biases[::outputs] = first_bias
    layer.load_state_dict({"weight": torch.zeros_like(layer.weight), "bias": biases})
    return layer


def finder() -> nn.Sequential:
    """For two cells at each place: the score for a centre, and the way to four corners."""
    return nn.Sequential(
        Block(3, 16, kernel=4, stride=4, padding=0),
        Block(16, 24, stride=2),
        Block(24, 32, stride=(1, 2)),
        Block(32, 32),
        Block(32, 32, padding=2, dilation=2),
        Block(32, 48, kernel=1, padding=0),
        head(48, 1 + 8, first_bias=-4, answers=2),
    )


def refiner() -> nn.Sequential:
    """Scores for no plate, one row and two rows, then how far each corner should move."""
    return nn.Sequential(
        Block(3, 12, kernel=4, stride=2),
        Block(12, 24, stride=2),
        Block(24, 24),
        Block(24, 48, stride=2),
        Block(48, 64, stride=2),
        Block(64, 64),
        Block(64, 96, kernel=(3, 6), padding=0),
        head(96, 3 + 8),
    )


def recogniser() -> nn.Sequential:
    """For two columns at each of 20 places: scores for the symbols, the kinds, and no plate."""
    return nn.Sequential(
        Block(3, 16, kernel=4, stride=2),
        Block(16, 40, stride=2),
        Block(40, 40),
        Block(40, 80, stride=2),
        Block(80, 80),
        Block(80, 80),
        Block(80, 160, kernel=(4, 1), padding=0),
        Block(160, 160, kernel=(1, 3), padding=(0, 1)),
        Block(160, 160, kernel=(1, 3), padding=(0, 3), dilation=(1, 3)),
        head(160, len(SYMBOLS) + len(KINDS) + 1, first_bias=3, answers=2),
    )


LABELS = {"recogniser": {"symbols": np.array(SYMBOLS), "kinds": np.array(KINDS)}}


def export(network: nn.Sequential) -> dict[str, NDArray[Any]]:
    """The network as arrays, channels last, with batch normalisation folded in."""
    arrays = {"version": np.array(VERSION)}
    geometry = []
    for index, module in enumerate(network.eval()):
        residual = isinstance(module, Block) and module.residual
        layer: Any = module
        if isinstance(module, Block):
            layer = nn.utils.fuse_conv_bn_eval(module.convolution, module.norm)
        arrays[f"kernels{index}"] = layer.weight.detach().permute(0, 2, 3, 1).half().numpy().copy()
        arrays[f"biases{index}"] = layer.bias.detach().numpy()
        geometry.append([*layer.stride, *layer.padding, *layer.dilation, residual])
    return arrays | {"geometry": np.array(geometry, np.int8)}


@torch.no_grad()
def restore(network: nn.Sequential, arrays: dict[str, Any], run: Callable[[], object]) -> None:
    """Undo `export`. `run` sends examples through, whose statistics the normalisations take."""

    def cancel(lengths: Tensor, biases: Tensor, norm: Any, sums: tuple[Tensor]) -> None:
        variance, mean = torch.var_mean(sums[0], dim=(0, 2, 3), correction=0)
        norm.weight.copy_(lengths * (variance + norm.eps).sqrt())
        norm.bias.copy_(lengths * mean + biases)

    hooks = []
    for index, module in enumerate(network.train()):
        kernels = torch.from_numpy(arrays[f"kernels{index}"]).float().permute(0, 3, 1, 2)
        biases = torch.from_numpy(arrays[f"biases{index}"])
        if isinstance(module, Block):
            lengths = kernels.flatten(1).norm(dim=1).clamp(min=1e-6) / KERNEL_LENGTH
            module.convolution.weight.copy_(kernels / lengths.view(-1, 1, 1, 1))
            hooks.append(module.norm.register_forward_pre_hook(partial(cancel, lengths, biases)))
        else:
            module.load_state_dict({"weight": kernels, "bias": biases})
    run()
    for hook in hooks:
        hook.remove()
