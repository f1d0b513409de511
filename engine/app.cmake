file(GLOB folders CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/engine/src" "${PROJECT_SOURCE_DIR}/engine/src/app/*")
list(REMOVE_ITEM folders app/isolated_main.cpp)
if(EMSCRIPTEN) # A page records no film, and its controls are HTML.
    list(REMOVE_ITEM folders app/panel app/recording)
endif()
deuce_add_library(deuce ${folders})
set_target_properties(deuce_deuce PROPERTIES OUTPUT_NAME deuce)
file(SIZE "${DEUCE_FONT}" font_bytes)
target_compile_definitions(deuce_deuce PRIVATE GLFW_INCLUDE_NONE DEUCE_FONT_BYTES=${font_bytes}
    "DEUCE_VERSION=\"${PROJECT_VERSION}\"")
target_link_libraries(deuce_deuce PUBLIC deuce::core PRIVATE deuce::renderer)
include("${PROJECT_SOURCE_DIR}/third_party/app.cmake")

# CLI11 runs once, and optimising it would be the slowest step of the build. A page needs it small.
if(NOT EMSCRIPTEN)
    set_source_files_properties("${PROJECT_SOURCE_DIR}/engine/src/app/command_line/command_line.cpp"
        PROPERTIES COMPILE_OPTIONS ${DEUCE_NO_OPTIMISATION})
endif()
