#pragma once

#include <glm/vec3.hpp>
#include <gtest/gtest.h>

#include <cstdint>
#include <cstring>
#include <iostream>

namespace deuce::test {

/// Prints a hash of the exact bits of a test's results. The checks in tests/cross compare it between platforms.
class Fingerprint {
public:
    Fingerprint() = default;
    Fingerprint(const Fingerprint&) = delete;
    Fingerprint& operator=(const Fingerprint&) = delete;
    ~Fingerprint() {
        const testing::TestInfo& test = *testing::UnitTest::GetInstance()->current_test_info();
        std::cout << "fingerprint " << test.test_suite_name() << '.' << test.name() << ' ' << hash << ' ' << label
                  << '\n';
    }

    void add(glm::dvec3 values) {
        for (const double value : {values.x, values.y, values.z}) {
            std::uint64_t bits = 0;
            std::memcpy(&bits, &value, sizeof bits);
            hash = ((hash << 5U | hash >> 59U) ^ bits) * 0x9E3779B97F4A7C15;
        }
    }

    std::string label;

private:
    std::uint64_t hash = 0;
};

} // namespace deuce::test
