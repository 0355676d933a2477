<?xml version="1.0" encoding="UTF-8"?>
<!-- The Chinese is model-translated. -->
<component type="desktop-application">
  <id>org.kernelscope.Kernelscope</id>
  <name>Kernelscope</name>
  <summary>Explore runs in which language models write GPU kernels</summary>
  <summary xml:lang="zh-CN">浏览语言模型编写 GPU 内核的运行记录</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Kernelscope opens the log of a run and shows where its episodes stopped, why, and how fast they got. It steps
      through a kernel's diffs turn by turn, compares two runs, and re-runs a kernel on your GPU to learn whether its
      speedup is real.
    </p>
    <p>It also opens benchmark logs, finds regressions in their histories, and exports figures and training sets.</p>
  </description>
  <launchable type="desktop-id">org.kernelscope.Kernelscope.desktop</launchable>
  <provides>
    <binary>kernelscope</binary>
    <binary>kernelscope-runner</binary>
    <mediatype>application/jsonl</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
