<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.tensorscope.Tensorscope</id>
  <name>Tensorscope</name>
  <summary>Inspect, compare, download and splice GGUF models</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Tensorscope shows which quantization each tensor of a model has, as a heatmap, without downloading the model.
      It downloads just the tensors you pick and splices them into hybrids. It also opens safetensors files, ternary
      packs and fonts stored as GGUF.
    </p>
  </description>
  <launchable type="desktop-id">org.tensorscope.Tensorscope.desktop</launchable>
  <provides>
    <binary>tensorscope</binary>
    <binary>tensorscope-cli</binary>
    <mediatype>application/x-gguf</mediatype>
    <mediatype>application/x-tpack</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
