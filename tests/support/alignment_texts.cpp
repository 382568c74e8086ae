#include "tests/support/alignment_texts.h"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>
#include <zlib.h>

namespace logodds::test {
namespace {

std::string alignmentOpening(const Alignment& family, AlignmentFormat format) {
  switch (format) {
    case AlignmentFormat::Fasta:
      return {};
    case AlignmentFormat::Stockholm:
      return fmt::format("# STOCKHOLM 1.0\n#=GF ID {}\n", family.name);
    case AlignmentFormat::Clustal:
      return "CLUSTAL W multiple sequence alignment\n\n";
    case AlignmentFormat::Blocks:
      return fmt::format("ID   {}; BLOCK\nBL   width={}\n", family.name, family.width());
    case AlignmentFormat::Msf: {
      std::string text = fmt::format("PileUp\n\n MSF: {} Type: P Check: 0 ..\n\n", family.width());
      for (size_t row = 0; row < family.rowCount(); ++row)
        text += fmt::format(" Name: {} Len: {} Check: 0 Weight: 1\n", family.rowName(row), family.width());
      return text + "\n//\n\n";
    }
    default:
      return fmt::format(" {} {}\n", family.rowCount(), family.width());
  }
}

}  // namespace

std::string alignmentText(const Alignment& family, AlignmentFormat format, size_t wrap) {
  using enum AlignmentFormat;
  std::string text = alignmentOpening(family, format);
  if (format == Blocks) wrap = family.width();
  const auto addLine = [&](size_t row, size_t at) {
    const bool isNamed = at == 0 || format == Stockholm || format == Clustal || format == Msf;
    if (isNamed && format == Fasta) text.append(">").append(family.rowName(row)).append("\n");
    if (isNamed && format != Fasta)
      text.append(family.rowName(row)).append(format == Blocks ? " ( 1) " : "  ");
    text.append(family.row(row).substr(at, wrap)).append(format == Blocks ? " 100\n" : "\n");
  };
  if (format == Fasta || format == PhylipSequential) {
    for (size_t row = 0; row < family.rowCount(); ++row)
      for (size_t at = 0; at < family.width(); at += wrap) addLine(row, at);
  } else {
    for (size_t at = 0; at < family.width(); at += wrap) {
      for (size_t row = 0; row < family.rowCount(); ++row) addLine(row, at);
      text += '\n';
    }
  }
  return format == Stockholm || format == Blocks ? text + "//\n" : text;
}

std::string gzipped(std::string_view bytes) {
  constexpr int kGzipWindow = 15 + 16;
  z_stream stream{};
  deflateInit2(&stream, 4, Z_DEFLATED, kGzipWindow, 8, Z_DEFAULT_STRATEGY);
  std::string packed(deflateBound(&stream, bytes.size()), 0);
  stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(bytes.data()));
  stream.avail_in = bytes.size();
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_out = packed.size();
  deflate(&stream, Z_FINISH);
  packed.resize(stream.total_out);
  deflateEnd(&stream);
  return packed;
}

std::string archived(const std::vector<std::pair<std::string, std::string>>& files, const char* format,
                     const char* filter) {
  std::string packed;
  archive* writer = archive_write_new();
  archive_write_set_format_by_name(writer, format);
  if (filter) archive_write_add_filter_by_name(writer, filter);
  archive_write_set_bytes_per_block(writer, 0);
  const auto append = [](archive*, void* into, const void* bytes, size_t size) {
    static_cast<std::string*>(into)->append(static_cast<const char*>(bytes), size);
    return static_cast<la_ssize_t>(size);
  };
  archive_write_open(writer, &packed, nullptr, append, nullptr);
  for (const auto& [path, bytes] : files) {
    archive_entry* entry = archive_entry_new();
    archive_entry_set_pathname(entry, path.c_str());
    archive_entry_set_filetype(entry, path.ends_with('/') ? AE_IFDIR : AE_IFREG);
    archive_entry_set_size(entry, std::ssize(bytes));
    archive_write_header(writer, entry);
    archive_write_data(writer, bytes.data(), bytes.size());
    archive_entry_free(entry);
  }
  archive_write_free(writer);
  return packed;
}

std::string notesOf(const Progress& progress) {
  std::string text;
  for (const Message& note : progress.notes()) text += note.text() + "\n";
  return text;
}

}  // namespace logodds::test
