import numpy as np
import pytest

from glassplate.plates.neural.convnet import forward, layers_from, shipped

INPUTS = {"finder": (240, 320, 3), "refiner": (48, 96, 3), "recogniser": (32, 160, 3)}


@pytest.mark.parametrize(("name", "shape"), [*INPUTS.items(), ("finder", (37, 90, 3))])
def test_forward_pass_equals_pytorch(name, shape):
    torch = pytest.importorskip("torch")
    from training.neural import models

    torch.manual_seed(0)
    network = getattr(models, name)()
    for parameter in network.parameters():
        if parameter.ndim == 1 or not parameter.any():
            torch.nn.init.uniform_(parameter, -1, 1)
    network(3 * torch.randn(4, 3, *shape[:2]) + 1)  # gives batch normalisation something to fold
    image = np.random.default_rng(0).normal(size=shape).astype(np.float32)

    expected = network.eval()(torch.from_numpy(image).permute(2, 0, 1)[None])[0].permute(1, 2, 0)
    output = forward(layers_from(models.export(network)), image)[-1]

    assert output.std() > 0.3
    np.testing.assert_allclose(
        output, expected.detach(), atol=5e-3
    )  # kernels are stored in 16 bits


def flops(name, shape):
    layers = shipped(name)
    outputs = forward(layers, np.zeros(shape, np.float32))
    return sum(2 * a.kernels.size * b[..., 0].size for a, b in zip(layers, outputs, strict=True))


def test_a_photo_with_one_plate_costs_under_120_mflop():
    passes = [*INPUTS.items(), ("finder", (66, 88, 3)), ("refiner", INPUTS["refiner"])]
    assert sum(flops(name, shape) for name, shape in passes) < 120e6
