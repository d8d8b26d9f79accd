import csv
import io
import json
import os
import shutil
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from glassplate.cli import main
from glassplate.cli.spreadsheet import inert
from tests.samples import sample

CLEAN, GREEN = "鄂A72145", "沪AD68052"


@pytest.fixture
def photos(tmp_path, monkeypatch):
    """The working folder, with two plates, a blank picture and some files that are no pictures."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "more").mkdir()
    shutil.copy(sample("clean"), "=车 1.WEBP")
    shutil.copy(sample("green"), "more/green.webp")
    Image.new("RGB", (90, 60)).save("blank.png")
    for name in "broken.jpg", "notes.txt", "._blank.png":
        (tmp_path / name).write_text("words")
    return tmp_path


def read(capsys, *words):
    return main(["read", *map(str, words)]), *capsys.readouterr()


def summary(json_lines):
    records = map(json.loads, json_lines.splitlines())
    return [
        (r["file"], r.get("error") or [plate["text"] for plate in r["plates"]]) for r in records
    ]


def table(text):
    assert text.startswith("\ufeff")
    return list(csv.DictReader(io.StringIO(text[1:])))


def test_one_file_prints_its_plate_alone(capsys):
    status, out, err = read(capsys, sample("clean"))
    text, confidence, kind = out.split()
    assert (status, err, text, kind) == (0, "", CLEAN, "blue")
    assert 0.5 < float(confidence) <= 1


def test_json_gives_corners_clockwise_from_the_top_left(capsys):
    [plate] = json.loads(read(capsys, sample("clean"), "--json")[1])["plates"]
    assert np.allclose(plate["corners"], [[508, 506], [692, 506], [692, 565], [508, 565]], atol=8)


def test_bad_files_get_a_message_and_the_others_are_still_read(photos, capsys):
    status, out, _ = read(capsys, "gone.jpg", "notes.txt", "blank.png", "more/green.webp", "--json")
    assert status == 1
    assert summary(out) == [
        ("gone.jpg", "There is no such file."),
        ("notes.txt", "This is not a picture that can be read. Save it as JPEG or PNG."),
        ("blank.png", []),
        ("more/green.webp", [GREEN]),
    ]


def test_without_json_messages_go_to_standard_error(photos, capsys):
    assert read(capsys, "gone.jpg", "blank.png") == (
        1,
        "blank.png: no plate\n",
        "gone.jpg: There is no such file.\n",
    )


@pytest.mark.parametrize(
    ("words", "names"),
    [
        (["."], ["=车 1.WEBP", "blank.png", "broken.jpg"]),
        (
            [".", "--recursive"],
            ["=车 1.WEBP", "blank.png", "broken.jpg", f"more{os.sep}green.webp"],
        ),
        (["b*.png"], ["blank.png"]),
    ],
)
def test_a_folder_or_a_pattern_means_its_pictures(photos, capsys, words, names):
    assert [name for name, _ in summary(read(capsys, *words, "--json")[1])] == names


def test_a_folder_without_pictures_is_an_error(tmp_path, capsys):
    status, _, err = read(capsys, tmp_path)
    assert status == 1
    assert "no pictures" in err


def test_csv_accounts_for_every_file_and_holds_no_formula(photos, capsys):
    read(capsys, ".", "--csv", "plates.csv")
    rows = table((photos / "plates.csv").read_text(encoding="utf-8"))
    assert [(row["file"], row["text"], bool(row["error"])) for row in rows] == [
        ("'=车 1.WEBP", CLEAN, False),
        ("blank.png", "", False),
        ("broken.jpg", "", True),
    ]


def test_csv_keeps_a_plate_number_from_becoming_a_number_or_a_date():
    texts = ["00256", "12E345", "MAR12", "AB123", "123456"]
    assert [*map(inert, texts)] == ["'00256", "'12E345", "'MAR12", "AB123", "123456"]


@pytest.mark.parametrize("words", [["more", "--csv"], ["--csv", "more"], ["--csv", "-", "more"]])
def test_csv_without_a_file_of_its_own_is_printed(photos, capsys, words):
    assert [row["text"] for row in table(read(capsys, *words)[1])] == [GREEN]


def test_an_earlier_table_is_replaced_only_when_asked(photos, capsys):
    (photos / "plates.csv").write_text("mine")
    assert read(capsys, "more", "--csv", "plates.csv")[0] == 1
    assert (photos / "plates.csv").read_text() == "mine"
    assert read(capsys, "more", "--csv", "plates.csv", "--overwrite")[0] == 0
    assert GREEN in (photos / "plates.csv").read_text(encoding="utf-8")


def test_annotated_pictures_mark_the_plate_and_replace_nothing(photos, capsys):
    (photos / "green.jpg").write_text("mine")
    record = json.loads(read(capsys, "more", "--annotate", ".", "--json")[1])
    assert record["annotated"] == "green-2.jpg"
    assert (photos / "green.jpg").read_text() == "mine"
    with Image.open("green-2.jpg") as marked, Image.open("more/green.webp") as plain:
        changed = np.argwhere(abs(np.asarray(marked, int) - np.asarray(plain)).max(axis=2) > 120)
    assert np.allclose(
        [changed.min(axis=0), changed.max(axis=0)], [[472, 499], [565, 701]], atol=50
    )


def test_a_terminal_gets_a_progress_bar_that_is_wiped_at_the_end(photos, capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    _, _, err = read(capsys, "blank.png", "blank.png")
    assert f"[{'#' * 15}{'-' * 15}] 1/2" in err
    assert err.endswith(" \r")


@pytest.mark.parametrize("options", [[], ["--coding", "one-hot"]])
def test_jobs_print_the_same_lines_in_utf8_whatever_the_pipe_s_encoding(photos, capsys, options):
    words = [".", "--recursive", "--json", *options]
    command = [sys.executable, "-m", "glassplate", "read", "--jobs", "2", *words]
    done = subprocess.run(
        command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp1252"}
    )
    assert (done.returncode, done.stderr) == (1, b"")
    assert summary(done.stdout.decode()) == summary(read(capsys, *words)[1])


def test_reading_imports_nothing_that_it_does_not_need():
    script = "import sys, glassplate.cli as cli; cli.main(sys.argv[1:]); print(*sys.modules)"
    command = [sys.executable, "-c", script, "read", sample("clean")]
    loaded = set(subprocess.check_output(command, encoding="utf-8").split())
    assert "glassplate.plates.neural.reader" in loaded
    assert not loaded & {"numpy.random", "numpy.ma", "multiprocessing", "glassplate.bp", "torch"}
