#include <QTest>

#include <sstream>

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/evaluate/coverage.h"
#include "core/evaluate/library_split.h"
#include "core/formats/sequences/sequence_reader.h"
#include "core/io/text.h"
#include "core/matrix/matrix_library.h"
#include "core/matrix/score_table.h"
#include "core/search/all_against_all.h"
#include "core/search/literature/drift_case.h"
#include "core/search/profile/composition.h"
#include "core/search/profile/iterated_ranking.h"
#include "core/search/profile/profile_rows.h"
#include "core/search/profile/pssm.h"
#include "core/search/statistics/seg.h"
#include "tests/support/data.h"
#include "tests/support/programs.h"
#include "tests/support/random_sequences.h"

using namespace logodds;
using namespace logodds::test;

namespace {

ProfilePrior priorOf(const std::string& name) {
  const SubstitutionMatrix matrix = loadMatrix(name);
  return {matrix, {scoreTable(matrix), defaultGaps(matrix)}};
}

std::string numberedFasta(const Sequences& sequences) {
  std::string text;
  for (size_t index = 0; index < sequences.size(); ++index)
    text += fmt::format(">s{}\n{}\n", index, sequences[index].residues);
  return text;
}

std::vector<Words> wordsByLine(const std::string& text) {
  std::vector<Words> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) {
    std::istringstream words(line);
    lines.emplace_back(std::istream_iterator<std::string>(words), std::istream_iterator<std::string>());
  }
  return lines;
}

std::vector<IteratedResult> iterate(const Sequences& library, const std::vector<IteratedQuery>& queries,
                                    const IterationOptions& options, const Literature* literature = nullptr,
                                    const std::string& matrix = "BLOSUM62") {
  Progress progress;
  std::vector<IteratedResult> results;
  IteratedSearcher(library, priorOf(matrix), options, literature, progress)
      .search(
          queries, [&](size_t, IteratedResult&& result) { results.push_back(std::move(result)); }, progress);
  return results;
}

/// The profile from BLAST's rows of "qstart qseq sseq evalue".
Profile profileOfBlastHits(const Codes& query, const std::vector<Words>& rows, const ProfilePrior& prior,
                           int pseudocount) {
  std::deque<PairAlignment> alignments;
  std::deque<Codes> subjects;
  std::vector<ProfileMember> members;
  for (Words row : rows) {
    if (row.size() != 4 || std::strtod(row[3].c_str(), nullptr) >= 0.001) continue;
    PairAlignment& alignment = alignments.emplace_back(PairAlignment{.queryStart = std::stoul(row[0]) - 1});
    for (size_t column = 0; column < row[1].size(); ++column)
      alignment.steps.push_back(row[1][column] == '-'   ? Step::SubjectOnly
                                : row[2][column] == '-' ? Step::QueryOnly
                                                        : Step::Pair);
    std::erase(row[2], '-');
    members.push_back({&alignment, subjects.emplace_back(encodeResidues(row[2]))});
  }
  Progress progress;
  return buildProfile(query, members, prior,
                      pseudocount > 0 ? std::optional<double>(pseudocount) : std::nullopt, progress);
}

}  // namespace

class ProfileTest : public QObject {
  Q_OBJECT

  Progress progress_;
  const DriftCase drift_ = driftCase();
  const Literature texts_{drift_.library.sequences, drift_.texts, progress_};

  IteratedResult iterateDrift(const IterationOptions& options, std::vector<Overrule> overrules = {}) {
    return iterate(drift_.library.sequences, {{drift_.query, "", std::move(overrules)}}, options, &texts_)
        .at(0);
  }
  size_t significant(const Round& round, std::string_view prefix) {
    return std::ranges::count_if(round.hits, [&](const RoundHit& hit) {
      return hit.evalue < 0.001 && drift_.library.sequences[hit.subject].name.starts_with(prefix);
    });
  }
  RoundHit hitNamed(const Round& round, std::string_view name) {
    for (const RoundHit& hit : round.hits)
      if (drift_.library.sequences[hit.subject].name == name) return hit;
    return {};
  }

