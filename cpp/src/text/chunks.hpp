#pragma once

#include <string>

#include "phonocore/text.hpp"

namespace phonocore {

inline bool is_line_end(char byte) { return byte == '\n' || byte == '\r'; }
inline bool is_blank(char byte) { return byte == ' ' || byte == '\t'; }
inline bool ends_token(char byte) { return static_cast<unsigned char>(byte) <= ' '; }

// Whole lines; or, where a line is longer than a chunk, whole tokens.
struct Chunk {
  static constexpr std::size_t usual_size = 1 << 17;
  static constexpr std::size_t slack = 128;  // kernels read a little past the end
  Buffer<char> bytes;
  std::size_t size = 0;
  std::size_t index = 0;

  char* begin() { return bytes.data(); }
  char* end() { return bytes.data() + size; }
  bool ends_line() const { return is_line_end(bytes[size - 1]); }
};

// Cuts a source into chunks small enough to stay in cache. The last one always ends a line.
class ChunkReader {
 public:
  explicit ChunkReader(const ByteSource& source) : source_(source) {}

  bool next(Chunk& chunk);
  bool finished() const { return finished_; }

 private:
  const ByteSource& source_;
  std::string carried_;
  std::size_t chunks_ = 0;
  bool finished_ = false;
};

}  // namespace phonocore
