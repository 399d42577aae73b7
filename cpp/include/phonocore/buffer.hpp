#pragma once

#include <cstddef>
#include <memory>
#include <new>
#include <utility>
#include <vector>

namespace phonocore {

// Asks the system to back a large block with huge pages, where it has them.
void advise_huge_pages(void* block, std::size_t bytes);

// First touch is most of the cost of a large table. This leaves it to the threads that fill it.
template <class T>
struct UninitialisedAllocator {
  using value_type = T;

  UninitialisedAllocator() = default;
  template <class U>
  UninitialisedAllocator(const UninitialisedAllocator<U>&) {}

  T* allocate(std::size_t size) {
    T* block = std::allocator<T>().allocate(size);
    advise_huge_pages(block, size * sizeof(T));
    return block;
  }
  void deallocate(T* block, std::size_t size) { std::allocator<T>().deallocate(block, size); }

  template <class U>
  void construct(U* place) {
    ::new (static_cast<void*>(place)) U;
  }
  bool operator==(const UninitialisedAllocator&) const = default;
};

// A vector whose resize() does not zero the new elements.
template <class T>
using Buffer = std::vector<T, UninitialisedAllocator<T>>;

}  // namespace phonocore
