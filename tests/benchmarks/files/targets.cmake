find_package(nlohmann_json REQUIRED)

function(deuce_add_files_benchmark name)
    add_executable(${name} "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/${name}.cpp")
    deuce_configure(${name})
    target_include_directories(${name} PRIVATE "${PROJECT_SOURCE_DIR}/tests" "${PROJECT_SOURCE_DIR}/engine/src")
    target_compile_definitions(${name} PRIVATE "DEUCE_TEST_DATA=\"${PROJECT_SOURCE_DIR}/tests/data\"")
    target_link_libraries(${name} PRIVATE deuce::models nlohmann_json::nlohmann_json ${ARGN})
endfunction()

if(TARGET deuce::models)
    deuce_add_files_benchmark(files_bench)
    deuce_add_files_benchmark(crowd_bench deuce::deuce)
endif()
