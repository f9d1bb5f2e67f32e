"""Rewrites all the art and sounds under `resources/`."""

from hearts_qt.resources import resource_path
from resources.generators.drawings import drawings
from resources.generators.sounds import sounds


def main() -> None:
    files = {name: svg.encode() for name, svg in drawings()} | dict(sounds())
    for name, content in files.items():
        path = resource_path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    print(f"Wrote {len(files)} files.")


if __name__ == "__main__":
    main()
