#include "models/isolation.hpp"
#include "models/prepared.hpp"
#include "platform/files.hpp"
#include "resources/pixels.hpp"

#include <algorithm>
#include <map>
#include <mutex>

namespace deuce::detail {
namespace {

namespace fs = std::filesystem;

/// Holds a model without keeping its geometry or bitmaps alive.
class CacheEntry {
public:
    explicit CacheEntry(PreparedModel whole) : model(std::move(whole)), stamps(model.files.begin(), model.files.end()) {
        for (PreparedMesh& mesh : model.meshes) {
            const Bitmap bitmap = std::exchange(mesh.material.bitmap, {});
            parts.push_back({std::exchange(mesh.geometry, {}), BitmapAccess::pixels(bitmap), !bitmap.empty()});
        }
    }

    [[nodiscard]] bool unchangedSince(std::chrono::system_clock::time_point time) const {
        return std::all_of(stamps.begin(), stamps.end(), [&](const FileStamp& stamp) { return stamp.changed < time; });
    }
    [[nodiscard]] bool expired() const { return parts.front().geometry.expired(); }

    [[nodiscard]] std::optional<PreparedModel> lock() const {
        if (std::vector<FileStamp>(model.files.begin(), model.files.end()) != stamps) return std::nullopt;
        PreparedModel whole = model;
        for (std::size_t at = 0; at < parts.size(); ++at) {
            PreparedMesh& mesh = whole.meshes[at];
            mesh.geometry = parts[at].geometry.lock();
            mesh.material.bitmap = BitmapAccess::wrap(parts[at].pixels.lock());
            if (!mesh.geometry || (parts[at].textured && mesh.material.bitmap.empty())) return std::nullopt;
        }
        return whole;
    }

private:
    struct Part {
        std::weak_ptr<const Geometry> geometry;
        std::weak_ptr<const Pixels> pixels;
        bool textured = false;
    };

    PreparedModel model;
    std::vector<FileStamp> stamps;
    std::vector<Part> parts;
};

} // namespace

PreparedModel cachedModel(const fs::path& path) {
    static std::mutex mutex;
    static std::map<fs::path, CacheEntry> known;
    // One reader at a time, or each child would inherit the other's pipe.
    const std::lock_guard lock(mutex);
    if (const auto entry = known.find(path); entry != known.end()) {
        if (auto model = entry->second.lock()) return std::move(*model);
        known.erase(entry);
    }
    std::erase_if(known, [](const auto& entry) { return entry.second.expired(); });

    constexpr std::chrono::milliseconds clockStep(50);
    const auto start = std::chrono::system_clock::now();
    PreparedModel model = prepareModel(importInIsolation(path));
    // What was missing may be there next time.
    if (CacheEntry cached(model); model.warnings.empty() && cached.unchangedSince(start - clockStep)) {
        known.emplace(path, std::move(cached));
    }
    return model;
}

} // namespace deuce::detail
