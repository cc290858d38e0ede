<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Tr</name>
    <message numerus="yes">
        <source>%1 holds %Ln NaN value(s).</source>
        <translation>
            <numerusform>%1 holds %Ln NaN value.</numerusform>
            <numerusform>%1 holds %Ln NaN values.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %Ln infinite value(s).</source>
        <translation>
            <numerusform>%1 holds %Ln infinite value.</numerusform>
            <numerusform>%1 holds %Ln infinite values.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The values of %Ln tensor(s) were not checked: there is no decoder for %1.</source>
        <translation>
            <numerusform>The values of %Ln tensor were not checked: there is no decoder for %1.</numerusform>
            <numerusform>The values of %Ln tensors were not checked: there is no decoder for %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tensor(s), %1 at %2 bpw, %3 to download</source>
        <translation>
            <numerusform>%Ln tensor, %1 at %2 bpw, %3 to download</numerusform>
            <numerusform>%Ln tensors, %1 at %2 bpw, %3 to download</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tensor(s) match no rule and keep their type.</source>
        <translation>
            <numerusform>%Ln tensor matches no rule and keeps its type.</numerusform>
            <numerusform>%Ln tensors match no rule and keep their type.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln glyph(s)</source>
        <translation>
            <numerusform>%Ln glyph</numerusform>
            <numerusform>%Ln glyphs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln file</numerusform>
            <numerusform>%Ln files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tensor(s) could not be compared: %1</source>
        <translation>
            <numerusform>%Ln tensor could not be compared: %1</numerusform>
            <numerusform>%Ln tensors could not be compared: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln contour(s)</source>
        <translation>
            <numerusform>%Ln contour</numerusform>
            <numerusform>%Ln contours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln point</numerusform>
            <numerusform>%Ln points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tensor(s)</source>
        <translation>
            <numerusform>%Ln tensor</numerusform>
            <numerusform>%Ln tensors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln shard(s)</source>
        <translation>
            <numerusform>%Ln shard</numerusform>
            <numerusform>%Ln shards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) not saved yet. Saving writes a new file, and leaves the source as it is.</source>
        <translation>
            <numerusform>%Ln change not saved yet. Saving writes a new file, and leaves the source as it is.</numerusform>
            <numerusform>%Ln changes not saved yet. Saving writes a new file, and leaves the source as it is.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) still running. What is done is kept, and you can resume after the next start.</source>
        <translation>
            <numerusform>%Ln job still running. What is done is kept, and you can resume after the next start.</numerusform>
            <numerusform>%Ln jobs still running. What is done is kept, and you can resume after the next start.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s), %1 to download</source>
        <translation>
            <numerusform>%Ln file, %1 to download</numerusform>
            <numerusform>%Ln files, %1 to download</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s), %1</source>
        <translation>
            <numerusform>%Ln change, %1</numerusform>
            <numerusform>%Ln changes, %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A hybrid of %Ln rule(s)</source>
        <translation>
            <numerusform>A hybrid of %Ln rule</numerusform>
            <numerusform>A hybrid of %Ln rules</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) to the metadata</source>
        <translation>
            <numerusform>%Ln change to the metadata</numerusform>
            <numerusform>%Ln changes to the metadata</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>… and %Ln more line(s)</source>
        <translation>
            <numerusform>… and %Ln more line</numerusform>
            <numerusform>… and %Ln more lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tensor(s) with another type, shape or name</source>
        <translation>
            <numerusform>%Ln tensor with another type, shape or name</numerusform>
            <numerusform>%Ln tensors with another type, shape or name</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %1 tokens, but %2 has %Ln item(s).</source>
        <translation>
            <numerusform>There are %1 tokens, but %2 has %Ln item.</numerusform>
            <numerusform>There are %1 tokens, but %2 has %Ln items.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %1 tokens, but %2 has %Ln row(s), which llama.cpp refuses.</source>
        <translation>
            <numerusform>There are %1 tokens, but %2 has %Ln row, which llama.cpp refuses.</numerusform>
            <numerusform>There are %1 tokens, but %2 has %Ln rows, which llama.cpp refuses.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tensor(s) with other values</source>
        <translation>
            <numerusform>%Ln tensor with other values</numerusform>
            <numerusform>%Ln tensors with other values</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The new header is %Ln byte(s) longer than the room before the tensors.</source>
        <translation>
            <numerusform>The new header is %Ln byte longer than the room before the tensors.</numerusform>
            <numerusform>The new header is %Ln bytes longer than the room before the tensors.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) to update:</source>
        <translation>
            <numerusform>%Ln file to update:</numerusform>
            <numerusform>%Ln files to update:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) to mend:</source>
        <translation>
            <numerusform>%Ln file to mend:</numerusform>
            <numerusform>%Ln files to mend:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) fit in place, with %1 to spare.</source>
        <translation>
            <numerusform>%Ln change fits in place, with %1 to spare.</numerusform>
            <numerusform>%Ln changes fit in place, with %1 to spare.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) written in place, with %1 to spare.</source>
        <translation>
            <numerusform>%Ln change written in place, with %1 to spare.</numerusform>
            <numerusform>%Ln changes written in place, with %1 to spare.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) not saved yet. The new header fits in place of the old.</source>
        <translation>
            <numerusform>%Ln change not saved yet. The new header fits in place of the old.</numerusform>
            <numerusform>%Ln changes not saved yet. The new header fits in place of the old.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>one item for each of the %Ln layer(s)</source>
        <translation>
            <numerusform>one item for its %Ln layer</numerusform>
            <numerusform>one item for each of the %Ln layers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So it is with %Ln more tensor(s).</source>
        <translation>
            <numerusform>So it is with %Ln more tensor.</numerusform>
            <numerusform>So it is with %Ln more tensors.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tensor(s) match no rule and follow the preset %1.</source>
        <translation>
            <numerusform>%Ln tensor matches no rule and follows the preset %1.</numerusform>
            <numerusform>%Ln tensors match no rule and follow the preset %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is incomplete: it lacks %Ln file(s).</source>
        <translation>
            <numerusform>%1 is incomplete: it lacks %Ln file.</numerusform>
            <numerusform>%1 is incomplete: it lacks %Ln files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln weight(s) are packed (%1). Parameters and bits count their codes, with the scales as overhead. Shapes and values are those that are stored.</source>
        <translation>
            <numerusform>%Ln weight is packed (%1). Parameters and bits count its codes, with the scales as overhead. Shapes and values are those that are stored.</numerusform>
            <numerusform>%Ln weights are packed (%1). Parameters and bits count their codes, with the scales as overhead. Shapes and values are those that are stored.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) will come from the cache of another program, with no download.</source>
        <translation>
            <numerusform>%Ln file will come from the cache of another program, with no download.</numerusform>
            <numerusform>%Ln files will come from the cache of another program, with no download.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln warning</numerusform>
            <numerusform>%Ln warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln problem</numerusform>
            <numerusform>%Ln problems</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln character(s) are missing, as their glyphs are damaged or are composites whose parts are not stored: %1.</source>
        <translation>
            <numerusform>%Ln character is missing, as its glyph is damaged or is a composite whose parts are not stored: %1.</numerusform>
            <numerusform>%Ln characters are missing, as their glyphs are damaged or are composites whose parts are not stored: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln composite(s) were put together from the parts that Unicode and their boxes point to.</source>
        <translation>
            <numerusform>%Ln composite was put together from the parts that Unicode and its box point to.</numerusform>
            <numerusform>%Ln composites were put together from the parts that Unicode and their boxes point to.</numerusform>
        </translation>
    </message>
</context>
</TS>
