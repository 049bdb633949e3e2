from itertools import combinations

import numpy as np
import pytest

from hedgerow.multiclass import codes
from hedgerow.multiclass.hill_climbing import try_bit_flips


def parse_code(text):
    return 2 * np.array([list(map(int, row)) for row in text.split()]) - 1


def assert_valid_code(code):
    """No equal rows, and no constant, repeated or complementary column."""
    assert np.isin(code, (-1, 1)).all()
    assert len({tuple(row) for row in code}) == len(code)
    partitions = {tuple(column * column[0]) for column in code.T} - {(1,) * len(code)}
    assert len(partitions) == code.shape[1]


def test_five_classes_get_the_published_exhaustive_code():
    published = parse_code(
        "111111111111111 000000001111111 000011110000111 001100110011001 010101010101010"
    )
    np.testing.assert_array_equal(codes.design_code(5), published)
    assert codes.compute_min_row_distance(published) == 8


def test_the_published_ten_class_code_has_distance_seven():
    published = parse_code(
        "110000101001101 001111010110010 100100011110101 001101110000101 111010110010001 "
        "010011011100001 101110000101001 000111101011001 110101100100011 011100001010011"
    )
    assert codes.compute_min_row_distance(published) == 7


def test_ten_classes_beat_the_published_distances():
    assert codes.compute_min_row_distance(codes.design_code(10, 15)) == 8
    assert codes.compute_min_row_distance(codes.design_code(10, 30)) == 16


@pytest.mark.parametrize(
    ("classes", "length"),
    [(4, 4), (5, 7), (6, 9), (7, 10), (7, 63), (8, 3), (8, 31), (9, 13), (11, 16), (11, 200),
     (12, 6), (12, 18), (16, 4), (19, 28), (26, 31), (26, 39), (40, 63), (100, 127)],
)  # fmt: skip
def test_designed_codes_match_the_best_of_a_thousand_random_ones(classes, length):
    code = codes.design_code(classes, length)
    assert code.shape == (classes, length)
    assert_valid_code(code)
    random_codes = np.random.default_rng(0).choice(np.float32([-1, 1]), (1000, classes, length))
    overlaps = random_codes @ random_codes.transpose(0, 2, 1) - 2 * length * np.eye(
        classes, dtype=np.float32
    )
    assert codes.compute_min_row_distance(code) >= (length - overlaps.max((1, 2)).min()) / 2


@pytest.mark.parametrize(
    ("words", "length", "distance"),
    [(16, 7, 3), (32, 15, 7), (128, 15, 5), (64, 31, 15), (1024, 63, 27)],
)
def test_whole_bch_codes_have_their_known_distances(words, length, distance):
    assert codes.compute_min_row_distance(codes.make_bch_code(words, length)) == distance


@pytest.mark.parametrize("method", ["selection", "bch", "hill-climbing", "random"])
@pytest.mark.parametrize(
    ("classes", "length"), [(3, 2), (4, 6), (5, 14), (7, 62), (8, 120), (10, 20)]
)
def test_every_method_gives_a_valid_code(method, classes, length):
    assert_valid_code(codes.design_code(classes, length, method, np.random.RandomState(0)))


@pytest.mark.parametrize("method", ["auto", "random"])
def test_three_classes_have_a_valid_code_for_every_seed(method):
    for seed in range(100):
        assert_valid_code(codes.design_code(3, 4, method, np.random.RandomState(seed)))


def test_distances_match_counting():
    code = np.random.default_rng(0).integers(-1, 2, (9, 12))
    rows = min(np.sum(a * b < 0) for a, b in combinations(code, 2))
    columns = min(min(np.sum(a != b), np.sum(a != -b)) for a, b in combinations(code.T, 2))
    assert (codes.compute_min_row_distance(code), codes.compute_min_column_distance(code)) == (
        rows,
        columns,
    )


def test_climbing_flips_the_bits_that_recounting_would():
    rng = np.random.default_rng(0)
    code = rng.choice(np.int8([-1, 1]), (6, 9))
    costs, bits = (rng.random(10), rng.random(7)), rng.integers((6, 9), size=(60, 2))

    def compute_cost(code):
        pairs = zip(costs, (code, code.T), strict=True)
        return sum(
            np.triu(distance_costs[codes.compute_row_distances(vectors)], 1).sum()
            for distance_costs, vectors in pairs
        )

    expected = code.copy()
    for row, column in bits:
        flipped = expected.copy()
        flipped[row, column] *= -1
        expected = flipped if compute_cost(flipped) - compute_cost(expected) < 0.1 else expected
    distances = codes.compute_row_distances(code), codes.compute_row_distances(code.T)
    try_bit_flips(code, code.T.copy(), distances, costs, bits, np.full(60, 0.1))
    np.testing.assert_array_equal(code, expected)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((9, 3), "Raise code_size"),
        ((26, None, "exhaustive"), "too many"),
        ((30, 20, "selection"), "too many"),
    ],
)
def test_impossible_sizes_are_refused(arguments, message):
    with pytest.raises(ValueError, match=message):
        codes.design_code(*arguments)
