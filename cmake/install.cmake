# What `cmake --install` and `cpack` deliver. No installed file holds its own prefix, so an install can be moved.

include(CMakePackageConfigHelpers)

get_property(libraries GLOBAL PROPERTY DEUCE_LIBRARIES)
set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/deuce")
install(TARGETS ${libraries} EXPORT deuce_targets INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(EXPORT deuce_targets NAMESPACE deuce:: FILE deuce-targets.cmake DESTINATION "${package_dir}")
install(DIRECTORY engine/include/deuce TYPE INCLUDE)
install(DIRECTORY assets DESTINATION share/deuce FILES_MATCHING PATTERN "*.png" PATTERN "*.jpg")
install(FILES LICENSE RENAME copyright TYPE DOC)
file(GLOB notices third_party/*licence*)
install(FILES ${notices} TYPE DOC)
if(TARGET tennis_court)
    install(TARGETS tennis_court)
endif()

configure_package_config_file(cmake/deuce-config.cmake.in package/deuce-config.cmake
    INSTALL_DESTINATION "${package_dir}")
write_basic_package_version_file(package/deuce-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES "${PROJECT_BINARY_DIR}/package/deuce-config.cmake"
    "${PROJECT_BINARY_DIR}/package/deuce-config-version.cmake" DESTINATION "${package_dir}")

# The libraries are static, so all that they need is public.
function(deuce_install_pc name summary requires libs)
    file(RELATIVE_PATH to_headers "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
    configure_file(cmake/deuce.pc.in package/${name}.pc @ONLY)
    install(FILES "${PROJECT_BINARY_DIR}/package/${name}.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
endfunction()

# Not every package of GLM has a .pc file, and it needs no library.
deuce_install_pc(deuce-core "Scenes, behaviours and physics" "tbb libwebp libwebpdemux libexif zlib lcms2"
    "-ldeuce_core -lgif")
set(debian_needs libglm-dev libtbb-dev libwebp-dev libexif-dev zlib1g-dev liblcms2-dev libgif-dev pkgconf)
if(DEUCE_RENDERER)
    if(NOT imgui_FOUND)
        deuce_install_pc(deuce "${PROJECT_DESCRIPTION}" "deuce-core glfw3 egl imgui" "-ldeuce -ldeuce_renderer")
    else()
        deuce_install_pc(deuce "${PROJECT_DESCRIPTION}" "deuce-core glfw3 egl" "-ldeuce -ldeuce_renderer -limgui")
    endif()
    list(APPEND debian_needs libglfw3-dev libegl-dev libgl-dev libopengl-dev libimgui-dev libstb-dev)
endif()
if(DEUCE_MODELS)
    deuce_install_pc(deuce-models "Loads 3D models into Deuce's scenes" "deuce-core assimp draco"
        "-ldeuce_models -lmeshoptimizer")
    list(APPEND debian_needs libassimp-dev libdraco-dev libmeshoptimizer-dev)
endif()

if(PROJECT_IS_TOP_LEVEL)
    set(CPACK_GENERATOR DEB)
    set(CPACK_PACKAGE_CONTACT "The Deuce contributors")
    set(CPACK_PACKAGE_DESCRIPTION "Headers, static libraries, artwork and the tennis court demo.")
    set(CPACK_STRIP_FILES ON)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SECTION libdevel)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    list(JOIN debian_needs ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ffmpeg, libgl1-mesa-dri")
    include(CPack)
endif()
