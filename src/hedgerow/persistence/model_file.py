"""Model files: a ZIP archive of one JSON description and the bytes of its arrays.

Nothing in a file is code, and it is stored without compression, so that what `load` allocates is in
proportion to the file's size.
"""

import json
import zipfile
from typing import Any

from sklearn.base import is_classifier
from sklearn.utils.validation import check_is_fitted

from hedgerow import __version__
from hedgerow._typing import PathLike
from hedgerow._utils.files import write_atomically
from hedgerow._utils.state_checks import check_state
from hedgerow.persistence.instantiation import build_value
from hedgerow.persistence.record import ModelRecord
from hedgerow.persistence.serialization import ModelDeserializer, ModelSerializer

FORMAT_NAME = "hedgerow-model"
FORMAT_VERSION = 2  # changing a stored name or its meaning takes a new version and a migration
DESCRIPTION_MEMBER = "model.json"
ARRAYS_MEMBER = "arrays.bin"
MAX_CAUSE_LENGTH = 300


def save(model: Any, path: PathLike) -> None:
    """Write a fitted model to a file, without pickle. An existing file is replaced atomically.

    Parameters
    ----------
    model : estimator
        Any of hedgerow's fitted estimators or transformers, or a `Pipeline` of them.
    path : str or path
        By convention the name ends in ``.hedgerow``.

    Raises
    ------
    ValueError
        If the model holds something that a file can't, such as a function. The message names it.

    Examples
    --------
    >>> import tempfile
    >>> from hedgerow import NearestCentroid
    >>> with tempfile.TemporaryDirectory() as directory:
    ...     save(NearestCentroid().fit([[0], [4]], [1, 2]), f"{directory}/model.hedgerow")
    ...     load(f"{directory}/model.hedgerow").predict([[3]])
    array([2])
    """
    serializer = ModelSerializer()
    tree = serializer.serialize_model(model)
    if is_classifier(model):
        check_is_fitted(model)
    document = {
        "format": FORMAT_NAME,
        "version": FORMAT_VERSION,
        "written_by": __version__,
        "model": tree,
    }
    with write_atomically(path) as temporary_path, zipfile.ZipFile(temporary_path, "w") as archive:
        archive.writestr(zipfile.ZipInfo(DESCRIPTION_MEMBER), json.dumps(document, allow_nan=False))
        with archive.open(zipfile.ZipInfo(ARRAYS_MEMBER), "w", force_zip64=True) as stream:
            for array in serializer.arrays:
                stream.write(array.data)


def load(path: PathLike) -> Any:
    """Read a model that `save` or a command wrote. No code from the file is run.

    Parameters
    ----------
    path : str or path

    Returns
    -------
    estimator
        The fitted model, checked and ready to predict.

    Raises
    ------
    ValueError
        If the file isn't a model file, is damaged, or needs a newer hedgerow.
    """
    with open(path, "rb") as file:
        try:
            with zipfile.ZipFile(file) as archive:
                _check_members(archive, file.seek(0, 2))
                return _read_model(archive)
        except zipfile.BadZipFile as error:
            raise ValueError(f"{path} isn't a hedgerow model file, or is damaged.") from error
        except Exception as error:  # a value of the wrong type or shape can raise anything
            cause = str(error) if isinstance(error, ValueError) else f"it is damaged ({error!r})"
            cause = " ".join(cause.split())[:MAX_CAUSE_LENGTH].rstrip(".")
            raise ValueError(f"The model file {path} can't be used: {cause}.") from error


def _check_members(archive: zipfile.ZipFile, size: int) -> None:
    if archive.namelist() != [DESCRIPTION_MEMBER, ARRAYS_MEMBER]:
        raise zipfile.BadZipFile
    for member in archive.infolist():
        check_state(member.compress_type == zipfile.ZIP_STORED, "it has been compressed")
        check_state(member.file_size == member.compress_size <= size, "it is truncated")


def _read_model(archive: zipfile.ZipFile) -> Any:
    document = json.loads(archive.read(DESCRIPTION_MEMBER))
    version = document["version"]
    check_state(document["format"] == FORMAT_NAME, "it has another program's format")
    check_state(type(version) is int and version > 0, "its format version is damaged")
    check_state(
        version <= FORMAT_VERSION,
        f"it has format version {version} and this hedgerow reads up to {FORMAT_VERSION}, "
        "so upgrade",
    )
    with archive.open(ARRAYS_MEMBER) as stream:
        deserializer = ModelDeserializer(stream, archive.getinfo(ARRAYS_MEMBER).file_size, version)
        record = deserializer.deserialize_value(document["model"])
        check_state(not stream.read(1), "it holds more arrays than it describes")
    check_state(isinstance(record, ModelRecord), "it holds no model")
    return build_value(record)
