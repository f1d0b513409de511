# Each folder holds programs written against one release, and what they printed then. Never edit them.
file(GLOB programs CONFIGURE_DEPENDS "*/*.cpp")
set(library_for_core deuce::core)
set(library_for_app deuce::deuce)
set(library_for_models deuce::models)

foreach(source IN LISTS programs)
    string(REGEX MATCH "([^/]+)/([^/]+)\\.cpp$" matched "${source}")
    set(release ${CMAKE_MATCH_1})
    set(name ${CMAKE_MATCH_2})
    if(NOT TARGET ${library_for_${name}})
        continue()
    endif()
    # Compiled as a user would, with none of the project's own options.
    add_executable(compat_${release}_${name} "${source}")
    target_link_libraries(compat_${release}_${name} PRIVATE ${library_for_${name}})
    add_test(NAME Compat.${release}.${name} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/tests/data"
        COMMAND "${CMAKE_COMMAND}" "-DPROGRAM=$<TARGET_FILE:compat_${release}_${name}>"
                "-DEXPECTED=${CMAKE_CURRENT_SOURCE_DIR}/${release}/${name}.txt"
                -P "${CMAKE_CURRENT_SOURCE_DIR}/compare_output.cmake")
    set_tests_properties(Compat.${release}.${name} PROPERTIES LABELS compat)
endforeach()