 private slots:
  void segMasksARepeatAndLeavesTheRest() {
    const auto masked = [&](const std::string& residues) {
      return maskSequences({{"", "", residues}}, progress_)[0].residues;
    };
    QCOMPARE(masked("MKTWYHCDEFGILNPRSVQQQQQQQQQQQQQQMKTWYHCDEFGILNPRSV"),
             "MKTWYHCDEFGILNPRSVXXXXXXXXXXXXXXMKTWYHCDEFGILNPRSV");
    QCOMPARE(masked("QQQQQQQQQQQ"), "QQQQQQQQQQQ");
    QCOMPARE(masked(std::string(40000, 'A')), std::string(40000, 'X'));
  }

  void masksEqualSegmaskers() {
    REQUIRE_DATA(kAstral40);
    REQUIRE_PROGRAM("segmasker");
    const Sequences library = readSequences(dataPath(kAstral40), progress_);
    const Scratch scratch;
    const Outcome peer = run({"segmasker", "-in", scratch.write("in.fa", numberedFasta(library)), "-window",
                              "12", "-locut", "1.8", "-hicut", "2.0", "-outfmt", "fasta"});
    std::vector<std::string> theirs;
    for (const Words& line : wordsByLine(peer.out)) {
      if (line.at(0).starts_with('>')) {
        theirs.emplace_back();
      } else {
        for (const char letter : line[0]) theirs.back() += letter >= 'a' ? 'X' : letter;
      }
    }
    const Sequences ours = maskSequences(library, progress_);
    QCOMPARE(theirs.size(), ours.size());
    size_t different = 0;
    for (size_t index = 0; index < ours.size(); ++index) different += ours[index].residues != theirs[index];
    qInfo("%zu of %zu masks differ", different, ours.size());
    QVERIFY(different <= ours.size() / 1000);
  }

  void givenPsiblastsAlignmentsScoresAreWithinOneOfIts() {
    REQUIRE_DATA(kAstral40);
    REQUIRE_PROGRAM("psiblast");
    const Sequences library = readSequences(dataPath(kAstral40), progress_);
    const Scratch scratch;
    QCOMPARE(
        run({"makeblastdb", "-dbtype", "prot", "-in", scratch.write("db", numberedFasta(library))}).status,
        0);
    SubstitutionMatrix withTargets = loadMatrix("BLOSUM62");
    withTargets.targetFrequencies = loadMatrix(dataPath("blocks/blosum62.qij")).targetFrequencies;
    withTargets.unroundedBits = loadMatrix(dataPath("blocks/blosum62.sij")).unroundedBits;
    const std::array priors{ProfilePrior(withTargets, priorOf("BLOSUM62").scoring), priorOf("BLOSUM62")};
    std::array<size_t, 2> equal{};
    size_t cells = 0;
    for (size_t index = 0; index < library.size(); index += 690) {
      const int pseudocount = index % 20;
      const Outcome peer = run({"psiblast",
                                "-db",
                                "db",
                                "-query",
                                scratch.write("q.fa", numberedFasta({library[index]})),
                                "-inclusion_ethresh",
                                "0.001",
                                "-evalue",
                                "0.0009",
                                "-comp_based_stats",
                                "0",
                                "-max_hsps",
                                "1",
                                "-pseudocount",
                                std::to_string(pseudocount),
                                "-save_pssm_after_last_round",
                                "-out_ascii_pssm",
                                "pssm",
                                "-outfmt",
                                "6 qstart qseq sseq evalue"},
                               scratch.path());
      QCOMPARE(peer.status, 0);
      const auto theirs = wordsByLine(readFile(scratch.path("pssm")));
      const size_t length = library[index].residues.size();
      for (size_t kind = 0; kind < priors.size(); ++kind) {
        const Round round{profileOfBlastHits(encodeResidues(library[index].residues), wordsByLine(peer.out),
                                             priors[kind], pseudocount)};
        const auto ours = wordsByLine(asciiPssm(round, {matrixProfile(round.profile.query, priors[kind])}));
        QCOMPARE(ours.size(), theirs.size());
        QCOMPARE(ours[2], theirs[2]);
        for (size_t line = 3; line < 3 + length; ++line) {
          QCOMPARE(ours[line].size(), 44U);
          for (size_t field = 2; field < 42 && ours[line][1] != "X"; ++field) {
            QVERIFY2(std::abs(std::stoi(ours[line][field]) - std::stoi(theirs[line][field])) <= 1,
                     fmt::format("query {}, prior {}:\n{}\n{}", index, kind, joined(ours[line], " "),
                                 joined(theirs[line], " "))
                         .c_str());
            equal[kind] += field < 22 && ours[line][field] == theirs[line][field];
          }
        }
        const size_t ungapped = ours.size() - 4;
        COMPARE_NEAR(std::stod(ours[ungapped][2]), std::stod(theirs[ungapped][2]), 0.005);
        COMPARE_NEAR(std::stod(ours[ungapped][3]), std::stod(theirs[ungapped][3]), 0.002);
      }
      cells += length * kResidueCount;
    }
    qInfo("Of %zu scores, %zu are equal with target frequencies and %zu without", cells, equal[0], equal[1]);
    QVERIFY(equal[0] > 0.95 * cells && equal[1] > 0.8 * cells);
  }

