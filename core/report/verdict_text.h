#pragma once

#include <map>

#include "core/evaluate/verdicts.h"
#include "core/report/report.h"

// The words for verdicts, the same for searches and alignments.
namespace logodds {

enum class GroupKind { Superfamilies, Sets };

/// "a", "b" or "none" for scripts; for people, also why there is none.
Cell verdictCell(const Judgement& judgement);
Table::Column verdictColumn();
/// The number of groups that a verdict rests on.
Table::Column groupsColumn(GroupKind kind);
Cell edgeCell(bool isOnEdge);
Table::Column edgeColumn();

/// Whether one is better than the other and, if there is no verdict, why not.
Message verdictSentence(const Judgement& judgement, const Message& first, const Message& second,
                        GroupKind kind);

/// What a reader must know of the matrices that were tried on one library or reference source.
class Caveats {
 public:
  void add(const Message& matrix, const Overlap& overlap, bool isOnEdge);
  [[nodiscard]] std::vector<Message> sentences(const std::string& data, GroupKind kind) const;

 private:
  std::vector<Message> onEdge_, unchecked_;
  std::map<size_t, std::vector<Message>> byOverlap_;
};

/// For the methods paragraph.
Message verdictMethod(GroupKind kind);

}  // namespace logodds
