import numpy as np
import pytest

from glassplate import weights
from glassplate.plates.neural.convnet import forward, layers_from
from glassplate.plates.neural.model import load_model, shipped_model
from glassplate.problem import Problem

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
    layers = getattr(shipped_model(), name)
    outputs = forward(layers, np.zeros(shape, np.float32))
    return sum(2 * a.kernels.size * b[..., 0].size for a, b in zip(layers, outputs, strict=True))


def test_a_photo_with_one_plate_costs_under_120_mflop():
    passes = [*INPUTS.items(), ("finder", (60, 80, 3))]
    assert sum(flops(name, shape) for name, shape in passes) < 120e6


def test_training_can_go_on_from_a_shipped_network():
    torch = pytest.importorskip("torch")
    from training.neural import models

    images = np.random.default_rng(0).normal(size=(8, *INPUTS["finder"])).astype(np.float32)
    batch, network = torch.from_numpy(images).permute(0, 3, 1, 2), models.finder()
    models.restore(network, weights.arrays("neural-finder"), lambda: network(batch))

    output = network.train()(batch)[0].permute(1, 2, 0).detach()
    np.testing.assert_allclose(output, forward(shipped_model().finder, images[0])[-1], atol=5e-3)


def test_the_networks_take_under_1400_kilobytes_in_16_bits():
    stored = [weights.arrays(f"neural-{name}") for name in INPUTS]
    assert {arrays["kernels0"].dtype.name for arrays in stored} == {"float16"}
    assert sum(array.nbytes for arrays in stored for array in arrays.values()) < 1.4e6


def test_weights_of_another_version_are_refused():
    with pytest.raises(Problem, match="format version 1"):
        load_model(lambda name: weights.arrays(name) | {"version": np.array(1)})


def test_the_weights_name_each_of_the_recogniser_s_outputs():
    model = shipped_model()
    assert len(model.recogniser[-1].biases) == 2 * (len(model.symbols) + len(model.kinds) + 1)
    assert {sign for form in model.forms for sign in "".join(form.pattern)} < set(model.symbols)
