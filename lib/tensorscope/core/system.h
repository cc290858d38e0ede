#pragma once

namespace tensorscope {

enum class System { Linux, Mac, Windows };

#if defined(_WIN32)
inline constexpr System thisSystem = System::Windows;
#elif defined(__APPLE__)
inline constexpr System thisSystem = System::Mac;
#else
/// Any other Unix has Linux's habits.
inline constexpr System thisSystem = System::Linux;
#endif

inline constexpr bool isWindows = thisSystem == System::Windows;

} // namespace tensorscope
