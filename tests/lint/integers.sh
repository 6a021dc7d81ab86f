#!/bin/sh
# integers.sh COMPILER LIBM OBJECT...: fails if one of these armel objects calls a soft-float or libm routine.
set -eu

compiler=$1 libm=$2
shift 2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

arm-linux-gnueabi-nm -D --defined-only --without-symbol-versions -j "$libm" >"$work/libm"

floating_calls() {
    arm-linux-gnueabi-nm -A -u "$@" >"$work/undefined"
    awk 'NR == FNR { libm[$1]; next }
         $3 in libm || $3 ~ /^__aeabi_(c?[dfh]|u?[il]2[df])|^__[a-z]+[sd][fc][0-9]$|^(strto(d|f|ld)|atof)$/ {
             print $1, "calls", $3
         }' "$work/libm" "$work/undefined"
}

for body in 'return a * a;' 'return a < 1;' 'return n;' 'return __builtin_sin(a);'; do
    echo "double probe(double a, int n) { $body }" | $compiler -x c -c - -o "$work/probe.o"
    [ -n "$(floating_calls "$work/probe.o")" ] || { echo "$0 does not notice: $body" >&2; exit 1; }
done

found=$(floating_calls "$@")
[ -z "$found" ] || { echo "$found" >&2; exit 1; }
echo "No floating point in $# armel objects"
