"""The exact search for the best threshold on sorted values."""

from hedgerow._jit.compiler import kernel
from hedgerow._jit.span import span
from hedgerow._typing import FloatArray, IntArray
from hedgerow.ensemble.adaboost.update_rules import TIE_TOLERANCE


@kernel
def find_best_split_position(
    values: FloatArray, order: IntArray, n_samples: int, labels: IntArray, weights: FloatArray,
    n_classes: int, use_gini: bool, min_distance: float, outer_weights: FloatArray,
    purity: FloatArray,
) -> tuple[int, float]:  # fmt: skip
    """Return the number of samples left of the best split, or 0 if none helps, and its purity.

    The *purity* of a side is the weight of its heaviest class or, with `use_gini`, the sum of its
    squared class weights divided by its weight. That of a split is the sum over both sides. Values
    within `min_distance` are not separated.

    Requires that `order` lists `n_samples` samples of positive weight by increasing value; that
    `outer_weights`, of shape (2, n_classes), has the weights of any further samples to their left
    and right; and that `purity` has ``n_samples + 1`` elements. The last two are overwritten.
    """
    samples = span(order, 0)
    purities = span(purity, 0)
    purities[0] = 0.0
    for is_right in range(2):  # each pass adds the purity of one side of every split
        class_weights = span(outer_weights, is_right * n_classes)
        side_weight = square_sum = max_class_weight = 0.0
        for k in range(n_classes):
            side_weight += class_weights[k]
            square_sum += class_weights[k] * class_weights[k]
            max_class_weight = max(max_class_weight, class_weights[k])
        for i in range(n_samples):
            position = n_samples - 1 - i if is_right else i
            label = span(labels, 0)[samples[position]]
            weight = span(weights, 0)[samples[position]]
            side_weight += weight
            square_sum += weight * (2 * class_weights[label] + weight)
            class_weights[label] += weight
            max_class_weight = max(max_class_weight, class_weights[label])
            side_purity = square_sum / side_weight if use_gini else max_class_weight
            if is_right:
                purities[position] += side_purity
            else:
                purities[position + 1] = side_purity

    best_position = 0
    for position in range(1, n_samples):
        if purities[position] > purities[best_position] + TIE_TOLERANCE:
            distance = span(values, 0)[samples[position]] - span(values, 0)[samples[position - 1]]
            if distance > min_distance:
                best_position = position
    return best_position, purities[best_position]
