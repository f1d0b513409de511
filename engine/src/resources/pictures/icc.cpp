#include "base/srgb.hpp"
#include "resources/pictures/formats.hpp"

#define CMS_NO_REGISTER_KEYWORD 1
#include <lcms2.h>

#include <algorithm>
#include <array>
#include <numeric>

namespace deuce::detail {
namespace {

using IccProfile = std::unique_ptr<void, cmsBool (*)(cmsHPROFILE)>;
using IccTransform = std::unique_ptr<void, void (*)(cmsHTRANSFORM)>;

/// Most profiles are sRGB under one of its many names, and those pictures keep their exact bytes.
bool changesColors(const IccTransform& transform) {
    std::vector<std::uint8_t> samples;
    for (int color = 0; color < 6 * 6 * 6; ++color) {
        for (const int level : {color % 6, color / 6 % 6, color / 36, 5})
            samples.push_back(static_cast<std::uint8_t>(51 * level));
    }
    std::vector<std::uint8_t> converted = samples;
    cmsDoTransform(transform.get(), samples.data(), converted.data(), static_cast<cmsUInt32Number>(samples.size() / 4));
    // In linear light, as rounding in a profile's primaries moves a channel that is near 0 by several levels.
    const LinearOfByte& linear = linearOfByte();
    return !std::equal(samples.begin(), samples.end(), converted.begin(), [&](int before, int after) {
        return std::abs(before - after) <= 1 || std::abs(linear[before] - linear[after]) < 0.002F;
    });
}

void convertGrey(Pixels& picture, const IccTransform& transform) {
    std::array<std::uint8_t, 256> levels{};
    std::iota(levels.begin(), levels.end(), 0);
    std::array<glm::u8vec4, 256> converted{};
    cmsDoTransform(transform.get(), levels.data(), converted.data(), levels.size());
    for (std::size_t at = 0; at < picture.rgba.size(); ++at) {
        if (at % 4 != 3) picture.rgba[at] = converted[picture.rgba[at]].g;
    }
}

} // namespace

void convertToSrgb(Pixels& picture, Bytes iccProfile) {
    if (iccProfile.empty()) return;
    const IccProfile from(cmsOpenProfileFromMem(iccProfile.data(), static_cast<cmsUInt32Number>(iccProfile.size())),
                          cmsCloseProfile);
    const IccProfile to(cmsCreate_sRGBProfile(), cmsCloseProfile);
    if (!from || !to) return;
    const bool grey = cmsGetColorSpace(from.get()) == cmsSigGrayData;
    if (!grey && cmsGetColorSpace(from.get()) != cmsSigRgbData) return;
    const IccTransform transform(
        cmsCreateTransform(from.get(), grey ? TYPE_GRAY_8 : TYPE_RGBA_8, to.get(), TYPE_RGBA_8, INTENT_PERCEPTUAL, 0),
        cmsDeleteTransform);
    if (!transform) return;
    if (grey) return convertGrey(picture, transform);
    if (!changesColors(transform)) return;
    // In place, which leaves alpha as it is.
    cmsDoTransform(transform.get(), picture.rgba.data(), picture.rgba.data(),
                   static_cast<cmsUInt32Number>(picture.rgba.size() / 4));
}

} // namespace deuce::detail
