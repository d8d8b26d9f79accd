import io
import json
import struct
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from glassplate.bp.coding import Coding
from glassplate.bp.training import random_network
from glassplate.characters import archive, files
from glassplate.characters.alphabet import TEXTBOOK, alphabet_of, tidy
from glassplate.characters.classifier import Classifier, classify, likeliest
from glassplate.problem import Problem

quickly = settings(max_examples=150, deadline=None, derandomize=True)


def network(*sizes, alphabet=TEXTBOOK, grid=(8, 16), **options):
    made = random_network(sizes, np.random.default_rng(0), **options)
    for layer in made.layers:
        layer.biases[:] = np.arange(len(layer.biases)) / 8
    return Classifier(made, alphabet, Coding("binary", len(alphabet)), grid)


SAVED = files.to_files(network(128, 10, 6))
DEEP = files.to_files(network(128, 5, 4, 6))
BARE = {name: SAVED[name] for name in ("num", "win.dat", "whi.dat")}


def described(**changes):
    return SAVED | {
        "network.json": json.dumps(json.loads(SAVED["network.json"]) | changes).encode()
    }


def assert_same(a, b):
    assert replace(a, network=None) == replace(b, network=None)
    for one, other in zip(a.network.layers, b.network.layers, strict=True):
        assert one.activation == other.activation
        assert (one.weights == other.weights).all()
        assert (one.biases == other.biases).all()


def test_digitrec_files_have_biases_in_row_0_an_unused_column_and_rows_from_the_bottom():
    hidden, output = network(128, 10, 6).network.layers
    win = np.reshape(struct.unpack(f"<{129 * 11}d", SAVED["win.dat"]), (129, 11))
    whi = np.reshape(struct.unpack(f"<{11 * 7}d", SAVED["whi.dat"]), (11, 7))
    assert struct.unpack("<3i", SAVED["num"]) == (128, 10, 6)
    assert (win[0, 1:] == hidden.biases).all()
    assert (win[1:9, 1] == hidden.weights[0, -8:]).all()
    assert (whi[1:, 1:] == output.weights.T).all()


@pytest.mark.parametrize(
    ("classifier", "names"),
    [
        (network(128, 10, 6), {"num", "win.dat", "whi.dat", "network.json"}),
        (replace(network(7, 3, 1, alphabet="川𠮷", hidden="tanh"), features="hu"), set(SAVED)),
        (network(128, 5, 4, 6), {"network.npz"}),
        (network(128, 6), {"network.npz"}),
    ],
)
def test_a_network_comes_back_from_its_files_and_from_their_zip(classifier, names):
    saved = files.to_files(classifier)
    assert set(saved) == names
    assert_same(files.from_files(saved), classifier)
    assert_same(files.from_files({"Mine.ZIP": files.zipped(saved)}), classifier)


def test_without_a_description_375_inputs_are_15_by_25_and_6_outputs_the_57_classes():
    saved = files.to_files(network(375, 4, 6, grid=(15, 25)))
    loaded = files.from_files({name.upper(): saved[name] for name in BARE})
    assert (loaded.grid, loaded.alphabet, loaded.preparation) == ((15, 25), TEXTBOOK, "digitrec")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_description_saved_again_by_notepad_still_loads(encoding):
    text = SAVED["network.json"].decode().replace("\n", "\r\n")
    assert files.from_files(SAVED | {"network.json": text.encode(encoding)}).alphabet == TEXTBOOK


@pytest.mark.parametrize(
    ("contents", "code"),
    [
        ({"num": SAVED["num"], "win.dat": SAVED["win.dat"]}, "weights-file-missing"),
        (SAVED | {"win.dat": SAVED["win.dat"][:-8]}, "weights-length"),
        (SAVED | {"num": struct.pack("<3i", 128, 30, 6)}, "weights-length"),
        (SAVED | {"num": struct.pack("<3i", 128, -1, 6)}, "num-sizes"),
        (SAVED | {"num": b"128 10 6"}, "num-length"),
        (SAVED | {"whi.dat": np.full(77, np.nan).tobytes()}, "weights-not-finite"),
        (SAVED | {"whi.dat": np.full(77, 1e300).tobytes()}, "network-not-finite"),
        (
            SAVED | {"network.json": SAVED["network.json"].decode().encode("gbk")},
            "description-not-json",
        ),
        (described(version=2), "network-version"),
        (described(alphabet="01"), "description-mismatch"),
        (described(grid=[8]), "description-field"),
        (described(activations=["logistic", "swish"]), "network-activation"),
        ({"network.npz": DEEP["network.npz"][:-30]}, "network-not-archive"),
        (SAVED | DEEP, "several-networks"),
    ],
)
def test_a_bad_file_gets_a_message_that_names_the_cause(contents, code):
    with pytest.raises(Problem) as raised:
        files.from_files(contents)
    assert raised.value.code == code
    assert "{" not in str(raised.value)


def test_sizes_that_digitrec_gives_no_meaning_need_their_description():
    saved = files.to_files(network(128, 4, 5, alphabet=TEXTBOOK[:20]))
    with pytest.raises(Problem, match=r"needs its network\.json"):
        files.from_files({name: saved[name] for name in BARE})


def loads_or_explains(contents):
    try:
        classifier = files.from_files(contents)
    except Problem as problem:
        return bool(str(problem))
    with np.errstate(all="ignore"):
        return len(classify(classifier, [np.eye(9, dtype=bool)])) == 1


@quickly
@given(st.sampled_from([SAVED, DEEP]), st.data())
def test_spliced_files_load_or_are_explained(saved, data):
    name = data.draw(st.sampled_from(sorted(saved)))
    start = data.draw(st.integers(0, len(saved[name])))
    end = start + data.draw(st.integers(0, 12))
    spliced = saved[name][:start] + data.draw(st.binary(max_size=12)) + saved[name][end:]
    assert loads_or_explains(saved | {name: spliced})


@quickly
@given(
    st.sampled_from(sorted(json.loads(SAVED["network.json"]))),
    st.recursive(st.none() | st.integers() | st.floats() | st.text(), st.lists, max_leaves=3),
)
def test_any_value_in_a_description_loads_or_is_explained(field, value):
    assert loads_or_explains(described(**{field: value}))


@quickly
@given(
    st.sampled_from(["version", "activations", "weights0", "biases1", "description"]),
    st.sampled_from([0, 1.5, "x", [], [1.0], ["tanh"], [[1.0]], [None]]),
)
def test_any_array_in_an_archive_loads_or_is_explained(name, value):
    file = io.BytesIO()
    np.savez(file, **dict(np.load(io.BytesIO(DEEP["network.npz"]))) | {name: np.array(value)})
    assert loads_or_explains({"network.npz": file.getvalue()})


def test_an_archive_that_unpacks_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(archive, "LARGEST_FILE", 1000)
    with pytest.raises(Problem, match="unpacked"):
        files.from_files(DEEP)


def test_the_textbook_s_table_and_typed_text():
    assert [TEXTBOOK.index(sign) for sign in "Z京台"] == [35, 36, 56]
    assert tidy("\ufeff京 ａ１　b\t2\r\n") == "京A1B2"
    assert alphabet_of("藏B京1B") == "1B京藏"


def test_the_likeliest_character_is_one_of_those_allowed():
    classifier = network(128, 10, 6)
    (verdict,) = classify(classifier, [np.eye(9, dtype=bool)])
    sign, likelihood = likeliest(classifier, verdict, "0123")
    assert likelihood == verdict.likelihoods[:4].max() == verdict.likelihoods[int(sign)]
    assert likeliest(classifier, verdict, "藏") == ("?", 0)
