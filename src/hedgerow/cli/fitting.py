"""The options that `compare` and `train` share."""

import click

from hedgerow.cli.options import (
    add_dataset_options,
    add_jobs_option,
    combine_options,
    make_column_option,
)

# Listed here so that `--help` needn't import the library. A test keeps the list complete.
MODEL_LIST = (
    "centroid, local-centroid, knn, mahalanobis, linear-svm, svm, tree, bagging, forest, "
    "extra-trees, boosted-stumps, boosted-trees, ecoc, logitboost, logistic, naive-bayes, "
    "neural-net; and for images, if it is named, virtual-svm"
)


add_fitting_options = combine_options(
    add_dataset_options,
    click.option(
        "--positive",
        "positive_label",
        metavar="LABEL",
        help="The positive one of two classes.  [default: 1, true or yes, or else the rarer]",
    ),
    make_column_option(
        "--monotonic",
        "monotonic",
        "COL=DIRECTION",
        "age=increasing",
        help="Make the positive class's probability increasing or decreasing in a column.",
    ),
    click.option(
        "--features",
        metavar="NAME",
        help="For images: pixels, deskewed, gradients or visual-words. For text: tfidf or "
        "bag-of-words. For audio: mfcc.",
    ),
    click.option(
        "--reduce",
        metavar="METHOD",
        help="Reduce dimensionality: pca:50, pca:0.95, lda, pca:50+lda, greedy:10 or boost:10.",
    ),
    click.option(
        "--seed", metavar="N", type=int, default=0, help="For every random choice.  [default: 0]"
    ),
    add_jobs_option,
    click.option("--scheduler", metavar="ADDRESS", help="Do the work on this Dask cluster."),
)
