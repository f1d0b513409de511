# `cmake --build build --target artwork` makes the pictures and sounds in this folder again.

foreach(program draw_artwork make_sounds)
    add_executable(${program} "${CMAKE_CURRENT_LIST_DIR}/${program}.cpp")
    deuce_configure(${program})
    target_link_libraries(${program} PRIVATE deuce::core)
endforeach()
target_include_directories(make_sounds PRIVATE "${PROJECT_SOURCE_DIR}/engine/src")
add_custom_target(artwork COMMAND draw_artwork "${CMAKE_CURRENT_LIST_DIR}" COMMAND make_sounds "${CMAKE_CURRENT_LIST_DIR}"
    VERBATIM)
