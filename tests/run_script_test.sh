#!/usr/bin/env bash
# Tests ./run in a copy whose path has a space. apt, sudo and CMake are stand-ins that only note how they were called.
set -euo pipefail

root=$(readlink -f "$(dirname "$0")/..")
work=$(mktemp --directory)
trap 'rm -rf "$work"' EXIT
copy="$work/a copy"
mkdir -p "$copy/demos" "$copy/build/bin" "$work/bin" "$work/elsewhere"
cp -r "$root/run" "$root/tools" "$copy"
cd "$work/elsewhere"
# shellcheck source=tools/packages.sh
source "$root/tools/packages.sh"

stand_in() {
    printf '#!/bin/sh\n%s\n' "$2" >"$1"
    chmod +x "$1"
}

for tool in bash env dirname readlink basename cat tr fold sed grep mkdir rm; do
    ln -s "$(command -v "$tool")" "$work/bin"
done
for tool in apt-get cmake g++ ninja pkg-config; do stand_in "$work/bin/$tool" "echo $tool \"\$@\""; done
stand_in "$work/bin/sudo" 'echo sudo; exec "$@"'
stand_in "$work/bin/dpkg-query" "cat '$work/installed'"
stand_in "$copy/build/bin/my_demo" 'pwd; printf "[%s]" "$@"'
packages_for build | tr ' ' '\n' | sed 's/^/installed /' >"$work/installed"

run() {
    status=0
    out=$(PATH="$work/bin" "$copy/run" "$@" 2>"$work/err") || status=$?
    err=$(<"$work/err")
}

claim() {
    (($1 == 0)) || { printf 'not so: %s\nexit %s\nout: %s\nerr: %s\n' "$2" "$status" "$out" "$err" && exit 1; }
}

# A false test must reach claim, so errors no longer end the script.
set +e
# shellcheck disable=SC2319
{
    run new my_demo
    grep --quiet 'myDemoScene' "$copy/demos/my_demo/main.cpp" && [[ -f $copy/demos/my_demo/scene_test.cpp ]]
    claim $? "new writes a demo"
    for name in my_demo ../out 'a b' 9lives test web index core_tests; do
        run new "$name"
        [[ $status == 1 && $err == *"$name"* && $(ls "$copy/demos") == my_demo ]]
        claim $? "new refuses $name"
    done

    run my_demo --trace 'a ball'
    [[ $out == "$PWD"$'\n[--trace][a ball]' ]]
    claim $? "the demo gets the caller's folder and arguments, and standard output to itself"
    [[ $err == *"--target my_demo"* && $err != *apt-get* ]]
    claim $? "only that demo is built, and with nothing missing apt is left alone"

    run my_dmeo
    [[ $status == 1 && $err == *my_dmeo*my_demo* ]]
    claim $? "an unknown demo gets the list of demos"

    sed -i 's/installed libglm-dev/config-files libglm-dev/' "$work/installed"
    run my_demo --video a.mp4
    [[ $err == *$'--no-install-recommends libglm-dev ffmpeg\n'* ]]
    claim $? "just what is missing is installed"
    if ((EUID == 0)); then [[ $err != *sudo* ]]; else [[ $err == *sudo* ]]; fi
    claim $? "sudo is used by all but root"

    stand_in "$work/bin/emcmake" 'echo emcmake "$@"'
    run web my_demo
    [[ $out == "$copy/build/web/my_demo.html" && $err == *"emcmake cmake"*"--preset web"*"--target my_demo_bundle"* ]]
    claim $? "web builds one page and prints its path"
    run windows my_demo
    [[ $out == "$copy/build/windows/my_demo/my_demo.exe" && $err == *"install"*g++-mingw-w64* ]]
    claim $? "windows installs its compiler and prints the program's path"
    run web my_dmeo
    [[ $status == 1 && $err == *my_dmeo*my_demo* && $err != *cmake* ]]
    claim $? "web refuses an unknown demo before it builds"

    stand_in "$work/bin/cmake" 'echo cmake version 3.22.1'
    run my_demo
    [[ $status == 1 && $err == *"CMake 3.25"*3.22*"install cmake"* ]]
    claim $? "an old CMake gets the version needed and a way to get it"

    rm "$work/bin/apt-get"
    stand_in "$work/bin/cmake" 'exit 1'
    run my_demo
    [[ $status == 1 && $err == *"package manager"*libglfw3-dev* ]]
    claim $? "with no apt, the packages are named"
    for expected in "brew:brew install*glfw*pipx install glad2" "pacman:pacman -S* glad *" "dnf:dnf install* glad2 *glfw-devel"; do
        stand_in "$work/bin/${expected%%:*}" ""
        run my_demo
        [[ $status == 1 && $err == *${expected#*:}* && $err != *python3-glad* ]]
        claim $? "the packages are named for ${expected%%:*}"
    done
}
