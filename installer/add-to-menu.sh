#!/bin/sh
# Adds this copy of Collaudo to the applications menu: everyone's when run by root, otherwise your own.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
if [ "$(id -u)" = 0 ]; then share=/usr/local/share; else share=$HOME/.local/share; fi
share=${XDG_DATA_HOME:-$share}

mkdir -p "$share/applications" "$share/icons/hicolor/scalable/apps"
cp -f "$here/collaudo.svg" "$share/icons/hicolor/scalable/apps/"
# A desktop entry's command is unescaped twice, and gives % a meaning of its own.
program=$(printf '%s' "$here/collaudo" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
{
    grep -v '^Exec=' "$here/collaudo.desktop"
    printf 'Exec="%s"\n' "$program"
} >"$share/applications/collaudo.desktop"
echo "Added $share/applications/collaudo.desktop"
