"""What a Linux desktop knows of Hearts: its menu entry, icons, file type and AppStream data."""

import os
import shutil
from datetime import UTC, datetime
from pathlib import Path
from xml.sax.saxutils import escape

import icons
from project import APP_ID, COMMANDS, HOMEPAGE, NAME, BuildError, filled_in, run, write

TOOLS = {
    "appstreamcli": "apt install appstream",
    "desktop-file-validate": "apt install desktop-file-utils",
    "update-mime-database": "apt install shared-mime-info",
}


def write_desktop_files(share: Path) -> None:
    write(share / "applications" / f"{NAME}.desktop", filled_in("hearts-qt.desktop"))
    write(share / "mime" / "packages" / f"{NAME}.xml", filled_in("mime.xml"))
    metainfo = filled_in(
        "metainfo.xml",
        DATE=datetime.now(UTC).date().isoformat(),
        BINARIES="".join(f"<binary>{command}</binary>" for command in COMMANDS),
        HOMEPAGE=f'<url type="homepage">{escape(HOMEPAGE)}</url>' if HOMEPAGE else "",
    )
    write(share / "metainfo" / f"{APP_ID}.metainfo.xml", metainfo)
    theme = share / "icons" / "hicolor"
    write(theme / "scalable" / "apps" / f"{NAME}.svg", icons.ICON.read_text("utf-8"))
    for size in icons.SIZES:
        folder = theme / f"{size}x{size}" / "apps"
        folder.mkdir(parents=True)
        icons.picture(size).save(folder / f"{NAME}.png")


def validate_desktop_files(share: Path, scratch: Path) -> None:
    if complaints := run("desktop-file-validate", share / "applications" / f"{NAME}.desktop"):
        raise BuildError(complaints)
    run("appstreamcli", "validate", "--no-net", *(share / "metainfo").iterdir())
    # It skips a bad file and still succeeds, so its result is what counts.
    database = shutil.copytree(share / "mime", scratch / "mime")
    run("update-mime-database", database, env=os.environ | {"XDG_DATA_HOME": str(scratch)})
    if "*.hearts" not in (database / "globs2").read_text("utf-8"):
        raise BuildError("update-mime-database did not take in the .hearts file type.")
