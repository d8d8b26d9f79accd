"""The options of `glassplate train` that change a preset's settings."""

import argparse
import re
from typing import get_args

from glassplate.bp.activations import ACTIVATIONS
from glassplate.bp.backprop import Loss
from glassplate.bp.coding import Scheme
from glassplate.characters.classifier import Preparation
from glassplate.features.families import FAMILIES
from glassplate.lab.settings import SPREADS, TABLE, TARGETS, LearningRule


def add_settings(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group(
        "settings", "What is not given comes from the preset."
    ).add_argument
    add("--preset", choices=TABLE["presets"], default="15x25", help="default: %(default)s")
    add("--rule", choices=get_args(LearningRule), help="delta and hebb train a single layer")
    add("--grid", type=grid, metavar="WxH", help="such as 8x16")
    add("--features", choices=FAMILIES, help="the network's input")
    add("--preparation", choices=get_args(Preparation), help="whose way to cut and scale")
    add("--hidden", type=units, metavar="N[,N]", help="the units of each hidden layer")
    add("--activation", choices=ACTIVATIONS, help="of every unit")
    add("--logistic-outputs", action=argparse.BooleanOptionalAction, help="whatever the others are")
    add("--coding", choices=get_args(Scheme), help="a binary code, or one unit a class")
    add("--targets", choices=TARGETS, help="soft is 0.1 and 0.9; hard is 0 and 1")
    add("--start", choices=SPREADS, help="the starting weights")
    add("--step", type=float, help="the step size η")
    add("--momentum", type=float, help="the share of the last change that is made again")
    add("--loss", choices=get_args(Loss), help="what the gradient is taken of")
    add("--batch", type=int, help="samples for each update")
    add("--goal", type=float, help="the error that no sample may exceed")
    add("--epochs", type=int, help="the limit")
    add("--copies", type=int, help="distorted copies of each sample")
    add("--noise", type=float, help="the share of cells flipped in the copies")
    add("--seed", type=int, help="for the starting weights, the copies and their order")


def grid(word: str) -> tuple[int, int]:
    width, height = re.split("[xX×]", word)
    return int(width), int(height)


def units(word: str) -> tuple[int, ...]:
    return tuple(map(int, re.split("[,，]", word)))
