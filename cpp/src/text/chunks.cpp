#include "text/chunks.hpp"

#include <algorithm>
#include <fstream>
#include <memory>

namespace phonocore {
namespace {

// Just past the last byte that passes, or 0. The final byte is left out: it may be half of a CRLF.
std::size_t last_cut(const char* bytes, std::size_t size, bool (*passes)(char)) {
  for (std::size_t cut = size - 1; cut > 0; --cut) {
    if (passes(bytes[cut - 1]) && !(bytes[cut - 1] == '\r' && bytes[cut] == '\n')) return cut;
  }
  return 0;
}

}  // namespace

ByteSource open_file(const std::filesystem::path& path, std::size_t offset) {
  auto file = std::make_shared<std::ifstream>(path, std::ios::binary);
  if (!file->seekg(static_cast<std::streamoff>(offset))) throw Error("the file cannot be opened");
  return [file](char* buffer, std::size_t size) {
    if (file->read(buffer, static_cast<std::streamsize>(size)).bad()) {
      throw Error("the file cannot be read");
    }
    return static_cast<std::size_t>(file->gcount());
  };
}

bool ChunkReader::next(Chunk& chunk) {
  if (finished_) return false;
  finished_ = true;  // and so it stays if the source throws
  chunk.index = chunks_++;
  chunk.size = 0;
  std::size_t filled = carried_.size();
  chunk.bytes.resize(filled);
  std::ranges::copy(carried_, chunk.bytes.begin());

  while (chunk.size == 0) {
    if (filled > max_token_bytes)
      throw Error("more than 16 MiB pass without a space or a line end");
    const std::size_t wanted =
        filled + std::max(Chunk::usual_size, std::min(filled, max_token_bytes / 8));
    chunk.bytes.resize(wanted + Chunk::slack);
    for (std::size_t got = 1; got > 0 && filled < wanted; filled += got) {
      got = source_(chunk.begin() + filled, wanted - filled);
    }
    if (filled < wanted) {
      chunk.bytes[filled++] = '\n';
      chunk.size = filled;
      break;
    }
    chunk.size = last_cut(chunk.begin(), filled, is_line_end);
    if (chunk.size == 0) chunk.size = last_cut(chunk.begin(), filled, is_blank);
    if (chunk.size > 0) finished_ = false;
  }
  carried_.assign(chunk.end(), filled - chunk.size);
  std::fill_n(chunk.end(), Chunk::slack - 1, ' ');
  return true;
}

}  // namespace phonocore
