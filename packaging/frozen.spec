# PyInstaller's recipe. build_installer.py prepares what it reads, and runs it.
import sys
from importlib import metadata
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules, copy_metadata

sys.path.insert(0, SPECPATH)
import contents
import linux_installer
import macos_installer
import python_libraries
import shiboken_support
import windows_installer
from project import COMMANDS, CONTENTS, NAME, ROOT, TITLE, WINDOW_COMMANDS, WORK, dependencies, write

targets = {point.name: point.value for point in metadata.distribution(NAME).entry_points}
commands = write(WORK / "commands.txt", "".join(f"{name} {targets[name]}\n" for name in COMMANDS))

resources = [Path("resource_files", file) for file in contents.resource_files()]
datas = [(commands, "."), (WORK / "licences", "hearts_qt/resource_files/licences")]
datas += [(ROOT.joinpath("resources", *f.parts[1:]), "hearts_qt" / f.parent) for f in resources]
datas += [entry for name in dependencies() for entry in copy_metadata(name)]

# miniaudio's compiled half imports cffi's.
modules = [*contents.own_modules(), "_cffi_backend"]
for package in contents.packages_to_take_whole():
    modules += collect_submodules(package, lambda name: "__main__" not in name, "ignore")

analysis = Analysis(
    [str(ROOT / "packaging" / "launcher.py")],
    pathex=[str(ROOT)],
    datas=[(str(source), str(folder)) for source, folder in datas],
    hiddenimports=modules,
    excludes=[
        contents.TRAINING,
        *contents.UNUSED_STANDARD_MODULES,
        *contents.packages_to_leave_out(),
    ],
    # As loose files, the modules are shared by all the commands, and LGPL ones can be replaced.
    noarchive=True,
)

# Each of these hooks imports a large module at every start. Loose files need none of them, but
# for worker processes, where launcher.py runs that one.
slow_hooks = {"pyi_rth_inspect", "pyi_rth_multiprocessing", "pyi_rth_pkgutil"}
scripts = [script for script in analysis.scripts if script[0] not in slow_hooks]
files = contents.trimmed(analysis.binaries + analysis.datas)
python_libraries.require_all_listed(files)
files += [(f"{n}.py", source, "DATA") for n, source, _ in analysis.scripts if "multiproc" in n]
# This makes up for part of what Debian's shared libpython loses to its python3 program.
if sys.platform == "linux":
    files += shiboken_support.compiled_support(WORK / "shiboken")
# Qt's hook loads Qt, which the console commands and each of their workers do without.
scripts_without_qt = [script for script in scripts if script[0] != "pyi_rth_pyside6"]

own_files = (Path(file[0]).parts for file in files if Path(file[0]).parts[0] == "hearts_qt")
inventory = write(WORK / "inventory.txt", "".join(f"{'/'.join(p[1:])}\n" for p in own_files))
files.append(("hearts_qt/inventory.txt", str(inventory), "DATA"))

archive = PYZ(analysis.pure)
programs = [
    EXE(
        archive,
        scripts if name in WINDOW_COMMANDS else scripts_without_qt,
        name=name,
        console=name not in WINDOW_COMMANDS,
        exclude_binaries=True,
        contents_directory=CONTENTS,
        **(windows_installer.program_details(name) if sys.platform == "win32" else {}),
    )
    for name in COMMANDS
]
folder = COLLECT(*programs, files, name=NAME)

if sys.platform == "linux":
    linux_installer.strip_python()
if sys.platform == "darwin":
    BUNDLE(folder, name=f"{TITLE}.app", **macos_installer.bundle_details())
