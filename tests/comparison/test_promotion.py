import numpy as np
import pytest

from hedgerow.comparison.promotion import Candidate, compute_priorities, promote_candidates


def compute_priority(loss, projected_loss, names="abcdefghij"):
    """Return the priority among ten searches whose losses stay at 0.30 to 0.39."""
    losses = np.vstack([[loss, projected_loss], np.tile(np.arange(30, 40)[:, None] / 100, 2)])
    return compute_priorities(losses, ["own", *names])[0]


def test_priority_falls_with_the_rank():
    assert 1 > compute_priority(0.315, 0.315) > 4 * compute_priority(0.45, 0.45) > 0


def test_a_model_whose_learning_curve_overtakes_has_the_highest_priority():
    assert compute_priority(0.45, 0.25) == 1


def test_variants_of_one_model_count_once():
    assert compute_priority(0.45, 0.45, names="a" * 10) == compute_priority(0.305, 0.305)


def test_candidates_are_admitted_by_priority_and_share_what_is_left():
    candidates = [Candidate(0.5, 1), Candidate(1.0, 4), Candidate(0.9, 7), Candidate(0.1, 1)]
    decisions = promote_candidates(candidates, budget=10, negligible_cost=0.5)
    assert decisions == [pytest.approx(1), pytest.approx(4), "too slow", "behind"]


def test_the_leader_and_negligible_candidates_are_always_admitted():
    candidates = [Candidate(1.0, 100), Candidate(0.0, 0.1)]
    assert promote_candidates(candidates, budget=1, negligible_cost=0.5) == [0, 0]
