import numpy as np
import pandas as pd
import pytest
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer

from hedgerow import load, save
from hedgerow.features import BagOfWords, TfIdf, text

PARAMETER_SETS = [
    {},
    {"min_df": 3},
    {"min_df": 0.02, "max_df": 0.06},
    {"max_df": 2},
    {"ngram_range": (1, 2)},
    {"ngram_range": (2, 4), "stop_words": ["ab", "ba", "cc"]},
    {"ngram_range": (1, 3), "stop_words": "english", "min_df": 2},
    {"analyzer": "char"},
    {"analyzer": "char", "ngram_range": (2, 5), "min_df": 2},
    {"analyzer": "char_wb", "ngram_range": (1, 3)},
    {"analyzer": "char_wb", "ngram_range": (4, 6)},
]


def make_corpus(seed, n_documents=200):
    rng = np.random.default_rng(seed)
    pieces = [*("abcABé9_ßЖ" * 2 + "   .,'\n\t-\0🙂"), " the ", " Of ", " ab "]
    lengths = rng.integers(80, size=n_documents)
    return ["".join(pieces[k] for k in rng.integers(len(pieces), size=n)) for n in lengths]


@pytest.mark.parametrize("params", PARAMETER_SETS, ids=str)
@pytest.mark.parametrize("is_weighted", [False, True])
def test_features_match_scikit_learn(params, is_weighted, monkeypatch, tmp_path):
    monkeypatch.setattr(text, "BATCH_CHARACTERS", 3000)
    if is_weighted:
        extractor, reference = TfIdf(**params), TfidfVectorizer(sublinear_tf=True, **params)
    else:
        extractor, reference = BagOfWords(**params), CountVectorizer(**params)
    train, test = make_corpus(0), make_corpus(1)
    assert abs(extractor.fit_transform(train) - reference.fit_transform(train)).max() < 1e-6
    assert extractor.terms_ == reference.get_feature_names_out().tolist()
    assert extractor.vocabulary_ == reference.vocabulary_

    features = extractor.transform(test)
    assert features.nnz > 0
    assert abs(features - reference.transform(test)).max() < 1e-6
    assert (features.format, features.dtype) == ("csr", np.float32)
    assert features.indices.dtype == np.int32
    assert features.has_canonical_format
    save(extractor, tmp_path / "saved")
    assert (load(tmp_path / "saved").transform(test) != features).nnz == 0


def test_a_batch_with_more_than_two_billion_cells_is_counted():
    words = [f"w{index:05}" for index in range(50_000)]
    counts = BagOfWords().fit_transform(words)
    assert counts.indices.tolist() == list(range(50_000))


def test_max_words_keeps_the_terms_in_the_most_documents():
    extractor = BagOfWords(2).fit(["rare rare rare cat dog", "cat dog", "dog owl"])
    assert extractor.terms_ == ["cat", "dog"]
    assert extractor.transform(["dog dog rare"]).toarray().tolist() == [[0, 2]]


def test_min_texts_and_min_df_both_apply():
    documents = ["ant bee cat", "ant bee", "ant", "dog"]
    assert BagOfWords(min_texts=2, min_df=0.1).fit(documents).terms_ == ["ant", "bee"]
    assert BagOfWords(min_texts=2, min_df=0.7).fit(documents).terms_ == ["ant"]


def test_stop_words_are_normalized_and_match_whole_words():
    extractor = BagOfWords(stop_words=["The", "new york", "?"]).fit(["the new theory"])
    assert extractor.terms_ == ["new", "theory"]


def test_other_scripts_are_tokenized():
    terms = BagOfWords().fit(["我爱猫", "हिन्दी भाषा", "한국어 단어"]).terms_
    assert set(terms) == {"我", "爱", "猫", "हिन्दी", "भाषा", "한국어", "단어"}
    assert BagOfWords(ngram_range=(2, 2)).fit(["我爱猫"]).terms_ == ["我 爱", "爱 猫"]


def test_composed_and_decomposed_accents_are_equal():
    assert BagOfWords().fit(["Caf\u00e9", "cafe\u0301"]).terms_ == ["caf\u00e9"]


@pytest.mark.parametrize("analyzer", ["word", "char", "char_wb"])
def test_missing_and_unknown_documents_are_empty_rows(analyzer):
    extractor = TfIdf(analyzer=analyzer, ngram_range=(2, 3))
    extractor.fit(pd.DataFrame({"text": ["red fox", None]}))
    assert extractor.transform([None, np.nan, pd.NA, "", "blue \ud800"]).nnz == 0
    assert extractor.fit_transform(["", " "]).shape == (2, 0)


@pytest.mark.parametrize(
    ("X", "message"),
    [("one text", "got one str"), ([], "empty"), (["ok", 3], "Row 1"), (np.eye(2), "one column")],
)
def test_invalid_input_is_rejected(X, message):
    with pytest.raises(ValueError, match=message):
        TfIdf().fit(X)


@pytest.mark.parametrize(
    ("params", "message"),
    [
        ({"ngram_range": (2, 1)}, r"ngram_range is \(2, 1\)"),
        ({"ngram_range": (0, 1)}, "ngram_range"),
        ({"ngram_range": (1, 10**9)}, "ngram_range"),
        ({"ngram_range": (1,)}, "ngram_range"),
        ({"stop_words": "french"}, "stop_words"),
        ({"stop_words": [1]}, "stop_words"),
        ({"stop_words": "english", "analyzer": "char"}, "requires analyzer='word'"),
        ({"min_df": 2, "max_df": 0.4}, "max_df=0.4 is 1.2 of the 3 documents"),
    ],
)
def test_invalid_parameters_are_rejected(params, message):
    with pytest.raises(ValueError, match=message):
        TfIdf(**params).fit(["one", "two", "three"])
