import csv
import json

import pytest
from PIL import Image

from glassplate.characters import files
from glassplate.cli import main
from tests.lines import PATHS, PLATES, SHEET, TEXTS
from training import fonts
from training.data import DATA
from training.text import measure

DIGITS = str(PATHS["digits"])


def train(folder, *options, picture=DIGITS, text="0123456789"):
    return main(["train", str(picture), "--text", text, "--out", str(folder), *map(str, options)])


def records(capsys, *words):
    capsys.readouterr()
    status = main([*map(str, words), "--json"])
    return status, [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture(scope="module")
def from_the_sheet(tmp_path_factory):
    folder = tmp_path_factory.mktemp("网 络")
    assert train(folder, picture=PATHS[SHEET], text=TEXTS[SHEET]) == 0
    return folder


def test_text_reads_the_good_files_and_reports_the_bad(capsys, tmp_path):
    status, (bad, good) = records(capsys, "text", tmp_path / "missing.png", DIGITS)
    assert (status, "error" in bad, good) == (1, True, {"file": DIGITS, "text": "0123456789"})


def test_a_network_from_one_sheet_reads_plates_through_read_weights(capsys, from_the_sheet):
    assert files.load(from_the_sheet).grid == (15, 25)
    _, found = records(
        capsys, "read", *(PATHS[name] for name in PLATES), "--weights", from_the_sheet
    )
    readings = ["".join(plate["text"] for plate in record["plates"]) for record in found]
    assert measure.share_right(zip(readings, map(TEXTS.get, PLATES), strict=True)) > 0.9


@pytest.mark.skipif(bool(fonts.missing(*fonts.ALL)), reason="needs the fonts")
def test_that_network_reads_over_90_percent_of_unseen_rendered_plates(from_the_sheet):
    assert measure.on_plates(files.load(from_the_sheet), 18) > 0.9


@pytest.mark.parametrize("options", [[], ["--preset", "textbook", "--preparation", "digitrec"]])
@pytest.mark.parametrize("copies", [1, 4])
def test_train_then_text_reads_the_picture_without_error(capsys, tmp_path, options, copies):
    picture = DIGITS if copies == 1 else DATA / "digitrec" / "training.bmp"
    if copies > 1 and not DATA.exists():
        pytest.skip("needs the labelled pictures")
    assert train(tmp_path, *options, picture=picture, text="0123456789" * copies) == 0
    assert "was met" in capsys.readouterr().out
    if options:  # these are DigitRec's own conventions, so its three files are enough
        (tmp_path / "network.json").unlink()
    assert (
        records(capsys, "text", picture, "--weights", tmp_path)[1][0]["text"]
        == "0123456789" * copies
    )


def test_text_may_be_typed_with_spaces_lower_case_and_full_width(tmp_path):
    assert train(tmp_path, "--epochs", 1, picture=PATHS["light-on-dark"], text="ｎet　w o ＲK") == 0
    assert files.load(tmp_path).alphabet == "EKNORTW"


def test_a_wrong_count_shows_what_was_found_and_saves_no_weights(capsys, tmp_path):
    assert train(tmp_path / "out", "--cuts", tmp_path / "cuts.png", text="012") == 1
    message = capsys.readouterr().err
    assert all(part in message for part in ("has 10 characters", "has 3", "0123456789"))
    assert not (tmp_path / "out").exists()
    with Image.open(tmp_path / "cuts.png") as cuts:
        assert (255, 0, 0) in [colour for _, colour in cuts.getcolors(2**16)]


def test_earlier_weights_are_replaced_only_when_asked(capsys, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    train(tmp_path, "--epochs", 1)
    before = contents(tmp_path)
    assert train(tmp_path, "--epochs", 2) == 1
    assert "--overwrite" in capsys.readouterr().err
    assert train(tmp_path, "--overwrite", "--preset", "textbook", "--activation", "linear") == 1
    assert "diverged" in capsys.readouterr().err
    assert contents(tmp_path) == before
    assert train(tmp_path, "--epochs", 1, "--hidden", "8,6", "--overwrite") == 0
    assert set(contents(tmp_path)) == {"network.npz", "notes.txt"}


def test_training_that_missed_its_goal_can_go_on(capsys, tmp_path):
    train(tmp_path, "--preset", "textbook", "--epochs", 3)
    assert "NOT met" in capsys.readouterr().out
    train(tmp_path, "--preset", "textbook", "--resume", tmp_path, "--overwrite")
    assert "was met" in capsys.readouterr().out
    assert train(tmp_path / "b", "--resume", tmp_path, text="ABCDEFGHIJ") == 1
    assert "no class for" in capsys.readouterr().err


def test_the_same_seed_writes_the_same_files_and_the_report_is_csv(tmp_path):
    train(tmp_path / "a", "--epochs", 2, "--csv", tmp_path / "run.csv")
    train(tmp_path / "b", "--epochs", 2, "--features-csv", tmp_path / "features.csv")
    assert contents(tmp_path / "a") == contents(tmp_path / "b")
    run, features = (
        next(csv.DictReader((tmp_path / name).read_text("utf-8-sig").splitlines()))
        for name in ("run.csv", "features.csv")
    )
    assert (run["network"], run["epochs_run"]) == ("375×64×10", "2")
    assert (features["character"], len(features)) == ("0", 3 + 375)


def test_bad_weights_get_one_line(capsys, tmp_path):
    assert main(["text", DIGITS, "--weights", str(tmp_path)]) == 1
    assert "“num” is missing" in capsys.readouterr().err
