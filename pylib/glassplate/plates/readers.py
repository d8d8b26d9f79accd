"""The choice between the two readers, for the command, the library and the page alike."""

from typing import TYPE_CHECKING, Literal, TypeAlias, get_args

from glassplate.image.picture import Picture
from glassplate.plates.plate import Plate
from glassplate.problem import Problem

if TYPE_CHECKING:
    from glassplate.characters.classifier import Classifier

Reader: TypeAlias = Literal["neural", "classic"]
READERS: tuple[Reader, ...] = get_args(Reader)
DEFAULT_READER: Reader = "neural"


def choose_reader(reader: str | None, own_network: bool, thorough: bool = False) -> Reader:
    """The reader that was named. Otherwise a BP network means the classic one."""
    chosen = reader or ("classic" if own_network else DEFAULT_READER)
    if chosen not in READERS:
        raise Problem("reader-unknown", reader=chosen)
    if chosen == "neural" and own_network:
        raise Problem("network-needs-classic")
    if chosen == "classic" and thorough:
        raise Problem("thorough-needs-neural")
    return chosen


def read_plates(
    picture: Picture,
    reader: str | None = None,
    classifier: "Classifier | None" = None,
    thorough: bool = False,
) -> tuple[Plate, ...]:
    """Every plate in a picture. Only the reader that is used gets imported."""
    if choose_reader(reader, classifier is not None, thorough) == "neural":
        from glassplate.plates.neural import reader as neural
        from glassplate.plates.neural.model import shipped_model

        return neural.read_photo(picture, shipped_model(), thorough).plates
    from glassplate.plates.classic import reader as classic

    return classic.read_photo(picture, classifier or classic.shipped_classifier()).plates
