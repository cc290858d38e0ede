<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gguf">
    <comment>GGUF model</comment>
    <magic priority="60"><match type="string" offset="0" value="GGUF"/></magic>
    <glob pattern="*.gguf"/>
  </mime-type>
  <mime-type type="application/x-tpack">
    <comment>Ternary model pack</comment>
    <magic priority="60">
      <match type="string" offset="0" value="TCP1"><match type="string" offset="8" value="{"/></match>
    </magic>
    <glob pattern="*.tpack"/>
  </mime-type>
</mime-info>
