#include "core/base/prose.h"

#include <algorithm>

namespace logodds {
namespace {

Message wholeListInProse(const std::vector<Message>& items) {
  if (items.empty()) return {};
  Message list = items.front();
  for (size_t place = 1; place < items.size(); ++place)
    list = (place + 1 < items.size() ? Message::tr("%1, %2") : Message::tr("%1 and %2"))
               .with(list, items[place]);
  return list;
}

}  // namespace

Message listInProse(const std::vector<Message>& items) {
  constexpr size_t kMostNamed = 12;
  if (items.size() <= kMostNamed + 1) return wholeListInProse(items);
  std::vector<Message> named(items.begin(), items.begin() + kMostNamed);
  named.push_back(Message::tr("%1 others").with(items.size() - kMostNamed));
  return wholeListInProse(named);
}

Message listInProse(const std::vector<std::string>& names) {
  std::vector<Message> items(names.size());
  std::ranges::transform(names, items.begin(), Message::literal);
  return listInProse(items);
}

Message numbersInProse(const std::vector<int>& numbers) {
  const int step = numbers.size() > 2 ? numbers[1] - numbers[0] : 0;
  const bool isEven =
      std::ranges::adjacent_find(numbers, [step](int a, int b) { return b - a != step; }) == numbers.end();
  if (isEven && step == 1) return Message::tr("%1 to %2").with(numbers.front(), numbers.back());
  if (isEven && numbers.size() > 4)
    return Message::tr("%1 to %2 in steps of %3").with(numbers.front(), numbers.back(), step);
  std::vector<Message> items(numbers.size());
  std::ranges::transform(numbers, items.begin(),
                         [](int number) { return Message::literal(std::to_string(number)); });
  return wholeListInProse(items);
}

}  // namespace logodds
