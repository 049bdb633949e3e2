"""What distinguishes each class of texts or images: its terms, or its mean image."""

from typing import Any

import numpy as np
from scipy import sparse

from hedgerow.io.dataset import Dataset
from hedgerow.report.data_uri import encode_image
from hedgerow.report.predictions import IMAGE_INPUT_TYPES, get_class_indices, sample_indices

MAX_CLASSES = 100
MAX_TEXTS = 5000
MAX_TERMS_PER_CLASS = 8
MIN_FREQUENCY_RATIO = 1.5  # of a term's document frequency inside a class to that outside it
MAX_IMAGES_PER_CLASS = 300
TARGET_CONTRAST = 0.2  # the standard deviation to which a mean photograph is stretched
MAX_CONTRAST_GAIN = 2


def find_discriminative_terms(data: Dataset) -> dict[Any, list[str]]:
    """Return, by label, the terms that are frequent in its texts and rare in the others."""
    text_columns = [column.name for column in data.columns if column.column_type == "text"]
    if data.input_type != "text" and not text_columns:
        return {}
    from hedgerow.features.text import BagOfWords

    sample = data.take(sample_indices(len(data), MAX_TEXTS))
    texts = sample.X
    if text_columns:
        rows = sample.X[text_columns].to_numpy()
        texts = [" ".join(cell for cell in row if isinstance(cell, str)) for row in rows]
    vectorizer = BagOfWords(min_texts=2)
    has_term = vectorizer.fit_transform(texts).sign()
    class_indices = get_class_indices(sample)
    is_member = sparse.csr_array((np.ones(len(sample)), (class_indices, np.arange(len(sample)))))
    counts_by_class = is_member @ has_term
    total_counts = has_term.sum(axis=0)
    terms_by_label = {}
    for index in np.unique(class_indices)[:MAX_CLASSES]:
        counts = counts_by_class[[index]].toarray()[0]
        class_size = np.count_nonzero(class_indices == index)
        inside = counts / class_size
        outside = (total_counts - counts + 1) / (len(sample) - class_size + 1)
        ratios = inside / outside
        scores = inside * np.log(np.where(ratios > MIN_FREQUENCY_RATIO, ratios, 1))
        top_terms = np.argsort(-scores, kind="stable")[:MAX_TERMS_PER_CLASS]
        terms = [vectorizer.terms_[term] for term in top_terms if scores[term] > 0]
        terms_by_label[data.schema.classes[index]] = terms
    return terms_by_label


def compute_mean_images(data: Dataset) -> dict[Any, str]:
    """Return, by label, the data URI of the mean of its images."""
    if data.input_type not in IMAGE_INPUT_TYPES:
        return {}
    from hedgerow.features.image_format import infer_image_format, normalize_images
    from hedgerow.features.image_input import sample_images, to_image_sequence

    images = to_image_sequence(data.X)
    class_indices = get_class_indices(data)
    image_format = infer_image_format(sample_images(images), "auto")
    if data.input_type == "photographs":
        image_format = image_format.with_size(2 * image_format.height, 2 * image_format.width)
    uri_by_label = {}
    for index in np.unique(class_indices)[:MAX_CLASSES]:
        members = np.flatnonzero(class_indices == index)[:MAX_IMAGES_PER_CLASS]
        normalized = normalize_images([images[member] for member in members], image_format)
        mean = normalized.mean(axis=0).transpose(1, 2, 0)
        if image_format.is_line_art:  # normalization made the background 0
            mean = np.abs(round(max(image_format.background, 0)) - mean)
        else:  # averaging reduces the contrast
            gain = min(MAX_CONTRAST_GAIN, TARGET_CONTRAST / (float(mean.std()) + 1e-6))
            mean = (mean - mean.mean()) * gain + mean.mean()
        uri_by_label[data.schema.classes[index]] = encode_image(mean)
    return uri_by_label
