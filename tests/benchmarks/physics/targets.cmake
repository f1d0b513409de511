find_package(Bullet REQUIRED)

add_executable(physics_bench)
deuce_configure(physics_bench)
deuce_add_folders(physics_bench tests/benchmarks/physics)
target_include_directories(physics_bench PRIVATE "${PROJECT_SOURCE_DIR}/tests")
target_include_directories(physics_bench SYSTEM PRIVATE ${BULLET_INCLUDE_DIRS})
target_link_libraries(physics_bench PRIVATE deuce::core TBB::tbb ${BULLET_LIBRARIES})

# conda-forge's Jolt, which tools/install_peers puts in build/peers. Its CMake package would give a Release build
# other definitions than the library was built with, so they are written out here.
find_library(DEUCE_JOLT Jolt HINTS "${PROJECT_BINARY_DIR}/peers/jolt/lib")
set_source_files_properties("${CMAKE_CURRENT_LIST_DIR}/jolt_engine.cpp" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(DEUCE_JOLT)
    cmake_path(GET DEUCE_JOLT PARENT_PATH jolt_folder)
    target_include_directories(physics_bench SYSTEM PRIVATE "${jolt_folder}/../include")
    target_link_libraries(physics_bench PRIVATE "${DEUCE_JOLT}")
    set_source_files_properties("${CMAKE_CURRENT_LIST_DIR}/jolt_engine.cpp" PROPERTIES
        COMPILE_DEFINITIONS "DEUCE_HAS_JOLT;JPH_SHARED_LIBRARY;JPH_CROSS_PLATFORM_DETERMINISTIC;JPH_OBJECT_STREAM;JPH_NO_DEBUG"
        COMPILE_OPTIONS "-mavx2;-mbmi;-mpopcnt;-mlzcnt;-mf16c")
endif()
