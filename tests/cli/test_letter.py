import json

from PIL import Image

from glassplate.cli import main
from tests.letters.pen import painted, written


def test_one_picture_prints_its_letter_alone(tmp_path, capsys):
    Image.fromarray(painted(written("K"))).save(tmp_path / "字母 1.png")
    assert main(["letter", str(tmp_path / "字母 1.png")]) == 0
    assert capsys.readouterr().out == "K\n"


def test_a_blank_picture_gets_its_cause_and_the_others_are_still_read(tmp_path, capsys):
    blank, letter = str(tmp_path / "blank.png"), str(tmp_path / "s.jpg")
    Image.new("L", (40, 40), 255).save(blank)
    Image.fromarray(painted(written("S"))).save(letter)
    assert main(["letter", "--json", blank, letter]) == 1
    first, second = map(json.loads, capsys.readouterr().out.splitlines())
    assert first["error"].startswith("No letter was found")
    assert second == {"file": letter, "text": "S"}
