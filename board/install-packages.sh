#!/bin/sh
# install-packages.sh PACKAGE...: installs those Debian packages that this machine lacks, and says so.
set -eu

if ! command -v dpkg-query >/dev/null; then
    echo "This is not a Debian system. Make sure that it has the equivalents of: $*" >&2
    exit 0
fi

# Parallel make targets may each ask for packages, and apt takes one caller at a time.
exec 9<"$0"
flock 9

missing=
for package in "$@"; do
    dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

echo "Installing Debian packages:$missing"
as_root=
if [ "$(id -u)" != 0 ]; then
    if ! command -v sudo >/dev/null; then
        echo "There is no sudo here. As root, run: apt-get install$missing" >&2
        exit 1
    fi
    as_root=sudo
fi
$as_root apt-get update -qq || echo "Some package lists could not be refreshed; trying with the rest." >&2
# Another program, such as the system's own updater, may be using apt just now.
# shellcheck disable=SC2086 # one word for each package
$as_root env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300 install -qq -y --no-install-recommends $missing
