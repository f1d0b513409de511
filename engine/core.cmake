deuce_add_library(core base platform resources dynamics scene systems render/extract)
target_include_directories(deuce_core PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/engine/include>")
target_include_directories(deuce_core SYSTEM PRIVATE "${DEUCE_STB_INCLUDE_DIR}" "${DEUCE_FMT_INCLUDE_DIR}"
    PUBLIC "$<BUILD_INTERFACE:${DEUCE_ROBIN_MAP_INCLUDE_DIR}>")
target_link_libraries(deuce_core PUBLIC glm::glm PRIVATE TBB::tbb PkgConfig::DeuceWebp PkgConfig::DeuceExif PkgConfig::DeuceZlib
    PkgConfig::DeuceLcms GIF::GIF)
target_compile_definitions(deuce_core PRIVATE DEUCE_HAS_TBB)
if(EMSCRIPTEN) # Its file system is POSIX.
    target_sources(deuce_core PRIVATE "${PROJECT_SOURCE_DIR}/engine/src/platform/posix/files.cpp")
endif()
# stb is written in another manner, and its macros and static names must stay in one file.
set_source_files_properties("${PROJECT_SOURCE_DIR}/engine/src/resources/pictures/stb.cpp"
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -w)

include("${PROJECT_SOURCE_DIR}/third_party/font.cmake")

# Where the shipped assets are: in the source tree for a parent project, and otherwise where they get installed.
set(installed_assets "${CMAKE_INSTALL_PREFIX}/share/deuce/assets")
file(RELATIVE_PATH assets_from_header "${CMAKE_INSTALL_FULL_INCLUDEDIR}/deuce/base" "${installed_assets}")
target_compile_definitions(deuce_core PRIVATE "DEUCE_ASSETS_FROM_HEADER=\"${assets_from_header}\""
    "DEUCE_ASSET_DIR=\"$<IF:$<BOOL:${PROJECT_IS_TOP_LEVEL}>,${installed_assets},${PROJECT_SOURCE_DIR}/assets>\"")
