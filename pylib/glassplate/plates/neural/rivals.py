"""The texts that a plate might have, weighed against each other. Where they split, it is `?`."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from glassplate.characters.alphabet import UNKNOWN
from glassplate.plates.grammar import MISFIT, Form, Kind, best_form
from glassplate.plates.plate import MAJORITY, agrees

SHORT_FRAME = 0.2  # odds against a framing that holds the whole plate
UNKNOWN_ODDS = 0.1  # for each ?: hidden characters are rarer in life than in training
UNSEEN_ODDS = 0.3  # what the grammar is taken to give the texts that the beam search dropped


@dataclass(frozen=True)
class Rival:
    text: str
    seen: str  # the part of it that was in the frame
    share: float  # of all the belief, once the grammar has had its say
    odds: float  # the grammar's, for the kinds that the plate looks like: 1 for a usual number
    kind: Kind
    form: Form | None


def weighed(
    texts: Mapping[str, float], kinds: Mapping[Kind, float], forms: Sequence[Form]
) -> tuple[Rival, ...]:
    """Bayes' rule: what was seen of the characters and the colour, times the grammar's odds."""
    likely = {kind: chance for kind, chance in kinds.items() if chance > MISFIT**2}
    rivals: dict[str, Rival] = {}
    for seen, probability in texts.items():
        for text, framing in framings(seen, forms):
            fits = {kind: best_form(text, kind, forms) for kind in likely}
            weights = {
                kind: likely[kind] * odds
                for kind, (form, odds) in fits.items()
                if form or text == seen
            }
            if weights:
                kind, odds = max(weights, key=weights.__getitem__), sum(weights.values())
                share = probability * framing * odds * UNKNOWN_ODDS ** seen.count(UNKNOWN)
                old = rivals.get(text) or Rival(text, seen, 0, odds, kind, fits[kind][0])
                rivals[text] = replace(old, share=old.share + share)
    total = sum(rival.share for rival in rivals.values())
    total += max(1 - sum(texts.values()), 0) * min(UNSEEN_ODDS, total)
    shared = (replace(rival, share=rival.share / total) for rival in rivals.values() if rival.share)
    return tuple(sorted(shared, key=lambda rival: -rival.share))


def framings(seen: str, forms: Sequence[Form]) -> Iterator[tuple[str, float]]:
    """The text as seen, and as what it would be if the corners stopped short of a hidden end."""
    yield seen, 1
    for missing in {len(form.pattern) - len(seen) for form in forms} & {1, 2}:
        for text in seen + UNKNOWN * missing, UNKNOWN * missing + seen:
            yield text, SHORT_FRAME


def agreement(text: str, rivals: Sequence[Rival]) -> list[float]:
    """For each character, the share that has it there too, counting from either end. 0 for `?`."""
    return [
        sum(
            rival.share
            for rival in rivals
            if mark != UNKNOWN
            and mark in (rival.text[place:][:1], rival.text[: place + 1 - len(text) or None][-1:])
        )
        for place, mark in enumerate(text)
    ]


def as_seen(rivals: Sequence[Rival]) -> str:
    """The best text, with `?` for each character that has no majority."""
    text = rivals[0].text
    shares = agreement(text, rivals)
    return "".join(
        mark if share >= MAJORITY else UNKNOWN for mark, share in zip(text, shares, strict=True)
    )


def share_of(text: str, rivals: Sequence[Rival]) -> float:
    """The belief that every character which was read is right."""
    return sum(rival.share for rival in rivals if agrees(text, rival.text))