  void redundantRowsGoInPsiblastsOrder() {
    constexpr size_t kLength = 110;
    Random random(3);
    const Codes query = encodeResidues(randomResidues(kLength, random));
    std::vector<Codes> rows{encodeResidues(randomResidues(kLength, random))};
    while (rows.size() < 300) {
      rows.push_back(rows[random.below(rows.size())]);
      for (int change = 0; change < 4; ++change)
        rows.back()[random.below(kLength)] = random.below(kResidueCount);
    }
    const PairAlignment gapless{.steps = std::vector(kLength, Step::Pair)};
    std::vector<ProfileMember> members;
    members.reserve(rows.size());
    for (const Codes& row : rows) members.push_back({&gapless, row});
    std::vector<Codes> found;
    for (const ProfileRow& row : profileRows(query, members, progress_)) found.push_back(row.cells);

    for (size_t distance = 1; distance < rows.size(); ++distance)
      for (size_t worse = distance; worse < rows.size(); ++worse) {
        const Codes& better = rows[worse - distance];
        if (better.empty() || rows[worse].empty()) continue;
        const int equal = std::inner_product(better.begin(), better.end(), rows[worse].begin(), 0,
                                             std::plus(), std::equal_to());
        if (equal >= 0.94 * kLength) rows[worse].clear();
      }
    std::erase(rows, Codes());
    QVERIFY(rows.size() > 30 && rows.size() < 200);
    rows.insert(rows.begin(), query);
    QVERIFY(found == rows);
  }

  void aProfileHasTheLambdaOfAnyMatrix() {
    for (const char* name : {"BLOSUM62", "PAM250", "VTML200"}) {
      const auto results = iterate(drift_.library.sequences, {{drift_.query}}, {}, nullptr, name);
      QVERIFY(results[0].rounds.size() > 1);
      const Profile& profile = results[0].rounds.back().profile;
      const double lambda = priorOf(name).lambda;
      double sum = 0;
      for (const ScoreRow& row : profile.scores)
        for (int residue = 0; residue < kResidueCount; ++residue)
          sum += kRobinsonBackground[residue] * std::exp(lambda * row[residue]);
      COMPARE_NEAR(sum / profile.scores.size(), 1, 0.01);
    }
  }

  void aMatrixWithoutLambdaIsRefused() {
    const SubstitutionMatrix matrix = loadMatrix("BLOSUM62");
    VERIFY_CONTAINS(errorOf([&] { ProfilePrior(matrix, {}); }), "BLOSUM62 cannot make a profile");
  }

  void aSharedBiasScalesScoresDown() {
    const ProfilePrior prior = priorOf("BLOSUM62");
    const Codes biased = encodeResidues("CWHYCMWFHCYWMCHFWYCMHWFYCPGWHC");
    const Profile profile = matrixProfile(biased, prior);
    CompositionRescorer rescorer(profile, prior);
    QCOMPARE(rescorer.scaleFor(biased), 0.5);
    QCOMPARE(rescorer.scaleFor(encodeResidues("MKTAEIAKQRDLSVNG")), 1.0);
    QVERIFY(rescorer.align(biased, progress_).score * 2 ==
            PairAligner({biased}, prior.scoring).score(biased, progress_));
  }

