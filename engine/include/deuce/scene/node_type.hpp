#pragma once

#include <typeinfo>

namespace deuce::detail {

/// Describes a class of nodes. Its address is its identity, so a new type needs no entry in any list.
struct NodeType {
    const char* name = nullptr;       ///< For messages. Null for a custom type, whose name comes from `custom`.
    const NodeType* parent = nullptr; ///< The type that this one is a kind of. Null for Node.

    /// What is known of a custom type: a struct derived from Group that has a `build` function.
    struct Custom {
        const std::type_info* info;
        // C++ cannot list a class's bases. But a thrown pointer is caught as a pointer to any base of its class.
        void (*throwPointer)();
        bool (*catches)(void (*throwPointer)());
    };
    const Custom* custom = nullptr;
};

template <class T>
struct CustomNodeType {
    static void throwPointer() { throw static_cast<T*>(nullptr); } // NOLINT(misc-throw-by-value-catch-by-reference)
    static bool catches(void (*throwOther)()) {
        try {
            throwOther();
        } catch (T*) { // NOLINT(misc-throw-by-value-catch-by-reference)
            return true;
        } catch (void*) { // NOLINT(misc-throw-by-value-catch-by-reference)
        }
        return false;
    }
    static constexpr NodeType::Custom value{&typeid(T), throwPointer, catches};
};

} // namespace deuce::detail
