import csv
import json

from glassplate.cli import main


def output(capsys, *words):
    assert main(["noise-curve", "--sets", "4", *words]) == 0
    return capsys.readouterr().out.splitlines()


def test_json_and_csv_hold_the_same_points(capsys):
    points = [json.loads(line) for line in output(capsys, "--json", "--method", "one-hot")]
    rows = list(csv.DictReader(output(capsys, "--csv", "--method", "one-hot")))
    assert len(points) == 55
    assert points[34].items() >= {"method": "one-hot", "steps": 50, "sigma": 0.3}.items()
    assert rows == [{name: str(value) for name, value in point.items()} for point in points]


def test_the_table_ends_with_a_verdict_on_each_claim(capsys):
    lines = output(capsys)
    assert "104 trials" in lines[0]
    assert sum(line.startswith(("one-hot", "hybrid", "template")) for line in lines) == 7
    assert sum("borne out" in line for line in lines) == 4


def test_a_setting_out_of_range_gets_one_line(capsys):
    assert main(["noise-curve", "--sets", "0"]) == 1
    assert "from 1 to 2000" in capsys.readouterr().err
