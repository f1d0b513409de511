# What web.test.mjs and windows.test.mjs run, beside the demos.

add_executable(core_tests)
deuce_configure(core_tests)
deuce_add_folders(core_tests tests/core)
target_compile_options(core_tests PRIVATE -O0)
target_include_directories(core_tests PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}" "${CMAKE_CURRENT_LIST_DIR}/include"
    "${PROJECT_SOURCE_DIR}/engine/src")
deuce_use_headers(core_tests PRIVATE nlohmann/json.hpp)
deuce_build_from_source(gtest)
get_property(scenes GLOBAL PROPERTY DEUCE_DEMO_SCENES)
target_link_libraries(core_tests PRIVATE ${scenes} deuce::core deuce_source_gtest deuce_source_zlib)
if(DEUCE_PRECOMPILE)
    target_precompile_headers(core_tests PRIVATE <deuce/core.hpp> <gmock/gmock.h> <rapidcheck.h>)
endif()

if(EMSCRIPTEN) # core_tests.mjs starts it.
    target_compile_definitions(core_tests PRIVATE "DEUCE_TEST_DATA=\"/data\"")
    target_link_options(core_tests PRIVATE -O0 -sSINGLE_FILE=1 -sEXIT_RUNTIME=1 -sINITIAL_MEMORY=64MB
        -sMODULARIZE=1 -sFORCE_FILESYSTEM=1 -sEXPORTED_RUNTIME_METHODS=FS)
    deuce_prepare_emscripten_link(core_tests)

    add_executable(probe cross/probe/main.cpp)
    deuce_configure(probe)
    target_link_libraries(probe PRIVATE deuce::deuce)
    deuce_bundle(probe ASSETS cross/probe/assets)
else() # Wine shows this machine's files as drive Z.
    target_compile_definitions(core_tests PRIVATE "DEUCE_TEST_DATA=\"Z:${CMAKE_CURRENT_SOURCE_DIR}/data\"")

    add_executable(ffmpeg cross/fake_ffmpeg.cpp)
    deuce_configure(ffmpeg)
    target_include_directories(ffmpeg PRIVATE "${PROJECT_SOURCE_DIR}/engine/src")
    target_link_libraries(ffmpeg PRIVATE deuce::core)
    set_property(TARGET ffmpeg PROPERTY RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/fake")
endif()
