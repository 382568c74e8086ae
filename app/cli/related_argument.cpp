#include "app/cli/related_argument.h"

#include "core/base/error.h"

namespace logodds {

Argument relatedArgument(std::vector<std::string>& texts) {
  return {"--related", &texts, "Pairs of superfamilies whose hits to each other are no errors", "A,B"};
}

std::vector<SuperfamilyPair> relatedPairs(const std::vector<std::string>& texts, const Labels& labels) {
  std::vector<SuperfamilyPair> pairs;
  for (const std::string& text : texts) {
    size_t comma = text.find(',');
    if (comma == std::string::npos)
      throw UsageError(
          Message::tr("--related takes two superfamilies and a comma, such as c.2.1,c.3.1, and not \"%1\"")
              .with(text));
    for (size_t at = comma; at != std::string::npos; at = text.find(',', at + 1))
      if (hasBoth(labels, {text.substr(0, at), text.substr(at + 1)})) comma = at;
    pairs.emplace_back(text.substr(0, comma), text.substr(comma + 1));
  }
  return pairs;
}

}  // namespace logodds
