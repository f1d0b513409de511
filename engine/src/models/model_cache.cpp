#include "models/prepared.hpp"
#include "platform/files.hpp"

#include <algorithm>
#include <map>
#include <mutex>

namespace deuce::detail {
namespace {

struct CacheEntry {
    std::weak_ptr<const PreparedModel> model;
    std::vector<FileStamp> stamps;
};

std::vector<FileStamp> stampsOf(const PreparedModel& model) { return {model.files.begin(), model.files.end()}; }

} // namespace

std::shared_ptr<const PreparedModel> cachedModel(const std::filesystem::path& path) {
    static std::mutex mutex;
    static std::map<std::filesystem::path, CacheEntry> cache;
    // One reader at a time, or each child process would inherit the other's pipe.
    const std::lock_guard lock(mutex);
    if (const auto entry = cache.find(path); entry != cache.end()) {
        auto model = entry->second.model.lock();
        if (model && stampsOf(*model) == entry->second.stamps) return model;
        cache.erase(entry);
    }
    std::erase_if(cache, [](const auto& entry) { return entry.second.model.expired(); });

    // A file that changed within one step of the file system's clock could change again and keep its stamp.
    const auto settled = std::chrono::system_clock::now() - std::chrono::milliseconds(50);
    auto model = std::make_shared<const PreparedModel>(prepareModel(path, importModel(path)));
    std::vector<FileStamp> stamps = stampsOf(*model);
    const auto isSettled = [&](const FileStamp& stamp) { return stamp.changed < settled; };
    // A file that was missing may be there next time.
    if (!model->missesFiles && std::all_of(stamps.begin(), stamps.end(), isSettled))
        cache[path] = {model, std::move(stamps)};
    return model;
}

} // namespace deuce::detail
