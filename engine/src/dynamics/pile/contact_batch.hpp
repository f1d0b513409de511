#pragma once

#include "dynamics/pile/float4.hpp"

#include <array>

namespace deuce::detail::physics {

/// In radii: balls in a pile may overlap by this much before they are moved apart. It keeps their contacts closed.
inline constexpr float allowedOverlap = 0.005F;

/// A contact in a pile: of two balls, or of a ball and something that it cannot push.
struct PileContact {
    Id first = 0;
    Id second = noId;    ///< `noId` for an obstacle or a sleeping ball.
    Id key = 0;          ///< Tells it from the first ball's other contacts, from one step to the next.
    glm::vec3 normal{0}; ///< Towards the first.
    float gap = 0;       ///< At the start of the step going in, and at its end coming out.
    float friction = 0;
    float radius = 0;      ///< Of the smaller ball.
    float normalForce = 0; ///< The last step's going in, and this step's coming out.
    glm::vec3 frictionForce{0};
    bool wall = false; ///< Against an obstacle, with which no overlap is allowed.
    glm::vec3 surfaceVelocity{0};
};

/// What a sweep reads and writes of a ball.
struct alignas(32) BallVelocity {
    Float4 linear{};  ///< The velocity, and 1 / mass.
    Float4 angular{}; ///< The spin × radius, and 1 / (inertia × mass).
};

/// Four contacts that share no ball, so that they can be solved at once.
struct ContactBatch {
    std::array<Id, 4> first{};
    std::array<Id, 4> second{};
    Vec3x4 normal;
    Vec3x4 surfaceVelocity;
    Vec3x4 frictionImpulse;
    Float4 normalImpulse{};
    Float4 normalMass{};
    Float4 tangentMass{};
    Float4 friction{};
    Float4 gapSpeed{}; ///< The gap may close this fast within the substep. An overlap adds no speed.
    Float4 startGap{};
    Float4 gapDrift{}; ///< How fast the surface's own motion closes the gap.
    Float4 allowed{};  ///< The overlap that is left alone.
    Float4 invRadius{};

    /// Fills in the masses, and applies the impulses that the last step ended with.
    void warmStart(BallVelocity* balls) {
        const Ends ends = load(balls);
        const Float4 invMass = ends.linear[0].last + ends.linear[1].last + splat(std::numeric_limits<float>::min());
        normalMass = normalMass / invMass;
        tangentMass = tangentMass / (invMass + ends.angular[0].last + ends.angular[1].last);
        frictionImpulse = frictionImpulse - dot4(frictionImpulse, normal) * normal;
        store(ends, normalImpulse, frictionImpulse, balls);
    }

    /// `moved` has each ball's displacement, after `elapsed` of the step.
    [[nodiscard]] DEUCE_ALWAYS_INLINE Float4 gapAt(const Float4* moved, float elapsed) const {
        const Gathered one = gather([&](int lane) { return moved[first[lane]]; });
        const Gathered other = gather([&](int lane) { return moved[second[lane]]; });
        return startGap + dot4(normal, one.vector - other.vector) - splat(elapsed) * gapDrift;
    }

    /// One Gauss-Seidel update. Returns the change in each normal speed, in radii a second.
    DEUCE_ALWAYS_INLINE Float4 relax(BallVelocity* balls) {
        const Ends ends = load(balls);
        const Vec3x4 velocity = ends.linear[0].vector - ends.linear[1].vector - surfaceVelocity;
        const Float4 speed = dot4(velocity, normal);
        const Float4 push = max4(normalImpulse - normalMass * (speed + gapSpeed), splat(0));
        const Vec3x4 slip = velocity - speed * normal - cross4(ends.angular[0].vector + ends.angular[1].vector, normal);
        const Vec3x4 grip = limited4(frictionImpulse - tangentMass * slip, friction * push);
        const Float4 change = push - normalImpulse;
        store(ends, change, grip - frictionImpulse, balls);
        normalImpulse = push;
        frictionImpulse = grip;
        return change * (ends.linear[0].last + ends.linear[1].last) * invRadius;
    }

    /// Moves overlapping balls apart, in proportion to the last float of each in `moved`. It adds no speed.
    /// Returns the overlaps that it removed, in radii.
    Float4 separate(Float4* moved, float elapsed) const {
        const auto one = [&](int lane) -> Float4& { return moved[first[lane]]; };
        const auto other = [&](int lane) -> Float4& { return moved[second[lane]]; };
        const Gathered a = gather(one);
        const Gathered b = gather(other);
        const Float4 gap = startGap + dot4(normal, a.vector - b.vector) - splat(elapsed) * gapDrift;
        const Float4 depth = max4(-gap - allowed, splat(0));
        const Vec3x4 shift = depth / (a.last + b.last + splat(std::numeric_limits<float>::min())) * normal;
        scatter({a.vector + a.last * shift, a.last}, one);
        scatter({b.vector - b.last * shift, b.last}, other);
        return depth * invRadius;
    }

private:
    struct Ends {
        std::array<Gathered, 2> linear;
        std::array<Gathered, 2> angular;
    };

    DEUCE_ALWAYS_INLINE Ends load(const BallVelocity* balls) const {
        return {{gather([&](int lane) { return balls[first[lane]].linear; }),
                 gather([&](int lane) { return balls[second[lane]].linear; })},
                {gather([&](int lane) { return balls[first[lane]].angular; }),
                 gather([&](int lane) { return balls[second[lane]].angular; })}};
    }

    DEUCE_ALWAYS_INLINE void store(const Ends& ends, Float4 push, const Vec3x4& grip, BallVelocity* balls) const {
        const Vec3x4 impulse = push * normal + grip;
        const Vec3x4 turn = cross4(normal, grip);
        const auto& [linear, angular] = ends;
        scatter({linear[0].vector + linear[0].last * impulse, linear[0].last},
                [&](int lane) -> Float4& { return balls[first[lane]].linear; });
        scatter({angular[0].vector - angular[0].last * turn, angular[0].last},
                [&](int lane) -> Float4& { return balls[first[lane]].angular; });
        scatter({linear[1].vector - linear[1].last * impulse, linear[1].last},
                [&](int lane) -> Float4& { return balls[second[lane]].linear; });
        scatter({angular[1].vector - angular[1].last * turn, angular[1].last},
                [&](int lane) -> Float4& { return balls[second[lane]].angular; });
    }
};

} // namespace deuce::detail::physics
