"""JSON from outside: kept shallow, and mended where it was cut short."""

import json
import re
from itertools import accumulate
from typing import Any

_STRING = r'"(?:[^"\\]++|\\.)*+"?'
_CLOSER = {"{": "}", "[": "]"}
_DEEPEST = 16
_ATTEMPTS = 200


def loads(text: str) -> Any:
    """As `json.loads`. Deep nesting is a ValueError, since in Pyodide it would be fatal."""
    # Counting is far quicker than searching, and a stack of this many is harmless.
    if text.count("[") + text.count("{") > 8 * _DEEPEST:
        brackets = re.sub(_STRING + r'|[^"\[\]{}]+', "", text)
        depths = accumulate(1 if bracket in _CLOSER else -1 for bracket in brackets)
        if any(depth > _DEEPEST for depth in depths):
            raise ValueError("nested too deeply")
    return json.loads(text)


def sound_part(text: str) -> Any:
    """The longest start of the text that is JSON once its brackets are closed, or None."""
    cuts: list[tuple[int, str]] = []
    closers = ""
    for token in re.finditer(_STRING + r"|[\[\]{},]", text):
        if token[0] in _CLOSER:
            closers = _CLOSER[token[0]] + closers
            if len(closers) > _DEEPEST:
                break
        elif token[0] == ",":
            cuts.append((token.start(), closers))
        elif token[0] in "]}":
            closers = closers[1:]
            cuts.append((token.end(), closers))
    for end, closing in reversed(cuts[:_ATTEMPTS] + cuts[_ATTEMPTS:][-_ATTEMPTS:]):
        try:
            return json.loads(text[:end] + closing)
        except ValueError:
            continue
    return None
