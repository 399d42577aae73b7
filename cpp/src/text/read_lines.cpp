#include <algorithm>
#include <deque>

#include "text/scan.hpp"

namespace phonocore {
namespace {

struct Piece {
  std::size_t chunk;
  std::vector<Id> ids = {};
  std::string heads = {};
};

class KeepingSink : public IdSink {
 public:
  explicit KeepingSink(std::deque<Piece>& pieces) : pieces_(pieces) {}

  std::string* begin_chunk(std::size_t chunk) override {
    pieces_.push_back({chunk});
    return &pieces_.back().heads;
  }

  void take(std::span<const Id> ids) override {
    pieces_.back().ids.insert(pieces_.back().ids.end(), ids.begin(), ids.end());
  }

 private:
  std::deque<Piece>& pieces_;
};

}  // namespace

Lines read_lines(const Text& text, const Execution& execution) {
  Team team(execution);
  std::vector<std::deque<Piece>> by_worker(team.size());
  Lines lines;
  lines.summary = scan(text, team, [&](unsigned worker) {
    return std::make_unique<KeepingSink>(by_worker[worker]);
  });

  std::vector<Piece*> pieces;
  for (auto& own : by_worker) {
    for (Piece& piece : own) pieces.push_back(&piece);
  }
  std::ranges::sort(pieces, {}, &Piece::chunk);
  std::vector<std::size_t> starts{0};
  for (const Piece* piece : pieces) {
    starts.push_back(starts.back() + piece->ids.size());
    lines.heads += piece->heads;
  }
  lines.ids.resize(starts.back());
  team.for_each(pieces.size(), [&](std::size_t i, unsigned) {
    std::ranges::copy(pieces[i]->ids, lines.ids.data() + starts[i]);
    pieces[i]->ids = std::vector<Id>();
  });
  return lines;
}

}  // namespace phonocore
