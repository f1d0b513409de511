#include "scene/node_store.hpp"

#include <algorithm>
#include <utility>

namespace deuce::detail {
namespace {

void setParentBranch(NodeBlock& block, Index slot, Index branch) {
    const Index last = block.used - 1;
    if (slot == last && slot > 0 && block.parent[slot - 1] != branch) block.siblingsFrom = slot;
    if (slot < last && block.parent[last] != branch) block.siblingsFrom = std::max(block.siblingsFrom, slot + 1);
    block.parent[slot] = branch;
}

} // namespace

NodeStore::NodeStore(BlockView& view) : view(view) { branches[branches.take()].valid = true; }

Index NodeStore::add(Index parent, const NodeType& type, std::string_view name, std::uint32_t generation) {
    Index node = 0;
    if (freeNodes.empty()) {
        if (blocks.empty() || blocks.back()->used == blockSize) {
            blocks.push_back(makeUninitialised<NodeBlock>());
            view = blocks;
        }
        node = static_cast<Index>(blocks.size() - 1) * blockSize + blocks.back()->used++;
    } else {
        node = freeNodes.back();
        freeNodes.pop_back();
    }
    NodeBlock& owner = mutableBlock(node);
    const Index at = slot(node);
    owner.generation[at] = generation;
    owner.flags[at] = 0;
    owner.type[at] = types.indexOf(type);
    owner.local.setPosition(at, {0, 0, 0});
    owner.local.rotation[at] = {1, 0, 0, 0};
    owner.local.scale[at] = {1, 1, 1};
    owner.local.boundingRadius[at] = -1;
    owner.local.traits[at] = 0;
    owner.name[at] = names.add(name, node);
    owner.batchKey[at] = none;
    owner.size[at] = {1, 1, 1};
    owner.color[at] = {};
    link(node, parent);
    return node;
}

void NodeStore::remove(Index node) {
    ReleasedComponents released; // Destroyed last, when the tree is consistent again.
    // Children go first, so each node is a leaf by its turn and no list of them is needed.
    for (Index at = node;;) {
        while (firstChild(at) != none) at = firstChild(at);
        const Index parent = parentOf(at);
        release(at, released);
        if (at == node) return;
        at = parent;
    }
}

void NodeStore::release(Index node, ReleasedComponents& released) {
    NodeBlock& owner = mutableBlock(node);
    const Index at = slot(node);
    if ((owner.flags[at] & flag::watched) != 0) {
        postToFeeds(node);
        for (ChangeFeed* feed : feeds) feed->unwatch(node);
    }
    unlink(node);
    if ((owner.flags[at] & flag::hasBranch) != 0) {
        invalidate(owner.branch[at]);
        branches[owner.branch[at]].node = none;
        branches.release(owner.branch[at]);
    }
    if ((owner.flags[at] & flag::hasComponents) != 0) {
        componentStores.forEach([&](ComponentStore& components) {
            if (auto data = components.extract(owner.generation[at])) released.push_back(std::move(data));
        });
    }
    names.remove(owner.name[at]);
    batchKeys.release(std::exchange(owner.batchKey[at], none));
    owner.generation[at] = 0;
    owner.flags[at] = 0;
    owner.local.boundingRadius[at] = -1;
    owner.local.traits[at] = 0;
    owner.changed = true;
    ++owner.batchKeysVersion;
    freeNodes.push_back(node);
}

void NodeStore::reparent(Index node, Index parent) {
    unlink(node);
    link(node, parent);
}

void NodeStore::link(Index node, Index parent) {
    NodeBlock& owner = mutableBlock(node);
    const Index at = slot(node);
    owner.flags[at] &= ~(flag::translated | flag::rotatedOrScaled | flag::pendingMotion);
    if (ticking) {
        startMotion(owner);
        owner.flags[at] |= flag::justLinked;
    }
    markChanged(owner, at);
    if (parent == none) return setParentBranch(owner, at, 0);

    Index& ownBranch = mutableBlock(parent).branch[slot(parent)];
    if ((flags(parent) & flag::hasBranch) == 0) {
        mutableFlags(parent) |= flag::hasBranch;
        ownBranch = branches.take();
        Branch& made = branches[ownBranch];
        made.node = parent;
        if (!std::exchange(made.queued, true)) movedBranches.push_back(ownBranch);
    }
    setParentBranch(owner, at, ownBranch);
    Index& first = branches[ownBranch].firstChild;
    const Index last = first == none ? node : block(first).prevSibling[slot(first)];
    if (first == none) first = node;
    owner.nextSibling[at] = first;
    owner.prevSibling[at] = last;
    mutableBlock(last).nextSibling[slot(last)] = node;
    mutableBlock(first).prevSibling[slot(first)] = node;
}

void NodeStore::unlink(Index node) {
    const NodeBlock& owner = block(node);
    const Index at = slot(node);
    if (owner.parent[at] == 0) return;
    const Index next = owner.nextSibling[at];
    const Index previous = owner.prevSibling[at];
    mutableBlock(previous).nextSibling[slot(previous)] = next;
    mutableBlock(next).prevSibling[slot(next)] = previous;
    Index& first = branches[owner.parent[at]].firstChild;
    if (first == node) first = next == node ? none : next;
}

Index NodeStore::firstChild(Index node) const {
    return (flags(node) & flag::hasBranch) != 0 ? branches[block(node).branch[slot(node)]].firstChild : none;
}

Index NodeStore::nextSibling(Index node) const {
    const Index parent = block(node).parent[slot(node)];
    if (parent == 0) return none;
    const Index next = block(node).nextSibling[slot(node)];
    return next == branches[parent].firstChild ? none : next;
}

Index NodeStore::nextBelow(Index top, Index node) const {
    if (const Index child = firstChild(node); child != none) return child;
    for (; node != top; node = parentOf(node)) {
        if (const Index next = nextSibling(node); next != none) return next;
    }
    return none;
}

} // namespace deuce::detail
