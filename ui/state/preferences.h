#pragma once

// The keys in QSettings. Nothing here affects a result.
namespace logodds::preference {

inline constexpr const char* kTheme = "theme";
inline constexpr const char* kLanguage = "language";
inline constexpr const char* kGeometry = "geometry";
inline constexpr const char* kPanels = "panels";
inline constexpr const char* kPage = "page";
inline constexpr const char* kCompared = "compared";
inline constexpr const char* kQuery = "query";
inline constexpr const char* kFigure = "figure";  ///< a group, with the export dialog's choices
inline constexpr const char* kLastStudy = "lastStudy";
inline constexpr const char* kRecentStudies = "recentStudies";

}  // namespace logodds::preference