  void theConstructedCaseDriftsOnlyWithoutTheFilter() {
    const IteratedResult plain = iterateDrift({});
    QCOMPARE(significant(plain.rounds.front(), "transporter"), 0U);
    QCOMPARE(significant(plain.rounds.back(), "transporter"), 25U);
    QCOMPARE(hitNamed(plain.rounds.back(), "bridge").enteredRound, 1);
    for (const WordWeights weights : {WordWeights::Counts, WordWeights::Idf}) {
      const IteratedResult filtered = iterateDrift({.drop = 0.1, .wordWeights = weights});
      QVERIFY(filtered.converged);
      QCOMPARE(significant(filtered.rounds.back(), "transporter"), 0U);
      QVERIFY(significant(filtered.rounds.back(), "kinase") > significant(filtered.rounds.front(), "kinase"));
      QCOMPARE(hitNamed(filtered.rounds.back(), "bridge").fate, Fate::Dropped);
      QCOMPARE(hitNamed(filtered.rounds.back(), "kinase_query").fate, Fate::Self);
    }
  }

  void theFilterRoundsDownAndDropsTheLeastSimilar() {
    const Round round = iterateDrift({.rounds = 1, .drop = 0.2}).rounds.at(0);
    const auto dropped = std::ranges::count(round.hits, Fate::Dropped, &RoundHit::fate);
    QCOMPARE(dropped, (dropped + std::ranges::count(round.hits, Fate::Included, &RoundHit::fate)) / 5);
    for (const RoundHit& out : round.hits)
      for (const RoundHit& in : round.hits)
        QVERIFY(out.fate != Fate::Dropped || in.fate != Fate::Included || out.similarity <= in.similarity);
  }

  void overrulingTheBridgeDecidesTheDrift() {
    const size_t bridge = hitNamed(iterateDrift({.rounds = 1}).rounds[0], "bridge").subject;
    QCOMPARE(significant(iterateDrift({}, {{bridge, false, 1}}).rounds.back(), "transporter"), 0U);
    const IteratedResult forced = iterateDrift({.drop = 0.1}, {{bridge, true, 2}});
    QCOMPARE(hitNamed(forced.rounds.at(0), "bridge").fate, Fate::Dropped);
    QCOMPARE(hitNamed(forced.rounds.at(1), "bridge").fate, Fate::ForcedIn);
    QVERIFY(significant(forced.rounds.back(), "transporter") > 20);
  }

  void textIsNeededOnlyToDrop() {
    VERIFY_CONTAINS(errorOf([&] { iterate(drift_.library.sequences, {{drift_.query}}, {.drop = 0.1}); }),
                    "The library has no text");
    const Sequence unknown{.name = "unknown", .residues = drift_.query.residues + "W"};
    const auto results =
        iterate(drift_.library.sequences, {{unknown}, {unknown, "a serine kinase"}}, {.drop = 0.1}, &texts_);
    QCOMPARE(significant(results[0].rounds.back(), "transporter"), 25U);
    QCOMPARE(significant(results[1].rounds.back(), "transporter"), 0U);
  }

  void degenerateQueriesEndAfterOneRound() {
    for (const IteratedResult& result :
         iterate(drift_.library.sequences,
                 {{{"", "", "W"}}, {{"", "", std::string(50, 'Q')}}, {{"", "", "XXBZUOJ"}}}, {})) {
      QVERIFY(result.converged && result.rounds.size() == 1);
      QVERIFY(asciiPssm(result.rounds[0], result.rounds[0]).find("nan") == std::string::npos);
    }
  }

