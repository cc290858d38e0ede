#pragma once

#include <memory>
#include <string>
#include <string_view>

struct evp_md_ctx_st;

namespace tensorscope {

class Sha256 {
public:
    Sha256();
    void add(std::string_view bytes);
    /// Ends the hash. Lower-case hexadecimal.
    std::string finish();

    static std::string of(std::string_view bytes);
    static bool isDigest(std::string_view text);

private:
    std::unique_ptr<evp_md_ctx_st, void (*)(evp_md_ctx_st*)> m_context;
};

} // namespace tensorscope
