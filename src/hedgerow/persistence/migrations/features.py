"""Converters of the feature extractors and of `Reducer`."""

from hedgerow.persistence.record import ModelRecord


def _convert_pixels(record: ModelRecord) -> None:
    if "frame_" not in record.state:
        return
    image_format = ModelRecord("ImageFormat", state=dict(record.state.pop("frame_")))
    image_format.rename_state(
        colour="is_color",
        white="white_level",
        drawn="is_line_art",
        paper="background",
        stroke="stroke_width",
        crop_all="always_crop",
    )
    record.state["image_format_"] = image_format


def _convert_reducer(record: ModelRecord) -> None:
    record.rename_state(columns_="feature_indices_", centre_="mean_")


def _convert_sound_features(record: ModelRecord) -> None:
    record.rename_state(highest_="max_frequency_")
    record.params["gradient_bands"] = 0


def _convert_text_extractor(record: ModelRecord) -> None:
    if record.state:
        record.rename_state(words_="terms_")
        record.state["stop_words_"] = []


def _convert_visual_words(record: ModelRecord) -> None:
    record.rename_state(words_="vocabulary_", colour_="is_color_", white_="white_level_")


CONVERTERS = {
    "BagOfWords": _convert_text_extractor,
    "Deskewed": _convert_pixels,
    "Gradients": _convert_pixels,
    "Pixels": _convert_pixels,
    "Reducer": _convert_reducer,
    "SoundFeatures": _convert_sound_features,
    "TfIdf": _convert_text_extractor,
    "VisualWords": _convert_visual_words,
}
