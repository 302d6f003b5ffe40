"""The fault run, with each kind of fault once. Its times are for the benchmark to judge."""

import pytest

from benchmarks.faults.havoc import KINDS
from benchmarks.faults.run import run
from benchmarks.faults.verdict import disagreement


def test_nothing_confirmed_is_lost_or_repeated_under_any_kind_of_fault(tmp_path):
    report = run(faults=len(KINDS), seed=1, logs=tmp_path)

    assert report.flaws == {}
    assert {it.kind: it.sockets_lost for it in report.faults} == dict.fromkeys(KINDS, 0)


@pytest.mark.parametrize(
    ("answers", "stored", "flaw"),
    [
        ("ok ok ok", "abc", None),
        ("ok too_far ok", "ac", None),
        ("ok unknown lost", "a", None),
        ("ok unknown lost", "ac", None),
        ("ok ok ok", "ac", "had b confirmed"),
        ("ok ok ok", "acb", "had b confirmed"),
        ("ok ok ok", "abcc", "has c stored"),
        ("ok unknown too_far", "abb", "has b stored"),
        ("ok unavailable too_far", "ab", "has b stored"),
    ],
)
def test_the_verdict_allows_only_what_was_in_doubt_to_go_either_way(answers, stored, flaw):
    found = disagreement(list(zip("abc", answers.split(), strict=True)), stored)
    assert found is None if flaw is None else found.startswith(flaw)
