deuce_add_library(deuce app)
set_target_properties(deuce_deuce PROPERTIES OUTPUT_NAME deuce)
file(SIZE "${DEUCE_FONT}" font_bytes)
target_compile_definitions(deuce_deuce PRIVATE GLFW_INCLUDE_NONE DEUCE_FONT_BYTES=${font_bytes}
    "DEUCE_VERSION=\"${PROJECT_VERSION}\"")
target_link_libraries(deuce_deuce PUBLIC deuce::core
    PRIVATE deuce::renderer glfw ${DEUCE_IMGUI} $<BUILD_INTERFACE:CLI11::CLI11>)
if(TARGET OpenGL::EGL)
    target_link_libraries(deuce_deuce PRIVATE OpenGL::EGL)
    target_compile_definitions(deuce_deuce PUBLIC $<BUILD_INTERFACE:DEUCE_HAS_EGL>)
endif()
# Ahead of any other prefix, whose imgui.h would not match the library.
target_include_directories(deuce_deuce SYSTEM BEFORE PRIVATE ${DeuceImgui_INCLUDE_DIRS})

# CLI11 runs once, and optimising it would be the slowest step of the build.
set_source_files_properties("${PROJECT_SOURCE_DIR}/engine/src/app/command_line/command_line.cpp"
    PROPERTIES COMPILE_OPTIONS -O0)
