#pragma once

// Highway compiles a file once for each target. Include this before any of its headers, so that all files agree on
// them.

// The scalable targets have no fixed 128-bit vector, and NEON covers those chips.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
