#include "text/scan.hpp"

#include <algorithm>
#include <map>
#include <mutex>
#include <optional>

#include "text/heads.hpp"
#include "text/splitter.hpp"
#include "text/vocabulary.hpp"

namespace phonocore {
namespace {

class Tokeniser {
 public:
  Tokeniser(Vocabulary& vocabulary, const TextKernels& kernels)
      : cache_(vocabulary), kernels_(kernels) {}

  // Works through the text in blocks that stay in the first-level cache. `at` follows the token in
  // hand, for errors.
  void run(const char* text, const char* end, IdSink& sink, const char*& at) {
    while (text < end) {
      const char* stop = text + std::min(block, static_cast<std::size_t>(end - text));
      const std::size_t tokens =
          kernels_.find_tokens(text, static_cast<std::size_t>(stop - text), starts_.data());
      Id* out = ids_.data();
      for (std::size_t i = 0; i < tokens; ++i) {
        i += kernels_.translate(text, starts_.data() + i, tokens - i, cache_.table(), out);
        if (i == tokens) break;
        at = text + starts_[i];
        const char* token_end = ends_token(*at) ? at + 1 : std::find_if(at, end, ends_token);
        const std::vector<Id>& meaning = cache_.look_up({at, token_end});
        const auto written = static_cast<std::size_t>(out - ids_.data());
        ids_.resize(std::max(ids_.size(), written + meaning.size() + tokens - i));
        out = std::ranges::copy(meaning, ids_.data() + written).out;
      }
      sink.take({ids_.data(), out});
      text = ends_token(stop[-1]) ? stop : std::find_if(stop, end, ends_token);
    }
  }

 private:
  static constexpr std::size_t block = 1 << 13;
  TokenCache cache_;
  const TextKernels& kernels_;
  Buffer<std::uint32_t> starts_ = Buffer<std::uint32_t>(block + 64);
  Buffer<Id> ids_ = Buffer<Id>(block);
};

// Chunks finish in any order. This works out the line number of the first fault all the same.
class LineLedger {
 public:
  void passed(std::size_t chunk, std::size_t lines) {
    const std::scoped_lock lock(mutex_);
    early_[chunk] = lines;
    while (auto next = early_.extract(chunks_)) {
      lines_ += next.mapped();
      ++chunks_;
    }
  }

  void failed(std::size_t chunk, std::size_t lines_before, const Error& error) {
    const std::scoped_lock lock(mutex_);
    if (!fault_ || chunk < fault_->chunk) fault_ = {chunk, lines_before, error.what()};
    has_fault_ = true;
  }

  bool has_fault() const { return has_fault_; }

  void throw_fault() const {
    if (!fault_) return;
    throw Error("line " + std::to_string(lines_ + fault_->lines_before + 1) + ": " + fault_->cause);
  }

 private:
  struct Fault {
    std::size_t chunk, lines_before;
    std::string cause;
  };
  std::mutex mutex_;
  std::size_t chunks_ = 0, lines_ = 0;  // of the chunks that passed without a gap
  std::map<std::size_t, std::size_t> early_;
  std::optional<Fault> fault_;
  std::atomic<bool> has_fault_ = false;
};

}  // namespace

TextSummary scan(const Text& text, Team& team, const SinkFactory& make_sink) {
  const TextKernels& kernels = team.kernels().text;
  Vocabulary vocabulary(text);
  ChunkReader reader(text.source);
  std::mutex reading;
  LineLedger ledger;
  std::atomic<std::size_t> bare_heads = 0;

  // Returns when the text ends or, unless `to_the_end`, after the first whole lines.
  const auto work = [&](unsigned worker, bool to_the_end) {
    const auto sink = make_sink(worker);
    HeadRemover remover(text.layout);
    std::optional<Splitter> splitter;
    if (text.splitting) splitter.emplace(*text.splitting);
    Tokeniser tokeniser(vocabulary, kernels);
    Chunk chunk;
    std::unique_lock turn(reading, std::defer_lock);
    const auto lines_in = [&](const char* end) {
      return kernels.count_line_ends(chunk.begin(), static_cast<std::size_t>(end - chunk.begin()));
    };
    const char* at = nullptr;
    try {
      do {
        team.check();
        if (!turn) team.wait_until([&] { return turn.try_lock(); });
        at = nullptr;
        if (ledger.has_fault() || !reader.next(chunk)) break;
        // The rest of a long line must come to this thread, so it then keeps its turn.
        if (chunk.ends_line()) turn.unlock();
        remover.remove(chunk, sink->begin_chunk(chunk.index), at);
        at = nullptr;
        if (splitter) splitter->rewrite(chunk);
        tokeniser.run(chunk.begin(), chunk.end(), *sink, at);
        ledger.passed(chunk.index, lines_in(chunk.end()));
      } while (to_the_end || turn);
      if (turn) turn.unlock();
      sink->finish();
    } catch (const Error& error) {
      ledger.failed(chunk.index, at ? lines_in(at) : 0, error);
    }
    bare_heads += remover.bare_heads();
  };

  // The first chunk goes alone: a small file then starts no thread, and most tokens become known.
  work(0, team.size() == 1 || text.may_block);
  if (!reader.finished() && !ledger.has_fault()) {
    team.for_each(team.size(), [&](std::size_t, unsigned worker) { work(worker, true); });
  }
  ledger.throw_fault();
  return {bare_heads};
}

}  // namespace phonocore
