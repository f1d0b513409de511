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
    tests) echo xvfb:Xvfb xdotool:xdotool openbox:openbox x11-xkb-utils:setxkbmap libx11-dev parallel glslang-tools:glslangValidator ;;
    web) echo emscripten:emcmake nodejs:node dpkg-dev ;;
    windows) echo g++-mingw-w64-x86-64-posix dpkg-dev ;;
    node) echo nodejs:node npm:npm ;;
    web_tests) echo chromium:chromium ;;
    windows_tests) echo wine:wine wine64 xvfb:Xvfb xdotool:xdotool ;;
    benchmarks) echo libopenscenegraph-dev libbullet-dev libbenchmark-dev gnuplot-nox:gnuplot ;;
    ci) echo ccache:ccache mold:mold clang:clang++ clang-format:clang-format clang-tidy:clang-tidy libclang-rt-dev \
        libc++-dev libc++abi-dev \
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

# The same jobs for other package managers. What they do not package, CMake builds from upstream's source.
dnf_packages_for() {
    case $1 in
    build) echo gcc-c++ cmake ninja-build pkgconf-pkg-config glad2 glm-devel tbb-devel stb-devel libwebp-devel \
        libexif-devel zlib-devel utf8cpp-devel fmt-devel robin-map-devel lcms2-devel giflib-devel json-devel \
        SDL2-devel dejavu-sans-fonts glfw-devel libglvnd-devel cli11-devel assimp-devel mesa-libEGL mesa-dri-drivers ;;
    video) echo ffmpeg-free ;;
    unit_tests) echo gtest-devel gmock-devel rapidcheck-devel ;;
    tests) echo xorg-x11-server-Xvfb xdotool openbox setxkbmap libX11-devel parallel glslang ;;
    benchmarks) echo OpenSceneGraph-devel bullet-devel google-benchmark-devel gnuplot ;;
    web) echo nodejs ;;
    windows) echo mingw64-gcc-c++ mingw64-winpthreads-static ;;
    esac
}

pacman_packages_for() {
    case $1 in
    build) echo gcc cmake ninja pkgconf glad glm onetbb stb libwebp libexif zlib utf8cpp fmt robin-map lcms2 giflib \
        nlohmann-json sdl2-compat ttf-dejavu glfw libglvnd cli11 assimp mesa ;;
    video) echo ffmpeg ;;
    unit_tests) echo gtest rapidcheck ;;
    tests) echo xorg-server-xvfb xdotool openbox xorg-setxkbmap libx11 parallel glslang ;;
    benchmarks) echo openscenegraph bullet benchmark gnuplot ;;
    web) echo emscripten ;;
    windows) echo mingw-w64-gcc ;;
    esac
}

brew_packages_for() {
    case $1 in
    build) echo cmake ninja pkgconf pipx glm tbb webp libexif utf8cpp fmt robin-map little-cms2 giflib nlohmann-json \
        draco sdl2 font-dejavu glfw cli11 assimp ;;
    video) echo ffmpeg ;;
    unit_tests) echo googletest ;;
    benchmarks) echo open-scene-graph bullet google-benchmark gnuplot ;;
    web) echo emscripten ;;
    windows) echo mingw-w64 ;;
    esac
}

name_packages() {
    local job manager names=()
    for manager in dnf pacman brew; do
        command -v "$manager" >/dev/null || continue
        for job in "$@"; do names+=("$("${manager}_packages_for" "$job")"); done
        echo "Install these with your system's package manager, then try again:"
        case $manager in
        dnf) echo "  sudo dnf install ${names[*]}" ;;
        pacman) echo "  sudo pacman -S --needed ${names[*]}" ;;
        brew) echo "  brew install ${names[*]} && pipx install glad2" ;;
        esac
        if [[ $manager == dnf && " $* " == *" web "* ]]; then echo "Emscripten comes from its own SDK, emsdk."; fi
        return
    done
    echo "Install these with your system's package manager (the names are Debian's), then try again:"
    for job in "$@"; do packages_for "$job"; done | sed 's/:[^ ]*//g; s/python3-glad/glad2/' | fold -s -w 100 | sed 's/^/  /'
}

# Installs what is missing for the jobs named. All that it prints goes to standard error.
install_packages() {
    local package missing=() as_root=()
    for package in $(missing_packages "$@"); do missing+=("$package"); done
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

# Run it in the root of the checkout.
install_node_modules() {
    install_packages node
    [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund >&2
}
