"""Packs the lists of deals as golf/analysis/graded.py reads them."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import ceil, log
from statistics import fmean

from golf.analysis.graded import LENGTH_BYTES, USUAL_COUNT
from golf.engine.packing import Packed


def file_of(lists: Iterable[Sequence[int]]) -> bytes:
    return b"".join(len(each).to_bytes(LENGTH_BYTES) + each for each in map(_packed, lists))


def _packed(deals: Sequence[int]) -> bytes:
    packed = Packed()
    for run in _rising_runs(deals):
        _put_run(packed, run)
    # The zero that ends the list is implied, since an empty `Packed` gives zeros.
    return packed.number.to_bytes(ceil(packed.number.bit_length() / 8))


def _rising_runs(deals: Sequence[int]) -> list[list[int]]:
    runs: list[list[int]] = []
    for number in deals:
        if runs and number > runs[-1][-1]:
            runs[-1].append(number)
        else:
            runs.append([number])
    return runs


def _put_run(packed: Packed, run: list[int]) -> None:
    """Write the gaps in Golomb's code, which is shortest when a step is the median gap."""
    gaps = [after - before for before, after in pairwise(run)]
    step = ceil(log(2) * fmean(gaps or [1]))
    for count in (len(run), run[0], step):
        packed.put_count(count, USUAL_COUNT)
    for gap in gaps:
        steps, remainder = divmod(gap, step)
        packed.put(remainder, step)
        for _ in range(steps):
            packed.put(1, 2)
        packed.put(0, 2)
