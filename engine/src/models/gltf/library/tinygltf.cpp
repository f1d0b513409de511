// tinygltf's implementation. It has a folder to itself, and so a translation unit, as its macros and names are many.
#include <nlohmann/json.hpp>

#include <fstream> // Its writer needs this, though files are turned off.

#define TINYGLTF_IMPLEMENTATION
#include "models/gltf/tinygltf.hpp"
