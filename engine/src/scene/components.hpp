#pragma once

#include "scene/node_block.hpp"

#include <map>
#include <memory>

namespace deuce::detail {

/// What the kernel knows of a Components: how to drop a removed node's data.
class ComponentStore {
public:
    ComponentStore() = default;
    ComponentStore(const ComponentStore&) = delete;
    ComponentStore& operator=(const ComponentStore&) = delete;
    virtual ~ComponentStore() = default;

    /// Takes out the node's data, if it has any. The caller destroys it once the scene is consistent again, because a
    /// destructor may run the user's code.
    virtual std::shared_ptr<void> extract(std::uint32_t generation) = 0;
};

/// A `T` for some of a scene's nodes, such as the settings of its lights. Reach it through NodeRef::component.
template <class T>
class Components final : public ComponentStore {
public:
    struct Entry {
        Index node = none;
        T value{};
    };
    /// By the node's generation, so iteration is in the order that the nodes were added. An entry never moves.
    using Entries = std::map<std::uint32_t, Entry>;

    Entries entries;

    std::shared_ptr<void> extract(std::uint32_t generation) override {
        auto entry = entries.extract(generation);
        return entry ? std::make_shared<decltype(entry)>(std::move(entry)) : nullptr;
    }
};

} // namespace deuce::detail
