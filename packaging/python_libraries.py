"""The libraries that a Python may bring, and whose they are.

Neither uv's Python nor conda's installs their licences, and uv's links them in statically, where
no file shows them. So every installer names them all.
"""

import re
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from contents import Entry
from project import BuildError


class Library(NamedTuple):
    name: str
    files: str
    """A pattern for how its files' names begin, after any "lib"."""
    licences: tuple[str, ...]
    """Texts of the `spdx` package."""
    notice: str


LIBRARIES = (
    Library("bzip2", "bz2", ("bzip2-1.0.6",), "Copyright (C) 1996-2019 Julian R Seward"),
    Library(
        "Expat",
        "expat",
        ("MIT",),
        "Copyright (c) 1998-2000 Thai Open Source Software Center Ltd and Clark Cooper\n"
        "Copyright (c) 2001-2025 Expat maintainers",
    ),
    Library(
        "GCC runtime library",
        r"gcc_s|stdc\+\+",
        ("deprecated_GPL-3.0-with-GCC-exception", "GPL-3.0"),
        "Copyright (C) Free Software Foundation, Inc.\nIts source code: https://gcc.gnu.org/",
    ),
    Library(
        "libedit",
        "edit",
        ("BSD-3-Clause",),
        "Copyright (c) 1992, 1993 The Regents of the University of California. "
        "All rights reserved.",
    ),
    Library(
        "libffi", "ffi", ("MIT",), "Copyright (c) 1996-2026 Anthony Green, Red Hat, Inc and others."
    ),
    Library(
        "libuuid",
        "uuid",
        ("BSD-3-Clause",),
        "Copyright (C) 1996-1999, 2007 Theodore Ts'o\nCopyright (C) 1999 Andreas Dilger",
    ),
    Library(
        "Microsoft Visual C++ runtime",
        "vcruntime|msvcp",
        (),
        "Copyright (c) Microsoft Corporation\n"
        "Its terms: https://visualstudio.microsoft.com/license-terms/",
    ),
    Library(
        "mpdecimal",
        "mpdec",
        ("BSD-2-Clause",),
        "Copyright (c) 2008-2024 Stefan Krah. All rights reserved.",
    ),
    Library(
        "ncurses",
        "ncurses|tinfo",
        ("MIT",),
        "Copyright 2018-2025 Thomas E. Dickey\nCopyright 1998-2018 Free Software Foundation, Inc.",
    ),
    Library("OpenSSL", "ssl|crypto", ("Apache-2.0",), "Copyright The OpenSSL Project Authors"),
    Library("SQLite", "sqlite", (), "SQLite is in the public domain."),
    Library("XZ Utils", "lzma", ("0BSD",), "Copyright (C) The XZ Utils authors and contributors"),
    Library(
        "zlib and zlib-ng",
        r"z\.|z-ng|zlib",
        ("Zlib",),
        "Copyright (C) 1995-2026 Jean-loup Gailly and Mark Adler",
    ),
    Library(
        "Zstandard",
        "zstd",
        ("BSD-3-Clause",),
        "Copyright (c) Meta Platforms, Inc. and affiliates. All rights reserved.",
    ),
)


def require_all_listed(entries: Iterable[Entry]) -> None:
    """Python and the XCB utilities have licence files of their own, and so have the wheels."""
    listed = "|".join(("python", "xcb-", *(library.files for library in LIBRARIES)))
    sources = (Path(source) for _, source, kind in entries if kind == "BINARY")
    unlisted = [
        source.name
        for source in sources
        if source.is_relative_to(sys.base_prefix)
        and "site-packages" not in source.parts
        and not re.match(f"(lib)?({listed})", source.name, re.IGNORECASE)
    ]
    if unlisted:
        raise BuildError(f"python_libraries.py has no licence for {', '.join(unlisted)}.")
