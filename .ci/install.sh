#!/usr/bin/env bash
# Installs the last commit from a clone and from `meson dist`'s archive. With the sources deleted,
# each installation must make, test and play a game of every template.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

install_from() {
    local source=$1 prefix=$2
    meson setup "$source/build" "$source" --prefix "$prefix" --buildtype plain -Dtests=false >/dev/null
    meson install -C "$source/build" --quiet >/dev/null
}

try_installation() {
    local prefix=$1 starter game
    ls "$prefix"/share/{man/man1/wolfling.1,bash-completion/completions/wolfling.bash} \
        "$prefix"/share/doc/wolfling/docs/tutorial.md >/dev/null
    for starter in "$root"/tools/starters/*/; do
        game=$prefix-games/$(basename "$starter")
        "$prefix/bin/wolfling" new "$game" --template "$(basename "$starter")" >/dev/null
        "$prefix/bin/wolfling" test "$game"
        SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy \
            "$prefix/bin/wolfling" play "$game" --frames 30 --saves "$game-saves"
    done
}

git clone --quiet "file://$root" clone
install_from clone "$scratch/from-clone"

meson dist -C clone/build --no-tests --formats gztar >/dev/null
mkdir archive
tar -xf clone/build/meson-dist/*.tar.gz -C archive --strip-components 1
rm -rf clone
install_from archive "$scratch/from-archive"
rm -rf archive

try_installation "$scratch/from-clone"
try_installation "$scratch/from-archive"
