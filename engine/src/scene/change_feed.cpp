#include "scene/change_feed.hpp"

#include "scene/node_store.hpp"

#include <algorithm>
#include <utility>

namespace deuce::detail {

ChangeFeed::ChangeFeed(NodeStore& store) : store(store) { store.feeds.push_back(this); }

ChangeFeed::~ChangeFeed() { std::erase(store.feeds, this); }

void ChangeFeed::watch(Index node) {
    if (node >= states.size()) states.resize(node + 1);
    states[node].watched = true;
    store.mutableFlags(node) |= flag::watched;
}

void ChangeFeed::unwatch(Index node) {
    if (!watches(node)) return;
    states[node].watched = false;
    const auto watchesNode = [node](const ChangeFeed* feed) { return feed->watches(node); };
    if (std::none_of(store.feeds.begin(), store.feeds.end(), watchesNode)) store.mutableFlags(node) &= ~flag::watched;
}

void ChangeFeed::post(Index node) {
    if (watches(node) && !std::exchange(states[node].listed, true)) changed.push_back(node);
}

void NodeStore::postToFeeds(Index node) {
    for (ChangeFeed* feed : feeds) feed->post(node);
}

} // namespace deuce::detail
