#include "core/formats/alignments/command_text.h"

#include <utility>

#include "core/io/text.h"

namespace logodds {
namespace {

/// Under the first of these keys that there is; else 0.
char declaredSymbol(const CommandSettings& settings, std::initializer_list<const char*> keys) {
  for (const char* key : keys)
    if (const auto found = settings.find(key); found != settings.end() && found->second.size() == 1)
      return found->second[0];
  return 0;
}

}  // namespace

bool CommandText::hasMore() {
  for (std::string_view line; (rest_ = trimmed(rest_)).empty(); rest_ = line_) {
    if (!lines_.nextFilled(line)) return false;
    line_.clear();
    if (depth_ == 0 && !contains(line, "[")) line_ = std::exchange(line, {});
    bool isQuoted = false;
    for (const char byte : line) {
      if (byte == '\'' && depth_ == 0 && (isQuoted || line_.empty() || !isLetter(line_.back())))
        isQuoted = !isQuoted;
      if (byte == '[' && !isQuoted) ++depth_;
      if (depth_ == 0) line_ += byte;
      if (byte == ']' && depth_ > 0) --depth_;
    }
  }
  return true;
}

std::string CommandText::takeToken() {
  if (!hasMore()) return {};
  const char quote = rest_[0];
  if (quote != '\'' && quote != '"') {
    const std::string_view token = rest_.substr(0, std::max<size_t>(1, rest_.find_first_of(" \t;=")));
    rest_.remove_prefix(token.size());
    return std::string(token);
  }
  std::string token;
  while (rest_.starts_with(quote)) {  // a doubled quote stands for one
    rest_.remove_prefix(1);
    if (!token.empty()) token += quote;
    token += takeField(rest_, quote);
  }
  return token;
}

void CommandText::takeSettings(CommandSettings& settings) {
  constexpr size_t kMostSettings = 100;
  for (std::string key; hasMore();) {
    const std::string token = upperCased(takeToken());
    if (token == ";") return;
    if (token != "=") key = token;
    std::string value = token == "=" && hasMore() && rest_[0] != ';' ? upperCased(takeToken()) : "YES";
    if (settings.size() < kMostSettings) settings[key] = std::move(value);
  }
  lines_.fail(Message::tr("the last command has no closing semicolon; the file may be cut off"));
}

DeclaredSymbols::DeclaredSymbols(const CommandSettings& settings, LineReader& lines)
    : gap_(declaredSymbol(settings, {"GAP", "INDEL"})),
      missing_(declaredSymbol(settings, {"MISSING"})),
      match_(declaredSymbol(settings, {"MATCHCHAR", "IDENTICAL"})) {
  const auto type = settings.find("DATATYPE");
  if (type == settings.end() || type->second.starts_with("PROT") || type->second.starts_with("AMINO")) return;
  if (isAmong(type->second, "DNA RNA NUCLEOTIDE"))
    lines.alphabet.declared = "dna";
  else if (lines.alphabet.letters.empty())
    lines.refuseAt(lines.lineNumber(),
                   Message::tr("the data type is %1, not protein").with(excerpt(type->second)));
}

std::string_view DeclaredSymbols::usual(std::string_view text) {
  cells_.clear();
  for (size_t at = 0; at < text.size(); ++at) {
    const char cell = upperCase(text[at]);
    if (cell == '{' || cell == '(') {
      at = std::min(text.size(), text.find_first_of("})", at));
      cells_ += 'X';
    } else if (cell == match_) {
      cells_ += '.';
    } else if (cell == gap_ || (cell == '.' && match_ && missing_ != '.')) {
      cells_ += '-';
    } else {
      cells_ += cell == missing_ && cell != 'X' ? '?' : text[at];
    }
  }
  return cells_;
}

size_t declaredCount(const CommandSettings& settings, const char* key) {
  const auto found = settings.find(key);
  return found == settings.end() ? 0 : parseCount(found->second).value_or(0);
}

void checkDeclaredSize(const Alignment& family, const CommandSettings& settings, const char* rowsKey,
                       const char* columnsKey, const LineReader& lines) {
  if (const size_t rows = declaredCount(settings, rowsKey); rows > 0 && rows != family.rowCount())
    lines.fail(Message::tr("the header names %1 rows, but %2 follow").with(rows, family.rowCount()));
  // One column may have been closing stops.
  if (const size_t columns = declaredCount(settings, columnsKey);
      columns > 0 && columns != family.width() && columns != family.width() + 1)
    lines.fail(Message::tr("the header states %1 columns, but %2 follow; the file may be cut off")
                   .with(columns, family.width()));
}

}  // namespace logodds
