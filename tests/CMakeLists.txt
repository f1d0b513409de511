find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(nlohmann_json REQUIRED)
include(GoogleTest)

# One program, <group>_tests, from every source in tests/<group>. The other arguments are what it links.
function(deuce_add_tests group)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/${group}/*.cpp")
    if(NOT sources)
        return()
    endif()
    add_executable(${group}_tests)
    deuce_configure(${group}_tests)
    deuce_add_folders(${group}_tests tests/${group})
    # Optimising test code costs more time than it saves.
    target_compile_options(${group}_tests PRIVATE -O0)
    target_compile_definitions(${group}_tests PRIVATE
        "DEUCE_TEST_DATA=\"${CMAKE_CURRENT_SOURCE_DIR}/data\"" "DEUCE_BIN_DIR=\"${PROJECT_BINARY_DIR}/bin\"")
    target_include_directories(${group}_tests PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/engine/src")
    get_property(scenes GLOBAL PROPERTY DEUCE_DEMO_SCENES)
    target_link_libraries(${group}_tests PRIVATE ${scenes} ${ARGN} deuce::core
        GTest::gmock_main rapidcheck nlohmann_json::nlohmann_json)
    gtest_discover_tests(${group}_tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS ${group})
endfunction()

get_property(model_scenes GLOBAL PROPERTY DEUCE_MODEL_SCENES)
deuce_add_tests(core TBB::tbb)
if(TARGET deuce::models)
    deuce_add_tests(models ${model_scenes} deuce::models)
endif()
if(DEUCE_RENDERER)
    deuce_add_tests(render ${model_scenes} deuce::deuce deuce::renderer $<TARGET_NAME_IF_EXISTS:deuce::models>)
    deuce_add_tests(window deuce::deuce deuce::renderer)
endif()
