#!/bin/sh
# run-exhibit.sh PROGRAM [SCENE]: starts the exhibit, or where there is no screen, plays the demo into two pictures.
set -eu

program=$1
shift
if reason=$("$program" run --probe 2>&1); then
    exec "$program" run "$@"
fi

folder=$(cd "$(dirname "$program")" && pwd)
demo=$folder/share/orrery/demo.evemu
[ $# -gt 0 ] || set -- solar-system
echo "$reason"
echo "There is no screen here, so a recorded demo plays into pictures instead."
"$program" render "$@" --touch "$demo" --size 800x480 --mm 508x305 --out "$folder/demo.gif"
"$program" render "$@" --touch "$demo" --for 7s --draw-every 60 --out "$folder/demo.png"
echo "See $folder/demo.gif and $folder/demo.png"
