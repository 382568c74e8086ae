#pragma once

#include "core/study/document/study.h"

// The keys of the study file. Each type lists its fields once, for reading and for writing.
namespace logodds {

template <class Value, class Type>
concept Is = std::same_as<std::remove_const_t<Value>, Type>;

void fields(Is<DataFile> auto& file, auto&& field) {
  field("path", file.path);
  field("checksum", file.checksum);
}

/// Recipes and their parts list their own.
template <class Value>
  requires requires(Value& value) { Value::fields(value, [](const char*, auto&) {}); }
void fields(Value& value, auto&& field) {
  Value::fields(value, field);
}

void fields(Is<LibrarySource> auto& source, auto&& field) {
  field("name", source.name);
  field("sequences", source.sequences);
  field("labels", source.labels);
  field("abstracts", source.abstracts);
  field("alphabet", source.alphabet);
  field("related", source.related);
}

void fields(Is<ReferenceSource> auto& source, auto&& field) {
  field("name", source.name);
  field("data", source.data);
  field("alphabet", source.alphabet);
}

void fields(Is<OutsideHits> auto& hits, auto&& field) {
  field("name", hits.name);
  field("library", hits.library);
  field("file", hits.file);
}

void fields(Is<GapCosts> auto& gaps, auto&& field) {
  field("open", gaps.open);
  field("extend", gaps.extend);
}

void fields(Is<TrainingLibrary> auto& library, auto&& field) {
  field("sequences", library.sequences);
  field("labels", library.labels);
  field("left_out", library.leftOut);
}

void fields(Is<TrainingData> auto& training, auto&& field) {
  field("files", training.files);
  field("left_out", training.leftOut);
  field("libraries", training.libraries);
}

void fields(Is<StudyMatrix> auto& matrix, auto&& field) {
  field("name", matrix.name);
  field("recipe", matrix.recipe);
  field("method", matrix.method);
  field("threshold", matrix.threshold);
  field("source", matrix.source);
  field("citation", matrix.citation);
  field("derived_from", matrix.training);
  field("gaps", matrix.gaps);
  field("scale", matrix.scale);
  field("entropy", matrix.entropy);
  field("expected", matrix.expected);
  field("alphabet_name", matrix.alphabet);
  field("alphabet", matrix.letters);
  field("scores", matrix.scores);
  field("unrounded_bits", matrix.unroundedBits);
  field("target_frequencies", matrix.targetFrequencies);
  field("unobserved", matrix.unobserved);
  field("pseudocounts", matrix.pseudocounts);
  field("stated_gaps", matrix.statedGaps);
}

void fields(Is<GapGrid> auto& grid, auto&& field) {
  field("open", grid.opens);
  field("extend", grid.extends);
  field("find", grid.grows);
}

/// All but the fit and the share to drop, which their owners name.
void profileFields(Is<IterationOptions> auto& options, auto&& field) {
  field("rounds", options.rounds);
  field("inclusion", options.inclusion);
  field("max_evalue", options.maxEvalue);
  field("mask", options.mask);
  field("composition", options.composition);
  field("pseudocount", options.pseudocount);
  field("word_weights", options.wordWeights);
}

void fields(Is<SearchMethod> auto& method, auto&& field) {
  field("statistics", method.statistics);
  profileFields(method.profile, field);
  field("drop", method.profile.drop);
}

void fields(Is<SearchBenchmark> auto& benchmark, auto&& field) {
  field("name", benchmark.name);
  field("libraries", benchmark.libraries);
  field("matrices", benchmark.matrices);
  field("gaps", benchmark.gaps);
  field("methods", benchmark.methods);
  field("errors_per_query", benchmark.errorsPerQuery);
  field("same_fold", benchmark.sameFold);
  field("normalisation", benchmark.normalisation);
  field("bootstrap_rounds", benchmark.bootstrap.rounds);
  field("seed", benchmark.bootstrap.seed);
  field("preview_size", benchmark.previewSize);
  field("exhaustive", benchmark.exhaustive);
}

void fields(Is<AlignmentBenchmark> auto& benchmark, auto&& field) {
  field("name", benchmark.name);
  field("references", benchmark.references);
  field("matrices", benchmark.matrices);
  field("gaps", benchmark.gaps);
  field("bootstrap_rounds", benchmark.bootstrap.rounds);
  field("seed", benchmark.bootstrap.seed);
}

void fields(Is<LiteratureBenchmark> auto& benchmark, auto&& field) {
  field("name", benchmark.name);
  field("libraries", benchmark.libraries);
  field("matrices", benchmark.matrices);
  field("gaps", benchmark.gaps);
  field("statistics", benchmark.options.iteration.fit);
  profileFields(benchmark.options.iteration, field);
  field("drops", benchmark.options.drops);
  field("only_with_abstracts", benchmark.options.onlyWithAbstracts);
  field("every_candidate", benchmark.options.everyCandidate);
}

void fields(Is<Sequence> auto& sequence, auto&& field) {
  field("name", sequence.name);
  field("description", sequence.description);
  field("residues", sequence.residues);
  field("alphabet", sequence.alphabet);
}

void fields(Is<StudyView> auto& view, auto&& field) {
  field("page", view.page);
  field("compared", view.compared);
  field("query", view.query);
  field("lesson", view.lesson);
  field("step", view.step);
}

void fields(Is<Study> auto& study, auto&& field) {
  field("title", study.title);
  field("paper", study.paper);
  field("alignments", study.alignments);
  field("libraries", study.libraries);
  field("references", study.references);
  field("outside_hits", study.outsideHits);
  field("search_benchmarks", study.searchBenchmarks);
  field("alignment_benchmarks", study.alignmentBenchmarks);
  field("literature_benchmarks", study.literatureBenchmarks);
  field("queries", study.queries);
  field("lecture", study.lecture);
  field("view", study.view);
  field("matrices", study.matrices);
}

}  // namespace logodds
