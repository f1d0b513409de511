deuce_add_library(renderer render/gl)
target_sources(deuce_renderer PRIVATE "${PROJECT_SOURCE_DIR}/engine/src/render/renderer.cpp")
target_link_libraries(deuce_renderer PUBLIC deuce::core)
if(EMSCRIPTEN)
    target_link_options(deuce_renderer INTERFACE -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2)
else()
    include("${PROJECT_SOURCE_DIR}/third_party/renderer.cmake")
    target_sources(deuce_renderer PRIVATE "${DEUCE_GLAD_DIR}/src/gl.c")
    set_source_files_properties("${DEUCE_GLAD_DIR}/src/gl.c" PROPERTIES COMPILE_OPTIONS -w)
    target_include_directories(deuce_renderer SYSTEM PUBLIC "$<BUILD_INTERFACE:${DEUCE_GLAD_DIR}/include>")
endif()

file(GLOB shaders CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/shaders/*")
set(shader_table "${PROJECT_BINARY_DIR}/generated/shader_files.inc")
add_custom_command(
    OUTPUT "${shader_table}"
    COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${PROJECT_SOURCE_DIR}/shaders" "-DOUTPUT=${shader_table}"
            -P "${PROJECT_SOURCE_DIR}/cmake/embed_shaders.cmake"
    DEPENDS ${shaders} "${PROJECT_SOURCE_DIR}/cmake/embed_shaders.cmake"
    COMMENT "Embedding the shaders"
    VERBATIM)
target_sources(deuce_renderer PRIVATE "${shader_table}")
target_include_directories(deuce_renderer SYSTEM PRIVATE "${PROJECT_BINARY_DIR}/generated")
