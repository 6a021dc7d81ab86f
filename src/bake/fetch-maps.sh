#!/bin/sh
# fetch-maps.sh FOLDER: puts Stellarium's planet maps there, unless it has them. The package is never installed.
set -eu

folder=$1
planets="mercury venus moon mars jupiter saturn uranus neptune"

mkdir -p "$folder"
exec 9<"$folder"
flock 9

members=
for planet in $planets; do
    [ -s "$folder/$planet.png" ] || members="$members ./usr/share/stellarium/textures/$planet.png"
done
[ -n "$members" ] || exit 0

work=$(mktemp -d "$folder/download.XXXXXX")
trap 'rm -rf "$work"' EXIT
echo "Downloading Debian's stellarium-data (about 250 MB) for its planet maps, which are kept in $folder"
(cd "$work" && apt-get download -qq stellarium-data)
# shellcheck disable=SC2086 # one word for each map
dpkg-deb --fsys-tarfile "$work"/stellarium-data_*.deb | tar -x -C "$work" --strip-components=5 $members
mv "$work"/*.png "$folder"
