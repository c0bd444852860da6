"""A map file's bytes as text, in whichever encoding an editor saved it."""

from os import PathLike
from pathlib import Path

from labirint.errors import Fault, MapError
from labirint.maps.limits import MAX_BYTES, check_size, quoted

_ENCODINGS = (
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "cp1251",
    "koi8-r",
    "cp866",
    "cp1252",
)
_LONGEST_PATH = 300
_FILE_FAULTS = {FileNotFoundError: "map-file-missing", IsADirectoryError: "map-file-is-folder"}


def read_map_file(path: str | PathLike[str]) -> str:
    """Never reads past the size limit, so a huge or endless file is refused at once."""
    try:
        with Path(path).open("rb") as file:
            return decode_map(file.read(MAX_BYTES + 1))
    except OSError as error:
        code = _FILE_FAULTS.get(type(error), "map-file-unreadable")
        raise MapError([Fault(code, path=shown_path(path), reason=error.strerror or "")]) from None


def shown_path(path: str | PathLike[str]) -> str:
    return quoted(str(path), _LONGEST_PATH)


def decode_map(data: bytes) -> str:
    import chardet

    check_size(len(data))
    encoding = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=MAX_BYTES)["encoding"]
    if encoding is None:
        raise MapError([Fault("map-not-text")])
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        raise MapError([Fault("map-encoding", line=data.count(b"\n", 0, error.start) + 1)]) from None
