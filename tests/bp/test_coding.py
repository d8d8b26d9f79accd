import numpy as np
import pytest

from glassplate.bp.coding import NO_CLASS, Coding

TEXTBOOK = Coding("binary", 57)


def test_the_textbook_example_is_eight_plus_one():
    outputs = [0.1, 0.1, 0.9, 0.1, 0.1, 0.9]
    assert TEXTBOOK.targets(np.array([9]))[0] == pytest.approx(outputs)
    assert TEXTBOOK.decode(np.array([outputs])).tolist() == [9]


def test_a_code_past_the_last_class_is_no_class_but_has_a_likeliest_one():
    outputs = np.array([[0.9, 0.9, 0.9, 0.1, 0.1, 0.6]])
    assert TEXTBOOK.decode(outputs).tolist() == [NO_CLASS]
    assert TEXTBOOK.likelihoods(outputs).argmax() == 56


@pytest.mark.parametrize(("classes", "bits"), [(1, 1), (2, 1), (10, 4), (64, 6), (65, 7)])
def test_a_binary_code_is_as_short_as_it_can_be(classes, bits):
    assert Coding("binary", classes).outputs == bits


@pytest.mark.parametrize("scheme", ["binary", "one-hot"])
@pytest.mark.parametrize("levels", [(0.1, 0.9), (0, 1)])
def test_targets_decode_to_their_classes_with_confidence(scheme, levels):
    coding, labels = Coding(scheme, 71, *levels), np.arange(71)
    targets = coding.targets(labels)
    likelihoods = coding.likelihoods(targets)
    assert (coding.decode(targets) == labels).all()
    assert likelihoods.sum(axis=1) == pytest.approx(1, abs=1e-5)
    assert likelihoods.diagonal().min() > 0.95
