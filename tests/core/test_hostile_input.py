"""Input of hostile size hides no failure that follows it."""

import gzip
import random
import re

import pytest
from samples import SPARSE, explain, steps, traceback

from diagnose.logs.reader import read_text


def word(number):
    return "".join(chr(ord("a") + int(digit)) for digit in str(number))


LINK = "\nDuring handling of the above exception, another exception occurred:\n\n"
HOSTILE = {
    "one long line": lambda: "x" * 5_000_000 + "\n",
    "distinct errors": lambda: "".join(f"KeyError: {word(n)} {'.' * 400}\n" for n in range(5500)),
    "many frames": lambda: traceback(
        '  File "a.py", line 1, in f\n    f()\n' * 70_000 + "KeyError: 1"
    ),
    "nested brackets": lambda: "KeyError: [[node n = Op[a=" + "[" * 100_000 + "]" * 100_000 + "\n",
    "a long rule": lambda: "KeyError: " + "─ " * 50_000 + " " * 200_000 + "x\n",
    "a long chain": lambda: LINK.join(traceback(f"KeyError: {word(n)}") for n in range(400)),
}


@pytest.mark.parametrize("name", HOSTILE)
def test_a_failure_after_hostile_input_is_found_and_the_cut_is_listed(name):
    report = explain(gzip.compress((HOSTILE[name]() + steps(2) + SPARSE).encode(), 1))

    assert report.diagnoses[0].rule == "empty-sparse-embedding"
    assert report.skipped


def test_past_the_most_groups_the_latest_error_is_kept_and_the_rest_are_counted():
    errors = "".join(f"KeyError: {word(n)}\n" for n in range(60_000))

    log = read_text(errors + "MemoryError: the last\n" + "nothing more\n" * 20_000, "log")

    kept = [line.text for line in log.streams[0].lines if "Error" in line.text]
    (lost,) = re.findall(r"([\d,]+) error lines in the middle", " ".join(log.skipped))
    assert kept[-1] == "MemoryError: the last"
    assert 60_001 - len(kept) <= int(lost.replace(",", "")) < 60_000


def test_binary_junk_in_the_middle_of_a_log_hides_nothing():
    log = steps(20).encode() + random.Random(1).randbytes(100_000) + b"\n" + SPARSE.encode()

    assert explain(log).diagnoses[0].rule == "empty-sparse-embedding"
