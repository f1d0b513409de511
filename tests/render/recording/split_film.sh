#!/usr/bin/env bash
# split_film.sh PROGRAM [flags]: records film.mp4 in chunks, as many at a time as there are cores.
set -euo pipefail
chunk=${chunk:-600} chunks=${chunks:-6}

mkdir -p frames
for ((job = 0; job < chunks; ++job)); do echo "$((job * chunk)):$((job * chunk + chunk))"; done |
    parallel --quote --halt now,fail=1 "$@" --png 'frames/%05d.png' --frames {}
"$@" --audio frames/sound.wav --frames "0:$((chunks * chunk))"
ffmpeg -loglevel error -framerate 60 -i 'frames/%05d.png' -i frames/sound.wav \
    -vf scale=out_color_matrix=bt709,format=yuv420p \
    -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 film.mp4
