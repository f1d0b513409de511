cmake_minimum_required(VERSION 3.25)
project(drop_a_ball LANGUAGES CXX)

if(DEUCE_URL)
    include(FetchContent)
    FetchContent_Declare(deuce GIT_REPOSITORY "${DEUCE_URL}" GIT_TAG main)
    FetchContent_MakeAvailable(deuce)
elseif(DEUCE_FOLDER)
    add_subdirectory("${DEUCE_FOLDER}" _deps/deuce-build)
else()
    find_package(deuce 0.1 REQUIRED)
endif()

add_executable(drop_a_ball main.cpp)
target_link_libraries(drop_a_ball PRIVATE deuce::deuce)
deuce_bundle(drop_a_ball)

add_executable(own_loop own_loop.cpp)
target_link_libraries(own_loop PRIVATE deuce::deuce deuce::models)
