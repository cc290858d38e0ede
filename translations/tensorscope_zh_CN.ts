<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Tr</name>
    <message>
        <source>The files have the same SHA-256, so the weights are equal too.</source>
        <translation>文件的 SHA-256 相同，因此权重也相同。</translation>
    </message>
    <message>
        <source>Equal headers do not prove equal weights. Compare the values to be sure.</source>
        <translation>文件头相同并不能证明权重相同。请比较数值以确认。</translation>
    </message>
    <message>
        <source>The files&apos; SHA-256 hashes differ.</source>
        <translation>文件的 SHA-256 不同。</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <translation>无法写入文件：%1</translation>
    </message>
    <message>
        <source>The whole download is kept as %1.</source>
        <translation>完整的下载已保留为 %1。</translation>
    </message>
    <message>
        <source>Expert %1 of %2</source>
        <translation>%2 的专家 %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %Ln NaN value(s).</source>
        <translation>
            <numerusform>%1 含有 %Ln 个 NaN。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %Ln infinite value(s).</source>
        <translation>
            <numerusform>%1 含有 %Ln 个无穷大值。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is all zeros.</source>
        <translation>%1 全为零。</translation>
    </message>
    <message numerus="yes">
        <source>The values of %Ln tensor(s) were not checked: there is no decoder for %1.</source>
        <translation>
            <numerusform>有 %Ln 个张量的数值未检查：没有 %1 的解码器。</numerusform>
        </translation>
    </message>
    <message>
        <source>No SHA-256 is known for %1, as it is not from the Hub cache or Ollama&apos;s store.</source>
        <translation>%1 不是来自 Hub 缓存或 Ollama 存储，因此其 SHA-256 未知。</translation>
    </message>
    <message>
        <source>%1 matches its SHA-256.</source>
        <translation>%1 与其 SHA-256 一致。</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>注意力</translation>
    </message>
    <message>
        <source>Feed-forward</source>
        <translation>前馈</translation>
    </message>
    <message>
        <source>Experts</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>Norms</source>
        <translation>归一化</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>These values lie outside the tensor.</source>
        <translation>这些值超出了张量范围。</translation>
    </message>
    <message>
        <source>No %1 rule can give %2 its type without touching another tensor.</source>
        <translation>没有任何 %1 规则能在不影响其他张量的情况下指定 %2 的类型。</translation>
    </message>
    <message>
        <source>A shard or part of a header is missing, so the result would be incomplete. Nothing was written.</source>
        <translation>缺少分片或部分文件头，结果将不完整。未写入任何内容。</translation>
    </message>
    <message>
        <source>%1 cannot produce the type %2, so there is no rule for %3.</source>
        <translation>%1 无法生成类型 %2，因此没有 %3 的规则。</translation>
    </message>
    <message>
        <source>The quantizer copies norms, vectors and routers unchanged, so it will not honour the rules for %1.</source>
        <translation>量化器会原样复制归一化、向量和路由张量，因此不会采用 %1 的规则。</translation>
    </message>
    <message>
        <source>%1 can produce none of this model&apos;s tensors.</source>
        <translation>%1 无法生成此模型的任何张量。</translation>
    </message>
    <message>
        <source>Line %1 of the recipe names the unknown type &quot;%2&quot;.</source>
        <translation>配方第 %1 行使用了未知类型“%2”。</translation>
    </message>
    <message>
        <source>The recipe has more than the limit of %1 rules.</source>
        <translation>配方超过了 %1 条规则的上限。</translation>
    </message>
    <message>
        <source>Line %1 of the recipe is not of the form regex=type: &quot;%2&quot;.</source>
        <translation>配方第 %1 行不是 regex=type 格式：“%2”。</translation>
    </message>
    <message>
        <source>The recipe has no rules.</source>
        <translation>配方中没有规则。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Line %1: %2 is shadowed by the rule on line %3.</source>
        <translation>第 %1 行：%2 被第 %3 行的规则遮蔽。</translation>
    </message>
    <message>
        <source>Line %1: %2 matches nothing.</source>
        <translation>第 %1 行：%2 没有匹配项。</translation>
    </message>
    <message>
        <source>The shapes of %1 differ: %2 and %3.</source>
        <translation>%1 的形状不同：%2 与 %3。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a list of numbers and ranges such as 0,3-10.</source>
        <translation>“%1”不是 0,3-10 这样的数字与范围列表。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a tensor type. Types are named like Q4_K, IQ2_XS or F16.</source>
        <translation>“%1”不是张量类型。类型名形如 Q4_K、IQ2_XS 或 F16。</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Whole model</source>
        <translation>整个模型</translation>
    </message>
    <message>
        <source>The file is truncated: it ends at byte %1, before the data that is needed.</source>
        <translation>文件被截断：它在第 %1 字节处结束，早于所需数据。</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>The padding after the last tensor is missing in %1, so ggml cannot read the whole file. Rewriting it adds the padding.</source>
        <translation>%1 的最后一个张量后缺少填充，ggml 无法读取整个文件。重写文件即可补上。</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>The JSON is not valid: %1</source>
        <translation>JSON 无效：%1</translation>
    </message>
    <message>
        <source>The JSON has more than the limit of %1 values.</source>
        <translation>JSON 超过了 %1 个值的上限。</translation>
    </message>
    <message>
        <source>The JSON is nested deeper than the limit of %1 levels.</source>
        <translation>JSON 嵌套超过了 %1 层的上限。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid regular expression: %2 at character %3.</source>
        <translation>“%1”不是有效的正则表达式：第 %3 个字符处 %2。</translation>
    </message>
    <message>
        <source>The regular expression &quot;%1&quot; needs more than the limit of %2 steps on &quot;%3&quot;. Avoid nested repetition.</source>
        <translation>正则表达式“%1”在“%3”上超过了 %2 步的上限。请避免嵌套重复。</translation>
    </message>
    <message>
        <source>%1, byte %2</source>
        <translation>%1，第 %2 字节</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>scalar</source>
        <translation>标量</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 项</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a value of type %2.</source>
        <translation>“%1”不是 %2 类型的值。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a JSON array of %2 values.</source>
        <translation>“%1”不是由 %2 值组成的 JSON 数组。</translation>
    </message>
    <message>
        <source>The bitmap size must be 1 to %1 pixels.</source>
        <translation>位图大小必须为 1 到 %1 像素。</translation>
    </message>
    <message>
        <source>%1 has the type %2 instead of %3.</source>
        <translation>%1 的类型是 %2 而非 %3。</translation>
    </message>
    <message>
        <source>%1 has the wrong shape, %2.</source>
        <translation>%1 的形状 %2 有误。</translation>
    </message>
    <message>
        <source>%1 is cut off, overlaps another tensor or is too large.</source>
        <translation>%1 被截断、与其他张量重叠或过大。</translation>
    </message>
    <message>
        <source>There are %1 points but %2 flags.</source>
        <translation>有 %1 个点，却有 %2 个标志。</translation>
    </message>
    <message>
        <source>The contour ends do not rise to the last of the %1 points.</source>
        <translation>轮廓终点没有递增到 %1 个点中的最后一个。</translation>
    </message>
    <message>
        <source>A point has a flag other than 0, 1 or 2.</source>
        <translation>某个点的标志不是 0、1 或 2。</translation>
    </message>
    <message>
        <source>Cubic controls do not come in pairs between on-curve points.</source>
        <translation>三次控制点没有成对出现在曲线上的点之间。</translation>
    </message>
    <message>
        <source>This is not a font GGUF: it needs the architecture &quot;font&quot; and font.codepoint_labels.</source>
        <translation>这不是字体 GGUF：需要架构“font”和 font.codepoint_labels。</translation>
    </message>
    <message>
        <source>The metrics tensors are missing, of the wrong type, or too short to cover this glyph.</source>
        <translation>度量张量缺失、类型错误或过短，未涵盖此字形。</translation>
    </message>
    <message>
        <source>The outline is too large to render at this size.</source>
        <translation>轮廓过大，无法以此尺寸渲染。</translation>
    </message>
    <message>
        <source>FreeType cannot render this outline.</source>
        <translation>FreeType 无法渲染此轮廓。</translation>
    </message>
    <message>
        <source>Glyph %1 of the font is damaged.</source>
        <translation>字体的字形 %1 已损坏。</translation>
    </message>
    <message>
        <source>There is no face %1: the file has faces 0 to %2.</source>
        <translation>没有字面 %1：此文件的字面为 0 到 %2。</translation>
    </message>
    <message>
        <source>This is a colour-only font: its characters are colour bitmaps or layers, with no outlines of their own to store.</source>
        <translation>这是纯彩色字体：字符为彩色位图或图层，没有可存储的轮廓。</translation>
    </message>
    <message>
        <source>This is a bitmap-only font: it has no outlines to store.</source>
        <translation>这是纯位图字体：没有可存储的轮廓。</translation>
    </message>
    <message>
        <source>The font maps no Unicode character to an outline.</source>
        <translation>此字体没有将任何 Unicode 字符映射到轮廓。</translation>
    </message>
    <message>
        <source>This is not the font that the file was made from: %1 has other components there.</source>
        <translation>这不是生成该文件的字体：其中 %1 的组件不同。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>投影器</translation>
    </message>
    <message>
        <source>Imatrix</source>
        <translation>重要性矩阵</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>草稿模型</translation>
    </message>
    <message>
        <source>Manifest</source>
        <translation>清单</translation>
    </message>
    <message>
        <source>Model %1 of the manifest (%2) has no usable url and is left out.</source>
        <translation>清单中的模型 %1（%2）没有可用的 URL，已略过。</translation>
    </message>
    <message>
        <source>There is no GGUF, safetensors or tpack model here.</source>
        <translation>此处没有 GGUF、safetensors 或 tpack 模型。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not found here. The choices are:</source>
        <translation>此处未找到“%1”。可选项：</translation>
    </message>
    <message>
        <source>There are several models here. Name one by adding :NAME to the address:</source>
        <translation>此处有多个模型。请在地址后加上 :NAME 来指定一个：</translation>
    </message>
    <message>
        <source>Type id %1 is read as %2 of %3 (%4 bytes per %5 weights), because %6 does not fit the space in the file. It is used by %7.</source>
        <translation>类型 ID %1 按 %3 的 %2 读取（每 %5 个权重 %4 字节），因为 %6 与文件中的空间不符。使用者：%7。</translation>
    </message>
    <message>
        <source>The type %1 was removed from %2, whose current versions do not load it. It is used by %3.</source>
        <translation>类型 %1 已从 %2 中移除，当前版本无法加载。使用者：%3。</translation>
    </message>
    <message>
        <source>The type %1 needs %2. It is used by %3.</source>
        <translation>类型 %1 需要 %2。使用者：%3。</translation>
    </message>
    <message>
        <source>Unknown type id %1: the file is newer than this program or from a fork. The size is unknown for %2.</source>
        <translation>未知的类型 ID %1：文件比本程序新，或来自分支版本。%2 的大小未知。</translation>
    </message>
    <message>
        <source>The model needs %1, as it uses %2.</source>
        <translation>此模型使用了 %2，因此需要 %1。</translation>
    </message>
    <message>
        <source>Duplicate metadata keys, which llama.cpp refuses: %1. The last value counts here.</source>
        <translation>元数据键重复，llama.cpp 会拒绝：%1。此处以最后一个值为准。</translation>
    </message>
    <message>
        <source>Nested arrays, which llama.cpp refuses: %1.</source>
        <translation>存在嵌套数组，llama.cpp 会拒绝：%1。</translation>
    </message>
    <message>
        <source>A metadata key is empty, which llama.cpp refuses.</source>
        <translation>存在空的元数据键，llama.cpp 会拒绝。</translation>
    </message>
    <message>
        <source>general.alignment is %1 (%2), but llama.cpp needs a u32 power of two. The file is read with alignment %3.</source>
        <translation>general.alignment 为 %1（%2），但 llama.cpp 需要 u32 类型的 2 的幂。将按对齐值 %3 读取。</translation>
    </message>
    <message>
        <source>llama.cpp needs the key %1, of type %2, in a split model.</source>
        <translation>llama.cpp 要求分片模型包含类型为 %2 的键 %1。</translation>
    </message>
    <message>
        <source>llama.cpp needs each tensor aligned right after the one before it, but there is a gap or a change of order at %1.</source>
        <translation>llama.cpp 要求每个张量紧接前一个对齐存放，但 %1 处有空隙或顺序变化。</translation>
    </message>
    <message>
        <source>%1 overlaps %2 by %3 bytes, so at least one of them holds wrong data.</source>
        <translation>%1 与 %2 重叠 %3 字节，至少其中一个的数据有误。</translation>
    </message>
    <message>
        <source>%1 has %2 unused bytes after its last tensor.</source>
        <translation>%1 的最后一个张量后有 %2 个未使用的字节。</translation>
    </message>
    <message>
        <source>Duplicate tensor names, which loaders refuse: %1.</source>
        <translation>张量名重复，加载器会拒绝：%1。</translation>
    </message>
    <message>
        <source>The shape does not fit the type&apos;s blocks or the stored size for %1.</source>
        <translation>%1 的形状与类型的块或存储大小不符。</translation>
    </message>
    <message>
        <source>Names longer than 63 bytes, which llama.cpp refuses: %1.</source>
        <translation>名称超过 63 字节，llama.cpp 会拒绝：%1。</translation>
    </message>
    <message>
        <source>More than 4 dimensions, which llama.cpp refuses: %1.</source>
        <translation>维度超过 4，llama.cpp 会拒绝：%1。</translation>
    </message>
    <message>
        <source>A model may have 1 to %1 shards; this is past the limit.</source>
        <translation>模型可有 1 到 %1 个分片；已超出限制。</translation>
    </message>
    <message>
        <source>The index names the file &quot;%1&quot;, which is outside its own folder. It was not read.</source>
        <translation>索引指向了其文件夹之外的文件“%1”，未予读取。</translation>
    </message>
    <message>
        <source>The first part, %1, is missing. It holds the header; put it beside this one.</source>
        <translation>缺少包含文件头的第一部分 %1。请将它放在同一位置。</translation>
    </message>
    <message>
        <source>The file is probably damaged.</source>
        <translation>文件可能已损坏。</translation>
    </message>
    <message>
        <source>The header claims at least %1 bytes; the limit is %2.</source>
        <translation>文件头声明至少 %1 字节；上限为 %2。</translation>
    </message>
    <message>
        <source>The header is damaged: the key &quot;%1&quot; has the unknown value type %2.</source>
        <translation>文件头已损坏：键“%1”的值类型 %2 未知。</translation>
    </message>
    <message>
        <source>A string claims %1 bytes; the limit is %2.</source>
        <translation>某字符串声明 %1 字节；上限为 %2。</translation>
    </message>
    <message>
        <source>This is not a GGUF file.</source>
        <translation>这不是 GGUF 文件。</translation>
    </message>
    <message>
        <source>GGUF version %1 is not supported; versions 1 to 3 are. The file is damaged, or newer than this program.</source>
        <translation>不支持 GGUF 版本 %1，仅支持 1 到 3。文件已损坏或比本程序新。</translation>
    </message>
    <message>
        <source>The header claims %1 tensors; the limit is %2.</source>
        <translation>文件头声明 %1 个张量；上限为 %2。</translation>
    </message>
    <message>
        <source>The header claims %1 metadata keys; the limit is %2.</source>
        <translation>文件头声明 %1 个元数据键；上限为 %2。</translation>
    </message>
    <message>
        <source>An array claims %1 items; the limit is %2.</source>
        <translation>某数组声明 %1 项；上限为 %2。</translation>
    </message>
    <message>
        <source>Arrays are nested %1 deep; the limit is %2.</source>
        <translation>数组嵌套 %1 层；上限为 %2。</translation>
    </message>
    <message>
        <source>A tensor claims %1 dimensions; the limit is %2.</source>
        <translation>某张量声明 %1 个维度；上限为 %2。</translation>
    </message>
    <message>
        <source>The file is truncated inside its header, after %1 of %2 metadata keys and %3 of %4 tensor entries. Download it again.</source>
        <translation>文件在文件头内被截断（已读 %1/%2 个键、%3/%4 个张量条目）。请重新下载。</translation>
    </message>
    <message>
        <source>The size of tensor %1 overflows: its shape is %2. The file is damaged.</source>
        <translation>张量 %1 的大小溢出：其形状为 %2。文件已损坏。</translation>
    </message>
    <message>
        <source>The file is GGUF version 1, which current runtimes do not load. Rewriting it gives version 3.</source>
        <translation>文件为 GGUF 版本 1，当前运行时无法加载。重写后为版本 3。</translation>
    </message>
    <message>
        <source>The file is big-endian and needs a big-endian runtime. What is written from it here is little-endian.</source>
        <translation>文件为大端序，需要大端序运行时。在此由它写出的文件为小端序。</translation>
    </message>
    <message>
        <source>The file is truncated inside its header. Download it again.</source>
        <translation>文件在文件头内被截断。请重新下载。</translation>
    </message>
    <message>
        <source>The entry of tensor %1 has no valid shape and position. The header is damaged.</source>
        <translation>张量 %1 的条目没有有效的形状和位置。文件头已损坏。</translation>
    </message>
    <message>
        <source>%1 has the unknown type &quot;%2&quot;. Its bytes can be copied but not decoded.</source>
        <translation>%1 的类型“%2”未知。其字节可复制但无法解码。</translation>
    </message>
    <message>
        <source>Pack version %1 is not supported; version 1 is.</source>
        <translation>不支持包版本 %1，仅支持版本 1。</translation>
    </message>
    <message>
        <source>The pack&apos;s header has no list of tensors.</source>
        <translation>包的文件头没有张量列表。</translation>
    </message>
    <message>
        <source>The ternary tensor %1 has no scale. The header is damaged.</source>
        <translation>三值张量 %1 没有缩放系数。文件头已损坏。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1.</source>
        <translation>文件超过了 %1 的上限。</translation>
    </message>
    <message>
        <source>The part %1 is missing, so nothing from there on can be read.</source>
        <translation>缺少部分 %1，其后的内容都无法读取。</translation>
    </message>
    <message>
        <source>The file is split into %1 parts. Join them with cat before loading it in llama.cpp.</source>
        <translation>文件被拆为 %1 个部分。在 llama.cpp 中加载前请用 cat 连接。</translation>
    </message>
    <message>
        <source>Offline: this is the model as it was last seen, from the cache.</source>
        <translation>离线：这是缓存中上次所见的模型。</translation>
    </message>
    <message>
        <source>The server ignores Range requests. Headers can be read, but single tensors only from small files.</source>
        <translation>服务器忽略 Range 请求。可以读取文件头，但单个张量只能从小文件读取。</translation>
    </message>
    <message>
        <source>The index lists tensors that no shard holds: %1.</source>
        <translation>索引列出了任何分片都不包含的张量：%1。</translation>
    </message>
    <message>
        <source>This is a pack manifest. Name one of its models by adding :ID to the address.</source>
        <translation>这是包清单。请在地址后加上 :ID 来指定模型。</translation>
    </message>
    <message>
        <source>The model has changed since this tensor map was made: %1 differs. Open the model itself, or make a new map.</source>
        <translation>生成此张量映射后模型已更改：%1 不同。请打开模型本身或重新生成映射。</translation>
    </message>
    <message>
        <source>format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>%1 (shard %2 of %3)</source>
        <translation>%1（分片 %2/%3）</translation>
    </message>
    <message>
        <source>%1 does not match the other shards (%2). It is from a different model or was renamed.</source>
        <translation>%1 与其他分片不符（%2）。它来自其他模型或被重命名过。</translation>
    </message>
    <message>
        <source>The shards hold %1 tensors but split.tensors.count says %2. They may be from different models.</source>
        <translation>分片共含 %1 个张量，但 split.tensors.count 为 %2。它们可能来自不同模型。</translation>
    </message>
    <message>
        <source>The file is empty. The download probably failed; get it again.</source>
        <translation>文件为空。下载可能失败了，请重新获取。</translation>
    </message>
    <message>
        <source>This is a PyTorch checkpoint (a pickle, often in a zip). Open the model&apos;s safetensors or GGUF release instead.</source>
        <translation>这是 PyTorch 检查点（pickle，常位于 zip 中）。请改为打开 safetensors 或 GGUF 版本。</translation>
    </message>
    <message>
        <source>This is a zip archive or a PyTorch checkpoint. Unpack it, or open the model&apos;s safetensors or GGUF release.</source>
        <translation>这是 zip 压缩包或 PyTorch 检查点。请解压，或打开 safetensors 或 GGUF 版本。</translation>
    </message>
    <message>
        <source>This is a compressed archive. Unpack it first.</source>
        <translation>这是压缩包。请先解压。</translation>
    </message>
    <message>
        <source>This is a Git LFS pointer, not the model. Run &quot;git lfs pull&quot; in the clone, or open the model&apos;s Hub link.</source>
        <translation>这是 Git LFS 指针而非模型。请在克隆目录中运行“git lfs pull”，或打开模型的 Hub 链接。</translation>
    </message>
    <message>
        <source>This is a web page (HTML or XML), not the model. The link led to a page or an error; use the file&apos;s download link.</source>
        <translation>这是网页（HTML 或 XML）而非模型。链接指向了页面或错误，请使用文件的下载链接。</translation>
    </message>
    <message>
        <source>This is not a GGUF, safetensors or tpack file: it starts with the bytes %1. If it is a later part of a split file, open the first part.</source>
        <translation>这不是 GGUF、safetensors 或 tpack 文件：开头字节为 %1。如果它是拆分文件的后续部分，请打开第一部分。</translation>
    </message>
    <message>
        <source>This is a server&apos;s JSON error reply, not the model: &quot;%1&quot;. Fix that cause and download it again.</source>
        <translation>这是服务器的 JSON 错误响应而非模型：“%1”。请解决原因后重新下载。</translation>
    </message>
    <message>
        <source>This JSON is not a tensor map, a pack manifest or a safetensors index. Open the model&apos;s weights file instead.</source>
        <translation>此 JSON 不是张量映射、包清单或 safetensors 索引。请改为打开模型的权重文件。</translation>
    </message>
    <message>
        <source>The tensor map is damaged: the entry &quot;%1&quot; lacks a valid name, dims, type, off or nbytes.</source>
        <translation>张量映射已损坏：条目“%1”缺少有效的 name、dims、type、off 或 nbytes。</translation>
    </message>
    <message>
        <source>The tensor map is damaged: shard %1 lacks data_start or tensors.</source>
        <translation>张量映射已损坏：分片 %1 缺少 data_start 或 tensors。</translation>
    </message>
    <message>
        <source>The tensor map skips a shard number, so some tensors are missing.</source>
        <translation>张量映射跳过了某个分片编号，因此缺少部分张量。</translation>
    </message>
    <message>
        <source>There is no decoder for %1, the type of %2. Its stored bytes can still be viewed and copied.</source>
        <translation>没有 %1（%2 的类型）的解码器。仍可查看和复制其存储的字节。</translation>
    </message>
    <message>
        <source>%1 is damaged: it holds a byte above 242, which is not five trits.</source>
        <translation>%1 已损坏：含有大于 242 的字节，不是五个三进制位。</translation>
    </message>
    <message>
        <source>Only the description of %1 is here, not its weights.</source>
        <translation>此处只有 %1 的描述，没有权重。</translation>
    </message>
    <message>
        <source>The file is truncated, and %1 lies past its end. Download it again.</source>
        <translation>文件被截断，%1 位于文件末尾之后。请重新下载。</translation>
    </message>
    <message>
        <source>%1 is not a ternary tensor.</source>
        <translation>%1 不是三值张量。</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>文件头</translation>
    </message>
    <message>
        <source>Listing</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>The folder cannot be created.</source>
        <translation>无法创建文件夹。</translation>
    </message>
    <message>
        <source>this window</source>
        <translation>此窗口</translation>
    </message>
    <message>
        <source>The server asked for a pause. Waiting %1.</source>
        <translation>服务器要求暂停。等待 %1。</translation>
    </message>
    <message>
        <source>%1 redirected to an insecure address, which was not followed.</source>
        <translation>%1 重定向到不安全的地址，未予跟随。</translation>
    </message>
    <message>
        <source>The server redirected more than the limit of %1 times.</source>
        <translation>服务器重定向超过了 %1 次的上限。</translation>
    </message>
    <message>
        <source>The file was not found on the server (HTTP %1). Check the link.</source>
        <translation>服务器上未找到该文件（HTTP %1）。请检查链接。</translation>
    </message>
    <message>
        <source>The server denied access (HTTP %1). The link may have expired or need a login.</source>
        <translation>服务器拒绝访问（HTTP %1）。链接可能已过期或需要登录。</translation>
    </message>
    <message>
        <source>The server&apos;s rate limit was reached (HTTP 429). Try again in a few minutes; on the Hub, a token raises the limit.</source>
        <translation>已达到服务器的速率限制（HTTP 429）。请几分钟后重试；在 Hub 上使用令牌可提高限额。</translation>
    </message>
    <message>
        <source>The server answered with HTTP %1. Try again later.</source>
        <translation>服务器返回 HTTP %1。请稍后重试。</translation>
    </message>
    <message>
        <source>No secure connection to %1 could be made: %2</source>
        <translation>无法与 %1 建立安全连接：%2</translation>
    </message>
    <message>
        <source>The connection to %1 broke before the reply was complete.</source>
        <translation>响应完成前与 %1 的连接已中断。</translation>
    </message>
    <message>
        <source>%1 cannot be reached. You may be offline: check the connection and the proxy.</source>
        <translation>无法连接 %1。您可能处于离线状态，请检查网络和代理。</translation>
    </message>
    <message>
        <source>%1 sent nothing for %2.</source>
        <translation>%1 在 %2 内没有发送任何数据。</translation>
    </message>
    <message>
        <source>Offline mode is on (HF_HUB_OFFLINE), and this is not in the cache.</source>
        <translation>离线模式已开启（HF_HUB_OFFLINE），且缓存中没有此内容。</translation>
    </message>
    <message>
        <source>%1 is gated, and your token has no access. Request access on its page, and check that the token is valid and may read gated repositories.</source>
        <translation>%1 是受限仓库，您的令牌无权访问。请在其页面申请访问，并确认令牌有效且可读取受限仓库。</translation>
    </message>
    <message>
        <source>The revision &quot;%1&quot; was not found in %2.</source>
        <translation>在 %2 中未找到版本“%1”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not found in %2.</source>
        <translation>在 %2 中未找到“%1”。</translation>
    </message>
    <message>
        <source>The Hub has disabled access to %1.</source>
        <translation>Hub 已禁用对 %1 的访问。</translation>
    </message>
    <message>
        <source>The Hub did not accept the token.</source>
        <translation>Hub 未接受该令牌。</translation>
    </message>
    <message>
        <source>The repository %1 was not found, or your token may not see it. Check the spelling.</source>
        <translation>未找到仓库 %1，或您的令牌无权查看。请检查拼写。</translation>
    </message>
    <message>
        <source>The repository %1 was not found or is private, and the Hub did not accept the token. Check both.</source>
        <translation>仓库 %1 不存在或为私有，且 Hub 未接受该令牌。请检查两者。</translation>
    </message>
    <message>
        <source>%1 did not answer as a Hub does. Check the endpoint and the proxy.</source>
        <translation>%1 的响应不像 Hub。请检查端点和代理。</translation>
    </message>
    <message>
        <source>The repository has more than the limit of %1 files. Open one of its folders.</source>
        <translation>仓库超过了 %1 个文件的上限。请打开其中一个文件夹。</translation>
    </message>
    <message>
        <source>The file changed after it was opened. Open it again.</source>
        <translation>文件在打开后已更改。请重新打开。</translation>
    </message>
    <message>
        <source>The output is a folder. Name a file.</source>
        <translation>输出是文件夹。请指定文件。</translation>
    </message>
    <message>
        <source>This is not a regular file.</source>
        <translation>这不是普通文件。</translation>
    </message>
    <message>
        <source>The output is one of the sources, and a source is never changed. Choose another name.</source>
        <translation>输出是来源之一，而来源绝不会被更改。请换个名称。</translation>
    </message>
    <message>
        <source>This link is not valid. Copy it again.</source>
        <translation>此链接无效。请重新复制。</translation>
    </message>
    <message>
        <source>Give a path, a link or owner/repository.</source>
        <translation>请提供路径、链接或 owner/repository。</translation>
    </message>
    <message>
        <source>Links that start with %1:// are not supported. Use http, https, hf or file.</source>
        <translation>不支持以 %1:// 开头的链接。请使用 http、https、hf 或 file。</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>没有此文件或文件夹。</translation>
    </message>
    <message>
        <source>The disk is full. Free some space and try again.</source>
        <translation>磁盘已满。请释放空间后重试。</translation>
    </message>
    <message>
        <source>Another run is already writing this output. Wait for it, or choose another name.</source>
        <translation>另一个任务正在写入此输出。请等待其结束或换个名称。</translation>
    </message>
    <message>
        <source>The file shrank while it was being read. Open it again.</source>
        <translation>文件在读取时变小了。请重新打开。</translation>
    </message>
    <message>
        <source>The file changed on the server while it was being read. Try again to get the new version.</source>
        <translation>读取期间服务器上的文件已更改。请重试以获取新版本。</translation>
    </message>
    <message>
        <source>The server sent other bytes than were asked for.</source>
        <translation>服务器发送的字节与请求的不符。</translation>
    </message>
    <message>
        <source>The server ignores Range requests, so it can only send the whole file (%1). Fetch the whole model, then open your copy.</source>
        <translation>服务器忽略 Range 请求，只能发送整个文件（%1）。请获取整个模型后打开副本。</translation>
    </message>
    <message>
        <source>The server compressed the file (%1) although asked not to, so byte ranges cannot be trusted.</source>
        <translation>服务器擅自压缩了文件（%1），字节范围不可信。</translation>
    </message>
    <message>
        <source>The server ignores Range requests and gives no size. Fetch the whole model, then open your copy.</source>
        <translation>服务器忽略 Range 请求且未提供大小。请获取整个模型后打开副本。</translation>
    </message>
    <message>
        <source>This is not a folder or a repository.</source>
        <translation>这不是文件夹或仓库。</translation>
    </message>
    <message>
        <source>There is no metadata key &quot;%1&quot;.</source>
        <translation>没有元数据键“%1”。</translation>
    </message>
    <message>
        <source>general.alignment must be a power of two.</source>
        <translation>general.alignment 必须是 2 的幂。</translation>
    </message>
    <message>
        <source>Only GGUF metadata can be edited. Export the tensors to GGUF first.</source>
        <translation>只能编辑 GGUF 元数据。请先将张量导出为 GGUF。</translation>
    </message>
    <message>
        <source>Only the first of %1 shards is written. Use it in place of %2, beside the other shards.</source>
        <translation>只写入 %1 个分片中的第一个。请用它替代 %2，与其他分片放在一起。</translation>
    </message>
    <message>
        <source>Verifying</source>
        <translation>正在校验</translation>
    </message>
    <message>
        <source>The download ended early, and the file is truncated. Try again.</source>
        <translation>下载提前结束，文件被截断。请重试。</translation>
    </message>
    <message>
        <source>The shape of %1 is %2 in the base but %3 in the donor.</source>
        <translation>%1 的形状在基础模型中为 %2，在供体中为 %3。</translation>
    </message>
    <message>
        <source>The donor has expert %1 of %2, which the base lacks.</source>
        <translation>供体含有 %2 的专家 %1，而基础模型没有。</translation>
    </message>
    <message>
        <source>The donor holds single experts of %1 as %2, but the base&apos;s type is %3. Experts can replace only their own type.</source>
        <translation>供体中 %1 的单个专家为 %2，而基础模型的类型为 %3。专家只能替换相同类型。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; matches no tensor.</source>
        <translation>“%1”没有匹配任何张量。</translation>
    </message>
    <message>
        <source>The donor&apos;s architecture is %1 but the base&apos;s is %2, so it cannot supply %3.</source>
        <translation>供体的架构为 %1，基础模型为 %2，因此无法提供 %3。</translation>
    </message>
    <message>
        <source>The donor lacks %1, which the pattern takes from it.</source>
        <translation>供体缺少该模式要取用的 %1。</translation>
    </message>
    <message>
        <source>This was written by a newer Tensorscope. Update the program to use it.</source>
        <translation>这是由更新版本的 Tensorscope 写入的。请更新程序。</translation>
    </message>
    <message>
        <source>GGUF cannot hold %1: its name is longer than 63 bytes. Leave it out, or choose another format.</source>
        <translation>GGUF 无法容纳 %1：名称超过 63 字节。请排除它或选择其他格式。</translation>
    </message>
    <message>
        <source>GGUF cannot hold %1: it has more than 4 dimensions. Leave it out, or choose another format.</source>
        <translation>GGUF 无法容纳 %1：维度超过 4。请排除它或选择其他格式。</translation>
    </message>
    <message>
        <source>GGUF cannot hold %1: it has no type like %2. Leave it out, or choose another format.</source>
        <translation>GGUF 无法容纳 %1：没有对应 %2 的类型。请排除它或选择其他格式。</translation>
    </message>
    <message>
        <source>%1 is big-endian, and the layout of %2 is not known, so it cannot be converted.</source>
        <translation>%1 为大端序，且 %2 的布局未知，无法转换。</translation>
    </message>
    <message>
        <source>The recorded expert numbers do not fit the shape of %1.</source>
        <translation>记录的专家编号与 %1 的形状不符。</translation>
    </message>
    <message>
        <source>%1 cannot be cut into experts, because of its type %2.</source>
        <translation>%1 因类型为 %2 而无法按专家切分。</translation>
    </message>
    <message>
        <source>The selection matches no tensor.</source>
        <translation>所选条件没有匹配任何张量。</translation>
    </message>
    <message>
        <source>Safetensors cannot hold %1: its name is repeated or reserved.</source>
        <translation>Safetensors 无法容纳 %1：名称重复或为保留名。</translation>
    </message>
    <message>
        <source>The model has no tensor named %1.</source>
        <translation>模型没有名为 %1 的张量。</translation>
    </message>
    <message>
        <source>No selected tensor is cut by the choice of experts, so all come whole.</source>
        <translation>所选专家不会切分任何已选张量，因此全部完整获取。</translation>
    </message>
    <message>
        <source>A subset does not run as a model. It can be inspected, and used as a donor for a hybrid.</source>
        <translation>子集不能作为模型运行，但可供查看或用作混合模型的供体。</translation>
    </message>
    <message>
        <source>Two outputs would have this name, because the model repeats it.</source>
        <translation>模型中名称重复，会有两个输出使用此名称。</translation>
    </message>
    <message>
        <source>There is not enough free space: %1 is needed and %2 is free.</source>
        <translation>可用空间不足：需要 %1，可用 %2。</translation>
    </message>
    <message>
        <source>The source, the selection or the partial file changed since the interrupted run, so this starts over.</source>
        <translation>自中断以来，来源、选择或未完成的文件已更改，因此重新开始。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tensor(s), %1 at %2 bpw, %3 to download</source>
        <translation>
            <numerusform>%Ln 个张量，%1（%2 bpw），需下载 %3</numerusform>
        </translation>
    </message>
    <message>
        <source>Repository</source>
        <translation>仓库</translation>
    </message>
    <message>
        <source>Downloads</source>
        <translation>下载量</translation>
    </message>
    <message>
        <source>Likes</source>
        <translation>点赞</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>未找到任何内容。</translation>
    </message>
    <message>
        <source>This is not a repository, a folder or a pack manifest.</source>
        <translation>这不是仓库、文件夹或包清单。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Cached</source>
        <translation>已缓存</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件数</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Store</source>
        <translation>存储位置</translation>
    </message>
    <message>
        <source>Last used</source>
        <translation>上次使用</translation>
    </message>
    <message>
        <source>The cache is empty.</source>
        <translation>缓存为空。</translation>
    </message>
    <message>
        <source>%1 freed.</source>
        <translation>已释放 %1。</translation>
    </message>
    <message>
        <source>A file, folder, link, owner/repo:QUANT or tensor map</source>
        <translation>文件、文件夹、链接、owner/repo:QUANT 或张量映射</translation>
    </message>
    <message>
        <source>Replace an existing output</source>
        <translation>替换已有的输出</translation>
    </message>
    <message>
        <source>Where to write</source>
        <translation>写入位置</translation>
    </message>
    <message>
        <source>Show the cost and write nothing</source>
        <translation>显示开销，不写入任何内容</translation>
    </message>
    <message>
        <source>Also save the request as a plan file</source>
        <translation>同时将请求保存为计划文件</translation>
    </message>
    <message>
        <source>Threads to use; all cores by default</source>
        <translation>线程数；默认使用所有核心</translation>
    </message>
    <message>
        <source>Only these slices of stacked expert tensors</source>
        <translation>仅限堆叠专家张量的这些切片</translation>
    </message>
    <message>
        <source>Tensors whose name contains a match; repeatable</source>
        <translation>名称包含匹配项的张量；可重复</translation>
    </message>
    <message>
        <source>The tensor of this name; repeatable</source>
        <translation>此名称的张量；可重复</translation>
    </message>
    <message>
        <source>Only these types</source>
        <translation>仅限这些类型</translation>
    </message>
    <message>
        <source>Only these layers</source>
        <translation>仅限这些层</translation>
    </message>
    <message>
        <source>Leave out these tensors; repeatable</source>
        <translation>排除这些张量；可重复</translation>
    </message>
    <message>
        <source>Every tensor</source>
        <translation>所有张量</translation>
    </message>
    <message>
        <source>At most so many bytes a second</source>
        <translation>每秒最多字节数</translation>
    </message>
    <message>
        <source>Inspect, compare, download and splice GGUF models.</source>
        <translation>查看、比较、下载和拼接 GGUF 模型。</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>显示此帮助</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>显示版本</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>用法</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>(required)</source>
        <translation>（必需）</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>输出 JSON</translation>
    </message>
    <message>
        <source>Summary and problems</source>
        <translation>摘要与问题</translation>
    </message>
    <message>
        <source>List tensors in file order</source>
        <translation>按文件顺序列出张量</translation>
    </message>
    <message>
        <source>Print CSV</source>
        <translation>输出 CSV</translation>
    </message>
    <message>
        <source>Print the selection as one regex, or as llama.cpp&apos;s -ot argument</source>
        <translation>将选择输出为正则表达式或 llama.cpp 的 -ot 参数</translation>
    </message>
    <message>
        <source>Print metadata</source>
        <translation>输出元数据</translation>
    </message>
    <message>
        <source>Only this key, whole</source>
        <translation>仅完整显示此键</translation>
    </message>
    <message>
        <source>Write the tensor map</source>
        <translation>写出张量映射</translation>
    </message>
    <message>
        <source>With BASE as the source: the shard count and the output</source>
        <translation>来源为 BASE 时：分片数和输出</translation>
    </message>
    <message>
        <source>Statistics of tensor values</source>
        <translation>张量数值统计</translation>
    </message>
    <message>
        <source>Check a model&apos;s health</source>
        <translation>检查模型健康状况</translation>
    </message>
    <message>
        <source>Also read the weights</source>
        <translation>同时读取权重</translation>
    </message>
    <message>
        <source>Also compare each file with its published SHA-256</source>
        <translation>同时将每个文件与发布的 SHA-256 比对</translation>
    </message>
    <message>
        <source>Compare models</source>
        <translation>比较模型</translation>
    </message>
    <message>
        <source>The other models; none to compare all quantizations of A</source>
        <translation>其他模型；省略则比较 A 的所有量化版本</translation>
    </message>
    <message>
        <source>With --values, read only the start of each tensor</source>
        <translation>配合 --values，仅读取每个张量的开头</translation>
    </message>
    <message>
        <source>Print a Markdown table by role</source>
        <translation>按角色输出 Markdown 表格</translation>
    </message>
    <message>
        <source>Print the quant assignment as rules</source>
        <translation>将量化分配输出为规则</translation>
    </message>
    <message>
        <source>The program that will read the rules</source>
        <translation>将读取规则的程序</translation>
    </message>
    <message>
        <source>Download tensors</source>
        <translation>下载张量</translation>
    </message>
    <message>
        <source>The output format; gguf by default</source>
        <translation>输出格式；默认为 gguf</translation>
    </message>
    <message>
        <source>Write ternary tensors as I8 and NAME.scale</source>
        <translation>将三值张量写为 I8 和 NAME.scale</translation>
    </message>
    <message>
        <source>Build a hybrid from several models</source>
        <translation>由多个模型构建混合模型</translation>
    </message>
    <message>
        <source>Take these tensors from a donor; the first match wins</source>
        <translation>从供体取用这些张量；首个匹配优先</translation>
    </message>
    <message>
        <source>Also add matching tensors that the base lacks</source>
        <translation>同时添加基础模型缺少的匹配张量</translation>
    </message>
    <message>
        <source>Write shards of at most this size</source>
        <translation>写出不超过此大小的分片</translation>
    </message>
    <message>
        <source>Set a key; a new one is a string unless written KEY:TYPE</source>
        <translation>设置键；新键默认为字符串，除非写成 KEY:TYPE</translation>
    </message>
    <message>
        <source>Set a key to a file&apos;s text</source>
        <translation>将键设为文件的文本</translation>
    </message>
    <message>
        <source>Remove a key</source>
        <translation>删除键</translation>
    </message>
    <message>
        <source>Carry out a saved plan</source>
        <translation>执行已保存的计划</translation>
    </message>
    <message>
        <source>A plan file</source>
        <translation>计划文件</translation>
    </message>
    <message>
        <source>Encode and read font GGUFs</source>
        <translation>编码和读取字体 GGUF</translation>
    </message>
    <message>
        <source>Write a font GGUF</source>
        <translation>写出字体 GGUF</translation>
    </message>
    <message>
        <source>Pixels per em of the bitmaps; 32 by default</source>
        <translation>位图的每 em 像素数；默认为 32</translation>
    </message>
    <message>
        <source>Store this file&apos;s text as the licence</source>
        <translation>将此文件的文本存为许可证</translation>
    </message>
    <message>
        <source>Show one glyph, or write it as SVG</source>
        <translation>显示一个字形或写为 SVG</translation>
    </message>
    <message>
        <source>Resolve composites from the original font</source>
        <translation>从原字体解析复合字形</translation>
    </message>
    <message>
        <source>Search the Hub</source>
        <translation>搜索 Hub</translation>
    </message>
    <message>
        <source>What to look for</source>
        <translation>搜索内容</translation>
    </message>
    <message>
        <source>At most so many results</source>
        <translation>最多结果数</translation>
    </message>
    <message>
        <source>Also repositories without GGUF files</source>
        <translation>也包括没有 GGUF 文件的仓库</translation>
    </message>
    <message>
        <source>List the models of a repository, folder or manifest</source>
        <translation>列出仓库、文件夹或清单中的模型</translation>
    </message>
    <message>
        <source>A branch, tag or commit</source>
        <translation>分支、标签或提交</translation>
    </message>
    <message>
        <source>Save a model&apos;s files as published, in the cache or a folder</source>
        <translation>按发布原样将模型文件保存到缓存或文件夹</translation>
    </message>
    <message>
        <source>List the models on this disk</source>
        <translation>列出本机磁盘上的模型</translation>
    </message>
    <message>
        <source>More folders to look in</source>
        <translation>要额外查找的文件夹</translation>
    </message>
    <message>
        <source>View or clear the cache</source>
        <translation>查看或清除缓存</translation>
    </message>
    <message>
        <source>List what is cached</source>
        <translation>列出缓存内容</translation>
    </message>
    <message>
        <source>Empty the cache</source>
        <translation>清空缓存</translation>
    </message>
    <message>
        <source>Run with --help to see the commands and their flags.</source>
        <translation>使用 --help 查看命令及其选项。</translation>
    </message>
    <message>
        <source>The output stream could not be written.</source>
        <translation>无法写入输出流。</translation>
    </message>
    <message>
        <source>Name two models, or a repository or folder that holds several.</source>
        <translation>请指定两个模型，或包含多个模型的仓库或文件夹。</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>均方根误差</translation>
    </message>
    <message>
        <source>Relative error</source>
        <translation>相对误差</translation>
    </message>
    <message>
        <source>Largest error</source>
        <translation>最大误差</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>余弦</translation>
    </message>
    <message>
        <source>No tensor differs.</source>
        <translation>没有不同的张量。</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>With the recipe</source>
        <translation>应用配方后</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tensor(s) match no rule and keep their type.</source>
        <translation>
            <numerusform>%Ln 个张量未匹配任何规则，保持原类型。</numerusform>
        </translation>
    </message>
    <message>
        <source>--values compares exactly two models.</source>
        <translation>--values 只能比较两个模型。</translation>
    </message>
    <message>
        <source>Sample: the first %1 values of each tensor.</source>
        <translation>样本：每个张量的前 %1 个值。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a format. Use %2.</source>
        <translation>“%1”不是有效格式。请使用 %2。</translation>
    </message>
    <message>
        <source>Apply it with:</source>
        <translation>应用命令：</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>剩余 %1</translation>
    </message>
    <message>
        <source>The font has no glyph for %1.</source>
        <translation>字体中没有 %1 的字形。</translation>
    </message>
    <message>
        <source>Advance</source>
        <translation>步进宽度</translation>
    </message>
    <message>
        <source>Bounding box</source>
        <translation>边界框</translation>
    </message>
    <message>
        <source>Contours</source>
        <translation>轮廓</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>组件</translation>
    </message>
    <message>
        <source>Bitmap</source>
        <translation>位图</translation>
    </message>
    <message>
        <source>Name the output with -o.</source>
        <translation>请用 -o 指定输出。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln glyph(s)</source>
        <translation>
            <numerusform>%Ln 个字形</numerusform>
        </translation>
    </message>
    <message>
        <source>The glyph %1 is damaged: %2</source>
        <translation>字形 %1 已损坏：%2</translation>
    </message>
    <message>
        <source>The outline of this composite glyph is not stored in the file. Give the original font with --source-font.</source>
        <translation>文件未存储此复合字形的轮廓。请用 --source-font 提供原字体。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>bpw</source>
        <translation>bpw</translation>
    </message>
    <message>
        <source>Shard</source>
        <translation>分片</translation>
    </message>
    <message>
        <source>%1 on the CPU, %2 left for the GPU</source>
        <translation>CPU 上 %1，GPU 上剩余 %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number of shards.</source>
        <translation>“%1”不是分片数。</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Architecture</source>
        <translation>架构</translation>
    </message>
    <message>
        <source>Tensors</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数量</translation>
    </message>
    <message>
        <source>Bits per weight</source>
        <translation>每权重位数</translation>
    </message>
    <message>
        <source>Shards</source>
        <translation>分片</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Use &quot;map SOURCE -o OUT&quot; or &quot;map BASE NSHARDS OUT&quot;.</source>
        <translation>请使用“map SOURCE -o OUT”或“map BASE NSHARDS OUT”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a size such as 500M or 48G.</source>
        <translation>“%1”不是 500M 或 48G 这样的大小。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not of the form KEY=VALUE.</source>
        <translation>“%1”不是 KEY=VALUE 格式。</translation>
    </message>
    <message>
        <source>Say which tensors to get: --match, --name, --type, --layers or --all.</source>
        <translation>请指定要获取的张量：--match、--name、--type、--layers 或 --all。</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>数值数</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation>零值</translation>
    </message>
    <message>
        <source>NaNs</source>
        <translation>NaN</translation>
    </message>
    <message>
        <source>Infinities</source>
        <translation>无穷大</translation>
    </message>
    <message>
        <source>Expert %1</source>
        <translation>专家 %1</translation>
    </message>
    <message>
        <source>None of the selected tensors could be decoded.</source>
        <translation>所选张量均无法解码。</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>未发现问题。</translation>
    </message>
    <message>
        <source>Models to choose from</source>
        <translation>可选模型</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>Choose a model. Opening one reads only its headers.</source>
        <translation>请选择模型。打开时只读取文件头。</translation>
    </message>
    <message>
        <source>On this disk</source>
        <translation>本机磁盘</translation>
    </message>
    <message>
        <source>Fetch for offline use (%1)</source>
        <translation>获取以供离线使用（%1）</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Download…</source>
        <translation>下载…</translation>
    </message>
    <message>
        <source>Compare all quantizations</source>
        <translation>比较所有量化版本</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Compare all</source>
        <translation>全部比较</translation>
    </message>
    <message>
        <source>Download Model</source>
        <translation>下载模型</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>No models found</source>
        <translation>未找到模型</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>Compare with the Open Model</source>
        <translation>与已打开的模型比较</translation>
    </message>
    <message>
        <source>Use as a Donor</source>
        <translation>用作供体</translation>
    </message>
    <message>
        <source>Copy Address</source>
        <translation>复制地址</translation>
    </message>
    <message>
        <source>Add a Model Folder…</source>
        <translation>添加模型文件夹…</translation>
    </message>
    <message>
        <source>Scan This Disk Again</source>
        <translation>重新扫描本机磁盘</translation>
    </message>
    <message>
        <source>Clear Recent</source>
        <translation>清除最近记录</translation>
    </message>
    <message>
        <source>Branch, tag or commit</source>
        <translation>分支、标签或提交</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>热图</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Compare with…</source>
        <translation>比较对象…</translation>
    </message>
    <message>
        <source>Hybrid</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>Start a hybrid of A with the selected tensors from B</source>
        <translation>以 A 为基础，用 B 中所选张量开始混合</translation>
    </message>
    <message>
        <source>Compare values</source>
        <translation>比较数值</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Choose another model above, or paste its link. A comparison reads only headers.</source>
        <translation>请在上方选择另一个模型或粘贴其链接。比较只读取文件头。</translation>
    </message>
    <message>
        <source>Reading headers</source>
        <translation>正在读取文件头</translation>
    </message>
    <message>
        <source>Reading the weights</source>
        <translation>正在读取权重</translation>
    </message>
    <message>
        <source>Export Picture…</source>
        <translation>导出图片…</translation>
    </message>
    <message>
        <source>Copy Markdown Table</source>
        <translation>复制 Markdown 表格</translation>
    </message>
    <message>
        <source>Save Markdown Table…</source>
        <translation>保存 Markdown 表格…</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>导出为 CSV…</translation>
    </message>
    <message>
        <source>This colouring needs a scan of all weights.</source>
        <translation>此着色方式需要扫描全部权重。</translation>
    </message>
    <message>
        <source>Download a sample of %1</source>
        <translation>下载 %1 的样本</translation>
    </message>
    <message>
        <source>Compare all values (%1)</source>
        <translation>比较全部数值（%1）</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tensor(s) could not be compared: %1</source>
        <translation>
            <numerusform>有 %Ln 个张量无法比较：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Model A</source>
        <translation>模型 A</translation>
    </message>
    <message>
        <source>Model B</source>
        <translation>模型 B</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>1 − cosine</source>
        <translation>1 − 余弦</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>%1 (sample)</source>
        <translation>%1（样本）</translation>
    </message>
    <message>
        <source>Changed tensors</source>
        <translation>变化的张量</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Changed metadata</source>
        <translation>变化的元数据</translation>
    </message>
    <message>
        <source>Change in size</source>
        <translation>大小变化</translation>
    </message>
    <message>
        <source>Line differences</source>
        <translation>行差异</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>RMSE of each expert</source>
        <translation>各专家的均方根误差</translation>
    </message>
    <message>
        <source>Import Font</source>
        <translation>导入字体</translation>
    </message>
    <message>
        <source>Save to</source>
        <translation>保存到</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>From the font&apos;s name table</source>
        <translation>取自字体的名称表</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Bitmap size</source>
        <translation>位图大小</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>General</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>缓存</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>As the system says</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>One folder on each line</source>
        <translation>每行一个文件夹</translation>
    </message>
    <message>
        <source>Download folder</source>
        <translation>下载文件夹</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>连接数</translation>
    </message>
    <message>
        <source>Speed limit</source>
        <translation>速度限制</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Takes effect at the next start. The texts are model-translated.</source>
        <translation>下次启动时生效。文本由语言模型翻译。</translation>
    </message>
    <message>
        <source>Model folders</source>
        <translation>模型文件夹</translation>
    </message>
    <message>
        <source>Token in use</source>
        <translation>正在使用的令牌</translation>
    </message>
    <message>
        <source>Endpoint</source>
        <translation>端点</translation>
    </message>
    <message>
        <source>HF_ENDPOINT is set, so %1 is used.</source>
        <translation>已设置 HF_ENDPOINT，因此使用 %1。</translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation>代理</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>令牌</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Cache limit</source>
        <translation>缓存上限</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>None. Public repositories need none.</source>
        <translation>无。公开仓库不需要令牌。</translation>
    </message>
    <message>
        <source>From %1. It belongs to %2.</source>
        <translation>来自 %1，属于 %2。</translation>
    </message>
    <message>
        <source>From %1. %2</source>
        <translation>来自 %1。%2</translation>
    </message>
    <message>
        <source>%1 in use</source>
        <translation>已用 %1</translation>
    </message>
    <message>
        <source>For this run only; never stored</source>
        <translation>仅用于本次运行，绝不存储</translation>
    </message>
    <message>
        <source>Glyph</source>
        <translation>字形</translation>
    </message>
    <message>
        <source>Scroll or press + and - to zoom. Drag or use the arrow keys to pan.</source>
        <translation>滚动或按 + 和 - 缩放；拖动或用方向键平移。</translation>
    </message>
    <message>
        <source>Stored minus rendered: at most %1</source>
        <translation>存储值减渲染值：最多 %1</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>ascender</source>
        <translation>上伸部</translation>
    </message>
    <message>
        <source>descender</source>
        <translation>下伸部</translation>
    </message>
    <message>
        <source>Glyphs</source>
        <translation>字形</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>字体族</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>样式</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>字重</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Units per em</source>
        <translation>每 em 单位数</translation>
    </message>
    <message>
        <source>Copyright</source>
        <translation>版权</translation>
    </message>
    <message>
        <source>Website</source>
        <translation>网站</translation>
    </message>
    <message numerus="yes">
        <source>%Ln contour(s)</source>
        <translation>
            <numerusform>%Ln 条轮廓</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln 个点</numerusform>
        </translation>
    </message>
    <message>
        <source>glyph id %1 at %2, %3</source>
        <translation>字形 ID %1，位于 %2, %3</translation>
    </message>
    <message>
        <source>Specimen</source>
        <translation>样张</translation>
    </message>
    <message>
        <source>Font facts</source>
        <translation>字体信息</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Set from</source>
        <translation>排版来源</translation>
    </message>
    <message>
        <source>From outlines</source>
        <translation>使用轮廓</translation>
    </message>
    <message>
        <source>From bitmaps</source>
        <translation>使用位图</translation>
    </message>
    <message>
        <source>All blocks</source>
        <translation>所有区块</translation>
    </message>
    <message>
        <source>The outline of this composite glyph is not stored in the file, so its bitmap is shown.</source>
        <translation>文件未存储此复合字形的轮廓，因此显示其位图。</translation>
    </message>
    <message>
        <source>Resolve from the font…</source>
        <translation>从字体解析…</translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation>导出图片</translation>
    </message>
    <message>
        <source>This glyph has no outline to write as SVG. Export it as PNG.</source>
        <translation>此字形没有可写为 SVG 的轮廓。请导出为 PNG。</translation>
    </message>
    <message>
        <source>Find a glyph</source>
        <translation>查找字形</translation>
    </message>
    <message>
        <source>Character, U+00E9 or name</source>
        <translation>字符、U+00E9 或名称</translation>
    </message>
    <message>
        <source>Unicode block</source>
        <translation>Unicode 区块</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>度量</translation>
    </message>
    <message>
        <source>No bitmap</source>
        <translation>无位图</translation>
    </message>
    <message>
        <source>Stored bitmap</source>
        <translation>存储的位图</translation>
    </message>
    <message>
        <source>Text to set</source>
        <translation>要排版的文本</translation>
    </message>
    <message>
        <source>Values not checked</source>
        <translation>数值未检查</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Largest magnitude</source>
        <translation>最大绝对值</translation>
    </message>
    <message>
        <source>Share of zeros</source>
        <translation>零值占比</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>of bytes</source>
        <translation>字节占比</translation>
    </message>
    <message>
        <source>Heatmap</source>
        <translation>热图</translation>
    </message>
    <message>
        <source>This file has no tensors.</source>
        <translation>此文件没有张量。</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>第 %1 层</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tensor(s)</source>
        <translation>
            <numerusform>%Ln 个张量</numerusform>
        </translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Add a donor</source>
        <translation>添加供体</translation>
    </message>
    <message>
        <source>Copy as Command</source>
        <translation>复制为命令</translation>
    </message>
    <message>
        <source>Save Plan…</source>
        <translation>保存计划…</translation>
    </message>
    <message>
        <source>Open Hybrid Plan…</source>
        <translation>打开混合计划…</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Takes these tensors; the first rule that matches wins</source>
        <translation>取用这些张量；首个匹配的规则优先</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>开销</translation>
    </message>
    <message>
        <source>Paint with</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>计划</translation>
    </message>
    <message>
        <source>This plan is not for a hybrid. Carry it out with the run command.</source>
        <translation>此计划不是用于混合模型的。请用 run 命令执行。</translation>
    </message>
    <message>
        <source>%1 (base)</source>
        <translation>%1（基础）</translation>
    </message>
    <message numerus="yes">
        <source>%Ln shard(s)</source>
        <translation>
            <numerusform>%Ln 个分片</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove the newest rule</source>
        <translation>删除最新规则</translation>
    </message>
    <message>
        <source>Now add the donor that supplies the selected tensors.</source>
        <translation>现在请添加提供所选张量的供体。</translation>
    </message>
    <message>
        <source>Regex</source>
        <translation>正则表达式</translation>
    </message>
    <message>
        <source>Or type a regex and press Enter</source>
        <translation>或输入正则表达式后按回车</translation>
    </message>
    <message>
        <source>Shard size</source>
        <translation>分片大小</translation>
    </message>
    <message>
        <source>Shard size, e.g. 48G</source>
        <translation>分片大小，如 48G</translation>
    </message>
    <message>
        <source>Add tensors that the base lacks</source>
        <translation>添加基础模型缺少的张量</translation>
    </message>
    <message>
        <source>Remove rule</source>
        <translation>删除规则</translation>
    </message>
    <message>
        <source>Build…</source>
        <translation>构建…</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>Block %1, at byte %2</source>
        <translation>块 %1，位于第 %2 字节</translation>
    </message>
    <message>
        <source>Group scales</source>
        <translation>分组缩放系数</translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation>对数刻度</translation>
    </message>
    <message>
        <source>Shard %1, byte %2</source>
        <translation>分片 %1，第 %2 字节</translation>
    </message>
    <message>
        <source>At byte %1</source>
        <translation>位于第 %1 字节</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Sample: %1 of %2 rows (%3). The figures cover only these.</source>
        <translation>样本：%2 行中的 %1 行（%3）。数据仅涵盖这些行。</translation>
    </message>
    <message>
        <source>Download and scan %1</source>
        <translation>下载并扫描 %1</translation>
    </message>
    <message>
        <source>Scale %1</source>
        <translation>缩放系数 %1</translation>
    </message>
    <message>
        <source>Deviation of each expert</source>
        <translation>各专家的标准差</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>块</translation>
    </message>
    <message>
        <source>Picture of the values</source>
        <translation>数值图像</translation>
    </message>
    <message>
        <source>0 (root scale)</source>
        <translation>0（平方根刻度）</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>正在停止…</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Not finished. It resumes where it stopped.</source>
        <translation>未完成。将从中断处继续。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在开始…</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>在文件夹中显示</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Downloads and hybrids appear here.</source>
        <translation>下载和混合任务会显示在这里。</translation>
    </message>
    <message>
        <source>Clear finished</source>
        <translation>清除已完成项</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>严重程度</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Download Tensors</source>
        <translation>下载张量</translation>
    </message>
    <message>
        <source>Build Hybrid</source>
        <translation>构建混合模型</translation>
    </message>
    <message>
        <source>Save Edited Model</source>
        <translation>保存编辑后的模型</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Working out the cost…</source>
        <translation>正在计算开销…</translation>
    </message>
    <message>
        <source>Stored bytes, one file each</source>
        <translation>存储的字节，每个一个文件</translation>
    </message>
    <message>
        <source>All, or for example 0-7</source>
        <translation>全部，或如 0-7</translation>
    </message>
    <message>
        <source>Choose where to save it.</source>
        <translation>请选择保存位置。</translation>
    </message>
    <message>
        <source>%1 to download</source>
        <translation>需下载 %1</translation>
    </message>
    <message>
        <source>The files are saved as published, and checked against the Hub&apos;s SHA-256.</source>
        <translation>文件按发布原样保存，并与 Hub 的 SHA-256 比对。</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>元数据</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Only the first %1 are shown. The meta command prints all.</source>
        <translation>仅显示前 %1。meta 命令可输出全部。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) not saved yet. Saving writes a new file, and leaves the source as it is.</source>
        <translation>
            <numerusform>有 %Ln 处更改尚未保存。保存会写入新文件，来源保持不变。</numerusform>
        </translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Add key…</source>
        <translation>添加键…</translation>
    </message>
    <message>
        <source>Search keys and values</source>
        <translation>搜索键和值</translation>
    </message>
    <message>
        <source>Search items</source>
        <translation>搜索条目</translation>
    </message>
    <message>
        <source>Search items, or type an index</source>
        <translation>搜索条目或输入索引</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>A picture&apos;s name must end in .png or .svg.</source>
        <translation>图片名称必须以 .png 或 .svg 结尾。</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Fonts</source>
        <translation>字体</translation>
    </message>
    <message>
        <source>Choose from the list, or paste a path or link and press Enter</source>
        <translation>从列表选择，或粘贴路径或链接后按回车</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy command</source>
        <translation>复制命令</translation>
    </message>
    <message>
        <source>Import Recipe…</source>
        <translation>导入配方…</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>%1 parameters</source>
        <translation>%1 参数</translation>
    </message>
    <message>
        <source>tensor map</source>
        <translation>张量映射</translation>
    </message>
    <message>
        <source>Sample model</source>
        <translation>示例模型</translation>
    </message>
    <message>
        <source>Sample font</source>
        <translation>示例字体</translation>
    </message>
    <message>
        <source>The scan found no NaN, no infinity and nothing that is all zeros.</source>
        <translation>扫描未发现 NaN、无穷大或全零内容。</translation>
    </message>
    <message>
        <source>Every file matches its SHA-256.</source>
        <translation>所有文件都与其 SHA-256 一致。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Size rows by bytes</source>
        <translation>按字节数设置行高</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Scan values</source>
        <translation>扫描数值</translation>
    </message>
    <message>
        <source>Replace in a Hybrid</source>
        <translation>在混合模型中替换</translation>
    </message>
    <message>
        <source>Copy as Table</source>
        <translation>复制为表格</translation>
    </message>
    <message>
        <source>Copy as Regex</source>
        <translation>复制为正则表达式</translation>
    </message>
    <message>
        <source>Copy as -ot Argument</source>
        <translation>复制为 -ot 参数</translation>
    </message>
    <message>
        <source>Select All Shown</source>
        <translation>选择所有显示项</translation>
    </message>
    <message>
        <source>Invert Selection</source>
        <translation>反选</translation>
    </message>
    <message>
        <source>Clear Selection</source>
        <translation>清除选择</translation>
    </message>
    <message>
        <source>Drag to select</source>
        <translation>拖动以选择</translation>
    </message>
    <message>
        <source>%1 selected, %2</source>
        <translation>已选 %1 个，%2</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Filter by regex or type</source>
        <translation>按正则表达式或类型筛选</translation>
    </message>
    <message>
        <source>&amp;Tensors</source>
        <translation>张量(&amp;T)</translation>
    </message>
    <message>
        <source>Write the picture as PNG or SVG, and exit</source>
        <translation>将图片写为 PNG 或 SVG 后退出</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>There is no display to open a window on. Use tensorscope-cli, or --export-heatmap.</source>
        <translation>没有可用于打开窗口的显示器。请使用 tensorscope-cli 或 --export-heatmap。</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Open File…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Open Folder…</source>
        <translation>打开文件夹…</translation>
    </message>
    <message>
        <source>Open Link</source>
        <translation>打开链接</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>配方</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Jobs and Problems</source>
        <translation>任务与问题</translation>
    </message>
    <message>
        <source>T&amp;ools</source>
        <translation>工具(&amp;O)</translation>
    </message>
    <message>
        <source>Check SHA-256</source>
        <translation>校验 SHA-256</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>设置…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>About Tensorscope</source>
        <translation>关于 Tensorscope</translation>
    </message>
    <message>
        <source>MIT licence. The block formats and codebooks are those of ggml. The translations are model-translated.</source>
        <translation>MIT 许可证。块格式和码本来自 ggml。译文由语言模型翻译。</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Compare the open model with the one in the address bar</source>
        <translation>将已打开的模型与地址栏中的模型比较</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) still running. What is done is kept, and you can resume after the next start.</source>
        <translation>
            <numerusform>仍有 %Ln 个任务在运行。已完成的部分会保留，下次启动后可继续。</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep running</source>
        <translation>继续运行</translation>
    </message>
    <message>
        <source>Path, link, owner/repo:QUANT, or search words</source>
        <translation>路径、链接、owner/repo:QUANT 或搜索词</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>全部显示</translation>
    </message>
    <message>
        <source>The server cannot be reached</source>
        <translation>无法连接服务器</translation>
    </message>
    <message>
        <source>No access</source>
        <translation>无权访问</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>This is not a model</source>
        <translation>这不是模型</translation>
    </message>
    <message>
        <source>This cannot be opened</source>
        <translation>无法打开</translation>
    </message>
    <message>
        <source>Paste a Hugging Face link above to see where a model&apos;s bits went, without downloading it. Or type words to search the Hub, or drop a file here.</source>
        <translation>在上方粘贴 Hugging Face 链接，无需下载即可查看模型的位分配。也可以输入关键词搜索 Hub，或将文件拖到此处。</translation>
    </message>
    <message>
        <source>The two models hold different experts of %1, so its values are not compared.</source>
        <translation>两个模型所含的 %1 的专家不同，因此不比较其值。</translation>
    </message>
    <message>
        <source>Trying again in %1; giving up in %2.</source>
        <translation>%1 后重试；%2 后放弃。</translation>
    </message>
    <message>
        <source>The system allows this program no more threads or open files. Raise its limits, or close other programs.</source>
        <translation>系统不允许本程序使用更多线程或打开更多文件。请提高限制或关闭其他程序。</translation>
    </message>
    <message>
        <source>The map would be past the limit of %1 or %2 values, so it could not be opened again.</source>
        <translation>该映射将超出 %1 或 %2 个值的限制，因而无法再次打开。</translation>
    </message>
    <message>
        <source>Gave up after %1. What is done is kept, and the next run resumes.</source>
        <translation>已在 %1 后放弃。已完成的部分会保留，下次运行时继续。</translation>
    </message>
    <message>
        <source>The cached copy of %1 was damaged, and has been dropped.</source>
        <translation>%1 的缓存副本已损坏，已将其丢弃。</translation>
    </message>
    <message>
        <source>The server sent a page in place of the file.</source>
        <translation>服务器返回了网页而不是文件。</translation>
    </message>
    <message>
        <source>The connection to %1 is too slow.</source>
        <translation>与 %1 的连接太慢。</translation>
    </message>
    <message>
        <source>The server sent a file with the %1 hash %2 instead of the published %3. Only this file was dropped.</source>
        <translation>服务器发送的文件的 %1 哈希为 %2，而非公布的 %3。仅丢弃了此文件。</translation>
    </message>
    <message>
        <source>%1 has neither one value nor a part for each expert of %2, so it cannot be cut.</source>
        <translation>%1 既不是单个值，也没有与 %2 的每个专家对应的部分，因此无法切分。</translation>
    </message>
    <message>
        <source>Only one of the base and the donor has %1, so their experts cannot be mixed.</source>
        <translation>基础模型和供体中只有一方含有 %1，因此无法混合它们的专家。</translation>
    </message>
    <message>
        <source>It is missing.</source>
        <translation>该字段缺失。</translation>
    </message>
    <message>
        <source>The plan&apos;s field &quot;%1&quot; is wrong. %2</source>
        <translation>计划的字段“%1”有误。%2</translation>
    </message>
    <message>
        <source>It must be a text in quotes.</source>
        <translation>它必须是带引号的文本。</translation>
    </message>
    <message>
        <source>It must be a list of texts, such as [&quot;a&quot;, &quot;b&quot;].</source>
        <translation>它必须是文本列表，例如 [&quot;a&quot;, &quot;b&quot;]。</translation>
    </message>
    <message>
        <source>It must be true or false.</source>
        <translation>它必须是 true 或 false。</translation>
    </message>
    <message>
        <source>It must be a whole number, zero or more.</source>
        <translation>它必须是不小于零的整数。</translation>
    </message>
    <message>
        <source>It must be a list of objects.</source>
        <translation>它必须是对象列表。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of: %2.</source>
        <translation>“%1”不是以下值之一：%2。</translation>
    </message>
    <message>
        <source>This kind of plan has no such field.</source>
        <translation>此类计划没有该字段。</translation>
    </message>
    <message>
        <source>It is given twice.</source>
        <translation>该字段出现了两次。</translation>
    </message>
    <message>
        <source>The partial file was removed, replaced or changed while it was being written. Try again; what is still right is kept.</source>
        <translation>未完成的文件在写入期间被删除、替换或修改。请重试；仍然正确的部分会保留。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; matches only scales such as %2, which stay with their weight. Take %3 instead.</source>
        <translation>“%1”只匹配 %2 等缩放张量，而它们须随其权重一起。请改为选取 %3。</translation>
    </message>
    <message>
        <source>The donor is a subset that has %1 without its scale. Download that subset again.</source>
        <translation>供体是一个含有 %1 但缺少其缩放张量的子集。请重新下载该子集。</translation>
    </message>
    <message>
        <source>The unknown type id %1 has one size in %2 and another in %3, so the sources mean different types by it.</source>
        <translation>未知类型 ID %1 在 %2 和 %3 中的大小不同，可见各来源用它表示不同的类型。</translation>
    </message>
    <message>
        <source>Type id %1 means %2 for %3 but %4 for %5, and one file cannot hold both. Take all tensors of that id from one source.</source>
        <translation>类型 ID %1 对 %3 表示 %2，对 %5 却表示 %4，同一文件无法同时包含两者。请从同一来源选取该 ID 的所有张量。</translation>
    </message>
    <message>
        <source>%1 is %2, but in this file it would be read as %3. Add a larger tensor of its type.</source>
        <translation>%1 是 %2，但在此文件中会被读作 %3。请添加一个同类型的更大张量。</translation>
    </message>
    <message>
        <source>This is not a Tensorscope plan: its &quot;format&quot; is not &quot;tensorscope-plan&quot;.</source>
        <translation>这不是 Tensorscope 计划：其“format”不是“tensorscope-plan”。</translation>
    </message>
    <message>
        <source>Scales come with their weights: %1.</source>
        <translation>缩放张量随其权重一并包含：%1。</translation>
    </message>
    <message>
        <source>These keep their own type, since F32 would round them: %1.</source>
        <translation>以下张量保留原类型，因为 F32 会对其舍入：%1。</translation>
    </message>
    <message>
        <source>The source or the selection changed since the interrupted run, so %1 of it cannot be used.</source>
        <translation>自上次中断的运行以来，来源或选择已更改，因此其中 %1 无法使用。</translation>
    </message>
    <message>
        <source>The file keeps changing after it is written. Check the disk, and that no other program writes to it.</source>
        <translation>文件在写入后不断变化。请检查磁盘，并确认没有其他程序在写入它。</translation>
    </message>
    <message>
        <source>%1 of %2 changed on disk, and will be copied again.</source>
        <translation>%2 中有 %1 在磁盘上发生了变化，将重新复制。</translation>
    </message>
    <message>
        <source>%1 does not have its published hash, and will be fetched again.</source>
        <translation>%1 的哈希与公布的不符，将重新获取。</translation>
    </message>
    <message>
        <source>At most so many connections; 8 for weights by default</source>
        <translation>最大连接数；权重默认为 8</translation>
    </message>
    <message>
        <source>How long to wait for a server that stops answering</source>
        <translation>等待停止响应的服务器的时长</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time such as 90s, 30m or 8h.</source>
        <translation>“%1”不是 90s、30m 或 8h 这样的时长。</translation>
    </message>
    <message>
        <source>The plan and the output would have the same name. Choose another.</source>
        <translation>计划与输出将同名。请另选名称。</translation>
    </message>
    <message>
        <source>None of the experts %1 is in %2.</source>
        <translation>%2 中不含专家 %1 中的任何一个。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Wait out an outage</source>
        <translation>故障等待时间</translation>
    </message>
    <message>
        <source>min</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>The donor has no %1, so its experts get the factor 1.</source>
        <translation>供体没有 %1，因此其专家的系数为 1。</translation>
    </message>
    <message>
        <source>The server&apos;s listing cannot be read, so no published hash is checked.</source>
        <translation>无法读取服务器的文件列表，因此不会校验已发布的哈希。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not take %2: a scale stays with its weight.</source>
        <translation>“%1”不会取用 %2：缩放张量跟随其权重。</translation>
    </message>
    <message>
        <source>The donor holds only some experts of %1, so it cannot be added to the base.</source>
        <translation>供体只含有 %1 的部分专家，因此无法添加到基础模型。</translation>
    </message>
    <message>
        <source>An older subset holds %1 without a scale. If its source has one, the result is wrong: download that subset again.</source>
        <translation>一个旧的子集含有 %1 但没有缩放张量。如果其来源有缩放张量，结果将是错误的：请重新下载该子集。</translation>
    </message>
    <message>
        <source>These come with all their experts, as their shape cannot be cut: %1.</source>
        <translation>以下张量的形状无法切分，因此包含全部专家：%1。</translation>
    </message>
    <message>
        <source>NumPy arrays, one file each</source>
        <translation>NumPy 数组，每个一个文件</translation>
    </message>
    <message>
        <source>State space</source>
        <translation>状态空间</translation>
    </message>
    <message>
        <source>%1 to %2 by layer</source>
        <translation>%1 至 %2，因层而异</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>层数</translation>
    </message>
    <message>
        <source>Prediction layers</source>
        <translation>预测层</translation>
    </message>
    <message>
        <source>Dense layers</source>
        <translation>稠密层</translation>
    </message>
    <message>
        <source>Context length</source>
        <translation>上下文长度</translation>
    </message>
    <message>
        <source>Embedding length</source>
        <translation>嵌入维度</translation>
    </message>
    <message>
        <source>Vocabulary</source>
        <translation>词表</translation>
    </message>
    <message>
        <source>Feed-forward length</source>
        <translation>前馈维度</translation>
    </message>
    <message>
        <source>Heads</source>
        <translation>注意力头数</translation>
    </message>
    <message>
        <source>Key-value heads</source>
        <translation>KV 头数</translation>
    </message>
    <message>
        <source>Key length</source>
        <translation>键维度</translation>
    </message>
    <message>
        <source>Value length</source>
        <translation>值维度</translation>
    </message>
    <message>
        <source>Sliding window</source>
        <translation>滑动窗口</translation>
    </message>
    <message>
        <source>Experts used</source>
        <translation>激活专家数</translation>
    </message>
    <message>
        <source>Shared experts</source>
        <translation>共享专家数</translation>
    </message>
    <message>
        <source>Expert length</source>
        <translation>专家维度</translation>
    </message>
    <message>
        <source>Adapter</source>
        <translation>适配器</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>字体</translation>
    </message>
    <message>
        <source>Ternary pack</source>
        <translation>三值模型包</translation>
    </message>
    <message>
        <source>No installed outline font was found.</source>
        <translation>未找到已安装的轮廓字体。</translation>
    </message>
    <message>
        <source>This file is %1 shards joined with cat, which llama.cpp cannot load.</source>
        <translation>此文件由 %1 个分片用 cat 拼接而成，llama.cpp 无法加载。</translation>
    </message>
    <message>
        <source>This is a font, not a font GGUF.</source>
        <translation>这是字体，不是字体 GGUF。</translation>
    </message>
    <message>
        <source>This model (%1) is larger than the cache limit (%2).</source>
        <translation>此模型（%1）超过缓存上限（%2）。</translation>
    </message>
    <message>
        <source>%1 is gated. Accept its terms on its page. It also needs a token.</source>
        <translation>%1 是受限仓库。请在其页面接受条款。还需要令牌。</translation>
    </message>
    <message>
        <source>The repository %1 was not found or is private. Check the spelling. A private one needs a token.</source>
        <translation>仓库 %1 不存在或为私有。请检查拼写。私有仓库需要令牌。</translation>
    </message>
    <message>
        <source>The output already exists.</source>
        <translation>输出已存在。</translation>
    </message>
    <message>
        <source>An unfinished download of another selection or revision is at this output, and %1 of it would be lost. Finish or cancel it first.</source>
        <translation>此输出位置有另一选择或修订版本的未完成下载，将丢失其中的 %1。请先完成或取消它。</translation>
    </message>
    <message>
        <source>The first shard cannot be rewritten alone. A merged copy of the model can be edited.</source>
        <translation>无法单独重写第一个分片。可以编辑合并后的模型副本。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; matches only tensors that the base lacks.</source>
        <translation>“%1”只匹配基础模型中没有的张量。</translation>
    </message>
    <message>
        <source>The base lacks %1. They are left out.</source>
        <translation>基础模型缺少 %1。它们将被略去。</translation>
    </message>
    <message>
        <source>Choose another name, or replace it with --force.</source>
        <translation>请换一个名称，或用 --force 替换。</translation>
    </message>
    <message>
        <source>Add them with --add-missing.</source>
        <translation>可用 --add-missing 添加。</translation>
    </message>
    <message>
        <source>Save it to a folder with -o, or raise TENSORSCOPE_CACHE_LIMIT.</source>
        <translation>请用 -o 保存到文件夹，或调高 TENSORSCOPE_CACHE_LIMIT。</translation>
    </message>
    <message>
        <source>Give one in HF_TOKEN.</source>
        <translation>请在 HF_TOKEN 中提供。</translation>
    </message>
    <message>
        <source>&quot;font encode FONT -o OUT&quot; turns a font into a font GGUF.</source>
        <translation>“font encode FONT -o OUT”可将字体转换为字体 GGUF。</translation>
    </message>
    <message>
        <source>&quot;splice SOURCE -o OUT&quot; merges the shards.</source>
        <translation>“splice SOURCE -o OUT”可合并分片。</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>请换一个名称。</translation>
    </message>
    <message>
        <source>To take them, tick &quot;Add tensors that the base lacks&quot;.</source>
        <translation>如需取用，请勾选“添加基础模型缺少的张量”。</translation>
    </message>
    <message>
        <source>Save it to a folder, or raise the cache limit in Tools &gt; Settings.</source>
        <translation>请保存到文件夹，或在“工具 &gt; 设置”中调高缓存上限。</translation>
    </message>
    <message>
        <source>Give one in Tools &gt; Settings.</source>
        <translation>请在“工具 &gt; 设置”中提供。</translation>
    </message>
    <message>
        <source>File &gt; Import Font turns a font into a font GGUF.</source>
        <translation>“文件 &gt; 导入字体”可将字体转换为字体 GGUF。</translation>
    </message>
    <message>
        <source>Build a hybrid without a donor to merge the shards.</source>
        <translation>构建一个不含供体的混合模型即可合并分片。</translation>
    </message>
    <message>
        <source>Log each request on standard error</source>
        <translation>将每个请求记录到标准错误输出</translation>
    </message>
    <message>
        <source>Print what helps a bug report</source>
        <translation>输出有助于错误报告的信息</translation>
    </message>
    <message>
        <source>The diagnostics are on the clipboard. They name the repositories that were read last, and hold no token.</source>
        <translation>诊断信息已复制到剪贴板。其中包含最近读取的仓库名称，但不含令牌。</translation>
    </message>
    <message>
        <source>Copy diagnostics</source>
        <translation>复制诊断信息</translation>
    </message>
    <message>
        <source>The donor&apos;s architecture is %1 but the base&apos;s is %2.</source>
        <translation>供体的架构是 %1，而基础模型的架构是 %2。</translation>
    </message>
    <message>
        <source>No source has %1 as %2.</source>
        <translation>没有任何来源以 %2 类型提供 %1。</translation>
    </message>
    <message>
        <source>%1 is added to the base, or made of several models&apos; experts.</source>
        <translation>%1 是添加到基础模型中的，或由多个模型的专家组成。</translation>
    </message>
    <message>
        <source>Name the recipe to convert with --import.</source>
        <translation>请用 --import 指定要转换的配方。</translation>
    </message>
    <message>
        <source>With --import, print that recipe in the chosen format</source>
        <translation>与 --import 连用，以所选格式输出该配方</translation>
    </message>
    <message>
        <source>K|M|B|T</source>
        <extracomment>The short forms of thousand, million, 10^9 and 10^12. In many languages a billion is 10^12.</extracomment>
        <translation>K|M|B|T</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>Subset</source>
        <translation>子集</translation>
    </message>
    <message>
        <source>%1 holds only the experts %2, and not %3.</source>
        <translation>%1 只含专家 %2，不含 %3。</translation>
    </message>
    <message>
        <source>Experts run from 0 to %1 in %2, so there is no expert %3.</source>
        <translation>%2 中的专家编号为 0 到 %1，没有专家 %3。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s), %1 to download</source>
        <translation>
            <numerusform>%Ln 个文件，需下载 %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s), %1</source>
        <translation>
            <numerusform>%Ln 处更改，%1</numerusform>
        </translation>
    </message>
    <message>
        <source>An unfinished job writes this file. Choose another name, or finish or cancel that job.</source>
        <translation>有未完成的任务要写入此文件。请另选名称，或完成或取消该任务。</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>Set %1 to %2</source>
        <translation>将 %1 设为 %2</translation>
    </message>
    <message>
        <source>This plan fetches whole files, and has no tensors to plan.</source>
        <translation>此计划获取的是整个文件，没有可规划的张量。</translation>
    </message>
    <message>
        <source>That is the open model. Choose another to compare with.</source>
        <translation>这就是已打开的模型。请另选一个来比较。</translation>
    </message>
    <message>
        <source>Add the donor %1</source>
        <translation>添加供体 %1</translation>
    </message>
    <message>
        <source>Remove the donor %1</source>
        <translation>删除供体 %1</translation>
    </message>
    <message>
        <source>Paint with %1</source>
        <translation>用 %1 涂画</translation>
    </message>
    <message>
        <source>Open the plan</source>
        <translation>打开计划</translation>
    </message>
    <message numerus="yes">
        <source>A hybrid of %Ln rule(s)</source>
        <translation>
            <numerusform>含 %Ln 条规则的混合模型</numerusform>
        </translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>设置 %1</translation>
    </message>
    <message>
        <source>Revert %1</source>
        <translation>还原 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) to the metadata</source>
        <translation>
            <numerusform>对元数据的 %Ln 处更改</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit the rules</source>
        <translation>编辑规则</translation>
    </message>
    <message>
        <source>Convert the rules</source>
        <translation>转换规则</translation>
    </message>
    <message>
        <source>Import the recipe</source>
        <translation>导入配方</translation>
    </message>
    <message>
        <source>Reset the rules</source>
        <translation>重置规则</translation>
    </message>
    <message>
        <source>An edited recipe</source>
        <translation>已编辑的配方</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>That looks like a token, so it was not sent. Give it in Tools &gt; Settings.</source>
        <translation>这看起来像令牌，因此未发送。请在“工具 &gt; 设置”中提供。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前进</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Empty the cache?</source>
        <translation>要清空缓存吗？</translation>
    </message>
    <message>
        <source>%1 will be deleted, with the models that were fetched for offline use.</source>
        <translation>将删除 %1，包括为离线使用而获取的模型。</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>This is already there: %1. Choose another name, or replace it.</source>
        <translation>已存在：%1。请另选名称，或将其替换。</translation>
    </message>
    <message>
        <source>Close the inspector</source>
        <translation>关闭检查器</translation>
    </message>
    <message>
        <source>Cancel %1?</source>
        <translation>要取消 %1 吗？</translation>
    </message>
    <message>
        <source>What is done so far will be deleted: %1.</source>
        <translation>已完成的部分将被删除：%1。</translation>
    </message>
    <message>
        <source>Cancel and delete</source>
        <translation>取消并删除</translation>
    </message>
    <message>
        <source>Replace what is there?</source>
        <translation>要替换现有内容吗？</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>替换…</translation>
    </message>
    <message>
        <source>It will not be offered again after a restart. %1</source>
        <translation>重启后将无法继续此任务。%1</translation>
    </message>
    <message>
        <source>Private Link</source>
        <translation>私密链接</translation>
    </message>
    <message>
        <source>This link needs its password or signature, which is never stored. Paste the whole link again.</source>
        <translation>此链接需要密码或签名，而它们从不保存。请重新粘贴完整链接。</translation>
    </message>
    <message>
        <source>Whole link</source>
        <translation>完整链接</translation>
    </message>
    <message>
        <source>This link leads to another file.</source>
        <translation>此链接指向另一个文件。</translation>
    </message>
    <message>
        <source>Free space</source>
        <translation>可用空间</translation>
    </message>
    <message>
        <source>%1 free</source>
        <translation>可用 %1</translation>
    </message>
    <message>
        <source>Files that are already there are checked, and kept if they are right.</source>
        <translation>已有的文件会被校验，正确则保留。</translation>
    </message>
    <message>
        <source>Quit now?</source>
        <translation>现在退出吗？</translation>
    </message>
    <message>
        <source>Quit, and lose this work?</source>
        <translation>要退出并丢弃这些工作吗？</translation>
    </message>
    <message>
        <source>New Tab</source>
        <translation>新标签页</translation>
    </message>
    <message>
        <source>Close Tab</source>
        <translation>关闭标签页</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Next Tab</source>
        <translation>下一个标签页</translation>
    </message>
    <message>
        <source>Previous Tab</source>
        <translation>上一个标签页</translation>
    </message>
    <message>
        <source>That cannot be done with this kind of file.</source>
        <translation>此类文件不支持该操作。</translation>
    </message>
    <message>
        <source>Download and check %1</source>
        <translation>下载并校验 %1</translation>
    </message>
    <message>
        <source>This streams every weight from the server, and keeps none of them.</source>
        <translation>这会从服务器读取全部权重，但不作保存。</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>搜索结果</translation>
    </message>
    <message>
        <source>Search: %1</source>
        <translation>搜索：%1</translation>
    </message>
    <message>
        <source>Repositories on the Hub, the most downloaded first.</source>
        <translation>Hub 上的仓库，按下载量从高到低排列。</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>正在搜索</translation>
    </message>
    <message>
        <source>Looking for a newer version</source>
        <translation>正在查找更新的版本</translation>
    </message>
    <message>
        <source>%1 holds several models. Name one of them.</source>
        <translation>%1 含有多个模型。请指定其中一个。</translation>
    </message>
    <message>
        <source>The file has not changed.</source>
        <translation>文件没有变化。</translation>
    </message>
    <message>
        <source>Load %1 anew, and lose this work?</source>
        <translation>要重新加载 %1 并丢弃这些工作吗？</translation>
    </message>
    <message>
        <source>Discard and reload</source>
        <translation>丢弃并重新加载</translation>
    </message>
    <message>
        <source>Keep working</source>
        <translation>继续工作</translation>
    </message>
    <message>
        <source>Open tabs</source>
        <translation>已打开的标签页</translation>
    </message>
    <message>
        <source>Close %1, and lose this work?</source>
        <translation>要关闭 %1 并丢弃这些工作吗？</translation>
    </message>
    <message>
        <source>Discard and close</source>
        <translation>丢弃并关闭</translation>
    </message>
    <message>
        <source>Problems of the compared models</source>
        <translation>所比较模型的问题</translation>
    </message>
    <message>
        <source>Refusal</source>
        <translation>拒绝原因</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>Remove this donor and its rules</source>
        <translation>删除此供体及其规则</translation>
    </message>
    <message>
        <source>%1 (no effect)</source>
        <translation>%1（无效果）</translation>
    </message>
    <message>
        <source>Pending changes</source>
        <translation>待保存的更改</translation>
    </message>
    <message>
        <source>Being edited…</source>
        <translation>正在编辑…</translation>
    </message>
    <message>
        <source>The changes were saved as a new file. The source is as it was.</source>
        <translation>更改已保存为新文件。源文件保持不变。</translation>
    </message>
    <message>
        <source>Was: %1</source>
        <translation>原值：%1</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>已添加</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>还原</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>匹配数</translation>
    </message>
    <message>
        <source>What is wrong with the filter</source>
        <translation>筛选条件的问题</translation>
    </message>
    <message>
        <source>No tensor matches this filter.</source>
        <translation>没有张量符合此筛选条件。</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Why it waits</source>
        <translation>等待原因</translation>
    </message>
    <message>
        <source>Trying again. %1</source>
        <translation>正在重试。%1</translation>
    </message>
    <message>
        <source>What would be lost</source>
        <translation>将丢失的内容</translation>
    </message>
    <message>
        <source>A check that is still reading the weights</source>
        <translation>仍在读取权重的检查</translation>
    </message>
    <message>
        <source>Results that took a download of %1</source>
        <translation>下载了 %1 才得到的结果</translation>
    </message>
    <message>
        <source>A comparison that is still reading the weights</source>
        <translation>仍在读取权重的比较</translation>
    </message>
    <message>
        <source>%1 describes the shards and cannot be edited.</source>
        <translation>%1 描述的是分片，无法编辑。</translation>
    </message>
    <message>
        <source>What you typed for %1 is not applied yet, and is left out.</source>
        <translation>为 %1 输入的内容尚未应用，不会包含在内。</translation>
    </message>
    <message>
        <source>Comments, and rules that match no tensor, are not converted. Undo brings them back.</source>
        <translation>注释以及不匹配任何张量的规则不会被转换。撤销可将其恢复。</translation>
    </message>
    <message>
        <source>Its changes are lost, unless their tab is still open.</source>
        <translation>如果对应的标签页已关闭，其更改将会丢失。</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>This is already there: %1. Choose another folder, or replace it.</source>
        <translation>已存在：%1。请选择其他文件夹，或将其替换。</translation>
    </message>
    <message>
        <source>The server cannot be reached, so the model stays as it was last seen.</source>
        <translation>无法连接服务器，模型保持上次看到的状态。</translation>
    </message>
    <message>
        <source>A job is saving the changes as a new file.</source>
        <translation>一个任务正在将更改保存为新文件。</translation>
    </message>
    <message>
        <source>The values of %1 were not checked, as they cannot be decoded the way they are stored.</source>
        <translation>%1 的值按其存储方式无法解码，因此未作检查。</translation>
    </message>
    <message>
        <source>%1 stores its rows in groups of %2, and the rows of %3 do not fill them.</source>
        <translation>%1 以每 %2 行为一组存储，而 %3 的行数填不满这些组。</translation>
    </message>
    <message>
        <source>No single program loads all types of this model.</source>
        <translation>没有任何一个程序能加载此模型的全部类型。</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>no single program</source>
        <translation>没有单个程序可加载</translation>
    </message>
    <message>
        <source>Needs %1</source>
        <translation>需要 %1</translation>
    </message>
    <message>
        <source>No single program loads it</source>
        <translation>没有单个程序能加载</translation>
    </message>
    <message>
        <source>Has removed or unknown types</source>
        <translation>含有已移除或未知的类型</translation>
    </message>
    <message>
        <source>For %1 it needs %2.</source>
        <translation>%1 需要 %2。</translation>
    </message>
    <message>
        <source>an older version of %1</source>
        <translation>旧版 %1</translation>
    </message>
    <message>
        <source>a newer program or another fork</source>
        <translation>更新的程序或其他分支</translation>
    </message>
    <message>
        <source>No single program loads all types of this hybrid.</source>
        <translation>没有任何一个程序能加载此混合模型的全部类型。</translation>
    </message>
    <message>
        <source>This hybrid needs another program than its base.</source>
        <translation>此混合模型所需的程序与其基础模型不同。</translation>
    </message>
    <message>
        <source>So that nothing applies them twice, these scales are written as ones: %1.</source>
        <translation>为避免重复应用，以下缩放系数将写为 1：%1。</translation>
    </message>
    <message>
        <source>Do not multiply weights by their companion scales</source>
        <translation>不将权重乘以其附带的缩放系数</translation>
    </message>
    <message>
        <source>Types load in</source>
        <translation>可加载这些类型的程序</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>需要</translation>
    </message>
    <message>
        <source>--stored leaves the scales out.</source>
        <translation>使用 --stored 可不乘缩放系数。</translation>
    </message>
    <message>
        <source>These are multiplied by their scales: %1.</source>
        <translation>以下张量已乘以其缩放系数：%1。</translation>
    </message>
    <message>
        <source>Row %1 of the %2 in this block</source>
        <translation>此块 %2 行中的第 %1 行</translation>
    </message>
    <message>
        <source>Multiplied by</source>
        <translation>已乘以</translation>
    </message>
    <message>
        <source>Row scale</source>
        <translation>行缩放系数</translation>
    </message>
    <message>
        <source>Multiply by its scale</source>
        <translation>乘以其缩放系数</translation>
    </message>
    <message>
        <source>Multiply weights by their scales</source>
        <translation>将权重乘以其缩放系数</translation>
    </message>
    <message>
        <source>Click to select these tensors.</source>
        <translation>单击可选中这些张量。</translation>
    </message>
    <message>
        <source>To leave the scales out, untick &quot;Multiply weights by their scales&quot;.</source>
        <translation>若不需要缩放系数，请取消勾选“将权重乘以其缩放系数”。</translation>
    </message>
    <message>
        <source>no known current program</source>
        <translation>没有已知的现行程序可加载</translation>
    </message>
    <message>
        <source>The two samples have different shapes, so their difference cannot be drawn.</source>
        <translation>两个样本的形状不同，无法绘制其差值。</translation>
    </message>
    <message>
        <source>These scales are left out of their weights&apos; values, because of their shape, their type or a zero point: %1.</source>
        <translation>由于形状、类型或零点的原因，以下缩放系数未计入其权重的值：%1。</translation>
    </message>
    <message>
        <source>The blocks of %1 cannot be decoded without the scale that follows them.</source>
        <translation>没有紧随其后的缩放系数，无法解码 %1 的块。</translation>
    </message>
    <message>
        <source>Sample: the start of %1 of %2 rows (%3). The figures cover only that.</source>
        <translation>样本：%2 行中 %1 行的开头部分（%3）。数字仅涵盖这一部分。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an amount of memory such as 24G or 512M.</source>
        <translation>“%1”不是 24G 或 512M 这样的内存大小。</translation>
    </message>
    <message>
        <source>Give %1 a unit, such as M or G.</source>
        <translation>请为 %1 加上单位，例如 M 或 G。</translation>
    </message>
    <message>
        <source>%1 is more memory than can be planned for.</source>
        <translation>%1 超出了可规划的内存大小。</translation>
    </message>
    <message>
        <source>The command has a %1 that is never closed.</source>
        <translation>命令中有未闭合的 %1。</translation>
    </message>
    <message>
        <source>llama.cpp uses at most %1 cards.</source>
        <translation>llama.cpp 最多使用 %1 张显卡。</translation>
    </message>
    <message>
        <source>%1 unified, %2</source>
        <translation>%1 统一内存，%2</translation>
    </message>
    <message>
        <source>%1, %2 for the GPU</source>
        <translation>%1，GPU 可用 %2</translation>
    </message>
    <message>
        <source>%1 RAM, no GPU</source>
        <translation>%1 内存，无 GPU</translation>
    </message>
    <message>
        <source>The machine has no RAM.</source>
        <translation>这台机器没有内存。</translation>
    </message>
    <message>
        <source>Unified memory has one GPU, so give at most one size for it.</source>
        <translation>统一内存只有一个 GPU，因此最多只能指定一个大小。</translation>
    </message>
    <message>
        <source>A context has from 1 to %1 tokens.</source>
        <translation>上下文的长度为 1 到 %1 个词元。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a list of cards such as 24G,16G or 2x24G.</source>
        <translation>“%1”不是 24G,16G 或 2x24G 这样的显卡列表。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a context such as 8192 or 32k, of at most %2 tokens.</source>
        <translation>“%1”不是 8192 或 32k 这样的上下文长度（最多 %2 个词元）。</translation>
    </message>
    <message>
        <source>llama.cpp cannot keep this model&apos;s cache in %1: heads of %2 values are no multiple of its blocks of %3.</source>
        <translation>llama.cpp 无法以 %1 保存此模型的缓存：注意力头长度 %2 不是块长度 %3 的倍数。</translation>
    </message>
    <message>
        <source>The model does not say how long its context is, so one must be given.</source>
        <translation>模型未说明上下文长度，因此必须指定。</translation>
    </message>
    <message>
        <source>llama.cpp runs from 1 to %1 sequences.</source>
        <translation>llama.cpp 可运行 1 到 %1 个序列。</translation>
    </message>
    <message>
        <source>A batch has at least one token.</source>
        <translation>一个批次至少有一个词元。</translation>
    </message>
    <message>
        <source>llama.cpp quantizes the values in its cache only with flash attention, which is off.</source>
        <translation>llama.cpp 只有在启用 Flash Attention 时才能量化 V 缓存，而它已关闭。</translation>
    </message>
    <message>
        <source>%1 takes a whole number in digits, not &quot;%2&quot;.</source>
        <translation>%1 需要纯数字的整数，而不是“%2”。</translation>
    </message>
    <message>
        <source>%1 does not take &quot;%2&quot;. Examples: %3</source>
        <translation>%1 不接受“%2”。示例：%3</translation>
    </message>
    <message>
        <source>The metadata gives layer %1 no usable number or length of heads.</source>
        <translation>元数据没有给出第 %1 层可用的注意力头数或长度。</translation>
    </message>
    <message>
        <source>%1 needs a value.</source>
        <translation>%1 需要一个值。</translation>
    </message>
    <message>
        <source>%1 takes PATTERN=DEVICE, and is cut at every comma. &quot;%2&quot; names no device.</source>
        <translation>%1 的格式为“模式=设备”，并在每个逗号处分隔。“%2”没有指定设备。</translation>
    </message>
    <message>
        <source>The rule &quot;%1&quot; names a device that is not in use. These are: %2.</source>
        <translation>规则“%1”指定的设备未被使用。正在使用的有：%2。</translation>
    </message>
    <message>
        <source>Unified memory</source>
        <translation>统一内存</translation>
    </message>
    <message>
        <source>These rules match nothing: %1</source>
        <translation>这些规则没有匹配任何张量：%1</translation>
    </message>
    <message>
        <source>These rules do nothing, as an earlier one takes all that they match: %1</source>
        <translation>这些规则不起作用，因为它们匹配的张量都被更早的规则取走了：%1</translation>
    </message>
    <message>
        <source>Without -ngl, all layers are counted on the GPU. If they do not fit, llama.cpp moves some by itself.</source>
        <translation>未指定 -ngl，因此所有层都计入 GPU。若放不下，llama.cpp 会自行移走一部分。</translation>
    </message>
    <message>
        <source>-sm %1 is counted as a split by layers, so each card&apos;s part is a guess.</source>
        <translation>-sm %1 按逐层拆分计算，因此每张显卡的份额只是推测。</translation>
    </message>
    <message>
        <source>The model was trained for %1 tokens, fewer than this context.</source>
        <translation>模型的训练长度为 %1 个词元，短于此上下文。</translation>
    </message>
    <message>
        <source>The system must let the GPU take %1, which may be more than it does by default.</source>
        <translation>系统必须允许 GPU 使用 %1，这可能超过默认上限。</translation>
    </message>
    <message>
        <source>Fits on the GPU</source>
        <translation>可放入 GPU</translation>
    </message>
    <message>
        <source>Fits with RAM</source>
        <translation>借助内存可运行</translation>
    </message>
    <message>
        <source>Too large</source>
        <translation>过大</translation>
    </message>
    <message>
        <source>this machine has no %1</source>
        <translation>这台机器没有 %1</translation>
    </message>
    <message>
        <source>%1 lacks %2</source>
        <translation>%1 缺少 %2</translation>
    </message>
    <message>
        <source>Too tight for the margin: %1</source>
        <translation>余量不足：%1</translation>
    </message>
    <message>
        <source>Does not fit: %1</source>
        <translation>放不下：%1</translation>
    </message>
    <message>
        <source>There is no room for the GPU to borrow weights from RAM, so prompts are read more slowly.</source>
        <translation>GPU 没有空间借用内存中的权重，因此处理提示词会更慢。</translation>
    </message>
    <message>
        <source>The rule moves nothing. It keeps the cards from working as a pipeline, for whose buffers there is no room.</source>
        <translation>该规则不移动任何张量。它用于关闭显卡间的流水线，因为没有空间容纳其缓冲区。</translation>
    </message>
    <message>
        <source>It fits with a context of at most %1 tokens.</source>
        <translation>上下文不超过 %1 个词元时可以放下。</translation>
    </message>
    <message>
        <source>It fits with a %1 cache.</source>
        <translation>使用 %1 缓存时可以放下。</translation>
    </message>
    <message>
        <source>The next quantization down that fits is %1 (%2).</source>
        <translation>能放下的下一个较小量化版本是 %1（%2）。</translation>
    </message>
    <message>
        <source>No shorter context or smaller cache makes it fit. It takes a smaller model or more memory.</source>
        <translation>缩短上下文或减小缓存都放不下。需要更小的模型或更多内存。</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>上下文</translation>
    </message>
    <message>
        <source>Compute (estimate)</source>
        <translation>计算（估计）</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Kept free</source>
        <translation>预留</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>For %1, with a context of %2 in %3.</source>
        <translation>针对 %1，上下文 %2（%3）。</translation>
    </message>
    <message>
        <source>%1 of the weights are on the GPU. A token reads %2 from RAM.</source>
        <translation>%1 的权重在 GPU 上。每个词元从内存读取 %2。</translation>
    </message>
    <message>
        <source>Longest context: %1.</source>
        <translation>最长上下文：%1。</translation>
    </message>
    <message>
        <source>Longest context: %1, or %2 on the GPU alone.</source>
        <translation>最长上下文：%1，仅用 GPU 时为 %2。</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>内存规划</translation>
    </message>
    <message>
        <source>On the GPU</source>
        <translation>在 GPU 上</translation>
    </message>
    <message>
        <source>Longest context</source>
        <translation>最长上下文</translation>
    </message>
    <message>
        <source>RAM read per token</source>
        <translation>每词元内存读取量</translation>
    </message>
    <message>
        <source>Too large by %1</source>
        <translation>超出 %1</translation>
    </message>
    <message>
        <source>What %1 adds is not counted.</source>
        <translation>%1 增加的部分未计入。</translation>
    </message>
    <message>
        <source>These figures are a guess: the architecture %1 has no rules here, which follow llama.cpp %2, so it gets the general ones.</source>
        <translation>这些数字是推测：规则依据 llama.cpp %2，其中没有架构 %1，因此使用通用规则。</translation>
    </message>
    <message>
        <source>These figures are a guess from the tensors&apos; shapes: the metadata lacks %1.</source>
        <translation>这些数字是根据张量形状推测的：元数据缺少 %1。</translation>
    </message>
    <message>
        <source>%1. The figures and flags are llama.cpp&apos;s, and another program&apos;s may differ.</source>
        <translation>%1。数字和参数均针对 llama.cpp，其他程序可能不同。</translation>
    </message>
    <message>
        <source>This is a subset of a model, and only the tensors in it are counted.</source>
        <translation>这是模型的子集，只计入其中的张量。</translation>
    </message>
    <message>
        <source>The metadata does not give the number and the width of the layers, so memory cannot be planned.</source>
        <translation>元数据未给出层数和层宽，因此无法规划内存。</translation>
    </message>
    <message>
        <source>llama.cpp loads at most %1 layers, and this model has %2.</source>
        <translation>llama.cpp 最多加载 %1 层，而此模型有 %2 层。</translation>
    </message>
    <message>
        <source>The model is larger than can be planned for.</source>
        <translation>模型过大，无法规划。</translation>
    </message>
    <message>
        <source>Memory is planned only for GGUF models that llama.cpp runs.</source>
        <translation>只能为 llama.cpp 运行的 GGUF 模型规划内存。</translation>
    </message>
    <message>
        <source>A shard or part of a header is missing, so the model&apos;s size is not known.</source>
        <translation>缺少分片或部分文件头，因此模型大小未知。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a cache type. Use %2.</source>
        <translation>“%1”不是缓存类型。请使用 %2。</translation>
    </message>
    <message>
        <source>There is no such file here or beside the model.</source>
        <translation>此处和模型旁边都没有这个文件。</translation>
    </message>
    <message>
        <source>This is no projector.</source>
        <translation>这不是投影器。</translation>
    </message>
    <message>
        <source>The projector is not counted. %1</source>
        <translation>投影器未计入。%1</translation>
    </message>
    <message>
        <source>The draft model is not counted. %1</source>
        <translation>草稿模型未计入。%1</translation>
    </message>
    <message>
        <source>With llama.cpp&apos;s flags, give the context and the cache type as -c, -ctk and -ctv.</source>
        <translation>使用 llama.cpp 的参数时，请用 -c、-ctk 和 -ctv 指定上下文和缓存类型。</translation>
    </message>
    <message>
        <source>There is no GGUF model here.</source>
        <translation>这里没有 GGUF 模型。</translation>
    </message>
    <message>
        <source>Margin %1, context %2, cache %3, commands for %4.</source>
        <translation>余量 %1，上下文 %2，缓存 %3，命令适用于 %4。</translation>
    </message>
    <message>
        <source>Plan a model&apos;s memory in llama.cpp</source>
        <translation>规划模型在 llama.cpp 中的内存</translation>
    </message>
    <message>
        <source>A projector to load beside the model</source>
        <translation>与模型一起加载的投影器</translation>
    </message>
    <message>
        <source>A draft model to load beside it</source>
        <translation>一起加载的草稿模型</translation>
    </message>
    <message>
        <source>After --, give llama.cpp&apos;s flags or a whole command to see what they allocate.</source>
        <translation>在 -- 之后给出 llama.cpp 的参数或完整命令，即可查看它们分配的内存。</translation>
    </message>
    <message>
        <source>Show or save the machine to plan for</source>
        <translation>显示或保存要规划的机器</translation>
    </message>
    <message>
        <source>Take the RAM and the NVIDIA cards of this computer</source>
        <translation>采用本机的内存和 NVIDIA 显卡</translation>
    </message>
    <message>
        <source>Keep it in the settings</source>
        <translation>保存到设置中</translation>
    </message>
    <message>
        <source>The less a token reads from RAM, the faster a model runs. Compute buffers are estimates. Add :NAME to the address for a model&apos;s command.</source>
        <translation>每个词元从内存读取得越少，模型运行越快。计算缓冲区为估计值。在地址后加上 :NAME 可获得该模型的命令。</translation>
    </message>
    <message>
        <source>%1 does not take &quot;%2&quot;. Use %3.</source>
        <translation>%1 不接受“%2”。请使用 %3。</translation>
    </message>
    <message>
        <source>The memory of each card, or none</source>
        <translation>每张显卡的显存，或 none</translation>
    </message>
    <message>
        <source>The machine&apos;s RAM</source>
        <translation>机器的内存</translation>
    </message>
    <message>
        <source>The context, in tokens</source>
        <translation>上下文长度（词元数）</translation>
    </message>
    <message>
        <source>The type of the cache</source>
        <translation>缓存的类型</translation>
    </message>
    <message>
        <source>How llama.cpp reaches the cards</source>
        <translation>llama.cpp 访问显卡的方式</translation>
    </message>
    <message>
        <source>The GPU shares the RAM, as it always does with metal</source>
        <translation>GPU 共用内存（metal 总是如此）</translation>
    </message>
    <message>
        <source>Memory to keep free on each card and in RAM</source>
        <translation>每张显卡和内存中保留的空间</translation>
    </message>
    <message>
        <source>The shell that commands are quoted for</source>
        <translation>命令引号所针对的 shell</translation>
    </message>
    <message>
        <source>Without --ram, this computer&apos;s %1 are used.</source>
        <translation>未指定 --ram，采用本机的 %1。</translation>
    </message>
    <message>
        <source>Describe the machine with --vram and --ram, or save this one with &quot;tensorscope-cli machine --detect --save&quot;.</source>
        <translation>请用 --vram 和 --ram 描述机器，或用“tensorscope-cli machine --detect --save”保存本机。</translation>
    </message>
    <message>
        <source>Change the context</source>
        <translation>更改上下文</translation>
    </message>
    <message>
        <source>Change the cache type</source>
        <translation>更改缓存类型</translation>
    </message>
    <message>
        <source>Change the projector</source>
        <translation>更改投影器</translation>
    </message>
    <message>
        <source>Change the draft model</source>
        <translation>更改草稿模型</translation>
    </message>
    <message>
        <source>Change the machine</source>
        <translation>更改机器</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>移到 %1</translation>
    </message>
    <message>
        <source>Edit the command</source>
        <translation>编辑命令</translation>
    </message>
    <message>
        <source>Paste a command</source>
        <translation>粘贴命令</translation>
    </message>
    <message>
        <source>Choose the placement</source>
        <translation>选择放置方式</translation>
    </message>
    <message>
        <source>A painted placement whose command is not copied</source>
        <translation>尚未复制命令的手绘放置方式</translation>
    </message>
    <message>
        <source>Estimated from its size and the header of another quantization.</source>
        <translation>根据其大小和另一量化版本的文件头估计。</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>机器</translation>
    </message>
    <message>
        <source>Models are fitted to this machine. It need not be the one in front of you.</source>
        <translation>模型将按这台机器规划。它不必是您面前的这台。</translation>
    </message>
    <message>
        <source>Read every header</source>
        <translation>读取所有文件头</translation>
    </message>
    <message>
        <source>Machine…</source>
        <translation>机器…</translation>
    </message>
    <message>
        <source>What fits my machine?</source>
        <translation>哪些适合我的机器？</translation>
    </message>
    <message>
        <source>Reading headers…</source>
        <translation>正在读取文件头…</translation>
    </message>
    <message>
        <source>The less a token reads from RAM, the faster a model runs. These are estimates.</source>
        <translation>每个词元从内存读取得越少，模型运行越快。以上均为估计值。</translation>
    </message>
    <message>
        <source>The command is copied.</source>
        <translation>命令已复制。</translation>
    </message>
    <message>
        <source>The clipboard holds no llama.cpp command.</source>
        <translation>剪贴板中没有 llama.cpp 命令。</translation>
    </message>
    <message>
        <source>Context in tokens</source>
        <translation>上下文词元数</translation>
    </message>
    <message>
        <source>Not loaded</source>
        <translation>不加载</translation>
    </message>
    <message>
        <source>Notes on the plan</source>
        <translation>关于规划的说明</translation>
    </message>
    <message>
        <source>Load beside it</source>
        <translation>一起加载</translation>
    </message>
    <message>
        <source>A projector or a draft model to load beside the model</source>
        <translation>与模型一起加载的投影器或草稿模型</translation>
    </message>
    <message>
        <source>Drag over the heatmap to move tensors to this device</source>
        <translation>在热图上拖动，把张量移到此设备</translation>
    </message>
    <message>
        <source>Paint onto</source>
        <translation>涂到</translation>
    </message>
    <message>
        <source>Reading the headers of the models that are loaded beside it…</source>
        <translation>正在读取一起加载的模型的文件头…</translation>
    </message>
    <message>
        <source>Model alone</source>
        <translation>仅模型</translation>
    </message>
    <message>
        <source>%1, and as the output %2</source>
        <translation>%1，作为输出时在 %2</translation>
    </message>
    <message>
        <source>Cache type</source>
        <translation>缓存类型</translation>
    </message>
    <message>
        <source>Choose for me</source>
        <translation>自动选择</translation>
    </message>
    <message>
        <source>Use for this model only</source>
        <translation>仅用于此模型</translation>
    </message>
    <message>
        <source>Save as my machine</source>
        <translation>保存为我的机器</translation>
    </message>
    <message>
        <source>Back to my machine</source>
        <translation>恢复为我的机器</translation>
    </message>
    <message>
        <source>Describe it once, and see what fits before you download. It need not be this one.</source>
        <translation>只需描述一次，下载前就能知道是否放得下。不必是本机。</translation>
    </message>
    <message>
        <source>Which machine will run the model?</source>
        <translation>模型将在哪台机器上运行？</translation>
    </message>
    <message>
        <source>Compute buffers are estimates.</source>
        <translation>计算缓冲区为估计值。</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>The repository&apos;s</source>
        <translation>仓库自带的</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>其他…</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Use the shorter context</source>
        <translation>使用较短的上下文</translation>
    </message>
    <message>
        <source>Use the smaller cache</source>
        <translation>使用较小的缓存</translation>
    </message>
    <message>
        <source>Open the smaller quantization</source>
        <translation>打开较小的量化版本</translation>
    </message>
    <message>
        <source>No machine is described</source>
        <translation>尚未描述机器</translation>
    </message>
    <message>
        <source>Here only: %1</source>
        <translation>仅此处：%1</translation>
    </message>
    <message>
        <source>What this command allocates</source>
        <translation>此命令分配的内存</translation>
    </message>
    <message>
        <source>Use a context of %1</source>
        <translation>使用 %1 的上下文</translation>
    </message>
    <message>
        <source>Use a %1 cache</source>
        <translation>使用 %1 缓存</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>打开 %1</translation>
    </message>
    <message>
        <source>About the machine</source>
        <translation>关于机器</translation>
    </message>
    <message>
        <source>GPU memory</source>
        <translation>显存</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>检测</translation>
    </message>
    <message>
        <source>Backend</source>
        <translation>后端</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>余量</translation>
    </message>
    <message>
        <source>Kept free on each card and in RAM</source>
        <translation>在每张显卡和内存中保留</translation>
    </message>
    <message>
        <source>Usual context</source>
        <translation>常用上下文</translation>
    </message>
    <message>
        <source>In tokens, such as 32k</source>
        <translation>词元数，例如 32k</translation>
    </message>
    <message>
        <source>Usual cache type</source>
        <translation>常用缓存类型</translation>
    </message>
    <message>
        <source>Shell</source>
        <translation>Shell</translation>
    </message>
    <message>
        <source>How much of the RAM the GPU may take; blank for all</source>
        <translation>GPU 可使用的内存；留空表示全部</translation>
    </message>
    <message>
        <source>One size for each card, such as 24G, 16G; blank for none</source>
        <translation>每张显卡一个大小，如 24G, 16G；没有则留空</translation>
    </message>
    <message>
        <source>The RAM is this computer&apos;s. No NVIDIA card was found; enter any others yourself.</source>
        <translation>内存为本机的数值。未找到 NVIDIA 显卡；其他显卡请自行填写。</translation>
    </message>
    <message>
        <source>This computer&apos;s RAM and NVIDIA cards are filled in.</source>
        <translation>已填入本机的内存和 NVIDIA 显卡。</translation>
    </message>
    <message>
        <source>Say how much RAM the machine has.</source>
        <translation>请填写机器的内存大小。</translation>
    </message>
    <message>
        <source>For example %1</source>
        <translation>例如 %1</translation>
    </message>
    <message>
        <source>The GPU shares the RAM</source>
        <translation>GPU 共用内存</translation>
    </message>
    <message>
        <source>Longest on GPU</source>
        <translation>仅 GPU 时最长</translation>
    </message>
    <message>
        <source>Move selection</source>
        <translation>移动所选</translation>
    </message>
    <message>
        <source>The GPU cannot take %1 of a unified memory of %2. Give the whole memory as the RAM.</source>
        <translation>GPU 无法从 %2 的统一内存中占用 %1。请把全部内存填作 RAM。</translation>
    </message>
    <message>
        <source>This has neither a program of llama.cpp nor any flag.</source>
        <translation>其中既没有 llama.cpp 的程序，也没有任何参数。</translation>
    </message>
    <message>
        <source>llama.cpp %1 may abort, as the layers from %2 on read a cache that is on another device.</source>
        <translation>从第 %2 层起读取的缓存位于另一设备上，llama.cpp %1 可能会中止。</translation>
    </message>
    <message>
        <source>Without -c, the full context of %1 tokens is counted. If that does not fit, llama.cpp shortens it by itself.</source>
        <translation>未指定 -c，按完整的 %1 个词元的上下文计算。若放不下，llama.cpp 会自行缩短。</translation>
    </message>
    <message>
        <source>Does not fit at the full context: %1</source>
        <translation>完整上下文下放不下：%1</translation>
    </message>
    <message>
        <source>-ts has shares for more cards than are in use.</source>
        <translation>-ts 给出的份额多于正在使用的显卡数。</translation>
    </message>
    <message>
        <source>The importance of %1 cannot be read, or is negative or not finite.</source>
        <translation>%1 的重要性无法读取，或为负数、非有限值。</translation>
    </message>
    <message>
        <source>The imatrix has no data for %1.</source>
        <translation>重要性矩阵中没有 %1 的数据。</translation>
    </message>
    <message>
        <source>%1 of the %2 experts of %3 never ran: %4.</source>
        <translation>%3 的 %2 个专家中有 %1 个从未运行：%4。</translation>
    </message>
    <message>
        <source>These make no entry, for their shape or because sums and counts do not pair: %1.</source>
        <translation>以下张量因形状不符或总和与计数不成对而不构成条目：%1。</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Importance</source>
        <translation>重要性</translation>
    </message>
    <message>
        <source>Largest column</source>
        <translation>最大的列</translation>
    </message>
    <message>
        <source>Never ran</source>
        <translation>从未运行</translation>
    </message>
    <message>
        <source>No data</source>
        <translation>无数据</translation>
    </message>
    <message>
        <source>Weights: %1</source>
        <translation>权重：%1</translation>
    </message>
    <message>
        <source>Chunks: %1</source>
        <translation>文本块：%1</translation>
    </message>
    <message>
        <source>Text: %1</source>
        <translation>文本：%1</translation>
    </message>
    <message>
        <source>There is no imatrix here.</source>
        <translation>这里没有重要性矩阵。</translation>
    </message>
    <message>
        <source>This imatrix is for another model: only %1 of its %2 entries fit a weight of %3.</source>
        <translation>此重要性矩阵属于另一个模型：其 %2 个条目中只有 %1 个与 %3 的权重相符。</translation>
    </message>
    <message>
        <source>This is not an imatrix.</source>
        <translation>这不是重要性矩阵。</translation>
    </message>
    <message>
        <source>The imatrix is cut off or damaged after %1 of its %2 entries. Get it again.</source>
        <translation>重要性矩阵在 %2 个条目中的第 %1 个之后被截断或已损坏。请重新获取。</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known program. Use %2.</source>
        <translation>“%1”不是已知的程序。请使用 %2。</translation>
    </message>
    <message>
        <source>No source is a whole model: each is a subset or lacks a shard.</source>
        <translation>没有一个来源是完整的模型：它们都是子集或缺少分片。</translation>
    </message>
    <message>
        <source>No source has %1 undamaged and in a type that %2 loads.</source>
        <translation>没有来源以 %2 可加载的类型完好地提供 %1。</translation>
    </message>
    <message>
        <source>These types are left out, as %1 cannot load them: %2.</source>
        <translation>%1 无法加载以下类型，已排除：%2。</translation>
    </message>
    <message>
        <source>It is another model: its sampled values disagree.</source>
        <translation>这是另一个模型：抽样的数值不一致。</translation>
    </message>
    <message>
        <source>Even the smallest mix, of %1, does not fit on the GPU alone.</source>
        <translation>即使是最小的混配（%1）也无法仅放入 GPU。</translation>
    </message>
    <message>
        <source>Even the smallest mix, of %1, is too large. %2.</source>
        <translation>即使是最小的混配（%1）也过大。%2。</translation>
    </message>
    <message>
        <source>The sample reads %1 from this disk.</source>
        <translation>抽样将从本磁盘读取 %1。</translation>
    </message>
    <message>
        <source>The sample downloads %1 in about %2 small requests.</source>
        <translation>抽样将通过约 %2 个小请求下载 %1。</translation>
    </message>
    <message>
        <source>It is not a GGUF.</source>
        <translation>它不是 GGUF。</translation>
    </message>
    <message>
        <source>It holds no model&apos;s weights.</source>
        <translation>它不包含模型权重。</translation>
    </message>
    <message>
        <source>It was made from other files. Name it to use it.</source>
        <translation>它由其他文件生成。如需使用，请明确指定。</translation>
    </message>
    <message>
        <source>It is another model: its architecture is %1, not %2.</source>
        <translation>这是另一个模型：其架构为 %1，而非 %2。</translation>
    </message>
    <message>
        <source>It is another model: its layer count is %1, not %2.</source>
        <translation>这是另一个模型：其层数为 %1，而非 %2。</translation>
    </message>
    <message>
        <source>It is another model: the shape of %1 is %2, not %3.</source>
        <translation>这是另一个模型：%1 的形状为 %2，而非 %3。</translation>
    </message>
    <message>
        <source>It is another model: no tensor has the same name.</source>
        <translation>这是另一个模型：没有同名的张量。</translation>
    </message>
    <message>
        <source>%1 is left out.</source>
        <translation>已排除 %1。</translation>
    </message>
    <message>
        <source>There is no GGUF model to mix.</source>
        <translation>没有可混配的 GGUF 模型。</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>To download</source>
        <translation>待下载</translation>
    </message>
    <message>
        <source>This mix</source>
        <translation>此混配</translation>
    </message>
    <message>
        <source>Estimated harm</source>
        <translation>估计损失</translation>
    </message>
    <message>
        <source>Estimated harm %1. No published file is this small.</source>
        <translation>估计损失为 %1。没有这么小的已发布文件。</translation>
    </message>
    <message>
        <source>Estimated harm %1, against %2 for %3 (%4).</source>
        <translation>估计损失为 %1，而 %3（%4）为 %2。</translation>
    </message>
    <message>
        <source>The sample is weighted by %1.</source>
        <translation>样本按 %1 加权。</translation>
    </message>
    <message>
        <source>%1: %2, at a context of %3.</source>
        <translation>%1：%2，上下文为 %3。</translation>
    </message>
    <message>
        <source>The donor does not hold %1 whole and in the same shape.</source>
        <translation>供体没有完整且形状相同的 %1。</translation>
    </message>
    <message>
        <source>No mix is that small. The smallest takes %1 (%2 bytes), at %3 bits per weight.</source>
        <translation>没有这么小的混配。最小的需要 %1（%2 字节），每个权重 %3 位。</translation>
    </message>
    <message>
        <source>How much each role and depth matters was learned from measurements by %1.</source>
        <translation>各角色和深度的影响程度学自 %1 的测量。</translation>
    </message>
    <message>
        <source>Weighted error</source>
        <translation>加权误差</translation>
    </message>
    <message>
        <source>--imatrix weights the values, so add --values.</source>
        <translation>--imatrix 用于为数值加权，请加上 --values。</translation>
    </message>
    <message>
        <source>With --values, also weight each column by its importance</source>
        <translation>与 --values 一起使用时，另按重要性为每列加权</translation>
    </message>
    <message>
        <source>Show an imatrix&apos;s coverage and importance</source>
        <translation>显示重要性矩阵的覆盖情况和重要性</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number of bits such as 4.25.</source>
        <translation>“%1”不是 4.25 这样的位数。</translation>
    </message>
    <message>
        <source>The sample is in the cache.</source>
        <translation>样本已在缓存中。</translation>
    </message>
    <message>
        <source>Every tensor is as precise as the sources have it.</source>
        <translation>每个张量都已是来源中的最高精度。</translation>
    </message>
    <message>
        <source>Build the best model of a size from several quantizations</source>
        <translation>用多个量化版本构建指定大小的最佳模型</translation>
    </message>
    <message>
        <source>Models, or a repository or folder with its imatrix</source>
        <translation>模型，或带有重要性矩阵的仓库或文件夹</translation>
    </message>
    <message>
        <source>The budget as the file&apos;s size</source>
        <translation>以文件大小表示的预算</translation>
    </message>
    <message>
        <source>The budget as bits per weight</source>
        <translation>以每个权重的位数表示的预算</translation>
    </message>
    <message>
        <source>For a machine, leave no weights in RAM</source>
        <translation>针对机器时，不在内存中保留权重</translation>
    </message>
    <message>
        <source>Weight the sample with this imatrix</source>
        <translation>用此重要性矩阵为样本加权</translation>
    </message>
    <message>
        <source>Read at most so much to estimate harm; 0 for nothing</source>
        <translation>估计损失时最多读取这么多；0 表示不读取</translation>
    </message>
    <message>
        <source>Use only types that this program loads</source>
        <translation>仅使用此程序可加载的类型</translation>
    </message>
    <message>
        <source>Pin these tensors to a donor; the first match wins</source>
        <translation>将这些张量固定到一个供体；以第一个匹配为准</translation>
    </message>
    <message>
        <source>Also save the types as rules for a quantizer</source>
        <translation>同时将类型保存为量化工具的规则</translation>
    </message>
    <message>
        <source>Also name the weights that this imatrix has no data for</source>
        <translation>同时列出此重要性矩阵没有数据的权重</translation>
    </message>
    <message>
        <source>Mix to a size</source>
        <translation>按大小混配</translation>
    </message>
    <message>
        <source>Stop mixing</source>
        <translation>停止混配</translation>
    </message>
    <message>
        <source>Size of the mix</source>
        <translation>混配的大小</translation>
    </message>
    <message>
        <source>Program to run the mix</source>
        <translation>运行混配的程序</translation>
    </message>
    <message>
        <source>This donor has changed. Remove it, and add it again.</source>
        <translation>此供体已更改。请移除后重新添加。</translation>
    </message>
    <message>
        <source>A mix starts from a whole GGUF model. Open one, and mix there.</source>
        <translation>混配需从完整的 GGUF 模型开始。请打开一个，然后在那里混配。</translation>
    </message>
    <message>
        <source>No other quantization lies beside this model. Add some as donors, then mix.</source>
        <translation>此模型旁没有其他量化版本。请先添加一些作为供体，再混配。</translation>
    </message>
    <message>
        <source>Error weighted by importance</source>
        <translation>按重要性加权的误差</translation>
    </message>
    <message>
        <source>Estimated harm against size</source>
        <translation>估计损失与大小的关系</translation>
    </message>
    <message>
        <source>Estimated harm (lower is better)</source>
        <translation>估计损失（越低越好）</translation>
    </message>
    <message>
        <source>Harm is an estimate without a unit. It only ranks the files of this one model.</source>
        <translation>损失是没有单位的估计值，仅用于比较这一个模型的各个文件。</translation>
    </message>
    <message>
        <source>%1: %2, estimated harm %3</source>
        <translation>%1：%2，估计损失 %3</translation>
    </message>
    <message>
        <source>Choose the best version of each tensor from all quantizations of this model</source>
        <translation>从此模型的所有量化版本中为每个张量选择最佳版本</translation>
    </message>
    <message>
        <source>Save as Recipe…</source>
        <translation>另存为配方…</translation>
    </message>
    <message>
        <source>The donors were not read.</source>
        <translation>未读取供体。</translation>
    </message>
    <message>
        <source>The open model is the base. Mix its quantizations to a size, or add a donor and drag over the tensors to take from it.</source>
        <translation>打开的模型是基础。可按大小混配其量化版本，或添加供体并拖过要从中取用的张量。</translation>
    </message>
    <message>
        <source>Choose an imatrix…</source>
        <translation>选择重要性矩阵…</translation>
    </message>
    <message>
        <source>Mix</source>
        <translation>混配</translation>
    </message>
    <message>
        <source>A size such as 20G, or bits such as 4.25 bpw</source>
        <translation>20G 这样的大小，或 4.25 bpw 这样的位数</translation>
    </message>
    <message>
        <source>What the estimate rests on</source>
        <translation>估计的依据</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Fit my machine</source>
        <translation>适配我的机器</translation>
    </message>
    <message>
        <source>Sampling</source>
        <translation>正在抽样</translation>
    </message>
    <message>
        <source>Runs in</source>
        <translation>运行于</translation>
    </message>
    <message>
        <source>On the GPU Alone</source>
        <translation>仅用 GPU</translation>
    </message>
    <message>
        <source>With RAM</source>
        <translation>同时使用内存</translation>
    </message>
    <message>
        <source>Refine with a sample</source>
        <translation>用样本细化</translation>
    </message>
    <message>
        <source>Further notes in the tooltip: %1</source>
        <translation>工具提示中的其他说明：%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a size such as 20G nor bits such as 4.25 bpw.</source>
        <translation>“%1”既不是 20G 这样的大小，也不是 4.25 bpw 这样的位数。</translation>
    </message>
    <message>
        <source>No machine is described yet.</source>
        <translation>尚未描述机器。</translation>
    </message>
    <message>
        <source>Describe it</source>
        <translation>去描述</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Every expert ran.</source>
        <translation>每个专家都运行过。</translation>
    </message>
    <message>
        <source>%1 of the %2 experts of all layers never ran.</source>
        <translation>所有层的 %2 个专家中有 %1 个从未运行。</translation>
    </message>
    <message>
        <source>How often each expert ran</source>
        <translation>每个专家的运行次数</translation>
    </message>
    <message>
        <source>Ran</source>
        <translation>运行过</translation>
    </message>
    <message>
        <source>Tokens, against an even share</source>
        <translation>词元数（相对于均分）</translation>
    </message>
    <message>
        <source>Layer %1, expert %2</source>
        <translation>第 %1 层，专家 %2</translation>
    </message>
    <message>
        <source>Tokens: %1, which is %2 times an even share</source>
        <translation>词元数：%1，为均分的 %2 倍</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>校准</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖情况</translation>
    </message>
    <message>
        <source>Export Picture of the Experts…</source>
        <translation>导出专家图片…</translation>
    </message>
    <message>
        <source>Choose an imatrix</source>
        <translation>选择重要性矩阵</translation>
    </message>
    <message>
        <source>Reading the imatrix</source>
        <translation>正在读取重要性矩阵</translation>
    </message>
    <message>
        <source>The imatrix was not read.</source>
        <translation>未读取重要性矩阵。</translation>
    </message>
    <message>
        <source>This needs an imatrix, and none lies beside the model.</source>
        <translation>这需要重要性矩阵，但模型旁没有。</translation>
    </message>
    <message>
        <source>This colouring needs the values of %1.</source>
        <translation>此着色需要 %1 的数值。</translation>
    </message>
    <message>
        <source>Download %1</source>
        <translation>下载 %1</translation>
    </message>
    <message>
        <source>Colour the heatmap by the imatrix that lies beside this model</source>
        <translation>按此模型旁的重要性矩阵为热图着色</translation>
    </message>
    <message>
        <source>Show importance</source>
        <translation>显示重要性</translation>
    </message>
    <message>
        <source>Covered</source>
        <translation>已覆盖</translation>
    </message>
    <message>
        <source>Some experts never ran</source>
        <translation>部分专家从未运行</translation>
    </message>
    <message>
        <source>Importance: mean square of the input</source>
        <translation>重要性：输入的均方值</translation>
    </message>
    <message>
        <source>Share of the largest column</source>
        <translation>最大列的占比</translation>
    </message>
    <message>
        <source>Experts that never ran: %1</source>
        <translation>从未运行的专家：%1</translation>
    </message>
    <message>
        <source>The imatrix has a fault.</source>
        <translation>重要性矩阵有问题。</translation>
    </message>
    <message>
        <source>The mix has the tensors of %1, so it lacks these of %2: %3.</source>
        <translation>混配采用 %1 的张量列表，因此缺少 %2 的以下张量：%3。</translation>
    </message>
    <message>
        <source>These tensors of %1 cannot come from %2, where they are missing: %3.</source>
        <translation>%1 的以下张量在 %2 中不存在，无法从中获取：%3。</translation>
    </message>
    <message>
        <source>The model is named &quot;%1&quot; in %2, not &quot;%3&quot;. Leave that out if it is a fine-tune.</source>
        <translation>%2 中的模型名为“%1”，而不是“%3”。如果它是微调版本，请将其排除。</translation>
    </message>
    <message>
        <source>These tensors of %1 are left out, as they are cut off, damaged or next to damage: %2.</source>
        <translation>%1 的以下张量被截断、已损坏或紧邻损坏处，已排除：%2。</translation>
    </message>
    <message>
        <source>Without an imatrix, all columns count the same.</source>
        <translation>没有重要性矩阵时，所有列同等对待。</translation>
    </message>
    <message>
        <source>The estimates come from type and role alone, and only the headers show that the files are one model.</source>
        <translation>估计仅依据类型和角色，且仅凭文件头判断这些文件属于同一模型。</translation>
    </message>
    <message>
        <source>%1 is within that size as it is.</source>
        <translation>%1 本身就在该大小之内。</translation>
    </message>
    <message>
        <source>Give one budget: --size, --bpw, or a machine with --vram, --ram and --context.</source>
        <translation>请给出一个预算：--size、--bpw，或用 --vram、--ram 和 --context 描述的机器。</translation>
    </message>
    <message>
        <source>The recipe and another output would have the same name. Choose another.</source>
        <translation>配方与另一个输出同名。请另选名称。</translation>
    </message>
    <message>
        <source>There is only one source. Name a repository or folder to mix all of its quantizations.</source>
        <translation>只有一个来源。请指定仓库或文件夹，以混配其中的所有量化版本。</translation>
    </message>
    <message>
        <source>The sample does not cover every source yet.</source>
        <translation>样本尚未涵盖所有来源。</translation>
    </message>
    <message>
        <source>No mix is as small as %1. This is the smallest.</source>
        <translation>没有小到 %1 的混配。这已是最小的。</translation>
    </message>
    <message>
        <source>%1 has the SHA-256 %2 instead of %3. It is damaged; repair it or download it again.</source>
        <translation>%1 的 SHA-256 是 %2 而不是 %3。文件已损坏，请修复或重新下载。</translation>
    </message>
    <message numerus="yes">
        <source>… and %Ln more line(s)</source>
        <translation>
            <numerusform>… 另有 %Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>The lines are the same, but for where they break or the text ends.</source>
        <translation>除换行位置或文本结尾外，各行相同。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tensor(s) with another type, shape or name</source>
        <translation>
            <numerusform>%Ln 个张量的类型、形状或名称不同</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is %2, but the ids run from 0 to %3.</source>
        <translation>%1 为 %2，但 ID 的范围是 0 到 %3。</translation>
    </message>
    <message numerus="yes">
        <source>There are %1 tokens, but %2 has %Ln item(s).</source>
        <translation>
            <numerusform>共有 %1 个词元，但 %2 有 %Ln 项。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %1 tokens, but %2 has %Ln row(s), which llama.cpp refuses.</source>
        <translation>
            <numerusform>共有 %1 个词元，但 %2 有 %Ln 行，llama.cpp 会拒绝加载。</numerusform>
        </translation>
    </message>
    <message>
        <source>The chat template ends a turn with %1, but token %2 is not a control token (its type is %3). A runtime may print it and go on.</source>
        <translation>聊天模板以 %1 结束一轮对话，但词元 %2 不是控制词元（其类型为 %3）。运行时可能将其输出并继续生成。</translation>
    </message>
    <message>
        <source>The chat template ends a turn with %1, which is not a control token, nor any single token of this vocabulary. The model may never stop.</source>
        <translation>聊天模板以 %1 结束一轮对话，但它不是控制词元，也不是此词表中的单个词元。模型可能永不停止。</translation>
    </message>
    <message>
        <source>An edit of %1 was interrupted, so other programs may not load it. This shows it with the header that was saved before.</source>
        <translation>对 %1 的编辑被中断，其他程序可能无法加载它。此处显示的是先前保存的文件头。</translation>
    </message>
    <message>
        <source>%1 is truncated: its last %2 bytes are missing. Repair it or download it again. Incomplete: %3.</source>
        <translation>%1 被截断：缺少最后 %2 字节。请修复或重新下载。不完整：%3。</translation>
    </message>
    <message>
        <source>There is no chat template here.</source>
        <translation>此处没有聊天模板。</translation>
    </message>
    <message>
        <source>This saved header is damaged. Remove it to go on.</source>
        <translation>保存的文件头已损坏。请删除它以继续。</translation>
    </message>
    <message>
        <source>Reading the source</source>
        <translation>正在读取来源</translation>
    </message>
    <message>
        <source>Nothing tells where this file was published.</source>
        <translation>无法得知此文件发布在何处。</translation>
    </message>
    <message>
        <source>A file cannot be compared with itself.</source>
        <translation>文件不能与自身比较。</translation>
    </message>
    <message>
        <source>This file belongs to %1, which has no place for other content under its name.</source>
        <translation>此文件属于 %1，其中不能以该名称存放其他内容。</translation>
    </message>
    <message>
        <source>The server ignores Range requests, so the whole file is downloaded.</source>
        <translation>服务器忽略 Range 请求，因此将下载整个文件。</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>正在比较</translation>
    </message>
    <message>
        <source>The server&apos;s bytes have the hash %1 instead of the published %2. Nothing was changed.</source>
        <translation>服务器数据的哈希为 %1，而不是发布的 %2。未做任何更改。</translation>
    </message>
    <message>
        <source>Looking for damage</source>
        <translation>正在查找损坏</translation>
    </message>
    <message>
        <source>There is no such file or folder. This needs a model on this disk.</source>
        <translation>没有此文件或文件夹。此操作需要本磁盘上的模型。</translation>
    </message>
    <message>
        <source>%1 was edited in place.</source>
        <translation>%1 已被就地编辑。</translation>
    </message>
    <message>
        <source>%1 was rewritten after it was downloaded.</source>
        <translation>%1 在下载后被重写过。</translation>
    </message>
    <message>
        <source>%1 is a hybrid or a subset, made from other files.</source>
        <translation>%1 是由其他文件生成的混合模型或子集。</translation>
    </message>
    <message>
        <source>the Hugging Face cache</source>
        <translation>Hugging Face 缓存</translation>
    </message>
    <message>
        <source>Ollama&apos;s store</source>
        <translation>Ollama 的存储</translation>
    </message>
    <message>
        <source>Tensorscope&apos;s cache</source>
        <translation>Tensorscope 的缓存</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tensor(s) with other values</source>
        <translation>
            <numerusform>%Ln 个张量的值不同</numerusform>
        </translation>
    </message>
    <message>
        <source>These keys get their published values, which reverts any edit of yours: %1.</source>
        <translation>以下键将采用发布的值，您做过的编辑会被还原：%1。</translation>
    </message>
    <message>
        <source>A repair would revert that.</source>
        <translation>修复会将其还原。</translation>
    </message>
    <message>
        <source>This does not look like a copy of %1. A repair would replace it.</source>
        <translation>这看起来不是 %1 的副本。修复会将其替换。</translation>
    </message>
    <message>
        <source>Nothing shows where the file differs, so it is compared until its hash agrees.</source>
        <translation>无法得知文件何处不同，因此将一直比较到哈希一致为止。</translation>
    </message>
    <message>
        <source>Files are written anew, which needs %1 of free space.</source>
        <translation>文件将被重新写入，需要 %1 可用空间。</translation>
    </message>
    <message>
        <source>The model is now published in other files. These stay, and can be removed afterwards: %1.</source>
        <translation>该模型现以其他文件发布。以下文件将保留，之后可以删除：%1。</translation>
    </message>
    <message>
        <source>No hash is published, so every byte has to be downloaded and compared.</source>
        <translation>没有发布哈希，因此必须下载并比较每个字节。</translation>
    </message>
    <message>
        <source>Resuming</source>
        <translation>正在继续</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>正在写入</translation>
    </message>
    <message>
        <source>Comparing samples</source>
        <translation>正在比较样本</translation>
    </message>
    <message>
        <source>As published</source>
        <translation>与发布版一致</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>已损坏</translation>
    </message>
    <message>
        <source>Older revision</source>
        <translation>较旧的修订版</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>已编辑</translation>
    </message>
    <message>
        <source>Differs</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>No published hash</source>
        <translation>没有发布的哈希</translation>
    </message>
    <message>
        <source>Only a plain little-endian GGUF of version 2 or 3 can be edited in place.</source>
        <translation>只有版本 2 或 3 的普通小端序 GGUF 才能就地编辑。</translation>
    </message>
    <message>
        <source>This file belongs to %1, which relies on its content.</source>
        <translation>此文件属于 %1，后者依赖其内容不变。</translation>
    </message>
    <message>
        <source>This file has other names (hard links), which would change with it.</source>
        <translation>此文件还有其他名称（硬链接），它们会随之改变。</translation>
    </message>
    <message>
        <source>This file is read-only.</source>
        <translation>此文件为只读。</translation>
    </message>
    <message>
        <source>Another alignment moves every tensor, so it cannot be set in place.</source>
        <translation>更改对齐会移动所有张量，因此无法就地设置。</translation>
    </message>
    <message numerus="yes">
        <source>The new header is %Ln byte(s) longer than the room before the tensors.</source>
        <translation>
            <numerusform>新文件头比张量之前的空间长 %Ln 字节。</numerusform>
        </translation>
    </message>
    <message>
        <source>The new header leaves a gap that is too small to pad.</source>
        <translation>新文件头留下的空隙太小，无法填充。</translation>
    </message>
    <message>
        <source>The file ends before the new header would.</source>
        <translation>文件在新文件头结束之前就已结束。</translation>
    </message>
    <message>
        <source>Only a file on this disk can be edited in place.</source>
        <translation>只有本磁盘上的文件才能就地编辑。</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>最多 %1</translation>
    </message>
    <message>
        <source>The model is as published. There is nothing to fetch.</source>
        <translation>模型与发布版一致，无需获取任何内容。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) to update:</source>
        <translation>
            <numerusform>%Ln 个文件需要更新：</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) to mend:</source>
        <translation>
            <numerusform>%Ln 个文件需要修复：</numerusform>
        </translation>
    </message>
    <message>
        <source>up to %1 of %2 to download.</source>
        <translation>需下载 %2 中的最多 %1。</translation>
    </message>
    <message>
        <source>about %1 of %2 to download.</source>
        <translation>需下载 %2 中的约 %1。</translation>
    </message>
    <message>
        <source>Reading the published header</source>
        <translation>正在读取发布的文件头</translation>
    </message>
    <message>
        <source>The server gives no size, so the file can only be fetched whole.</source>
        <translation>服务器未提供大小，因此只能获取整个文件。</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>缺少 %1。</translation>
    </message>
    <message>
        <source>%1 is damaged, or another program has changed it.</source>
        <translation>%1 已损坏，或被其他程序更改。</translation>
    </message>
    <message>
        <source>%1 is intact, but an older revision than the one published now.</source>
        <translation>%1 完好，但比当前发布的修订版旧。</translation>
    </message>
    <message>
        <source>%1 was edited, so it cannot have the published hash.</source>
        <translation>%1 已被编辑，因此不可能与发布的哈希一致。</translation>
    </message>
    <message>
        <source>%1 is not the published file. It may be damaged, edited or another revision.</source>
        <translation>%1 不是发布的文件。它可能已损坏、被编辑或属于其他修订版。</translation>
    </message>
    <message>
        <source>No hash is published for %1.</source>
        <translation>%1 没有发布哈希。</translation>
    </message>
    <message>
        <source>%1 So this compares with the hashes from the time of the download, and shows no update.</source>
        <translation>%1 因此改为与下载时的哈希比较，无法得知是否有更新。</translation>
    </message>
    <message>
        <source>A statement starts with a word such as if, for or set.</source>
        <translation>语句应以 if、for 或 set 等单词开头。</translation>
    </message>
    <message>
        <source>%1 is not a statement.</source>
        <translation>%1 不是语句。</translation>
    </message>
    <message>
        <source>This %1 is not closed with %2.</source>
        <translation>此 %1 没有用 %2 闭合。</translation>
    </message>
    <message>
        <source>This %1 belongs to no open block.</source>
        <translation>此 %1 不属于任何未闭合的块。</translation>
    </message>
    <message>
        <source>This %1 does not fit the %2 in line %3, which is still open.</source>
        <translation>此 %1 与第 %3 行尚未闭合的 %2 不匹配。</translation>
    </message>
    <message>
        <source>This %1 comes after the else of its block.</source>
        <translation>此 %1 位于所在块的 else 之后。</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>第 %1 行第 %2 列：%3</translation>
    </message>
    <message>
        <source>This tag is empty.</source>
        <translation>此标签为空。</translation>
    </message>
    <message>
        <source>This string is not closed.</source>
        <translation>此字符串没有闭合。</translation>
    </message>
    <message>
        <source>%1 has no meaning inside a tag. Is a quote or a delimiter missing before it?</source>
        <translation>%1 在标签内没有意义。前面是否缺少引号或定界符？</translation>
    </message>
    <message>
        <source>This %1 closes nothing.</source>
        <translation>此 %1 没有对应的开括号。</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>控制</translation>
    </message>
    <message>
        <source>User-defined</source>
        <translation>用户定义</translation>
    </message>
    <message>
        <source>Unused</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>Byte</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>Undefined</source>
        <translation>未定义</translation>
    </message>
    <message>
        <source>Start of text</source>
        <translation>文本开始</translation>
    </message>
    <message>
        <source>End of text</source>
        <translation>文本结束</translation>
    </message>
    <message>
        <source>End of turn</source>
        <translation>轮次结束</translation>
    </message>
    <message>
        <source>End of message</source>
        <translation>消息结束</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>分隔符</translation>
    </message>
    <message>
        <source>%1 (no such token)</source>
        <translation>%1（没有此词元）</translation>
    </message>
    <message>
        <source>%1 is %2, and has no item %3.</source>
        <translation>%1 是 %2，没有第 %3 项。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither an id nor a token of this vocabulary.</source>
        <translation>“%1”既不是 ID，也不是此词表中的词元。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) fit in place, with %1 to spare.</source>
        <translation>
            <numerusform>%Ln 项更改可就地写入，剩余 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) written in place, with %1 to spare.</source>
        <translation>
            <numerusform>已就地写入 %Ln 项更改，剩余 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>An earlier edit had been interrupted. The header from before it was put back.</source>
        <translation>先前的一次编辑曾被中断，已恢复此前的文件头。</translation>
    </message>
    <message>
        <source>--in-place changes the file itself, so leave out -o.</source>
        <translation>--in-place 会更改文件本身，请不要使用 -o。</translation>
    </message>
    <message>
        <source>Rewrite metadata, into a new file or in place</source>
        <translation>重写元数据，写入新文件或就地写入</translation>
    </message>
    <message>
        <source>Take the chat template from a file, a model or a repository</source>
        <translation>从文件、模型或仓库获取聊天模板</translation>
    </message>
    <message>
        <source>Rewrite only the header of the file itself, if the new one fits</source>
        <translation>若新文件头放得下，则只重写文件本身的文件头</translation>
    </message>
    <message>
        <source>KEY[INDEX] sets one item of an array. A special token may be given by its text, and a token&apos;s type by its name.</source>
        <translation>KEY[INDEX] 设置数组中的一项。特殊词元可用其文本指定，词元类型可用其名称指定。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>A file, any shard, or a folder with one model</source>
        <translation>文件、任一分片或只含一个模型的文件夹</translation>
    </message>
    <message>
        <source>Where it is published, unless that is known from its download</source>
        <translation>发布位置（若无法从下载记录得知）</translation>
    </message>
    <message>
        <source>Compare a local model with its published hashes</source>
        <translation>将本地模型与其发布的哈希比较</translation>
    </message>
    <message>
        <source>Make a local model equal to the published one, fetching little</source>
        <translation>以少量下载使本地模型与发布版一致</translation>
    </message>
    <message>
        <source>-o names a folder for the mended model, and leaves the local one as it is. --force also reverts a file that was edited on purpose.</source>
        <translation>-o 指定存放修复后模型的文件夹，本地模型保持不变。--force 还会还原有意编辑过的文件。</translation>
    </message>
    <message>
        <source>&quot;repair FILE&quot; fetches only what differs.</source>
        <translation>“repair FILE”只获取不同的部分。</translation>
    </message>
    <message>
        <source>Name its repository or link with --from.</source>
        <translation>请用 --from 指定其仓库或链接。</translation>
    </message>
    <message>
        <source>Allow it with --force, or keep this file and write to a folder with -o.</source>
        <translation>请用 --force 允许，或保留此文件并用 -o 写入文件夹。</translation>
    </message>
    <message>
        <source>Write the model to a folder with -o.</source>
        <translation>请用 -o 将模型写入文件夹。</translation>
    </message>
    <message>
        <source>Write a copy with -o in place of --in-place.</source>
        <translation>请用 -o 代替 --in-place 写出副本。</translation>
    </message>
    <message>
        <source>&quot;edit FILE --in-place&quot; puts that header back.</source>
        <translation>“edit FILE --in-place”可恢复该文件头。</translation>
    </message>
    <message>
        <source>Special token</source>
        <translation>特殊词元</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>A tensor map leaves the vocabulary out. Name the model itself.</source>
        <translation>张量映射不含词表。请指定模型本身。</translation>
    </message>
    <message>
        <source>This file holds no vocabulary.</source>
        <translation>此文件不含词表。</translation>
    </message>
    <message>
        <source>No token matches.</source>
        <translation>没有匹配的词元。</translation>
    </message>
    <message>
        <source>List the vocabulary and the special tokens</source>
        <translation>列出词表和特殊词元</translation>
    </message>
    <message>
        <source>Only tokens whose readable or stored text matches</source>
        <translation>仅限可读文本或存储文本匹配的词元</translation>
    </message>
    <message>
        <source>Only control and user-defined tokens</source>
        <translation>仅限控制词元和用户定义词元</translation>
    </message>
    <message>
        <source>&quot;verify FILE&quot; asks the publisher for the hash.</source>
        <translation>“verify FILE”会向发布方查询哈希。</translation>
    </message>
    <message>
        <source>No SHA-256 is known.</source>
        <translation>SHA-256 未知。</translation>
    </message>
    <message>
        <source>A repair that is still running. What it has fetched is kept for the next.</source>
        <translation>仍在进行的修复。已获取的内容会保留供下次使用。</translation>
    </message>
    <message>
        <source>Repair (%1)</source>
        <translation>修复（%1）</translation>
    </message>
    <message>
        <source>Check for an update…</source>
        <translation>检查更新…</translation>
    </message>
    <message>
        <source>Repair…</source>
        <translation>修复…</translation>
    </message>
    <message>
        <source>Restore header</source>
        <translation>恢复文件头</translation>
    </message>
    <message>
        <source>Repairing</source>
        <translation>正在修复</translation>
    </message>
    <message>
        <source>Why the repair stopped</source>
        <translation>修复停止的原因</translation>
    </message>
    <message>
        <source>The repair was stopped. The model is as it was, and what was fetched is kept.</source>
        <translation>修复已停止。模型保持原样，已获取的内容已保留。</translation>
    </message>
    <message>
        <source>Also read the local files, to find damage</source>
        <translation>同时读取本地文件以查找损坏</translation>
    </message>
    <message>
        <source>Repair Model</source>
        <translation>修复模型</translation>
    </message>
    <message>
        <source>Check for an Update</source>
        <translation>检查更新</translation>
    </message>
    <message>
        <source>Published at</source>
        <translation>发布位置</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Press Enter to check.</source>
        <translation>按 Enter 键检查。</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Where was this model published? Nothing on this disk tells.</source>
        <translation>此模型发布在何处？本磁盘上没有相关信息。</translation>
    </message>
    <message>
        <source>There is no newer revision.</source>
        <translation>没有更新的修订版。</translation>
    </message>
    <message>
        <source>Update (%1)</source>
        <translation>更新（%1）</translation>
    </message>
    <message>
        <source>A repository, a link or another copy</source>
        <translation>仓库、链接或另一份副本</translation>
    </message>
    <message>
        <source>Where the model is now</source>
        <translation>模型当前所在位置</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>更改内容</translation>
    </message>
    <message>
        <source>Replace anyway</source>
        <translation>仍然替换</translation>
    </message>
    <message>
        <source>Open in the template editor</source>
        <translation>在模板编辑器中打开</translation>
    </message>
    <message>
        <source>Show in the vocabulary</source>
        <translation>在词表中显示</translation>
    </message>
    <message>
        <source>Parts of the metadata</source>
        <translation>元数据的各部分</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Chat template</source>
        <translation>聊天模板</translation>
    </message>
    <message>
        <source>The changes were saved in place.</source>
        <translation>更改已就地保存。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) not saved yet. The new header fits in place of the old.</source>
        <translation>
            <numerusform>%Ln 项更改尚未保存。新文件头可放入原来的位置。</numerusform>
        </translation>
    </message>
    <message>
        <source>Change %1 itself? Its weights stay as they are.</source>
        <translation>要更改 %1 本身吗？其权重保持不变。</translation>
    </message>
    <message>
        <source>Change the file</source>
        <translation>更改文件</translation>
    </message>
    <message>
        <source>Save in place</source>
        <translation>就地保存</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>Load from file…</source>
        <translation>从文件加载…</translation>
    </message>
    <message>
        <source>Take from another model</source>
        <translation>从其他模型获取</translation>
    </message>
    <message>
        <source>Template check</source>
        <translation>模板检查</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>This model has no chat template.</source>
        <translation>此模型没有聊天模板。</translation>
    </message>
    <message>
        <source>Load a template, take another model&apos;s, or write one.</source>
        <translation>请加载模板、从其他模型获取，或自行编写。</translation>
    </message>
    <message>
        <source>Write one</source>
        <translation>自行编写</translation>
    </message>
    <message>
        <source>Go to the line</source>
        <translation>转到该行</translation>
    </message>
    <message>
        <source>Every delimiter and block is closed. The template is not rendered here.</source>
        <translation>所有定界符和块均已闭合。此处不会渲染模板。</translation>
    </message>
    <message>
        <source>That template is the same as this one.</source>
        <translation>该模板与当前模板相同。</translation>
    </message>
    <message>
        <source>Replace the template, and lose what you typed?</source>
        <translation>要替换模板并丢弃已输入的内容吗？</translation>
    </message>
    <message>
        <source>Named template</source>
        <translation>命名模板</translation>
    </message>
    <message>
        <source>Show type</source>
        <translation>显示的类型</translation>
    </message>
    <message>
        <source>All types</source>
        <translation>所有类型</translation>
    </message>
    <message>
        <source>Stored as</source>
        <translation>存储形式</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>词元</translation>
    </message>
    <message>
        <source>Search tokens</source>
        <translation>搜索词元</translation>
    </message>
    <message>
        <source>Search tokens, or type an id</source>
        <translation>搜索词元或输入 ID</translation>
    </message>
    <message>
        <source>Special tokens</source>
        <translation>特殊词元</translation>
    </message>
    <message>
        <source>Tokenizer problems</source>
        <translation>分词器问题</translation>
    </message>
    <message>
        <source>Chosen token</source>
        <translation>所选词元</translation>
    </message>
    <message>
        <source>To change a special token, choose it here and then its token in the list.</source>
        <translation>要更改特殊词元，请先在此选择，再在列表中选择其词元。</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>No such token</source>
        <translation>没有此词元</translation>
    </message>
    <message>
        <source>Use as &quot;%1&quot;</source>
        <translation>用作“%1”</translation>
    </message>
    <message>
        <source>Token type</source>
        <translation>词元类型</translation>
    </message>
    <message>
        <source>A repair fetches only what differs.</source>
        <translation>修复只获取不同的部分。</translation>
    </message>
    <message>
        <source>Name its repository or link in Tools &gt; Repair.</source>
        <translation>请在“工具 &gt; 修复”中指定其仓库或链接。</translation>
    </message>
    <message>
        <source>To keep this file, save the published model to another folder.</source>
        <translation>要保留此文件，请将发布的模型保存到其他文件夹。</translation>
    </message>
    <message>
        <source>Save the model to another folder.</source>
        <translation>请将模型保存到其他文件夹。</translation>
    </message>
    <message>
        <source>&quot;Save as&quot; writes a copy.</source>
        <translation>“另存为”可写出副本。</translation>
    </message>
    <message>
        <source>&quot;Restore header&quot; puts it back.</source>
        <translation>“恢复文件头”可将其还原。</translation>
    </message>
    <message>
        <source>The tokens %1 and %2 are both %3, which llama.cpp refuses.</source>
        <translation>词元 %1 和 %2 都是 %3，llama.cpp 会拒绝加载。</translation>
    </message>
    <message>
        <source>The output is a folder, in which the files keep their published names.</source>
        <translation>输出应为文件夹，其中的文件保留发布时的名称。</translation>
    </message>
    <message>
        <source>This links to %1, which is not there. Connect its disk, or remove the link.</source>
        <translation>此链接指向的 %1 不存在。请连接其磁盘或删除该链接。</translation>
    </message>
    <message>
        <source>The hash of %1 still disagrees. Finding the rest may download up to %2 more.</source>
        <translation>%1 的哈希仍不一致。查找其余差异最多还需下载 %2。</translation>
    </message>
    <message>
        <source>Most weights of %1 have changed since it was downloaded, which is no usual damage.</source>
        <translation>%1 的大部分权重在下载后已改变，这不像通常的损坏。</translation>
    </message>
    <message>
        <source>%1 of %2 looks edited since it was downloaded.</source>
        <translation>%2 的 %1 似乎在下载后被编辑过。</translation>
    </message>
    <message>
        <source>This file is not one of those that were named. A repair would replace it.</source>
        <translation>此文件不在指定的文件之列。修复会将其替换。</translation>
    </message>
    <message>
        <source>%1 does not have the hash that this file was downloaded with, so it may be the damaged one.</source>
        <translation>%1 的哈希与此文件下载时的不同，损坏的可能是它。</translation>
    </message>
    <message>
        <source>The path that was named keeps the old revision. In the Hugging Face cache, the new one is %1.</source>
        <translation>指定的路径仍为旧修订版。新修订版位于 Hugging Face 缓存中的 %1。</translation>
    </message>
    <message>
        <source>What is published has changed too since the download.</source>
        <translation>下载之后，发布版也有更改。</translation>
    </message>
    <message>
        <source>Most weights of %1 will be replaced.</source>
        <translation>%1 的大部分权重将被替换。</translation>
    </message>
    <message>
        <source>Another repair of this file is running. Wait for it to end.</source>
        <translation>此文件的另一次修复正在进行。请等待其结束。</translation>
    </message>
    <message>
        <source>the bytes come from the other copy.</source>
        <translation>数据取自另一份副本。</translation>
    </message>
    <message>
        <source>Every byte was compared, but no hash proves it.</source>
        <translation>已比较每个字节，但没有哈希可以证明。</translation>
    </message>
    <message>
        <source>The files that were mended have their hashes. The others were not read.</source>
        <translation>已修复的文件哈希一致。其余文件未读取。</translation>
    </message>
    <message>
        <source>The hash proves the weights, and your edits were kept.</source>
        <translation>权重已通过哈希验证，您的编辑已保留。</translation>
    </message>
    <message>
        <source>Every file has the hash of the other copy.</source>
        <translation>每个文件都与另一份副本的哈希一致。</translation>
    </message>
    <message>
        <source>Every file has its published hash.</source>
        <translation>每个文件都与发布的哈希一致。</translation>
    </message>
    <message>
        <source>Downloaded %1.</source>
        <translation>已下载 %1。</translation>
    </message>
    <message>
        <source>The model is published in other files, so no hash is known for %1.</source>
        <translation>该模型以其他文件发布，因此 %1 的哈希未知。</translation>
    </message>
    <message>
        <source>An edit of %1 was interrupted. The next edit in place puts its header back.</source>
        <translation>对 %1 的编辑被中断。下次就地编辑会恢复其文件头。</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>掩码</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a token&apos;s type. Use %2.</source>
        <translation>“%1”不是词元类型。请使用 %2。</translation>
    </message>
    <message>
        <source>Weights to fetch</source>
        <translation>需获取的权重</translation>
    </message>
    <message>
        <source>Keep a header that was edited in place, and mend only the weights</source>
        <translation>保留就地编辑过的文件头，只修复权重</translation>
    </message>
    <message>
        <source>Allow it with --force, or mend only the weights with --keep-edits.</source>
        <translation>请用 --force 允许，或用 --keep-edits 只修复权重。</translation>
    </message>
    <message>
        <source>Apply or cancel what you typed for %1 first.</source>
        <translation>请先应用或取消您为 %1 输入的内容。</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续查找</translation>
    </message>
    <message>
        <source>Not read</source>
        <translation>未读取</translation>
    </message>
    <message>
        <source>Save this work first, as it cannot be saved once the file has changed: %1.</source>
        <translation>请先保存以下工作，文件更改后将无法保存：%1。</translation>
    </message>
    <message>
        <source>Keep my edits</source>
        <translation>保留我的编辑</translation>
    </message>
    <message>
        <source>To mend only the weights, tick &quot;Keep my edits&quot;.</source>
        <translation>若只修复权重，请勾选“保留我的编辑”。</translation>
    </message>
    <message>
        <source>llama.cpp cannot apply this adapter: %1.</source>
        <translation>llama.cpp 无法应用此适配器：%1。</translation>
    </message>
    <message>
        <source>a control vector has F32 vectors of one length, named from direction.1 on, unlike %1</source>
        <translation>控制向量应由从 direction.1 起命名的等长 F32 向量组成，而 %1 不是</translation>
    </message>
    <message>
        <source>%1 must be &quot;%2&quot;</source>
        <translation>%1 必须是“%2”</translation>
    </message>
    <message>
        <source>general.architecture must be that of its base model, and is &quot;%1&quot;</source>
        <translation>general.architecture 必须与基础模型一致，而现在是“%1”</translation>
    </message>
    <message>
        <source>its tensors&apos; names must end in .lora_a or .lora_b, unlike %1</source>
        <translation>张量名必须以 .lora_a 或 .lora_b 结尾，而 %1 不是</translation>
    </message>
    <message>
        <source>it has only one of lora_a and lora_b for %1</source>
        <translation>%1 只有 lora_a 和 lora_b 中的一个</translation>
    </message>
    <message>
        <source>lora_a and lora_b differ in rank, or one is transposed, for %1</source>
        <translation>%1 的 lora_a 与 lora_b 秩不同，或其中一个被转置</translation>
    </message>
    <message>
        <source>Only a LoRA adapter in GGUF can be checked against a base model.</source>
        <translation>只有 GGUF 格式的 LoRA 适配器才能对照基础模型检查。</translation>
    </message>
    <message>
        <source>The base must be a model in GGUF.</source>
        <translation>基础模型必须是 GGUF 格式的模型。</translation>
    </message>
    <message>
        <source>it is for the architecture %1, and the base has %2</source>
        <translation>它用于 %1 架构，而基础模型是 %2</translation>
    </message>
    <message>
        <source>the base has no %1</source>
        <translation>基础模型没有 %1</translation>
    </message>
    <message>
        <source>it was made for another shape of %1</source>
        <translation>它是为另一种形状的 %1 制作的</translation>
    </message>
    <message>
        <source>%1 is %2, but llama.cpp needs %3.</source>
        <translation>%1 为 %2，但 llama.cpp 需要 %3。</translation>
    </message>
    <message>
        <source>%1 is absent, but llama.cpp needs %2.</source>
        <translation>缺少 %1，但 llama.cpp 需要 %2。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
    <message>
        <source>%1, since %2 is %3</source>
        <translation>%1（因为 %2 为 %3）</translation>
    </message>
    <message>
        <source>a divisor of %1</source>
        <translation>%1 的约数</translation>
    </message>
    <message numerus="yes">
        <source>one item for each of the %Ln layer(s)</source>
        <translation>
            <numerusform>%Ln 层各有一项</numerusform>
        </translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 之一</translation>
    </message>
    <message>
        <source>%1, the length of a head&apos;s key</source>
        <translation>%1（每个头的键长度）</translation>
    </message>
    <message>
        <source>%1 has the type %2, which llama.cpp refuses: it needs %3.</source>
        <translation>%1 的类型为 %2，llama.cpp 会拒绝：它需要 %3。</translation>
    </message>
    <message>
        <source>llama.cpp needs keys that are not here: %1.</source>
        <translation>缺少 llama.cpp 所需的键：%1。</translation>
    </message>
    <message>
        <source>There is no tokenizer.ggml.model, so llama.cpp finds no tokenizer. Convert the model again.</source>
        <translation>没有 tokenizer.ggml.model，llama.cpp 找不到分词器。请重新转换模型。</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which llama.cpp, as of %3, does not know. The model needs a newer version or a fork, or the name is wrong.</source>
        <translation>%1 为“%2”，截至 %3 的 llama.cpp 不认识它。模型需要更新的版本或分支，或者名称有误。</translation>
    </message>
    <message>
        <source>The tokenizer lacks %1, which llama.cpp needs. Convert the model again.</source>
        <translation>分词器缺少 llama.cpp 所需的 %1。请重新转换模型。</translation>
    </message>
    <message>
        <source>The command has no value after %1.</source>
        <translation>命令中 %1 之后没有值。</translation>
    </message>
    <message>
        <source>llama-quantize reads %1 only in front of the files.</source>
        <translation>llama-quantize 只读取位于文件名之前的 %1。</translation>
    </message>
    <message>
        <source>The preview does not show what %1 does.</source>
        <translation>预览不显示 %1 的效果。</translation>
    </message>
    <message>
        <source>The rules are in %1, which the script does not set. Paste them too.</source>
        <translation>规则在 %1 中，但脚本没有设置它。请一并粘贴规则。</translation>
    </message>
    <message>
        <source>The rules are in the file %1. Save it beside the script and import the script, or import that file.</source>
        <translation>规则在文件 %1 中。请将它保存在脚本旁并导入脚本，或直接导入该文件。</translation>
    </message>
    <message>
        <source>%1 names the unknown type &quot;%2&quot;.</source>
        <translation>%1 指定了未知类型“%2”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no preset that Tensorscope knows.</source>
        <translation>“%1”不是 Tensorscope 已知的预设。</translation>
    </message>
    <message>
        <source>The script has no rules, and no llama-quantize command with a preset.</source>
        <translation>脚本中没有规则，也没有带预设的 llama-quantize 命令。</translation>
    </message>
    <message>
        <source>The script is longer than the limit of %1 characters.</source>
        <translation>脚本超过了 %1 个字符的上限。</translation>
    </message>
    <message>
        <source>The script quantizes %1 times. This is what run %2 gives.</source>
        <translation>脚本量化了 %1 次。这是第 %2 次的结果。</translation>
    </message>
    <message>
        <source>%1 has the shape %2, but by %3 llama.cpp expects %4, and refuses it.</source>
        <translation>%1 的形状为 %2，但根据 %3，llama.cpp 期望 %4，因而会拒绝。</translation>
    </message>
    <message numerus="yes">
        <source>So it is with %Ln more tensor(s).</source>
        <translation>
            <numerusform>另有 %Ln 个张量也是如此。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1.expert_count is %2, but there are no experts, which llama.cpp refuses.</source>
        <translation>%1.expert_count 为 %2，但没有专家，llama.cpp 会拒绝。</translation>
    </message>
    <message>
        <source>%1 is %2, but there are tensors of block %3, which llama.cpp refuses.</source>
        <translation>%1 为 %2，但存在块 %3 的张量，llama.cpp 会拒绝。</translation>
    </message>
    <message>
        <source>%1 is %2, but block %3 has no tensors, which llama.cpp refuses.</source>
        <translation>%1 为 %2，但块 %3 没有张量，llama.cpp 会拒绝。</translation>
    </message>
    <message>
        <source>llama.cpp needs tensors that are not here: %1.</source>
        <translation>缺少 llama.cpp 所需的张量：%1。</translation>
    </message>
    <message>
        <source>llama.cpp, as of %1, has no use for these tensors in the architecture %2, and refuses a model with any to spare: %3.</source>
        <translation>截至 %1 的 llama.cpp 在 %2 架构中不使用这些张量，并会拒绝带有多余张量的模型：%3。</translation>
    </message>
    <message>
        <source>Norms and biases must be F32, or llama.cpp stops when it runs them on the CPU: %1.</source>
        <translation>归一化和偏置必须是 F32，否则 llama.cpp 在 CPU 上运行它们时会中止：%1。</translation>
    </message>
    <message>
        <source>llama.cpp, as of %1, has no architecture &quot;%2&quot;. The model needs a newer version, a fork or another program, or the name is wrong.</source>
        <translation>截至 %1 的 llama.cpp 没有“%2”架构。模型需要更新的版本、分支或其他程序，或者名称有误。</translation>
    </message>
    <message>
        <source>quant_downloader.sh reads only a file whose name ends in .recipe or .recipe.txt.</source>
        <translation>quant_downloader.sh 只读取名称以 .recipe 或 .recipe.txt 结尾的文件。</translation>
    </message>
    <message>
        <source>Line %1: llama-quantize refuses this rule, as std::regex does not know &quot;%2&quot;.</source>
        <translation>第 %1 行：std::regex 不支持“%2”，llama-quantize 会拒绝此规则。</translation>
    </message>
    <message>
        <source>Line %1: llama-quantize refuses this rule, as it ends the pattern at the first equals sign.</source>
        <translation>第 %1 行：llama-quantize 在第一个等号处截断模式，因此会拒绝此规则。</translation>
    </message>
    <message>
        <source>Line %1: llama-quantize lowers the pattern, so %2 becomes %3.</source>
        <translation>第 %1 行：llama-quantize 会把模式转为小写，%2 因此变成 %3。</translation>
    </message>
    <message>
        <source>This concerns %1.</source>
        <translation>涉及 %1。</translation>
    </message>
    <message>
        <source>The quantizer copies norms, routers and other small tensors, whatever the rules say.</source>
        <translation>无论规则如何，量化工具都会原样复制归一化、路由器等小张量。</translation>
    </message>
    <message>
        <source>Blocks of %1 do not fit the rows, so llama-quantize stops.</source>
        <translation>%1 的块与行长不匹配，llama-quantize 会中止。</translation>
    </message>
    <message>
        <source>Blocks of %1 do not fit the rows, so the quantizer takes %2.</source>
        <translation>%1 的块与行长不匹配，量化工具改用 %2。</translation>
    </message>
    <message>
        <source>Blocks of %1 do not fit the rows, so the quantizer takes %2, or in older builds stops.</source>
        <translation>%1 的块与行长不匹配，量化工具改用 %2，旧版本则会中止。</translation>
    </message>
    <message>
        <source>%1 needs imatrix data, which a token embedding does not get, so llama-quantize stops.</source>
        <translation>%1 需要重要性矩阵数据，而词元嵌入没有这种数据，llama-quantize 会中止。</translation>
    </message>
    <message>
        <source>%1 needs imatrix data, so llama-quantize stops unless llama-imatrix ran with --process-output.</source>
        <translation>%1 需要重要性矩阵数据；除非 llama-imatrix 运行时带有 --process-output，否则 llama-quantize 会中止。</translation>
    </message>
    <message>
        <source>%1 needs imatrix data, and the command has no --imatrix, so llama-quantize stops.</source>
        <translation>%1 需要重要性矩阵数据，而命令没有 --imatrix，llama-quantize 会中止。</translation>
    </message>
    <message>
        <source>With the preset %1, llama-quantize ignores all rules. Choose Q8_0, and add a last rule for the rest.</source>
        <translation>使用预设 %1 时，llama-quantize 会忽略所有规则。请选择 Q8_0，并在最后为其余张量添加一条规则。</translation>
    </message>
    <message>
        <source>With --pure, llama-quantize b9222 ignores all rules, as shown here. Later builds apply them.</source>
        <translation>使用 --pure 时，llama-quantize b9222 会忽略所有规则，如此处所示。之后的版本会应用规则。</translation>
    </message>
    <message>
        <source>This model is quantized already. llama-quantize needs its F16 or BF16 version, or --allow-requantize.</source>
        <translation>此模型已经量化。llama-quantize 需要其 F16 或 BF16 版本，或者 --allow-requantize。</translation>
    </message>
    <message>
        <source>The types of tensors without a rule are an estimate: the presets of ik_llama.cpp make more exceptions than those of llama.cpp.</source>
        <translation>没有规则的张量，其类型为估计：ik_llama.cpp 的预设比 llama.cpp 的例外更多。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tensor(s) match no rule and follow the preset %1.</source>
        <translation>
            <numerusform>%Ln 个张量不匹配任何规则，将遵循预设 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1 is no rule, and is taken for a title: &quot;%2&quot;.</source>
        <translation>第 %1 行不是规则，视为标题：“%2”。</translation>
    </message>
    <message>
        <source>The script&apos;s variables hold more than the limit of %1 characters.</source>
        <translation>脚本变量的内容超过了 %1 个字符的上限。</translation>
    </message>
    <message numerus="yes">
        <source>%1 is incomplete: it lacks %Ln file(s).</source>
        <translation>
            <numerusform>%1 不完整：缺少 %Ln 个文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>Keys or names end in NUL, or hold one: %1. llama.cpp reads each only up to there, but other programs, this one too, do not find them by their usual names.</source>
        <translation>键或名称以 NUL 结尾或含有 NUL：%1。llama.cpp 只读到该处为止，但其他程序（包括本程序）无法按通常的名称找到它们。</translation>
    </message>
    <message>
        <source>These are stored in another shape than their true one, which exports to NumPy and safetensors restore: %1.</source>
        <translation>这些张量未按真实形状存储，导出为 NumPy 和 safetensors 时会还原：%1。</translation>
    </message>
    <message>
        <source>The file holds a vocabulary and no weights. It can tokenize text, but does not run as a model.</source>
        <translation>该文件只有词表，没有权重。它可以对文本分词，但不能作为模型运行。</translation>
    </message>
    <message>
        <source>The file holds no weights, so it does not run as a model.</source>
        <translation>该文件没有权重，不能作为模型运行。</translation>
    </message>
    <message>
        <source>This is read from the copy that another program has downloaded: %1</source>
        <translation>正在读取其他程序已下载的副本：%1</translation>
    </message>
    <message>
        <source>The file starts with nothing but zeros. Either its download never finished, so get it again; or llama-quantize, which writes the header last, stopped early, so run it again.</source>
        <translation>文件开头全是零。可能是下载未完成，请重新获取；也可能是最后才写文件头的 llama-quantize 提前中止，请重新运行。</translation>
    </message>
    <message>
        <source>It holds a LoRA adapter. Convert the original with llama.cpp&apos;s convert_lora_to_gguf.py.</source>
        <translation>其中是 LoRA 适配器。请用 llama.cpp 的 convert_lora_to_gguf.py 转换原始文件。</translation>
    </message>
    <message>
        <source>Get a GGUF release, or convert it with llama.cpp&apos;s convert_llama_ggml_to_gguf.py.</source>
        <translation>请获取 GGUF 版本，或用 llama.cpp 的 convert_llama_ggml_to_gguf.py 转换。</translation>
    </message>
    <message>
        <source>It does not hold a LLaMA model, so llama.cpp cannot convert it. Get a GGUF release, or use the program that it was made for.</source>
        <translation>其中不是 LLaMA 模型，llama.cpp 无法转换。请获取 GGUF 版本，或使用它原本对应的程序。</translation>
    </message>
    <message>
        <source>This may be a whisper.cpp model. GGML is that program&apos;s current format, so the file needs no conversion. To inspect the model, open its safetensors release.</source>
        <translation>这可能是 whisper.cpp 模型。GGML 是该程序的现行格式，无需转换。要查看模型，请打开其 safetensors 版本。</translation>
    </message>
    <message>
        <source>This is a legacy GGML container (%1), from before GGUF.</source>
        <translation>这是 GGUF 之前的旧式 GGML 容器（%1）。</translation>
    </message>
    <message>
        <source>This is a tar archive. Unpack it first.</source>
        <translation>这是 tar 归档。请先解包。</translation>
    </message>
    <message>
        <source>This is probably a llamafile: a program with a GGUF file zipped into it. Take that out with unzip.</source>
        <translation>这可能是 llamafile：内嵌 GGUF 文件的程序。请用 unzip 将其取出。</translation>
    </message>
    <message>
        <source>This is probably a file in the %1 format, which is not read here. Open the model&apos;s safetensors or GGUF release instead.</source>
        <translation>这可能是 %1 格式的文件，此处无法读取。请改为打开模型的 safetensors 或 GGUF 版本。</translation>
    </message>
    <message>
        <source>This is probably a SentencePiece tokenizer, which has no weights. Open the model&apos;s weights file instead.</source>
        <translation>这可能是 SentencePiece 分词器，其中没有权重。请改为打开模型的权重文件。</translation>
    </message>
    <message>
        <source>This is a program or a library, not a model.</source>
        <translation>这是程序或库，不是模型。</translation>
    </message>
    <message>
        <source>This is a picture, a recording or a document, not a model.</source>
        <translation>这是图片、录音或文档，不是模型。</translation>
    </message>
    <message>
        <source>This is a server&apos;s error reply, not the model: &quot;%1&quot;. Fix that cause and download it again.</source>
        <translation>这是服务器的错误回复，不是模型：“%1”。请解决该问题后重新下载。</translation>
    </message>
    <message>
        <source>This is a git-annex pointer, not the model. Run &quot;git annex get&quot; in the clone.</source>
        <translation>这是 git-annex 指针，不是模型。请在克隆中运行“git annex get”。</translation>
    </message>
    <message>
        <source>This is probably a Modelfile of Ollama&apos;s. Open the file or the model that its FROM line names.</source>
        <translation>这可能是 Ollama 的 Modelfile。请打开其 FROM 行所指的文件或模型。</translation>
    </message>
    <message>
        <source>This is a text file, not a GGUF, safetensors or tpack model.</source>
        <translation>这是文本文件，不是 GGUF、safetensors 或 tpack 模型。</translation>
    </message>
    <message>
        <source>This is a saved plan, not a model. Run it, or open the model that it names.</source>
        <translation>这是已保存的计划，不是模型。请运行它，或打开其中指定的模型。</translation>
    </message>
    <message>
        <source>This JSON is a model&apos;s configuration or tokenizer, which has no weights. Open its folder or repository instead.</source>
        <translation>此 JSON 是模型的配置或分词器，其中没有权重。请改为打开其文件夹或仓库。</translation>
    </message>
    <message>
        <source>This is a manifest of Ollama&apos;s, and the model that it names is not beside it. Open it in Ollama&apos;s store, after a pull.</source>
        <translation>这是 Ollama 的清单，但它所指的模型不在旁边。请在 pull 之后从 Ollama 的存储中打开。</translation>
    </message>
    <message>
        <source>It has no weight_map.</source>
        <translation>其中没有 weight_map。</translation>
    </message>
    <message>
        <source>The index %1 describes other files than are here: %2. A program that follows it will not load the model.</source>
        <translation>索引 %1 描述的文件与此处的不同：%2。遵循它的程序将无法加载模型。</translation>
    </message>
    <message>
        <source>The index %1 cannot be read, so the files&apos; names say which belong together.</source>
        <translation>无法读取索引 %1，因此按文件名判断哪些文件属于同一模型。</translation>
    </message>
    <message>
        <source>its header is larger than %1</source>
        <translation>文件头大于 %1</translation>
    </message>
    <message>
        <source>its header is not strict JSON padded with spaces</source>
        <translation>文件头不是以空格填充的严格 JSON</translation>
    </message>
    <message>
        <source>__metadata__ is not one JSON object</source>
        <translation>__metadata__ 不是单个 JSON 对象</translation>
    </message>
    <message>
        <source>metadata values must be strings, and that of %1 is not</source>
        <translation>元数据值必须是字符串，而 %1 的值不是</translation>
    </message>
    <message>
        <source>it has no type %1</source>
        <translation>它不支持类型 %1</translation>
    </message>
    <message>
        <source>the entry of %1 repeats a field, or has a size that is no plain integer</source>
        <translation>%1 的条目有重复字段，或其大小不是普通整数</translation>
    </message>
    <message>
        <source>each tensor must start where the one before it ends, and %1 does not</source>
        <translation>每个张量必须紧接前一个张量，而 %1 不是</translation>
    </message>
    <message>
        <source>it has %1 unused bytes after its last tensor</source>
        <translation>最后一个张量之后有 %1 个未使用的字节</translation>
    </message>
    <message>
        <source>The safetensors library refuses the file: %1.</source>
        <translation>safetensors 库会拒绝此文件：%1。</translation>
    </message>
    <message>
        <source>%1 (incomplete)</source>
        <translation>%1（不完整）</translation>
    </message>
    <message>
        <source>The shards count from 0, and no index says whether there should be a %1.</source>
        <translation>分片从 0 开始编号，且没有索引说明是否应有 %1。</translation>
    </message>
    <message>
        <source>llama.cpp finds shards only by names with a hyphen and five digits, counted from 1. Rename them to %1 and so on.</source>
        <translation>llama.cpp 只能找到名称带连字符和从 1 起的五位编号的分片。请将它们重命名为 %1 等。</translation>
    </message>
    <message>
        <source>Missing shard %1 of %2. Its tensors are not shown.</source>
        <translation>缺少分片 %1（共 %2 个）。其张量不会显示。</translation>
    </message>
    <message>
        <source>Not found: %1.</source>
        <translation>未找到：%1。</translation>
    </message>
    <message>
        <source>Shards belong in one folder, named NAME-00001-of-%1 and so on.</source>
        <translation>分片应放在同一文件夹中，命名为 NAME-00001-of-%1 等。</translation>
    </message>
    <message>
        <source>The file is whole, with all %1 tensors, but its split keys are left over and call it the first of %2 shards. llama.cpp then looks for the others, and stops.</source>
        <translation>文件是完整的，包含全部 %1 个张量，但残留的分片键称它是 %2 个分片中的第一个。llama.cpp 会寻找其余分片并中止。</translation>
    </message>
    <message>
        <source>%1 is not the published file, so it is not used.</source>
        <translation>%1 不是已发布的文件，因此不会使用。</translation>
    </message>
    <message>
        <source>%1 names %2, which holds no certificate in PEM form. Correct or unset it.</source>
        <translation>%1 指向 %2，其中没有 PEM 格式的证书。请更正或取消该变量。</translation>
    </message>
    <message>
        <source>The account&apos;s download allowance is used up (HTTP %1). Wait until it is renewed, or raise it on the Hub.</source>
        <translation>账户的下载额度已用完（HTTP %1）。请等待额度恢复，或在 Hub 上提高额度。</translation>
    </message>
    <message>
        <source>The server refused the request (HTTP %1).</source>
        <translation>服务器拒绝了请求（HTTP %1）。</translation>
    </message>
    <message>
        <source>The Hub did not accept the token from %1, which may have expired. Public repositories are read without it.</source>
        <translation>Hub 未接受来自 %1 的令牌，它可能已过期。公开仓库将不带令牌读取。</translation>
    </message>
    <message>
        <source>The server says: &quot;%1&quot;</source>
        <translation>服务器说明：“%1”</translation>
    </message>
    <message>
        <source>For a slow mirror, raise HF_HUB_ETAG_TIMEOUT.</source>
        <translation>对于较慢的镜像，请调大 HF_HUB_ETAG_TIMEOUT。</translation>
    </message>
    <message>
        <source>If your organization has an authority of its own, name its certificate in SSL_CERT_FILE.</source>
        <translation>如果您的组织有自己的证书颁发机构，请在 SSL_CERT_FILE 中指定其证书。</translation>
    </message>
    <message>
        <source>Your token has no permission to read %1. Check its settings on the Hub.</source>
        <translation>您的令牌无权读取 %1。请在 Hub 上检查其设置。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln weight(s) are packed (%1). Parameters and bits count their codes, with the scales as overhead. Shapes and values are those that are stored.</source>
        <translation>
            <numerusform>%Ln 个权重是打包的（%1）。参数量和位数按其编码计算，缩放因子计为开销。形状和数值均为存储时的原样。</numerusform>
        </translation>
    </message>
    <message>
        <source>Packed integers are counted as stored, so the parameters are too few and the bits too many: neither the shapes nor a config.json give the width of %1.</source>
        <translation>打包的整数按存储原样计数，因此参数量偏少、位数偏多：形状和 config.json 都无法确定 %1 的位宽。</translation>
    </message>
    <message>
        <source>This file was saved, but it is only shard %1 of %2, and its name does not lead to the others. The model is incomplete.</source>
        <translation>文件已保存，但它只是分片 %1（共 %2 个），且无法凭名称找到其余分片。模型不完整。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) will come from the cache of another program, with no download.</source>
        <translation>
            <numerusform>%Ln 个文件将取自其他程序的缓存，无需下载。</numerusform>
        </translation>
    </message>
    <message>
        <source>These are written in their true shape: %1.</source>
        <translation>这些张量将按真实形状写出：%1。</translation>
    </message>
    <message>
        <source>Preview rules, a command or a script on the model instead</source>
        <translation>改为在模型上预览规则、命令或脚本</translation>
    </message>
    <message>
        <source>&quot;splice SOURCE -o OUT&quot; writes it without them.</source>
        <translation>“splice SOURCE -o OUT”可写出不含这些键的文件。</translation>
    </message>
    <message>
        <source>&quot;edit SOURCE --set KEY=VALUE&quot; stores a known key with its type.</source>
        <translation>“edit SOURCE --set KEY=VALUE”会以正确的类型保存已知的键。</translation>
    </message>
    <message>
        <source>To see or hear, this model needs its projector, %1 (%2). Add --with-projector to fetch that too.</source>
        <translation>要处理图像或声音，此模型需要其投影器 %1（%2）。加上 --with-projector 可一并获取。</translation>
    </message>
    <message>
        <source>No projector is published with this model.</source>
        <translation>此模型没有随附发布的投影器。</translation>
    </message>
    <message>
        <source>Also the projector of a vision or audio model</source>
        <translation>同时获取视觉或音频模型的投影器</translation>
    </message>
    <message>
        <source>Also this projector</source>
        <translation>同时获取此投影器</translation>
    </message>
    <message>
        <source>Also check that this adapter can be applied to that model</source>
        <translation>同时检查此适配器能否应用于该模型</translation>
    </message>
    <message>
        <source>The adapter fits that model&apos;s tensors.</source>
        <translation>适配器与该模型的张量相符。</translation>
    </message>
    <message>
        <source>With its projector, for images or sound: %1 (%2)</source>
        <translation>包含用于图像或声音的投影器：%1（%2）</translation>
    </message>
    <message>
        <source>Check against a base model…</source>
        <translation>对照基础模型检查…</translation>
    </message>
    <message>
        <source>The path or link of the model that this adapter is for:</source>
        <translation>此适配器所对应模型的路径或链接：</translation>
    </message>
    <message>
        <source>Build a hybrid without a donor to write it without them.</source>
        <translation>不添加供体直接构建混合模型，即可写出不含这些键的文件。</translation>
    </message>
    <message>
        <source>The Metadata view stores a known key with its type.</source>
        <translation>“元数据”视图会以正确的类型保存已知的键。</translation>
    </message>
    <message>
        <source>The vocabulary has no tokens for single bytes, so llama.cpp aborts on a text with a character that is not in it.</source>
        <translation>词表没有单字节词元，文本中出现词表之外的字符时 llama.cpp 会中止。</translation>
    </message>
    <message>
        <source>llama-quantize wants a blank after %1, not an equals sign.</source>
        <translation>llama-quantize 要求 %1 之后是空格，而不是等号。</translation>
    </message>
    <message>
        <source>llama-quantize refuses several rules after one --tensor-type. Give each its own.</source>
        <translation>llama-quantize 不接受一个 --tensor-type 后跟多条规则。请为每条规则各写一个。</translation>
    </message>
    <message>
        <source>llama-quantize refuses a file with anything but rules, such as &quot;%1&quot;.</source>
        <translation>llama-quantize 会拒绝含有规则以外内容（如“%1”）的文件。</translation>
    </message>
    <message>
        <source>A condition in the script may change %1. The preview takes the first value.</source>
        <translation>脚本中的条件可能改变 %1。预览采用第一个值。</translation>
    </message>
    <message>
        <source>llama.cpp cannot multiply with weights of plain integers or F64: %1.</source>
        <translation>llama.cpp 无法用普通整数或 F64 权重做乘法：%1。</translation>
    </message>
    <message>
        <source>This is only a part of a model: most of the tensors that the architecture %1 needs are not here, so llama.cpp does not load it.</source>
        <translation>这只是模型的一部分：%1 架构所需的大部分张量都不在这里，llama.cpp 不会加载它。</translation>
    </message>
    <message>
        <source>Weights cannot be quantized to %1, so llama-quantize stops.</source>
        <translation>权重无法量化为 %1，llama-quantize 会中止。</translation>
    </message>
    <message>
        <source>Offline, only what is in a cache is known.</source>
        <translation>离线时只能得知缓存中的内容。</translation>
    </message>
    <message>
        <source>The index %1 leaves out %2, so those tensors are not shown.</source>
        <translation>索引 %1 未包含 %2，因此这些张量不会显示。</translation>
    </message>
    <message>
        <source>The only file with the label %1 is a projector, not the model. To open it, give its name.</source>
        <translation>唯一带有标签 %1 的文件是投影器，不是模型。要打开它，请给出文件名。</translation>
    </message>
    <message>
        <source>The file is Ollama&apos;s. Remove the model there, and pull it again.</source>
        <translation>该文件属于 Ollama。请在 Ollama 中删除模型并重新拉取。</translation>
    </message>
    <message>
        <source>small tensors</source>
        <translation>小张量</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>A section for a model card, with a table by role</source>
        <translation>用于模型卡的一节，含按角色划分的表格</translation>
    </message>
    <message>
        <source>The picture that this section shows</source>
        <translation>此节显示的图片</translation>
    </message>
    <message>
        <source>No problems were found in the headers or the values.</source>
        <translation>文件头和数值中均未发现问题。</translation>
    </message>
    <message>
        <source>No problems were found in the headers. The values have not been scanned.</source>
        <translation>文件头中未发现问题。数值尚未扫描。</translation>
    </message>
    <message>
        <source>No model is open.</source>
        <translation>未打开任何模型。</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>No imatrix lies beside this model. Name one with --imatrix.</source>
        <translation>此模型旁没有 imatrix。请用 --imatrix 指定。</translation>
    </message>
    <message>
        <source>The error is that between two models. Give both.</source>
        <translation>误差是两个模型之间的误差。请同时给出两者。</translation>
    </message>
    <message>
        <source>Describe your machine first, with &quot;tensorscope-cli machine --save&quot;.</source>
        <translation>请先用 &quot;tensorscope-cli machine --save&quot; 描述你的机器。</translation>
    </message>
    <message>
        <source>The imatrix for the colour importance</source>
        <translation>用于 importance 着色的 imatrix</translation>
    </message>
    <message>
        <source>Size rows by bytes, which is the default</source>
        <translation>按字节数确定行高（默认）</translation>
    </message>
    <message>
        <source>Give all rows one height</source>
        <translation>所有行使用相同高度</translation>
    </message>
    <message>
        <source>For several models, a table of role by model</source>
        <translation>对多个模型，给出角色与模型的表格</translation>
    </message>
    <message>
        <source>The picture&apos;s width</source>
        <translation>图片的宽度</translation>
    </message>
    <message>
        <source>The width must be from %1 to %2 pixels.</source>
        <translation>宽度必须在 %1 到 %2 像素之间。</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>第 %1 行，第 %2 列</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Show the whole matrix</source>
        <translation>显示整个矩阵</translation>
    </message>
    <message>
        <source>Go to the fault</source>
        <translation>转到异常值</translation>
    </message>
    <message>
        <source>Zoom in on the first NaN or infinity</source>
        <translation>放大到第一个 NaN 或无穷值</translation>
    </message>
    <message>
        <source>Share done</source>
        <translation>已完成比例</translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln 条警告</numerusform>
        </translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排</translation>
    </message>
    <message>
        <source>Types and bytes</source>
        <translation>类型和字节数</translation>
    </message>
    <message>
        <source>Faded: the same in both</source>
        <translation>淡色：两者相同</translation>
    </message>
    <message>
        <source>Picture of the difference</source>
        <translation>差值图</translation>
    </message>
    <message>
        <source>Select a tensor on the maps or in the list to see both versions and their difference.</source>
        <translation>在图中或列表中选择一个张量，即可查看两个版本及其差值。</translation>
    </message>
    <message>
        <source>The two models do not have %1 in the same shape.</source>
        <translation>两个模型中 %1 的形状不同。</translation>
    </message>
    <message>
        <source>Whole tensor</source>
        <translation>整个张量</translation>
    </message>
    <message>
        <source>A sample of %1 rows</source>
        <translation>%1 行的样本</translation>
    </message>
    <message>
        <source>of parameters</source>
        <translation>参数占比</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>复制图片</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>图片已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Copy for model card</source>
        <translation>为模型卡复制</translation>
    </message>
    <message>
        <source>The Markdown is on the clipboard. Upload the picture as %1.</source>
        <translation>Markdown 已复制到剪贴板。请将图片上传为 %1。</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 像素</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Model card</source>
        <translation>模型卡</translation>
    </message>
    <message>
        <source>Wide</source>
        <translation>宽幅</translation>
    </message>
    <message>
        <source>From a donor</source>
        <translation>来自供体</translation>
    </message>
    <message>
        <source>%1 against the base</source>
        <translation>相对基础模型 %1</translation>
    </message>
    <message>
        <source>As llama.cpp expects, or else text</source>
        <translation>llama.cpp 所需的类型，否则为文本</translation>
    </message>
    <message>
        <source>Add Key</source>
        <translation>添加键</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>新键</translation>
    </message>
    <message>
        <source>New value</source>
        <translation>新值</translation>
    </message>
    <message>
        <source>A list is written as [1, 2, 3]</source>
        <translation>列表写作 [1, 2, 3]</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>bits per layer</source>
        <translation>每层位数</translation>
    </message>
    <message>
        <source>bits</source>
        <translation>位数</translation>
    </message>
    <message>
        <source>Truncated or overlapping</source>
        <translation>被截断或重叠</translation>
    </message>
    <message>
        <source>The bars beside the picture are the root mean square of each column and row. Outliers are amber.</source>
        <translation>图旁的条形是各列和各行的均方根。离群值为琥珀色。</translation>
    </message>
    <message>
        <source>Chunks: %1, each of %2 tokens</source>
        <translation>分块：%1，每块 %2 个词元</translation>
    </message>
    <message>
        <source>A map of the tensors</source>
        <translation>张量分布图</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>用于 %1</translation>
    </message>
    <message>
        <source>The file is truncated at the very start of its header. Download it again.</source>
        <translation>文件在文件头的最开始处被截断。请重新下载。</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>A table compares models. Give several, or their repository.</source>
        <translation>表格用于比较模型。请给出多个模型或其仓库。</translation>
    </message>
    <message>
        <source>This comparison cannot be coloured by %1.</source>
        <translation>此比较无法按 %1 着色。</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Statistics of all experts</source>
        <translation>所有专家的统计</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln 个问题</numerusform>
        </translation>
    </message>
    <message>
        <source>Bytes gained</source>
        <translation>增加的字节</translation>
    </message>
    <message>
        <source>Bytes lost</source>
        <translation>减少的字节</translation>
    </message>
    <message>
        <source>B − A, on its own scale</source>
        <translation>B − A，使用单独的色标</translation>
    </message>
    <message>
        <source>This key is there already. Choose it in the list to edit it.</source>
        <translation>此键已存在。请在列表中选择它进行编辑。</translation>
    </message>
    <message>
        <source>Extract…</source>
        <translation>提取…</translation>
    </message>
    <message>
        <source>Amber is far from the others. Red is all zero, or not finite.</source>
        <translation>琥珀色表示与其他相差很大。红色表示全为零或含非有限值。</translation>
    </message>
    <message>
        <source>%1 (log scale)</source>
        <translation>%1（对数刻度）</translation>
    </message>
    <message>
        <source>A font cannot have more than %1 glyphs.</source>
        <translation>字体的字形不能超过 %1 个。</translation>
    </message>
    <message>
        <source>This is not a font that FreeType can read. TTF, OTF, TTC, WOFF, WOFF2 and Type 1 work.</source>
        <translation>这不是 FreeType 能读取的字体。支持 TTF、OTF、TTC、WOFF、WOFF2 和 Type 1。</translation>
    </message>
    <message>
        <source>These damaged glyphs are left blank: %1.</source>
        <translation>以下损坏的字形留为空白：%1。</translation>
    </message>
    <message>
        <source>FreeType refuses the font that this file&apos;s tables and keys make.</source>
        <translation>FreeType 拒绝由此文件的表和键生成的字体。</translation>
    </message>
    <message>
        <source>Kerning and marks are placed as in the variable font&apos;s default instance.</source>
        <translation>字距和附加符号的位置与可变字体的默认实例相同。</translation>
    </message>
    <message>
        <source>Hinting is missing, as the outlines were built anew.</source>
        <translation>轮廓是重新生成的，因此没有微调信息。</translation>
    </message>
    <message>
        <source>The licence or another name is cut short, as a font has room for 32,767 characters.</source>
        <translation>字体最多容纳 32,767 个字符，因此许可证或其他名称被截短。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln character(s) are missing, as their glyphs are damaged or are composites whose parts are not stored: %1.</source>
        <translation>
            <numerusform>缺少 %Ln 个字符，其字形已损坏，或是部件未保存的复合字形：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Kerning, ligatures and other layout tables, glyphs without a code point, and hinting are missing, as format %1 does not store them.</source>
        <translation>格式 %1 不保存字距、连字等布局表、无码位的字形和微调信息，因此这些内容缺失。</translation>
    </message>
    <message>
        <source>The ascender, the descender and the line gap are missing, so the line spacing is an estimate.</source>
        <translation>缺少上伸、下伸和行间距，因此行距是估计值。</translation>
    </message>
    <message>
        <source>The licence text is missing.</source>
        <translation>缺少许可证文本。</translation>
    </message>
    <message>
        <source>Several faces are called &quot;%1&quot;. The faces are: %2.</source>
        <translation>有多个字型名为 &quot;%1&quot;。字型有：%2。</translation>
    </message>
    <message>
        <source>There is no face %1. The faces are: %2.</source>
        <translation>没有字型 %1。字型有：%2。</translation>
    </message>
    <message>
        <source>%1 is not a variable font with named instances.</source>
        <translation>%1 不是带有命名实例的可变字体。</translation>
    </message>
    <message>
        <source>There is no instance &quot;%1&quot;. The instances are: %2.</source>
        <translation>没有实例 &quot;%1&quot;。实例有：%2。</translation>
    </message>
    <message>
        <source>Stylistic set %1</source>
        <translation>风格集 %1</translation>
    </message>
    <message>
        <source>Character variant %1</source>
        <translation>字符变体 %1</translation>
    </message>
    <message>
        <source>Small capitals from capitals</source>
        <translation>大写转小型大写</translation>
    </message>
    <message>
        <source>Contextual alternates</source>
        <translation>上下文替代字形</translation>
    </message>
    <message>
        <source>Forms for capitals</source>
        <translation>大写专用字形</translation>
    </message>
    <message>
        <source>Discretionary ligatures</source>
        <translation>自由连字</translation>
    </message>
    <message>
        <source>Final forms</source>
        <translation>词尾形</translation>
    </message>
    <message>
        <source>Fractions</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>Initial forms</source>
        <translation>词首形</translation>
    </message>
    <message>
        <source>Kerning</source>
        <translation>字距调整</translation>
    </message>
    <message>
        <source>Ligatures</source>
        <translation>连字</translation>
    </message>
    <message>
        <source>Local forms</source>
        <translation>本地化字形</translation>
    </message>
    <message>
        <source>Placing of marks</source>
        <translation>附加符号定位</translation>
    </message>
    <message>
        <source>Medial forms</source>
        <translation>词中形</translation>
    </message>
    <message>
        <source>Old-style figures</source>
        <translation>旧式数字</translation>
    </message>
    <message>
        <source>Required ligatures</source>
        <translation>必需连字</translation>
    </message>
    <message>
        <source>Stylistic alternates</source>
        <translation>风格替代字形</translation>
    </message>
    <message>
        <source>Small capitals</source>
        <translation>小型大写</translation>
    </message>
    <message>
        <source>Subscript</source>
        <translation>下标</translation>
    </message>
    <message>
        <source>Superscript</source>
        <translation>上标</translation>
    </message>
    <message>
        <source>Tabular figures</source>
        <translation>等宽数字</translation>
    </message>
    <message>
        <source>Slashed zero</source>
        <translation>带斜线的零</translation>
    </message>
    <message>
        <source>The font&apos;s table %1 is listed, but its tensor is not in the file.</source>
        <translation>字体的表 %1 已列出，但其张量不在文件中。</translation>
    </message>
    <message>
        <source>The font&apos;s table %1 is cut off, overlaps another tensor or is too large.</source>
        <translation>字体的表 %1 被截断、与其他张量重叠或过大。</translation>
    </message>
    <message>
        <source>The font&apos;s table %1 is damaged: it does not match its checksum.</source>
        <translation>字体的表 %1 已损坏：与校验和不符。</translation>
    </message>
    <message>
        <source>The font&apos;s table %1 is damaged: HarfBuzz cannot use it.</source>
        <translation>字体的表 %1 已损坏：HarfBuzz 无法使用。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a feature such as smcp, -liga or salt=2.</source>
        <translation>&quot;%1&quot; 不是 smcp、-liga 或 salt=2 这样的特性。</translation>
    </message>
    <message>
        <source>The original font had no layout tables, so text is set plainly: without kerning, ligatures or joining.</source>
        <translation>原字体没有布局表，因此文本只作简单排列：没有字距调整、连字和连写。</translation>
    </message>
    <message>
        <source>A font GGUF of format %1 has no layout tables, so text is set plainly: without kerning, ligatures or joining. Encode the original font again to get them.</source>
        <translation>格式 %1 的字体 GGUF 没有布局表，因此文本只作简单排列：没有字距调整、连字和连写。重新编码原字体即可获得这些功能。</translation>
    </message>
    <message>
        <source>The font&apos;s table %1 is missing or damaged, so text is set plainly: without kerning, ligatures or joining.</source>
        <translation>字体的表 %1 缺失或已损坏，因此文本只作简单排列：没有字距调整、连字和连写。</translation>
    </message>
    <message>
        <source>This collection has several faces, and the first was stored. Choose with --face: %1.</source>
        <translation>此字体集有多个字型，已保存第一个。可用 --face 选择：%1。</translation>
    </message>
    <message>
        <source>This is a variable font, and its default, %1, was stored. Choose with --instance: %2.</source>
        <translation>这是可变字体，已保存其默认实例 %1。可用 --instance 选择：%2。</translation>
    </message>
    <message>
        <source>A font is written as .ttf or .otf.</source>
        <translation>字体只能写为 .ttf 或 .otf。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln composite(s) were put together from the parts that Unicode and their boxes point to.</source>
        <translation>
            <numerusform>已根据 Unicode 和边界框推断的部件组合出 %Ln 个复合字形。</numerusform>
        </translation>
    </message>
    <message>
        <source>The outlines are cubic. Such a font is usually named .otf.</source>
        <translation>轮廓为三次曲线。这类字体通常以 .otf 命名。</translation>
    </message>
    <message>
        <source>A TTF, OTF, TTC, WOFF, WOFF2 or Type 1 file</source>
        <translation>TTF、OTF、TTC、WOFF、WOFF2 或 Type 1 文件</translation>
    </message>
    <message>
        <source>The face of a collection, by its name or its number from 0</source>
        <translation>字体集中的字型，用名称或从 0 开始的编号</translation>
    </message>
    <message>
        <source>A named instance of a variable font</source>
        <translation>可变字体的命名实例</translation>
    </message>
    <message>
        <source>Write an installable font</source>
        <translation>写出可安装的字体</translation>
    </message>
    <message>
        <source>U+00E9, a character, a glyph name or gid42</source>
        <translation>U+00E9、字符、字形名称或 gid42</translation>
    </message>
    <message>
        <source>Offset in x</source>
        <translation>x 偏移</translation>
    </message>
    <message>
        <source>Offset in y</source>
        <translation>y 偏移</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>字簇</translation>
    </message>
    <message>
        <source>Code point</source>
        <translation>码位</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>字符数</translation>
    </message>
    <message>
        <source>Set a line of text</source>
        <translation>排一行文本</translation>
    </message>
    <message>
        <source>Switch features, as in smcp,-liga</source>
        <translation>开关特性，如 smcp,-liga</translation>
    </message>
    <message>
        <source>The direction; by default that of the text</source>
        <translation>书写方向；默认取文本的方向</translation>
    </message>
    <message>
        <source>The language of the text, as in sr</source>
        <translation>文本的语言，如 sr</translation>
    </message>
    <message>
        <source>Set a line that mixes directions or scripts, as an editor does</source>
        <translation>像编辑器一样排混合方向或文字的行</translation>
    </message>
    <message>
        <source>List or find glyphs</source>
        <translation>列出或查找字形</translation>
    </message>
    <message>
        <source>Only those without a code point</source>
        <translation>仅限无码位的字形</translation>
    </message>
    <message>
        <source>Count the characters by Unicode block</source>
        <translation>按 Unicode 区块统计字符</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>字型</translation>
    </message>
    <message>
        <source>Instance</source>
        <translation>实例</translation>
    </message>
    <message>
        <source>The whole variable font, shown as %1</source>
        <translation>整个可变字体，显示为 %1</translation>
    </message>
    <message>
        <source>%1   glyph %2, without a code point</source>
        <translation>%1   字形 %2，无码位</translation>
    </message>
    <message>
        <source>%1 at %2, %3</source>
        <translation>%1 位于 %2, %3</translation>
    </message>
    <message>
        <source>Export glyph…</source>
        <translation>导出字形…</translation>
    </message>
    <message>
        <source>Save as font…</source>
        <translation>另存为字体…</translation>
    </message>
    <message>
        <source>Without a code point</source>
        <translation>无码位</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特性</translation>
    </message>
    <message>
        <source>Click a glyph, or use the arrow keys, to open it.</source>
        <translation>点击字形或使用方向键即可打开它。</translation>
    </message>
    <message>
        <source>No character has a usable glyph in this file, so it gives no font.</source>
        <translation>此文件中没有任何字符具有可用的字形，因此无法生成字体。</translation>
    </message>
    <message>
        <source>The font&apos;s encoding cannot be converted to Unicode. Its one-byte codes were moved to U+F000 and up, but for those known to be ASCII, and longer ones have no code point.</source>
        <translation>无法将字体的编码转换为 Unicode。除已知为 ASCII 的以外，单字节编码已移至 U+F000 起的位置，更长的编码没有码位。</translation>
    </message>
    <message>
        <source>The file has no glyph ids, so a glyph&apos;s number is its position in the file.</source>
        <translation>文件没有字形 ID，因此字形的编号是它在文件中的位置。</translation>
    </message>
    <message>
        <source>The text; after -- if it starts with a dash</source>
        <translation>文本；若以短横线开头，请放在 -- 之后</translation>
    </message>
    <message>
        <source>Shard %1 is there twice, which a map cannot show.</source>
        <translation>分片 %1 出现了两次，映射无法表示。</translation>
    </message>
    <message>
        <source>Another program has this file open. Close it there, and try again.</source>
        <translation>另一个程序已打开此文件。请在该程序中将其关闭，然后重试。</translation>
    </message>
    <message>
        <source>Windows keeps the name %1 for a device. Choose another.</source>
        <translation>Windows 将名称 %1 保留给设备使用。请选择其他名称。</translation>
    </message>
    <message>
        <source>On Windows, a name can neither hold any of %1 nor end in a dot or a space.</source>
        <translation>在 Windows 上，名称不能包含 %1 中的任何字符，也不能以句点或空格结尾。</translation>
    </message>
</context>
</TS>
