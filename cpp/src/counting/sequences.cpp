#include "counting/sequences.hpp"

#include <algorithm>
#include <bit>
#include <type_traits>

namespace phonocore {
namespace {

template <class Value>
void copy_ids(const Value* values, std::size_t size, Id* ids) {
  Value seen = 0;
  for (std::size_t i = 0; i < size; ++i) {
    seen |= values[i];
    ids[i] = static_cast<Id>(values[i]) + 1;
  }
  // A negative value turns into a huge one.
  if (static_cast<std::uint64_t>(seen) >= value_limit) throw ValueOutOfRange();
}

template <class Signed>
void copy_ids(const IntegerArray& array, std::size_t from, std::size_t size, Id* ids) {
  using Unsigned = std::make_unsigned_t<Signed>;
  if (array.is_signed) return copy_ids(static_cast<const Signed*>(array.data) + from, size, ids);
  copy_ids(static_cast<const Unsigned*>(array.data) + from, size, ids);
}

// Think of the sequences as one stream with a boundary before each. Any stretch of it can be built
// on its own, so many short sequences and one long one divide among threads alike.
// Sequence i is values offsets[i]..offsets[i + 1); copy(i, from, size, ids) fetches some of them.
template <class Copy>
void count_stream(std::span<const std::int64_t> offsets, std::span<const double> weights, Copy copy,
                  std::span<Counter> counters, Team& team) {
  constexpr std::size_t stretch = 1 << 14;
  const std::size_t sequences = offsets.size() - 1, lookahead = counters[0].order() - 1;
  const auto start = [&](std::size_t i) { return static_cast<std::size_t>(offsets[i]) + i; };
  const std::size_t length = start(sequences);
  std::vector<Buffer<Id>> id_buffers(team.size());
  std::vector<Buffer<Weight>> weight_buffers(team.size());

  team.for_each(pieces(length, stretch), [&](std::size_t task, unsigned worker) {
    const std::size_t begin = task * stretch, windows = std::min(stretch, length - begin);
    const std::size_t end = std::min(begin + windows + lookahead, length);
    Buffer<Id>& ids = id_buffers[worker];
    Buffer<Weight>& window_weights = weight_buffers[worker];
    ids.resize(windows + lookahead);
    window_weights.resize(weights.empty() ? 0 : ids.size());
    std::fill(ids.data() + (end - begin), ids.data() + ids.size(), boundary);

    std::size_t i = 0;
    for (std::size_t step = std::bit_floor(sequences); step > 0; step /= 2) {
      if (i + step < sequences && start(i + step) <= begin) i += step;
    }
    for (std::size_t at = begin; at < end; ++i) {
      const std::size_t stop = std::min(start(i + 1), end);
      if (!weights.empty()) {
        std::fill_n(window_weights.data() + (at - begin), stop - at, Weight::from(weights[i]));
      }
      if (at == start(i)) ids[at++ - begin] = boundary;
      copy(i, at - start(i) - 1, stop - at, ids.data() + (at - begin));
      at = stop;
    }
    counters[worker].add(ids.data(), windows, weights.empty() ? nullptr : window_weights.data(),
                         team);
  });
}

}  // namespace

void count_sequences(std::span<const IntegerArray> arrays, std::span<Counter> counters,
                     Team& team) {
  std::vector<std::int64_t> offsets{0};
  for (const IntegerArray& array : arrays) {
    offsets.push_back(offsets.back() + static_cast<std::int64_t>(array.size));
  }
  const auto copy = [&](std::size_t i, std::size_t from, std::size_t size, Id* ids) {
    switch (arrays[i].width) {
      case 1:
        return copy_ids<std::int8_t>(arrays[i], from, size, ids);
      case 2:
        return copy_ids<std::int16_t>(arrays[i], from, size, ids);
      case 4:
        return copy_ids<std::int32_t>(arrays[i], from, size, ids);
      case 8:
        return copy_ids<std::int64_t>(arrays[i], from, size, ids);
      default:
        throw Error("integers must be 1, 2, 4 or 8 bytes wide");
    }
  };
  count_stream(offsets, {}, copy, counters, team);
}

void count_sequences(const RaggedArray& ragged, std::span<Counter> counters, Team& team) {
  ragged.validate();
  const auto copy = [&](std::size_t i, std::size_t from, std::size_t size, Id* ids) {
    copy_ids(ragged.values.data() + ragged.offsets[i] + from, size, ids);
  };
  count_stream(ragged.offsets, ragged.weights, copy, counters, team);
}

void count_sequences(const Speaker& speaker, std::span<Counter> counters, Team& team) {
  for (std::uint64_t first = 0; first < speaker.tokens();) {
    std::vector<std::int64_t> offsets{0};  // of a batch of utterances
    std::uint64_t end = first;
    while (end < speaker.tokens() && offsets.size() < 1 << 20) {
      end += std::min(speaker.utterance_length(), speaker.tokens() - end);
      offsets.push_back(static_cast<std::int64_t>(end - first));
    }
    const auto copy = [&](std::size_t i, std::size_t from, std::size_t size, Id* ids) {
      speaker.say(first + i * speaker.utterance_length() + from, {ids, size});
      copy_ids(ids, size, ids);
    };
    count_stream(offsets, {}, copy, counters, team);
    first = end;
  }
}

}  // namespace phonocore
