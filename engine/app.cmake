find_package(OpenGL REQUIRED COMPONENTS EGL GLOBAL)
find_package(glfw3 3.3 REQUIRED GLOBAL)
find_package(CLI11 2 REQUIRED)

deuce_add_library(deuce command_line offscreen recording run window)
target_compile_definitions(deuce_deuce PRIVATE GLFW_INCLUDE_NONE "DEUCE_VERSION=\"${PROJECT_VERSION}\"")
target_link_libraries(deuce_deuce PUBLIC deuce::core
    PRIVATE deuce::renderer OpenGL::EGL glfw $<BUILD_INTERFACE:CLI11::CLI11>)
# CLI11 runs once, and optimising it would be the slowest step of the build.
file(GLOB command_line_sources "${PROJECT_SOURCE_DIR}/engine/src/command_line/*.cpp")
set_source_files_properties(${command_line_sources} PROPERTIES COMPILE_OPTIONS -O0)
