#pragma once

#include <string>

namespace bench {

/// Makes a context current on an EGL pbuffer, on the device that Deuce would choose. Returns the GL renderer's name.
std::string openPbuffer(bool coreProfile);

void savePbuffer(const std::string& file);

} // namespace bench
