#pragma once

// RapidCheck's source is not available to cross builds. This stands in for the few parts of it that the core tests
// use. It draws inputs from a seeded generator as RapidCheck does, but it does not shrink a failing one.

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <iterator>
#include <ostream>
#include <random>
#include <string>
#include <type_traits>
#include <vector>

#define RC_ASSERT(condition)                                                                                           \
    ((condition) ? void() : throw rc::detail::Failure{__FILE__ ":" + std::to_string(__LINE__) + ": " #condition})
#define RC_PRE(condition) ((condition) ? void() : throw rc::detail::Discard{})

namespace rc {

inline constexpr int kNominalSize = 100;

namespace detail {

struct Failure {
    std::string text;
};
struct Discard {};
struct SuccessResult {};
struct TestMetadata {};

struct TestParams {
    std::uint64_t seed = 0;
    int maxSuccess = 0;
};

struct TestResult {
    template <class Kind>
    [[nodiscard]] bool is() const {
        return failure.empty();
    }

    std::string failure;
};

inline std::mt19937_64 random;

inline void printResultMessage(const TestResult& result, std::ostream& out) { out << result.failure; }

} // namespace detail

template <class T>
struct Gen {
    T operator*() const { return draw(); }

    std::function<T()> draw;
};

namespace gen {

template <class T>
Gen<T> inRange(T min, T end) {
    return {
        [=] { return static_cast<T>(min + static_cast<T>(detail::random() % static_cast<std::uint64_t>(end - min))); }};
}

template <class T>
Gen<T> arbitrary() {
    if constexpr (std::is_same_v<T, bool>) {
        return {[] { return detail::random() % 2 == 0; }};
    } else if constexpr (std::is_integral_v<T>) {
        return {[] { return static_cast<T>(detail::random()); }};
    } else {
        return {[] {
            T items(*inRange(0, kNominalSize), {});
            for (auto& item : items) item = *arbitrary<typename T::value_type>();
            return items;
        }};
    }
}

template <class Items>
auto elementOf(const Items& items) {
    return Gen<typename Items::value_type>{
        [=] { return *std::next(items.begin(), *inRange<std::size_t>(0, items.size())); }};
}

template <class T, class... More>
Gen<T> element(T first, More... more) {
    return elementOf(std::vector<T>{first, more...});
}

template <class Items, class T>
Gen<Items> container(std::size_t count, Gen<T> item) {
    return {[=] {
        Items items;
        std::generate_n(std::back_inserter(items), count, item.draw);
        return items;
    }};
}

template <class Items, class T>
Gen<Items> container(Gen<T> item) {
    return {[=] { return *container<Items>(*inRange(0, kNominalSize), item); }};
}

/// Every input here is drawn from its whole range.
template <class T>
Gen<T> resize(int /*size*/, Gen<T> gen) {
    return gen;
}

} // namespace gen

namespace detail {

template <class Result, class... Arguments>
void checkOnce(const std::function<Result(Arguments...)>& property) {
    if constexpr (std::is_void_v<Result>) {
        property(*gen::arbitrary<std::decay_t<Arguments>>()...);
    } else {
        RC_ASSERT(property(*gen::arbitrary<std::decay_t<Arguments>>()...));
    }
}

template <class Property>
TestResult checkTestable(Property property, TestMetadata /*metadata*/, TestParams params) {
    const std::function function(std::move(property));
    random.seed(params.seed);
    for (int passed = 0, discarded = 0; passed < params.maxSuccess;) {
        try {
            checkOnce(function);
            ++passed;
        } catch (const Failure& failure) {
            return {"case " + std::to_string(passed) + ": " + failure.text};
        } catch (const Discard&) {
            if (++discarded > 10 * params.maxSuccess) return {"too many cases were discarded"};
        }
    }
    return {};
}

} // namespace detail

} // namespace rc
