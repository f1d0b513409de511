find_package(benchmark REQUIRED)
pkg_check_modules(Osg REQUIRED IMPORTED_TARGET openscenegraph-osgViewer)
find_package(OpenGL REQUIRED COMPONENTS OpenGL EGL)

function(deuce_add_rendering_benchmark name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "SOURCES;LINKS")
    list(TRANSFORM ARG_SOURCES PREPEND "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/")
    add_executable(${name} ${ARG_SOURCES})
    deuce_configure(${name})
    target_include_directories(${name} PRIVATE "${PROJECT_SOURCE_DIR}/engine/src" "${PROJECT_SOURCE_DIR}/tests")
    target_link_libraries(${name} PRIVATE ${ARG_LINKS})
endfunction()

set(contender contender_main.cpp workload.cpp)
set(peer_links deuce::deuce deuce::renderer OpenGL::EGL)
deuce_add_rendering_benchmark(deuce_contender SOURCES deuce_contender.cpp ${contender} LINKS deuce::deuce)
deuce_add_rendering_benchmark(gl_contender SOURCES gl_contender.cpp pbuffer.cpp ${contender} LINKS ${peer_links})
deuce_add_rendering_benchmark(osg_contender SOURCES osg_contender.cpp pbuffer.cpp ${contender}
    LINKS ${peer_links} PkgConfig::Osg OpenGL::GL)
deuce_add_rendering_benchmark(graph_bench SOURCES graph_bench.cpp workload.cpp
    LINKS deuce::core benchmark::benchmark_main TBB::tbb)
deuce_add_rendering_benchmark(rendering_bench SOURCES rendering_bench.cpp)
add_dependencies(rendering_bench deuce_contender gl_contender osg_contender)
