# shellcheck shell=bash
# What each job needs, by Debian's package names. PACKAGE:PROGRAM is not missing if that program is on the PATH.

packages_for() {
    case $1 in
    build) echo g++:g++ cmake:cmake ninja-build:ninja pkgconf:pkg-config python3-glad \
        libglm-dev libtbb-dev libstb-dev libwebp-dev libexif-dev zlib1g-dev libutfcpp-dev libfmt-dev robin-map-dev \
        liblcms2-dev libgif-dev libtinygltf-dev nlohmann-json3-dev libdraco-dev libmeshoptimizer-dev libsdl2-dev \
        fonts-dejavu-core \
        libglfw3-dev libegl-dev libgl-dev libopengl-dev libcli11-dev libimgui-dev libassimp-dev \
        libegl-mesa0 libglx-mesa0 libgl1-mesa-dri ;;
    video) echo ffmpeg:ffmpeg ;;
    unit_tests) echo libgtest-dev libgmock-dev librapidcheck-dev ;;
    tests) echo xvfb:Xvfb xdotool:xdotool openbox:openbox x11-xkb-utils:setxkbmap libx11-dev parallel ;;
    benchmarks) echo libopenscenegraph-dev libbullet-dev libbenchmark-dev gnuplot-nox:gnuplot ;;
    ci) echo ccache:ccache mold:mold clang:clang++ clang-format:clang-format clang-tidy:clang-tidy libclang-rt-dev \
        doxygen:doxygen shellcheck:shellcheck python3:python3 git:git dpkg-dev:dpkg-shlibdeps file:file ;;
    esac
}

has_apt() { command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; }

# Where there is no apt, only programs can be checked. CMake then reports any library that it cannot find.
missing_packages() {
    local job entry installed=""
    if has_apt; then installed=$(dpkg-query --show --showformat='${db:Status-Status} ${Package}\n'); fi
    for job in "$@"; do
        for entry in $(packages_for "$job"); do
            if [[ $entry == *:* ]]; then
                command -v "${entry#*:}" >/dev/null || echo "${entry%:*}"
            elif has_apt && [[ $'\n'$installed$'\n' != *$'\n'"installed $entry"$'\n'* ]]; then
                echo "$entry"
            fi
        done
    done
}

name_packages() {
    local job
    echo "Install these with your system's package manager (the names are Debian's), then try again:"
    for job in "$@"; do packages_for "$job"; done | sed 's/:[^ ]*//g' | fold --spaces --width=100 | sed 's/^/  /'
}

# Installs what is missing for the jobs named. All that it prints goes to standard error.
install_packages() {
    local missing as_root=()
    mapfile -t missing < <(missing_packages "$@")
    ((${#missing[@]} > 0)) || return 0
    echo "Missing: ${missing[*]}"
    if ! has_apt; then
        name_packages "$@"
        return 1
    fi
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo. As root, run: apt-get install ${missing[*]}"
            return 1
        fi
        as_root=(sudo)
    fi
    # One broken source fails the update, though the lists that matter may be fine.
    "${as_root[@]}" apt-get update --quiet </dev/null || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install --quiet --yes --no-install-recommends "${missing[@]}" </dev/null
} >&2
