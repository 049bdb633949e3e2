"""Format 1 to 2: calibration."""

from hedgerow.persistence.record import ModelRecord


def convert_calibrator(record: ModelRecord) -> None:
    """Keep the input that the map was fitted on: for an SVC, votes instead of coupled margins."""
    if record.params.get("input", "margins") == "margins":
        record.params["input"] = "decision_values"


CONVERTERS = {"Calibrator": convert_calibrator}
