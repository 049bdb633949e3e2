"""The classes that a model file may hold.

A file names a class by its key here, and can name nothing else. The keys are part of the format, so
a class may move, but renaming it takes a migration. A module is imported only when a file needs it.
"""

from importlib import import_module

from hedgerow.persistence.sklearn_adapters import ADAPTERS

_CLASSES_BY_MODULE = {
    "_linear": ("LinearModel",),
    "calibration.calibrator": ("Calibrator",),
    "calibration.classifier": ("CalibratedClassifier",),
    "calibration.repeated_rows": ("RepeatedRowClassifier", "RowCounts"),
    "decision": ("CostRule", "ThresholdRule"),
    "detection.cascade": ("Cascade",),
    "detection.detector": ("ObjectDetector",),
    "ensemble.adaboost.classifier": ("AdaBoostClassifier",),
    "ensemble.adaboost.generic_learner": ("BoostedEstimators",),
    "ensemble.adaboost.oblique": ("BoostedObliqueStumps", "ObliqueStump"),
    "ensemble.adaboost.tree_ensemble": ("BoostedTrees",),
    "ensemble.bagging": ("BaggingClassifier",),
    "ensemble.cascade.classifier": ("CascadeClassifier",),
    "ensemble.forest": ("ExtraTreesClassifier", "RandomForestClassifier"),
    "ensemble.gradient_boosting.classic": ("GradientBoostingClassifier",),
    "ensemble.gradient_boosting.hist_gradient_boosting": ("HistGradientBoostingClassifier",),
    "ensemble.gradient_boosting.logitboost": ("LogitBoostClassifier",),
    "ensemble.voting": ("LogitVotingClassifier", "WeightedVotingClassifier"),
    "features.audio": ("SoundFeatures",),
    "features.image_format": ("ImageFormat",),
    "features.images": ("Pixels", "Deskewed", "Gradients"),
    "features.reduction": ("Reducer",),
    "features.table.categories": ("CategoryEncoding",),
    "features.table.dates": ("DateEncoding",),
    "features.table.encoder": ("TableEncoder",),
    "features.table.numbers": ("NumberEncoding", "SparseEncoding"),
    "features.table.ratios": ("RatioEncoding",),
    "features.table.scaling": ("NumberScaling",),
    "features.table.target_encoding": ("TargetEncoding",),
    "features.table.text": ("TextEncoding",),
    "features.text": ("BagOfWords", "TfIdf"),
    "features.virtual_svc": ("VirtualSVC",),
    "features.visual_words": ("VisualWords",),
    "io.schema.categories": ("CategoryParser", "TextParser"),
    "io.schema.columns": ("Column",),
    "io.schema.dates": ("DateParser",),
    "io.schema.drift": ("ColumnSummary",),
    "io.schema.numbers": ("NumberParser",),
    "io.schema.schema": ("Schema",),
    "linear_model.logistic": ("LogisticClassifier",),
    "multiclass.output_codes": ("OutputCodeClassifier",),
    "naive_bayes": ("NaiveBayesClassifier", "NaiveBayesModel"),
    "neighbors.centroid": ("NearestCentroid",),
    "neighbors.knn": ("KNeighborsClassifier",),
    "neighbors.local_centroid": ("NearestLocalCentroid",),
    "neighbors.mahalanobis": ("GaussianModel", "MahalanobisClassifier"),
    "neighbors.unsupervised": ("NearestNeighbors",),
    "neural_network.classifier": ("NeuralNetClassifier",),
    "neural_network.embedding": ("FeatureEmbedding",),
    "neural_network.network": ("NetworkEnsemble",),
    "pipeline": ("PipelineClassifier",),
    "svm": ("LinearSVC", "SVC"),
    "svm.kernel_expansion": ("KernelExpansion",),
    "tree.classifier": ("DecisionTreeClassifier", "ExtraTreeClassifier"),
    "tree.feature_encoding": ("FeatureEncoding",),
    "tree.structure": ("TreeEnsemble",),
}
MODULE_BY_CLASS = {
    name: f"hedgerow.{module}" for module, names in _CLASSES_BY_MODULE.items() for name in names
} | {f"sklearn.{name}": adapter.module for name, adapter in ADAPTERS.items()}


def find_class(class_name: str) -> type | None:
    """Import and return the class with the key `class_name`, or return None if there is none."""
    if class_name not in MODULE_BY_CLASS:
        return None
    cls = getattr(import_module(MODULE_BY_CLASS[class_name]), class_name.removeprefix("sklearn."))
    return getattr(cls, "sklearn_class", cls)  # the original, even if scikit-learn is patched
