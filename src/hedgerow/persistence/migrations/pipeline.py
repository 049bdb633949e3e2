"""Converters for pipelines and weighted ensembles."""

from hedgerow.persistence.record import ModelRecord


def _convert_pipeline(record: ModelRecord) -> None:
    record.params["schema"] = record.state.pop("schema_", None)
    if record.state:
        record.state |= {"training_scores_": {}, "column_summaries_": (), "training_files_": ()}


def _convert_blend(record: ModelRecord) -> None:
    record.class_name = "WeightedVotingClassifier"


CONVERTERS = {"PipelineClassifier": _convert_pipeline, "BlendClassifier": _convert_blend}
