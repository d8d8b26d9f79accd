import numpy as np
import pytest

from glassplate.bp.coding import Coding
from glassplate.characters.alphabet import TEXTBOOK
from glassplate.characters.classifier import Classifier, Verdict
from glassplate.plates.classic.decode import spell, spell_latin
from glassplate.plates.grammar import FORMS


def decoded(votes, alphabet=TEXTBOOK, form="blue", lefts=None):
    """Decode made-up verdicts. Each is a character, or two that share the vote 60 to 40."""
    verdicts = []
    for signs in votes.split():
        likelihoods = np.zeros(len(alphabet))
        likelihoods[[alphabet.index(sign) for sign in signs]] = 1 if len(signs) == 1 else (0.6, 0.4)
        verdicts.append(Verdict(None, (), signs[0], likelihoods))
    classifier = Classifier(None, alphabet, Coding("one-hot", len(alphabet)))
    if lefts:
        characters = spell_latin(verdicts, classifier, [(x, 0, x + 20, 45) for x in lefts])
    else:
        characters = spell(verdicts, classifier, [f for f in FORMS if f.name.startswith(form)])
    return "".join(character.text for character in characters), characters


def test_the_grammar_settles_a_doubtful_character_and_marks_it():
    text, characters = decoded("H甘 8B 1 2 3 川4 5")
    assert text == "甘B12345"
    assert [place for place, one in enumerate(characters) if one.corrected] == [0, 1, 5]


def test_a_clear_character_that_the_place_does_not_allow_is_not_made_into_another():
    assert decoded("H 8 1 2 3 川 5")[0] == "??123?5"


def test_the_place_tells_look_alikes_apart():
    assert decoded("京 0 O I 0 1 2")[0] == "京O01012"


def test_on_a_latin_plate_look_alikes_go_with_their_group():
    assert decoded("B 0 1 0 4 1 K", lefts=[0, 24, 64, 88, 112, 152, 176])[0] == "BO104IK"


def test_a_rival_costs_more_confidence_if_the_grammar_allows_it():
    _, characters = decoded("京 B8 B8 1 2 3 4")
    assert 1 > characters[1].share > characters[2].share > 0.5


@pytest.mark.parametrize(
    ("votes", "text"), [("京 A 0D 1 2 3 4 5", "京AD12345"), ("京 A 1 2 3 4 5 0D", "京A12345D")]
)
def test_a_green_plate_has_its_energy_code_first_or_last(votes, text):
    assert decoded(votes, form="green")[0] == text


def test_a_network_of_digits_leaves_the_province_unknown():
    assert decoded("1 2 3 4 5 6 7", alphabet="1234567")[0] == "??34567"
