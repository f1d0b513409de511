# deuce_bundle(<target> [ASSETS <file or folder>...] [DESTINATION <folder>])
#
# Puts a program together with the files that it loads.
# - With Emscripten it writes <destination>/<target>.html, one page that holds everything.
# - For Windows it fills the folder <destination>/<target>.
# - Anywhere else it copies the assets to assets/ beside the program.
# The destination is the current build folder by default. A folder in ASSETS gives its contents, but for C++ sources.
# Deuce's own pictures are added if the target's sources name them.
function(deuce_bundle target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "DESTINATION" "ASSETS")
    if(arg_UNPARSED_ARGUMENTS)
        message(FATAL_ERROR "deuce_bundle takes ASSETS and DESTINATION, and got ${arg_UNPARSED_ARGUMENTS}")
    endif()
    cmake_path(APPEND CMAKE_CURRENT_BINARY_DIR "${arg_DESTINATION}" OUTPUT_VARIABLE destination)
    set(deuce "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/..")
    set(assets "")
    set(inputs "")
    foreach(asset IN LISTS arg_ASSETS)
        cmake_path(ABSOLUTE_PATH asset NORMALIZE)
        if(NOT EXISTS "${asset}")
            message(FATAL_ERROR "deuce_bundle(${target}): there is no ${asset}")
        endif()
        list(APPEND assets "${asset}")
        # A changed or added file makes the bundle again.
        file(GLOB_RECURSE files CONFIGURE_DEPENDS "${asset}/*")
        list(FILTER files EXCLUDE REGEX "\\.[ch]pp$")
        if(NOT IS_DIRECTORY "${asset}")
            set(files "${asset}")
        endif()
        list(APPEND inputs ${files})
    endforeach()
    deuce_sources_of(${target} sources)

    set(settings "${CMAKE_CURRENT_BINARY_DIR}/${target}_bundle.cmake")
    file(CONFIGURE OUTPUT "${settings}" @ONLY CONTENT
        "set(assets [==[@assets@]==])\nset(sources [==[@sources@]==])\n#[==[@inputs@]==]\n")
    set(gather "${CMAKE_COMMAND}" "-DSETTINGS=${settings}" "-DPICTURES=${deuce}/assets")
    set(script -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/gather_assets.cmake")
    list(APPEND inputs "${settings}")

    if(EMSCRIPTEN)
        set(gathered "${CMAKE_CURRENT_BINARY_DIR}/${target}_assets")
        set(output "${destination}/${target}.html")
        file(GLOB page_parts "${deuce}/web/*")
        list(APPEND inputs ${page_parts})
        find_program(DEUCE_NODE NAMES node nodejs HINTS "$ENV{EMSDK_NODE}/.." NO_CMAKE_FIND_ROOT_PATH REQUIRED)
        set(commands
            COMMAND "${CMAKE_COMMAND}" -E rm -rf "${gathered}"
            COMMAND ${gather} "-DFOLDER=${gathered}" ${script}
            COMMAND "${DEUCE_NODE}" "${deuce}/web/pack.mjs" "$<TARGET_FILE:${target}>" "${gathered}" "${output}")
        target_link_options(${target} PRIVATE -sMODULARIZE=1 -sEXPORT_NAME=createProgram -sENVIRONMENT=web
            -sFORCE_FILESYSTEM=1 -sEXPORTED_RUNTIME_METHODS=callMain,ccall,FS)
        if(DEUCE_SMALLEST_PAGE)
            target_link_options(${target} PRIVATE -Os)
        else() # Above -O1, the link runs Binaryen's optimiser, which takes half a minute.
            target_link_options(${target} PRIVATE -O1 -sASSERTIONS=0 LINKER:--strip-debug,--compress-relocations)
        endif()
        deuce_prepare_emscripten_link(${target})
    elseif(WIN32)
        if(MINGW) # So that the program's own argv and fopen take UTF-8 too. With MSVC, deuce::core asks for that.
            target_sources(${target} PRIVATE "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/utf8.rc")
        endif()
        set(folder "${destination}/${target}")
        set(output "${folder}/${target}.exe")
        set(commands
            COMMAND "${CMAKE_COMMAND}" -E rm -rf "${folder}/assets"
            COMMAND ${gather} "-DFOLDER=${folder}/assets" ${script}
            COMMAND "${CMAKE_COMMAND}" -E copy "$<TARGET_FILE:${target}>" "$<TARGET_RUNTIME_DLLS:${target}>" "${folder}")
        if(sources_use_models AND TARGET deuce_isolated)
            list(APPEND inputs deuce_isolated)
            list(APPEND commands COMMAND "${CMAKE_COMMAND}" -E copy "$<TARGET_FILE:deuce_isolated>" "${folder}")
        endif()
    else()
        set(output "${CMAKE_CURRENT_BINARY_DIR}/${target}_bundle.stamp")
        set(commands
            COMMAND ${gather} "-DFOLDER=$<TARGET_FILE_DIR:${target}>/assets" ${script}
            COMMAND "${CMAKE_COMMAND}" -E touch "${output}")
    endif()
    add_custom_command(OUTPUT "${output}" ${commands} DEPENDS ${target} ${inputs}
        COMMENT "Bundling ${target}" COMMAND_EXPAND_LISTS VERBATIM)
    add_custom_target(${target}_bundle ALL DEPENDS "${output}")
endfunction()

# Sets <variable> to the sources of a target and of the libraries that it links, but for Deuce's own.
# Sets <variable>_use_models if one of them links deuce::models.
function(deuce_sources_of target variable)
    set(found "")
    set(use_models OFF)
    set(seen "")
    set(waiting ${target})
    while(waiting)
        list(POP_FRONT waiting next)
        if(next MATCHES "^deuce(::|_)models$")
            set(use_models ON)
        endif()
        if(NOT TARGET "${next}" OR next IN_LIST seen OR next MATCHES "::|^deuce_")
            continue()
        endif()
        list(APPEND seen ${next})
        get_target_property(folder ${next} SOURCE_DIR)
        get_property(own TARGET ${next} PROPERTY SOURCES)
        foreach(source IN LISTS own)
            cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY "${folder}")
            list(APPEND found "${source}")
        endforeach()
        get_property(linked TARGET ${next} PROPERTY LINK_LIBRARIES)
        list(APPEND waiting ${linked})
    endwhile()
    set(${variable} "${found}" PARENT_SCOPE)
    set(${variable}_use_models ${use_models} PARENT_SCOPE)
endfunction()

# Debian's Emscripten needs Debian's Node modules, which a Node from elsewhere does not find.
function(deuce_prepare_emscripten_link target)
    if(EXISTS /usr/share/nodejs/acorn)
        set_property(TARGET ${target} PROPERTY CXX_LINKER_LAUNCHER "${CMAKE_COMMAND}" -E env NODE_PATH=/usr/share/nodejs)
    endif()
endfunction()
