import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from glassplate.letters.patterns import MAX_PATTERNS, Pattern, from_file, merged, to_file
from glassplate.problem import Problem

ROWS = ("#####", *["#...#"] * 5, "#####")
PATTERNS = (Pattern("口", ROWS), Pattern("<b>bar</b>", (".....##.....",) * 16))
TEXT = to_file(PATTERNS)
repeatably = settings(derandomize=True, deadline=None)
anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text("#.x\ud800", max_size=5),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["name", "rows"]), inner),
    max_leaves=12,
)


def file_of(patterns, **changes):
    content = {"format": "glassplate patterns", "version": 1, "patterns": patterns}
    return json.dumps(content | changes).encode()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_however_an_editor_saves_it(encoding, line_end):
    assert from_file(TEXT.replace("\n", line_end).encode(encoding)) == PATTERNS


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "line 1"),
        (TEXT.encode()[:120], "cut short"),
        (TEXT.encode("gbk"), "save it as UTF-8"),
        (b"[1, 2]", "not a glassplate pattern file"),
        (b"[" * 100_000, "pattern file"),
        (b"1" * 5000, "not a glassplate pattern file"),
        (b" " * 2_000_001, "too large"),
        (file_of([], version=2), "has version 2"),
        (file_of([{"name": "a"}]), "Pattern 1 in the file needs"),
        (file_of([{"name": "a", "rows": ROWS[1:]}]), "neither 7 rows"),
        (file_of([{"name": "a", "rows": []}]), "neither 7 rows"),
        (file_of([{"name": "a", "rows": ["01010"] * 7}]), "marks other than"),
        (file_of([{"name": " ", "rows": ROWS}]), "name needs"),
        (file_of([{"name": "\ud800", "rows": ROWS}]), "name needs"),
        (file_of([{"name": f"{n}", "rows": ROWS} for n in range(MAX_PATTERNS + 1)]), "the limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_file_gets_its_cause(data, cause):
    with pytest.raises(Problem, match=cause):
        from_file(data)


@repeatably
@given(st.integers(0, len(TEXT)), st.integers(0, 20), st.binary(max_size=4))
def test_any_damage_gives_patterns_that_can_be_saved_or_a_problem(place, cut, inserted):
    data = TEXT.encode()
    with suppress(Problem):
        patterns = from_file(data[:place] + inserted + data[place + cut :])
        assert from_file(to_file(patterns).encode()) == patterns


@repeatably
@given(st.lists(anything, min_size=1))
def test_entries_of_any_other_shape_are_a_problem(entries):
    with pytest.raises(Problem):
        from_file(file_of(entries))


def test_loading_twice_adds_nothing_but_another_name_is_kept():
    twin = Pattern("box", ROWS)
    assert merged(PATTERNS, [*PATTERNS, twin]) == (*PATTERNS, twin)
