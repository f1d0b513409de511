# `cmake --build build --target artwork` draws the pictures in this folder again.

add_executable(draw_artwork "${CMAKE_CURRENT_LIST_DIR}/draw_artwork.cpp")
deuce_configure(draw_artwork)
target_link_libraries(draw_artwork PRIVATE deuce::core)
add_custom_target(artwork COMMAND draw_artwork "${CMAKE_CURRENT_LIST_DIR}" VERBATIM)
