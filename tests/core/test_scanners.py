"""Searching by stems finds exactly what searching for each whole string finds."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from diagnose.logs.skimming import scanners, stems
from diagnose.logs.skimming.scanners import NativeScanner, Sought
from diagnose.logs.skimming.stems import Seen, Stemming

PHRASES = [b"cannot add", b"cannot assign", b"cannot convert", b"failed to run"]


@pytest.fixture(scope="module")
def native(needs):
    try:
        NativeScanner((Sought(b"a", 0),))
    except ImportError:
        needs(None, "hyperscan")


def texts(letters, most):
    return st.text(letters, min_size=1, max_size=most).map(str.encode)


def stems_of(phrases, seen):
    stemming = Stemming(phrases, seen)
    return stemming.stems, stemming.whole


def every_occurrence(sought, data, offset):
    return sorted(
        (offset + end, each.number)
        for each in sought
        for end in range(len(data) + 1)
        if (data.lower() if each.in_any_case else data).endswith(each.text, 0, end)
    )


@given(
    phrases=st.dictionaries(texts("ab", 8), st.integers(0, 3), max_size=30),
    pieces=st.lists(texts("abAB", 60), min_size=1, max_size=8),
    sample=st.just(b"") | texts("abAB", 10),
    checks=st.sampled_from([1, 8, 1000]),
    shortest=st.sampled_from([1, 2, 6]),
    muted=st.sets(st.integers(1, 30), max_size=5),
)
def test_hits_do_not_depend_on_what_was_seen(
    native, phrases, pieces, sample, checks, shortest, muted
):
    anchored = (Sought(p, at, True, phrases[p] % len(p)) for at, p in enumerate(phrases, 1))
    sought = (Sought(b"aB", 0), *anchored)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(scanners, "_FIRST_CHECKS", checks)
        patch.setattr(stems, "_SHORTEST_STEM", shortest)
        scanner = NativeScanner(sought, Seen.everywhere_in(sample, 8))
        for piece in pieces:
            assert scanner.scan(piece, 7) == every_occurrence(sought, piece, 7)

        rest = [each for each in sought if each.number not in muted]
        assert scanner.without(muted).scan(pieces[0], 0) == every_occurrence(rest, pieces[0], 0)


def test_phrases_that_begin_alike_share_a_stem():
    assert stems_of(PHRASES, Seen()) == ([b"cannot "], [b"failed to run"])


def test_a_stem_that_was_seen_gives_way_to_longer_ones():
    seen = Seen().and_also([b"cannot open a file"])

    assert stems_of(PHRASES, seen) == ([b"cannot a"], [b"cannot convert", b"failed to run"])


def test_a_sample_shows_the_stems_anywhere_in_its_lines():
    seen = Seen.everywhere_in(b"step 1: Cannot open a file", 64)

    assert stems_of(PHRASES, seen) == ([b"cannot a"], [b"cannot convert", b"failed to run"])


def test_a_log_that_stays_varied_is_searched_for_whole_phrases():
    seen = Seen()
    for n in range(10):
        seen = seen.and_also([b"step %d" % n])

    assert stems_of(PHRASES, seen) == ([], PHRASES)
