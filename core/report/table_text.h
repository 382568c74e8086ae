#pragma once

#include "core/report/table.h"

// Tables as text, for people and for programs.
namespace logodds {

size_t characterCount(std::string_view utf8);

/// In columns that blanks line up.
std::string alignedText(const Table& table);
/// A line of keys, and cells parted by tabs.
std::string tabbedText(const Table& table);
/// With numbers in full, the same in every locale.
std::string csvText(const Table& table, const Message::Translator& translate = {});
std::string jsonText(const Fields& fields);

}  // namespace logodds
