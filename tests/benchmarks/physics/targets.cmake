find_package(Bullet REQUIRED)

add_executable(physics_bench)
deuce_configure(physics_bench)
deuce_add_folders(physics_bench tests/benchmarks/physics)
target_include_directories(physics_bench PRIVATE "${PROJECT_SOURCE_DIR}/tests")
target_include_directories(physics_bench SYSTEM PRIVATE ${BULLET_INCLUDE_DIRS})
target_link_libraries(physics_bench PRIVATE deuce::core TBB::tbb ${BULLET_LIBRARIES})
