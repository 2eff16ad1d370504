"""Makes dist/collaudo/, which needs no Python, and from it the packages for the system that this runs on."""

import argparse
import shutil
import subprocess
import sys
import tarfile
from importlib.metadata import version
from pathlib import Path

HERE = Path(__file__).resolve().parent
BUILD, DIST = HERE.parent / "build", HERE.parent / "dist"
PROGRAM = DIST / "collaudo"
ICON = HERE.parent / "resources" / "icons" / "collaudo.svg"
LIMIT_MIB = 300


def freeze() -> None:
    BUILD.mkdir(exist_ok=True)
    if sys.platform == "win32":
        draw_icon(BUILD / "collaudo.ico")
    options = ["--noconfirm", "--clean", "--log-level=WARN", f"--workpath={BUILD}", f"--distpath={DIST}"]
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, HERE / "collaudo.spec"], check=True)
    if sys.platform == "linux":
        # A Python that was built from source carries some 25 MiB of debugging symbols.
        python = [*PROGRAM.glob("_internal/libpython*"), *PROGRAM.glob("_internal/python*/lib-dynload/*")]
        subprocess.run(["strip", "--strip-debug", *python], check=True)
    shutil.copytree(BUILD / "collaudo" / "licences", PROGRAM / "licences")
    size = sum(path.lstat().st_size for path in PROGRAM.rglob("*")) / 2**20
    print(f"{PROGRAM}: {size:.0f} MiB")
    if size > LIMIT_MIB:
        sys.exit(f"That is more than the limit of {LIMIT_MIB} MiB.")


def draw_icon(path: Path) -> None:
    from PySide6.QtCore import QCoreApplication, QSize
    from PySide6.QtGui import QImageReader

    QCoreApplication([])  # it finds the plugins that read SVG and write ICO
    reader = QImageReader(str(ICON))
    reader.setScaledSize(QSize(128, 128))
    if not reader.read().save(str(path)):
        sys.exit(f"{path} could not be drawn: {reader.errorString()}")


def pack_for_linux(stem: Path) -> None:
    for path in ICON, HERE / "collaudo.desktop", HERE / "add-to-menu.sh":
        shutil.copy(path, PROGRAM)

    def ownerless(member: tarfile.TarInfo) -> tarfile.TarInfo:
        """Unpacked by root, the files must not belong to whoever has the builder's user number there."""
        member.uid = member.gid = 0
        member.uname = member.gname = "root"
        member.mode &= 0o755
        return member

    with tarfile.open(f"{stem}-linux.tar.gz", "w:gz", compresslevel=6) as archive:
        archive.add(PROGRAM, "collaudo", filter=ownerless)


def make_setup() -> None:
    makensis = shutil.which("makensis") or shutil.which("makensis", path=r"C:\Program Files (x86)\NSIS")
    if not makensis:
        sys.exit("The setup program is made by NSIS: install it, or pass --no-setup.")
    subprocess.run([makensis, "-V2", f"-DVERSION={version('collaudo')}", HERE / "setup.nsi"], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--no-setup", action="store_true", help="on Windows, make only the portable zip")
    arguments = parser.parse_args()
    freeze()
    stem = DIST / f"collaudo-{version('collaudo')}"
    if sys.platform != "win32":
        pack_for_linux(stem)
    else:
        shutil.make_archive(f"{stem}-windows", "zip", DIST, "collaudo")
        if not arguments.no_setup:
            make_setup()
    print(*sorted(DIST.glob(f"{stem.name}-*")), sep="\n")


if __name__ == "__main__":
    main()
