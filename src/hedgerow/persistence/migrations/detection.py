"""The converter of the object detector."""

from hedgerow.persistence.record import ModelRecord


def _convert_detector(record: ModelRecord) -> None:
    if "cascade_" in record.state:
        record.state["cascade_"] = ModelRecord("Cascade", state=dict(record.state["cascade_"]))


CONVERTERS = {"ObjectDetector": _convert_detector}
