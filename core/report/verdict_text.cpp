#include "core/report/verdict_text.h"

#include <algorithm>
#include <fmt/format.h>

#include "core/base/decimal.h"

namespace logodds {
namespace {

Message groupsName(GroupKind kind) {
  return kind == GroupKind::Sets ? Message::tr("sets") : Message::tr("superfamilies");
}

Message listOfMatrices(const std::vector<Message>& names) {
  constexpr size_t kMostNamed = 6;
  Message list = names.front();
  for (size_t at = 1; at < std::min(names.size(), kMostNamed); ++at)
    list = Message::tr("%1; %2").with(list, names[at]);
  return names.size() > kMostNamed ? Message::tr("%1 and %2 more").with(list, names.size() - kMostNamed)
                                   : list;
}

Message findingSentence(const Judgement& judgement, const Message& first, const Message& second,
                        GroupKind kind) {
  const auto withInterval = [&](const Message& sentence) {
    return sentence.with(first, second, decimalMessage(fmt::format("{:+.4f}", judgement.interval.low)),
                         decimalMessage(fmt::format("{:+.4f}", judgement.interval.high)));
  };
  switch (judgement.finding) {
    case Finding::FirstBetter:
      return withInterval(Message::tr("%1 is better than %2: the 95% interval is %3 to %4."));
    case Finding::SecondBetter:
      return withInterval(Message::tr("%1 is worse than %2: the 95% interval is %3 to %4."));
    case Finding::Level:
      return withInterval(
          Message::tr("%1 and %2 do not differ significantly: the 95% interval is %3 to %4."));
    case Finding::TooFew:
      return Message::tr("There is no verdict: that takes at least %1 %2, and here there are %3.")
          .with(kFewestGroupsForVerdict, groupsName(kind), judgement.groups);
    case Finding::Unchecked:
      return Message::tr("%1 may have been derived from these very sequences, so there is no verdict.")
          .with(judgement.observed > 0 ? first : second);
    case Finding::Pending:
      break;
  }
  return Message::tr("The verdict on %1 and %2 waits for their bootstraps.").with(first, second);
}

}  // namespace

Cell verdictCell(const Judgement& judgement) {
  const std::array<Cell::Coded, 6> byFinding{{{"a", Message::tr("A is better")},
                                              {"b", Message::tr("B is better")},
                                              {"none", Message::tr("not significant")},
                                              {"none", Message::tr("too few to tell")},
                                              {"none", Message::tr("source not checked")},
                                              {"none", Message::tr("unfinished")}}};
  return byFinding[static_cast<size_t>(judgement.finding)];
}

Table::Column verdictColumn() {
  return {"verdict", Message::tr("Verdict"), 0,
          Message::tr("Between equal matrices, one table in twenty has any verdict at all")};
}

Table::Column groupsColumn(GroupKind kind) {
  const Message help = Message::tr("Those compared on: all that overlap the source of neither matrix");
  if (kind == GroupKind::Sets) return {"sets", Message::tr("Sets"), 0, help};
  return {"superfamilies", Message::tr("Superfamilies"), 0, help};
}

Cell edgeCell(bool isOnEdge) {
  return Cell::Coded{isOnEdge, isOnEdge ? Message::tr("on the edge") : Message()};
}

Table::Column edgeColumn() {
  return {"on_edge", Message::tr("Grid"), 0,
          Message::tr("If the best setting is on the edge of the grid, a better one may lie beyond it")};
}

Message verdictSentence(const Judgement& judgement, const Message& first, const Message& second,
                        GroupKind kind) {
  Message sentence = findingSentence(judgement, first, second, kind);
  if (!judgement.leavesOutOverlap) return sentence;
  return Message::tr("Only the %1 %2 that overlap no matrix's source count. %3")
      .with(judgement.groups, groupsName(kind), sentence);
}

void Caveats::add(const Message& matrix, const Overlap& overlap, bool isOnEdge) {
  if (isOnEdge) onEdge_.push_back(matrix);
  if (overlap.isUnchecked) unchecked_.push_back(matrix);
  if (const size_t count = std::ranges::count(overlap.groups, true)) byOverlap_[count].push_back(matrix);
}

std::vector<Message> Caveats::sentences(const std::string& data, GroupKind kind) const {
  std::vector<Message> all;
  all.reserve(byOverlap_.size());
  for (const auto& [count, matrices] : byOverlap_)
    all.push_back(
        Message::tr("In %1, %2 %3 overlap the source of %4. They flatter its figures, and are left out "
                    "of its verdicts.")
            .with(data, count, groupsName(kind), listOfMatrices(matrices)));
  if (!unchecked_.empty())
    all.push_back(
        Message::tr("The source of %1 is not at hand, so its overlap with %2 is unknown and it cannot "
                    "be called better. Add those alignments to the study.")
            .with(listOfMatrices(unchecked_), data));
  if (!onEdge_.empty())
    all.push_back(
        Message::tr("On %1, the best gap costs are on the edge of the grid, and better ones may lie "
                    "beyond it, for %2.")
            .with(data, listOfMatrices(onEdge_)));
  return all;
}

Message verdictMethod(GroupKind kind) {
  return Message::tr(
             "A difference was called significant where its 95% interval left out 0, on at least %1 %2 "
             "without close relatives in the source of either matrix. The intervals held for all "
             "comparisons at once, and allowed for the choice of the best gap setting.")
      .with(kFewestGroupsForVerdict, groupsName(kind));
}

}  // namespace logodds
