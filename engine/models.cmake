include("${PROJECT_SOURCE_DIR}/third_party/models.cmake")

deuce_add_library(models models)
target_link_libraries(deuce_models PUBLIC deuce::core PRIVATE assimp::assimp)
target_compile_definitions(deuce_models INTERFACE $<BUILD_INTERFACE:DEUCE_HAS_MODELS>) # For tests that may lack it.
