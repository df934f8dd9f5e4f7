/* Types for the assets of the Piccolo engine (github.com/BoomingTech/Piccolo).
 *
 * They keep the habits of real engine code on purpose: members without initial values, copies that
 * lose or share what they point to, and holders that never free. Ayna must cope with all three. */
#ifndef TESTS_PICCOLO_ENGINE_HPP
#define TESTS_PICCOLO_ENGINE_HPP

#include "engine/animation.hpp"
#include "engine/camera.hpp"
#include "engine/math.hpp"
#include "engine/physics.hpp"
#include "engine/rendering.hpp"
#include "engine/world.hpp"

#endif
