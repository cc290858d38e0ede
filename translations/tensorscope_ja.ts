<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
<context>
    <name>Tr</name>
    <message>
        <source>The files have the same SHA-256, so the weights are equal too.</source>
        <translation>ファイルの SHA-256 が同じなので、重みも同一です。</translation>
    </message>
    <message>
        <source>Equal headers do not prove equal weights. Compare the values to be sure.</source>
        <translation>ヘッダーが同じでも重みが同じとは限りません。確認するには値を比較してください。</translation>
    </message>
    <message>
        <source>The files&apos; SHA-256 hashes differ.</source>
        <translation>ファイルの SHA-256 が異なります。</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <translation>ファイルを書き込めません: %1</translation>
    </message>
    <message>
        <source>The whole download is kept as %1.</source>
        <translation>ダウンロード全体は %1 として残しています。</translation>
    </message>
    <message>
        <source>Expert %1 of %2</source>
        <translation>%2 のエキスパート %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %Ln NaN value(s).</source>
        <translation>
            <numerusform>%1 に NaN が %Ln 個あります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %Ln infinite value(s).</source>
        <translation>
            <numerusform>%1 に無限大が %Ln 個あります。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is all zeros.</source>
        <translation>%1 はすべてゼロです。</translation>
    </message>
    <message numerus="yes">
        <source>The values of %Ln tensor(s) were not checked: there is no decoder for %1.</source>
        <translation>
            <numerusform>%Ln 個のテンソルの値は未検査です。%1 のデコーダーがありません。</numerusform>
        </translation>
    </message>
    <message>
        <source>No SHA-256 is known for %1, as it is not from the Hub cache or Ollama&apos;s store.</source>
        <translation>%1 は Hub キャッシュや Ollama のファイルではないため、SHA-256 が不明です。</translation>
    </message>
    <message>
        <source>%1 matches its SHA-256.</source>
        <translation>%1 は SHA-256 と一致します。</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>アテンション</translation>
    </message>
    <message>
        <source>Feed-forward</source>
        <translation>FFN</translation>
    </message>
    <message>
        <source>Experts</source>
        <translation>エキスパート</translation>
    </message>
    <message>
        <source>Norms</source>
        <translation>正規化</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>These values lie outside the tensor.</source>
        <translation>これらの値はテンソルの範囲外です。</translation>
    </message>
    <message>
        <source>No %1 rule can give %2 its type without touching another tensor.</source>
        <translation>%1 のルールでは、他のテンソルに影響せずに %2 の型を指定できません。</translation>
    </message>
    <message>
        <source>A shard or part of a header is missing, so the result would be incomplete. Nothing was written.</source>
        <translation>シャードまたはヘッダーの一部が欠けており、結果が不完全になります。何も書き込んでいません。</translation>
    </message>
    <message>
        <source>%1 cannot produce the type %2, so there is no rule for %3.</source>
        <translation>%1 は型 %2 を生成できないため、%3 のルールはありません。</translation>
    </message>
    <message>
        <source>The quantizer copies norms, vectors and routers unchanged, so it will not honour the rules for %1.</source>
        <translation>量子化ツールは正規化、ベクトル、ルーターをそのままコピーするため、%1 のルールは適用されません。</translation>
    </message>
    <message>
        <source>%1 can produce none of this model&apos;s tensors.</source>
        <translation>%1 はこのモデルのどのテンソルも生成できません。</translation>
    </message>
    <message>
        <source>Line %1 of the recipe names the unknown type &quot;%2&quot;.</source>
        <translation>レシピの %1 行目に不明な型「%2」があります。</translation>
    </message>
    <message>
        <source>The recipe has more than the limit of %1 rules.</source>
        <translation>レシピのルール数が上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>Line %1 of the recipe is not of the form regex=type: &quot;%2&quot;.</source>
        <translation>レシピの %1 行目が regex=type の形式ではありません:「%2」。</translation>
    </message>
    <message>
        <source>The recipe has no rules.</source>
        <translation>レシピにルールがありません。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1 行目: %2</translation>
    </message>
    <message>
        <source>Line %1: %2 is shadowed by the rule on line %3.</source>
        <translation>%1 行目: %2 は %3 行目のルールに隠されています。</translation>
    </message>
    <message>
        <source>Line %1: %2 matches nothing.</source>
        <translation>%1 行目: %2 は何にも一致しません。</translation>
    </message>
    <message>
        <source>The shapes of %1 differ: %2 and %3.</source>
        <translation>%1 の形状が異なります: %2 と %3。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a list of numbers and ranges such as 0,3-10.</source>
        <translation>「%1」は 0,3-10 のような数値と範囲のリストではありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a tensor type. Types are named like Q4_K, IQ2_XS or F16.</source>
        <translation>「%1」はテンソルの型ではありません。型名は Q4_K、IQ2_XS、F16 などです。</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>役割</translation>
    </message>
    <message>
        <source>Whole model</source>
        <translation>モデル全体</translation>
    </message>
    <message>
        <source>The file is truncated: it ends at byte %1, before the data that is needed.</source>
        <translation>ファイルが途中で切れています。必要なデータの手前、%1 バイト目で終わっています。</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>注記</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>The padding after the last tensor is missing in %1, so ggml cannot read the whole file. Rewriting it adds the padding.</source>
        <translation>%1 では最後のテンソルの後のパディングがなく、ggml はファイル全体を読めません。書き直すと追加されます。</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>メモリが不足しています。</translation>
    </message>
    <message>
        <source>The JSON is not valid: %1</source>
        <translation>JSON が無効です: %1</translation>
    </message>
    <message>
        <source>The JSON has more than the limit of %1 values.</source>
        <translation>JSON の値の数が上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>The JSON is nested deeper than the limit of %1 levels.</source>
        <translation>JSON の入れ子が上限の %1 階層を超えています。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid regular expression: %2 at character %3.</source>
        <translation>「%1」は有効な正規表現ではありません: %3 文字目で %2。</translation>
    </message>
    <message>
        <source>The regular expression &quot;%1&quot; needs more than the limit of %2 steps on &quot;%3&quot;. Avoid nested repetition.</source>
        <translation>正規表現「%1」は「%3」で上限の %2 ステップを超えます。繰り返しの入れ子を避けてください。</translation>
    </message>
    <message>
        <source>%1, byte %2</source>
        <translation>%1、%2 バイト目</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>キャンセルしました。</translation>
    </message>
    <message>
        <source>scalar</source>
        <translation>スカラー</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 時間</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 ほか %2 件</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a value of type %2.</source>
        <translation>「%1」は型 %2 の値ではありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a JSON array of %2 values.</source>
        <translation>「%1」は %2 値の JSON 配列ではありません。</translation>
    </message>
    <message>
        <source>The bitmap size must be 1 to %1 pixels.</source>
        <translation>ビットマップサイズは 1～%1 ピクセルにしてください。</translation>
    </message>
    <message>
        <source>%1 has the type %2 instead of %3.</source>
        <translation>%1 の型が %3 ではなく %2 です。</translation>
    </message>
    <message>
        <source>%1 has the wrong shape, %2.</source>
        <translation>%1 の形状 %2 が正しくありません。</translation>
    </message>
    <message>
        <source>%1 is cut off, overlaps another tensor or is too large.</source>
        <translation>%1 は途中で切れているか、他のテンソルと重なっているか、大きすぎます。</translation>
    </message>
    <message>
        <source>There are %1 points but %2 flags.</source>
        <translation>点は %1 個ですが、フラグは %2 個です。</translation>
    </message>
    <message>
        <source>The contour ends do not rise to the last of the %1 points.</source>
        <translation>輪郭の終点が %1 個の点の最後まで昇順になっていません。</translation>
    </message>
    <message>
        <source>A point has a flag other than 0, 1 or 2.</source>
        <translation>0、1、2 以外のフラグを持つ点があります。</translation>
    </message>
    <message>
        <source>Cubic controls do not come in pairs between on-curve points.</source>
        <translation>3 次制御点が曲線上の点の間で対になっていません。</translation>
    </message>
    <message>
        <source>This is not a font GGUF: it needs the architecture &quot;font&quot; and font.codepoint_labels.</source>
        <translation>フォント GGUF ではありません。アーキテクチャ「font」と font.codepoint_labels が必要です。</translation>
    </message>
    <message>
        <source>The metrics tensors are missing, of the wrong type, or too short to cover this glyph.</source>
        <translation>メトリクスのテンソルがないか、型が違うか、このグリフには短すぎます。</translation>
    </message>
    <message>
        <source>The outline is too large to render at this size.</source>
        <translation>アウトラインが大きすぎて、このサイズでは描画できません。</translation>
    </message>
    <message>
        <source>FreeType cannot render this outline.</source>
        <translation>FreeType はこのアウトラインを描画できません。</translation>
    </message>
    <message>
        <source>Glyph %1 of the font is damaged.</source>
        <translation>フォントのグリフ %1 が破損しています。</translation>
    </message>
    <message>
        <source>There is no face %1: the file has faces 0 to %2.</source>
        <translation>フェイス %1 はありません。このファイルのフェイスは 0～%2 です。</translation>
    </message>
    <message>
        <source>This is a colour-only font: its characters are colour bitmaps or layers, with no outlines of their own to store.</source>
        <translation>カラー専用フォントです。文字はカラービットマップまたはレイヤーで、保存できるアウトラインがありません。</translation>
    </message>
    <message>
        <source>This is a bitmap-only font: it has no outlines to store.</source>
        <translation>ビットマップ専用フォントです。保存できるアウトラインがありません。</translation>
    </message>
    <message>
        <source>The font maps no Unicode character to an outline.</source>
        <translation>このフォントにはアウトラインを持つ Unicode 文字がありません。</translation>
    </message>
    <message>
        <source>This is not the font that the file was made from: %1 has other components there.</source>
        <translation>このファイルの元のフォントではありません。%1 のコンポーネントが異なります。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>プロジェクター</translation>
    </message>
    <message>
        <source>Imatrix</source>
        <translation>重要度行列</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>ドラフト</translation>
    </message>
    <message>
        <source>Manifest</source>
        <translation>マニフェスト</translation>
    </message>
    <message>
        <source>Model %1 of the manifest (%2) has no usable url and is left out.</source>
        <translation>マニフェストのモデル %1 (%2) は有効な URL がないため除外します。</translation>
    </message>
    <message>
        <source>There is no GGUF, safetensors or tpack model here.</source>
        <translation>ここには GGUF、safetensors、tpack のモデルがありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not found here. The choices are:</source>
        <translation>「%1」は見つかりませんでした。候補:</translation>
    </message>
    <message>
        <source>There are several models here. Name one by adding :NAME to the address:</source>
        <translation>複数のモデルがあります。アドレスに :NAME を付けて指定してください:</translation>
    </message>
    <message>
        <source>Type id %1 is read as %2 of %3 (%4 bytes per %5 weights), because %6 does not fit the space in the file. It is used by %7.</source>
        <translation>%6 はファイル内の領域に合わないため、型 ID %1 を %3 の %2 (%5 重みあたり %4 バイト) として読みます。使用箇所: %7。</translation>
    </message>
    <message>
        <source>The type %1 was removed from %2, whose current versions do not load it. It is used by %3.</source>
        <translation>型 %1 は %2 から削除されており、現行版では読み込めません。使用箇所: %3。</translation>
    </message>
    <message>
        <source>The type %1 needs %2. It is used by %3.</source>
        <translation>型 %1 には %2 が必要です。使用箇所: %3。</translation>
    </message>
    <message>
        <source>Unknown type id %1: the file is newer than this program or from a fork. The size is unknown for %2.</source>
        <translation>不明な型 ID %1: このプログラムより新しいか、フォーク版のファイルです。%2 のサイズは不明です。</translation>
    </message>
    <message>
        <source>The model needs %1, as it uses %2.</source>
        <translation>このモデルは %2 を使うため、%1 が必要です。</translation>
    </message>
    <message>
        <source>Duplicate metadata keys, which llama.cpp refuses: %1. The last value counts here.</source>
        <translation>メタデータのキーが重複しています (llama.cpp は拒否します): %1。ここでは最後の値を使います。</translation>
    </message>
    <message>
        <source>Nested arrays, which llama.cpp refuses: %1.</source>
        <translation>入れ子の配列があります (llama.cpp は拒否します): %1。</translation>
    </message>
    <message>
        <source>A metadata key is empty, which llama.cpp refuses.</source>
        <translation>空のメタデータキーがあります (llama.cpp は拒否します)。</translation>
    </message>
    <message>
        <source>general.alignment is %1 (%2), but llama.cpp needs a u32 power of two. The file is read with alignment %3.</source>
        <translation>general.alignment は %1 (%2) ですが、llama.cpp には u32 の 2 の累乗が必要です。アラインメント %3 で読みます。</translation>
    </message>
    <message>
        <source>llama.cpp needs the key %1, of type %2, in a split model.</source>
        <translation>llama.cpp では分割モデルに型 %2 のキー %1 が必要です。</translation>
    </message>
    <message>
        <source>llama.cpp needs each tensor aligned right after the one before it, but there is a gap or a change of order at %1.</source>
        <translation>llama.cpp では各テンソルが直前のものに続いて整列している必要がありますが、%1 に隙間または順序の違いがあります。</translation>
    </message>
    <message>
        <source>%1 overlaps %2 by %3 bytes, so at least one of them holds wrong data.</source>
        <translation>%1 は %2 と %3 バイト重なっており、少なくとも一方のデータが誤っています。</translation>
    </message>
    <message>
        <source>%1 has %2 unused bytes after its last tensor.</source>
        <translation>%1 には最後のテンソルの後に未使用の %2 バイトがあります。</translation>
    </message>
    <message>
        <source>Duplicate tensor names, which loaders refuse: %1.</source>
        <translation>テンソル名が重複しています (ローダーは拒否します): %1。</translation>
    </message>
    <message>
        <source>The shape does not fit the type&apos;s blocks or the stored size for %1.</source>
        <translation>%1 の形状が型のブロックまたは保存サイズと合いません。</translation>
    </message>
    <message>
        <source>Names longer than 63 bytes, which llama.cpp refuses: %1.</source>
        <translation>63 バイトを超える名前があります (llama.cpp は拒否します): %1。</translation>
    </message>
    <message>
        <source>More than 4 dimensions, which llama.cpp refuses: %1.</source>
        <translation>次元が 4 を超えています (llama.cpp は拒否します): %1。</translation>
    </message>
    <message>
        <source>A model may have 1 to %1 shards; this is past the limit.</source>
        <translation>シャード数は 1～%1 です。この範囲を超えています。</translation>
    </message>
    <message>
        <source>The index names the file &quot;%1&quot;, which is outside its own folder. It was not read.</source>
        <translation>インデックスがフォルダー外のファイル「%1」を指しています。読み込みませんでした。</translation>
    </message>
    <message>
        <source>The first part, %1, is missing. It holds the header; put it beside this one.</source>
        <translation>ヘッダーを含む最初のパート %1 がありません。同じ場所に置いてください。</translation>
    </message>
    <message>
        <source>The file is probably damaged.</source>
        <translation>ファイルが破損している可能性があります。</translation>
    </message>
    <message>
        <source>The header claims at least %1 bytes; the limit is %2.</source>
        <translation>ヘッダーは %1 バイト以上を宣言しています。上限は %2 です。</translation>
    </message>
    <message>
        <source>The header is damaged: the key &quot;%1&quot; has the unknown value type %2.</source>
        <translation>ヘッダーが破損しています。キー「%1」の値の型 %2 は不明です。</translation>
    </message>
    <message>
        <source>A string claims %1 bytes; the limit is %2.</source>
        <translation>文字列が %1 バイトを宣言しています。上限は %2 です。</translation>
    </message>
    <message>
        <source>This is not a GGUF file.</source>
        <translation>GGUF ファイルではありません。</translation>
    </message>
    <message>
        <source>GGUF version %1 is not supported; versions 1 to 3 are. The file is damaged, or newer than this program.</source>
        <translation>GGUF バージョン %1 には未対応です (対応は 1～3)。破損しているか、このプログラムより新しいファイルです。</translation>
    </message>
    <message>
        <source>The header claims %1 tensors; the limit is %2.</source>
        <translation>ヘッダーは %1 個のテンソルを宣言しています。上限は %2 です。</translation>
    </message>
    <message>
        <source>The header claims %1 metadata keys; the limit is %2.</source>
        <translation>ヘッダーは %1 個のキーを宣言しています。上限は %2 です。</translation>
    </message>
    <message>
        <source>An array claims %1 items; the limit is %2.</source>
        <translation>配列が %1 個の要素を宣言しています。上限は %2 です。</translation>
    </message>
    <message>
        <source>Arrays are nested %1 deep; the limit is %2.</source>
        <translation>配列の入れ子が %1 階層です。上限は %2 です。</translation>
    </message>
    <message>
        <source>A tensor claims %1 dimensions; the limit is %2.</source>
        <translation>テンソルが %1 次元を宣言しています。上限は %2 です。</translation>
    </message>
    <message>
        <source>The file is truncated inside its header, after %1 of %2 metadata keys and %3 of %4 tensor entries. Download it again.</source>
        <translation>ヘッダーの途中 (キー %1/%2、テンソル %3/%4) でファイルが切れています。再ダウンロードしてください。</translation>
    </message>
    <message>
        <source>The size of tensor %1 overflows: its shape is %2. The file is damaged.</source>
        <translation>テンソル %1 のサイズがオーバーフローします (形状 %2)。ファイルが破損しています。</translation>
    </message>
    <message>
        <source>The file is GGUF version 1, which current runtimes do not load. Rewriting it gives version 3.</source>
        <translation>GGUF バージョン 1 のため、現行のランタイムでは読み込めません。書き直すとバージョン 3 になります。</translation>
    </message>
    <message>
        <source>The file is big-endian and needs a big-endian runtime. What is written from it here is little-endian.</source>
        <translation>ビッグエンディアンのため、対応するランタイムが必要です。ここで書き出すファイルはリトルエンディアンになります。</translation>
    </message>
    <message>
        <source>The file is truncated inside its header. Download it again.</source>
        <translation>ヘッダーの途中でファイルが切れています。再ダウンロードしてください。</translation>
    </message>
    <message>
        <source>The entry of tensor %1 has no valid shape and position. The header is damaged.</source>
        <translation>テンソル %1 に有効な形状と位置がありません。ヘッダーが破損しています。</translation>
    </message>
    <message>
        <source>%1 has the unknown type &quot;%2&quot;. Its bytes can be copied but not decoded.</source>
        <translation>%1 の型「%2」は不明です。コピーはできますがデコードはできません。</translation>
    </message>
    <message>
        <source>Pack version %1 is not supported; version 1 is.</source>
        <translation>パックのバージョン %1 には未対応です (対応は 1)。</translation>
    </message>
    <message>
        <source>The pack&apos;s header has no list of tensors.</source>
        <translation>パックのヘッダーにテンソルのリストがありません。</translation>
    </message>
    <message>
        <source>The ternary tensor %1 has no scale. The header is damaged.</source>
        <translation>3 値テンソル %1 にスケールがありません。ヘッダーが破損しています。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1.</source>
        <translation>ファイルが上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>The part %1 is missing, so nothing from there on can be read.</source>
        <translation>パート %1 がないため、それ以降は読めません。</translation>
    </message>
    <message>
        <source>The file is split into %1 parts. Join them with cat before loading it in llama.cpp.</source>
        <translation>ファイルは %1 個のパートに分割されています。llama.cpp で読み込む前に cat で連結してください。</translation>
    </message>
    <message>
        <source>Offline: this is the model as it was last seen, from the cache.</source>
        <translation>オフライン: キャッシュにある前回の状態を表示しています。</translation>
    </message>
    <message>
        <source>The server ignores Range requests. Headers can be read, but single tensors only from small files.</source>
        <translation>サーバーが Range リクエストを無視します。ヘッダーは読めますが、個別のテンソルは小さいファイルに限られます。</translation>
    </message>
    <message>
        <source>The index lists tensors that no shard holds: %1.</source>
        <translation>どのシャードにもないテンソルがインデックスにあります: %1。</translation>
    </message>
    <message>
        <source>This is a pack manifest. Name one of its models by adding :ID to the address.</source>
        <translation>パックのマニフェストです。アドレスに :ID を付けてモデルを指定してください。</translation>
    </message>
    <message>
        <source>The model has changed since this tensor map was made: %1 differs. Open the model itself, or make a new map.</source>
        <translation>テンソルマップの作成後にモデルが変わりました (%1 が異なります)。モデル自体を開くか、マップを作り直してください。</translation>
    </message>
    <message>
        <source>format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>%1 (shard %2 of %3)</source>
        <translation>%1 (シャード %2/%3)</translation>
    </message>
    <message>
        <source>%1 does not match the other shards (%2). It is from a different model or was renamed.</source>
        <translation>%1 は他のシャードと一致しません (%2)。別のモデルのものか、名前が変更されています。</translation>
    </message>
    <message>
        <source>The shards hold %1 tensors but split.tensors.count says %2. They may be from different models.</source>
        <translation>シャードのテンソルは %1 個ですが、split.tensors.count は %2 です。別々のモデルのものかもしれません。</translation>
    </message>
    <message>
        <source>The file is empty. The download probably failed; get it again.</source>
        <translation>ファイルが空です。ダウンロードに失敗したようです。再取得してください。</translation>
    </message>
    <message>
        <source>This is a PyTorch checkpoint (a pickle, often in a zip). Open the model&apos;s safetensors or GGUF release instead.</source>
        <translation>PyTorch のチェックポイント (pickle、多くは zip 内) です。safetensors 版か GGUF 版を開いてください。</translation>
    </message>
    <message>
        <source>This is a zip archive or a PyTorch checkpoint. Unpack it, or open the model&apos;s safetensors or GGUF release.</source>
        <translation>zip アーカイブまたは PyTorch のチェックポイントです。展開するか、safetensors 版か GGUF 版を開いてください。</translation>
    </message>
    <message>
        <source>This is a compressed archive. Unpack it first.</source>
        <translation>圧縮アーカイブです。先に展開してください。</translation>
    </message>
    <message>
        <source>This is a Git LFS pointer, not the model. Run &quot;git lfs pull&quot; in the clone, or open the model&apos;s Hub link.</source>
        <translation>モデルではなく Git LFS のポインターです。クローン内で「git lfs pull」を実行するか、Hub のリンクを開いてください。</translation>
    </message>
    <message>
        <source>This is a web page (HTML or XML), not the model. The link led to a page or an error; use the file&apos;s download link.</source>
        <translation>モデルではなく Web ページ (HTML または XML) です。ファイルのダウンロードリンクを使ってください。</translation>
    </message>
    <message>
        <source>This is not a GGUF, safetensors or tpack file: it starts with the bytes %1. If it is a later part of a split file, open the first part.</source>
        <translation>GGUF、safetensors、tpack のファイルではありません (先頭バイト: %1)。分割ファイルの後続パートなら、最初のパートを開いてください。</translation>
    </message>
    <message>
        <source>This is a server&apos;s JSON error reply, not the model: &quot;%1&quot;. Fix that cause and download it again.</source>
        <translation>モデルではなくサーバーの JSON エラー応答です:「%1」。原因を解消して再ダウンロードしてください。</translation>
    </message>
    <message>
        <source>This JSON is not a tensor map, a pack manifest or a safetensors index. Open the model&apos;s weights file instead.</source>
        <translation>この JSON はテンソルマップ、マニフェスト、safetensors インデックスのいずれでもありません。重みファイルを開いてください。</translation>
    </message>
    <message>
        <source>The tensor map is damaged: the entry &quot;%1&quot; lacks a valid name, dims, type, off or nbytes.</source>
        <translation>テンソルマップが破損しています。項目「%1」に有効な name、dims、type、off、nbytes がありません。</translation>
    </message>
    <message>
        <source>The tensor map is damaged: shard %1 lacks data_start or tensors.</source>
        <translation>テンソルマップが破損しています。シャード %1 に data_start または tensors がありません。</translation>
    </message>
    <message>
        <source>The tensor map skips a shard number, so some tensors are missing.</source>
        <translation>テンソルマップのシャード番号に抜けがあり、一部のテンソルがありません。</translation>
    </message>
    <message>
        <source>There is no decoder for %1, the type of %2. Its stored bytes can still be viewed and copied.</source>
        <translation>%2 の型 %1 のデコーダーはありません。保存されたバイトの表示とコピーは可能です。</translation>
    </message>
    <message>
        <source>%1 is damaged: it holds a byte above 242, which is not five trits.</source>
        <translation>%1 が破損しています。242 を超えるバイトは 5 トリットになりません。</translation>
    </message>
    <message>
        <source>Only the description of %1 is here, not its weights.</source>
        <translation>%1 の記述のみで、重みはありません。</translation>
    </message>
    <message>
        <source>The file is truncated, and %1 lies past its end. Download it again.</source>
        <translation>ファイルが途中で切れており、%1 は末尾より後にあります。再ダウンロードしてください。</translation>
    </message>
    <message>
        <source>%1 is not a ternary tensor.</source>
        <translation>%1 は 3 値テンソルではありません。</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>ヘッダー</translation>
    </message>
    <message>
        <source>Listing</source>
        <translation>一覧</translation>
    </message>
    <message>
        <source>The folder cannot be created.</source>
        <translation>フォルダーを作成できません。</translation>
    </message>
    <message>
        <source>this window</source>
        <translation>このウィンドウ</translation>
    </message>
    <message>
        <source>The server asked for a pause. Waiting %1.</source>
        <translation>サーバーから待機を求められました。%1 待ちます。</translation>
    </message>
    <message>
        <source>%1 redirected to an insecure address, which was not followed.</source>
        <translation>%1 が安全でないアドレスに転送したため、中止しました。</translation>
    </message>
    <message>
        <source>The server redirected more than the limit of %1 times.</source>
        <translation>サーバーのリダイレクトが上限の %1 回を超えました。</translation>
    </message>
    <message>
        <source>The file was not found on the server (HTTP %1). Check the link.</source>
        <translation>サーバーにファイルがありません (HTTP %1)。リンクを確認してください。</translation>
    </message>
    <message>
        <source>The server denied access (HTTP %1). The link may have expired or need a login.</source>
        <translation>サーバーがアクセスを拒否しました (HTTP %1)。リンクの期限切れか、ログインが必要です。</translation>
    </message>
    <message>
        <source>The server&apos;s rate limit was reached (HTTP 429). Try again in a few minutes; on the Hub, a token raises the limit.</source>
        <translation>サーバーのレート制限に達しました (HTTP 429)。数分後に再試行してください。Hub ではトークンで上限が上がります。</translation>
    </message>
    <message>
        <source>The server answered with HTTP %1. Try again later.</source>
        <translation>サーバーが HTTP %1 を返しました。後で再試行してください。</translation>
    </message>
    <message>
        <source>No secure connection to %1 could be made: %2</source>
        <translation>%1 に安全に接続できません: %2</translation>
    </message>
    <message>
        <source>The connection to %1 broke before the reply was complete.</source>
        <translation>応答の完了前に %1 との接続が切れました。</translation>
    </message>
    <message>
        <source>%1 cannot be reached. You may be offline: check the connection and the proxy.</source>
        <translation>%1 に接続できません。オフラインの可能性があります。接続とプロキシを確認してください。</translation>
    </message>
    <message>
        <source>%1 sent nothing for %2.</source>
        <translation>%1 から %2 の間応答がありません。</translation>
    </message>
    <message>
        <source>Offline mode is on (HF_HUB_OFFLINE), and this is not in the cache.</source>
        <translation>オフラインモード (HF_HUB_OFFLINE) で、キャッシュにもありません。</translation>
    </message>
    <message>
        <source>%1 is gated, and your token has no access. Request access on its page, and check that the token is valid and may read gated repositories.</source>
        <translation>%1 はアクセス制限付きで、トークンに権限がありません。ページでアクセスを申請し、トークンが有効で制限付きリポジトリを読めるか確認してください。</translation>
    </message>
    <message>
        <source>The revision &quot;%1&quot; was not found in %2.</source>
        <translation>リビジョン「%1」は %2 にありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not found in %2.</source>
        <translation>「%1」は %2 にありません。</translation>
    </message>
    <message>
        <source>The Hub has disabled access to %1.</source>
        <translation>Hub は %1 へのアクセスを無効にしています。</translation>
    </message>
    <message>
        <source>The Hub did not accept the token.</source>
        <translation>Hub がトークンを受け付けませんでした。</translation>
    </message>
    <message>
        <source>The repository %1 was not found, or your token may not see it. Check the spelling.</source>
        <translation>リポジトリ %1 が見つからないか、トークンに閲覧権限がありません。綴りを確認してください。</translation>
    </message>
    <message>
        <source>The repository %1 was not found or is private, and the Hub did not accept the token. Check both.</source>
        <translation>リポジトリ %1 が見つからないか非公開で、Hub はトークンも受け付けませんでした。両方を確認してください。</translation>
    </message>
    <message>
        <source>%1 did not answer as a Hub does. Check the endpoint and the proxy.</source>
        <translation>%1 の応答は Hub のものではありません。エンドポイントとプロキシを確認してください。</translation>
    </message>
    <message>
        <source>The repository has more than the limit of %1 files. Open one of its folders.</source>
        <translation>リポジトリのファイル数が上限の %1 を超えています。中のフォルダーを開いてください。</translation>
    </message>
    <message>
        <source>The file changed after it was opened. Open it again.</source>
        <translation>開いた後にファイルが変更されました。開き直してください。</translation>
    </message>
    <message>
        <source>The output is a folder. Name a file.</source>
        <translation>出力先がフォルダーです。ファイルを指定してください。</translation>
    </message>
    <message>
        <source>This is not a regular file.</source>
        <translation>通常のファイルではありません。</translation>
    </message>
    <message>
        <source>The output is one of the sources, and a source is never changed. Choose another name.</source>
        <translation>出力先がソースの 1 つです。ソースは変更しません。別の名前にしてください。</translation>
    </message>
    <message>
        <source>This link is not valid. Copy it again.</source>
        <translation>リンクが無効です。コピーし直してください。</translation>
    </message>
    <message>
        <source>Give a path, a link or owner/repository.</source>
        <translation>パス、リンク、または owner/repository を指定してください。</translation>
    </message>
    <message>
        <source>Links that start with %1:// are not supported. Use http, https, hf or file.</source>
        <translation>%1:// で始まるリンクには未対応です。http、https、hf、file を使ってください。</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>そのようなファイルやフォルダーはありません。</translation>
    </message>
    <message>
        <source>The disk is full. Free some space and try again.</source>
        <translation>ディスクがいっぱいです。空きを作って再試行してください。</translation>
    </message>
    <message>
        <source>Another run is already writing this output. Wait for it, or choose another name.</source>
        <translation>別の処理がこの出力を書き込み中です。終了を待つか、別の名前にしてください。</translation>
    </message>
    <message>
        <source>The file shrank while it was being read. Open it again.</source>
        <translation>読み込み中にファイルが小さくなりました。開き直してください。</translation>
    </message>
    <message>
        <source>The file changed on the server while it was being read. Try again to get the new version.</source>
        <translation>読み込み中にサーバー上のファイルが変わりました。再試行すると新しい版を取得します。</translation>
    </message>
    <message>
        <source>The server sent other bytes than were asked for.</source>
        <translation>サーバーが要求と異なるバイトを送信しました。</translation>
    </message>
    <message>
        <source>The server ignores Range requests, so it can only send the whole file (%1). Fetch the whole model, then open your copy.</source>
        <translation>サーバーが Range リクエストを無視するため、ファイル全体 (%1) しか送れません。モデル全体を取得してから開いてください。</translation>
    </message>
    <message>
        <source>The server compressed the file (%1) although asked not to, so byte ranges cannot be trusted.</source>
        <translation>サーバーが要求に反してファイルを圧縮 (%1) したため、バイト範囲を信頼できません。</translation>
    </message>
    <message>
        <source>The server ignores Range requests and gives no size. Fetch the whole model, then open your copy.</source>
        <translation>サーバーが Range リクエストを無視し、サイズも返しません。モデル全体を取得してから開いてください。</translation>
    </message>
    <message>
        <source>This is not a folder or a repository.</source>
        <translation>フォルダーでもリポジトリでもありません。</translation>
    </message>
    <message>
        <source>There is no metadata key &quot;%1&quot;.</source>
        <translation>メタデータキー「%1」はありません。</translation>
    </message>
    <message>
        <source>general.alignment must be a power of two.</source>
        <translation>general.alignment は 2 の累乗にしてください。</translation>
    </message>
    <message>
        <source>Only GGUF metadata can be edited. Export the tensors to GGUF first.</source>
        <translation>編集できるのは GGUF のメタデータだけです。先に GGUF へエクスポートしてください。</translation>
    </message>
    <message>
        <source>Only the first of %1 shards is written. Use it in place of %2, beside the other shards.</source>
        <translation>%1 個のシャードのうち最初だけを書き込みます。%2 の代わりに他のシャードと同じ場所に置いてください。</translation>
    </message>
    <message>
        <source>Verifying</source>
        <translation>検証中</translation>
    </message>
    <message>
        <source>The download ended early, and the file is truncated. Try again.</source>
        <translation>ダウンロードが途中で終わり、ファイルが切れています。再試行してください。</translation>
    </message>
    <message>
        <source>The shape of %1 is %2 in the base but %3 in the donor.</source>
        <translation>%1 の形状はベースでは %2、ドナーでは %3 です。</translation>
    </message>
    <message>
        <source>The donor has expert %1 of %2, which the base lacks.</source>
        <translation>ドナーにある %2 のエキスパート %1 がベースにありません。</translation>
    </message>
    <message>
        <source>The donor holds single experts of %1 as %2, but the base&apos;s type is %3. Experts can replace only their own type.</source>
        <translation>ドナーの %1 の個別エキスパートは %2 ですが、ベースの型は %3 です。同じ型のみ置き換えられます。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; matches no tensor.</source>
        <translation>「%1」に一致するテンソルはありません。</translation>
    </message>
    <message>
        <source>The donor&apos;s architecture is %1 but the base&apos;s is %2, so it cannot supply %3.</source>
        <translation>ドナーのアーキテクチャは %1、ベースは %2 のため、%3 は使えません。</translation>
    </message>
    <message>
        <source>The donor lacks %1, which the pattern takes from it.</source>
        <translation>パターンが指定する %1 がドナーにありません。</translation>
    </message>
    <message>
        <source>This was written by a newer Tensorscope. Update the program to use it.</source>
        <translation>新しい Tensorscope で作成されたものです。プログラムを更新してください。</translation>
    </message>
    <message>
        <source>GGUF cannot hold %1: its name is longer than 63 bytes. Leave it out, or choose another format.</source>
        <translation>%1 は名前が 63 バイトを超えるため GGUF に保存できません。除外するか別の形式を選んでください。</translation>
    </message>
    <message>
        <source>GGUF cannot hold %1: it has more than 4 dimensions. Leave it out, or choose another format.</source>
        <translation>%1 は 4 次元を超えるため GGUF に保存できません。除外するか別の形式を選んでください。</translation>
    </message>
    <message>
        <source>GGUF cannot hold %1: it has no type like %2. Leave it out, or choose another format.</source>
        <translation>%2 に相当する型がないため、%1 は GGUF に保存できません。除外するか別の形式を選んでください。</translation>
    </message>
    <message>
        <source>%1 is big-endian, and the layout of %2 is not known, so it cannot be converted.</source>
        <translation>%1 はビッグエンディアンで、%2 のレイアウトが不明なため変換できません。</translation>
    </message>
    <message>
        <source>The recorded expert numbers do not fit the shape of %1.</source>
        <translation>記録されたエキスパート番号が %1 の形状と合いません。</translation>
    </message>
    <message>
        <source>%1 cannot be cut into experts, because of its type %2.</source>
        <translation>%1 は型 %2 のためエキスパートに分割できません。</translation>
    </message>
    <message>
        <source>The selection matches no tensor.</source>
        <translation>選択に一致するテンソルはありません。</translation>
    </message>
    <message>
        <source>Safetensors cannot hold %1: its name is repeated or reserved.</source>
        <translation>%1 は名前が重複または予約済みのため safetensors に保存できません。</translation>
    </message>
    <message>
        <source>The model has no tensor named %1.</source>
        <translation>モデルに %1 というテンソルはありません。</translation>
    </message>
    <message>
        <source>No selected tensor is cut by the choice of experts, so all come whole.</source>
        <translation>エキスパートの指定で切り出されるテンソルはないため、すべて丸ごと取得します。</translation>
    </message>
    <message>
        <source>A subset does not run as a model. It can be inspected, and used as a donor for a hybrid.</source>
        <translation>サブセットはモデルとしては動きません。調査や、ハイブリッドのドナーに使えます。</translation>
    </message>
    <message>
        <source>Two outputs would have this name, because the model repeats it.</source>
        <translation>モデル内で名前が重複しているため、2 つの出力がこの名前になります。</translation>
    </message>
    <message>
        <source>There is not enough free space: %1 is needed and %2 is free.</source>
        <translation>空き容量が足りません。必要: %1、空き: %2。</translation>
    </message>
    <message>
        <source>The source, the selection or the partial file changed since the interrupted run, so this starts over.</source>
        <translation>中断後にソース、選択、または途中のファイルが変わったため、最初からやり直します。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tensor(s), %1 at %2 bpw, %3 to download</source>
        <translation>
            <numerusform>%Ln テンソル、%1 (%2 bpw)、ダウンロード %3</numerusform>
        </translation>
    </message>
    <message>
        <source>Repository</source>
        <translation>リポジトリ</translation>
    </message>
    <message>
        <source>Downloads</source>
        <translation>ダウンロード数</translation>
    </message>
    <message>
        <source>Likes</source>
        <translation>いいね</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>見つかりませんでした。</translation>
    </message>
    <message>
        <source>This is not a repository, a folder or a pack manifest.</source>
        <translation>リポジトリ、フォルダー、マニフェストのいずれでもありません。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Cached</source>
        <translation>キャッシュ済み</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>no</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>Store</source>
        <translation>保存場所</translation>
    </message>
    <message>
        <source>Last used</source>
        <translation>最終使用</translation>
    </message>
    <message>
        <source>The cache is empty.</source>
        <translation>キャッシュは空です。</translation>
    </message>
    <message>
        <source>%1 freed.</source>
        <translation>%1 を解放しました。</translation>
    </message>
    <message>
        <source>A file, folder, link, owner/repo:QUANT or tensor map</source>
        <translation>ファイル、フォルダー、リンク、owner/repo:QUANT、テンソルマップ</translation>
    </message>
    <message>
        <source>Replace an existing output</source>
        <translation>既存の出力を置き換える</translation>
    </message>
    <message>
        <source>Where to write</source>
        <translation>出力先</translation>
    </message>
    <message>
        <source>Show the cost and write nothing</source>
        <translation>コストを表示し、何も書き込まない</translation>
    </message>
    <message>
        <source>Also save the request as a plan file</source>
        <translation>要求をプランファイルにも保存</translation>
    </message>
    <message>
        <source>Threads to use; all cores by default</source>
        <translation>スレッド数 (既定は全コア)</translation>
    </message>
    <message>
        <source>Only these slices of stacked expert tensors</source>
        <translation>積層エキスパートテンソルのこのスライスのみ</translation>
    </message>
    <message>
        <source>Tensors whose name contains a match; repeatable</source>
        <translation>名前が一致するテンソル (複数指定可)</translation>
    </message>
    <message>
        <source>The tensor of this name; repeatable</source>
        <translation>この名前のテンソル (複数指定可)</translation>
    </message>
    <message>
        <source>Only these types</source>
        <translation>これらの型のみ</translation>
    </message>
    <message>
        <source>Only these layers</source>
        <translation>これらの層のみ</translation>
    </message>
    <message>
        <source>Leave out these tensors; repeatable</source>
        <translation>除外するテンソル (複数指定可)</translation>
    </message>
    <message>
        <source>Every tensor</source>
        <translation>すべてのテンソル</translation>
    </message>
    <message>
        <source>At most so many bytes a second</source>
        <translation>毎秒の最大バイト数</translation>
    </message>
    <message>
        <source>Inspect, compare, download and splice GGUF models.</source>
        <translation>GGUF モデルの調査、比較、ダウンロード、合成を行います。</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>このヘルプを表示</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>バージョンを表示</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>使い方</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>引数</translation>
    </message>
    <message>
        <source>(required)</source>
        <translation>(必須)</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>JSON で出力</translation>
    </message>
    <message>
        <source>Summary and problems</source>
        <translation>概要と問題</translation>
    </message>
    <message>
        <source>List tensors in file order</source>
        <translation>テンソルをファイル順に一覧表示</translation>
    </message>
    <message>
        <source>Print CSV</source>
        <translation>CSV で出力</translation>
    </message>
    <message>
        <source>Print the selection as one regex, or as llama.cpp&apos;s -ot argument</source>
        <translation>選択を正規表現または llama.cpp の -ot 引数として出力</translation>
    </message>
    <message>
        <source>Print metadata</source>
        <translation>メタデータを出力</translation>
    </message>
    <message>
        <source>Only this key, whole</source>
        <translation>このキーのみ全体を表示</translation>
    </message>
    <message>
        <source>Write the tensor map</source>
        <translation>テンソルマップを書き出す</translation>
    </message>
    <message>
        <source>With BASE as the source: the shard count and the output</source>
        <translation>ソースが BASE の場合: シャード数と出力先</translation>
    </message>
    <message>
        <source>Statistics of tensor values</source>
        <translation>テンソル値の統計</translation>
    </message>
    <message>
        <source>Check a model&apos;s health</source>
        <translation>モデルの健全性を検査</translation>
    </message>
    <message>
        <source>Also read the weights</source>
        <translation>重みも読む</translation>
    </message>
    <message>
        <source>Also compare each file with its published SHA-256</source>
        <translation>各ファイルを公開 SHA-256 とも照合</translation>
    </message>
    <message>
        <source>Compare models</source>
        <translation>モデルを比較</translation>
    </message>
    <message>
        <source>The other models; none to compare all quantizations of A</source>
        <translation>他のモデル (省略すると A の全量子化を比較)</translation>
    </message>
    <message>
        <source>With --values, read only the start of each tensor</source>
        <translation>--values で各テンソルの先頭のみ読む</translation>
    </message>
    <message>
        <source>Print a Markdown table by role</source>
        <translation>役割別の Markdown 表を出力</translation>
    </message>
    <message>
        <source>Print the quant assignment as rules</source>
        <translation>量子化の割り当てをルールとして出力</translation>
    </message>
    <message>
        <source>The program that will read the rules</source>
        <translation>ルールを読むプログラム</translation>
    </message>
    <message>
        <source>Download tensors</source>
        <translation>テンソルをダウンロード</translation>
    </message>
    <message>
        <source>The output format; gguf by default</source>
        <translation>出力形式 (既定は gguf)</translation>
    </message>
    <message>
        <source>Write ternary tensors as I8 and NAME.scale</source>
        <translation>3 値テンソルを I8 と NAME.scale で書く</translation>
    </message>
    <message>
        <source>Build a hybrid from several models</source>
        <translation>複数のモデルからハイブリッドを作成</translation>
    </message>
    <message>
        <source>Take these tensors from a donor; the first match wins</source>
        <translation>ドナーからテンソルを取る (最初の一致を優先)</translation>
    </message>
    <message>
        <source>Also add matching tensors that the base lacks</source>
        <translation>ベースにない一致テンソルも追加</translation>
    </message>
    <message>
        <source>Write shards of at most this size</source>
        <translation>このサイズ以下のシャードで書く</translation>
    </message>
    <message>
        <source>Set a key; a new one is a string unless written KEY:TYPE</source>
        <translation>キーを設定 (新規は KEY:TYPE と書かない限り文字列)</translation>
    </message>
    <message>
        <source>Set a key to a file&apos;s text</source>
        <translation>キーにファイルの内容を設定</translation>
    </message>
    <message>
        <source>Remove a key</source>
        <translation>キーを削除</translation>
    </message>
    <message>
        <source>Carry out a saved plan</source>
        <translation>保存したプランを実行</translation>
    </message>
    <message>
        <source>A plan file</source>
        <translation>プランファイル</translation>
    </message>
    <message>
        <source>Encode and read font GGUFs</source>
        <translation>フォント GGUF の作成と読み取り</translation>
    </message>
    <message>
        <source>Write a font GGUF</source>
        <translation>フォント GGUF を書き出す</translation>
    </message>
    <message>
        <source>Pixels per em of the bitmaps; 32 by default</source>
        <translation>ビットマップの em あたりピクセル数 (既定は 32)</translation>
    </message>
    <message>
        <source>Store this file&apos;s text as the licence</source>
        <translation>このファイルの内容をライセンスとして保存</translation>
    </message>
    <message>
        <source>Show one glyph, or write it as SVG</source>
        <translation>グリフを表示、または SVG に書き出す</translation>
    </message>
    <message>
        <source>Resolve composites from the original font</source>
        <translation>複合グリフを元のフォントから解決</translation>
    </message>
    <message>
        <source>Search the Hub</source>
        <translation>Hub を検索</translation>
    </message>
    <message>
        <source>What to look for</source>
        <translation>検索語</translation>
    </message>
    <message>
        <source>At most so many results</source>
        <translation>結果の最大件数</translation>
    </message>
    <message>
        <source>Also repositories without GGUF files</source>
        <translation>GGUF のないリポジトリも含める</translation>
    </message>
    <message>
        <source>List the models of a repository, folder or manifest</source>
        <translation>リポジトリ、フォルダー、マニフェストのモデルを一覧表示</translation>
    </message>
    <message>
        <source>A branch, tag or commit</source>
        <translation>ブランチ、タグ、コミット</translation>
    </message>
    <message>
        <source>Save a model&apos;s files as published, in the cache or a folder</source>
        <translation>モデルのファイルを公開時のままキャッシュかフォルダーに保存</translation>
    </message>
    <message>
        <source>List the models on this disk</source>
        <translation>このディスクのモデルを一覧表示</translation>
    </message>
    <message>
        <source>More folders to look in</source>
        <translation>追加で探すフォルダー</translation>
    </message>
    <message>
        <source>View or clear the cache</source>
        <translation>キャッシュの表示と消去</translation>
    </message>
    <message>
        <source>List what is cached</source>
        <translation>キャッシュの内容を一覧表示</translation>
    </message>
    <message>
        <source>Empty the cache</source>
        <translation>キャッシュを空にする</translation>
    </message>
    <message>
        <source>Run with --help to see the commands and their flags.</source>
        <translation>--help でコマンドとオプションを確認できます。</translation>
    </message>
    <message>
        <source>The output stream could not be written.</source>
        <translation>出力ストリームに書き込めませんでした。</translation>
    </message>
    <message>
        <source>Name two models, or a repository or folder that holds several.</source>
        <translation>2 つのモデル、または複数を含むリポジトリかフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>RMSE</translation>
    </message>
    <message>
        <source>Relative error</source>
        <translation>相対誤差</translation>
    </message>
    <message>
        <source>Largest error</source>
        <translation>最大誤差</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>コサイン</translation>
    </message>
    <message>
        <source>No tensor differs.</source>
        <translation>異なるテンソルはありません。</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>With the recipe</source>
        <translation>レシピ適用後</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tensor(s) match no rule and keep their type.</source>
        <translation>
            <numerusform>%Ln 個のテンソルはどのルールにも一致せず、型は変わりません。</numerusform>
        </translation>
    </message>
    <message>
        <source>--values compares exactly two models.</source>
        <translation>--values はちょうど 2 つのモデルを比較します。</translation>
    </message>
    <message>
        <source>Sample: the first %1 values of each tensor.</source>
        <translation>サンプル: 各テンソルの先頭 %1 個の値。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a format. Use %2.</source>
        <translation>「%1」は形式ではありません。%2 を使ってください。</translation>
    </message>
    <message>
        <source>Apply it with:</source>
        <translation>適用コマンド:</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>残り %1</translation>
    </message>
    <message>
        <source>The font has no glyph for %1.</source>
        <translation>フォントに %1 のグリフはありません。</translation>
    </message>
    <message>
        <source>Advance</source>
        <translation>送り幅</translation>
    </message>
    <message>
        <source>Bounding box</source>
        <translation>境界ボックス</translation>
    </message>
    <message>
        <source>Contours</source>
        <translation>輪郭</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>コンポーネント</translation>
    </message>
    <message>
        <source>Bitmap</source>
        <translation>ビットマップ</translation>
    </message>
    <message>
        <source>Name the output with -o.</source>
        <translation>-o で出力先を指定してください。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln glyph(s)</source>
        <translation>
            <numerusform>%Ln グリフ</numerusform>
        </translation>
    </message>
    <message>
        <source>The glyph %1 is damaged: %2</source>
        <translation>グリフ %1 が破損しています: %2</translation>
    </message>
    <message>
        <source>The outline of this composite glyph is not stored in the file. Give the original font with --source-font.</source>
        <translation>この複合グリフのアウトラインは保存されていません。--source-font で元のフォントを指定してください。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>型</translation>
    </message>
    <message>
        <source>bpw</source>
        <translation>bpw</translation>
    </message>
    <message>
        <source>Shard</source>
        <translation>シャード</translation>
    </message>
    <message>
        <source>%1 on the CPU, %2 left for the GPU</source>
        <translation>CPU に %1、GPU に残り %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number of shards.</source>
        <translation>「%1」はシャード数ではありません。</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Architecture</source>
        <translation>アーキテクチャ</translation>
    </message>
    <message>
        <source>Tensors</source>
        <translation>テンソル</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>パラメーター</translation>
    </message>
    <message>
        <source>Bits per weight</source>
        <translation>重みあたりビット数</translation>
    </message>
    <message>
        <source>Shards</source>
        <translation>シャード</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>コミット</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>割合</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Use &quot;map SOURCE -o OUT&quot; or &quot;map BASE NSHARDS OUT&quot;.</source>
        <translation>「map SOURCE -o OUT」または「map BASE NSHARDS OUT」を使ってください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a size such as 500M or 48G.</source>
        <translation>「%1」は 500M や 48G のようなサイズではありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not of the form KEY=VALUE.</source>
        <translation>「%1」は KEY=VALUE の形式ではありません。</translation>
    </message>
    <message>
        <source>Say which tensors to get: --match, --name, --type, --layers or --all.</source>
        <translation>取得するテンソルを --match、--name、--type、--layers、--all で指定してください。</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>値の数</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>標準偏差</translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation>ゼロ</translation>
    </message>
    <message>
        <source>NaNs</source>
        <translation>NaN</translation>
    </message>
    <message>
        <source>Infinities</source>
        <translation>無限大</translation>
    </message>
    <message>
        <source>Expert %1</source>
        <translation>エキスパート %1</translation>
    </message>
    <message>
        <source>None of the selected tensors could be decoded.</source>
        <translation>選択したテンソルはどれもデコードできませんでした。</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>問題は見つかりませんでした。</translation>
    </message>
    <message>
        <source>Models to choose from</source>
        <translation>モデルの候補</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>Choose a model. Opening one reads only its headers.</source>
        <translation>モデルを選んでください。開くときに読むのはヘッダーだけです。</translation>
    </message>
    <message>
        <source>On this disk</source>
        <translation>このディスク</translation>
    </message>
    <message>
        <source>Fetch for offline use (%1)</source>
        <translation>オフライン用に取得 (%1)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Download…</source>
        <translation>ダウンロード…</translation>
    </message>
    <message>
        <source>Compare all quantizations</source>
        <translation>すべての量子化を比較</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近使った項目</translation>
    </message>
    <message>
        <source>Compare all</source>
        <translation>すべて比較</translation>
    </message>
    <message>
        <source>Download Model</source>
        <translation>モデルをダウンロード</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln ファイル</numerusform>
        </translation>
    </message>
    <message>
        <source>No models found</source>
        <translation>モデルがありません</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>Compare with the Open Model</source>
        <translation>開いているモデルと比較</translation>
    </message>
    <message>
        <source>Use as a Donor</source>
        <translation>ドナーとして使う</translation>
    </message>
    <message>
        <source>Copy Address</source>
        <translation>アドレスをコピー</translation>
    </message>
    <message>
        <source>Add a Model Folder…</source>
        <translation>モデルフォルダーを追加…</translation>
    </message>
    <message>
        <source>Scan This Disk Again</source>
        <translation>ディスクを再スキャン</translation>
    </message>
    <message>
        <source>Clear Recent</source>
        <translation>履歴を消去</translation>
    </message>
    <message>
        <source>Branch, tag or commit</source>
        <translation>ブランチ、タグ、コミット</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概観</translation>
    </message>
    <message>
        <source>Compare with…</source>
        <translation>比較対象…</translation>
    </message>
    <message>
        <source>Hybrid</source>
        <translation>ハイブリッド</translation>
    </message>
    <message>
        <source>Start a hybrid of A with the selected tensors from B</source>
        <translation>B の選択テンソルを使って A のハイブリッドを開始</translation>
    </message>
    <message>
        <source>Compare values</source>
        <translation>値を比較</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Choose another model above, or paste its link. A comparison reads only headers.</source>
        <translation>上で別のモデルを選ぶか、リンクを貼り付けてください。比較で読むのはヘッダーだけです。</translation>
    </message>
    <message>
        <source>Reading headers</source>
        <translation>ヘッダーを読み込み中</translation>
    </message>
    <message>
        <source>Reading the weights</source>
        <translation>重みを読み込み中</translation>
    </message>
    <message>
        <source>Export Picture…</source>
        <translation>画像をエクスポート…</translation>
    </message>
    <message>
        <source>Copy Markdown Table</source>
        <translation>Markdown 表をコピー</translation>
    </message>
    <message>
        <source>Save Markdown Table…</source>
        <translation>Markdown 表を保存…</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>CSV でエクスポート…</translation>
    </message>
    <message>
        <source>This colouring needs a scan of all weights.</source>
        <translation>この色分けには全重みのスキャンが必要です。</translation>
    </message>
    <message>
        <source>Download a sample of %1</source>
        <translation>%1 のサンプルをダウンロード</translation>
    </message>
    <message>
        <source>Compare all values (%1)</source>
        <translation>すべての値を比較 (%1)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tensor(s) could not be compared: %1</source>
        <translation>
            <numerusform>%Ln 個のテンソルを比較できませんでした: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Model A</source>
        <translation>モデル A</translation>
    </message>
    <message>
        <source>Model B</source>
        <translation>モデル B</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差分</translation>
    </message>
    <message>
        <source>1 − cosine</source>
        <translation>1 − コサイン</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>%1 (sample)</source>
        <translation>%1 (サンプル)</translation>
    </message>
    <message>
        <source>Changed tensors</source>
        <translation>変更されたテンソル</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>役割</translation>
    </message>
    <message>
        <source>Changed metadata</source>
        <translation>変更されたメタデータ</translation>
    </message>
    <message>
        <source>Change in size</source>
        <translation>サイズの変化</translation>
    </message>
    <message>
        <source>Line differences</source>
        <translation>行の差分</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>エキスパート</translation>
    </message>
    <message>
        <source>RMSE of each expert</source>
        <translation>エキスパートごとの RMSE</translation>
    </message>
    <message>
        <source>Import Font</source>
        <translation>フォントをインポート</translation>
    </message>
    <message>
        <source>Save to</source>
        <translation>保存先</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>ライセンス</translation>
    </message>
    <message>
        <source>From the font&apos;s name table</source>
        <translation>フォントの name テーブルから</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>参照…</translation>
    </message>
    <message>
        <source>Bitmap size</source>
        <translation>ビットマップサイズ</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換える</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>General</source>
        <translation>一般</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>キャッシュ</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>As the system says</source>
        <translation>システムに従う</translation>
    </message>
    <message>
        <source>One folder on each line</source>
        <translation>1 行に 1 フォルダー</translation>
    </message>
    <message>
        <source>Download folder</source>
        <translation>ダウンロード先</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>接続数</translation>
    </message>
    <message>
        <source>Speed limit</source>
        <translation>速度制限</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Takes effect at the next start. The texts are model-translated.</source>
        <translation>次回の起動から有効です。翻訳は言語モデルによるものです。</translation>
    </message>
    <message>
        <source>Model folders</source>
        <translation>モデルフォルダー</translation>
    </message>
    <message>
        <source>Token in use</source>
        <translation>使用中のトークン</translation>
    </message>
    <message>
        <source>Endpoint</source>
        <translation>エンドポイント</translation>
    </message>
    <message>
        <source>HF_ENDPOINT is set, so %1 is used.</source>
        <translation>HF_ENDPOINT が設定されているため %1 を使います。</translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation>プロキシ</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>トークン</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>確認</translation>
    </message>
    <message>
        <source>Cache limit</source>
        <translation>キャッシュの上限</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>None. Public repositories need none.</source>
        <translation>なし。公開リポジトリには不要です。</translation>
    </message>
    <message>
        <source>From %1. It belongs to %2.</source>
        <translation>取得元: %1。所有者: %2。</translation>
    </message>
    <message>
        <source>From %1. %2</source>
        <translation>取得元: %1。%2</translation>
    </message>
    <message>
        <source>%1 in use</source>
        <translation>%1 使用中</translation>
    </message>
    <message>
        <source>For this run only; never stored</source>
        <translation>今回の実行のみ。保存されません</translation>
    </message>
    <message>
        <source>Glyph</source>
        <translation>グリフ</translation>
    </message>
    <message>
        <source>Scroll or press + and - to zoom. Drag or use the arrow keys to pan.</source>
        <translation>スクロールまたは + と - でズーム、ドラッグまたは矢印キーで移動します。</translation>
    </message>
    <message>
        <source>Stored minus rendered: at most %1</source>
        <translation>保存値 − 描画値: 最大 %1</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>ベースライン</translation>
    </message>
    <message>
        <source>ascender</source>
        <translation>アセンダー</translation>
    </message>
    <message>
        <source>descender</source>
        <translation>ディセンダー</translation>
    </message>
    <message>
        <source>Glyphs</source>
        <translation>グリフ</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>ファミリー</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>スタイル</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>ウェイト</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>バージョン</translation>
    </message>
    <message>
        <source>Units per em</source>
        <translation>em あたりユニット数</translation>
    </message>
    <message>
        <source>Copyright</source>
        <translation>著作権</translation>
    </message>
    <message>
        <source>Website</source>
        <translation>Web サイト</translation>
    </message>
    <message numerus="yes">
        <source>%Ln contour(s)</source>
        <translation>
            <numerusform>輪郭 %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>点 %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>glyph id %1 at %2, %3</source>
        <translation>グリフ ID %1 (位置 %2, %3)</translation>
    </message>
    <message>
        <source>Specimen</source>
        <translation>見本</translation>
    </message>
    <message>
        <source>Font facts</source>
        <translation>フォント情報</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>Set from</source>
        <translation>描画元</translation>
    </message>
    <message>
        <source>From outlines</source>
        <translation>アウトラインから</translation>
    </message>
    <message>
        <source>From bitmaps</source>
        <translation>ビットマップから</translation>
    </message>
    <message>
        <source>All blocks</source>
        <translation>すべてのブロック</translation>
    </message>
    <message>
        <source>The outline of this composite glyph is not stored in the file, so its bitmap is shown.</source>
        <translation>この複合グリフのアウトラインは保存されていないため、ビットマップを表示します。</translation>
    </message>
    <message>
        <source>Resolve from the font…</source>
        <translation>フォントから解決…</translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation>画像をエクスポート</translation>
    </message>
    <message>
        <source>This glyph has no outline to write as SVG. Export it as PNG.</source>
        <translation>このグリフには SVG にできるアウトラインがありません。PNG でエクスポートしてください。</translation>
    </message>
    <message>
        <source>Find a glyph</source>
        <translation>グリフを検索</translation>
    </message>
    <message>
        <source>Character, U+00E9 or name</source>
        <translation>文字、U+00E9、名前</translation>
    </message>
    <message>
        <source>Unicode block</source>
        <translation>Unicode ブロック</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>塗り</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>番号</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>メトリクス</translation>
    </message>
    <message>
        <source>No bitmap</source>
        <translation>ビットマップなし</translation>
    </message>
    <message>
        <source>Stored bitmap</source>
        <translation>保存済みビットマップ</translation>
    </message>
    <message>
        <source>Text to set</source>
        <translation>表示するテキスト</translation>
    </message>
    <message>
        <source>Values not checked</source>
        <translation>値は未検査</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>バイト</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Largest magnitude</source>
        <translation>最大絶対値</translation>
    </message>
    <message>
        <source>Share of zeros</source>
        <translation>ゼロの割合</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>層</translation>
    </message>
    <message>
        <source>of bytes</source>
        <translation>バイト比</translation>
    </message>
    <message>
        <source>Heatmap</source>
        <translation>ヒートマップ</translation>
    </message>
    <message>
        <source>This file has no tensors.</source>
        <translation>このファイルにテンソルはありません。</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>層 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tensor(s)</source>
        <translation>
            <numerusform>%Ln テンソル</numerusform>
        </translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>凡例</translation>
    </message>
    <message>
        <source>Add a donor</source>
        <translation>ドナーを追加</translation>
    </message>
    <message>
        <source>Copy as Command</source>
        <translation>コマンドとしてコピー</translation>
    </message>
    <message>
        <source>Save Plan…</source>
        <translation>プランを保存…</translation>
    </message>
    <message>
        <source>Open Hybrid Plan…</source>
        <translation>ハイブリッドのプランを開く…</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>Takes these tensors; the first rule that matches wins</source>
        <translation>取得するテンソル (最初に一致したルールを優先)</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>コスト</translation>
    </message>
    <message>
        <source>Paint with</source>
        <translation>ブラシ</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>プラン</translation>
    </message>
    <message>
        <source>This plan is not for a hybrid. Carry it out with the run command.</source>
        <translation>ハイブリッド用のプランではありません。run コマンドで実行してください。</translation>
    </message>
    <message>
        <source>%1 (base)</source>
        <translation>%1 (ベース)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln shard(s)</source>
        <translation>
            <numerusform>%Ln シャード</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove the newest rule</source>
        <translation>最新のルールを削除</translation>
    </message>
    <message>
        <source>Now add the donor that supplies the selected tensors.</source>
        <translation>選択したテンソルを提供するドナーを追加してください。</translation>
    </message>
    <message>
        <source>Regex</source>
        <translation>正規表現</translation>
    </message>
    <message>
        <source>Or type a regex and press Enter</source>
        <translation>または正規表現を入力して Enter</translation>
    </message>
    <message>
        <source>Shard size</source>
        <translation>シャードサイズ</translation>
    </message>
    <message>
        <source>Shard size, e.g. 48G</source>
        <translation>シャードサイズ (例: 48G)</translation>
    </message>
    <message>
        <source>Add tensors that the base lacks</source>
        <translation>ベースにないテンソルを追加</translation>
    </message>
    <message>
        <source>Remove rule</source>
        <translation>ルールを削除</translation>
    </message>
    <message>
        <source>Build…</source>
        <translation>作成…</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>ヒストグラム</translation>
    </message>
    <message>
        <source>Block %1, at byte %2</source>
        <translation>ブロック %1 (%2 バイト目)</translation>
    </message>
    <message>
        <source>Group scales</source>
        <translation>グループスケール</translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation>対数目盛</translation>
    </message>
    <message>
        <source>Shard %1, byte %2</source>
        <translation>シャード %1、%2 バイト目</translation>
    </message>
    <message>
        <source>At byte %1</source>
        <translation>%1 バイト目</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>行列</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>Sample: %1 of %2 rows (%3). The figures cover only these.</source>
        <translation>サンプル: %2 行中 %1 行 (%3)。数値はこの範囲のみのものです。</translation>
    </message>
    <message>
        <source>Download and scan %1</source>
        <translation>%1 をダウンロードしてスキャン</translation>
    </message>
    <message>
        <source>Scale %1</source>
        <translation>スケール %1</translation>
    </message>
    <message>
        <source>Deviation of each expert</source>
        <translation>エキスパートごとの標準偏差</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>Picture of the values</source>
        <translation>値の画像</translation>
    </message>
    <message>
        <source>0 (root scale)</source>
        <translation>0 (平方根目盛)</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>待機中</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>停止中…</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>Not finished. It resumes where it stopped.</source>
        <translation>未完了です。中断した所から再開します。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>開始中…</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進捗</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>フォルダーで表示</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Downloads and hybrids appear here.</source>
        <translation>ダウンロードとハイブリッドはここに表示されます。</translation>
    </message>
    <message>
        <source>Clear finished</source>
        <translation>完了分を消去</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>重大度</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Download Tensors</source>
        <translation>テンソルをダウンロード</translation>
    </message>
    <message>
        <source>Build Hybrid</source>
        <translation>ハイブリッドを作成</translation>
    </message>
    <message>
        <source>Save Edited Model</source>
        <translation>編集したモデルを保存</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Working out the cost…</source>
        <translation>コストを計算中…</translation>
    </message>
    <message>
        <source>Stored bytes, one file each</source>
        <translation>保存バイト (各 1 ファイル)</translation>
    </message>
    <message>
        <source>All, or for example 0-7</source>
        <translation>すべて、または 0-7 など</translation>
    </message>
    <message>
        <source>Choose where to save it.</source>
        <translation>保存先を選んでください。</translation>
    </message>
    <message>
        <source>%1 to download</source>
        <translation>ダウンロード %1</translation>
    </message>
    <message>
        <source>The files are saved as published, and checked against the Hub&apos;s SHA-256.</source>
        <translation>ファイルは公開時のまま保存し、Hub の SHA-256 と照合します。</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>インデックス</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>メタデータ</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>要素</translation>
    </message>
    <message>
        <source>Only the first %1 are shown. The meta command prints all.</source>
        <translation>先頭の %1 のみ表示しています。meta コマンドで全体を出力できます。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) not saved yet. Saving writes a new file, and leaves the source as it is.</source>
        <translation>
            <numerusform>%Ln 件の変更が未保存です。保存すると新しいファイルを作成し、ソースは変更しません。</numerusform>
        </translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>名前を付けて保存…</translation>
    </message>
    <message>
        <source>Add key…</source>
        <translation>キーを追加…</translation>
    </message>
    <message>
        <source>Search keys and values</source>
        <translation>キーと値を検索</translation>
    </message>
    <message>
        <source>Search items</source>
        <translation>要素を検索</translation>
    </message>
    <message>
        <source>Search items, or type an index</source>
        <translation>要素を検索、またはインデックスを入力</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>A picture&apos;s name must end in .png or .svg.</source>
        <translation>画像の名前は .png か .svg で終わる必要があります。</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Fonts</source>
        <translation>フォント</translation>
    </message>
    <message>
        <source>Choose from the list, or paste a path or link and press Enter</source>
        <translation>リストから選ぶか、パスやリンクを貼り付けて Enter</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>インポート…</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Copy command</source>
        <translation>コマンドをコピー</translation>
    </message>
    <message>
        <source>Import Recipe…</source>
        <translation>レシピをインポート…</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>%1 parameters</source>
        <translation>%1 パラメーター</translation>
    </message>
    <message>
        <source>tensor map</source>
        <translation>テンソルマップ</translation>
    </message>
    <message>
        <source>Sample model</source>
        <translation>サンプルモデル</translation>
    </message>
    <message>
        <source>Sample font</source>
        <translation>サンプルフォント</translation>
    </message>
    <message>
        <source>The scan found no NaN, no infinity and nothing that is all zeros.</source>
        <translation>NaN、無限大、すべてゼロのものは見つかりませんでした。</translation>
    </message>
    <message>
        <source>Every file matches its SHA-256.</source>
        <translation>すべてのファイルが SHA-256 と一致します。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 を保存しました。</translation>
    </message>
    <message>
        <source>Size rows by bytes</source>
        <translation>行の高さをバイト数に比例</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>Scan values</source>
        <translation>値をスキャン</translation>
    </message>
    <message>
        <source>Replace in a Hybrid</source>
        <translation>ハイブリッドで置き換える</translation>
    </message>
    <message>
        <source>Copy as Table</source>
        <translation>表としてコピー</translation>
    </message>
    <message>
        <source>Copy as Regex</source>
        <translation>正規表現としてコピー</translation>
    </message>
    <message>
        <source>Copy as -ot Argument</source>
        <translation>-ot 引数としてコピー</translation>
    </message>
    <message>
        <source>Select All Shown</source>
        <translation>表示中をすべて選択</translation>
    </message>
    <message>
        <source>Invert Selection</source>
        <translation>選択を反転</translation>
    </message>
    <message>
        <source>Clear Selection</source>
        <translation>選択を解除</translation>
    </message>
    <message>
        <source>Drag to select</source>
        <translation>ドラッグで選択</translation>
    </message>
    <message>
        <source>%1 selected, %2</source>
        <translation>%1 個を選択、%2</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>フィルター</translation>
    </message>
    <message>
        <source>Filter by regex or type</source>
        <translation>正規表現または型で絞り込み</translation>
    </message>
    <message>
        <source>&amp;Tensors</source>
        <translation>テンソル(&amp;T)</translation>
    </message>
    <message>
        <source>Write the picture as PNG or SVG, and exit</source>
        <translation>画像を PNG か SVG で書き出して終了</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>There is no display to open a window on. Use tensorscope-cli, or --export-heatmap.</source>
        <translation>ウィンドウを開くディスプレイがありません。tensorscope-cli か --export-heatmap を使ってください。</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>Open File…</source>
        <translation>ファイルを開く…</translation>
    </message>
    <message>
        <source>Open Folder…</source>
        <translation>フォルダーを開く…</translation>
    </message>
    <message>
        <source>Open Link</source>
        <translation>リンクを開く</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>再読み込み</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>レシピ</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>インスペクター</translation>
    </message>
    <message>
        <source>Jobs and Problems</source>
        <translation>ジョブと問題</translation>
    </message>
    <message>
        <source>T&amp;ools</source>
        <translation>ツール(&amp;O)</translation>
    </message>
    <message>
        <source>Check SHA-256</source>
        <translation>SHA-256 を検証</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>設定…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>About Tensorscope</source>
        <translation>Tensorscope について</translation>
    </message>
    <message>
        <source>MIT licence. The block formats and codebooks are those of ggml. The translations are model-translated.</source>
        <translation>MIT ライセンス。ブロック形式とコードブックは ggml のものです。翻訳は言語モデルによるものです。</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>アドレス</translation>
    </message>
    <message>
        <source>Compare the open model with the one in the address bar</source>
        <translation>開いているモデルをアドレスバーのモデルと比較</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>ジョブ</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隠す</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) still running. What is done is kept, and you can resume after the next start.</source>
        <translation>
            <numerusform>%Ln 件のジョブが実行中です。完了分は残り、次回の起動後に再開できます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep running</source>
        <translation>実行を続ける</translation>
    </message>
    <message>
        <source>Path, link, owner/repo:QUANT, or search words</source>
        <translation>パス、リンク、owner/repo:QUANT、検索語</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>ビュー</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>すべて表示</translation>
    </message>
    <message>
        <source>The server cannot be reached</source>
        <translation>サーバーに接続できません</translation>
    </message>
    <message>
        <source>No access</source>
        <translation>アクセスできません</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>見つかりません</translation>
    </message>
    <message>
        <source>This is not a model</source>
        <translation>モデルではありません</translation>
    </message>
    <message>
        <source>This cannot be opened</source>
        <translation>開けません</translation>
    </message>
    <message>
        <source>Paste a Hugging Face link above to see where a model&apos;s bits went, without downloading it. Or type words to search the Hub, or drop a file here.</source>
        <translation>上に Hugging Face のリンクを貼り付けると、ダウンロードせずにモデルのビット配分を確認できます。語句を入力して Hub を検索したり、ここにファイルをドロップしたりもできます。</translation>
    </message>
    <message>
        <source>The two models hold different experts of %1, so its values are not compared.</source>
        <translation>2 つのモデルが持つ %1 のエキスパートが異なるため、値は比較しません。</translation>
    </message>
    <message>
        <source>Trying again in %1; giving up in %2.</source>
        <translation>%1 後に再試行します。中止まで残り %2。</translation>
    </message>
    <message>
        <source>The system allows this program no more threads or open files. Raise its limits, or close other programs.</source>
        <translation>システムの制限により、これ以上スレッドの作成やファイルのオープンができません。制限を引き上げるか、他のプログラムを終了してください。</translation>
    </message>
    <message>
        <source>The map would be past the limit of %1 or %2 values, so it could not be opened again.</source>
        <translation>マップが上限 (%1 または %2 個の値) を超えるため、再び開くことができなくなります。</translation>
    </message>
    <message>
        <source>Gave up after %1. What is done is kept, and the next run resumes.</source>
        <translation>%1 経過したため中止しました。完了した部分は保持され、次回の実行で再開します。</translation>
    </message>
    <message>
        <source>The cached copy of %1 was damaged, and has been dropped.</source>
        <translation>キャッシュ内の %1 のコピーが破損していたため破棄しました。</translation>
    </message>
    <message>
        <source>The server sent a page in place of the file.</source>
        <translation>サーバーがファイルの代わりに Web ページを返しました。</translation>
    </message>
    <message>
        <source>The connection to %1 is too slow.</source>
        <translation>%1 への接続が遅すぎます。</translation>
    </message>
    <message>
        <source>The server sent a file with the %1 hash %2 instead of the published %3. Only this file was dropped.</source>
        <translation>サーバーから届いたファイルの %1 ハッシュは %2 で、公開されている %3 と異なります。このファイルだけを破棄しました。</translation>
    </message>
    <message>
        <source>%1 has neither one value nor a part for each expert of %2, so it cannot be cut.</source>
        <translation>%1 は単一の値でも %2 のエキスパートごとの部分でもないため、切り出せません。</translation>
    </message>
    <message>
        <source>Only one of the base and the donor has %1, so their experts cannot be mixed.</source>
        <translation>%1 はベースとドナーの一方にしかないため、エキスパートを混在させられません。</translation>
    </message>
    <message>
        <source>It is missing.</source>
        <translation>指定されていません。</translation>
    </message>
    <message>
        <source>The plan&apos;s field &quot;%1&quot; is wrong. %2</source>
        <translation>プランのフィールド「%1」が正しくありません。%2</translation>
    </message>
    <message>
        <source>It must be a text in quotes.</source>
        <translation>引用符で囲んだテキストにしてください。</translation>
    </message>
    <message>
        <source>It must be a list of texts, such as [&quot;a&quot;, &quot;b&quot;].</source>
        <translation>[&quot;a&quot;, &quot;b&quot;] のようなテキストのリストにしてください。</translation>
    </message>
    <message>
        <source>It must be true or false.</source>
        <translation>true か false にしてください。</translation>
    </message>
    <message>
        <source>It must be a whole number, zero or more.</source>
        <translation>0 以上の整数にしてください。</translation>
    </message>
    <message>
        <source>It must be a list of objects.</source>
        <translation>オブジェクトのリストにしてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of: %2.</source>
        <translation>「%1」は次のいずれでもありません: %2。</translation>
    </message>
    <message>
        <source>This kind of plan has no such field.</source>
        <translation>この種類のプランにそのフィールドはありません。</translation>
    </message>
    <message>
        <source>It is given twice.</source>
        <translation>2 回指定されています。</translation>
    </message>
    <message>
        <source>The partial file was removed, replaced or changed while it was being written. Try again; what is still right is kept.</source>
        <translation>書き込み中に途中のファイルが削除、置換、または変更されました。もう一度実行してください。正しい部分は保持されます。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; matches only scales such as %2, which stay with their weight. Take %3 instead.</source>
        <translation>「%1」は %2 などのスケールにのみ一致しますが、スケールは重みと切り離せません。代わりに %3 を指定してください。</translation>
    </message>
    <message>
        <source>The donor is a subset that has %1 without its scale. Download that subset again.</source>
        <translation>ドナーは %1 をスケールなしで含むサブセットです。そのサブセットをダウンロードし直してください。</translation>
    </message>
    <message>
        <source>The unknown type id %1 has one size in %2 and another in %3, so the sources mean different types by it.</source>
        <translation>不明な型 ID %1 のサイズが %2 と %3 で異なるため、ソースごとに別の型を指しています。</translation>
    </message>
    <message>
        <source>Type id %1 means %2 for %3 but %4 for %5, and one file cannot hold both. Take all tensors of that id from one source.</source>
        <translation>型 ID %1 は %3 では %2、%5 では %4 を意味し、1 つのファイルに両方は格納できません。この ID のテンソルはすべて同じソースから取得してください。</translation>
    </message>
    <message>
        <source>%1 is %2, but in this file it would be read as %3. Add a larger tensor of its type.</source>
        <translation>%1 は %2 ですが、このファイルでは %3 として読まれてしまいます。同じ型のより大きなテンソルを追加してください。</translation>
    </message>
    <message>
        <source>This is not a Tensorscope plan: its &quot;format&quot; is not &quot;tensorscope-plan&quot;.</source>
        <translation>Tensorscope のプランではありません。「format」が「tensorscope-plan」ではありません。</translation>
    </message>
    <message>
        <source>Scales come with their weights: %1.</source>
        <translation>スケールは重みと一緒に含まれます: %1。</translation>
    </message>
    <message>
        <source>These keep their own type, since F32 would round them: %1.</source>
        <translation>F32 では丸められるため、次のものは元の型のままにします: %1。</translation>
    </message>
    <message>
        <source>The source or the selection changed since the interrupted run, so %1 of it cannot be used.</source>
        <translation>中断した実行以降にソースまたは選択が変わったため、そのうち %1 は使用できません。</translation>
    </message>
    <message>
        <source>The file keeps changing after it is written. Check the disk, and that no other program writes to it.</source>
        <translation>書き込み後もファイルが変化し続けています。ディスクの状態と、他のプログラムが書き込んでいないかを確認してください。</translation>
    </message>
    <message>
        <source>%1 of %2 changed on disk, and will be copied again.</source>
        <translation>%2 のうち %1 がディスク上で変化したため、再度コピーします。</translation>
    </message>
    <message>
        <source>%1 does not have its published hash, and will be fetched again.</source>
        <translation>%1 のハッシュが公開されている値と異なるため、再取得します。</translation>
    </message>
    <message>
        <source>At most so many connections; 8 for weights by default</source>
        <translation>最大接続数 (重みの既定値は 8)</translation>
    </message>
    <message>
        <source>How long to wait for a server that stops answering</source>
        <translation>応答しなくなったサーバーを待つ時間</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time such as 90s, 30m or 8h.</source>
        <translation>「%1」は 90s、30m、8h のような時間ではありません。</translation>
    </message>
    <message>
        <source>The plan and the output would have the same name. Choose another.</source>
        <translation>プランと出力が同じ名前になります。別の名前を選んでください。</translation>
    </message>
    <message>
        <source>None of the experts %1 is in %2.</source>
        <translation>エキスパート %1 はいずれも %2 に含まれていません。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Wait out an outage</source>
        <translation>障害時の待機時間</translation>
    </message>
    <message>
        <source>min</source>
        <translation>分</translation>
    </message>
    <message>
        <source>The donor has no %1, so its experts get the factor 1.</source>
        <translation>ドナーに %1 がないため、そのエキスパートの係数は 1 になります。</translation>
    </message>
    <message>
        <source>The server&apos;s listing cannot be read, so no published hash is checked.</source>
        <translation>サーバーのファイル一覧を読めないため、公開ハッシュは検証されません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not take %2: a scale stays with its weight.</source>
        <translation>「%1」は %2 を取り込みません。スケールは重みに従います。</translation>
    </message>
    <message>
        <source>The donor holds only some experts of %1, so it cannot be added to the base.</source>
        <translation>ドナーは %1 の一部のエキスパートしか持たないため、ベースに追加できません。</translation>
    </message>
    <message>
        <source>An older subset holds %1 without a scale. If its source has one, the result is wrong: download that subset again.</source>
        <translation>古いサブセットは %1 をスケールなしで含みます。元のモデルにスケールがある場合、結果は誤りです。そのサブセットをダウンロードし直してください。</translation>
    </message>
    <message>
        <source>These come with all their experts, as their shape cannot be cut: %1.</source>
        <translation>次のテンソルは形状を分割できないため、すべてのエキスパートを含みます: %1。</translation>
    </message>
    <message>
        <source>NumPy arrays, one file each</source>
        <translation>NumPy 配列 (各 1 ファイル)</translation>
    </message>
    <message>
        <source>State space</source>
        <translation>状態空間</translation>
    </message>
    <message>
        <source>%1 to %2 by layer</source>
        <translation>層により %1〜%2</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>層数</translation>
    </message>
    <message>
        <source>Prediction layers</source>
        <translation>予測層</translation>
    </message>
    <message>
        <source>Dense layers</source>
        <translation>密な層</translation>
    </message>
    <message>
        <source>Context length</source>
        <translation>コンテキスト長</translation>
    </message>
    <message>
        <source>Embedding length</source>
        <translation>埋め込み次元</translation>
    </message>
    <message>
        <source>Vocabulary</source>
        <translation>語彙</translation>
    </message>
    <message>
        <source>Feed-forward length</source>
        <translation>フィードフォワード次元</translation>
    </message>
    <message>
        <source>Heads</source>
        <translation>ヘッド数</translation>
    </message>
    <message>
        <source>Key-value heads</source>
        <translation>KV ヘッド数</translation>
    </message>
    <message>
        <source>Key length</source>
        <translation>キー次元</translation>
    </message>
    <message>
        <source>Value length</source>
        <translation>バリュー次元</translation>
    </message>
    <message>
        <source>Sliding window</source>
        <translation>スライディングウィンドウ</translation>
    </message>
    <message>
        <source>Experts used</source>
        <translation>使用エキスパート数</translation>
    </message>
    <message>
        <source>Shared experts</source>
        <translation>共有エキスパート数</translation>
    </message>
    <message>
        <source>Expert length</source>
        <translation>エキスパート次元</translation>
    </message>
    <message>
        <source>Adapter</source>
        <translation>アダプター</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>フォント</translation>
    </message>
    <message>
        <source>Ternary pack</source>
        <translation>三値パック</translation>
    </message>
    <message>
        <source>No installed outline font was found.</source>
        <translation>インストール済みのアウトラインフォントが見つかりません。</translation>
    </message>
    <message>
        <source>This file is %1 shards joined with cat, which llama.cpp cannot load.</source>
        <translation>このファイルは %1 個のシャードを cat で連結したもので、llama.cpp では読み込めません。</translation>
    </message>
    <message>
        <source>This is a font, not a font GGUF.</source>
        <translation>これはフォントであり、フォント GGUF ではありません。</translation>
    </message>
    <message>
        <source>This model (%1) is larger than the cache limit (%2).</source>
        <translation>このモデル（%1）はキャッシュの上限（%2）を超えています。</translation>
    </message>
    <message>
        <source>%1 is gated. Accept its terms on its page. It also needs a token.</source>
        <translation>%1 はアクセス制限付きです。ページで利用条件に同意してください。トークンも必要です。</translation>
    </message>
    <message>
        <source>The repository %1 was not found or is private. Check the spelling. A private one needs a token.</source>
        <translation>リポジトリ %1 が見つからないか、非公開です。綴りを確認してください。非公開の場合はトークンが必要です。</translation>
    </message>
    <message>
        <source>The output already exists.</source>
        <translation>出力先は既に存在します。</translation>
    </message>
    <message>
        <source>An unfinished download of another selection or revision is at this output, and %1 of it would be lost. Finish or cancel it first.</source>
        <translation>この出力先には別の選択またはリビジョンの未完了のダウンロードがあり、%1 が失われます。先に完了させるかキャンセルしてください。</translation>
    </message>
    <message>
        <source>The first shard cannot be rewritten alone. A merged copy of the model can be edited.</source>
        <translation>最初のシャードだけを書き直すことはできません。結合したコピーなら編集できます。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; matches only tensors that the base lacks.</source>
        <translation>「%1」はベースにないテンソルにしか一致しません。</translation>
    </message>
    <message>
        <source>The base lacks %1. They are left out.</source>
        <translation>ベースには %1 がありません。これらは除外されます。</translation>
    </message>
    <message>
        <source>Choose another name, or replace it with --force.</source>
        <translation>別の名前を選ぶか、--force で置き換えてください。</translation>
    </message>
    <message>
        <source>Add them with --add-missing.</source>
        <translation>--add-missing で追加できます。</translation>
    </message>
    <message>
        <source>Save it to a folder with -o, or raise TENSORSCOPE_CACHE_LIMIT.</source>
        <translation>-o でフォルダーに保存するか、TENSORSCOPE_CACHE_LIMIT を上げてください。</translation>
    </message>
    <message>
        <source>Give one in HF_TOKEN.</source>
        <translation>HF_TOKEN で指定してください。</translation>
    </message>
    <message>
        <source>&quot;font encode FONT -o OUT&quot; turns a font into a font GGUF.</source>
        <translation>「font encode FONT -o OUT」でフォントをフォント GGUF に変換できます。</translation>
    </message>
    <message>
        <source>&quot;splice SOURCE -o OUT&quot; merges the shards.</source>
        <translation>「splice SOURCE -o OUT」でシャードを結合できます。</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>別の名前を選んでください。</translation>
    </message>
    <message>
        <source>To take them, tick &quot;Add tensors that the base lacks&quot;.</source>
        <translation>取り込むには「ベースにないテンソルを追加」をオンにしてください。</translation>
    </message>
    <message>
        <source>Save it to a folder, or raise the cache limit in Tools &gt; Settings.</source>
        <translation>フォルダーに保存するか、ツール &gt; 設定 でキャッシュの上限を上げてください。</translation>
    </message>
    <message>
        <source>Give one in Tools &gt; Settings.</source>
        <translation>ツール &gt; 設定 で指定してください。</translation>
    </message>
    <message>
        <source>File &gt; Import Font turns a font into a font GGUF.</source>
        <translation>ファイル &gt; フォントをインポート でフォントをフォント GGUF に変換できます。</translation>
    </message>
    <message>
        <source>Build a hybrid without a donor to merge the shards.</source>
        <translation>シャードを結合するには、ドナーなしでハイブリッドを作成してください。</translation>
    </message>
    <message>
        <source>Log each request on standard error</source>
        <translation>各リクエストを標準エラー出力に記録</translation>
    </message>
    <message>
        <source>Print what helps a bug report</source>
        <translation>バグ報告に役立つ情報を出力</translation>
    </message>
    <message>
        <source>The diagnostics are on the clipboard. They name the repositories that were read last, and hold no token.</source>
        <translation>診断情報をクリップボードにコピーしました。最近読み込んだリポジトリ名を含みますが、トークンは含みません。</translation>
    </message>
    <message>
        <source>Copy diagnostics</source>
        <translation>診断情報をコピー</translation>
    </message>
    <message>
        <source>The donor&apos;s architecture is %1 but the base&apos;s is %2.</source>
        <translation>ドナーのアーキテクチャは %1 ですが、ベースは %2 です。</translation>
    </message>
    <message>
        <source>No source has %1 as %2.</source>
        <translation>%1 を %2 として持つソースがありません。</translation>
    </message>
    <message>
        <source>%1 is added to the base, or made of several models&apos; experts.</source>
        <translation>%1 はベースに追加されるか、複数のモデルのエキスパートから成ります。</translation>
    </message>
    <message>
        <source>Name the recipe to convert with --import.</source>
        <translation>変換するレシピを --import で指定してください。</translation>
    </message>
    <message>
        <source>With --import, print that recipe in the chosen format</source>
        <translation>--import と併用し、そのレシピを指定の形式で出力</translation>
    </message>
    <message>
        <source>K|M|B|T</source>
        <extracomment>The short forms of thousand, million, 10^9 and 10^12. In many languages a billion is 10^12.</extracomment>
        <translation>K|M|B|T</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>見つかりません</translation>
    </message>
    <message>
        <source>Subset</source>
        <translation>サブセット</translation>
    </message>
    <message>
        <source>%1 holds only the experts %2, and not %3.</source>
        <translation>%1 にあるのはエキスパート %2 だけで、%3 はありません。</translation>
    </message>
    <message>
        <source>Experts run from 0 to %1 in %2, so there is no expert %3.</source>
        <translation>%2 のエキスパートは 0 から %1 までです。エキスパート %3 はありません。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s), %1 to download</source>
        <translation>
            <numerusform>%Ln 個のファイル、ダウンロード量 %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s), %1</source>
        <translation>
            <numerusform>%Ln 件の変更、%1</numerusform>
        </translation>
    </message>
    <message>
        <source>An unfinished job writes this file. Choose another name, or finish or cancel that job.</source>
        <translation>未完了のジョブがこのファイルに書き込みます。別の名前を選ぶか、そのジョブを完了またはキャンセルしてください。</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 を削除</translation>
    </message>
    <message>
        <source>Set %1 to %2</source>
        <translation>%1 を %2 に設定</translation>
    </message>
    <message>
        <source>This plan fetches whole files, and has no tensors to plan.</source>
        <translation>このプランはファイル全体を取得するため、計画するテンソルがありません。</translation>
    </message>
    <message>
        <source>That is the open model. Choose another to compare with.</source>
        <translation>それは開いているモデルです。比較する別のモデルを選んでください。</translation>
    </message>
    <message>
        <source>Add the donor %1</source>
        <translation>ドナー %1 を追加</translation>
    </message>
    <message>
        <source>Remove the donor %1</source>
        <translation>ドナー %1 を削除</translation>
    </message>
    <message>
        <source>Paint with %1</source>
        <translation>%1 で塗る</translation>
    </message>
    <message>
        <source>Open the plan</source>
        <translation>プランを開く</translation>
    </message>
    <message numerus="yes">
        <source>A hybrid of %Ln rule(s)</source>
        <translation>
            <numerusform>ルール %Ln 件のハイブリッド</numerusform>
        </translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 を設定</translation>
    </message>
    <message>
        <source>Revert %1</source>
        <translation>%1 を元の値に戻す</translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) to the metadata</source>
        <translation>
            <numerusform>メタデータへの %Ln 件の変更</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit the rules</source>
        <translation>ルールを編集</translation>
    </message>
    <message>
        <source>Convert the rules</source>
        <translation>ルールを変換</translation>
    </message>
    <message>
        <source>Import the recipe</source>
        <translation>レシピをインポート</translation>
    </message>
    <message>
        <source>Reset the rules</source>
        <translation>ルールをリセット</translation>
    </message>
    <message>
        <source>An edited recipe</source>
        <translation>編集したレシピ</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>候補</translation>
    </message>
    <message>
        <source>That looks like a token, so it was not sent. Give it in Tools &gt; Settings.</source>
        <translation>トークンのようなので送信しませんでした。ツール &gt; 設定 で指定してください。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>進む</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Empty the cache?</source>
        <translation>キャッシュを空にしますか?</translation>
    </message>
    <message>
        <source>%1 will be deleted, with the models that were fetched for offline use.</source>
        <translation>オフライン用に取得したモデルを含め、%1 が削除されます。</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>残す</translation>
    </message>
    <message>
        <source>This is already there: %1. Choose another name, or replace it.</source>
        <translation>すでに存在します: %1。別の名前を選ぶか、置き換えてください。</translation>
    </message>
    <message>
        <source>Close the inspector</source>
        <translation>インスペクターを閉じる</translation>
    </message>
    <message>
        <source>Cancel %1?</source>
        <translation>%1 をキャンセルしますか?</translation>
    </message>
    <message>
        <source>What is done so far will be deleted: %1.</source>
        <translation>ここまでの分は削除されます: %1。</translation>
    </message>
    <message>
        <source>Cancel and delete</source>
        <translation>キャンセルして削除</translation>
    </message>
    <message>
        <source>Replace what is there?</source>
        <translation>既存のものを置き換えますか?</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>置き換える…</translation>
    </message>
    <message>
        <source>It will not be offered again after a restart. %1</source>
        <translation>再起動後には再開できません。%1</translation>
    </message>
    <message>
        <source>Private Link</source>
        <translation>非公開リンク</translation>
    </message>
    <message>
        <source>This link needs its password or signature, which is never stored. Paste the whole link again.</source>
        <translation>このリンクにはパスワードまたは署名が必要ですが、これらは保存されません。リンク全体をもう一度貼り付けてください。</translation>
    </message>
    <message>
        <source>Whole link</source>
        <translation>リンク全体</translation>
    </message>
    <message>
        <source>This link leads to another file.</source>
        <translation>このリンクは別のファイルを指しています。</translation>
    </message>
    <message>
        <source>Free space</source>
        <translation>空き容量</translation>
    </message>
    <message>
        <source>%1 free</source>
        <translation>空き %1</translation>
    </message>
    <message>
        <source>Files that are already there are checked, and kept if they are right.</source>
        <translation>既存のファイルは検証され、正しければそのまま使われます。</translation>
    </message>
    <message>
        <source>Quit now?</source>
        <translation>今すぐ終了しますか?</translation>
    </message>
    <message>
        <source>Quit, and lose this work?</source>
        <translation>この作業を破棄して終了しますか?</translation>
    </message>
    <message>
        <source>New Tab</source>
        <translation>新しいタブ</translation>
    </message>
    <message>
        <source>Close Tab</source>
        <translation>タブを閉じる</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Next Tab</source>
        <translation>次のタブ</translation>
    </message>
    <message>
        <source>Previous Tab</source>
        <translation>前のタブ</translation>
    </message>
    <message>
        <source>That cannot be done with this kind of file.</source>
        <translation>この種類のファイルではできません。</translation>
    </message>
    <message>
        <source>Download and check %1</source>
        <translation>%1 をダウンロードして検証</translation>
    </message>
    <message>
        <source>This streams every weight from the server, and keeps none of them.</source>
        <translation>すべての重みをサーバーから読み込みます。保存はしません。</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>検索結果</translation>
    </message>
    <message>
        <source>Search: %1</source>
        <translation>検索: %1</translation>
    </message>
    <message>
        <source>Repositories on the Hub, the most downloaded first.</source>
        <translation>Hub のリポジトリ (ダウンロード数の多い順)。</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>検索中</translation>
    </message>
    <message>
        <source>Looking for a newer version</source>
        <translation>新しいバージョンを確認中</translation>
    </message>
    <message>
        <source>%1 holds several models. Name one of them.</source>
        <translation>%1 には複数のモデルがあります。1 つを指定してください。</translation>
    </message>
    <message>
        <source>The file has not changed.</source>
        <translation>ファイルは変更されていません。</translation>
    </message>
    <message>
        <source>Load %1 anew, and lose this work?</source>
        <translation>この作業を破棄して %1 を読み込み直しますか?</translation>
    </message>
    <message>
        <source>Discard and reload</source>
        <translation>破棄して再読み込み</translation>
    </message>
    <message>
        <source>Keep working</source>
        <translation>作業を続ける</translation>
    </message>
    <message>
        <source>Open tabs</source>
        <translation>開いているタブ</translation>
    </message>
    <message>
        <source>Close %1, and lose this work?</source>
        <translation>この作業を破棄して %1 を閉じますか?</translation>
    </message>
    <message>
        <source>Discard and close</source>
        <translation>破棄して閉じる</translation>
    </message>
    <message>
        <source>Problems of the compared models</source>
        <translation>比較対象モデルの問題</translation>
    </message>
    <message>
        <source>Refusal</source>
        <translation>拒否の理由</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 を開いています…</translation>
    </message>
    <message>
        <source>Remove this donor and its rules</source>
        <translation>このドナーとそのルールを削除</translation>
    </message>
    <message>
        <source>%1 (no effect)</source>
        <translation>%1 (効果なし)</translation>
    </message>
    <message>
        <source>Pending changes</source>
        <translation>未保存の変更</translation>
    </message>
    <message>
        <source>Being edited…</source>
        <translation>編集中…</translation>
    </message>
    <message>
        <source>The changes were saved as a new file. The source is as it was.</source>
        <translation>変更は新しいファイルとして保存されました。元のファイルはそのままです。</translation>
    </message>
    <message>
        <source>Was: %1</source>
        <translation>変更前: %1</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>追加済み</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>削除済み</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>元の値に戻す</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>一致数</translation>
    </message>
    <message>
        <source>What is wrong with the filter</source>
        <translation>フィルターの問題</translation>
    </message>
    <message>
        <source>No tensor matches this filter.</source>
        <translation>このフィルターに一致するテンソルはありません。</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Why it waits</source>
        <translation>待機の理由</translation>
    </message>
    <message>
        <source>Trying again. %1</source>
        <translation>再試行しています。%1</translation>
    </message>
    <message>
        <source>What would be lost</source>
        <translation>失われる内容</translation>
    </message>
    <message>
        <source>A check that is still reading the weights</source>
        <translation>重みを読み込み中のチェック</translation>
    </message>
    <message>
        <source>Results that took a download of %1</source>
        <translation>%1 をダウンロードして得た結果</translation>
    </message>
    <message>
        <source>A comparison that is still reading the weights</source>
        <translation>重みを読み込み中の比較</translation>
    </message>
    <message>
        <source>%1 describes the shards and cannot be edited.</source>
        <translation>%1 はシャードを記述するキーで、編集できません。</translation>
    </message>
    <message>
        <source>What you typed for %1 is not applied yet, and is left out.</source>
        <translation>%1 に入力した内容はまだ適用されていないため、含まれません。</translation>
    </message>
    <message>
        <source>Comments, and rules that match no tensor, are not converted. Undo brings them back.</source>
        <translation>コメントと、どのテンソルにも一致しないルールは変換されません。元に戻すと復元されます。</translation>
    </message>
    <message>
        <source>Its changes are lost, unless their tab is still open.</source>
        <translation>タブがもう開いていない場合、その変更は失われます。</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>注記</translation>
    </message>
    <message>
        <source>This is already there: %1. Choose another folder, or replace it.</source>
        <translation>すでに存在します: %1。別のフォルダーを選ぶか、置き換えてください。</translation>
    </message>
    <message>
        <source>The server cannot be reached, so the model stays as it was last seen.</source>
        <translation>サーバーに接続できないため、モデルは最後に確認した状態のままです。</translation>
    </message>
    <message>
        <source>A job is saving the changes as a new file.</source>
        <translation>ジョブが変更を新しいファイルとして保存しています。</translation>
    </message>
    <message>
        <source>The values of %1 were not checked, as they cannot be decoded the way they are stored.</source>
        <translation>%1 の値は、保存されている形ではデコードできないため、検査していません。</translation>
    </message>
    <message>
        <source>%1 stores its rows in groups of %2, and the rows of %3 do not fill them.</source>
        <translation>%1 は行を %2 行ずつのグループで保存しますが、%3 の行数はグループを満たしません。</translation>
    </message>
    <message>
        <source>No single program loads all types of this model.</source>
        <translation>このモデルのすべての型を読み込める単一のプログラムはありません。</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 または %2</translation>
    </message>
    <message>
        <source>no single program</source>
        <translation>単一のプログラムでは不可</translation>
    </message>
    <message>
        <source>Needs %1</source>
        <translation>%1 が必要</translation>
    </message>
    <message>
        <source>No single program loads it</source>
        <translation>単一のプログラムでは読み込めません</translation>
    </message>
    <message>
        <source>Has removed or unknown types</source>
        <translation>廃止された型または不明な型があります</translation>
    </message>
    <message>
        <source>For %1 it needs %2.</source>
        <translation>%1 には %2 が必要です。</translation>
    </message>
    <message>
        <source>an older version of %1</source>
        <translation>%1 の古いバージョン</translation>
    </message>
    <message>
        <source>a newer program or another fork</source>
        <translation>より新しいプログラムか別のフォーク</translation>
    </message>
    <message>
        <source>No single program loads all types of this hybrid.</source>
        <translation>このハイブリッドのすべての型を読み込める単一のプログラムはありません。</translation>
    </message>
    <message>
        <source>This hybrid needs another program than its base.</source>
        <translation>このハイブリッドには、ベースとは別のプログラムが必要です。</translation>
    </message>
    <message>
        <source>So that nothing applies them twice, these scales are written as ones: %1.</source>
        <translation>二重に適用されないよう、次のスケールは 1 として書き込まれます: %1。</translation>
    </message>
    <message>
        <source>Do not multiply weights by their companion scales</source>
        <translation>重みに付随するスケールを掛けない</translation>
    </message>
    <message>
        <source>Types load in</source>
        <translation>型を読み込めるもの</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>必要なもの</translation>
    </message>
    <message>
        <source>--stored leaves the scales out.</source>
        <translation>--stored を付けるとスケールを掛けません。</translation>
    </message>
    <message>
        <source>These are multiplied by their scales: %1.</source>
        <translation>次のテンソルにはスケールが掛けられています: %1。</translation>
    </message>
    <message>
        <source>Row %1 of the %2 in this block</source>
        <translation>このブロックの %2 行のうち %1 行目</translation>
    </message>
    <message>
        <source>Multiplied by</source>
        <translation>乗数</translation>
    </message>
    <message>
        <source>Row scale</source>
        <translation>行スケール</translation>
    </message>
    <message>
        <source>Multiply by its scale</source>
        <translation>スケールを掛ける</translation>
    </message>
    <message>
        <source>Multiply weights by their scales</source>
        <translation>重みにスケールを掛ける</translation>
    </message>
    <message>
        <source>Click to select these tensors.</source>
        <translation>クリックするとこれらのテンソルを選択します。</translation>
    </message>
    <message>
        <source>To leave the scales out, untick &quot;Multiply weights by their scales&quot;.</source>
        <translation>スケールを掛けない場合は、「重みにスケールを掛ける」のチェックを外してください。</translation>
    </message>
    <message>
        <source>no known current program</source>
        <translation>既知の現行プログラムでは不可</translation>
    </message>
    <message>
        <source>The two samples have different shapes, so their difference cannot be drawn.</source>
        <translation>2 つのサンプルの形状が異なるため、差分を描画できません。</translation>
    </message>
    <message>
        <source>These scales are left out of their weights&apos; values, because of their shape, their type or a zero point: %1.</source>
        <translation>次のスケールは、形状、型、またはゼロ点のため、重みの値に反映されていません: %1。</translation>
    </message>
    <message>
        <source>The blocks of %1 cannot be decoded without the scale that follows them.</source>
        <translation>%1 のブロックは、後に続くスケールなしではデコードできません。</translation>
    </message>
    <message>
        <source>Sample: the start of %1 of %2 rows (%3). The figures cover only that.</source>
        <translation>サンプル: %2 行中 %1 行の先頭部分 (%3)。数値はこの範囲だけのものです。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an amount of memory such as 24G or 512M.</source>
        <translation>「%1」は 24G や 512M のようなメモリ量ではありません。</translation>
    </message>
    <message>
        <source>Give %1 a unit, such as M or G.</source>
        <translation>%1 に M や G などの単位を付けてください。</translation>
    </message>
    <message>
        <source>%1 is more memory than can be planned for.</source>
        <translation>%1 は計画できるメモリ量を超えています。</translation>
    </message>
    <message>
        <source>The command has a %1 that is never closed.</source>
        <translation>コマンドに閉じられていない %1 があります。</translation>
    </message>
    <message>
        <source>llama.cpp uses at most %1 cards.</source>
        <translation>llama.cpp が使えるカードは最大 %1 枚です。</translation>
    </message>
    <message>
        <source>%1 unified, %2</source>
        <translation>ユニファイド %1、%2</translation>
    </message>
    <message>
        <source>%1, %2 for the GPU</source>
        <translation>%1、GPU に %2</translation>
    </message>
    <message>
        <source>%1 RAM, no GPU</source>
        <translation>RAM %1、GPU なし</translation>
    </message>
    <message>
        <source>The machine has no RAM.</source>
        <translation>マシンに RAM がありません。</translation>
    </message>
    <message>
        <source>Unified memory has one GPU, so give at most one size for it.</source>
        <translation>ユニファイドメモリの GPU は 1 つなので、サイズは 1 つまでにしてください。</translation>
    </message>
    <message>
        <source>A context has from 1 to %1 tokens.</source>
        <translation>コンテキストは 1 から %1 トークンです。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a list of cards such as 24G,16G or 2x24G.</source>
        <translation>「%1」は 24G,16G や 2x24G のようなカードの一覧ではありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a context such as 8192 or 32k, of at most %2 tokens.</source>
        <translation>「%1」は 8192 や 32k のような、%2 トークン以下のコンテキストではありません。</translation>
    </message>
    <message>
        <source>llama.cpp cannot keep this model&apos;s cache in %1: heads of %2 values are no multiple of its blocks of %3.</source>
        <translation>llama.cpp はこのモデルのキャッシュを %1 で保持できません。ヘッドの長さ %2 がブロック長 %3 の倍数ではありません。</translation>
    </message>
    <message>
        <source>The model does not say how long its context is, so one must be given.</source>
        <translation>モデルにコンテキスト長の記載がないため、指定が必要です。</translation>
    </message>
    <message>
        <source>llama.cpp runs from 1 to %1 sequences.</source>
        <translation>llama.cpp が実行できるシーケンス数は 1 から %1 です。</translation>
    </message>
    <message>
        <source>A batch has at least one token.</source>
        <translation>バッチには 1 トークン以上が必要です。</translation>
    </message>
    <message>
        <source>llama.cpp quantizes the values in its cache only with flash attention, which is off.</source>
        <translation>llama.cpp が V キャッシュを量子化できるのは Flash Attention 使用時だけですが、オフになっています。</translation>
    </message>
    <message>
        <source>%1 takes a whole number in digits, not &quot;%2&quot;.</source>
        <translation>%1 には「%2」ではなく、数字だけの整数を指定します。</translation>
    </message>
    <message>
        <source>%1 does not take &quot;%2&quot;. Examples: %3</source>
        <translation>%1 に「%2」は指定できません。例: %3</translation>
    </message>
    <message>
        <source>The metadata gives layer %1 no usable number or length of heads.</source>
        <translation>メタデータに、層 %1 の有効なヘッド数またはヘッド長がありません。</translation>
    </message>
    <message>
        <source>%1 needs a value.</source>
        <translation>%1 には値が必要です。</translation>
    </message>
    <message>
        <source>%1 takes PATTERN=DEVICE, and is cut at every comma. &quot;%2&quot; names no device.</source>
        <translation>%1 は「パターン=デバイス」の形で、カンマごとに区切られます。「%2」にはデバイスがありません。</translation>
    </message>
    <message>
        <source>The rule &quot;%1&quot; names a device that is not in use. These are: %2.</source>
        <translation>ルール「%1」のデバイスは使われていません。使われているのは %2 です。</translation>
    </message>
    <message>
        <source>Unified memory</source>
        <translation>ユニファイドメモリ</translation>
    </message>
    <message>
        <source>These rules match nothing: %1</source>
        <translation>次のルールは何にも一致しません: %1</translation>
    </message>
    <message>
        <source>These rules do nothing, as an earlier one takes all that they match: %1</source>
        <translation>次のルールは、一致するものをすべて前のルールが取るため効果がありません: %1</translation>
    </message>
    <message>
        <source>Without -ngl, all layers are counted on the GPU. If they do not fit, llama.cpp moves some by itself.</source>
        <translation>-ngl がないため、すべての層を GPU に置くものとして数えます。収まらない場合は llama.cpp が自分で一部を移します。</translation>
    </message>
    <message>
        <source>-sm %1 is counted as a split by layers, so each card&apos;s part is a guess.</source>
        <translation>-sm %1 は層単位の分割として数えるため、各カードの分担は推測です。</translation>
    </message>
    <message>
        <source>The model was trained for %1 tokens, fewer than this context.</source>
        <translation>このモデルの学習時の長さは %1 トークンで、このコンテキストより短いです。</translation>
    </message>
    <message>
        <source>The system must let the GPU take %1, which may be more than it does by default.</source>
        <translation>GPU が %1 を使えるようにする必要があります。システムの既定の上限を超えるかもしれません。</translation>
    </message>
    <message>
        <source>Fits on the GPU</source>
        <translation>GPU に収まる</translation>
    </message>
    <message>
        <source>Fits with RAM</source>
        <translation>RAM 併用で収まる</translation>
    </message>
    <message>
        <source>Too large</source>
        <translation>大きすぎる</translation>
    </message>
    <message>
        <source>this machine has no %1</source>
        <translation>このマシンに %1 がありません</translation>
    </message>
    <message>
        <source>%1 lacks %2</source>
        <translation>%1 が %2 不足</translation>
    </message>
    <message>
        <source>Too tight for the margin: %1</source>
        <translation>余裕分を確保できません: %1</translation>
    </message>
    <message>
        <source>Does not fit: %1</source>
        <translation>収まりません: %1</translation>
    </message>
    <message>
        <source>There is no room for the GPU to borrow weights from RAM, so prompts are read more slowly.</source>
        <translation>GPU に RAM の重みを借りる余地がないため、プロンプトの処理が遅くなります。</translation>
    </message>
    <message>
        <source>The rule moves nothing. It keeps the cards from working as a pipeline, for whose buffers there is no room.</source>
        <translation>このルールは何も移しません。バッファーの余地がないパイプライン動作を止めるためのものです。</translation>
    </message>
    <message>
        <source>It fits with a context of at most %1 tokens.</source>
        <translation>コンテキストを %1 トークン以下にすれば収まります。</translation>
    </message>
    <message>
        <source>It fits with a %1 cache.</source>
        <translation>キャッシュを %1 にすれば収まります。</translation>
    </message>
    <message>
        <source>The next quantization down that fits is %1 (%2).</source>
        <translation>収まる次に小さい量子化は %1（%2）です。</translation>
    </message>
    <message>
        <source>No shorter context or smaller cache makes it fit. It takes a smaller model or more memory.</source>
        <translation>コンテキストやキャッシュを小さくしても収まりません。より小さいモデルか、より多くのメモリが必要です。</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>コンテキスト</translation>
    </message>
    <message>
        <source>Compute (estimate)</source>
        <translation>計算用（推定）</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>Kept free</source>
        <translation>余裕分</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>For %1, with a context of %2 in %3.</source>
        <translation>%1、コンテキスト %2（%3）の場合。</translation>
    </message>
    <message>
        <source>%1 of the weights are on the GPU. A token reads %2 from RAM.</source>
        <translation>重みの %1 が GPU 上にあります。1 トークンあたり RAM から %2 を読みます。</translation>
    </message>
    <message>
        <source>Longest context: %1.</source>
        <translation>最長コンテキスト: %1。</translation>
    </message>
    <message>
        <source>Longest context: %1, or %2 on the GPU alone.</source>
        <translation>最長コンテキスト: %1、GPU だけなら %2。</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>メモリ配置</translation>
    </message>
    <message>
        <source>On the GPU</source>
        <translation>GPU 上</translation>
    </message>
    <message>
        <source>Longest context</source>
        <translation>最長コンテキスト</translation>
    </message>
    <message>
        <source>RAM read per token</source>
        <translation>トークンあたり RAM 読み取り</translation>
    </message>
    <message>
        <source>Too large by %1</source>
        <translation>%1 超過</translation>
    </message>
    <message>
        <source>What %1 adds is not counted.</source>
        <translation>%1 による増加分は含まれていません。</translation>
    </message>
    <message>
        <source>These figures are a guess: the architecture %1 has no rules here, which follow llama.cpp %2, so it gets the general ones.</source>
        <translation>これらの数値は推測です。llama.cpp %2 に基づく規則にアーキテクチャ %1 がないため、一般的な規則を使っています。</translation>
    </message>
    <message>
        <source>These figures are a guess from the tensors&apos; shapes: the metadata lacks %1.</source>
        <translation>これらの数値はテンソルの形状からの推測です。メタデータに %1 がありません。</translation>
    </message>
    <message>
        <source>%1. The figures and flags are llama.cpp&apos;s, and another program&apos;s may differ.</source>
        <translation>%1。数値とフラグは llama.cpp のもので、他のプログラムでは異なる場合があります。</translation>
    </message>
    <message>
        <source>This is a subset of a model, and only the tensors in it are counted.</source>
        <translation>これはモデルの一部で、含まれるテンソルだけを数えています。</translation>
    </message>
    <message>
        <source>The metadata does not give the number and the width of the layers, so memory cannot be planned.</source>
        <translation>メタデータに層の数と幅がないため、メモリを計画できません。</translation>
    </message>
    <message>
        <source>llama.cpp loads at most %1 layers, and this model has %2.</source>
        <translation>llama.cpp が読み込めるのは最大 %1 層ですが、このモデルは %2 層です。</translation>
    </message>
    <message>
        <source>The model is larger than can be planned for.</source>
        <translation>モデルが大きすぎて計画できません。</translation>
    </message>
    <message>
        <source>Memory is planned only for GGUF models that llama.cpp runs.</source>
        <translation>メモリを計画できるのは、llama.cpp が実行する GGUF モデルだけです。</translation>
    </message>
    <message>
        <source>A shard or part of a header is missing, so the model&apos;s size is not known.</source>
        <translation>シャードまたはヘッダーの一部が欠けているため、モデルのサイズがわかりません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a cache type. Use %2.</source>
        <translation>「%1」はキャッシュの型ではありません。%2 を使ってください。</translation>
    </message>
    <message>
        <source>There is no such file here or beside the model.</source>
        <translation>そのファイルはここにもモデルの隣にもありません。</translation>
    </message>
    <message>
        <source>This is no projector.</source>
        <translation>これはプロジェクターではありません。</translation>
    </message>
    <message>
        <source>The projector is not counted. %1</source>
        <translation>プロジェクターは含まれていません。%1</translation>
    </message>
    <message>
        <source>The draft model is not counted. %1</source>
        <translation>ドラフトモデルは含まれていません。%1</translation>
    </message>
    <message>
        <source>With llama.cpp&apos;s flags, give the context and the cache type as -c, -ctk and -ctv.</source>
        <translation>llama.cpp のフラグを使う場合、コンテキストとキャッシュの型は -c、-ctk、-ctv で指定してください。</translation>
    </message>
    <message>
        <source>There is no GGUF model here.</source>
        <translation>ここに GGUF モデルはありません。</translation>
    </message>
    <message>
        <source>Margin %1, context %2, cache %3, commands for %4.</source>
        <translation>余裕分 %1、コンテキスト %2、キャッシュ %3、コマンドは %4 用。</translation>
    </message>
    <message>
        <source>Plan a model&apos;s memory in llama.cpp</source>
        <translation>llama.cpp でのモデルのメモリを計画する</translation>
    </message>
    <message>
        <source>A projector to load beside the model</source>
        <translation>モデルと一緒に読み込むプロジェクター</translation>
    </message>
    <message>
        <source>A draft model to load beside it</source>
        <translation>一緒に読み込むドラフトモデル</translation>
    </message>
    <message>
        <source>After --, give llama.cpp&apos;s flags or a whole command to see what they allocate.</source>
        <translation>-- の後に llama.cpp のフラグまたはコマンド全体を書くと、確保されるメモリを表示します。</translation>
    </message>
    <message>
        <source>Show or save the machine to plan for</source>
        <translation>計画の対象マシンを表示または保存する</translation>
    </message>
    <message>
        <source>Take the RAM and the NVIDIA cards of this computer</source>
        <translation>このコンピューターの RAM と NVIDIA カードを使う</translation>
    </message>
    <message>
        <source>Keep it in the settings</source>
        <translation>設定に保存する</translation>
    </message>
    <message>
        <source>The less a token reads from RAM, the faster a model runs. Compute buffers are estimates. Add :NAME to the address for a model&apos;s command.</source>
        <translation>トークンあたりの RAM 読み取りが少ないほど高速です。計算用バッファーは推定値です。アドレスに :NAME を付けると、そのモデルのコマンドを表示します。</translation>
    </message>
    <message>
        <source>%1 does not take &quot;%2&quot;. Use %3.</source>
        <translation>%1 に「%2」は指定できません。%3 を使ってください。</translation>
    </message>
    <message>
        <source>The memory of each card, or none</source>
        <translation>各カードのメモリ、または none</translation>
    </message>
    <message>
        <source>The machine&apos;s RAM</source>
        <translation>マシンの RAM</translation>
    </message>
    <message>
        <source>The context, in tokens</source>
        <translation>コンテキスト（トークン数）</translation>
    </message>
    <message>
        <source>The type of the cache</source>
        <translation>キャッシュの型</translation>
    </message>
    <message>
        <source>How llama.cpp reaches the cards</source>
        <translation>llama.cpp がカードを使う方式</translation>
    </message>
    <message>
        <source>The GPU shares the RAM, as it always does with metal</source>
        <translation>GPU が RAM を共有する（metal では常にそうなります）</translation>
    </message>
    <message>
        <source>Memory to keep free on each card and in RAM</source>
        <translation>各カードと RAM に残しておく空き</translation>
    </message>
    <message>
        <source>The shell that commands are quoted for</source>
        <translation>コマンドの引用符を合わせるシェル</translation>
    </message>
    <message>
        <source>Without --ram, this computer&apos;s %1 are used.</source>
        <translation>--ram がないため、このコンピューターの %1 を使います。</translation>
    </message>
    <message>
        <source>Describe the machine with --vram and --ram, or save this one with &quot;tensorscope-cli machine --detect --save&quot;.</source>
        <translation>--vram と --ram でマシンを指定するか、「tensorscope-cli machine --detect --save」でこのマシンを保存してください。</translation>
    </message>
    <message>
        <source>Change the context</source>
        <translation>コンテキストの変更</translation>
    </message>
    <message>
        <source>Change the cache type</source>
        <translation>キャッシュの型の変更</translation>
    </message>
    <message>
        <source>Change the projector</source>
        <translation>プロジェクターの変更</translation>
    </message>
    <message>
        <source>Change the draft model</source>
        <translation>ドラフトモデルの変更</translation>
    </message>
    <message>
        <source>Change the machine</source>
        <translation>マシンの変更</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>%1 へ移動</translation>
    </message>
    <message>
        <source>Edit the command</source>
        <translation>コマンドの編集</translation>
    </message>
    <message>
        <source>Paste a command</source>
        <translation>コマンドを貼り付け</translation>
    </message>
    <message>
        <source>Choose the placement</source>
        <translation>配置の自動選択</translation>
    </message>
    <message>
        <source>A painted placement whose command is not copied</source>
        <translation>コマンドをコピーしていない手動の配置</translation>
    </message>
    <message>
        <source>Estimated from its size and the header of another quantization.</source>
        <translation>サイズと、別の量子化のヘッダーからの推定です。</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>マシン</translation>
    </message>
    <message>
        <source>Models are fitted to this machine. It need not be the one in front of you.</source>
        <translation>モデルはこのマシンに合わせて計画されます。手元のマシンでなくてもかまいません。</translation>
    </message>
    <message>
        <source>Read every header</source>
        <translation>すべてのヘッダーを読む</translation>
    </message>
    <message>
        <source>Machine…</source>
        <translation>マシン…</translation>
    </message>
    <message>
        <source>What fits my machine?</source>
        <translation>自分のマシンに収まるのは？</translation>
    </message>
    <message>
        <source>Reading headers…</source>
        <translation>ヘッダーを読み込み中…</translation>
    </message>
    <message>
        <source>The less a token reads from RAM, the faster a model runs. These are estimates.</source>
        <translation>トークンあたりの RAM 読み取りが少ないほど高速です。いずれも推定値です。</translation>
    </message>
    <message>
        <source>The command is copied.</source>
        <translation>コマンドをコピーしました。</translation>
    </message>
    <message>
        <source>The clipboard holds no llama.cpp command.</source>
        <translation>クリップボードに llama.cpp のコマンドがありません。</translation>
    </message>
    <message>
        <source>Context in tokens</source>
        <translation>コンテキストのトークン数</translation>
    </message>
    <message>
        <source>Not loaded</source>
        <translation>読み込まれない</translation>
    </message>
    <message>
        <source>Notes on the plan</source>
        <translation>計画についての注記</translation>
    </message>
    <message>
        <source>Load beside it</source>
        <translation>一緒に読み込む</translation>
    </message>
    <message>
        <source>A projector or a draft model to load beside the model</source>
        <translation>モデルと一緒に読み込むプロジェクターまたはドラフトモデル</translation>
    </message>
    <message>
        <source>Drag over the heatmap to move tensors to this device</source>
        <translation>ヒートマップをドラッグすると、テンソルをこのデバイスへ移します</translation>
    </message>
    <message>
        <source>Paint onto</source>
        <translation>移動先</translation>
    </message>
    <message>
        <source>Reading the headers of the models that are loaded beside it…</source>
        <translation>一緒に読み込むモデルのヘッダーを読み込み中…</translation>
    </message>
    <message>
        <source>Model alone</source>
        <translation>モデルのみ</translation>
    </message>
    <message>
        <source>%1, and as the output %2</source>
        <translation>%1、出力としては %2</translation>
    </message>
    <message>
        <source>Cache type</source>
        <translation>キャッシュの型</translation>
    </message>
    <message>
        <source>Choose for me</source>
        <translation>自動で選ぶ</translation>
    </message>
    <message>
        <source>Use for this model only</source>
        <translation>このモデルだけに使う</translation>
    </message>
    <message>
        <source>Save as my machine</source>
        <translation>自分のマシンとして保存</translation>
    </message>
    <message>
        <source>Back to my machine</source>
        <translation>自分のマシンに戻す</translation>
    </message>
    <message>
        <source>Describe it once, and see what fits before you download. It need not be this one.</source>
        <translation>一度入力すれば、ダウンロード前に収まるかわかります。手元のマシンでなくてもかまいません。</translation>
    </message>
    <message>
        <source>Which machine will run the model?</source>
        <translation>どのマシンでモデルを動かしますか？</translation>
    </message>
    <message>
        <source>Compute buffers are estimates.</source>
        <translation>計算用バッファーは推定値です。</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>計算用</translation>
    </message>
    <message>
        <source>The repository&apos;s</source>
        <translation>リポジトリのもの</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>その他…</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Use the shorter context</source>
        <translation>短いコンテキストを使う</translation>
    </message>
    <message>
        <source>Use the smaller cache</source>
        <translation>小さいキャッシュを使う</translation>
    </message>
    <message>
        <source>Open the smaller quantization</source>
        <translation>小さい量子化を開く</translation>
    </message>
    <message>
        <source>No machine is described</source>
        <translation>マシンが未設定です</translation>
    </message>
    <message>
        <source>Here only: %1</source>
        <translation>ここだけ: %1</translation>
    </message>
    <message>
        <source>What this command allocates</source>
        <translation>このコマンドが確保するメモリ</translation>
    </message>
    <message>
        <source>Use a context of %1</source>
        <translation>コンテキストを %1 にする</translation>
    </message>
    <message>
        <source>Use a %1 cache</source>
        <translation>キャッシュを %1 にする</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 を開く</translation>
    </message>
    <message>
        <source>About the machine</source>
        <translation>マシンについて</translation>
    </message>
    <message>
        <source>GPU memory</source>
        <translation>GPU メモリ</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>検出</translation>
    </message>
    <message>
        <source>Backend</source>
        <translation>バックエンド</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>余裕分</translation>
    </message>
    <message>
        <source>Kept free on each card and in RAM</source>
        <translation>各カードと RAM に残す空き</translation>
    </message>
    <message>
        <source>Usual context</source>
        <translation>通常のコンテキスト</translation>
    </message>
    <message>
        <source>In tokens, such as 32k</source>
        <translation>トークン数（例: 32k）</translation>
    </message>
    <message>
        <source>Usual cache type</source>
        <translation>通常のキャッシュの型</translation>
    </message>
    <message>
        <source>Shell</source>
        <translation>シェル</translation>
    </message>
    <message>
        <source>How much of the RAM the GPU may take; blank for all</source>
        <translation>GPU が使える RAM の量（空欄ならすべて）</translation>
    </message>
    <message>
        <source>One size for each card, such as 24G, 16G; blank for none</source>
        <translation>カードごとのサイズ（例: 24G, 16G）。なければ空欄</translation>
    </message>
    <message>
        <source>The RAM is this computer&apos;s. No NVIDIA card was found; enter any others yourself.</source>
        <translation>RAM はこのコンピューターのものです。NVIDIA カードは見つかりませんでした。他のカードは入力してください。</translation>
    </message>
    <message>
        <source>This computer&apos;s RAM and NVIDIA cards are filled in.</source>
        <translation>このコンピューターの RAM と NVIDIA カードを入力しました。</translation>
    </message>
    <message>
        <source>Say how much RAM the machine has.</source>
        <translation>マシンの RAM の量を入力してください。</translation>
    </message>
    <message>
        <source>For example %1</source>
        <translation>例: %1</translation>
    </message>
    <message>
        <source>The GPU shares the RAM</source>
        <translation>GPU が RAM を共有する</translation>
    </message>
    <message>
        <source>Longest on GPU</source>
        <translation>GPU のみの最長</translation>
    </message>
    <message>
        <source>Move selection</source>
        <translation>選択を移動</translation>
    </message>
    <message>
        <source>The GPU cannot take %1 of a unified memory of %2. Give the whole memory as the RAM.</source>
        <translation>ユニファイドメモリ %2 のうち %1 を GPU が使うことはできません。メモリ全体を RAM として指定してください。</translation>
    </message>
    <message>
        <source>This has neither a program of llama.cpp nor any flag.</source>
        <translation>llama.cpp のプログラムもフラグも含まれていません。</translation>
    </message>
    <message>
        <source>llama.cpp %1 may abort, as the layers from %2 on read a cache that is on another device.</source>
        <translation>レイヤー %2 以降が別のデバイス上のキャッシュを読むため、llama.cpp %1 が異常終了することがあります。</translation>
    </message>
    <message>
        <source>Without -c, the full context of %1 tokens is counted. If that does not fit, llama.cpp shortens it by itself.</source>
        <translation>-c がないため、%1 トークンの全コンテキストで計算します。収まらない場合は llama.cpp が自動で短くします。</translation>
    </message>
    <message>
        <source>Does not fit at the full context: %1</source>
        <translation>全コンテキストでは収まりません: %1</translation>
    </message>
    <message>
        <source>-ts has shares for more cards than are in use.</source>
        <translation>-ts に、使用中のカードより多くの割合が指定されています。</translation>
    </message>
    <message>
        <source>The importance of %1 cannot be read, or is negative or not finite.</source>
        <translation>%1 の重要度が読み取れないか、負または有限でない値です。</translation>
    </message>
    <message>
        <source>The imatrix has no data for %1.</source>
        <translation>重要度行列に %1 のデータがありません。</translation>
    </message>
    <message>
        <source>%1 of the %2 experts of %3 never ran: %4.</source>
        <translation>%3 の %2 個のエキスパートのうち %1 個は一度も実行されていません: %4。</translation>
    </message>
    <message>
        <source>These make no entry, for their shape or because sums and counts do not pair: %1.</source>
        <translation>形状が合わないか、合計と回数が対にならないため、次はエントリになりません: %1。</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Importance</source>
        <translation>重要度</translation>
    </message>
    <message>
        <source>Largest column</source>
        <translation>最大の列</translation>
    </message>
    <message>
        <source>Never ran</source>
        <translation>未実行</translation>
    </message>
    <message>
        <source>No data</source>
        <translation>データなし</translation>
    </message>
    <message>
        <source>Weights: %1</source>
        <translation>重み: %1</translation>
    </message>
    <message>
        <source>Chunks: %1</source>
        <translation>チャンク: %1</translation>
    </message>
    <message>
        <source>Text: %1</source>
        <translation>テキスト: %1</translation>
    </message>
    <message>
        <source>There is no imatrix here.</source>
        <translation>ここには重要度行列がありません。</translation>
    </message>
    <message>
        <source>This imatrix is for another model: only %1 of its %2 entries fit a weight of %3.</source>
        <translation>この重要度行列は別のモデル用です。%2 個のエントリのうち %3 の重みに合うのは %1 個だけです。</translation>
    </message>
    <message>
        <source>This is not an imatrix.</source>
        <translation>これは重要度行列ではありません。</translation>
    </message>
    <message>
        <source>The imatrix is cut off or damaged after %1 of its %2 entries. Get it again.</source>
        <translation>重要度行列は %2 個中 %1 個のエントリの後で途切れているか破損しています。取得し直してください。</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known program. Use %2.</source>
        <translation>「%1」は既知のプログラムではありません。%2 を使用してください。</translation>
    </message>
    <message>
        <source>No source is a whole model: each is a subset or lacks a shard.</source>
        <translation>完全なモデルのソースがありません。どれもサブセットか、シャードが欠けています。</translation>
    </message>
    <message>
        <source>No source has %1 undamaged and in a type that %2 loads.</source>
        <translation>%1 を破損なく、%2 が読み込める型で持つソースがありません。</translation>
    </message>
    <message>
        <source>These types are left out, as %1 cannot load them: %2.</source>
        <translation>%1 が読み込めないため、次の型は除外されます: %2。</translation>
    </message>
    <message>
        <source>It is another model: its sampled values disagree.</source>
        <translation>別のモデルです。サンプルの値が一致しません。</translation>
    </message>
    <message>
        <source>Even the smallest mix, of %1, does not fit on the GPU alone.</source>
        <translation>最小のミックス (%1) でも GPU だけには収まりません。</translation>
    </message>
    <message>
        <source>Even the smallest mix, of %1, is too large. %2.</source>
        <translation>最小のミックス (%1) でも大きすぎます。%2。</translation>
    </message>
    <message>
        <source>The sample reads %1 from this disk.</source>
        <translation>サンプルはこのディスクから %1 を読み取ります。</translation>
    </message>
    <message>
        <source>The sample downloads %1 in about %2 small requests.</source>
        <translation>サンプルは約 %2 回の小さなリクエストで %1 をダウンロードします。</translation>
    </message>
    <message>
        <source>It is not a GGUF.</source>
        <translation>GGUF ではありません。</translation>
    </message>
    <message>
        <source>It holds no model&apos;s weights.</source>
        <translation>モデルの重みを含んでいません。</translation>
    </message>
    <message>
        <source>It was made from other files. Name it to use it.</source>
        <translation>他のファイルから作られたものです。使うには明示的に指定してください。</translation>
    </message>
    <message>
        <source>It is another model: its architecture is %1, not %2.</source>
        <translation>別のモデルです。アーキテクチャが %2 ではなく %1 です。</translation>
    </message>
    <message>
        <source>It is another model: its layer count is %1, not %2.</source>
        <translation>別のモデルです。層の数が %2 ではなく %1 です。</translation>
    </message>
    <message>
        <source>It is another model: the shape of %1 is %2, not %3.</source>
        <translation>別のモデルです。%1 の形状が %3 ではなく %2 です。</translation>
    </message>
    <message>
        <source>It is another model: no tensor has the same name.</source>
        <translation>別のモデルです。同じ名前のテンソルがありません。</translation>
    </message>
    <message>
        <source>%1 is left out.</source>
        <translation>%1 は除外されます。</translation>
    </message>
    <message>
        <source>There is no GGUF model to mix.</source>
        <translation>ミックスできる GGUF モデルがありません。</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>To download</source>
        <translation>要ダウンロード</translation>
    </message>
    <message>
        <source>This mix</source>
        <translation>このミックス</translation>
    </message>
    <message>
        <source>Estimated harm</source>
        <translation>推定劣化</translation>
    </message>
    <message>
        <source>Estimated harm %1. No published file is this small.</source>
        <translation>推定劣化は %1 です。これほど小さい公開ファイルはありません。</translation>
    </message>
    <message>
        <source>Estimated harm %1, against %2 for %3 (%4).</source>
        <translation>推定劣化は %1 です。%3 (%4) では %2 です。</translation>
    </message>
    <message>
        <source>The sample is weighted by %1.</source>
        <translation>サンプルは %1 で重み付けされます。</translation>
    </message>
    <message>
        <source>%1: %2, at a context of %3.</source>
        <translation>%1: %2、コンテキスト %3。</translation>
    </message>
    <message>
        <source>The donor does not hold %1 whole and in the same shape.</source>
        <translation>ドナーは %1 を完全な状態かつ同じ形状で持っていません。</translation>
    </message>
    <message>
        <source>No mix is that small. The smallest takes %1 (%2 bytes), at %3 bits per weight.</source>
        <translation>そこまで小さいミックスはありません。最小は %1 (%2 バイト)、重みあたり %3 ビットです。</translation>
    </message>
    <message>
        <source>How much each role and depth matters was learned from measurements by %1.</source>
        <translation>役割と深さごとの影響の大きさは、%1 による測定から学習しました。</translation>
    </message>
    <message>
        <source>Weighted error</source>
        <translation>重み付き誤差</translation>
    </message>
    <message>
        <source>--imatrix weights the values, so add --values.</source>
        <translation>--imatrix は値を重み付けするため、--values を追加してください。</translation>
    </message>
    <message>
        <source>With --values, also weight each column by its importance</source>
        <translation>--values と併用し、各列を重要度でも重み付けする</translation>
    </message>
    <message>
        <source>Show an imatrix&apos;s coverage and importance</source>
        <translation>重要度行列のカバー範囲と重要度を表示する</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number of bits such as 4.25.</source>
        <translation>「%1」は 4.25 のようなビット数ではありません。</translation>
    </message>
    <message>
        <source>The sample is in the cache.</source>
        <translation>サンプルはキャッシュにあります。</translation>
    </message>
    <message>
        <source>Every tensor is as precise as the sources have it.</source>
        <translation>すべてのテンソルがソース中で最も高い精度になっています。</translation>
    </message>
    <message>
        <source>Build the best model of a size from several quantizations</source>
        <translation>複数の量子化から指定サイズで最良のモデルを作る</translation>
    </message>
    <message>
        <source>Models, or a repository or folder with its imatrix</source>
        <translation>モデル、または重要度行列を含むリポジトリやフォルダー</translation>
    </message>
    <message>
        <source>The budget as the file&apos;s size</source>
        <translation>ファイルサイズでの上限</translation>
    </message>
    <message>
        <source>The budget as bits per weight</source>
        <translation>重みあたりのビット数での上限</translation>
    </message>
    <message>
        <source>For a machine, leave no weights in RAM</source>
        <translation>マシン指定時、重みを RAM に残さない</translation>
    </message>
    <message>
        <source>Weight the sample with this imatrix</source>
        <translation>この重要度行列でサンプルを重み付けする</translation>
    </message>
    <message>
        <source>Read at most so much to estimate harm; 0 for nothing</source>
        <translation>劣化の推定のために読む量の上限。0 なら読まない</translation>
    </message>
    <message>
        <source>Use only types that this program loads</source>
        <translation>このプログラムが読み込める型だけを使う</translation>
    </message>
    <message>
        <source>Pin these tensors to a donor; the first match wins</source>
        <translation>これらのテンソルをドナーに固定する。最初の一致が優先</translation>
    </message>
    <message>
        <source>Also save the types as rules for a quantizer</source>
        <translation>型を量子化ツール用のルールとしても保存する</translation>
    </message>
    <message>
        <source>Also name the weights that this imatrix has no data for</source>
        <translation>この重要度行列にデータがない重みも挙げる</translation>
    </message>
    <message>
        <source>Mix to a size</source>
        <translation>サイズに合わせてミックス</translation>
    </message>
    <message>
        <source>Stop mixing</source>
        <translation>ミックスをやめる</translation>
    </message>
    <message>
        <source>Size of the mix</source>
        <translation>ミックスのサイズ</translation>
    </message>
    <message>
        <source>Program to run the mix</source>
        <translation>ミックスを実行するプログラム</translation>
    </message>
    <message>
        <source>This donor has changed. Remove it, and add it again.</source>
        <translation>このドナーは変更されました。削除してから追加し直してください。</translation>
    </message>
    <message>
        <source>A mix starts from a whole GGUF model. Open one, and mix there.</source>
        <translation>ミックスは完全な GGUF モデルから始めます。モデルを開き、そこでミックスしてください。</translation>
    </message>
    <message>
        <source>No other quantization lies beside this model. Add some as donors, then mix.</source>
        <translation>このモデルと同じ場所に他の量子化がありません。ドナーとして追加してからミックスしてください。</translation>
    </message>
    <message>
        <source>Error weighted by importance</source>
        <translation>重要度で重み付けした誤差</translation>
    </message>
    <message>
        <source>Estimated harm against size</source>
        <translation>サイズに対する推定劣化</translation>
    </message>
    <message>
        <source>Estimated harm (lower is better)</source>
        <translation>推定劣化 (低いほど良い)</translation>
    </message>
    <message>
        <source>Harm is an estimate without a unit. It only ranks the files of this one model.</source>
        <translation>劣化は単位のない推定値です。このモデルのファイル同士の順位付けにだけ使えます。</translation>
    </message>
    <message>
        <source>%1: %2, estimated harm %3</source>
        <translation>%1: %2、推定劣化 %3</translation>
    </message>
    <message>
        <source>Choose the best version of each tensor from all quantizations of this model</source>
        <translation>このモデルのすべての量子化から各テンソルの最良の版を選びます</translation>
    </message>
    <message>
        <source>Save as Recipe…</source>
        <translation>レシピとして保存…</translation>
    </message>
    <message>
        <source>The donors were not read.</source>
        <translation>ドナーは読み込まれませんでした。</translation>
    </message>
    <message>
        <source>The open model is the base. Mix its quantizations to a size, or add a donor and drag over the tensors to take from it.</source>
        <translation>開いているモデルがベースです。その量子化をサイズに合わせてミックスするか、ドナーを追加して、取り込むテンソルの上をドラッグしてください。</translation>
    </message>
    <message>
        <source>Choose an imatrix…</source>
        <translation>重要度行列を選択…</translation>
    </message>
    <message>
        <source>Mix</source>
        <translation>ミックス</translation>
    </message>
    <message>
        <source>A size such as 20G, or bits such as 4.25 bpw</source>
        <translation>20G のようなサイズ、または 4.25 bpw のようなビット数</translation>
    </message>
    <message>
        <source>What the estimate rests on</source>
        <translation>推定の根拠</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>除外</translation>
    </message>
    <message>
        <source>Fit my machine</source>
        <translation>マシンに合わせる</translation>
    </message>
    <message>
        <source>Sampling</source>
        <translation>サンプル取得中</translation>
    </message>
    <message>
        <source>Runs in</source>
        <translation>実行環境</translation>
    </message>
    <message>
        <source>On the GPU Alone</source>
        <translation>GPU のみ</translation>
    </message>
    <message>
        <source>With RAM</source>
        <translation>RAM も使用</translation>
    </message>
    <message>
        <source>Refine with a sample</source>
        <translation>サンプルで精度を上げる</translation>
    </message>
    <message>
        <source>Further notes in the tooltip: %1</source>
        <translation>ツールチップ内のその他の注記: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a size such as 20G nor bits such as 4.25 bpw.</source>
        <translation>「%1」は 20G のようなサイズでも 4.25 bpw のようなビット数でもありません。</translation>
    </message>
    <message>
        <source>No machine is described yet.</source>
        <translation>マシンがまだ設定されていません。</translation>
    </message>
    <message>
        <source>Describe it</source>
        <translation>設定する</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>層</translation>
    </message>
    <message>
        <source>Every expert ran.</source>
        <translation>すべてのエキスパートが実行されました。</translation>
    </message>
    <message>
        <source>%1 of the %2 experts of all layers never ran.</source>
        <translation>全層の %2 個のエキスパートのうち %1 個は一度も実行されていません。</translation>
    </message>
    <message>
        <source>How often each expert ran</source>
        <translation>各エキスパートの実行回数</translation>
    </message>
    <message>
        <source>Ran</source>
        <translation>実行済み</translation>
    </message>
    <message>
        <source>Tokens, against an even share</source>
        <translation>トークン数 (均等配分との比)</translation>
    </message>
    <message>
        <source>Layer %1, expert %2</source>
        <translation>層 %1、エキスパート %2</translation>
    </message>
    <message>
        <source>Tokens: %1, which is %2 times an even share</source>
        <translation>トークン数: %1 (均等配分の %2 倍)</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>キャリブレーション</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>カバー範囲</translation>
    </message>
    <message>
        <source>Export Picture of the Experts…</source>
        <translation>エキスパートの画像をエクスポート…</translation>
    </message>
    <message>
        <source>Choose an imatrix</source>
        <translation>重要度行列を選択</translation>
    </message>
    <message>
        <source>Reading the imatrix</source>
        <translation>重要度行列を読み込み中</translation>
    </message>
    <message>
        <source>The imatrix was not read.</source>
        <translation>重要度行列は読み込まれませんでした。</translation>
    </message>
    <message>
        <source>This needs an imatrix, and none lies beside the model.</source>
        <translation>重要度行列が必要ですが、モデルと同じ場所にありません。</translation>
    </message>
    <message>
        <source>This colouring needs the values of %1.</source>
        <translation>この色分けには %1 の値が必要です。</translation>
    </message>
    <message>
        <source>Download %1</source>
        <translation>%1 をダウンロード</translation>
    </message>
    <message>
        <source>Colour the heatmap by the imatrix that lies beside this model</source>
        <translation>このモデルと同じ場所にある重要度行列でヒートマップを色分けします</translation>
    </message>
    <message>
        <source>Show importance</source>
        <translation>重要度を表示</translation>
    </message>
    <message>
        <source>Covered</source>
        <translation>カバー済み</translation>
    </message>
    <message>
        <source>Some experts never ran</source>
        <translation>未実行のエキスパートあり</translation>
    </message>
    <message>
        <source>Importance: mean square of the input</source>
        <translation>重要度: 入力の二乗平均</translation>
    </message>
    <message>
        <source>Share of the largest column</source>
        <translation>最大の列の割合</translation>
    </message>
    <message>
        <source>Experts that never ran: %1</source>
        <translation>未実行のエキスパート: %1</translation>
    </message>
    <message>
        <source>The imatrix has a fault.</source>
        <translation>重要度行列に問題があります。</translation>
    </message>
    <message>
        <source>The mix has the tensors of %1, so it lacks these of %2: %3.</source>
        <translation>ミックスは %1 のテンソル構成に従うため、%2 の次のテンソルを含みません: %3。</translation>
    </message>
    <message>
        <source>These tensors of %1 cannot come from %2, where they are missing: %3.</source>
        <translation>%1 の次のテンソルは %2 にないため、そこからは取得できません: %3。</translation>
    </message>
    <message>
        <source>The model is named &quot;%1&quot; in %2, not &quot;%3&quot;. Leave that out if it is a fine-tune.</source>
        <translation>%2 ではモデル名が「%3」ではなく「%1」です。ファインチューニング版であれば除外してください。</translation>
    </message>
    <message>
        <source>These tensors of %1 are left out, as they are cut off, damaged or next to damage: %2.</source>
        <translation>%1 の次のテンソルは、途切れているか、破損しているか、破損箇所に隣接しているため除外されます: %2。</translation>
    </message>
    <message>
        <source>Without an imatrix, all columns count the same.</source>
        <translation>重要度行列がない場合、すべての列を同等に扱います。</translation>
    </message>
    <message>
        <source>The estimates come from type and role alone, and only the headers show that the files are one model.</source>
        <translation>推定は型と役割だけに基づき、各ファイルが同じモデルであることはヘッダーでしか確認していません。</translation>
    </message>
    <message>
        <source>%1 is within that size as it is.</source>
        <translation>%1 はそのままでこのサイズに収まります。</translation>
    </message>
    <message>
        <source>Give one budget: --size, --bpw, or a machine with --vram, --ram and --context.</source>
        <translation>上限を 1 つ指定してください: --size、--bpw、または --vram、--ram、--context によるマシン。</translation>
    </message>
    <message>
        <source>The recipe and another output would have the same name. Choose another.</source>
        <translation>レシピと別の出力が同じ名前になります。別の名前を選んでください。</translation>
    </message>
    <message>
        <source>There is only one source. Name a repository or folder to mix all of its quantizations.</source>
        <translation>ソースが 1 つしかありません。すべての量子化をミックスするには、リポジトリまたはフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>The sample does not cover every source yet.</source>
        <translation>サンプルはまだすべてのソースを網羅していません。</translation>
    </message>
    <message>
        <source>No mix is as small as %1. This is the smallest.</source>
        <translation>%1 まで小さいミックスはありません。これが最小です。</translation>
    </message>
    <message>
        <source>%1 has the SHA-256 %2 instead of %3. It is damaged; repair it or download it again.</source>
        <translation>%1 の SHA-256 は %3 ではなく %2 です。破損しているため、修復するか再ダウンロードしてください。</translation>
    </message>
    <message numerus="yes">
        <source>… and %Ln more line(s)</source>
        <translation>
            <numerusform>… ほか %Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>The lines are the same, but for where they break or the text ends.</source>
        <translation>改行位置または末尾を除き、各行は同じです。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tensor(s) with another type, shape or name</source>
        <translation>
            <numerusform>型、形状、または名前が異なるテンソル %Ln 個</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is %2, but the ids run from 0 to %3.</source>
        <translation>%1 は %2 ですが、ID の範囲は 0 から %3 です。</translation>
    </message>
    <message numerus="yes">
        <source>There are %1 tokens, but %2 has %Ln item(s).</source>
        <translation>
            <numerusform>トークンは %1 個ですが、%2 の項目は %Ln 個です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %1 tokens, but %2 has %Ln row(s), which llama.cpp refuses.</source>
        <translation>
            <numerusform>トークンは %1 個ですが、%2 は %Ln 行です。llama.cpp はこれを拒否します。</numerusform>
        </translation>
    </message>
    <message>
        <source>The chat template ends a turn with %1, but token %2 is not a control token (its type is %3). A runtime may print it and go on.</source>
        <translation>チャットテンプレートはターンを %1 で終えますが、トークン %2 は制御トークンではありません（型は %3）。ランタイムがこれを出力して生成を続けるおそれがあります。</translation>
    </message>
    <message>
        <source>The chat template ends a turn with %1, which is not a control token, nor any single token of this vocabulary. The model may never stop.</source>
        <translation>チャットテンプレートはターンを %1 で終えますが、これは制御トークンではなく、この語彙の単一のトークンでもありません。モデルが停止しないおそれがあります。</translation>
    </message>
    <message>
        <source>An edit of %1 was interrupted, so other programs may not load it. This shows it with the header that was saved before.</source>
        <translation>%1 の編集が中断されたため、他のプログラムでは読み込めないおそれがあります。ここでは事前に保存したヘッダーで表示しています。</translation>
    </message>
    <message>
        <source>%1 is truncated: its last %2 bytes are missing. Repair it or download it again. Incomplete: %3.</source>
        <translation>%1 は途中で切れており、末尾の %2 バイトがありません。修復するか再ダウンロードしてください。不完全: %3。</translation>
    </message>
    <message>
        <source>There is no chat template here.</source>
        <translation>ここにはチャットテンプレートがありません。</translation>
    </message>
    <message>
        <source>This saved header is damaged. Remove it to go on.</source>
        <translation>保存されたヘッダーが破損しています。続けるには削除してください。</translation>
    </message>
    <message>
        <source>Reading the source</source>
        <translation>ソースを読み込み中</translation>
    </message>
    <message>
        <source>Nothing tells where this file was published.</source>
        <translation>このファイルの公開元がわかりません。</translation>
    </message>
    <message>
        <source>A file cannot be compared with itself.</source>
        <translation>ファイルをそれ自身と比較することはできません。</translation>
    </message>
    <message>
        <source>This file belongs to %1, which has no place for other content under its name.</source>
        <translation>このファイルは %1 のもので、同じ名前で別の内容を置くことはできません。</translation>
    </message>
    <message>
        <source>The server ignores Range requests, so the whole file is downloaded.</source>
        <translation>サーバーが Range リクエストを無視するため、ファイル全体をダウンロードします。</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>比較中</translation>
    </message>
    <message>
        <source>The server&apos;s bytes have the hash %1 instead of the published %2. Nothing was changed.</source>
        <translation>サーバーのデータのハッシュは、公開された %2 ではなく %1 です。何も変更していません。</translation>
    </message>
    <message>
        <source>Looking for damage</source>
        <translation>破損を検索中</translation>
    </message>
    <message>
        <source>There is no such file or folder. This needs a model on this disk.</source>
        <translation>そのようなファイルやフォルダーはありません。このディスク上のモデルが必要です。</translation>
    </message>
    <message>
        <source>%1 was edited in place.</source>
        <translation>%1 は直接編集されています。</translation>
    </message>
    <message>
        <source>%1 was rewritten after it was downloaded.</source>
        <translation>%1 はダウンロード後に書き直されています。</translation>
    </message>
    <message>
        <source>%1 is a hybrid or a subset, made from other files.</source>
        <translation>%1 は他のファイルから作られたハイブリッドまたはサブセットです。</translation>
    </message>
    <message>
        <source>the Hugging Face cache</source>
        <translation>Hugging Face のキャッシュ</translation>
    </message>
    <message>
        <source>Ollama&apos;s store</source>
        <translation>Ollama のストア</translation>
    </message>
    <message>
        <source>Tensorscope&apos;s cache</source>
        <translation>Tensorscope のキャッシュ</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tensor(s) with other values</source>
        <translation>
            <numerusform>値が異なるテンソル %Ln 個</numerusform>
        </translation>
    </message>
    <message>
        <source>These keys get their published values, which reverts any edit of yours: %1.</source>
        <translation>次のキーは公開された値になり、編集していた場合は元に戻ります: %1。</translation>
    </message>
    <message>
        <source>A repair would revert that.</source>
        <translation>修復すると元に戻ります。</translation>
    </message>
    <message>
        <source>This does not look like a copy of %1. A repair would replace it.</source>
        <translation>これは %1 のコピーではないようです。修復すると置き換えられます。</translation>
    </message>
    <message>
        <source>Nothing shows where the file differs, so it is compared until its hash agrees.</source>
        <translation>相違箇所の手がかりがないため、ハッシュが一致するまで比較します。</translation>
    </message>
    <message>
        <source>Files are written anew, which needs %1 of free space.</source>
        <translation>ファイルを書き直すため、%1 の空き容量が必要です。</translation>
    </message>
    <message>
        <source>The model is now published in other files. These stay, and can be removed afterwards: %1.</source>
        <translation>モデルは現在、別のファイルで公開されています。次のファイルは残るので、後で削除できます: %1。</translation>
    </message>
    <message>
        <source>No hash is published, so every byte has to be downloaded and compared.</source>
        <translation>ハッシュが公開されていないため、すべてのバイトをダウンロードして比較する必要があります。</translation>
    </message>
    <message>
        <source>Resuming</source>
        <translation>再開中</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>書き込み中</translation>
    </message>
    <message>
        <source>Comparing samples</source>
        <translation>サンプルを比較中</translation>
    </message>
    <message>
        <source>As published</source>
        <translation>公開版と同一</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>破損</translation>
    </message>
    <message>
        <source>Older revision</source>
        <translation>古いリビジョン</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>編集済み</translation>
    </message>
    <message>
        <source>Differs</source>
        <translation>相違あり</translation>
    </message>
    <message>
        <source>No published hash</source>
        <translation>公開ハッシュなし</translation>
    </message>
    <message>
        <source>Only a plain little-endian GGUF of version 2 or 3 can be edited in place.</source>
        <translation>直接編集できるのは、バージョン 2 または 3 の通常のリトルエンディアン GGUF だけです。</translation>
    </message>
    <message>
        <source>This file belongs to %1, which relies on its content.</source>
        <translation>このファイルは %1 のもので、内容が変わらないことが前提です。</translation>
    </message>
    <message>
        <source>This file has other names (hard links), which would change with it.</source>
        <translation>このファイルには別の名前（ハードリンク）があり、それらも変更されてしまいます。</translation>
    </message>
    <message>
        <source>This file is read-only.</source>
        <translation>このファイルは読み取り専用です。</translation>
    </message>
    <message>
        <source>Another alignment moves every tensor, so it cannot be set in place.</source>
        <translation>アラインメントを変えるとすべてのテンソルが移動するため、直接は設定できません。</translation>
    </message>
    <message numerus="yes">
        <source>The new header is %Ln byte(s) longer than the room before the tensors.</source>
        <translation>
            <numerusform>新しいヘッダーは、テンソルの前の領域より %Ln バイト長くなります。</numerusform>
        </translation>
    </message>
    <message>
        <source>The new header leaves a gap that is too small to pad.</source>
        <translation>新しいヘッダーでは、埋めるには小さすぎる隙間が残ります。</translation>
    </message>
    <message>
        <source>The file ends before the new header would.</source>
        <translation>新しいヘッダーの終わりより前でファイルが終わっています。</translation>
    </message>
    <message>
        <source>Only a file on this disk can be edited in place.</source>
        <translation>直接編集できるのは、このディスク上のファイルだけです。</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>最大 %1</translation>
    </message>
    <message>
        <source>The model is as published. There is nothing to fetch.</source>
        <translation>モデルは公開版と同一です。取得するものはありません。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) to update:</source>
        <translation>
            <numerusform>更新するファイル %Ln 個:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) to mend:</source>
        <translation>
            <numerusform>修復するファイル %Ln 個:</numerusform>
        </translation>
    </message>
    <message>
        <source>up to %1 of %2 to download.</source>
        <translation>%2 のうち最大 %1 をダウンロードします。</translation>
    </message>
    <message>
        <source>about %1 of %2 to download.</source>
        <translation>%2 のうち約 %1 をダウンロードします。</translation>
    </message>
    <message>
        <source>Reading the published header</source>
        <translation>公開されたヘッダーを読み込み中</translation>
    </message>
    <message>
        <source>The server gives no size, so the file can only be fetched whole.</source>
        <translation>サーバーがサイズを返さないため、ファイルは全体でしか取得できません。</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 がありません。</translation>
    </message>
    <message>
        <source>%1 is damaged, or another program has changed it.</source>
        <translation>%1 は破損しているか、他のプログラムによって変更されています。</translation>
    </message>
    <message>
        <source>%1 is intact, but an older revision than the one published now.</source>
        <translation>%1 は無傷ですが、現在の公開版より古いリビジョンです。</translation>
    </message>
    <message>
        <source>%1 was edited, so it cannot have the published hash.</source>
        <translation>%1 は編集されているため、公開されたハッシュとは一致しません。</translation>
    </message>
    <message>
        <source>%1 is not the published file. It may be damaged, edited or another revision.</source>
        <translation>%1 は公開されたファイルではありません。破損、編集済み、または別のリビジョンの可能性があります。</translation>
    </message>
    <message>
        <source>No hash is published for %1.</source>
        <translation>%1 のハッシュは公開されていません。</translation>
    </message>
    <message>
        <source>%1 So this compares with the hashes from the time of the download, and shows no update.</source>
        <translation>%1 そのためダウンロード時のハッシュと比較します。更新の有無はわかりません。</translation>
    </message>
    <message>
        <source>A statement starts with a word such as if, for or set.</source>
        <translation>文は if、for、set などの語で始めます。</translation>
    </message>
    <message>
        <source>%1 is not a statement.</source>
        <translation>%1 は文ではありません。</translation>
    </message>
    <message>
        <source>This %1 is not closed with %2.</source>
        <translation>この %1 は %2 で閉じられていません。</translation>
    </message>
    <message>
        <source>This %1 belongs to no open block.</source>
        <translation>この %1 に対応する開いたブロックがありません。</translation>
    </message>
    <message>
        <source>This %1 does not fit the %2 in line %3, which is still open.</source>
        <translation>この %1 は、まだ閉じていない %3 行目の %2 と対応しません。</translation>
    </message>
    <message>
        <source>This %1 comes after the else of its block.</source>
        <translation>この %1 はブロックの else より後にあります。</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>%1 行 %2 列: %3</translation>
    </message>
    <message>
        <source>This tag is empty.</source>
        <translation>このタグは空です。</translation>
    </message>
    <message>
        <source>This string is not closed.</source>
        <translation>この文字列は閉じられていません。</translation>
    </message>
    <message>
        <source>%1 has no meaning inside a tag. Is a quote or a delimiter missing before it?</source>
        <translation>%1 はタグの中では意味を持ちません。前に引用符か区切りが抜けていませんか?</translation>
    </message>
    <message>
        <source>This %1 closes nothing.</source>
        <translation>この %1 に対応する開き括弧がありません。</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>通常</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>制御</translation>
    </message>
    <message>
        <source>User-defined</source>
        <translation>ユーザー定義</translation>
    </message>
    <message>
        <source>Unused</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>Byte</source>
        <translation>バイト</translation>
    </message>
    <message>
        <source>Undefined</source>
        <translation>未定義</translation>
    </message>
    <message>
        <source>Start of text</source>
        <translation>テキストの開始</translation>
    </message>
    <message>
        <source>End of text</source>
        <translation>テキストの終了</translation>
    </message>
    <message>
        <source>End of turn</source>
        <translation>ターンの終了</translation>
    </message>
    <message>
        <source>End of message</source>
        <translation>メッセージの終了</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>パディング</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>区切り</translation>
    </message>
    <message>
        <source>%1 (no such token)</source>
        <translation>%1（該当トークンなし）</translation>
    </message>
    <message>
        <source>%1 is %2, and has no item %3.</source>
        <translation>%1 は %2 で、項目 %3 はありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither an id nor a token of this vocabulary.</source>
        <translation>「%1」は ID でも、この語彙のトークンでもありません。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) fit in place, with %1 to spare.</source>
        <translation>
            <numerusform>%Ln 件の変更は直接書き込めます。残りは %1 です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) written in place, with %1 to spare.</source>
        <translation>
            <numerusform>%Ln 件の変更を直接書き込みました。残りは %1 です。</numerusform>
        </translation>
    </message>
    <message>
        <source>An earlier edit had been interrupted. The header from before it was put back.</source>
        <translation>以前の編集が中断されていました。その前のヘッダーを復元しました。</translation>
    </message>
    <message>
        <source>--in-place changes the file itself, so leave out -o.</source>
        <translation>--in-place はファイル自体を変更するため、-o は指定しないでください。</translation>
    </message>
    <message>
        <source>Rewrite metadata, into a new file or in place</source>
        <translation>メタデータを新しいファイルに、または直接書き直す</translation>
    </message>
    <message>
        <source>Take the chat template from a file, a model or a repository</source>
        <translation>ファイル、モデル、またはリポジトリからチャットテンプレートを取り込む</translation>
    </message>
    <message>
        <source>Rewrite only the header of the file itself, if the new one fits</source>
        <translation>新しいヘッダーが収まる場合、ファイル自体のヘッダーだけを書き直す</translation>
    </message>
    <message>
        <source>KEY[INDEX] sets one item of an array. A special token may be given by its text, and a token&apos;s type by its name.</source>
        <translation>KEY[INDEX] は配列の 1 項目を設定します。特殊トークンはテキストで、トークンの型は名前で指定できます。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>A file, any shard, or a folder with one model</source>
        <translation>ファイル、任意のシャード、またはモデルが 1 つあるフォルダー</translation>
    </message>
    <message>
        <source>Where it is published, unless that is known from its download</source>
        <translation>公開元（ダウンロード時の記録からわからない場合）</translation>
    </message>
    <message>
        <source>Compare a local model with its published hashes</source>
        <translation>ローカルのモデルを公開されたハッシュと比較する</translation>
    </message>
    <message>
        <source>Make a local model equal to the published one, fetching little</source>
        <translation>最小限の取得でローカルのモデルを公開版と同一にする</translation>
    </message>
    <message>
        <source>-o names a folder for the mended model, and leaves the local one as it is. --force also reverts a file that was edited on purpose.</source>
        <translation>-o は修復したモデルの保存先フォルダーを指定し、ローカルのモデルはそのまま残します。--force は意図的に編集されたファイルも元に戻します。</translation>
    </message>
    <message>
        <source>&quot;repair FILE&quot; fetches only what differs.</source>
        <translation>「repair FILE」は異なる部分だけを取得します。</translation>
    </message>
    <message>
        <source>Name its repository or link with --from.</source>
        <translation>--from でリポジトリまたはリンクを指定してください。</translation>
    </message>
    <message>
        <source>Allow it with --force, or keep this file and write to a folder with -o.</source>
        <translation>--force で許可するか、このファイルを残して -o でフォルダーに書き出してください。</translation>
    </message>
    <message>
        <source>Write the model to a folder with -o.</source>
        <translation>-o でモデルをフォルダーに書き出してください。</translation>
    </message>
    <message>
        <source>Write a copy with -o in place of --in-place.</source>
        <translation>--in-place の代わりに -o でコピーを書き出してください。</translation>
    </message>
    <message>
        <source>&quot;edit FILE --in-place&quot; puts that header back.</source>
        <translation>「edit FILE --in-place」でそのヘッダーを復元できます。</translation>
    </message>
    <message>
        <source>Special token</source>
        <translation>特殊トークン</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>A tensor map leaves the vocabulary out. Name the model itself.</source>
        <translation>テンソルマップには語彙が含まれません。モデル自体を指定してください。</translation>
    </message>
    <message>
        <source>This file holds no vocabulary.</source>
        <translation>このファイルには語彙がありません。</translation>
    </message>
    <message>
        <source>No token matches.</source>
        <translation>一致するトークンはありません。</translation>
    </message>
    <message>
        <source>List the vocabulary and the special tokens</source>
        <translation>語彙と特殊トークンを一覧表示する</translation>
    </message>
    <message>
        <source>Only tokens whose readable or stored text matches</source>
        <translation>表示用または格納されたテキストが一致するトークンのみ</translation>
    </message>
    <message>
        <source>Only control and user-defined tokens</source>
        <translation>制御トークンとユーザー定義トークンのみ</translation>
    </message>
    <message>
        <source>&quot;verify FILE&quot; asks the publisher for the hash.</source>
        <translation>「verify FILE」は公開元にハッシュを問い合わせます。</translation>
    </message>
    <message>
        <source>No SHA-256 is known.</source>
        <translation>SHA-256 が不明です。</translation>
    </message>
    <message>
        <source>A repair that is still running. What it has fetched is kept for the next.</source>
        <translation>実行中の修復。取得済みの分は次回のために残ります。</translation>
    </message>
    <message>
        <source>Repair (%1)</source>
        <translation>修復 (%1)</translation>
    </message>
    <message>
        <source>Check for an update…</source>
        <translation>更新を確認…</translation>
    </message>
    <message>
        <source>Repair…</source>
        <translation>修復…</translation>
    </message>
    <message>
        <source>Restore header</source>
        <translation>ヘッダーを復元</translation>
    </message>
    <message>
        <source>Repairing</source>
        <translation>修復中</translation>
    </message>
    <message>
        <source>Why the repair stopped</source>
        <translation>修復が止まった理由</translation>
    </message>
    <message>
        <source>The repair was stopped. The model is as it was, and what was fetched is kept.</source>
        <translation>修復を停止しました。モデルは元のままで、取得済みの分は残っています。</translation>
    </message>
    <message>
        <source>Also read the local files, to find damage</source>
        <translation>破損を見つけるためにローカルのファイルも読み込む</translation>
    </message>
    <message>
        <source>Repair Model</source>
        <translation>モデルの修復</translation>
    </message>
    <message>
        <source>Check for an Update</source>
        <translation>更新の確認</translation>
    </message>
    <message>
        <source>Published at</source>
        <translation>公開元</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Press Enter to check.</source>
        <translation>Enter キーで確認します。</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修復</translation>
    </message>
    <message>
        <source>Where was this model published? Nothing on this disk tells.</source>
        <translation>このモデルの公開元はどこですか? このディスクには手がかりがありません。</translation>
    </message>
    <message>
        <source>There is no newer revision.</source>
        <translation>新しいリビジョンはありません。</translation>
    </message>
    <message>
        <source>Update (%1)</source>
        <translation>更新 (%1)</translation>
    </message>
    <message>
        <source>A repository, a link or another copy</source>
        <translation>リポジトリ、リンク、または別のコピー</translation>
    </message>
    <message>
        <source>Where the model is now</source>
        <translation>モデルの現在の場所</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>変更内容</translation>
    </message>
    <message>
        <source>Replace anyway</source>
        <translation>それでも置き換える</translation>
    </message>
    <message>
        <source>Open in the template editor</source>
        <translation>テンプレートエディターで開く</translation>
    </message>
    <message>
        <source>Show in the vocabulary</source>
        <translation>語彙で表示</translation>
    </message>
    <message>
        <source>Parts of the metadata</source>
        <translation>メタデータの各部</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Chat template</source>
        <translation>チャットテンプレート</translation>
    </message>
    <message>
        <source>The changes were saved in place.</source>
        <translation>変更をファイルに直接保存しました。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) not saved yet. The new header fits in place of the old.</source>
        <translation>
            <numerusform>%Ln 件の変更が未保存です。新しいヘッダーは元の場所に収まります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Change %1 itself? Its weights stay as they are.</source>
        <translation>%1 自体を変更しますか? 重みはそのままです。</translation>
    </message>
    <message>
        <source>Change the file</source>
        <translation>ファイルを変更</translation>
    </message>
    <message>
        <source>Save in place</source>
        <translation>直接保存</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>テンプレート</translation>
    </message>
    <message>
        <source>Load from file…</source>
        <translation>ファイルから読み込む…</translation>
    </message>
    <message>
        <source>Take from another model</source>
        <translation>別のモデルから取り込む</translation>
    </message>
    <message>
        <source>Template check</source>
        <translation>テンプレートの検査</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>既定</translation>
    </message>
    <message>
        <source>This model has no chat template.</source>
        <translation>このモデルにはチャットテンプレートがありません。</translation>
    </message>
    <message>
        <source>Load a template, take another model&apos;s, or write one.</source>
        <translation>テンプレートを読み込むか、別のモデルから取り込むか、新しく書いてください。</translation>
    </message>
    <message>
        <source>Write one</source>
        <translation>新しく書く</translation>
    </message>
    <message>
        <source>Go to the line</source>
        <translation>その行へ移動</translation>
    </message>
    <message>
        <source>Every delimiter and block is closed. The template is not rendered here.</source>
        <translation>区切りとブロックはすべて閉じています。ここではテンプレートをレンダリングしません。</translation>
    </message>
    <message>
        <source>That template is the same as this one.</source>
        <translation>そのテンプレートは現在のものと同じです。</translation>
    </message>
    <message>
        <source>Replace the template, and lose what you typed?</source>
        <translation>テンプレートを置き換えて、入力した内容を破棄しますか?</translation>
    </message>
    <message>
        <source>Named template</source>
        <translation>名前付きテンプレート</translation>
    </message>
    <message>
        <source>Show type</source>
        <translation>表示する型</translation>
    </message>
    <message>
        <source>All types</source>
        <translation>すべての型</translation>
    </message>
    <message>
        <source>Stored as</source>
        <translation>格納形式</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>トークン</translation>
    </message>
    <message>
        <source>Search tokens</source>
        <translation>トークンを検索</translation>
    </message>
    <message>
        <source>Search tokens, or type an id</source>
        <translation>トークンを検索、または ID を入力</translation>
    </message>
    <message>
        <source>Special tokens</source>
        <translation>特殊トークン</translation>
    </message>
    <message>
        <source>Tokenizer problems</source>
        <translation>トークナイザーの問題</translation>
    </message>
    <message>
        <source>Chosen token</source>
        <translation>選択したトークン</translation>
    </message>
    <message>
        <source>To change a special token, choose it here and then its token in the list.</source>
        <translation>特殊トークンを変更するには、ここで選んでから一覧でトークンを選びます。</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>未設定</translation>
    </message>
    <message>
        <source>No such token</source>
        <translation>該当トークンなし</translation>
    </message>
    <message>
        <source>Use as &quot;%1&quot;</source>
        <translation>「%1」として使う</translation>
    </message>
    <message>
        <source>Token type</source>
        <translation>トークンの型</translation>
    </message>
    <message>
        <source>A repair fetches only what differs.</source>
        <translation>修復では異なる部分だけを取得します。</translation>
    </message>
    <message>
        <source>Name its repository or link in Tools &gt; Repair.</source>
        <translation>ツール &gt; 修復 でリポジトリまたはリンクを指定してください。</translation>
    </message>
    <message>
        <source>To keep this file, save the published model to another folder.</source>
        <translation>このファイルを残すには、公開版のモデルを別のフォルダーに保存してください。</translation>
    </message>
    <message>
        <source>Save the model to another folder.</source>
        <translation>モデルを別のフォルダーに保存してください。</translation>
    </message>
    <message>
        <source>&quot;Save as&quot; writes a copy.</source>
        <translation>「名前を付けて保存」でコピーを書き出せます。</translation>
    </message>
    <message>
        <source>&quot;Restore header&quot; puts it back.</source>
        <translation>「ヘッダーを復元」で元に戻せます。</translation>
    </message>
    <message>
        <source>The tokens %1 and %2 are both %3, which llama.cpp refuses.</source>
        <translation>トークン %1 と %2 はどちらも %3 です。llama.cpp はこれを拒否します。</translation>
    </message>
    <message>
        <source>The output is a folder, in which the files keep their published names.</source>
        <translation>出力先はフォルダーです。ファイルは公開時の名前のまま保存されます。</translation>
    </message>
    <message>
        <source>This links to %1, which is not there. Connect its disk, or remove the link.</source>
        <translation>リンク先の %1 がありません。そのディスクを接続するか、リンクを削除してください。</translation>
    </message>
    <message>
        <source>The hash of %1 still disagrees. Finding the rest may download up to %2 more.</source>
        <translation>%1 のハッシュがまだ一致しません。残りを探すには、さらに最大 %2 のダウンロードが必要です。</translation>
    </message>
    <message>
        <source>Most weights of %1 have changed since it was downloaded, which is no usual damage.</source>
        <translation>%1 の重みの大半がダウンロード後に変わっています。通常の破損ではありません。</translation>
    </message>
    <message>
        <source>%1 of %2 looks edited since it was downloaded.</source>
        <translation>%2 の %1 はダウンロード後に編集されたようです。</translation>
    </message>
    <message>
        <source>This file is not one of those that were named. A repair would replace it.</source>
        <translation>このファイルは指定されたものではありません。修復すると置き換えられます。</translation>
    </message>
    <message>
        <source>%1 does not have the hash that this file was downloaded with, so it may be the damaged one.</source>
        <translation>%1 のハッシュはこのファイルのダウンロード時のものと異なるため、破損しているのはそちらかもしれません。</translation>
    </message>
    <message>
        <source>The path that was named keeps the old revision. In the Hugging Face cache, the new one is %1.</source>
        <translation>指定されたパスは古いリビジョンのままです。新しいものは Hugging Face のキャッシュの %1 です。</translation>
    </message>
    <message>
        <source>What is published has changed too since the download.</source>
        <translation>ダウンロード後に公開版も変更されています。</translation>
    </message>
    <message>
        <source>Most weights of %1 will be replaced.</source>
        <translation>%1 の重みの大半が置き換えられます。</translation>
    </message>
    <message>
        <source>Another repair of this file is running. Wait for it to end.</source>
        <translation>このファイルの別の修復が実行中です。終了を待ってください。</translation>
    </message>
    <message>
        <source>the bytes come from the other copy.</source>
        <translation>データは別のコピーから取得します。</translation>
    </message>
    <message>
        <source>Every byte was compared, but no hash proves it.</source>
        <translation>すべてのバイトを比較しましたが、ハッシュによる証明はありません。</translation>
    </message>
    <message>
        <source>The files that were mended have their hashes. The others were not read.</source>
        <translation>修復したファイルはハッシュが一致します。その他は読み込んでいません。</translation>
    </message>
    <message>
        <source>The hash proves the weights, and your edits were kept.</source>
        <translation>重みはハッシュで確認済みで、編集内容は保持されました。</translation>
    </message>
    <message>
        <source>Every file has the hash of the other copy.</source>
        <translation>すべてのファイルが別のコピーのハッシュと一致します。</translation>
    </message>
    <message>
        <source>Every file has its published hash.</source>
        <translation>すべてのファイルが公開されたハッシュと一致します。</translation>
    </message>
    <message>
        <source>Downloaded %1.</source>
        <translation>%1 をダウンロードしました。</translation>
    </message>
    <message>
        <source>The model is published in other files, so no hash is known for %1.</source>
        <translation>モデルは別のファイルで公開されているため、%1 のハッシュは不明です。</translation>
    </message>
    <message>
        <source>An edit of %1 was interrupted. The next edit in place puts its header back.</source>
        <translation>%1 の編集が中断されました。次に直接編集するとヘッダーが復元されます。</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>マスク</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a token&apos;s type. Use %2.</source>
        <translation>「%1」はトークンの型ではありません。%2 のいずれかを使ってください。</translation>
    </message>
    <message>
        <source>Weights to fetch</source>
        <translation>取得する重み</translation>
    </message>
    <message>
        <source>Keep a header that was edited in place, and mend only the weights</source>
        <translation>直接編集したヘッダーを残し、重みだけを修復する</translation>
    </message>
    <message>
        <source>Allow it with --force, or mend only the weights with --keep-edits.</source>
        <translation>--force で許可するか、--keep-edits で重みだけを修復してください。</translation>
    </message>
    <message>
        <source>Apply or cancel what you typed for %1 first.</source>
        <translation>先に %1 への入力を適用するか取り消してください。</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>Not read</source>
        <translation>未読み込み</translation>
    </message>
    <message>
        <source>Save this work first, as it cannot be saved once the file has changed: %1.</source>
        <translation>ファイルが変わると保存できなくなるため、先に次の作業を保存してください: %1。</translation>
    </message>
    <message>
        <source>Keep my edits</source>
        <translation>編集内容を残す</translation>
    </message>
    <message>
        <source>To mend only the weights, tick &quot;Keep my edits&quot;.</source>
        <translation>重みだけを修復するには「編集内容を残す」にチェックを入れてください。</translation>
    </message>
    <message>
        <source>llama.cpp cannot apply this adapter: %1.</source>
        <translation>llama.cpp はこのアダプターを適用できません: %1。</translation>
    </message>
    <message>
        <source>a control vector has F32 vectors of one length, named from direction.1 on, unlike %1</source>
        <translation>制御ベクトルは direction.1 から始まる同じ長さの F32 ベクトルで構成されますが、%1 は異なります</translation>
    </message>
    <message>
        <source>%1 must be &quot;%2&quot;</source>
        <translation>%1 は「%2」である必要があります</translation>
    </message>
    <message>
        <source>general.architecture must be that of its base model, and is &quot;%1&quot;</source>
        <translation>general.architecture はベースモデルと同じである必要がありますが、「%1」です</translation>
    </message>
    <message>
        <source>its tensors&apos; names must end in .lora_a or .lora_b, unlike %1</source>
        <translation>テンソル名は .lora_a か .lora_b で終わる必要がありますが、%1 は異なります</translation>
    </message>
    <message>
        <source>it has only one of lora_a and lora_b for %1</source>
        <translation>%1 には lora_a と lora_b の片方しかありません</translation>
    </message>
    <message>
        <source>lora_a and lora_b differ in rank, or one is transposed, for %1</source>
        <translation>%1 の lora_a と lora_b のランクが異なるか、片方が転置されています</translation>
    </message>
    <message>
        <source>Only a LoRA adapter in GGUF can be checked against a base model.</source>
        <translation>ベースモデルと照合できるのは GGUF の LoRA アダプターだけです。</translation>
    </message>
    <message>
        <source>The base must be a model in GGUF.</source>
        <translation>ベースは GGUF のモデルである必要があります。</translation>
    </message>
    <message>
        <source>it is for the architecture %1, and the base has %2</source>
        <translation>アーキテクチャ %1 用ですが、ベースは %2 です</translation>
    </message>
    <message>
        <source>the base has no %1</source>
        <translation>ベースに %1 がありません</translation>
    </message>
    <message>
        <source>it was made for another shape of %1</source>
        <translation>%1 の別の形状向けに作られています</translation>
    </message>
    <message>
        <source>%1 is %2, but llama.cpp needs %3.</source>
        <translation>%1 は %2 ですが、llama.cpp に必要なのは %3 です。</translation>
    </message>
    <message>
        <source>%1 is absent, but llama.cpp needs %2.</source>
        <translation>%1 がありませんが、llama.cpp に必要なのは %2 です。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>%1, since %2 is %3</source>
        <translation>%1（%2 が %3 のため）</translation>
    </message>
    <message>
        <source>a divisor of %1</source>
        <translation>%1 の約数</translation>
    </message>
    <message numerus="yes">
        <source>one item for each of the %Ln layer(s)</source>
        <translation>
            <numerusform>%Ln 個のレイヤーそれぞれに 1 項目</numerusform>
        </translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 のいずれか</translation>
    </message>
    <message>
        <source>%1, the length of a head&apos;s key</source>
        <translation>%1（ヘッドのキーの長さ）</translation>
    </message>
    <message>
        <source>%1 has the type %2, which llama.cpp refuses: it needs %3.</source>
        <translation>%1 の型は %2 で、llama.cpp は拒否します。%3 が必要です。</translation>
    </message>
    <message>
        <source>llama.cpp needs keys that are not here: %1.</source>
        <translation>llama.cpp に必要なキーがありません: %1。</translation>
    </message>
    <message>
        <source>There is no tokenizer.ggml.model, so llama.cpp finds no tokenizer. Convert the model again.</source>
        <translation>tokenizer.ggml.model がないため、llama.cpp はトークナイザーを見つけられません。モデルを変換し直してください。</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which llama.cpp, as of %3, does not know. The model needs a newer version or a fork, or the name is wrong.</source>
        <translation>%1 は「%2」ですが、%3 時点の llama.cpp にはありません。新しいバージョンかフォークが必要か、名前が間違っています。</translation>
    </message>
    <message>
        <source>The tokenizer lacks %1, which llama.cpp needs. Convert the model again.</source>
        <translation>llama.cpp に必要な %1 がトークナイザーにありません。モデルを変換し直してください。</translation>
    </message>
    <message>
        <source>The command has no value after %1.</source>
        <translation>コマンドの %1 の後に値がありません。</translation>
    </message>
    <message>
        <source>llama-quantize reads %1 only in front of the files.</source>
        <translation>llama-quantize はファイル名より前にある %1 だけを読みます。</translation>
    </message>
    <message>
        <source>The preview does not show what %1 does.</source>
        <translation>プレビューには %1 の効果は表示されません。</translation>
    </message>
    <message>
        <source>The rules are in %1, which the script does not set. Paste them too.</source>
        <translation>ルールは %1 にありますが、スクリプトでは設定されていません。ルールも貼り付けてください。</translation>
    </message>
    <message>
        <source>The rules are in the file %1. Save it beside the script and import the script, or import that file.</source>
        <translation>ルールはファイル %1 にあります。スクリプトの隣に保存してスクリプトをインポートするか、そのファイルをインポートしてください。</translation>
    </message>
    <message>
        <source>%1 names the unknown type &quot;%2&quot;.</source>
        <translation>%1 に不明な型「%2」が指定されています。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no preset that Tensorscope knows.</source>
        <translation>「%1」は Tensorscope が知っているプリセットではありません。</translation>
    </message>
    <message>
        <source>The script has no rules, and no llama-quantize command with a preset.</source>
        <translation>スクリプトにはルールも、プリセット付きの llama-quantize コマンドもありません。</translation>
    </message>
    <message>
        <source>The script is longer than the limit of %1 characters.</source>
        <translation>スクリプトが上限の %1 文字を超えています。</translation>
    </message>
    <message>
        <source>The script quantizes %1 times. This is what run %2 gives.</source>
        <translation>スクリプトは %1 回量子化します。これは %2 回目の結果です。</translation>
    </message>
    <message>
        <source>%1 has the shape %2, but by %3 llama.cpp expects %4, and refuses it.</source>
        <translation>%1 の形状は %2 ですが、%3 により llama.cpp は %4 を想定し、拒否します。</translation>
    </message>
    <message numerus="yes">
        <source>So it is with %Ln more tensor(s).</source>
        <translation>
            <numerusform>ほか %Ln 個のテンソルも同様です。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1.expert_count is %2, but there are no experts, which llama.cpp refuses.</source>
        <translation>%1.expert_count は %2 ですがエキスパートがないため、llama.cpp は拒否します。</translation>
    </message>
    <message>
        <source>%1 is %2, but there are tensors of block %3, which llama.cpp refuses.</source>
        <translation>%1 は %2 ですがブロック %3 のテンソルがあるため、llama.cpp は拒否します。</translation>
    </message>
    <message>
        <source>%1 is %2, but block %3 has no tensors, which llama.cpp refuses.</source>
        <translation>%1 は %2 ですがブロック %3 にテンソルがないため、llama.cpp は拒否します。</translation>
    </message>
    <message>
        <source>llama.cpp needs tensors that are not here: %1.</source>
        <translation>llama.cpp に必要なテンソルがありません: %1。</translation>
    </message>
    <message>
        <source>llama.cpp, as of %1, has no use for these tensors in the architecture %2, and refuses a model with any to spare: %3.</source>
        <translation>%1 時点の llama.cpp はアーキテクチャ %2 でこれらのテンソルを使わず、余分なテンソルのあるモデルを拒否します: %3。</translation>
    </message>
    <message>
        <source>Norms and biases must be F32, or llama.cpp stops when it runs them on the CPU: %1.</source>
        <translation>正規化とバイアスは F32 である必要があります。そうでないと CPU での実行時に llama.cpp が停止します: %1。</translation>
    </message>
    <message>
        <source>llama.cpp, as of %1, has no architecture &quot;%2&quot;. The model needs a newer version, a fork or another program, or the name is wrong.</source>
        <translation>%1 時点の llama.cpp にアーキテクチャ「%2」はありません。新しいバージョン、フォーク、別のプログラムのいずれかが必要か、名前が間違っています。</translation>
    </message>
    <message>
        <source>quant_downloader.sh reads only a file whose name ends in .recipe or .recipe.txt.</source>
        <translation>quant_downloader.sh は名前が .recipe か .recipe.txt で終わるファイルだけを読みます。</translation>
    </message>
    <message>
        <source>Line %1: llama-quantize refuses this rule, as std::regex does not know &quot;%2&quot;.</source>
        <translation>%1 行目: std::regex は「%2」に対応していないため、llama-quantize はこのルールを拒否します。</translation>
    </message>
    <message>
        <source>Line %1: llama-quantize refuses this rule, as it ends the pattern at the first equals sign.</source>
        <translation>%1 行目: llama-quantize は最初の等号でパターンを区切るため、このルールを拒否します。</translation>
    </message>
    <message>
        <source>Line %1: llama-quantize lowers the pattern, so %2 becomes %3.</source>
        <translation>%1 行目: llama-quantize はパターンを小文字にするため、%2 は %3 になります。</translation>
    </message>
    <message>
        <source>This concerns %1.</source>
        <translation>対象: %1。</translation>
    </message>
    <message>
        <source>The quantizer copies norms, routers and other small tensors, whatever the rules say.</source>
        <translation>量子化ツールは、ルールにかかわらず正規化、ルーターなどの小さなテンソルをそのままコピーします。</translation>
    </message>
    <message>
        <source>Blocks of %1 do not fit the rows, so llama-quantize stops.</source>
        <translation>%1 のブロックが行に合わないため、llama-quantize は停止します。</translation>
    </message>
    <message>
        <source>Blocks of %1 do not fit the rows, so the quantizer takes %2.</source>
        <translation>%1 のブロックが行に合わないため、量子化ツールは %2 を使います。</translation>
    </message>
    <message>
        <source>Blocks of %1 do not fit the rows, so the quantizer takes %2, or in older builds stops.</source>
        <translation>%1 のブロックが行に合わないため、量子化ツールは %2 を使います。古いビルドでは停止します。</translation>
    </message>
    <message>
        <source>%1 needs imatrix data, which a token embedding does not get, so llama-quantize stops.</source>
        <translation>%1 には重要度行列のデータが必要ですが、トークン埋め込みにはないため、llama-quantize は停止します。</translation>
    </message>
    <message>
        <source>%1 needs imatrix data, so llama-quantize stops unless llama-imatrix ran with --process-output.</source>
        <translation>%1 には重要度行列のデータが必要です。llama-imatrix を --process-output 付きで実行していないと、llama-quantize は停止します。</translation>
    </message>
    <message>
        <source>%1 needs imatrix data, and the command has no --imatrix, so llama-quantize stops.</source>
        <translation>%1 には重要度行列のデータが必要ですが、コマンドに --imatrix がないため、llama-quantize は停止します。</translation>
    </message>
    <message>
        <source>With the preset %1, llama-quantize ignores all rules. Choose Q8_0, and add a last rule for the rest.</source>
        <translation>プリセット %1 では llama-quantize はすべてのルールを無視します。Q8_0 を選び、残りのためのルールを最後に追加してください。</translation>
    </message>
    <message>
        <source>With --pure, llama-quantize b9222 ignores all rules, as shown here. Later builds apply them.</source>
        <translation>--pure を付けると、ここに示すとおり llama-quantize b9222 はすべてのルールを無視します。以降のビルドでは適用されます。</translation>
    </message>
    <message>
        <source>This model is quantized already. llama-quantize needs its F16 or BF16 version, or --allow-requantize.</source>
        <translation>このモデルは量子化済みです。llama-quantize には F16 版か BF16 版、または --allow-requantize が必要です。</translation>
    </message>
    <message>
        <source>The types of tensors without a rule are an estimate: the presets of ik_llama.cpp make more exceptions than those of llama.cpp.</source>
        <translation>ルールのないテンソルの型は推定です。ik_llama.cpp のプリセットには llama.cpp より多くの例外があります。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tensor(s) match no rule and follow the preset %1.</source>
        <translation>
            <numerusform>%Ln 個のテンソルはどのルールにも一致せず、プリセット %1 に従います。</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1 is no rule, and is taken for a title: &quot;%2&quot;.</source>
        <translation>%1 行目はルールではないため、タイトルとして扱います:「%2」。</translation>
    </message>
    <message>
        <source>The script&apos;s variables hold more than the limit of %1 characters.</source>
        <translation>スクリプトの変数の内容が上限の %1 文字を超えています。</translation>
    </message>
    <message numerus="yes">
        <source>%1 is incomplete: it lacks %Ln file(s).</source>
        <translation>
            <numerusform>%1 は不完全です。%Ln 個のファイルがありません。</numerusform>
        </translation>
    </message>
    <message>
        <source>Keys or names end in NUL, or hold one: %1. llama.cpp reads each only up to there, but other programs, this one too, do not find them by their usual names.</source>
        <translation>キーまたは名前に NUL が含まれています: %1。llama.cpp はそこまでしか読みませんが、このプログラムを含むほかのプログラムは通常の名前で見つけられません。</translation>
    </message>
    <message>
        <source>These are stored in another shape than their true one, which exports to NumPy and safetensors restore: %1.</source>
        <translation>これらは本来と異なる形状で保存されています。NumPy と safetensors へのエクスポートでは元に戻します: %1。</translation>
    </message>
    <message>
        <source>The file holds a vocabulary and no weights. It can tokenize text, but does not run as a model.</source>
        <translation>このファイルには語彙があり、重みはありません。テキストのトークン化はできますが、モデルとしては動きません。</translation>
    </message>
    <message>
        <source>The file holds no weights, so it does not run as a model.</source>
        <translation>このファイルには重みがないため、モデルとしては動きません。</translation>
    </message>
    <message>
        <source>This is read from the copy that another program has downloaded: %1</source>
        <translation>ほかのプログラムがダウンロードしたコピーから読んでいます: %1</translation>
    </message>
    <message>
        <source>The file starts with nothing but zeros. Either its download never finished, so get it again; or llama-quantize, which writes the header last, stopped early, so run it again.</source>
        <translation>ファイルの先頭がすべてゼロです。ダウンロードが完了しなかった場合は取得し直してください。ヘッダーを最後に書く llama-quantize が途中で止まった場合は実行し直してください。</translation>
    </message>
    <message>
        <source>It holds a LoRA adapter. Convert the original with llama.cpp&apos;s convert_lora_to_gguf.py.</source>
        <translation>LoRA アダプターが入っています。元のファイルを llama.cpp の convert_lora_to_gguf.py で変換してください。</translation>
    </message>
    <message>
        <source>Get a GGUF release, or convert it with llama.cpp&apos;s convert_llama_ggml_to_gguf.py.</source>
        <translation>GGUF 版を入手するか、llama.cpp の convert_llama_ggml_to_gguf.py で変換してください。</translation>
    </message>
    <message>
        <source>It does not hold a LLaMA model, so llama.cpp cannot convert it. Get a GGUF release, or use the program that it was made for.</source>
        <translation>LLaMA モデルではないため、llama.cpp では変換できません。GGUF 版を入手するか、本来のプログラムを使ってください。</translation>
    </message>
    <message>
        <source>This may be a whisper.cpp model. GGML is that program&apos;s current format, so the file needs no conversion. To inspect the model, open its safetensors release.</source>
        <translation>whisper.cpp のモデルかもしれません。GGML はその現行形式なので、変換は不要です。モデルを調べるには safetensors 版を開いてください。</translation>
    </message>
    <message>
        <source>This is a legacy GGML container (%1), from before GGUF.</source>
        <translation>GGUF より前の古い GGML コンテナー（%1）です。</translation>
    </message>
    <message>
        <source>This is a tar archive. Unpack it first.</source>
        <translation>tar アーカイブです。先に展開してください。</translation>
    </message>
    <message>
        <source>This is probably a llamafile: a program with a GGUF file zipped into it. Take that out with unzip.</source>
        <translation>おそらく llamafile（GGUF ファイルを zip で内蔵したプログラム）です。unzip で取り出してください。</translation>
    </message>
    <message>
        <source>This is probably a file in the %1 format, which is not read here. Open the model&apos;s safetensors or GGUF release instead.</source>
        <translation>おそらく %1 形式のファイルで、ここでは読めません。モデルの safetensors 版か GGUF 版を開いてください。</translation>
    </message>
    <message>
        <source>This is probably a SentencePiece tokenizer, which has no weights. Open the model&apos;s weights file instead.</source>
        <translation>おそらく SentencePiece のトークナイザーで、重みはありません。モデルの重みファイルを開いてください。</translation>
    </message>
    <message>
        <source>This is a program or a library, not a model.</source>
        <translation>プログラムかライブラリであり、モデルではありません。</translation>
    </message>
    <message>
        <source>This is a picture, a recording or a document, not a model.</source>
        <translation>画像、録音、文書のいずれかであり、モデルではありません。</translation>
    </message>
    <message>
        <source>This is a server&apos;s error reply, not the model: &quot;%1&quot;. Fix that cause and download it again.</source>
        <translation>モデルではなくサーバーのエラー応答です:「%1」。原因を解消してダウンロードし直してください。</translation>
    </message>
    <message>
        <source>This is a git-annex pointer, not the model. Run &quot;git annex get&quot; in the clone.</source>
        <translation>モデルではなく git-annex のポインターです。クローン内で「git annex get」を実行してください。</translation>
    </message>
    <message>
        <source>This is probably a Modelfile of Ollama&apos;s. Open the file or the model that its FROM line names.</source>
        <translation>おそらく Ollama の Modelfile です。FROM 行にあるファイルかモデルを開いてください。</translation>
    </message>
    <message>
        <source>This is a text file, not a GGUF, safetensors or tpack model.</source>
        <translation>テキストファイルであり、GGUF、safetensors、tpack のモデルではありません。</translation>
    </message>
    <message>
        <source>This is a saved plan, not a model. Run it, or open the model that it names.</source>
        <translation>モデルではなく保存されたプランです。実行するか、そこに書かれたモデルを開いてください。</translation>
    </message>
    <message>
        <source>This JSON is a model&apos;s configuration or tokenizer, which has no weights. Open its folder or repository instead.</source>
        <translation>この JSON はモデルの設定かトークナイザーで、重みはありません。フォルダーかリポジトリを開いてください。</translation>
    </message>
    <message>
        <source>This is a manifest of Ollama&apos;s, and the model that it names is not beside it. Open it in Ollama&apos;s store, after a pull.</source>
        <translation>Ollama のマニフェストですが、そのモデルが隣にありません。pull した後、Ollama のストア内で開いてください。</translation>
    </message>
    <message>
        <source>It has no weight_map.</source>
        <translation>weight_map がありません。</translation>
    </message>
    <message>
        <source>The index %1 describes other files than are here: %2. A program that follows it will not load the model.</source>
        <translation>インデックス %1 はここにないファイルを指しています: %2。これに従うプログラムはモデルを読み込めません。</translation>
    </message>
    <message>
        <source>The index %1 cannot be read, so the files&apos; names say which belong together.</source>
        <translation>インデックス %1 を読めないため、ファイル名で組み合わせを判断します。</translation>
    </message>
    <message>
        <source>its header is larger than %1</source>
        <translation>ヘッダーが %1 を超えています</translation>
    </message>
    <message>
        <source>its header is not strict JSON padded with spaces</source>
        <translation>ヘッダーが空白で埋められた厳密な JSON ではありません</translation>
    </message>
    <message>
        <source>__metadata__ is not one JSON object</source>
        <translation>__metadata__ が 1 つの JSON オブジェクトではありません</translation>
    </message>
    <message>
        <source>metadata values must be strings, and that of %1 is not</source>
        <translation>メタデータの値は文字列である必要がありますが、%1 の値は異なります</translation>
    </message>
    <message>
        <source>it has no type %1</source>
        <translation>型 %1 に対応していません</translation>
    </message>
    <message>
        <source>the entry of %1 repeats a field, or has a size that is no plain integer</source>
        <translation>%1 のエントリでフィールドが重複しているか、サイズが単純な整数ではありません</translation>
    </message>
    <message>
        <source>each tensor must start where the one before it ends, and %1 does not</source>
        <translation>各テンソルは前のテンソルの直後から始まる必要がありますが、%1 は異なります</translation>
    </message>
    <message>
        <source>it has %1 unused bytes after its last tensor</source>
        <translation>最後のテンソルの後に未使用の %1 バイトがあります</translation>
    </message>
    <message>
        <source>The safetensors library refuses the file: %1.</source>
        <translation>safetensors ライブラリはこのファイルを拒否します: %1。</translation>
    </message>
    <message>
        <source>%1 (incomplete)</source>
        <translation>%1（不完全）</translation>
    </message>
    <message>
        <source>The shards count from 0, and no index says whether there should be a %1.</source>
        <translation>シャードは 0 から数えられており、%1 があるべきかどうかを示すインデックスがありません。</translation>
    </message>
    <message>
        <source>llama.cpp finds shards only by names with a hyphen and five digits, counted from 1. Rename them to %1 and so on.</source>
        <translation>llama.cpp は、ハイフンと 1 から始まる 5 桁の番号を持つ名前でしかシャードを見つけません。%1 のように名前を変更してください。</translation>
    </message>
    <message>
        <source>Missing shard %1 of %2. Its tensors are not shown.</source>
        <translation>シャード %1（全 %2）がありません。そのテンソルは表示されません。</translation>
    </message>
    <message>
        <source>Not found: %1.</source>
        <translation>見つかりません: %1。</translation>
    </message>
    <message>
        <source>Shards belong in one folder, named NAME-00001-of-%1 and so on.</source>
        <translation>シャードは NAME-00001-of-%1 のような名前で同じフォルダーに置いてください。</translation>
    </message>
    <message>
        <source>The file is whole, with all %1 tensors, but its split keys are left over and call it the first of %2 shards. llama.cpp then looks for the others, and stops.</source>
        <translation>ファイルには %1 個のテンソルがすべてありますが、残った分割キーが %2 個のシャードの 1 つ目だと示しています。llama.cpp は残りを探して停止します。</translation>
    </message>
    <message>
        <source>%1 is not the published file, so it is not used.</source>
        <translation>%1 は公開されているファイルと異なるため、使用しません。</translation>
    </message>
    <message>
        <source>%1 names %2, which holds no certificate in PEM form. Correct or unset it.</source>
        <translation>%1 が指す %2 に PEM 形式の証明書がありません。修正するか設定を解除してください。</translation>
    </message>
    <message>
        <source>The account&apos;s download allowance is used up (HTTP %1). Wait until it is renewed, or raise it on the Hub.</source>
        <translation>アカウントのダウンロード枠を使い切りました（HTTP %1）。更新を待つか、Hub で枠を増やしてください。</translation>
    </message>
    <message>
        <source>The server refused the request (HTTP %1).</source>
        <translation>サーバーがリクエストを拒否しました（HTTP %1）。</translation>
    </message>
    <message>
        <source>The Hub did not accept the token from %1, which may have expired. Public repositories are read without it.</source>
        <translation>Hub は %1 のトークンを受け付けませんでした。期限切れかもしれません。公開リポジトリはトークンなしで読みます。</translation>
    </message>
    <message>
        <source>The server says: &quot;%1&quot;</source>
        <translation>サーバーの応答:「%1」</translation>
    </message>
    <message>
        <source>For a slow mirror, raise HF_HUB_ETAG_TIMEOUT.</source>
        <translation>遅いミラーでは HF_HUB_ETAG_TIMEOUT を大きくしてください。</translation>
    </message>
    <message>
        <source>If your organization has an authority of its own, name its certificate in SSL_CERT_FILE.</source>
        <translation>組織に独自の認証局がある場合は、その証明書を SSL_CERT_FILE で指定してください。</translation>
    </message>
    <message>
        <source>Your token has no permission to read %1. Check its settings on the Hub.</source>
        <translation>トークンに %1 を読む権限がありません。Hub でトークンの設定を確認してください。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln weight(s) are packed (%1). Parameters and bits count their codes, with the scales as overhead. Shapes and values are those that are stored.</source>
        <translation>
            <numerusform>%Ln 個の重みがパックされています（%1）。パラメーター数とビット数はコードで数え、スケールはオーバーヘッドとします。形状と値は保存されているままです。</numerusform>
        </translation>
    </message>
    <message>
        <source>Packed integers are counted as stored, so the parameters are too few and the bits too many: neither the shapes nor a config.json give the width of %1.</source>
        <translation>パックされた整数を保存されたまま数えているため、パラメーター数は少なく、ビット数は多くなります。形状からも config.json からも %1 のビット幅がわかりません。</translation>
    </message>
    <message>
        <source>This file was saved, but it is only shard %1 of %2, and its name does not lead to the others. The model is incomplete.</source>
        <translation>ファイルは保存されましたが、シャード %1（全 %2）にすぎず、名前からほかのシャードをたどれません。モデルは不完全です。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) will come from the cache of another program, with no download.</source>
        <translation>
            <numerusform>%Ln 個のファイルは、ダウンロードせずにほかのプログラムのキャッシュから取得します。</numerusform>
        </translation>
    </message>
    <message>
        <source>These are written in their true shape: %1.</source>
        <translation>これらは本来の形状で書き出します: %1。</translation>
    </message>
    <message>
        <source>Preview rules, a command or a script on the model instead</source>
        <translation>代わりにルール、コマンド、スクリプトをモデルでプレビューする</translation>
    </message>
    <message>
        <source>&quot;splice SOURCE -o OUT&quot; writes it without them.</source>
        <translation>「splice SOURCE -o OUT」でそれらを除いて書き出せます。</translation>
    </message>
    <message>
        <source>&quot;edit SOURCE --set KEY=VALUE&quot; stores a known key with its type.</source>
        <translation>「edit SOURCE --set KEY=VALUE」は既知のキーを正しい型で保存します。</translation>
    </message>
    <message>
        <source>To see or hear, this model needs its projector, %1 (%2). Add --with-projector to fetch that too.</source>
        <translation>画像や音声を扱うには、このモデルのプロジェクター %1（%2）が必要です。--with-projector を付けると一緒に取得します。</translation>
    </message>
    <message>
        <source>No projector is published with this model.</source>
        <translation>このモデルにはプロジェクターが公開されていません。</translation>
    </message>
    <message>
        <source>Also the projector of a vision or audio model</source>
        <translation>画像・音声モデルのプロジェクターも取得する</translation>
    </message>
    <message>
        <source>Also this projector</source>
        <translation>このプロジェクターも取得する</translation>
    </message>
    <message>
        <source>Also check that this adapter can be applied to that model</source>
        <translation>このアダプターをそのモデルに適用できるかも確認する</translation>
    </message>
    <message>
        <source>The adapter fits that model&apos;s tensors.</source>
        <translation>アダプターはそのモデルのテンソルに適合します。</translation>
    </message>
    <message>
        <source>With its projector, for images or sound: %1 (%2)</source>
        <translation>画像・音声用のプロジェクターも含める: %1（%2）</translation>
    </message>
    <message>
        <source>Check against a base model…</source>
        <translation>ベースモデルと照合…</translation>
    </message>
    <message>
        <source>The path or link of the model that this adapter is for:</source>
        <translation>このアダプターの対象モデルのパスまたはリンク:</translation>
    </message>
    <message>
        <source>Build a hybrid without a donor to write it without them.</source>
        <translation>ドナーなしでハイブリッドを作成すると、それらを除いて書き出せます。</translation>
    </message>
    <message>
        <source>The Metadata view stores a known key with its type.</source>
        <translation>メタデータビューは既知のキーを正しい型で保存します。</translation>
    </message>
    <message>
        <source>The vocabulary has no tokens for single bytes, so llama.cpp aborts on a text with a character that is not in it.</source>
        <translation>語彙に単一バイトのトークンがないため、語彙にない文字を含むテキストで llama.cpp は異常終了します。</translation>
    </message>
    <message>
        <source>llama-quantize wants a blank after %1, not an equals sign.</source>
        <translation>llama-quantize では %1 の後は等号ではなく空白です。</translation>
    </message>
    <message>
        <source>llama-quantize refuses several rules after one --tensor-type. Give each its own.</source>
        <translation>llama-quantize は 1 つの --tensor-type に複数のルールを受け付けません。ルールごとに付けてください。</translation>
    </message>
    <message>
        <source>llama-quantize refuses a file with anything but rules, such as &quot;%1&quot;.</source>
        <translation>llama-quantize は「%1」のようなルール以外のものを含むファイルを拒否します。</translation>
    </message>
    <message>
        <source>A condition in the script may change %1. The preview takes the first value.</source>
        <translation>スクリプト内の条件で %1 が変わることがあります。プレビューは最初の値を使います。</translation>
    </message>
    <message>
        <source>llama.cpp cannot multiply with weights of plain integers or F64: %1.</source>
        <translation>llama.cpp は単純な整数や F64 の重みでは乗算できません: %1。</translation>
    </message>
    <message>
        <source>This is only a part of a model: most of the tensors that the architecture %1 needs are not here, so llama.cpp does not load it.</source>
        <translation>これはモデルの一部にすぎません。アーキテクチャ %1 に必要なテンソルの大半がないため、llama.cpp は読み込みません。</translation>
    </message>
    <message>
        <source>Weights cannot be quantized to %1, so llama-quantize stops.</source>
        <translation>重みは %1 に量子化できないため、llama-quantize は停止します。</translation>
    </message>
    <message>
        <source>Offline, only what is in a cache is known.</source>
        <translation>オフラインでは、キャッシュにあるものしかわかりません。</translation>
    </message>
    <message>
        <source>The index %1 leaves out %2, so those tensors are not shown.</source>
        <translation>インデックス %1 に %2 が含まれていないため、そのテンソルは表示されません。</translation>
    </message>
    <message>
        <source>The only file with the label %1 is a projector, not the model. To open it, give its name.</source>
        <translation>ラベル %1 のファイルはプロジェクターだけで、モデルではありません。開くにはファイル名を指定してください。</translation>
    </message>
    <message>
        <source>The file is Ollama&apos;s. Remove the model there, and pull it again.</source>
        <translation>このファイルは Ollama のものです。Ollama でモデルを削除し、もう一度 pull してください。</translation>
    </message>
    <message>
        <source>small tensors</source>
        <translation>小さなテンソル</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>型</translation>
    </message>
    <message>
        <source>A section for a model card, with a table by role</source>
        <translation>役割別の表を含むモデルカード用のセクション</translation>
    </message>
    <message>
        <source>The picture that this section shows</source>
        <translation>このセクションに表示する画像</translation>
    </message>
    <message>
        <source>No problems were found in the headers or the values.</source>
        <translation>ヘッダーにも値にも問題は見つかりませんでした。</translation>
    </message>
    <message>
        <source>No problems were found in the headers. The values have not been scanned.</source>
        <translation>ヘッダーに問題は見つかりませんでした。値はまだスキャンされていません。</translation>
    </message>
    <message>
        <source>No model is open.</source>
        <translation>モデルが開かれていません。</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>リビジョン</translation>
    </message>
    <message>
        <source>No imatrix lies beside this model. Name one with --imatrix.</source>
        <translation>このモデルの隣に imatrix がありません。--imatrix で指定してください。</translation>
    </message>
    <message>
        <source>The error is that between two models. Give both.</source>
        <translation>誤差は 2 つのモデルの間のものです。両方を指定してください。</translation>
    </message>
    <message>
        <source>Describe your machine first, with &quot;tensorscope-cli machine --save&quot;.</source>
        <translation>先に &quot;tensorscope-cli machine --save&quot; でマシンを登録してください。</translation>
    </message>
    <message>
        <source>The imatrix for the colour importance</source>
        <translation>色分け importance に使う imatrix</translation>
    </message>
    <message>
        <source>Size rows by bytes, which is the default</source>
        <translation>行の高さをバイト数に合わせる（既定）</translation>
    </message>
    <message>
        <source>Give all rows one height</source>
        <translation>すべての行を同じ高さにする</translation>
    </message>
    <message>
        <source>For several models, a table of role by model</source>
        <translation>複数のモデルでは、役割とモデルの表</translation>
    </message>
    <message>
        <source>The picture&apos;s width</source>
        <translation>画像の幅</translation>
    </message>
    <message>
        <source>The width must be from %1 to %2 pixels.</source>
        <translation>幅は %1 から %2 ピクセルの範囲で指定してください。</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>%1 行、%2 列</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>統計</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Show the whole matrix</source>
        <translation>行列全体を表示</translation>
    </message>
    <message>
        <source>Go to the fault</source>
        <translation>異常値へ移動</translation>
    </message>
    <message>
        <source>Zoom in on the first NaN or infinity</source>
        <translation>最初の NaN または無限大を拡大</translation>
    </message>
    <message>
        <source>Share done</source>
        <translation>完了した割合</translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>警告 %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>並べて表示</translation>
    </message>
    <message>
        <source>Types and bytes</source>
        <translation>型とバイト数</translation>
    </message>
    <message>
        <source>Faded: the same in both</source>
        <translation>淡色: 両方で同じ</translation>
    </message>
    <message>
        <source>Picture of the difference</source>
        <translation>差分の画像</translation>
    </message>
    <message>
        <source>Select a tensor on the maps or in the list to see both versions and their difference.</source>
        <translation>マップまたは一覧でテンソルを選ぶと、両方の版とその差分が表示されます。</translation>
    </message>
    <message>
        <source>The two models do not have %1 in the same shape.</source>
        <translation>2 つのモデルで %1 の形状が一致しません。</translation>
    </message>
    <message>
        <source>Whole tensor</source>
        <translation>テンソル全体</translation>
    </message>
    <message>
        <source>A sample of %1 rows</source>
        <translation>%1 行のサンプル</translation>
    </message>
    <message>
        <source>of parameters</source>
        <translation>パラメータ比</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>画像をコピー</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>画像をクリップボードにコピーしました。</translation>
    </message>
    <message>
        <source>Copy for model card</source>
        <translation>モデルカード用にコピー</translation>
    </message>
    <message>
        <source>The Markdown is on the clipboard. Upload the picture as %1.</source>
        <translation>Markdown をクリップボードにコピーしました。画像は %1 という名前でアップロードしてください。</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 ピクセル</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>Model card</source>
        <translation>モデルカード</translation>
    </message>
    <message>
        <source>Wide</source>
        <translation>ワイド</translation>
    </message>
    <message>
        <source>From a donor</source>
        <translation>ドナー由来</translation>
    </message>
    <message>
        <source>%1 against the base</source>
        <translation>ベース比 %1</translation>
    </message>
    <message>
        <source>As llama.cpp expects, or else text</source>
        <translation>llama.cpp が想定する型、なければテキスト</translation>
    </message>
    <message>
        <source>Add Key</source>
        <translation>キーを追加</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>新しいキー</translation>
    </message>
    <message>
        <source>New value</source>
        <translation>新しい値</translation>
    </message>
    <message>
        <source>A list is written as [1, 2, 3]</source>
        <translation>リストは [1, 2, 3] のように書きます</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>bits per layer</source>
        <translation>層ごとのビット数</translation>
    </message>
    <message>
        <source>bits</source>
        <translation>ビット</translation>
    </message>
    <message>
        <source>Truncated or overlapping</source>
        <translation>途切れている、または重複</translation>
    </message>
    <message>
        <source>The bars beside the picture are the root mean square of each column and row. Outliers are amber.</source>
        <translation>画像の横の棒は各列と各行の二乗平均平方根です。外れ値は琥珀色で示されます。</translation>
    </message>
    <message>
        <source>Chunks: %1, each of %2 tokens</source>
        <translation>チャンク: %1（各 %2 トークン）</translation>
    </message>
    <message>
        <source>A map of the tensors</source>
        <translation>テンソルのマップ</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>%1 用</translation>
    </message>
    <message>
        <source>The file is truncated at the very start of its header. Download it again.</source>
        <translation>ファイルがヘッダーの先頭で途切れています。もう一度ダウンロードしてください。</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>無制限</translation>
    </message>
    <message>
        <source>A table compares models. Give several, or their repository.</source>
        <translation>表は複数のモデルを比較します。複数のモデルかそのリポジトリを指定してください。</translation>
    </message>
    <message>
        <source>This comparison cannot be coloured by %1.</source>
        <translation>この比較は %1 で色分けできません。</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全体</translation>
    </message>
    <message>
        <source>Statistics of all experts</source>
        <translation>全エキスパートの統計</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>問題 %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Bytes gained</source>
        <translation>増えたバイト数</translation>
    </message>
    <message>
        <source>Bytes lost</source>
        <translation>減ったバイト数</translation>
    </message>
    <message>
        <source>B − A, on its own scale</source>
        <translation>B − A（独自のスケール）</translation>
    </message>
    <message>
        <source>This key is there already. Choose it in the list to edit it.</source>
        <translation>このキーはすでにあります。編集するには一覧で選んでください。</translation>
    </message>
    <message>
        <source>Extract…</source>
        <translation>抽出…</translation>
    </message>
    <message>
        <source>Amber is far from the others. Red is all zero, or not finite.</source>
        <translation>琥珀色は他から大きく外れています。赤はすべてゼロか、有限でない値を含みます。</translation>
    </message>
    <message>
        <source>%1 (log scale)</source>
        <translation>%1（対数目盛）</translation>
    </message>
    <message>
        <source>A font cannot have more than %1 glyphs.</source>
        <translation>フォントのグリフ数は %1 を超えられません。</translation>
    </message>
    <message>
        <source>This is not a font that FreeType can read. TTF, OTF, TTC, WOFF, WOFF2 and Type 1 work.</source>
        <translation>FreeType が読めるフォントではありません。TTF、OTF、TTC、WOFF、WOFF2、Type 1 に対応しています。</translation>
    </message>
    <message>
        <source>These damaged glyphs are left blank: %1.</source>
        <translation>次の破損したグリフは空白のままです: %1。</translation>
    </message>
    <message>
        <source>FreeType refuses the font that this file&apos;s tables and keys make.</source>
        <translation>このファイルのテーブルとキーから作ったフォントを FreeType が受け付けません。</translation>
    </message>
    <message>
        <source>Kerning and marks are placed as in the variable font&apos;s default instance.</source>
        <translation>カーニングと記号の位置は、バリアブルフォントの既定のインスタンスのままです。</translation>
    </message>
    <message>
        <source>Hinting is missing, as the outlines were built anew.</source>
        <translation>アウトラインを作り直したため、ヒンティングはありません。</translation>
    </message>
    <message>
        <source>The licence or another name is cut short, as a font has room for 32,767 characters.</source>
        <translation>フォントに入るのは 32,767 文字までのため、ライセンスまたは他の名前を切り詰めました。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln character(s) are missing, as their glyphs are damaged or are composites whose parts are not stored: %1.</source>
        <translation>
            <numerusform>グリフが破損しているか、部品が保存されていない複合グリフのため、%Ln 文字が欠けています: %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Kerning, ligatures and other layout tables, glyphs without a code point, and hinting are missing, as format %1 does not store them.</source>
        <translation>形式 %1 には保存されないため、カーニング、合字などのレイアウトテーブル、コードポイントのないグリフ、ヒンティングはありません。</translation>
    </message>
    <message>
        <source>The ascender, the descender and the line gap are missing, so the line spacing is an estimate.</source>
        <translation>アセンダー、ディセンダー、行間がないため、行送りは推定値です。</translation>
    </message>
    <message>
        <source>The licence text is missing.</source>
        <translation>ライセンス文がありません。</translation>
    </message>
    <message>
        <source>Several faces are called &quot;%1&quot;. The faces are: %2.</source>
        <translation>&quot;%1&quot; という名前のフェイスが複数あります。フェイス: %2。</translation>
    </message>
    <message>
        <source>There is no face %1. The faces are: %2.</source>
        <translation>フェイス %1 はありません。フェイス: %2。</translation>
    </message>
    <message>
        <source>%1 is not a variable font with named instances.</source>
        <translation>%1 は名前付きインスタンスを持つバリアブルフォントではありません。</translation>
    </message>
    <message>
        <source>There is no instance &quot;%1&quot;. The instances are: %2.</source>
        <translation>インスタンス &quot;%1&quot; はありません。インスタンス: %2。</translation>
    </message>
    <message>
        <source>Stylistic set %1</source>
        <translation>スタイルセット %1</translation>
    </message>
    <message>
        <source>Character variant %1</source>
        <translation>文字バリアント %1</translation>
    </message>
    <message>
        <source>Small capitals from capitals</source>
        <translation>大文字からのスモールキャップ</translation>
    </message>
    <message>
        <source>Contextual alternates</source>
        <translation>前後関係に依存する字形</translation>
    </message>
    <message>
        <source>Forms for capitals</source>
        <translation>大文字用の字形</translation>
    </message>
    <message>
        <source>Discretionary ligatures</source>
        <translation>任意の合字</translation>
    </message>
    <message>
        <source>Final forms</source>
        <translation>語末形</translation>
    </message>
    <message>
        <source>Fractions</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>Initial forms</source>
        <translation>語頭形</translation>
    </message>
    <message>
        <source>Kerning</source>
        <translation>カーニング</translation>
    </message>
    <message>
        <source>Ligatures</source>
        <translation>合字</translation>
    </message>
    <message>
        <source>Local forms</source>
        <translation>地域別の字形</translation>
    </message>
    <message>
        <source>Placing of marks</source>
        <translation>記号の配置</translation>
    </message>
    <message>
        <source>Medial forms</source>
        <translation>語中形</translation>
    </message>
    <message>
        <source>Old-style figures</source>
        <translation>オールドスタイル数字</translation>
    </message>
    <message>
        <source>Required ligatures</source>
        <translation>必須の合字</translation>
    </message>
    <message>
        <source>Stylistic alternates</source>
        <translation>デザインのバリエーション</translation>
    </message>
    <message>
        <source>Small capitals</source>
        <translation>スモールキャップ</translation>
    </message>
    <message>
        <source>Subscript</source>
        <translation>下付き</translation>
    </message>
    <message>
        <source>Superscript</source>
        <translation>上付き</translation>
    </message>
    <message>
        <source>Tabular figures</source>
        <translation>等幅数字</translation>
    </message>
    <message>
        <source>Slashed zero</source>
        <translation>スラッシュ付きゼロ</translation>
    </message>
    <message>
        <source>The font&apos;s table %1 is listed, but its tensor is not in the file.</source>
        <translation>フォントのテーブル %1 は一覧にありますが、そのテンソルがファイルにありません。</translation>
    </message>
    <message>
        <source>The font&apos;s table %1 is cut off, overlaps another tensor or is too large.</source>
        <translation>フォントのテーブル %1 は途切れているか、他のテンソルと重なっているか、大きすぎます。</translation>
    </message>
    <message>
        <source>The font&apos;s table %1 is damaged: it does not match its checksum.</source>
        <translation>フォントのテーブル %1 は破損しています: チェックサムが一致しません。</translation>
    </message>
    <message>
        <source>The font&apos;s table %1 is damaged: HarfBuzz cannot use it.</source>
        <translation>フォントのテーブル %1 は破損しています: HarfBuzz で使用できません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a feature such as smcp, -liga or salt=2.</source>
        <translation>&quot;%1&quot; は smcp、-liga、salt=2 のような機能指定ではありません。</translation>
    </message>
    <message>
        <source>The original font had no layout tables, so text is set plainly: without kerning, ligatures or joining.</source>
        <translation>元のフォントにレイアウトテーブルがないため、カーニング、合字、連結なしで単純に並べます。</translation>
    </message>
    <message>
        <source>A font GGUF of format %1 has no layout tables, so text is set plainly: without kerning, ligatures or joining. Encode the original font again to get them.</source>
        <translation>形式 %1 のフォント GGUF にはレイアウトテーブルがないため、カーニング、合字、連結なしで単純に並べます。必要なら元のフォントをもう一度エンコードしてください。</translation>
    </message>
    <message>
        <source>The font&apos;s table %1 is missing or damaged, so text is set plainly: without kerning, ligatures or joining.</source>
        <translation>フォントのテーブル %1 がないか破損しているため、カーニング、合字、連結なしで単純に並べます。</translation>
    </message>
    <message>
        <source>This collection has several faces, and the first was stored. Choose with --face: %1.</source>
        <translation>このコレクションには複数のフェイスがあり、最初のものを保存しました。--face で選べます: %1。</translation>
    </message>
    <message>
        <source>This is a variable font, and its default, %1, was stored. Choose with --instance: %2.</source>
        <translation>これはバリアブルフォントで、既定の %1 を保存しました。--instance で選べます: %2。</translation>
    </message>
    <message>
        <source>A font is written as .ttf or .otf.</source>
        <translation>フォントは .ttf または .otf として書き出します。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln composite(s) were put together from the parts that Unicode and their boxes point to.</source>
        <translation>
            <numerusform>%Ln 個の複合グリフを、Unicode と境界ボックスから推定した部品で組み立てました。</numerusform>
        </translation>
    </message>
    <message>
        <source>The outlines are cubic. Such a font is usually named .otf.</source>
        <translation>アウトラインは 3 次曲線です。この種のフォントは通常 .otf と名付けます。</translation>
    </message>
    <message>
        <source>A TTF, OTF, TTC, WOFF, WOFF2 or Type 1 file</source>
        <translation>TTF、OTF、TTC、WOFF、WOFF2、Type 1 のファイル</translation>
    </message>
    <message>
        <source>The face of a collection, by its name or its number from 0</source>
        <translation>コレクションのフェイス（名前、または 0 からの番号）</translation>
    </message>
    <message>
        <source>A named instance of a variable font</source>
        <translation>バリアブルフォントの名前付きインスタンス</translation>
    </message>
    <message>
        <source>Write an installable font</source>
        <translation>インストールできるフォントを書き出す</translation>
    </message>
    <message>
        <source>U+00E9, a character, a glyph name or gid42</source>
        <translation>U+00E9、文字、グリフ名、または gid42</translation>
    </message>
    <message>
        <source>Offset in x</source>
        <translation>x オフセット</translation>
    </message>
    <message>
        <source>Offset in y</source>
        <translation>y オフセット</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>クラスター</translation>
    </message>
    <message>
        <source>Code point</source>
        <translation>コードポイント</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>文字数</translation>
    </message>
    <message>
        <source>Set a line of text</source>
        <translation>1 行のテキストを組む</translation>
    </message>
    <message>
        <source>Switch features, as in smcp,-liga</source>
        <translation>機能を切り替える（例: smcp,-liga）</translation>
    </message>
    <message>
        <source>The direction; by default that of the text</source>
        <translation>書字方向（既定はテキストの方向）</translation>
    </message>
    <message>
        <source>The language of the text, as in sr</source>
        <translation>テキストの言語（例: sr）</translation>
    </message>
    <message>
        <source>Set a line that mixes directions or scripts, as an editor does</source>
        <translation>方向や文字体系が混在する行をエディターと同様に組む</translation>
    </message>
    <message>
        <source>List or find glyphs</source>
        <translation>グリフを一覧または検索する</translation>
    </message>
    <message>
        <source>Only those without a code point</source>
        <translation>コードポイントのないものだけ</translation>
    </message>
    <message>
        <source>Count the characters by Unicode block</source>
        <translation>Unicode ブロックごとに文字を数える</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>フェイス</translation>
    </message>
    <message>
        <source>Instance</source>
        <translation>インスタンス</translation>
    </message>
    <message>
        <source>The whole variable font, shown as %1</source>
        <translation>バリアブルフォント全体（%1 として表示）</translation>
    </message>
    <message>
        <source>%1   glyph %2, without a code point</source>
        <translation>%1   グリフ %2、コードポイントなし</translation>
    </message>
    <message>
        <source>%1 at %2, %3</source>
        <translation>%1（位置 %2, %3）</translation>
    </message>
    <message>
        <source>Export glyph…</source>
        <translation>グリフをエクスポート…</translation>
    </message>
    <message>
        <source>Save as font…</source>
        <translation>フォントとして保存…</translation>
    </message>
    <message>
        <source>Without a code point</source>
        <translation>コードポイントなし</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>機能</translation>
    </message>
    <message>
        <source>Click a glyph, or use the arrow keys, to open it.</source>
        <translation>グリフをクリックするか矢印キーで選ぶと開きます。</translation>
    </message>
    <message>
        <source>No character has a usable glyph in this file, so it gives no font.</source>
        <translation>このファイルには使えるグリフを持つ文字がないため、フォントを作れません。</translation>
    </message>
    <message>
        <source>The font&apos;s encoding cannot be converted to Unicode. Its one-byte codes were moved to U+F000 and up, but for those known to be ASCII, and longer ones have no code point.</source>
        <translation>フォントのエンコーディングを Unicode に変換できません。1 バイトのコードは ASCII と分かるものを除き U+F000 以降に移し、それより長いコードにはコードポイントがありません。</translation>
    </message>
    <message>
        <source>The file has no glyph ids, so a glyph&apos;s number is its position in the file.</source>
        <translation>ファイルにグリフ ID がないため、グリフの番号はファイル内の位置です。</translation>
    </message>
    <message>
        <source>The text; after -- if it starts with a dash</source>
        <translation>テキスト（ハイフンで始まる場合は -- の後に指定）</translation>
    </message>
    <message>
        <source>Shard %1 is there twice, which a map cannot show.</source>
        <translation>シャード %1 が 2 回含まれており、マップでは表せません。</translation>
    </message>
    <message>
        <source>Another program has this file open. Close it there, and try again.</source>
        <translation>別のプログラムがこのファイルを開いています。そちらで閉じてから、もう一度お試しください。</translation>
    </message>
    <message>
        <source>Windows keeps the name %1 for a device. Choose another.</source>
        <translation>Windows では %1 という名前はデバイス用に予約されています。別の名前を選んでください。</translation>
    </message>
    <message>
        <source>On Windows, a name can neither hold any of %1 nor end in a dot or a space.</source>
        <translation>Windows では、名前に %1 を含めることも、末尾をピリオドや空白にすることもできません。</translation>
    </message>
</context>
</TS>
