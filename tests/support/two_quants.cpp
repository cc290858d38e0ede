#include "support/two_quants.h"

namespace tensorscope::test {

TwoQuants::TwoQuants() {
    hub.put("m-Q8_0.gguf", large);
    hub.put("m-Q2_K.gguf", small);
}

void TwoQuants::stallAfterAThird() {
    hub.tamperWith(INT_MAX, large.size() / 3, [](LoopbackHub::Reply& reply) { reply.becomeRefusal(503); });
}

} // namespace tensorscope::test
