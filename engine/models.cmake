deuce_add_library(models models)
target_link_libraries(deuce_models PUBLIC deuce::core)
include("${PROJECT_SOURCE_DIR}/third_party/models.cmake")
target_compile_definitions(deuce_models INTERFACE $<BUILD_INTERFACE:DEUCE_HAS_MODELS>) # For tests that may lack it.

if(WIN32) # The program in which a model file is read, since Windows has no fork().
    add_executable(deuce_isolated "${PROJECT_SOURCE_DIR}/engine/src/app/isolated_main.cpp")
    deuce_configure(deuce_isolated)
    target_include_directories(deuce_isolated PRIVATE "${PROJECT_SOURCE_DIR}/engine/src")
    target_link_libraries(deuce_isolated PRIVATE deuce::models)
endif()
