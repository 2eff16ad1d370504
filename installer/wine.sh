#!/usr/bin/env bash
# Builds and tries the Windows packages on Linux: installer/wine.sh FOLDER [STEP]...
# The steps, all by default: prepare sandbox build setup install selftest upgrade uninstall.
# Everything is written under FOLDER.
# Needs micromamba, and Debian's wine, wine64, nsis, xvfb, xauth and binutils-mingw-w64-x86-64.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
mkdir -p "${1:?name a folder to work in}"
work=$(cd "$1" && pwd)
shift

export WINEPREFIX=$work/prefix WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=;winedbg.exe=d' LC_ALL=C.UTF-8
unset PYTHONDONTWRITEBYTECODE
python=$work/python
system32=$WINEPREFIX/drive_c/windows/system32
installed=$WINEPREFIX/drive_c/Attività/Collaudo
trap 'wineserver --kill || true' EXIT

# Under Wine, Python needs its standard streams to be pipes.
windows() { true | timeout "$1" wine "${@:2}" 2>&1 | cat; }
on_screen() {
    true | timeout "$1" xvfb-run -a -s '-screen 0 1366x768x24' \
        sh -c 'wine "$@" && wineserver --wait' - "${@:2}" 2>&1 | cat
}
windows_python() { WINEPATH="Z:$python;Z:$python/Library/bin" windows "$1" "$python/python.exe" "${@:2}"; }

prepare() {
    [ -d "$python" ] || micromamba create -qy -p "$python" --platform win-64 -c conda-forge python=3.13
    [ -d "$work/icu" ] || micromamba create -qy -p "$work/icu" --platform win-64 -c conda-forge icu
    rm -rf "${python:?}/lib" # Wine would mistake it for Lib
    rm -f "$python/DLLs/_wmi.pyd" # it crashes Wine 8, and `platform` manages without
    [ -d "$work/pip" ] || micromamba create -qy -p "$work/pip" -c conda-forge python=3.13 pip
    # pip reads markers as those of the Python that runs it, so what only Windows needs is named here.
    "$work/pip/bin/pip" install -q --upgrade --no-compile --platform win_amd64 \
        --only-binary=:all: --target "$python/Lib/site-packages" "$checkout" \
        pytest-qt pytest-timeout psutil pyinstaller colorama pefile pywin32-ctypes tzdata
    rm -rf "$python/Lib/site-packages/collaudo"
    echo "Z:$work/source/desktop" >"$python/Lib/site-packages/collaudo.pth"
    # Wine 8 lacks this call, and `shutil` manages without.
    echo 'import _winapi; del _winapi.CopyFile2' >"$python/Lib/site-packages/wine.pth"
    windows 300 winecfg -v win10
    libraries
}

# Two libraries that Windows has and Wine 8 lacks. They go into Wine's system folder, so are never shipped.
libraries() {
    local icu number
    icu=$(basename "$work"/icu/Library/bin/icuuc[0-9]*.dll .dll)
    number=${icu#icuuc}
    cp "$work"/icu/Library/bin/icu{uc,dt}"$number".dll "$system32"
    x86_64-w64-mingw32-objdump -p "$python/Lib/site-packages/PySide6/Qt6Core.dll" |
        grep -ioE '\bucnv_\w+' | sed "s/.*/& = $icu.&_$number/" | forwarder icuuc # for Qt
    echo 'ProcessPrng = advapi32.SystemFunction036' | forwarder bcryptprimitives # for modules written in Rust
}

forwarder() {
    { echo EXPORTS && cat; } >"$work/$1.def"
    x86_64-w64-mingw32-as -o "$work/empty.o" /dev/null
    x86_64-w64-mingw32-ld --shared -e 0 -o "$system32/$1.dll" "$work/empty.o" "$work/$1.def"
}

sandbox() { windows_python 900 -m pytest -q -rs -p no:cacheprovider tests/sandbox; }

build() { windows_python 1800 installer/build.py --no-setup; }

setup() {
    local version
    version=$(sed -n 's/^version = "\(.*\)"/\1/p' pyproject.toml)
    # A 64-bit setup program, since Wine may be installed without its 32-bit half.
    timeout 900 makensis -V2 "-DVERSION=$version" '-XTarget amd64-unicode' installer/setup.nsi
}

install() { on_screen 600 dist/collaudo-*-setup.exe /S /CurrentUser '/D=C:\Attività\Collaudo'; }

selftest() {
    on_screen 900 "$installed/collaudo.exe" selftest --screenshots "Z:$work/screenshots"
    on_screen 900 "$installed/collaudo-window.exe" selftest
}

# It finds the folder by itself and keeps the settings, but changes nothing while Collaudo runs.
upgrade() {
    local status=0
    echo 'language = "da"' >"$installed/collaudo.toml"
    touch "$installed/_internal/of the old version"
    true | timeout 300 xvfb-run -a sh -c \
        'wine "$1" & sleep 20; wine "$2" /S; status=$?; wineserver --kill; exit $status' \
        - "$installed/collaudo-window.exe" dist/collaudo-*-setup.exe 2>&1 | cat || status=$?
    [ $status = 2 ]
    [ -e "$installed/_internal/of the old version" ]
    on_screen 600 dist/collaudo-*-setup.exe /S
    [ ! -e "$installed/_internal/of the old version" ]
    [ -e "$installed/collaudo.exe" ]
    grep -q da "$installed/collaudo.toml"
}

uninstall() {
    touch "$installed/collaudo.toml"
    on_screen 300 "$installed/uninstall.exe" /S
    [ "$(ls "$installed")" = collaudo.toml ]
}

mkdir -p "$work/source"
cd "$work/source"
find . -mindepth 1 -maxdepth 1 ! -name dist ! -name build -exec rm -rf {} +
git -C "$checkout" ls-files -z --cached --others --exclude-standard | tar -C "$checkout" --null -T - -c | tar -x
[ $# -gt 0 ] || set -- prepare sandbox build setup install selftest upgrade uninstall
for step; do
    echo "== $step"
    "$step"
done
echo "Every step passed."
