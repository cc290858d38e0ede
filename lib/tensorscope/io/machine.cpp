#include <tensorscope/core/limits.h>
#include <tensorscope/io/machine.h>

#include <QRegularExpression>

namespace tensorscope {

namespace {

Failure tooManyCards() {
    return fail(ErrorCode::Usage, fillIn(Tr::tr("llama.cpp uses at most %1 cards."), limits::cards));
}

QString describeCards(const std::vector<uint64_t>& cards) {
    const bool areAlike = std::adjacent_find(cards.begin(), cards.end(), std::not_equal_to()) == cards.end();
    if (cards.size() > 1 && areAlike)
        return fillIn("%1 × %2", cards.size(), formatMemory(cards.front()));
    QStringList sizes;
    for (const uint64_t card : cards)
        sizes << formatMemory(card);
    return sizes.join(" + ");
}

} // namespace

std::string_view backendName(Backend backend) {
    static constexpr std::array<std::string_view, allBackends.size()> names = {"cuda", "vulkan", "rocm", "metal"};
    return names[size_t(backend)];
}

QString backendTitle(Backend backend) {
    static constexpr std::array<const char*, allBackends.size()> titles = {"CUDA", "Vulkan", "ROCm", "Metal"};
    return titles[size_t(backend)];
}

std::optional<Backend> backendNamed(const QString& name) {
    for (const Backend backend : allBackends)
        if (name.trimmed().compare(backendTitle(backend), Qt::CaseInsensitive) == 0)
            return backend;
    return std::nullopt;
}

QString deviceName(Backend backend, size_t card) {
    const QString family = backend == Backend::Metal ? "MTL" : backendTitle(backend);
    return family + QString::number(card);
}

std::vector<uint64_t> Machine::gpuCapacities() const {
    if (!hasUnifiedMemory)
        return cards;
    return {cards.empty() ? ram : std::min(cards.front(), ram)};
}

QString Machine::describe() const {
    if (hasUnifiedMemory) {
        const QString pool = fillIn(Tr::tr("%1 unified, %2"), formatMemory(ram), backendTitle(backend));
        const uint64_t forGpu = gpuCapacities().front();
        return forGpu == ram ? pool : fillIn(Tr::tr("%1, %2 for the GPU"), pool, formatMemory(forGpu));
    }
    if (cards.empty())
        return fillIn(Tr::tr("%1 RAM, no GPU"), formatMemory(ram));
    return fillIn("%1 %2, %3 RAM", describeCards(cards), backendTitle(backend), formatMemory(ram));
}

Status Machine::check() const {
    if (!isDescribed())
        return fail(ErrorCode::Usage, Tr::tr("The machine has no RAM."));
    if (cards.size() > limits::cards)
        return tooManyCards();
    if (hasUnifiedMemory && cards.size() > 1)
        return fail(ErrorCode::Usage, Tr::tr("Unified memory has one GPU, so give at most one size for it."));
    if (hasUnifiedMemory && !cards.empty() && cards.front() > ram)
        return fail(ErrorCode::Usage, fillIn(Tr::tr("The GPU cannot take %1 of a unified memory of %2. Give the whole "
                                                    "memory as the RAM."),
                                             formatMemory(cards.front()), formatMemory(ram)));
    if (context == 0 || context > limits::contextTokens)
        return fail(ErrorCode::Usage,
                    fillIn(Tr::tr("A context has from 1 to %1 tokens."), formatCount(limits::contextTokens)));
    uint64_t largest = std::max(ram, margin);
    for (const uint64_t card : cards)
        largest = std::max(largest, card);
    if (largest > limits::memoryBytes)
        return fail(ErrorCode::Usage,
                    fillIn(Tr::tr("%1 is more memory than can be planned for."), formatMemory(largest)));
    return {};
}

void Machine::write(JsonWriter& json) const {
    json.beginObject();
    json.key("vram").array(cards);
    json.field("ram", ram);
    json.field("backend", backendName(backend));
    json.field("unified", hasUnifiedMemory);
    json.field("margin", margin);
    json.field("context", context);
    json.field("cache_type", cacheType);
    json.field("shell", shellName(shell));
    json.endObject();
}

std::optional<Machine> Machine::read(const Json& json) {
    Machine machine;
    for (const Json& card : json["vram"].items())
        if (const uint64_t bytes = card.toUnsigned().value_or(0); bytes > 0)
            machine.cards.push_back(bytes);
    machine.ram = json["ram"].toUnsigned().value_or(0);
    machine.backend = backendNamed(json["backend"].text()).value_or(machine.backend);
    machine.hasUnifiedMemory = json["unified"].isTrue();
    machine.margin = json["margin"].toUnsigned().value_or(machine.margin);
    machine.context = json["context"].toUnsigned().value_or(machine.context);
    if (!json["cache_type"].string().empty())
        machine.cacheType = json["cache_type"].text();
    machine.shell = shellNamed(json["shell"].text()).value_or(machine.shell);
    if (!machine.check())
        return std::nullopt;
    return machine;
}

Result<std::vector<uint64_t>> parseCards(const QString& text) {
    static const QRegularExpression oneCard(
        R"(\G[\s,;+/]*(?:(\d{1,3})\s*[x×*]\s*)?([\d.]+(?:\s*[KMGTIB]+)?)(?=[\s,;+/]|$))",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression onlySeparators(R"(^[\s,;+/]*$)");
    std::vector<uint64_t> cards;
    if (text.trimmed().compare("none", Qt::CaseInsensitive) == 0)
        return cards;

    qsizetype at = 0;
    while (!text.mid(at).contains(onlySeparators)) {
        const QRegularExpressionMatch match = oneCard.match(text, at);
        if (!match.hasMatch())
            return fail(ErrorCode::Usage,
                        fillIn(Tr::tr("\"%1\" is not a list of cards such as 24G,16G or 2x24G."), printable(text)));
        TS_ASSIGN(const uint64_t bytes, parseMemory(match.captured(2)));
        const size_t count = match.captured(1).isEmpty() ? 1 : match.captured(1).toUInt();
        if (bytes > 0)
            cards.insert(cards.end(), count, bytes);
        if (cards.size() > limits::cards)
            return tooManyCards();
        at = match.capturedEnd();
    }
    return cards;
}

QString formatCards(const std::vector<uint64_t>& cards) {
    QStringList sizes;
    for (const uint64_t card : cards) {
        if (card % gibibyte == 0)
            sizes << fillIn("%1 GiB", card / gibibyte);
        else
            sizes << fillIn("%1 MiB", card / mebibyte);
    }
    return sizes.join(", ");
}

Result<uint64_t> parseContext(const QString& text) {
    static const QRegularExpression form(R"(^\s*(?:(\d{1,9})\s*([KM]?)|(\d{1,3}(?:[,._ ]\d{3}){1,2}))\s*$)");
    const QRegularExpressionMatch match = form.match(text.toUpper());
    uint64_t tokens = match.captured(1).toULongLong();
    if (match.hasCaptured(3))
        tokens = match.captured(3).remove(QRegularExpression(R"(\D)")).toULongLong();
    else if (match.captured(2) == "K")
        tokens *= 1024;
    else if (match.captured(2) == "M")
        tokens *= 1024 * 1024;
    if (tokens == 0 || tokens > limits::contextTokens)
        return fail(ErrorCode::Usage,
                    fillIn(Tr::tr("\"%1\" is not a context such as 8192 or 32k, of at most %2 tokens."),
                           printable(text), formatCount(limits::contextTokens)));
    return tokens;
}

} // namespace tensorscope
