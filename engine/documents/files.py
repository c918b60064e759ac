"""Users' files: finding them in folders, and opening them within limits."""

import io
import os
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from echoline.prompts import Refusal, lines

say = lines("documents")

MEGABYTE = 2**20
MOST_FILES = 10_000
MOST_DEPTH = 20
MOST_BYTES = 200 * MEGABYTE
MOST_UNZIPPED = 1000 * MEGABYTE
MOST_PAGES = 10_000

ZIP = b"PK\x03\x04"
OLD_OFFICE = b"\xd0\xcf\x11\xe0"
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "gb18030", "big5", "cp1252"]
LITTER = ("thumbs.db", "desktop.ini", "__macosx")


def walk(paths: Iterable[Path]) -> list[Path]:
    """The files named, and those in the folders named, each once. A link in a folder is followed only within it."""
    found: dict[Path, Path] = {}
    for given in paths:
        for path in _inside(given, given.resolve(), 0) if given.is_dir() else [given]:
            found.setdefault(path.resolve(), path)
            if len(found) > MOST_FILES:
                raise Refusal(say("too_many_files", most=MOST_FILES))
    return list(found.values())


def _inside(folder: Path, root: Path, depth: int) -> Iterator[Path]:
    if depth > MOST_DEPTH:
        raise Refusal(say("too_deep", name=root.name, most=MOST_DEPTH))
    if not os.access(folder, os.R_OK | os.X_OK):
        yield folder  # whoever reads it reports it
        return
    for path in sorted(folder.iterdir()):
        if path.name.startswith((".", "~$")) or path.name.lower() in LITTER:
            continue
        if path.is_dir() and not path.is_symlink():
            yield from _inside(path, root, depth + 1)
        elif path.is_file() and path.resolve().is_relative_to(root):
            yield path


def content(path: Path) -> bytes:
    """A file's bytes. Like every reader's, its `Refusal` gives the cause alone, without the file's name."""
    try:
        if not path.is_file():
            raise Refusal(say("cannot_open"))
        if path.stat().st_size > MOST_BYTES:
            raise Refusal(say("too_large", most=MOST_BYTES // MEGABYTE))
        data = path.read_bytes()
    except OSError:
        raise Refusal(say("cannot_open")) from None
    if not data:
        raise Refusal(say("empty"))
    if data.startswith(OLD_OFFICE) and "EncryptedPackage".encode("utf-16-le") in data:
        raise Refusal(say("encrypted"))
    if data.startswith(ZIP):
        _check_zip(data)
    return data


def _check_zip(data: bytes) -> None:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            size = sum(member.file_size for member in archive.infolist())
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        raise Refusal(say("damaged")) from None
    if size > MOST_UNZIPPED:
        raise Refusal(say("too_large_unzipped", most=MOST_UNZIPPED // MEGABYTE))


def decoded(data: bytes) -> str:
    """Valid UTF-8 is never put to the detector, which takes a short text with a euro sign for something else."""
    if b"\0" not in data[:4096]:
        with suppress(UnicodeDecodeError):
            return data.decode("utf-8-sig")
    from charset_normalizer import from_bytes

    match = from_bytes(data, cp_isolation=ENCODINGS, threshold=0.7, preemptive_behaviour=False).best()
    if match is None:
        raise Refusal(say("not_text"))
    return str(match).lstrip("\ufeff")
