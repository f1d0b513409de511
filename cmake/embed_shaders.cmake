# Writes every file in FOLDER to OUTPUT as a C++ initialiser, {"name", "text"}, so programs need no shader files.

file(GLOB names RELATIVE "${FOLDER}" "${FOLDER}/*")
set(table "")
foreach(name IN LISTS names)
    file(READ "${FOLDER}/${name}" text)
    string(APPEND table "{\"${name}\", R\"glsl(${text})glsl\"},\n")
endforeach()
file(WRITE "${OUTPUT}" "${table}")
