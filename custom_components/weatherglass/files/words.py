"""Cut a heading into words, also where they are written as one: `outTemp`, `Außentemperatur`."""

from collections.abc import Iterable
from functools import lru_cache
import re
import unicodedata

from . import vocabulary
from .file_units import UNITS

_LONGEST_HEADING = 120
_MEASURED = vocabulary.TEMPERATURE | vocabulary.HUMIDITY | vocabulary.PRESSURE
# The shortest units and fillers would be found inside any word.
_PARTS = _MEASURED.union(
    (word for word in UNITS if len(word) > 1),
    (word for word in vocabulary.FILLERS if len(word) > 2),
    vocabulary.QUALIFIERS,
    vocabulary.OTHER_THINGS,
    vocabulary.TIME,
)


def _any_of(words: Iterable[str], shortest: int) -> str:
    return "|".join(sorted((w for w in words if len(w) >= shortest), key=len, reverse=True))


_TOKEN = re.compile(r"[^\W\d_]+|\d+|%")
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])(?!Pa$|Hg$)|(?<=[A-Z]{2})(?=[A-Z][a-z]{2})")
_NAMES_A_QUANTITY = re.compile(f"{_any_of(_MEASURED, 5)}|temp[cf]?$", re.IGNORECASE)
_LONG_PART = re.compile(f"({_any_of(_PARTS, 4)})")


def plain(text: str) -> str:
    """Return text without accents, and with `℃` as `°C`."""
    if text.isascii():
        return text
    decomposed = unicodedata.normalize("NFKD", text.replace("º", "°").replace("ß", "ss"))
    return "".join(letter for letter in decomposed if not unicodedata.combining(letter))


def words_of(heading: str) -> list[str]:
    """Return a heading's words in lower case. A number and `%` are words too."""
    tokens = _TOKEN.findall(plain(heading[:_LONGEST_HEADING]))
    return [word for token in tokens for word in _split(token)]


def _split(token: str) -> tuple[str, ...]:
    word = token.lower()
    if parts := _known_parts(word):
        return parts
    if len(humps := _CAMEL_HUMP.split(token)) > 1:
        return tuple(part for hump in humps for part in _split(hump))
    # Other words may well end in the letter of a unit.
    if word[-1] in "cfk" and not _MEASURED.isdisjoint(parts := _known_parts(word[:-1])):
        return (*parts, word[-1])
    if _NAMES_A_QUANTITY.search(word):
        pieces = filter(None, _LONG_PART.split(word))
        return tuple(part for piece in pieces for part in _known_parts(piece) or (piece,))
    return (word,)


@lru_cache(maxsize=1024)
def _known_parts(word: str) -> tuple[str, ...]:
    """Return the known words that make up all of `word`, or nothing."""
    if word in _PARTS:
        return (word,)
    for length in range(len(word) - 2, 1, -1):
        if word[:length] in _PARTS and (rest := _known_parts(word[length:])):
            return (word[:length], *rest)
    return ()