  void evaluesStayCalibrated() {
    REQUIRE_DATA(kAstral40);
    const Library library = readLibrary(dataPath(kAstral40), {}, progress_);
    Random random(5);
    std::vector<IteratedQuery> shuffled;
    std::vector<IteratedQuery> real;
    constexpr size_t kStep = 138;
    for (size_t index = 0; index < library.sequences.size(); index += kStep) {
      real.push_back({library.sequences[index]});
      random.shuffle(shuffled.emplace_back(real.back()).sequence.residues);
    }
    for (const bool composition : {true, false}) {
      double chanceHits = 0;
      for (const IteratedResult& result :
           iterate(library.sequences, shuffled, {.maxEvalue = 1, .composition = composition}))
        chanceHits += result.rounds.back().hits.size();
      qInfo("Composition %d: %.2f hits a shuffled query at E < 1", composition, chanceHits / shuffled.size());
      QVERIFY(chanceHits > 0.3 * shuffled.size() && chanceHits < 3 * shuffled.size());
    }
    // A shuffled query rarely gets past round 1, so the profiles of real queries are shuffled too, by column.
    std::vector<Profile> profiles;
    for (IteratedResult& result : iterate(library.sequences, real, {.rounds = 3}))
      if (result.rounds.size() > 1) profiles.push_back(std::move(result.rounds.back().profile));
    std::vector<Query> queries;
    for (Profile& profile : profiles) {
      random.shuffle(profile.scores);
      queries.push_back({profile.query, profile.scores});
    }
    double chanceHits = 0;
    const Searcher searcher(maskSequences(library.sequences, progress_), priorOf("BLOSUM62").scoring);
    for (const QueryResult& result : searcher.search(queries, {.maxEvalue = 1}, progress_))
      chanceHits += result.hits.size();
    qInfo("%.2f hits a shuffled profile at E < 1, over %zu profiles", chanceHits / queries.size(),
          queries.size());
    QVERIFY(chanceHits > 0.3 * queries.size() && chanceHits < 3 * queries.size());
  }

  void aHitThatOnlyADriftedProfileFindsRanksLow() {
    // 0 and 1 find each other modestly. 0 lets 2 in by a whisker, and from then on finds it with a huge z.
    const Library library{
        .sequences = Sequences(1000, {"", "", "MK"}),
        .labels = {.superfamilyOf = std::vector(1000, 0), .superfamilyNames = {"a"}, .foldOf = {0}}};
    const auto hit = [](size_t subject, double z) {
      return RoundHit{{.subject = subject, .z = z}, Fate::Included};
    };
    DriftResistantRanking ranking(library.sequences);
    ranking.add(0, {.rounds = {{.hits = {hit(1, 13), hit(2, 11)}}, {.hits = {hit(2, 300), hit(1, 14)}}}});
    ranking.add(1, {.rounds = {{.hits = {hit(0, 13)}}}});
    HitPool pool(library.labels);
    ranking.rankInto(pool, progress_);
    const std::vector<Hit> hits = pool.take();
    QCOMPARE(hits.size(), 4U);
    QCOMPARE(hits[0].query + hits[0].subject, 1U);
    QCOMPARE(hits[3].query + hits[3].subject, 2U);
  }

  void roundsCoverMoreThanAPlainSearchOnAnyThreads() {
    REQUIRE_DATA(kAstral40);
    const Library whole = readLibrary(dataPath(kAstral40), {}, progress_);
    const Library library = subsetOf(whole, sampleSuperfamilies(whole.labels, 700, 1));
    const ProfilePrior prior = priorOf("BLOSUM62");
    setThreadCount(3);
    const std::vector<Hit> hits = iterateAllAgainstAll(library, prior, {}, nullptr, progress_);
    setThreadCount(1);
    QVERIFY(hits == iterateAllAgainstAll(library, prior, {}, nullptr, progress_));
    setThreadCount(0);
    const double plain =
        coverageAt(searchAllAgainstAll(library, prior.scoring, {}, progress_), library.labels, {}).quadratic;
    qInfo("Coverage %.4f against %.4f", coverageAt(hits, library.labels, {}).quadratic, plain);
    QVERIFY(coverageAt(hits, library.labels, {}).quadratic > plain + 0.01);
  }
};

QTEST_APPLESS_MAIN(ProfileTest)
#include "profile_test.moc"
