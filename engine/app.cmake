find_package(OpenGL REQUIRED COMPONENTS EGL GLOBAL)

deuce_add_library(deuce offscreen)
target_link_libraries(deuce_deuce PUBLIC deuce::core PRIVATE deuce::renderer OpenGL::EGL)
