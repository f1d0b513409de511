include("${PROJECT_SOURCE_DIR}/third_party/models.cmake")

deuce_add_library(models models)
target_link_libraries(deuce_models PUBLIC deuce::core PRIVATE assimp::assimp)
