#pragma once

#include <string>

#include "hitlab/impulse.hpp"

namespace hitlab {

/// What the page needs to word a push in an engine's own terms.
struct PushFacts {
  bool takesImpulse = true;
  /// The unit of time in the engine's forces. It is empty if the engine has no call for a force.
  std::string forceTime;
  /// The change of spin as the engine reports it.
  Vec3 spin;
  std::string spinUnit;
};

Result<PushFacts> pushFacts(const ImpulseInput& input, const SceneObject& body);

} // namespace hitlab
