/// \file
/// Balls that bounce, and what they bounce off.
#pragma once
