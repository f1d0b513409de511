add_executable(web_bench EXCLUDE_FROM_ALL tests/benchmarks/web/main.cpp tests/benchmarks/rendering/deuce_contender.cpp
    tests/benchmarks/rendering/workload.cpp)
deuce_configure(web_bench)
target_link_libraries(web_bench PRIVATE deuce::deuce tennis_court_scene)
deuce_bundle(web_bench)
