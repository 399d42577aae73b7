#pragma once

#include <memory>
#include <span>

#include "phonocore/text.hpp"
#include "team.hpp"

namespace phonocore {

// Receives one thread's share of a text: whole lines, in order, but not adjacent ones.
class IdSink {
 public:
  virtual ~IdSink() = default;
  // Says which chunk's ids come next. Returns where its heads go, if they are wanted.
  virtual std::string* begin_chunk(std::size_t) { return nullptr; }
  virtual void take(std::span<const Id> ids) = 0;
  virtual void finish() {}
};

using SinkFactory = std::function<std::unique_ptr<IdSink>(unsigned worker)>;

// Tokenises a text on all of the team's threads.
TextSummary scan(const Text& text, Team& team, const SinkFactory& make_sink);

}  // namespace phonocore
