deuce_add_library(core base platform resources dynamics scene systems render/extract)
target_include_directories(deuce_core PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/engine/include>")
include("${PROJECT_SOURCE_DIR}/third_party/core.cmake")
if(EMSCRIPTEN)
    target_sources(deuce_core PRIVATE "${PROJECT_SOURCE_DIR}/engine/src/platform/posix/files.cpp") # The same there.
    # At -Os, Emscripten 3.1 inlines nothing, which makes C++ both slower and larger.
    target_compile_options(deuce_core PUBLIC $<$<COMPILE_LANGUAGE:CXX>:-fwasm-exceptions> -finline-functions)
    target_link_options(deuce_core INTERFACE -fwasm-exceptions -sALLOW_MEMORY_GROWTH=1 -sTOTAL_STACK=8MB -sWASM_BIGINT=1)
elseif(MSVC)
    # Narrow strings are UTF-8 in Deuce.
    target_sources(deuce_core INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/cmake/utf8.manifest>")
    target_compile_options(deuce_core PUBLIC /utf-8 /permissive-)
    target_link_options(deuce_core INTERFACE /STACK:8388608) # As on Linux.
elseif(WIN32)
    target_link_options(deuce_core INTERFACE LINKER:--stack,8388608)
    if(MINGW AND CMAKE_SIZEOF_VOID_P EQUAL 8 AND CMAKE_SYSTEM_PROCESSOR MATCHES "AMD64|x86_64")
        target_link_options(deuce_core INTERFACE LINKER:--wrap=sqrt,--undefined=__wrap_sqrt) # See rounded_sqrt.cpp.
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 12.3)
        # This is std::codecvt<wchar_t, char, mbstate_t>::do_in. utf8_paths.cpp says why it is replaced.
        set(decoder _ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
        set_source_files_properties("${PROJECT_SOURCE_DIR}/engine/src/platform/windows/utf8_paths.cpp" PROPERTIES
            SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS "DEUCE_PATH_DECODER=\"__wrap_${decoder}\"")
        target_link_options(deuce_core INTERFACE LINKER:--wrap=${decoder},--undefined=__wrap_${decoder})
    endif()
endif()
# stb is written in another manner, and its macros and static names must stay in one file.
set_source_files_properties("${PROJECT_SOURCE_DIR}/engine/src/resources/pictures/stb.cpp"
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -w)

include("${PROJECT_SOURCE_DIR}/third_party/font.cmake")

if(CMAKE_CROSSCOMPILING) # deuce_bundle brings the assets, and this machine's folders mean nothing there.
    target_compile_definitions(deuce_core PRIVATE "DEUCE_ASSETS_FROM_HEADER=\"\"" "DEUCE_ASSET_DIR=\"\"")
    target_compile_definitions(deuce_core INTERFACE DEUCE_OWN_BUILD)
    return()
endif()

# Where the shipped assets are: in the source tree for a parent project, and otherwise where they get installed.
set(installed_assets "${CMAKE_INSTALL_PREFIX}/share/deuce/assets")
file(RELATIVE_PATH assets_from_header "${CMAKE_INSTALL_FULL_INCLUDEDIR}/deuce/base" "${installed_assets}")
target_compile_definitions(deuce_core PRIVATE "DEUCE_ASSETS_FROM_HEADER=\"${assets_from_header}\""
    "DEUCE_ASSET_DIR=\"$<IF:$<BOOL:${PROJECT_IS_TOP_LEVEL}>,${installed_assets},${PROJECT_SOURCE_DIR}/assets>\"")
