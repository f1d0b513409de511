# How a target of the engine uses a third-party library, on every platform. docs/platforms.md shows how to add one.

set(cache_home "$ENV{HOME}/.cache")
if(NOT "$ENV{XDG_CACHE_HOME}" STREQUAL "")
    set(cache_home "$ENV{XDG_CACHE_HOME}")
endif()
set(DEUCE_DEPS_DIR "${cache_home}/deuce" CACHE PATH "Where cross builds keep libraries, shared by all checkouts")
if(NOT "$ENV{DEUCE_DEPS_DIR}" STREQUAL "")
    get_filename_component(from_environment "$ENV{DEUCE_DEPS_DIR}" ABSOLUTE)
    set(DEUCE_DEPS_DIR "${from_environment}" CACHE PATH "Where cross builds keep libraries" FORCE)
endif()

set(needs_source OFF)
if(EMSCRIPTEN OR (WIN32 AND CMAKE_CROSSCOMPILING AND NOT VCPKG_TOOLCHAIN))
    set(needs_source ON)
endif()
option(DEUCE_LIBRARIES_FROM_SOURCE "Build third-party libraries by the recipes in third_party/source" ${needs_source})

# Makes the imported target deuce_source_<recipe>. The library is built when a program first links it.
function(deuce_build_from_source recipe)
    if(TARGET deuce_source_${recipe})
        return()
    endif()
    set(recipes "${PROJECT_SOURCE_DIR}/third_party/source")
    file(GLOB inputs "${recipes}/CMakeLists.txt" "${recipes}/${recipe}.cmake" "${recipes}/${recipe}/*")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${inputs})
    set(identity "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION} ${EMSCRIPTEN_VERSION} ${CMAKE_SYSTEM_PROCESSOR}")
    foreach(input IN LISTS inputs)
        file(SHA1 "${input}" hash)
        string(APPEND identity "${hash}")
    endforeach()
    string(SHA1 identity "${identity}")
    string(SUBSTRING "${identity}" 0 12 identity)
    set(prefix "${DEUCE_DEPS_DIR}/${CMAKE_SYSTEM_NAME}/${recipe}-${identity}")

    add_custom_command(OUTPUT "${prefix}/lib/lib${recipe}.a"
        COMMAND "${CMAKE_COMMAND}" "-DRECIPE=${recipe}" "-DPREFIX=${prefix}" "-DSOURCES=${DEUCE_DEPS_DIR}/sources"
                "-DTOOLCHAIN=${CMAKE_TOOLCHAIN_FILE}" "-DGENERATOR=${CMAKE_GENERATOR}"
                "-DHEADERS=${PROJECT_BINARY_DIR}/host_headers" -P "${recipes}/build.cmake"
        COMMENT "Preparing ${recipe} in ${DEUCE_DEPS_DIR}"
        USES_TERMINAL VERBATIM)
    add_custom_target(deuce_build_${recipe} DEPENDS "${prefix}/lib/lib${recipe}.a")
    file(MAKE_DIRECTORY "${prefix}/include")
    add_library(deuce_source_${recipe} STATIC IMPORTED GLOBAL)
    set_target_properties(deuce_source_${recipe} PROPERTIES
        IMPORTED_LOCATION "${prefix}/lib/lib${recipe}.a" INTERFACE_INCLUDE_DIRECTORIES "${prefix}/include")
    add_dependencies(deuce_source_${recipe} deuce_build_${recipe})
endfunction()

# deuce_link_library(<target> <name> DEBIAN <package>...
#                    PKG_CONFIG <module>... | PACKAGE <name> [<version>] TARGET <target> PC <module or -lflag>...)
# Links the installed library, or in a cross build the one that third_party/source/<name>.cmake builds.
# It also tells the installed CMake package, the .pc file and the .deb what they need.
function(deuce_link_library target name)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "TARGET" "PKG_CONFIG;PACKAGE;PC;DEBIAN")
    if(DEUCE_LIBRARIES_FROM_SOURCE)
        deuce_build_from_source(${name})
        target_link_libraries(${target} PRIVATE deuce_source_${name})
        return()
    endif()
    if(arg_PKG_CONFIG)
        find_package(PkgConfig REQUIRED)
        pkg_check_modules(deuce_${name} REQUIRED IMPORTED_TARGET GLOBAL ${arg_PKG_CONFIG})
        set(arg_TARGET PkgConfig::deuce_${name})
        set(arg_PC ${arg_PKG_CONFIG})
        string(JOIN " " lookup "pkg_check_modules(deuce_${name} REQUIRED QUIET IMPORTED_TARGET" ${arg_PKG_CONFIG})
    else()
        find_package(${arg_PACKAGE} REQUIRED GLOBAL)
        string(JOIN " " lookup ${arg_PACKAGE})
        string(PREPEND lookup "find_dependency(")
    endif()
    target_link_libraries(${target} PRIVATE ${arg_TARGET})
    set_property(GLOBAL APPEND PROPERTY DEUCE_LOOKUPS "${lookup})")
    set_property(GLOBAL APPEND PROPERTY DEUCE_DEBIAN_PACKAGES ${arg_DEBIAN})
    set_property(TARGET ${target} APPEND PROPERTY DEUCE_PC ${arg_PC})
endfunction()

# deuce_use_headers(<target> <PRIVATE or PUBLIC> <header> [SUBFOLDER <name>])
# Uses a header-only library. A cross build takes this machine's copy, since headers are the same everywhere.
function(deuce_use_headers target scope header)
    cmake_parse_arguments(PARSE_ARGV 3 arg "" "SUBFOLDER" "")
    string(REGEX REPLACE "/.*" "" top "${header}")
    string(MAKE_C_IDENTIFIER "DEUCE_INCLUDE_${top}" folder)
    if(NOT DEUCE_LIBRARIES_FROM_SOURCE)
        find_path(${folder} "${header}" PATH_SUFFIXES ${arg_SUBFOLDER} REQUIRED)
        target_include_directories(${target} SYSTEM ${scope} "$<BUILD_INTERFACE:${${folder}}>")
        return()
    endif()
    find_path(${folder} "${header}" PATH_SUFFIXES ${arg_SUBFOLDER} NO_CMAKE_FIND_ROOT_PATH REQUIRED
        PATHS /usr/include /usr/local/include /opt/homebrew/include "$ENV{CONDA_PREFIX}/include")
    # Through links, since /usr/include itself would bring this machine's C library.
    set(links "${PROJECT_BINARY_DIR}/host_headers")
    file(MAKE_DIRECTORY "${links}")
    set(entries "${${folder}}/${top}")
    if(arg_SUBFOLDER AND ${folder} MATCHES "/${arg_SUBFOLDER}/?$")
        file(GLOB entries "${${folder}}/*")
        list(APPEND entries "${${folder}}")
    endif()
    foreach(entry IN LISTS entries)
        cmake_path(GET entry FILENAME name)
        file(CREATE_LINK "${entry}" "${links}/${name}" SYMBOLIC COPY_ON_ERROR)
    endforeach()
    target_include_directories(${target} SYSTEM ${scope} "${links}")
endfunction()
