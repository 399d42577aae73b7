#include "kernels/kernels.hpp"

namespace phonocore::PHONOCORE_ISA {

constinit const Kernels kernels{text_kernels, product_kernels, loss_kernels, bit_kernels};

}  // namespace phonocore::PHONOCORE_ISA
