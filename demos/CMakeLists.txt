# Each folder with a scene.cpp is a demo. Its scene needs core alone, so tests can step it with no GL.

file(GLOB scenes CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/*/scene.cpp")
foreach(scene IN LISTS scenes)
    cmake_path(GET scene PARENT_PATH folder)
    cmake_path(GET folder FILENAME demo)
    add_library(${demo}_scene STATIC "${scene}")
    deuce_configure(${demo}_scene)
    target_include_directories(${demo}_scene PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
    target_link_libraries(${demo}_scene PUBLIC deuce::core)
    set_property(GLOBAL APPEND PROPERTY DEUCE_DEMO_SCENES ${demo}_scene)

    if(DEUCE_RENDERER AND EXISTS "${PROJECT_SOURCE_DIR}/engine/include/deuce/deuce.hpp")
        add_executable(${demo} "${folder}/main.cpp")
        deuce_configure(${demo})
        target_link_libraries(${demo} PRIVATE ${demo}_scene deuce::deuce)
    endif()
endforeach()

file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/assets" "${PROJECT_BINARY_DIR}/bin/assets" SYMBOLIC)
