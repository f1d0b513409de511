include("${PROJECT_SOURCE_DIR}/third_party/models.cmake")

deuce_add_library(models models)
target_link_libraries(deuce_models PUBLIC deuce::core PRIVATE assimp::assimp draco::draco meshoptimizer::meshoptimizer)
target_include_directories(deuce_models SYSTEM PRIVATE "${DEUCE_TINYGLTF_INCLUDE_DIR}" "${DEUCE_JSON_INCLUDE_DIR}")
target_compile_definitions(deuce_models INTERFACE $<BUILD_INTERFACE:DEUCE_HAS_MODELS>) # For tests that may lack it.
