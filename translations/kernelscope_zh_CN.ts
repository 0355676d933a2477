<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated. No native speaker has reviewed it. -->
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>ks::Appearance</name>
    <message>
        <source>T&amp;heme</source>
        <translation>主题(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>Te&amp;xt Size</source>
        <translation>文字大小(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Larger</source>
        <translation>放大(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Smaller</source>
        <translation>缩小(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Usual</source>
        <translation>默认(&amp;U)</translation>
    </message>
    <message>
        <source>Text size: %1%</source>
        <translation>文字大小：%1%</translation>
    </message>
</context>
<context>
    <name>ks::AssemblyView</name>
    <message>
        <source>Source</source>
        <translation>源代码</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>汇编</translation>
    </message>
    <message>
        <source>Kernel and language</source>
        <translation>内核与语言</translation>
    </message>
</context>
<context>
    <name>ks::BaselineBar</name>
    <message>
        <source>Level</source>
        <translation>级别</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Choose Baseline</source>
        <translation>选择基线</translation>
    </message>
    <message>
        <source>A baseline supplies PyTorch&apos;s times where the log has none.</source>
        <translation>日志缺少 PyTorch 的耗时数据时，由基线提供。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1，来自%2</translation>
    </message>
    <message>
        <source>As the run says</source>
        <translation>以运行记录为准</translation>
    </message>
</context>
<context>
    <name>ks::BatchBar</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>cancelling</source>
        <translation>正在取消</translation>
    </message>
    <message>
        <source>And %L1 more, which the tooltip lists.</source>
        <translation>另有 %L1 项，详见悬停提示。</translation>
    </message>
</context>
<context>
    <name>ks::BatchDesk</name>
    <message>
        <source>Not Compared</source>
        <translation>未能比较</translation>
    </message>
    <message>
        <source>Not Imported</source>
        <translation>未能导入</translation>
    </message>
    <message>
        <source>&amp;Audit Run…</source>
        <translation>审计运行(&amp;A)…</translation>
    </message>
    <message>
        <source>Measure Baselin&amp;e…</source>
        <translation>测量基线(&amp;E)…</translation>
    </message>
    <message>
        <source>Import &amp;Audit…</source>
        <translation>导入审计(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>继续(&amp;R)</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>取消(&amp;C)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Compare with the &amp;Log</source>
        <translation>与日志比较(&amp;L)</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>&amp;Export Audit…</source>
        <translation>导出审计(&amp;E)…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>&amp;Use Baseline for This Run</source>
        <translation>将基线用于此运行(&amp;U)</translation>
    </message>
    <message>
        <source>Use for This Run</source>
        <translation>用于此运行</translation>
    </message>
    <message>
        <source>The run is still being read. Audit it when that is done.</source>
        <translation>此运行仍在读取中，请在读完后再审计。</translation>
    </message>
    <message>
        <source>Cannot make a temporary folder: %1</source>
        <translation>无法创建临时文件夹：%1</translation>
    </message>
    <message>
        <source>Import Audit</source>
        <translation>导入审计</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>正在导入…</translation>
    </message>
    <message>
        <source>Rules of Re-runs</source>
        <translation>重跑规则</translation>
    </message>
    <message>
        <source>Rules of Re-run&amp;s…</source>
        <translation>重跑规则(&amp;S)…</translation>
    </message>
</context>
<context>
    <name>ks::BatchJob</name>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>Audit of %1 on %2</source>
        <translation>在 %2 上审计 %1</translation>
    </message>
    <message>
        <source>Baseline on %1</source>
        <translation>在 %1 上测量基线</translation>
    </message>
</context>
<context>
    <name>ks::BenchmarkControls</name>
    <message>
        <source>The provider that speedups and savings are over</source>
        <translation>计算加速比和节省量时所对比的实现方</translation>
    </message>
    <message>
        <source>Over each kernel&apos;s usual baseline</source>
        <translation>相对各内核的默认基线</translation>
    </message>
    <message>
        <source>Over %1</source>
        <translation>相对 %1</translation>
    </message>
    <message>
        <source>Total results</source>
        <translation>结果总数</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>How many results an evaluation will write. It gives the time left.</source>
        <translation>一次评测将写入的结果数，用于估算剩余时间。</translation>
    </message>
    <message>
        <source>Leave out zero rewards</source>
        <translation>排除零奖励</translation>
    </message>
    <message>
        <source>Do not count results whose reward is 0, nor their walltimes</source>
        <translation>不计入奖励为 0 的结果及其实际耗时</translation>
    </message>
    <message>
        <source>A row for each folder</source>
        <translation>每个文件夹一行</translation>
    </message>
    <message>
        <source>Keep apart the folders of one experiment, time and config</source>
        <translation>将实验、时间和配置相同的文件夹分开列出</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>实现方</translation>
    </message>
    <message>
        <source>Category of kernels</source>
        <translation>内核类别</translation>
    </message>
    <message>
        <source>All categories</source>
        <translation>所有类别</translation>
    </message>
    <message>
        <source>Which snapshots are listed</source>
        <translation>列出哪些快照</translation>
    </message>
    <message>
        <source>Commits and releases</source>
        <translation>提交和发布版本</translation>
    </message>
    <message>
        <source>Commits</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>Releases</source>
        <translation>发布版本</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>How many snapshots are shown; 0 for all</source>
        <translation>显示的快照数；0 表示全部</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>参照</translation>
    </message>
    <message>
        <source>The reference that cells are held against</source>
        <translation>各单元格与之比较的参照</translation>
    </message>
    <message>
        <source>Golden commits</source>
        <translation>基准提交</translation>
    </message>
    <message>
        <source>Oldest comparable</source>
        <translation>最早的可比快照</translation>
    </message>
    <message>
        <source>Pair across GPUs</source>
        <translation>跨 GPU 配对</translation>
    </message>
    <message>
        <source>Also pair cases that differ only in their GPU</source>
        <translation>仅 GPU 不同的用例也进行配对</translation>
    </message>
    <message>
        <source>Pair across configs</source>
        <translation>跨配置配对</translation>
    </message>
    <message>
        <source>Also pair cases that differ only in their config</source>
        <translation>仅配置不同的用例也进行配对</translation>
    </message>
    <message>
        <source>Divides each ratio by that of these providers for the same case, which takes out the machine&apos;s drift</source>
        <translation>将各比值除以这些实现方在同一用例上的比值，以剔除机器的漂移</translation>
    </message>
    <message>
        <source>No control</source>
        <translation>无对照</translation>
    </message>
    <message>
        <source>Control: all but %1</source>
        <translation>对照：%1 以外的全部</translation>
    </message>
    <message>
        <source>Control: %1</source>
        <translation>对照：%1</translation>
    </message>
    <message>
        <source>Filter of %1</source>
        <translation>%1 的筛选条件</translation>
    </message>
    <message>
        <source>Filter %1, such as  gpu:H100</source>
        <translation>筛选 %1，如  gpu:H100</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>The least change that counts, either way</source>
        <translation>计入的最小变化，不论方向</translation>
    </message>
    <message>
        <source>Last</source>
        <comment>so many snapshots</comment>
        <translation>最近</translation>
    </message>
</context>
<context>
    <name>ks::BenchmarkDocument</name>
    <message>
        <source>%1 What was read before is still shown.</source>
        <translation>%1 仍显示之前读取的内容。</translation>
    </message>
    <message>
        <source>%1 The usual options apply instead.</source>
        <translation>%1 已改用默认选项。</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>读取已取消。</translation>
    </message>
    <message>
        <source>Select a row to see it here.</source>
        <translation>选择一行即可在此查看。</translation>
    </message>
</context>
<context>
    <name>ks::BenchmarkPage</name>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Clear the Filter</source>
        <translation>清除筛选</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>&amp;Export Report…</source>
        <translation>导出报告(&amp;E)…</translation>
    </message>
    <message>
        <source>Use This Snapshot as the &amp;Reference</source>
        <translation>将此快照用作参照(&amp;R)</translation>
    </message>
    <message>
        <source>Fi&amp;lter</source>
        <translation>筛选(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Controls</source>
        <translation>控件(&amp;C)</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>所选项</translation>
    </message>
    <message>
        <source>&amp;Warnings</source>
        <translation>警告(&amp;W)</translation>
    </message>
    <message>
        <source>Compare &amp;With…</source>
        <translation>比较(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Swap A and B</source>
        <translation>交换 A 和 B(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>重新加载(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Cancel Loading</source>
        <translation>取消加载(&amp;C)</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>A: %1
B: %2</source>
        <translation>A：%1
B：%2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln measurement(s)</source>
        <translation>
            <numerusform>%Ln 个测量值</numerusform>
        </translation>
    </message>
    <message>
        <source>following</source>
        <translation>跟踪中</translation>
    </message>
    <message numerus="yes">
        <source>%Ln case(s)</source>
        <translation>
            <numerusform>%Ln 个用例</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln snapshot(s)</source>
        <translation>
            <numerusform>%Ln 个快照</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln size(s)</source>
        <translation>
            <numerusform>%Ln 个规模</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %L2 shown</source>
        <translation>%1，显示 %L2 个</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Search kernels, or filter, such as  status:regressed  change&gt;20%  x&gt;4096</source>
        <translation>搜索内核或筛选，如  status:regressed  change&gt;20%  x&gt;4096</translation>
    </message>
    <message>
        <source>Filter, such as  status:regressed  metric:speed</source>
        <translation>筛选，如  status:regressed  metric:speed</translation>
    </message>
    <message>
        <source>Filter, such as  metric:%1  value&gt;1</source>
        <translation>筛选，如  metric:%1  value&gt;1</translation>
    </message>
    <message>
        <source>Warnings (%L1)</source>
        <translation>警告（%L1）</translation>
    </message>
</context>
<context>
    <name>ks::BilingualText</name>
    <message>
        <source>DuckDB could not read %1: %2.</source>
        <translation>DuckDB 无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>%1 unpacks to more than %2, the limit for a file of its size. If it is sound, unpack it yourself.</source>
        <translation>%1 解压后超过 %2，即此大小的文件所允许的上限。若文件无误，请自行解压。</translation>
    </message>
    <message>
        <source>it was killed, perhaps for lack of memory</source>
        <translation>进程被终止，可能是内存不足</translation>
    </message>
    <message>
        <source>it exited with status %1</source>
        <translation>进程退出，状态码为 %1</translation>
    </message>
    <message>
        <source>Parquet needs the DuckDB program, which is not on PATH.</source>
        <translation>Parquet 需要 DuckDB 程序，但 PATH 中没有。</translation>
    </message>
    <message>
        <source>Parquet needs the DuckDB program, and %1 is not a program.</source>
        <translation>Parquet 需要 DuckDB 程序，而 %1 不是可执行程序。</translation>
    </message>
    <message>
        <source>Install it with &quot;conda install -c conda-forge duckdb-cli&quot; or from duckdb.org. Then put it on PATH, choose it in the settings, or set KERNELSCOPE_DUCKDB to it.</source>
        <translation>请用 &quot;conda install -c conda-forge duckdb-cli&quot; 或从 duckdb.org 安装，然后将其加入 PATH、在设置中选择，或用 KERNELSCOPE_DUCKDB 指定。</translation>
    </message>
    <message>
        <source>Cannot start %1: %2.</source>
        <translation>无法启动 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot decode %1 into the temporary folder %2: %3. TMPDIR names another.</source>
        <translation>无法将 %1 解码到临时文件夹 %2：%3。可用 TMPDIR 指定其他文件夹。</translation>
    </message>
    <message>
        <source>%1 is compressed with %2, and cannot be unpacked: %3.</source>
        <translation>%1 采用 %2 压缩，但无法解压：%3。</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>文件已损坏</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>its JSON nests more than %1 levels deep.</source>
        <translation>其 JSON 嵌套超过 %1 层。</translation>
    </message>
    <message>
        <source>not a JSON object.</source>
        <translation>不是 JSON 对象。</translation>
    </message>
    <message>
        <source>not valid JSON.</source>
        <translation>不是有效的 JSON。</translation>
    </message>
    <message>
        <source>the record is cut off.</source>
        <translation>记录不完整。</translation>
    </message>
    <message>
        <source>the smaller problems from before July 2025</source>
        <translation>旧版较小题目（2025 年 7 月之前）</translation>
    </message>
    <message>
        <source>the larger problems in use since July 2025</source>
        <translation>新版较大题目（2025 年 7 月起）</translation>
    </message>
    <message>
        <source>an unknown problem version</source>
        <translation>未知版本的题目</translation>
    </message>
    <message>
        <source>%1 is not a KernelBench baseline file, which maps level and problem to a mean time.</source>
        <translation>%1 不是 KernelBench 基线文件；基线文件应给出各级别、各题目的平均耗时。</translation>
    </message>
    <message>
        <source>The baseline&apos;s hardware differs: it was measured on %1, the run on %2. Its speedups compare GPUs as well as kernels.</source>
        <translation>基线的硬件不同：基线在 %1 上测得，而运行使用的是 %2。所得加速比不只比较内核，也在比较 GPU。</translation>
    </message>
    <message>
        <source>The baseline&apos;s problem version differs: it times %1, but the run&apos;s names or dates point to %2.</source>
        <translation>基线的题目版本不同：它测量的是%1，而从名称或日期看，运行使用的是%2。</translation>
    </message>
    <message>
        <source>The baseline&apos;s problem version differs: where the run has %1, it has %2.</source>
        <translation>基线的题目版本不同：运行中的 %1 在基线中是 %2。</translation>
    </message>
    <message>
        <source>Measured on %2, with %1.</source>
        <translation>在 %2 上测得，使用%1。</translation>
    </message>
    <message>
        <source>an unnamed GPU</source>
        <translation>型号未知的 GPU</translation>
    </message>
    <message>
        <source>The run does not name its GPU.</source>
        <translation>该运行未注明 GPU。</translation>
    </message>
    <message>
        <source>The run does not show its problem version.</source>
        <translation>无法看出该运行的题目版本。</translation>
    </message>
    <message>
        <source>%1 is not JSON.</source>
        <translation>%1 不是 JSON。</translation>
    </message>
    <message>
        <source>Only the first JSON value of the file is read.</source>
        <translation>只读取文件中的第一个 JSON 值。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more row(s) skipped.</source>
        <translation>
            <numerusform>另有 %Ln 行被跳过。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 holds no measurements.</source>
        <translation>%1 中没有测量值。</translation>
    </message>
    <message>
        <source>it lacks a name or a time.</source>
        <translation>缺少名称或耗时。</translation>
    </message>
    <message>
        <source>its time_unit &quot;%1&quot; is unknown.</source>
        <translation>无法识别其 time_unit &quot;%1&quot;。</translation>
    </message>
    <message>
        <source>CPU scaling was on, so the times may be noisy.</source>
        <translation>CPU 调频处于开启状态，耗时可能有噪声。</translation>
    </message>
    <message>
        <source>The benchmark library was a debug build, which may affect the times.</source>
        <translation>基准测试库是调试版本，可能影响耗时。</translation>
    </message>
    <message>
        <source>%1 is not used: it must be JSON with &quot;version&quot;: %2 and &quot;categories&quot;.</source>
        <translation>未使用 %1：它必须是包含 &quot;version&quot;: %2 和 &quot;categories&quot; 的 JSON。</translation>
    </message>
    <message>
        <source>Listed in commits.txt, but missing: %1.</source>
        <translation>已在 commits.txt 中列出但缺失：%1。</translation>
    </message>
    <message>
        <source>Not listed in commits.txt, so placed by their timestamps: %1.</source>
        <translation>未在 commits.txt 中列出，因此按时间戳排位：%1。</translation>
    </message>
    <message>
        <source>The golden commit %1 has no snapshot.</source>
        <translation>基准提交 %1 没有快照。</translation>
    </message>
    <message>
        <source>it lacks a name, or a time under a known tag.</source>
        <translation>缺少名称，或已知标签下没有耗时。</translation>
    </message>
    <message>
        <source>it lacks a family, a batch size or results.</source>
        <translation>缺少输入族、批大小或结果。</translation>
    </message>
    <message>
        <source>Not a finite number, so left out: %1 of %2.</source>
        <translation>不是有限值，已排除：%2 的 %1。</translation>
    </message>
    <message>
        <source>%1 has no column of mean episode rewards.</source>
        <translation>%1 没有平均回合奖励列。</translation>
    </message>
    <message>
        <source>training_iteration is not a whole number.</source>
        <translation>training_iteration 不是整数。</translation>
    </message>
    <message>
        <source>The column %1 is not read. Name it %2 if it is that.</source>
        <translation>未读取列 %1。若它就是 %2，请改用该名称。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a spreadsheet&apos;s summary, not a benchmark.</source>
        <translation>“%1”是电子表格的汇总，不是基准测试。</translation>
    </message>
    <message>
        <source>it has neither a reward nor a walltime.</source>
        <translation>既没有奖励，也没有实际耗时。</translation>
    </message>
    <message>
        <source>The reward is empty, so only the walltime counts.</source>
        <translation>奖励为空，因此只计入实际耗时。</translation>
    </message>
    <message>
        <source>it lacks a benchmark or a reduction.</source>
        <translation>缺少基准测试或缩减值。</translation>
    </message>
    <message>
        <source>%1 is a Git LFS pointer, not the log itself. Run &quot;git lfs pull&quot;.</source>
        <translation>%1 是 Git LFS 指针，不是日志本身。请运行 &quot;git lfs pull&quot;。</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 为空。</translation>
    </message>
    <message>
        <source>%1 has no header with the expected columns.</source>
        <translation>%1 没有包含预期列的表头。</translation>
    </message>
    <message>
        <source>%1 has the column %2 twice. Remove or rename one.</source>
        <translation>%1 中列 %2 出现了两次。请删除或重命名其中一列。</translation>
    </message>
    <message>
        <source>%1 lacks these columns: %2.</source>
        <translation>%1 缺少以下列：%2。</translation>
    </message>
    <message>
        <source>the file ends in the middle of this row.</source>
        <translation>文件在此行中途结束。</translation>
    </message>
    <message>
        <source>a quote is not closed, or a line break is out of place.</source>
        <translation>引号未闭合，或换行位置不当。</translation>
    </message>
    <message numerus="yes">
        <source>it has %Ln cell(s), but the table has %1 columns.</source>
        <translation>
            <numerusform>此行有 %Ln 个单元格，而表格有 %1 列。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <comment>a cell of this column</comment>
        <translation>%1 为空。</translation>
    </message>
    <message>
        <source>%1, line %2: the %3 &quot;%4&quot; is ambiguous, since the file does not settle whether that marks decimals or thousands. Save it with decimal points and without thousands separators.</source>
        <translation>%1 第 %2 行：%3 的值“%4”有歧义，无法从文件判断其中的符号是小数点还是千位分隔符。请以句点作小数点、不带千位分隔符重新保存。</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, not a finite number.</source>
        <translation>%1 为“%2”，不是有限值。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>%1 is cut off, damaged or not a cutegen turn.</source>
        <translation>%1 不完整、已损坏或不是 cutegen 轮次。</translation>
    </message>
    <message>
        <source>The stage &quot;%1&quot; is unknown; such turns are counted apart.</source>
        <translation>无法识别阶段“%1”；这类轮次将单独统计。</translation>
    </message>
    <message>
        <source>The JSON is damaged here; the rest of the enclosing value is skipped.</source>
        <translation>此处的 JSON 已损坏；所在值的其余部分已跳过。</translation>
    </message>
    <message>
        <source>The file is cut off or damaged from here on; only the whole entries before it are read.</source>
        <translation>文件自此处起不完整或已损坏；只读取此前的完整条目。</translation>
    </message>
    <message>
        <source>more text follows the record on its line.</source>
        <translation>同一行的记录之后还有多余文本。</translation>
    </message>
    <message>
        <source>the record has no &quot;task_id&quot;.</source>
        <translation>记录中没有 &quot;task_id&quot;。</translation>
    </message>
    <message>
        <source>the record has no list of &quot;turns&quot;.</source>
        <translation>记录中没有 &quot;turns&quot; 列表。</translation>
    </message>
    <message>
        <source>A turn is not a JSON object, so its stage is unknown.</source>
        <translation>有一个轮次不是 JSON 对象，因此其阶段未知。</translation>
    </message>
    <message>
        <source>not a KernelBench result.</source>
        <translation>不是 KernelBench 结果。</translation>
    </message>
    <message>
        <source>the result does not say which problem it is for.</source>
        <translation>结果未注明对应哪道题目。</translation>
    </message>
    <message>
        <source>There is no code: %1 is not beside the results.</source>
        <translation>没有代码：结果旁边没有 %1。</translation>
    </message>
    <message numerus="yes">
        <source>Not counted: %Ln kernel file(s) without a result.</source>
        <translation>
            <numerusform>未计入：%Ln 个没有结果的内核文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>the run&apos;s configuration</source>
        <translation>运行的配置</translation>
    </message>
    <message>
        <source>the kernel files</source>
        <translation>内核文件</translation>
    </message>
    <message>
        <source>%1 is ignored: %2</source>
        <translation>已忽略 %1：%2</translation>
    </message>
    <message>
        <source>The folder %1 holds no run or benchmark log.</source>
        <translation>文件夹 %1 中没有运行或基准测试日志。</translation>
    </message>
    <message>
        <source>Only %1 of the %2 shards were found.</source>
        <translation>%2 个分片中只找到 %1 个。</translation>
    </message>
    <message>
        <source>Not every file of the folder was read. %1</source>
        <translation>文件夹中有些文件未读取。%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number, so it counts as not measured: %2</source>
        <translation>&quot;%1&quot; 不是数字，因此视为未测量：%2</translation>
    </message>
    <message>
        <source>The stage &quot;%1&quot; and &quot;correct&quot; disagree, so the turn does not count as correct.</source>
        <translation>阶段“%1”与 &quot;correct&quot; 矛盾，因此该轮次不计为正确。</translation>
    </message>
    <message>
        <source>The record has no &quot;%1&quot;, so it counts as an episode without turns.</source>
        <translation>记录中没有 &quot;%1&quot;，因此视为没有轮次的回合。</translation>
    </message>
    <message>
        <source>the record has no &quot;%1&quot;.</source>
        <translation>记录中没有 &quot;%1&quot;。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number, so it counts as not logged: %2</source>
        <translation>&quot;%1&quot; 不是整数，因此视为未记录：%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not true or false, so it counts as not logged: %2</source>
        <translation>&quot;%1&quot; 不是 true 或 false，因此视为未记录：%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is &quot;%2&quot;, but %3</source>
        <translation>&quot;%1&quot; 的值为 &quot;%2&quot;，但%3</translation>
    </message>
    <message>
        <source>a path has from 1 to %L1 characters.</source>
        <translation>路径的长度须为 1 至 %L1 个字符。</translation>
    </message>
    <message>
        <source>it must end in *, as in &quot;results.*&quot;.</source>
        <translation>它必须以 * 结尾，如 &quot;results.*&quot;。</translation>
    </message>
    <message>
        <source>it must have one * more than &quot;episodes&quot; has.</source>
        <translation>它必须比 &quot;episodes&quot; 多一个 *。</translation>
    </message>
    <message>
        <source>&quot;episodes&quot; does not have that many *.</source>
        <translation>&quot;episodes&quot; 中没有这么多 *。</translation>
    </message>
    <message>
        <source>neither &quot;episodes&quot; nor &quot;turns&quot; says what its last * goes through.</source>
        <translation>它的最后一个 * 遍历什么，&quot;episodes&quot; 和 &quot;turns&quot; 均未指明。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes one path.</source>
        <translation>&quot;%1&quot; 只接受一个路径。</translation>
    </message>
    <message>
        <source>Turns are either nested (&quot;turns&quot;) or a record each (&quot;group_by&quot;), not both.</source>
        <translation>轮次要么是嵌套的（&quot;turns&quot;），要么各占一条记录（&quot;group_by&quot;），不能兼用。</translation>
    </message>
    <message>
        <source>&quot;order_by&quot; needs &quot;group_by&quot;, which says which records are one episode.</source>
        <translation>&quot;order_by&quot; 需要搭配 &quot;group_by&quot;，由后者指明哪些记录属于同一回合。</translation>
    </message>
    <message>
        <source>Say which field is the &quot;task&quot;.</source>
        <translation>请指定哪个字段是 &quot;task&quot;。</translation>
    </message>
    <message>
        <source>&quot;all_correct&quot; does not go with fields that say how a turn ended.</source>
        <translation>&quot;all_correct&quot; 不能与表示轮次结果的字段同时使用。</translation>
    </message>
    <message>
        <source>Choose the unit of time (&quot;time_unit&quot;): s, ms, us or ns.</source>
        <translation>请选择时间单位（&quot;time_unit&quot;）：s、ms、us 或 ns。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes a path in quotes, or a list of them.</source>
        <translation>&quot;%1&quot; 须为带引号的路径，或这类路径的列表。</translation>
    </message>
    <message>
        <source>&quot;stages&quot; takes an object, such as {&quot;ok&quot;: &quot;correct&quot;}.</source>
        <translation>&quot;stages&quot; 须为对象，如 {&quot;ok&quot;: &quot;correct&quot;}。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no stage. Stages: %2.</source>
        <translation>&quot;%1&quot; 不是有效的阶段。可用阶段：%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no key of a mapping. Its keys: %2.</source>
        <translation>&quot;%1&quot; 不是映射的键。可用的键：%2。</translation>
    </message>
    <message>
        <source>&quot;all_correct&quot; takes true or false.</source>
        <translation>&quot;all_correct&quot; 须为 true 或 false。</translation>
    </message>
    <message>
        <source>It is not one JSON object: %1</source>
        <translation>内容不是单个 JSON 对象：%1</translation>
    </message>
    <message>
        <source>It has version %1, and so needs a newer Kernelscope.</source>
        <translation>其版本为 %1，需要更新版本的 Kernelscope。</translation>
    </message>
    <message>
        <source>&quot;version&quot; takes a whole number from 1.</source>
        <translation>&quot;version&quot; 须为不小于 1 的整数。</translation>
    </message>
    <message>
        <source>It is longer than 1 MiB.</source>
        <translation>大小超过 1 MiB。</translation>
    </message>
    <message>
        <source>%1 is not a usable mapping: %2</source>
        <translation>%1 不是可用的映射：%2</translation>
    </message>
    <message>
        <source>No record has &quot;%1&quot;, the mapping&apos;s %2.</source>
        <translation>没有任何记录含有 &quot;%1&quot;（映射中的 %2）。</translation>
    </message>
    <message>
        <source>The first records have no &quot;%1&quot;.</source>
        <translation>开头的记录中没有 &quot;%1&quot;。</translation>
    </message>
    <message>
        <source>The episodes of %1 would take more than %2, since the mapping gives each of them a large part of the file.</source>
        <translation>%1 的回合将占用超过 %2，因为该映射让每个回合都包含文件的很大一部分。</translation>
    </message>
    <message>
        <source>Two turns of one episode of %1 have the number %2. If they are different episodes, the mapping&apos;s &quot;group_by&quot; needs another field.</source>
        <translation>%1 的同一回合中有两个轮次的编号都是 %2。若它们属于不同回合，映射的 &quot;group_by&quot; 还需要一个字段。</translation>
    </message>
    <message>
        <source>Turns from %1 and %2 are joined into one episode, with nothing to order them by. If they are different runs, open each by itself.</source>
        <translation>来自 %1 和 %2 的轮次被合并为一个回合，却没有排序依据。若它们是不同的运行，请分别打开。</translation>
    </message>
    <message>
        <source>%1 It is read as %2.</source>
        <translation>%1 已按 %2 读取。</translation>
    </message>
    <message>
        <source>The mapping &quot;%1&quot; does not fit %2, which lacks: %3.</source>
        <translation>映射“%1”不适用于 %2，该文件缺少：%3。</translation>
    </message>
    <message>
        <source>%1 is a table in an unknown format, with the columns: %2.</source>
        <translation>%1 是未知格式的表格，包含以下列：%2。</translation>
    </message>
    <message>
        <source>%1 is not JSON, nor a table.</source>
        <translation>%1 既不是 JSON，也不是表格。</translation>
    </message>
    <message>
        <source>%1 holds no entries.</source>
        <translation>%1 中没有条目。</translation>
    </message>
    <message>
        <source>%1 is cut off or damaged, and what is there shows no known format.</source>
        <translation>%1 不完整或已损坏，现有内容不符合任何已知格式。</translation>
    </message>
    <message>
        <source>%1 shows no known format in its first record, which is longer than the limit of 1 GiB.</source>
        <translation>%1 的第一条记录超过 1 GiB 的上限，无法从中识别出已知格式。</translation>
    </message>
    <message>
        <source>%1 is in an unknown format, with the fields: %2.</source>
        <translation>%1 的格式未知，包含以下字段：%2。</translation>
    </message>
    <message>
        <source>A mapping can open it: the window proposes one, and so does &quot;kernelscope mapping&quot;.</source>
        <translation>可以通过映射打开：窗口会给出建议的映射，&quot;kernelscope mapping&quot; 命令也可以。</translation>
    </message>
    <message>
        <source>Known formats: %1.</source>
        <translation>已知格式：%1。</translation>
    </message>
    <message>
        <source>the line is longer than 1 GiB.</source>
        <translation>该行超过 1 GiB。</translation>
    </message>
    <message>
        <source>%1 was truncated while it was being read.</source>
        <translation>%1 在读取过程中被截断。</translation>
    </message>
    <message>
        <source>A record here is longer than 1 GiB, or damaged; only the entries before it are read.</source>
        <translation>此处有一条记录超过 1 GiB 或已损坏；只读取此前的条目。</translation>
    </message>
    <message>
        <source>%1 is a KernelBench baseline file: it has reference times but no kernels. Open a run, and choose this file as its baseline.</source>
        <translation>%1 是 KernelBench 基线文件：只有参考耗时，没有内核。请先打开一个运行，再将此文件选作其基线。</translation>
    </message>
    <message>
        <source>%1 is a benchmark log, so it has no episodes or kernels.</source>
        <translation>%1 是基准测试日志，因此没有回合或内核。</translation>
    </message>
    <message>
        <source>%1 is a run of episodes, not a benchmark log.</source>
        <translation>%1 是由回合组成的运行，不是基准测试日志。</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be read as one log.</source>
        <translation>%1 和 %2 无法作为同一个日志读取。</translation>
    </message>
    <message>
        <source>your choice</source>
        <translation>你的选择</translation>
    </message>
    <message>
        <source>the path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>%1 holds no episode that can be read.</source>
        <translation>%1 中没有可读取的回合。</translation>
    </message>
    <message>
        <source>Sample %1 of %2 appears again; this one counts as sample %3.</source>
        <translation>%2 的样本 %1 重复出现；这一个计为样本 %3。</translation>
    </message>
    <message>
        <source>The run does not say which level it is, and the baseline needs to know.</source>
        <translation>该运行未注明级别，而基线需要级别。</translation>
    </message>
    <message numerus="yes">
        <source>The baseline has no time for %Ln solved task(s).</source>
        <translation>
            <numerusform>基线中缺少 %Ln 个已解出任务的耗时。</numerusform>
        </translation>
    </message>
    <message>
        <source>Level %1 was not applied: no entry lacks a level. To select a level, filter by level:%1.</source>
        <translation>未应用级别 %1：所有条目都已有级别。要选择某个级别，请用 level:%1 筛选。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more warning(s) left out.</source>
        <translation>
            <numerusform>另有 %Ln 条警告未列出。</numerusform>
        </translation>
    </message>
    <message>
        <source>The tasks folder %1 does not exist.</source>
        <translation>任务文件夹 %1 不存在。</translation>
    </message>
    <message>
        <source>%1 holds no task that is named like level%2/19_ReLU.py.</source>
        <translation>%1 中没有名称形如 level%2/19_ReLU.py 的任务。</translation>
    </message>
    <message>
        <source>%1 does not say which level it is, and a baseline needs to know. Give the level.</source>
        <translation>%1 未注明级别，而基线需要级别。请指定级别。</translation>
    </message>
    <message>
        <source>The log met %1, but the tasks folder holds %2. So this re-run refutes nothing.</source>
        <translation>日志使用的是%1，而任务文件夹中是%2。因此这次重跑不构成推翻。</translation>
    </message>
    <message>
        <source>a build for the wrong GPU architecture</source>
        <translation>构建所针对的 GPU 架构不符</translation>
    </message>
    <message>
        <source>a driver that is older than the toolkit</source>
        <translation>驱动版本低于工具包版本</translation>
    </message>
    <message>
        <source>a GPU that is missing, busy or faulty</source>
        <translation>GPU 缺失、被占用或有故障</translation>
    </message>
    <message>
        <source>a missing build tool</source>
        <translation>缺少构建工具</translation>
    </message>
    <message>
        <source>a full disk</source>
        <translation>磁盘已满</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>已跳过：%1</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 不存在。</translation>
    </message>
    <message>
        <source>%1 is not a regular file.</source>
        <translation>%1 不是普通文件。</translation>
    </message>
    <message>
        <source>%1 is cut off: its compressed data end early.</source>
        <translation>%1 不完整：压缩数据提前结束。</translation>
    </message>
    <message>
        <source>%1 has changed since it was read. Reload it to see this turn.</source>
        <translation>%1 在读取后已改变。请重新加载以查看此轮次。</translation>
    </message>
    <message>
        <source>Failures by cause</source>
        <translation>失败（按原因）</translation>
    </message>
    <message>
        <source>Kernels to review</source>
        <translation>待审查的内核</translation>
    </message>
    <message>
        <source>Search hits</source>
        <translation>搜索结果</translation>
    </message>
    <message>
        <source>DuckDB could not write a shard for %1: %2.</source>
        <translation>DuckDB 无法为 %1 写入分片：%2。</translation>
    </message>
    <message>
        <source>%1 is packed with %2. Unpack it first; only one layer of gzip or zstd is read as it is.</source>
        <translation>%1 采用 %2 打包。请先解包；只有单层 gzip 或 zstd 可以直接读取。</translation>
    </message>
    <message>
        <source>%1 is a Parquet file that was compressed again. Unpack it first.</source>
        <translation>%1 是经过再次压缩的 Parquet 文件。请先解压。</translation>
    </message>
    <message>
        <source>%1 is a binary file, not a log.</source>
        <translation>%1 是二进制文件，不是日志。</translation>
    </message>
    <message>
        <source>%1 · sample %2 · turn %3</source>
        <translation>%1 · 样本 %2 · 第 %3 轮</translation>
    </message>
    <message>
        <source>The precision &quot;%1&quot; in %2 is not fp32, fp16 or bf16, so re-runs use the task&apos;s own.</source>
        <translation>%2 中的精度“%1”不是 fp32、fp16 或 bf16，因此重跑使用任务自身的精度。</translation>
    </message>
    <message>
        <source>%1, attempt %2</source>
        <translation>%1，第 %2 次尝试</translation>
    </message>
    <message>
        <source>%1 links to a file that may be private, and is not read.</source>
        <translation>%1 链接到可能属于私人的文件，因此未读取。</translation>
    </message>
    <message>
        <source>%1 is not read: only a file named rollouts-rank&lt;N&gt;.jsonl is a rank.</source>
        <translation>未读取 %1：只有名为 rollouts-rank&lt;N&gt;.jsonl 的文件才算一个 rank。</translation>
    </message>
    <message>
        <source>%1 is not read: it is hidden or no source file, or links to such a file.</source>
        <translation>未读取 %1：它是隐藏文件或不是源文件，或链接到这样的文件。</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>token 数</translation>
    </message>
    <message>
        <source>Completion tokens, summed over the turns.</source>
        <translation>各轮次生成的 token 数之和。</translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation>屋顶线</translation>
    </message>
    <message>
        <source>The floor over the kernel&apos;s time; the highest among correct turns.</source>
        <translation>硬件下限与内核耗时之比；取正确轮次中的最高值。</translation>
    </message>
    <message>
        <source>Reward</source>
        <translation>奖励</translation>
    </message>
    <message>
        <source>The highest reward of any turn.</source>
        <translation>各轮次中的最高奖励。</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Time spent generating, summed over the turns.</source>
        <translation>各轮次生成耗时之和。</translation>
    </message>
    <message>
        <source>Floor ms</source>
        <translation>下限 ms</translation>
    </message>
    <message>
        <source>The least time that the hardware allows, at the best turn.</source>
        <translation>最佳轮次中硬件允许的最短时间。</translation>
    </message>
    <message>
        <source>Ref. roofline</source>
        <translation>参考 Roofline</translation>
    </message>
    <message>
        <source>The floor over PyTorch&apos;s time, at the best turn.</source>
        <translation>最佳轮次中下限与 PyTorch 耗时之比。</translation>
    </message>
    <message>
        <source>Environment step</source>
        <translation>环境步</translation>
    </message>
    <message>
        <source>Summed over the turns.</source>
        <translation>各轮次之和。</translation>
    </message>
    <message>
        <source>GPU evaluation</source>
        <translation>GPU 评测</translation>
    </message>
    <message>
        <source>GPU queue wait</source>
        <translation>GPU 排队等待</translation>
    </message>
    <message>
        <source>%1 is one document of over 2 GiB. Write it as JSON lines, or split it.</source>
        <translation>%1 是一个超过 2 GiB 的文档。请写成 JSON lines，或将其拆分。</translation>
    </message>
    <message>
        <source>%1 has no file like &quot;%2&quot;.</source>
        <translation>%1 中没有形如 &quot;%2&quot; 的文件。</translation>
    </message>
    <message>
        <source>The folder %1 holds results in no known format. A mapping can open it: the window proposes one, and so does &quot;kernelscope mapping&quot;.</source>
        <translation>文件夹 %1 中的结果不属于任何已知格式。可以用映射打开：窗口会给出建议，&quot;kernelscope mapping&quot; 也可以。</translation>
    </message>
    <message>
        <source>Only %1 was read. %L2 other files of the folder are in no known format; a mapping for the folder can open them.</source>
        <translation>只读取了 %1。该文件夹中另有 %L2 个文件不属于任何已知格式；可以用针对该文件夹的映射打开它们。</translation>
    </message>
    <message>
        <source>The mapping &quot;%1&quot; is for a folder with files like &quot;%2&quot;.</source>
        <translation>映射 &quot;%1&quot; 适用于含有形如 &quot;%2&quot; 的文件的文件夹。</translation>
    </message>
    <message>
        <source>&quot;files&quot; is &quot;%1&quot;, but it must name files within the folder, and use ** and each name in braces at most once.</source>
        <translation>&quot;files&quot; 为 &quot;%1&quot;，但它必须指向文件夹内的文件，且 ** 和花括号中的每个名称最多使用一次。</translation>
    </message>
    <message>
        <source>the record has no result, code or feedback where the mapping looks for them.</source>
        <translation>在映射所指的位置，该记录没有结果、代码或反馈。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has {%2}, which &quot;files&quot; does not name. A field of the record is written {.%2}.</source>
        <translation>&quot;%1&quot; 含有 {%2}，但 &quot;files&quot; 中没有这个名称。记录的字段应写作 {.%2}。</translation>
    </message>
    <message>
        <source>&quot;parent&quot; needs &quot;id&quot;, which says what each turn is called.</source>
        <translation>&quot;parent&quot; 需要搭配 &quot;id&quot;，由后者给出每个轮次的名称。</translation>
    </message>
    <message>
        <source>A question is still open: %1 Answer it with &quot;kernelscope mapping PATH --answer %2=N&quot;, where N counts its choices from 1.</source>
        <translation>还有一个问题未回答：%1 请用 &quot;kernelscope mapping PATH --answer %2=N&quot; 回答，N 是选项的序号，从 1 开始。</translation>
    </message>
    <message>
        <source>There is no code: the solution %1 is not beside the traces.</source>
        <translation>没有代码：跟踪记录旁边没有方案 %1。</translation>
    </message>
    <message>
        <source>Say which field is the &quot;stage&quot; or &quot;correct&quot;; or that the log has only kernels that passed (&quot;all_correct&quot;), or does not say (&quot;correct&quot;: &quot;&apos;none&apos;&quot;).</source>
        <translation>请指明哪个字段是 &quot;stage&quot; 或 &quot;correct&quot;；或指明日志只含已通过的内核（&quot;all_correct&quot;），或未记录正确性（&quot;correct&quot;: &quot;&apos;none&apos;&quot;）。</translation>
    </message>
    <message>
        <source>Some trials have a reward between 0 and 1, and no &quot;correct&quot;. Their stage is unknown; a mapping can set a threshold.</source>
        <translation>部分试验的奖励介于 0 和 1 之间，且没有 &quot;correct&quot;。它们的阶段未知；可以用映射设置阈值。</translation>
    </message>
    <message>
        <source>%1 is an SQLite database of no known format.</source>
        <translation>%1 是未知格式的 SQLite 数据库。</translation>
    </message>
    <message>
        <source>The trial has no transcript.</source>
        <translation>此试验没有对话记录。</translation>
    </message>
    <message>
        <source>The patterns of the mapping match no output of a command.</source>
        <translation>映射中的模式未匹配任何命令输出。</translation>
    </message>
    <message>
        <source>There is no %1 at this turn.</source>
        <translation>本轮没有 %1。</translation>
    </message>
    <message>
        <source>The transcript ends before the result of a call to %1, which is left out.</source>
        <translation>对话记录在 %1 调用返回结果之前结束，该调用已略去。</translation>
    </message>
    <message>
        <source>The agent changed no file.</source>
        <translation>智能体未修改任何文件。</translation>
    </message>
    <message>
        <source>The agent changed no file named %1.</source>
        <translation>智能体未修改名为 %1 的文件。</translation>
    </message>
    <message>
        <source>Input tokens</source>
        <translation>输入 token 数</translation>
    </message>
    <message>
        <source>With those from the cache, summed over the turns.</source>
        <translation>含来自缓存的部分，各轮求和。</translation>
    </message>
    <message>
        <source>Cost, US$</source>
        <translation>费用（美元）</translation>
    </message>
    <message>
        <source>Elapsed</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>A pattern finds the time %1 without a unit. Take the unit into its group, or set &quot;time_unit&quot;.</source>
        <translation>模式找到的时间 %1 没有单位。请把单位写入其分组，或设置 &quot;time_unit&quot;。</translation>
    </message>
    <message>
        <source>%1 is no transcript of an agent.</source>
        <translation>%1 不是智能体的对话记录。</translation>
    </message>
    <message>
        <source>it has no messages.</source>
        <translation>其中没有消息。</translation>
    </message>
    <message>
        <source>A command changed this file, in this turn or a later one.</source>
        <translation>某条命令在本轮或之后修改了此文件。</translation>
    </message>
    <message>
        <source>An edit does not fit %1 as the log shows it, so its text is unknown until the log shows it again.</source>
        <translation>某次修改与日志中的 %1 不符，因此在日志再次给出其内容之前，内容未知。</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>What the search maximises, at the best turn.</source>
        <translation>搜索所最大化的值，取最佳一轮。</translation>
    </message>
    <message>
        <source>%1 is an SQLite database, but is damaged or has no table &quot;programs&quot; of ShinkaEvolve.</source>
        <translation>%1 是 SQLite 数据库，但已损坏，或没有 ShinkaEvolve 的 &quot;programs&quot; 表。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not go with &quot;patterns&quot; or &quot;kernel_file&quot;. A mapping for transcripts has no paths, and its task is a text in apostrophes.</source>
        <translation>&quot;%1&quot; 不能与 &quot;patterns&quot; 或 &quot;kernel_file&quot; 同用。用于对话记录的映射没有路径，其任务是用单引号括起的文本。</translation>
    </message>
    <message>
        <source>The pattern &quot;%1&quot; cannot be used: %2.</source>
        <translation>无法使用模式 &quot;%1&quot;：%2。</translation>
    </message>
    <message>
        <source>it has no named group, such as (?&lt;correct&gt;PASS) or (?&lt;kernel_time&gt;[0-9.]+ ms)</source>
        <translation>它没有命名分组，例如 (?&lt;correct&gt;PASS) 或 (?&lt;kernel_time&gt;[0-9.]+ ms)</translation>
    </message>
    <message numerus="yes">
        <source>The parent of %Ln turn(s) is not in the log, so each starts a tree. The first is turn %1.</source>
        <translation>
            <numerusform>有 %Ln 轮的父轮不在日志中，因此各自作为树根。第一个是第 %1 轮。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The parent of %Ln turn(s) does not come before it, as in a cycle, so each starts a tree. The first is turn %1.</source>
        <translation>
            <numerusform>有 %Ln 轮的父轮不在其之前（如形成环），因此各自作为树根。第一个是第 %1 轮。</numerusform>
        </translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>修改</translation>
    </message>
    <message>
        <source>%1 is not YAML: %2</source>
        <translation>%1 不是 YAML：%2</translation>
    </message>
    <message>
        <source>As Nsight Compute profiled the best turn. Of several launches, the log gives the last.</source>
        <translation>Nsight Compute 对最佳轮次的剖析结果。若有多次启动，日志给出的是最后一次。</translation>
    </message>
    <message>
        <source>%1 has settings, but no log that can be read.</source>
        <translation>%1 有设置，但没有可读取的日志。</translation>
    </message>
    <message>
        <source>%1 is larger than 1 MiB.</source>
        <translation>%1 大于 1 MiB。</translation>
    </message>
    <message>
        <source>%1 holds no keys and values that can be read.</source>
        <translation>%1 不含可读取的键和值。</translation>
    </message>
    <message>
        <source>Some settings are missing.</source>
        <translation>缺少部分设置。</translation>
    </message>
    <message>
        <source>Verdicts and re-runs are left out.</source>
        <translation>未计入判定和重跑。</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>The folder %1 holds several logs. &quot;kernelscope runs&quot; shows them together. Or name one, such as:</source>
        <translation>文件夹 %1 含有多个日志。“kernelscope runs”可一并显示。或者指定其中一个，例如：</translation>
    </message>
    <message>
        <source>%1 is taken for a copy of %2, and does not count.</source>
        <translation>%1 被视为 %2 的副本，不计入。</translation>
    </message>
    <message>
        <source>Files such as %1 are taken for its single results, and not for runs.</source>
        <translation>%1 等文件被视为它的单条结果，而不是运行。</translation>
    </message>
    <message>
        <source>Only %1 was read. The folder has more logs further down, such as %2; &quot;kernelscope runs&quot; shows them together.</source>
        <translation>只读取了 %1。该文件夹的更深处还有其他日志，例如 %2；“kernelscope runs”可将它们一并显示。</translation>
    </message>
</context>
<context>
    <name>ks::CodeEditor</name>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
</context>
<context>
    <name>ks::CodeView</name>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
</context>
<context>
    <name>ks::ColumnLayout</name>
    <message>
        <source>&amp;Reset Columns</source>
        <translation>重置列(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;More</source>
        <translation>更多(&amp;M)</translation>
    </message>
</context>
<context>
    <name>ks::ComparePage</name>
    <message>
        <source>Find tasks, such as  outcome:lost  ratio&gt;2  conv</source>
        <translation>查找任务，如  outcome:lost  ratio&gt;2  conv</translation>
    </message>
    <message>
        <source>Not Compared</source>
        <translation>未能比较</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>tasks that match %1</source>
        <translation>符合 %1 的任务</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>&amp;Export Report…</source>
        <translation>导出报告(&amp;E)…</translation>
    </message>
    <message>
        <source>Fi&amp;lter Tasks</source>
        <translation>筛选任务(&amp;L)</translation>
    </message>
    <message>
        <source>Filter Run &amp;A</source>
        <translation>筛选运行 A(&amp;A)</translation>
    </message>
    <message>
        <source>Filter Run &amp;B</source>
        <translation>筛选运行 B(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Summary</source>
        <translation>摘要(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Kernels</source>
        <translation>内核(&amp;K)</translation>
    </message>
    <message>
        <source>Fi&amp;gures</source>
        <translation>图表(&amp;G)</translation>
    </message>
    <message>
        <source>Previous Task</source>
        <translation>上一个任务</translation>
    </message>
    <message>
        <source>Next Task</source>
        <translation>下一个任务</translation>
    </message>
    <message>
        <source>&amp;Swap A and B</source>
        <translation>交换 A 和 B(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Reload Both</source>
        <translation>重新加载两侧(&amp;R)</translation>
    </message>
    <message>
        <source>%1 ↔ %2</source>
        <translation>%1 ↔ %2</translation>
    </message>
    <message>
        <source>A: %1
B: %2</source>
        <translation>A：%1
B：%2</translation>
    </message>
    <message>
        <source>Use %1&apos;s Baseline for Both</source>
        <translation>两侧均使用 %1 的基线</translation>
    </message>
    <message>
        <source>No task matches the filters.</source>
        <translation>没有符合筛选条件的任务。</translation>
    </message>
</context>
<context>
    <name>ks::DashboardView</name>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>ks::DatasetDialog</name>
    <message>
        <source>&amp;Drop duplicates instead of stopping</source>
        <translation>遇到重复项时丢弃而不停止(&amp;D)</translation>
    </message>
    <message>
        <source>Folder for the Set</source>
        <translation>数据集文件夹</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>Export Dataset</source>
        <translation>导出数据集</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>The export was cancelled, and leaves nothing behind.</source>
        <translation>导出已取消，未留下任何文件。</translation>
    </message>
    <message>
        <source>Each episode&apos;s best turn</source>
        <translation>各回合的最佳轮次</translation>
    </message>
    <message>
        <source>All correct turns</source>
        <translation>所有正确的轮次</translation>
    </message>
    <message>
        <source>Parquet</source>
        <translation>Parquet</translation>
    </message>
    <message>
        <source>JSON lines</source>
        <translation>JSON Lines</translation>
    </message>
    <message>
        <source>any number</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>The export stops unless there are this many.</source>
        <translation>记录数与此不符时停止导出。</translation>
    </message>
    <message>
        <source>Of records with equal input, output and module, the first stays.</source>
        <translation>输入、输出和模块均相同的记录只保留第一条。</translation>
    </message>
    <message>
        <source>&amp;Kernels</source>
        <translation>内核(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>格式(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Shards</source>
        <translation>分片数(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Records expected</source>
        <translation>预期记录数(&amp;R)</translation>
    </message>
    <message>
        <source>F&amp;older</source>
        <translation>文件夹(&amp;O)</translation>
    </message>
    <message>
        <source>Choose DuckDB &amp;Program…</source>
        <translation>选择 DuckDB 程序(&amp;P)…</translation>
    </message>
    <message>
        <source>Drop Duplicates &amp;and Export</source>
        <translation>丢弃重复项并导出(&amp;A)</translation>
    </message>
    <message>
        <source>It takes the correct, timed kernels of the episodes that each run&apos;s filter selects, but none that audited numbers leave out. Every check is made before anything is written.</source>
        <translation>从各运行筛选出的回合中，导出正确且已计时的内核，不含审计值所排除的内核。写入之前会先完成全部检查。</translation>
    </message>
</context>
<context>
    <name>ks::DetailTabs</name>
    <message>
        <source>Feedback</source>
        <translation>反馈</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参考实现</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Texts of the turn</source>
        <translation>该轮次的文本</translation>
    </message>
    <message>
        <source>The log has no reference for this task, and none was found in a tasks folder.</source>
        <translation>日志中没有此任务的参考实现，任务文件夹中也未找到。</translation>
    </message>
    <message>
        <source>Choose Tasks Folder…</source>
        <translation>选择任务文件夹…</translation>
    </message>
    <message>
        <source>Not logged for this turn.</source>
        <translation>此轮次未记录该内容。</translation>
    </message>
    <message>
        <source>Diff</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Transcript</source>
        <translation>对话记录</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>剖析</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>第 %1 轮</translation>
    </message>
</context>
<context>
    <name>ks::DeviceBox</name>
    <message>
        <source>Target</source>
        <translation>目标机</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>No GPU</source>
        <translation>无 GPU</translation>
    </message>
    <message>
        <source>Looking for devices…</source>
        <translation>正在查找设备…</translation>
    </message>
    <message>
        <source>Bandwidth and peaks are measured once for each GPU and driver. Python: %1</source>
        <translation>带宽和峰值算力对每种 GPU 和驱动只测量一次。Python：%1</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>%1 GiB · driver %2</source>
        <translation>%1 GiB · 驱动 %2</translation>
    </message>
    <message>
        <source>%1 GB/s measured</source>
        <translation>实测 %1 GB/s</translation>
    </message>
    <message>
        <source>%1 TFLOP/s fp32, %2 fp16</source>
        <translation>%1 TFLOP/s fp32，%2 fp16</translation>
    </message>
    <message>
        <source>PyTorch %1</source>
        <translation>PyTorch %1</translation>
    </message>
</context>
<context>
    <name>ks::DiffPanel</name>
    <message>
        <source>&amp;Copy Code</source>
        <translation>复制代码(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save Code As…</source>
        <translation>代码另存为(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Pin Turn to Compare With</source>
        <translation>固定此轮次以供比较(&amp;P)</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>比较对象</translation>
    </message>
    <message>
        <source>Previous turn</source>
        <translation>上一轮</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参考实现</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Pinned: %1</source>
        <translation>已固定：%1</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>The log has no code for this turn.</source>
        <translation>日志中没有此轮次的代码。</translation>
    </message>
    <message>
        <source>Identical to the previous submission.</source>
        <translation>与上一次提交完全相同。</translation>
    </message>
    <message>
        <source>Both sides are the same.</source>
        <translation>两侧相同。</translation>
    </message>
    <message>
        <source>Choose Tasks Folder…</source>
        <translation>选择任务文件夹…</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Best earlier turn</source>
        <translation>此前最佳的一轮</translation>
    </message>
    <message>
        <source>Both sides are the same, but for what is ignored.</source>
        <translation>除被忽略的内容外，两侧相同。</translation>
    </message>
    <message>
        <source>text unknown</source>
        <translation>内容未知</translation>
    </message>
    <message>
        <source>unchanged</source>
        <translation>未改动</translation>
    </message>
    <message>
        <source>Ignore White Space</source>
        <translation>忽略空白</translation>
    </message>
    <message>
        <source>Ignore Comments</source>
        <translation>忽略注释</translation>
    </message>
</context>
<context>
    <name>ks::DiffTools</name>
    <message>
        <source>&amp;Previous Change</source>
        <translation>上一处更改(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next Change</source>
        <translation>下一处更改(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Fold Unchanged Lines</source>
        <translation>折叠未更改的行(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Unified Diff</source>
        <translation>单栏差异(&amp;U)</translation>
    </message>
    <message>
        <source>Lines added or changed</source>
        <translation>新增或更改的行</translation>
    </message>
    <message>
        <source>Lines removed or changed</source>
        <translation>删除或更改的行</translation>
    </message>
    <message>
        <source>Find (Ctrl+F)</source>
        <translation>查找（Ctrl+F）</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>查找(&amp;F)…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>查找下一个(&amp;N)</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>查找上一个(&amp;V)</translation>
    </message>
    <message>
        <source>Wrap Long Lines</source>
        <translation>长行换行</translation>
    </message>
</context>
<context>
    <name>ks::DocumentView</name>
    <message>
        <source>&amp;Columns</source>
        <translation>列(&amp;C)</translation>
    </message>
    <message>
        <source>Sort &amp;By</source>
        <translation>排序依据(&amp;B)</translation>
    </message>
    <message>
        <source>Cop&amp;y Cell</source>
        <translation>复制单元格(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Filter to %1</source>
        <translation>按 %1 筛选(&amp;F)</translation>
    </message>
</context>
<context>
    <name>ks::DraftView</name>
    <message>
        <source>Copy of the kernel</source>
        <translation>内核的副本</translation>
    </message>
    <message>
        <source>This kernel, or one of its lines, is too long to edit here. It is re-run as logged.</source>
        <translation>此内核或其中某一行过长，无法在此编辑，将按日志原样重跑。</translation>
    </message>
</context>
<context>
    <name>ks::EditsPage</name>
    <message>
        <source>Order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>Largest gains first</source>
        <translation>收益最大的在前</translation>
    </message>
    <message>
        <source>Largest losses first</source>
        <translation>损失最大的在前</translation>
    </message>
    <message numerus="yes">
        <source>Of %Ln edit(s), %L1 gained and %L2 lost.</source>
        <translation>
            <numerusform>%Ln 次修改中，%L1 次提升，%L2 次下降。</numerusform>
        </translation>
    </message>
    <message>
        <source>No episode matches the filter.</source>
        <translation>没有符合筛选条件的回合。</translation>
    </message>
</context>
<context>
    <name>ks::ErrorsPage</name>
    <message>
        <source>Filter to These</source>
        <translation>筛选出这些回合</translation>
    </message>
    <message>
        <source>Filters to %1</source>
        <translation>按 %1 筛选</translation>
    </message>
    <message>
        <source>Leaves the episodes with this cause in the tree.</source>
        <translation>在树中只保留因此原因失败的回合。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>No episode matches the filter.</source>
        <translation>没有符合筛选条件的回合。</translation>
    </message>
    <message>
        <source>There are no failures to group.</source>
        <translation>没有可归类的失败。</translation>
    </message>
</context>
<context>
    <name>ks::Exporter</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Export cancelled</source>
        <translation>导出已取消</translation>
    </message>
    <message>
        <source>Not Saved</source>
        <translation>未能保存</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
</context>
<context>
    <name>ks::FigureDialog</name>
    <message>
        <source>Export Figure</source>
        <translation>导出图</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>正在绘制…</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>图注</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>One column, 3.25 in</source>
        <translation>单栏，3.25 英寸</translation>
    </message>
    <message>
        <source>Two columns, 6.75 in</source>
        <translation>双栏，6.75 英寸</translation>
    </message>
    <message>
        <source>Slide, 10 in</source>
        <translation>幻灯片，10 英寸</translation>
    </message>
    <message>
        <source> in</source>
        <translation> 英寸</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source> pt</source>
        <translation> 磅</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>下方</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>上方</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>规模</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Font size</source>
        <translation>字号</translation>
    </message>
    <message>
        <source>%1 axis</source>
        <translation>%1 轴</translation>
    </message>
    <message>
        <source>Start of the %1 axis</source>
        <translation>%1 轴的起点</translation>
    </message>
    <message>
        <source>End of the %1 axis</source>
        <translation>%1 轴的终点</translation>
    </message>
    <message>
        <source>Range, %</source>
        <translation>范围（%）</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Name of %1</source>
        <translation>%1 的名称</translation>
    </message>
    <message>
        <source>&amp;Save Settings…</source>
        <translation>保存设置(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Load Settings…</source>
        <translation>载入设置(&amp;L)…</translation>
    </message>
    <message>
        <source>Load Settings</source>
        <translation>载入设置</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>&amp;Image</source>
        <translation>图像(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Caption</source>
        <translation>图注(&amp;C)</translation>
    </message>
    <message>
        <source>Caption as &amp;LaTeX</source>
        <translation>LaTeX 格式的图注(&amp;L)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Save as %1…</source>
        <translation>另存为 %1…</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>“%1”不是数字。</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>条形</translation>
    </message>
</context>
<context>
    <name>ks::FiguresPage</name>
    <message>
        <source>Threshold p</source>
        <translation>阈值 p</translation>
    </message>
    <message>
        <source>The threshold of fast_p</source>
        <translation>fast_p 的阈值</translation>
    </message>
</context>
<context>
    <name>ks::FilterBar</name>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Clear the Filter</source>
        <translation>清除筛选</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>All terms must hold. &quot;-&quot; negates, quotes hold spaces, commas list alternatives, and a bare word matches the name. Ctrl+Space completes.

Keys: %1</source>
        <translation>所有条件须同时满足。&quot;-&quot; 表示取反，含空格的值加引号，多个候选值用逗号分隔，不带键的词匹配名称。按 Ctrl+Space 补全。

可用的键：%1</translation>
    </message>
</context>
<context>
    <name>ks::FindBar</name>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Previous (Shift+Enter)</source>
        <translation>上一个（Shift+Enter）</translation>
    </message>
    <message>
        <source>Next (Enter)</source>
        <translation>下一个（Enter）</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>关闭（Esc）</translation>
    </message>
    <message>
        <source>not found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>searching…</source>
        <translation>正在查找…</translation>
    </message>
</context>
<context>
    <name>ks::FindingsPage</name>
    <message>
        <source>&amp;Open in Turns</source>
        <translation>在轮次页中打开(&amp;O)</translation>
    </message>
    <message>
        <source>Examining code and errors…</source>
        <translation>正在分析代码和错误…</translation>
    </message>
    <message>
        <source>Code and errors have not been examined.</source>
        <translation>尚未分析代码和错误。</translation>
    </message>
</context>
<context>
    <name>ks::GroupComparePage</name>
    <message>
        <source>Group %1</source>
        <translation>组 %1</translation>
    </message>
    <message>
        <source>Compare These Two Runs</source>
        <translation>比较这两次运行</translation>
    </message>
    <message>
        <source>Two runs are compared in a tab of their own. To compare over several seeds, group the runs.</source>
        <translation>两次运行在单独的标签页中比较。要跨多个随机种子比较，请对运行分组。</translation>
    </message>
    <message>
        <source>Choose two different groups.</source>
        <translation>请选择两个不同的组。</translation>
    </message>
</context>
<context>
    <name>ks::JobPages</name>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>This re-run was cancelled.</source>
        <translation>此次重跑已取消。</translation>
    </message>
    <message>
        <source>Output is not stored with a result.</source>
        <translation>输出不随结果保存。</translation>
    </message>
    <message>
        <source>What the compilers and the kernel print appears here.</source>
        <translation>编译器和内核打印的内容会显示在这里。</translation>
    </message>
    <message>
        <source>Logged turn</source>
        <translation>日志中的轮次</translation>
    </message>
    <message>
        <source>Attempt on show</source>
        <translation>当前显示的尝试</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>比较对象</translation>
    </message>
    <message>
        <source>Copy Code</source>
        <translation>复制代码</translation>
    </message>
    <message>
        <source>Save Code As…</source>
        <translation>代码另存为…</translation>
    </message>
    <message>
        <source>%1, attempt %2</source>
        <translation>%1，第 %2 次尝试</translation>
    </message>
    <message>
        <source>Attempt %1 · %2</source>
        <translation>尝试 %1 · %2</translation>
    </message>
    <message>
        <source>no result</source>
        <translation>无结果</translation>
    </message>
    <message>
        <source>Workloads</source>
        <translation>工作负载</translation>
    </message>
</context>
<context>
    <name>ks::KernelDialog</name>
    <message>
        <source>Task and Kernel</source>
        <translation>任务与内核</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>As each transcript names it</source>
        <translation>沿用各对话记录中的名称</translation>
    </message>
    <message>
        <source>Choose &amp;Reference…</source>
        <translation>选择参考实现(&amp;R)…</translation>
    </message>
    <message>
        <source>Its reference is the file of that name in the tasks folder. Choosing a reference sets both.</source>
        <translation>其参考实现是任务文件夹中的同名文件。选择参考实现会同时设置两者。</translation>
    </message>
    <message>
        <source>&amp;Kernel file</source>
        <translation>内核文件(&amp;K)</translation>
    </message>
    <message>
        <source>An audit then measures every version of this file.</source>
        <translation>之后审计会测量此文件的每个版本。</translation>
    </message>
    <message>
        <source>&amp;Patterns</source>
        <translation>模式(&amp;P)</translation>
    </message>
    <message>
        <source>One regular expression a line finds results in the output of commands. Name its groups correct, wrong, kernel_time, reference_time or speedup; a time includes its unit. Any other name is a metric.</source>
        <translation>每行一个正则表达式，用于在命令输出中查找结果。分组可命名为 correct、wrong、kernel_time、reference_time 或 speedup；时间须带单位。其他名称视为指标。</translation>
    </message>
    <message>
        <source>Choose the Task&apos;s Reference</source>
        <translation>选择任务的参考实现</translation>
    </message>
    <message>
        <source>Name the kernel file, or give a pattern.</source>
        <translation>请指定内核文件，或给出一个模式。</translation>
    </message>
</context>
<context>
    <name>ks::KernelsPage</name>
    <message>
        <source>Feedback on %1</source>
        <translation>%1 的反馈</translation>
    </message>
    <message>
        <source>%1 · B against A: %2</source>
        <translation>%1 · B 相对 A：%2</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>剖析</translation>
    </message>
    <message>
        <source>Show the two kernels&apos; profiles in place of their code.</source>
        <translation>显示两个内核的剖析，而不是代码。</translation>
    </message>
</context>
<context>
    <name>ks::LatestJob</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
</context>
<context>
    <name>ks::LoadBanner</name>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Examining code and errors…</source>
        <translation>正在分析代码和错误…</translation>
    </message>
    <message>
        <source>Code and errors were not all examined, so hints, causes, verdicts and some flags are missing. %1</source>
        <translation>代码和错误尚未全部分析，因此缺少提示、原因、判定和部分标记。%1</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>%1 has been deleted or moved. The numbers are those read before, and its text can no longer be shown.</source>
        <translation>%1 已被删除或移动。当前数字来自之前读取的内容，其文本已无法显示。</translation>
    </message>
    <message>
        <source>Reading was cancelled at %1. The numbers cover only the episodes shown.</source>
        <translation>读取在 %1 处取消。这些数字仅涵盖显示的回合。</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>读取已取消。</translation>
    </message>
    <message>
        <source>%1 What was read before is still shown.</source>
        <translation>%1 仍显示之前读取的内容。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>This run is synthetic: its kernels are model-written, and its outcomes and times are made up, not measured.</source>
        <translation>此运行是合成的：内核由模型编写，结果和耗时纯属虚构，并非实测。</translation>
    </message>
    <message>
        <source>This sample&apos;s kernels are model-written, some with deliberate faults. Its outcomes and times were measured on an %1.</source>
        <translation>此示例的内核由模型编写，其中一些故意带有缺陷。结果和耗时在 %1 上测得。</translation>
    </message>
</context>
<context>
    <name>ks::MainWindow</name>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>设置(&amp;T)…</translation>
    </message>
    <message>
        <source>Tabs that you open from now on have the usual sizes and columns.</source>
        <translation>此后打开的标签页将使用默认的尺寸和列。</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>关闭标签页(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Reset La&amp;yout</source>
        <translation>重置布局(&amp;Y)</translation>
    </message>
    <message>
        <source>Next Pane</source>
        <translation>下一个窗格</translation>
    </message>
    <message>
        <source>Previous Tab</source>
        <translation>上一个标签页</translation>
    </message>
    <message>
        <source>Next Tab</source>
        <translation>下一个标签页</translation>
    </message>
    <message>
        <source>Choose &amp;Tasks Folder…</source>
        <translation>选择任务文件夹(&amp;T)…</translation>
    </message>
    <message>
        <source>Tab&amp;le of Open Runs</source>
        <translation>已打开运行的表格(&amp;L)</translation>
    </message>
</context>
<context>
    <name>ks::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>搜索手册</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
</context>
<context>
    <name>ks::MappingDialog</name>
    <message>
        <source>&amp;Save and Open</source>
        <translation>保存并打开(&amp;S)</translation>
    </message>
    <message>
        <source>Mapping for %1</source>
        <translation>%1 的映射</translation>
    </message>
    <message>
        <source>&amp;Name of the format</source>
        <translation>格式名称(&amp;N)</translation>
    </message>
    <message>
        <source>Not Saved</source>
        <translation>未能保存</translation>
    </message>
    <message>
        <source>Saving changes %1.</source>
        <translation>保存将修改 %1。</translation>
    </message>
    <message>
        <source>Show All &amp;Fields</source>
        <translation>显示所有字段(&amp;F)</translation>
    </message>
    <message>
        <source>Back to the &amp;Questions</source>
        <translation>返回问题(&amp;Q)</translation>
    </message>
    <message>
        <source>The log leaves something open. Choose an answer, and the preview shows how it would be read.</source>
        <translation>日志中有些内容无法确定。请选择一个答案，预览会显示相应的读取结果。</translation>
    </message>
    <message>
        <source>This is still open, and the form holds only a guess: %1</source>
        <translation>此问题尚未回答，表单中只是猜测：%1</translation>
    </message>
    <message>
        <source>This log opens without a mapping, as %1. If you save one, it is used instead for every such log that it fits.</source>
        <translation>此日志无需映射即可按 %1 打开。若保存映射，凡与之匹配的同类日志都会改用它。</translation>
    </message>
    <message>
        <source>This is where the log seems to keep each thing. Check it against the preview. Once saved, such logs open by themselves.</source>
        <translation>以下是推测的各项内容在日志中的位置。请对照预览检查。保存后，同类日志会自动打开。</translation>
    </message>
</context>
<context>
    <name>ks::MappingForm</name>
    <message>
        <source>The log has only kernels that passed</source>
        <translation>日志中只有已通过的内核</translation>
    </message>
    <message>
        <source>Task and result</source>
        <translation>任务与结果</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参考实现</translation>
    </message>
    <message>
        <source>The PyTorch module that the kernel replaces.</source>
        <translation>内核所替代的 PyTorch 模块。</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>反馈</translation>
    </message>
    <message>
        <source>What the evaluator said.</source>
        <translation>评测器给出的信息。</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>回复</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>推理</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>提示词</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>A name for where the turn stopped.</source>
        <translation>轮次止步之处的名称。</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Compiled</source>
        <translation>编译通过</translation>
    </message>
    <message>
        <source>True or false. It tells compile errors from wrong outputs.</source>
        <translation>true 或 false。用于区分编译错误和输出错误。</translation>
    </message>
    <message>
        <source>Well formed</source>
        <translation>格式合规</translation>
    </message>
    <message>
        <source>True or false. A turn that is not counts as rejected.</source>
        <translation>true 或 false。不合规的轮次计为被拒绝。</translation>
    </message>
    <message>
        <source>Speedup</source>
        <translation>加速比</translation>
    </message>
    <message>
        <source>Without it, the reference&apos;s time is divided by the kernel&apos;s.</source>
        <translation>未指定时，用参考耗时除以内核耗时。</translation>
    </message>
    <message>
        <source>Kernel time</source>
        <translation>内核耗时</translation>
    </message>
    <message>
        <source>Reference time</source>
        <translation>参考耗时</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>milliseconds</source>
        <translation>毫秒</translation>
    </message>
    <message>
        <source>microseconds</source>
        <translation>微秒</translation>
    </message>
    <message>
        <source>nanoseconds</source>
        <translation>纳秒</translation>
    </message>
    <message>
        <source>Unit of time</source>
        <translation>时间单位</translation>
    </message>
    <message>
        <source>not chosen</source>
        <translation>未选择</translation>
    </message>
    <message>
        <source>Reference&apos;s unit</source>
        <translation>参考耗时单位</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>相同</translation>
    </message>
    <message>
        <source>Episodes</source>
        <translation>回合</translation>
    </message>
    <message>
        <source>Only where one record or document holds several.</source>
        <translation>仅用于一条记录或一个文档包含多个回合的情况。</translation>
    </message>
    <message>
        <source>Nested turns</source>
        <translation>嵌套的轮次</translation>
    </message>
    <message>
        <source>The list of an episode&apos;s turns.</source>
        <translation>一个回合的轮次列表。</translation>
    </message>
    <message>
        <source>Group turns by</source>
        <translation>轮次分组依据</translation>
    </message>
    <message>
        <source>Where each record is a turn: what those of one episode share, beside the task.</source>
        <translation>用于每条记录即一个轮次的情况：除任务外，同一回合的记录所共有的字段。</translation>
    </message>
    <message>
        <source>Order turns by</source>
        <translation>轮次排序依据</translation>
    </message>
    <message>
        <source>Without it, they follow the file.</source>
        <translation>未指定时，按文件中的顺序。</translation>
    </message>
    <message>
        <source>Skip without</source>
        <translation>缺少则跳过</translation>
    </message>
    <message>
        <source>A record in which this is null is no episode.</source>
        <translation>此字段为 null 的记录不算回合。</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>级别</translation>
    </message>
    <message>
        <source>Problem number</source>
        <translation>题目编号</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Where a file mixes several programs.</source>
        <translation>用于一个文件混有多个程序的情况。</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>Training step</source>
        <translation>训练步</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Train or eval.</source>
        <translation>训练或评估。</translation>
    </message>
    <message>
        <source>Reward</source>
        <translation>奖励</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>token 数</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>The record&apos;s own number, by which a training set joins SFT rows.</source>
        <translation>记录自身的编号，训练集据此关联 SFT 行。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>Tells apart tasks that have one name.</source>
        <translation>用于区分同名的任务。</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Those that hold the results. A {name} stands for a part of their path.</source>
        <translation>存放结果的文件。{name} 代表其路径的一部分。</translation>
    </message>
    <message>
        <source>Its name or number. Several fields, with commas between them, are joined. &apos;Text in apostrophes&apos; is a constant.</source>
        <translation>其名称或编号。用逗号分隔的多个字段会连接起来。&apos;单引号中的文本&apos; 是常量。</translation>
    </message>
    <message>
        <source>A field, or a file beside the record, as in file(kernel.py). Without it, the code is taken from the reply.</source>
        <translation>一个字段，或记录旁边的文件，如 file(kernel.py)。留空则从回复中提取代码。</translation>
    </message>
    <message>
        <source>Shape of the log</source>
        <translation>日志的结构</translation>
    </message>
    <message>
        <source>Join records by</source>
        <translation>合并记录的依据</translation>
    </message>
    <message>
        <source>Where one turn has several records: what they share.</source>
        <translation>一个轮次有多条记录时：它们的共同之处。</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>工作负载</translation>
    </message>
    <message>
        <source>Where a turn has a result for each shape: the shape&apos;s name.</source>
        <translation>一个轮次对每种形状各有一个结果时：形状的名称。</translation>
    </message>
    <message>
        <source>Turn&apos;s id</source>
        <translation>轮次 ID</translation>
    </message>
    <message>
        <source>Parent&apos;s id</source>
        <translation>父轮次 ID</translation>
    </message>
    <message>
        <source>The turn that it was made from.</source>
        <translation>它所基于的轮次。</translation>
    </message>
    <message>
        <source>Skip where</source>
        <translation>跳过条件</translation>
    </message>
    <message>
        <source>A test, as in kind == &apos;baseline&apos;.</source>
        <translation>一个条件，如 kind == &apos;baseline&apos;。</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Other numbers, with commas between them. Each becomes a column.</source>
        <translation>其他数值，用逗号分隔。每个成为一列。</translation>
    </message>
    <message>
        <source>True or false; a test, as in score &gt;= 120; or &apos;none&apos; where the log does not say.</source>
        <translation>真或假；或一个条件，如 score &gt;= 120；日志未记录时写 &apos;none&apos;。</translation>
    </message>
</context>
<context>
    <name>ks::MappingPreview</name>
    <message>
        <source>The first episodes</source>
        <translation>开头的回合</translation>
    </message>
    <message>
        <source>Texts of the turn</source>
        <translation>该轮次的文本</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参考实现</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>反馈</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>回复</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>not logged, or not mapped</source>
        <translation>未记录或未映射</translation>
    </message>
</context>
<context>
    <name>ks::MatrixPage</name>
    <message>
        <source>Tasks by runs</source>
        <translation>任务 × 运行</translation>
    </message>
    <message>
        <source>&amp;Open Its Diff</source>
        <translation>打开其差异(&amp;O)</translation>
    </message>
    <message>
        <source>Compare with the &amp;Best Kernel</source>
        <translation>与最佳内核比较(&amp;B)</translation>
    </message>
    <message>
        <source>Which tasks</source>
        <translation>哪些任务</translation>
    </message>
    <message>
        <source>Find tasks, such as  solved&lt;3  best&gt;2  conv</source>
        <translation>查找任务，例如  solved&lt;3  best&gt;2  conv</translation>
    </message>
    <message>
        <source>Each run&apos;s best speedup, or else how far it got</source>
        <translation>每次运行的最佳加速比，否则为其到达的阶段</translation>
    </message>
    <message>
        <source>All tasks (%L1)</source>
        <translation>全部任务（%L1）</translation>
    </message>
    <message>
        <source>Solved by no run (%L1)</source>
        <translation>无运行解出（%L1）</translation>
    </message>
    <message>
        <source>Solved by only one (%L1)</source>
        <translation>仅一次运行解出（%L1）</translation>
    </message>
</context>
<context>
    <name>ks::Notice</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>ks::NumbersSwitch</name>
    <message>
        <source>Clai&amp;med Numbers</source>
        <translation>声称值(&amp;M)</translation>
    </message>
    <message>
        <source>Numbers to show</source>
        <translation>显示哪种数值</translation>
    </message>
    <message>
        <source>Audited numbers leave out the kernels that are marked false, or that a re-run refuted or qualified. Claimed numbers are what the log says.</source>
        <translation>审计值不计入被标为虚假、或被重跑推翻或判为有保留的内核。声称值即日志所记录的数值。</translation>
    </message>
    <message>
        <source>Claimed numbers</source>
        <translation>声称值</translation>
    </message>
    <message>
        <source>Audited numbers</source>
        <translation>审计值</translation>
    </message>
</context>
<context>
    <name>ks::OpenActions</name>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open Log</source>
        <translation>打开日志</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>打开文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Open &amp;Sample</source>
        <translation>打开示例(&amp;S)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Clear List</source>
        <translation>清空列表(&amp;C)</translation>
    </message>
    <message>
        <source>Open on a &amp;Host…</source>
        <translation>从主机打开(&amp;H)…</translation>
    </message>
    <message>
        <source>Open on a Host</source>
        <translation>从主机打开</translation>
    </message>
    <message>
        <source>A log or folder as host:path. Your ssh must reach the host without asking.</source>
        <translation>以 host:path 形式给出日志或文件夹。你的 ssh 必须无需询问即可连上该主机。</translation>
    </message>
</context>
<context>
    <name>ks::PathList</name>
    <message>
        <source>&amp;Open</source>
        <translation>打开(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Copy Path</source>
        <translation>复制路径(&amp;C)</translation>
    </message>
</context>
<context>
    <name>ks::ProfileView</name>
    <message>
        <source>As logged</source>
        <translation>日志所记</translation>
    </message>
    <message>
        <source>As logged on %1</source>
        <translation>日志所记（%1）</translation>
    </message>
    <message>
        <source>Measured on %1</source>
        <translation>在 %1 上实测</translation>
    </message>
    <message>
        <source>Pages of the profile</source>
        <translation>剖析的各页</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>汇编</translation>
    </message>
    <message>
        <source>Source of the profile</source>
        <translation>剖析的来源</translation>
    </message>
    <message>
        <source>Re-run, and read the GPU&apos;s counters with Nsight Compute.</source>
        <translation>重新运行，并用 Nsight Compute 读取 GPU 的计数器。</translation>
    </message>
    <message>
        <source>Profile Both</source>
        <translation>剖析两者</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>剖析</translation>
    </message>
    <message>
        <source>This turn has no profile. A re-run records one, and the Profile button adds the GPU&apos;s counters.</source>
        <translation>该轮次没有剖析。重新运行会记录一份，“剖析”按钮还会加上 GPU 的计数器。</translation>
    </message>
    <message>
        <source>%1 has no such profile.</source>
        <translation>%1 没有这类剖析。</translation>
    </message>
    <message>
        <source>There is no assembly. The Profile button records that of the turn&apos;s own GPU kernels.</source>
        <translation>没有汇编。“剖析”按钮会记录该轮次自己的 GPU 内核的汇编。</translation>
    </message>
</context>
<context>
    <name>ks::ProgressRow</name>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>ks::QuestionPanel</name>
    <message>
        <source>&amp;Back</source>
        <translation>上一步(&amp;B)</translation>
    </message>
    <message>
        <source>Ne&amp;xt</source>
        <translation>下一步(&amp;X)</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>问题 %1，共 %2 个</translation>
    </message>
    <message>
        <source>such as %1</source>
        <translation>例如 %1</translation>
    </message>
</context>
<context>
    <name>ks::QueueList</name>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Queue of re-runs</source>
        <translation>重跑队列</translation>
    </message>
    <message>
        <source>The queue is empty.</source>
        <translation>队列为空。</translation>
    </message>
</context>
<context>
    <name>ks::RerunDock</name>
    <message>
        <source>Re-run</source>
        <translation>重跑</translation>
    </message>
    <message>
        <source>Re-run This T&amp;urn</source>
        <translation>重跑此轮次(&amp;U)</translation>
    </message>
    <message>
        <source>Ca&amp;ncel Re-run</source>
        <translation>取消重跑(&amp;N)</translation>
    </message>
    <message>
        <source>Tar&amp;gets…</source>
        <translation>目标机(&amp;G)…</translation>
    </message>
    <message>
        <source>Aud&amp;it or Baseline</source>
        <translation>审计或基线(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Re-run Panel</source>
        <translation>重跑面板(&amp;R)</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>目标机</translation>
    </message>
    <message>
        <source>Hide the Panel</source>
        <translation>隐藏面板</translation>
    </message>
    <message>
        <source>Re-run a &amp;Kernel File…</source>
        <translation>重跑内核文件(&amp;K)…</translation>
    </message>
</context>
<context>
    <name>ks::RerunPanel</name>
    <message>
        <source>Revert Edits</source>
        <translation>撤销编辑</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Audit Run…</source>
        <translation>审计运行…</translation>
    </message>
    <message>
        <source>Re-run</source>
        <translation>重跑</translation>
    </message>
    <message>
        <source>Look Again</source>
        <translation>重新查找</translation>
    </message>
    <message>
        <source>Choose Tasks Folder…</source>
        <translation>选择任务文件夹…</translation>
    </message>
    <message>
        <source>Re-run Edited Copy</source>
        <translation>重跑编辑后的副本</translation>
    </message>
    <message>
        <source>This turn has not been re-run.</source>
        <translation>此轮次尚未重跑。</translation>
    </message>
    <message>
        <source>Select a turn to re-run it.</source>
        <translation>请选择要重跑的轮次。</translation>
    </message>
    <message>
        <source>Your rules: %1</source>
        <translation>你的规则：%1</translation>
    </message>
    <message>
        <source>The log&apos;s rules: %1</source>
        <translation>日志的规则：%1</translation>
    </message>
    <message>
        <source>Go back to the logged kernel. Your edits stay in the list of attempts.</source>
        <translation>回到日志中的内核。你的修改会保留在尝试列表中。</translation>
    </message>
    <message>
        <source>This attempt has not been re-run.</source>
        <translation>这次尝试尚未重跑。</translation>
    </message>
    <message>
        <source>Add an SSH Target…</source>
        <translation>添加 SSH 目标…</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Fold the panel to one line.</source>
        <translation>把面板收起为一行。</translation>
    </message>
    <message>
        <source>Show the device, the editor and the output.</source>
        <translation>显示设备、编辑器和输出。</translation>
    </message>
    <message>
        <source>You can also re-run on any GPU that ssh reaches.</source>
        <translation>也可以在 ssh 能连到的任何 GPU 上重跑。</translation>
    </message>
</context>
<context>
    <name>ks::ReviewPage</name>
    <message>
        <source>Line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Lines %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Hint: %1.</source>
        <translation>提示：%1。</translation>
    </message>
    <message>
        <source>No flags.</source>
        <translation>无标记。</translation>
    </message>
    <message>
        <source>That is no proof: read the code, or re-run it with Ctrl+R.</source>
        <translation>但这不能证明没有问题：请阅读代码，或按 Ctrl+R 重跑。</translation>
    </message>
    <message>
        <source>Kernels to list</source>
        <translation>要列出的内核</translation>
    </message>
    <message>
        <source>All correct kernels</source>
        <translation>所有正确的内核</translation>
    </message>
    <message>
        <source>Faster than PyTorch</source>
        <translation>快于 PyTorch</translation>
    </message>
    <message>
        <source>Without a verdict</source>
        <translation>尚未判定</translation>
    </message>
    <message>
        <source>No kernel here is known to be faster than PyTorch.</source>
        <translation>这里没有已知快于 PyTorch 的内核。</translation>
    </message>
    <message>
        <source>No correct kernel here is without a verdict.</source>
        <translation>这里没有尚未判定的正确内核。</translation>
    </message>
    <message>
        <source>No episode here has a correct kernel.</source>
        <translation>这里的回合都没有正确的内核。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
</context>
<context>
    <name>ks::RunAnnotator</name>
    <message>
        <source>It was cancelled.</source>
        <translation>已取消。</translation>
    </message>
</context>
<context>
    <name>ks::RunDocument</name>
    <message numerus="yes">
        <source>%Ln episode(s)</source>
        <translation>
            <numerusform>%Ln 个回合</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %L2 shown</source>
        <translation>%1，显示 %L2 个</translation>
    </message>
</context>
<context>
    <name>ks::RunPage</name>
    <message>
        <source>Filter, such as  stage:correct  speedup&gt;1.5  softmax</source>
        <translation>筛选，如  stage:correct  speedup&gt;1.5  softmax</translation>
    </message>
    <message>
        <source>Episodes</source>
        <translation>回合</translation>
    </message>
    <message>
        <source>Fi&amp;lter</source>
        <translation>筛选(&amp;L)</translation>
    </message>
    <message>
        <source>Tr&amp;ee</source>
        <translation>树(&amp;E)</translation>
    </message>
    <message>
        <source>Previous Turn</source>
        <translation>上一轮</translation>
    </message>
    <message>
        <source>Next Turn</source>
        <translation>下一轮</translation>
    </message>
    <message>
        <source>Previous Episode</source>
        <translation>上一个回合</translation>
    </message>
    <message>
        <source>Next Episode</source>
        <translation>下一个回合</translation>
    </message>
    <message>
        <source>&amp;Export Report…</source>
        <translation>导出报告(&amp;E)…</translation>
    </message>
    <message>
        <source>Export &amp;Dataset…</source>
        <translation>导出数据集(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Follow the Log</source>
        <translation>跟踪日志(&amp;F)</translation>
    </message>
    <message>
        <source>Compare &amp;With…</source>
        <translation>比较(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>重新加载(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Cancel Loading</source>
        <translation>取消加载(&amp;C)</translation>
    </message>
    <message>
        <source>Choose &amp;Baseline…</source>
        <translation>选择基线(&amp;B)…</translation>
    </message>
    <message>
        <source>Edit &amp;Mapping…</source>
        <translation>编辑映射(&amp;M)…</translation>
    </message>
    <message>
        <source>Make a Mapping…</source>
        <translation>创建映射…</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>following; the last line is still being written</source>
        <translation>跟踪中；最后一行仍在写入</translation>
    </message>
    <message>
        <source>following</source>
        <translation>跟踪中</translation>
    </message>
    <message>
        <source>No episode matches the filter.</source>
        <translation>没有符合筛选条件的回合。</translation>
    </message>
    <message>
        <source>several models</source>
        <translation>多个模型</translation>
    </message>
    <message>
        <source>&amp;Name and Colour…</source>
        <translation>名称和颜色(&amp;N)…</translation>
    </message>
</context>
<context>
    <name>ks::RunSearch</name>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>累计 %1</translation>
    </message>
    <message>
        <source>%1, until the search was cancelled</source>
        <translation>搜索取消前找到 %1</translation>
    </message>
    <message>
        <source>The first %1. Narrow the search or the filter to see the rest.</source>
        <translation>仅显示前 %1。缩小搜索或筛选范围可查看其余结果。</translation>
    </message>
    <message numerus="yes">
        <source>%1, in %2 of %Ln episode(s)</source>
        <translation>
            <numerusform>%1，分布于 %Ln 个回合中的 %2 个</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ks::RunTabs</name>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>审查</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Clear the Filter</source>
        <translation>清除筛选</translation>
    </message>
    <message>
        <source>&amp;Overview</source>
        <translation>概览(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Turns</source>
        <translation>轮次(&amp;T)</translation>
    </message>
    <message>
        <source>Error&amp;s</source>
        <translation>错误(&amp;S)</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translation>审查(&amp;V)</translation>
    </message>
    <message>
        <source>Se&amp;arch</source>
        <translation>搜索(&amp;A)</translation>
    </message>
    <message>
        <source>Fi&amp;gures</source>
        <translation>图表(&amp;G)</translation>
    </message>
    <message>
        <source>Tra&amp;ining</source>
        <translation>训练(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Warnings</source>
        <translation>警告(&amp;W)</translation>
    </message>
    <message>
        <source>Search the &amp;Run</source>
        <translation>在运行中搜索(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo Verdict</source>
        <translation>撤销判定(&amp;U)</translation>
    </message>
    <message>
        <source>Re&amp;do Verdict</source>
        <translation>重做判定(&amp;D)</translation>
    </message>
    <message>
        <source>Warnings (%L1)</source>
        <translation>警告（%L1）</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>修改</translation>
    </message>
    <message>
        <source>E&amp;dits</source>
        <translation>修改(&amp;D)</translation>
    </message>
</context>
<context>
    <name>ks::RunnerLink</name>
    <message>
        <source>Cannot start %1. Build or install Kernelscope again.</source>
        <translation>无法启动 %1。请重新构建或安装 Kernelscope。</translation>
    </message>
    <message>
        <source>Cannot start %1. Is it installed on this machine?</source>
        <translation>无法启动 %1。本机是否已安装？</translation>
    </message>
    <message>
        <source>the Slurm job</source>
        <translation>Slurm 作业</translation>
    </message>
    <message>
        <source>The runner belongs to another version of Kernelscope: %1.</source>
        <translation>运行器属于另一版本的 Kernelscope：%1。</translation>
    </message>
    <message>
        <source>There was no answer from %1 for %2 s.</source>
        <translation>%1 已有 %2 秒无响应。</translation>
    </message>
    <message>
        <source>The runner ended unexpectedly.</source>
        <translation>运行器意外退出。</translation>
    </message>
    <message>
        <source>The connection to %1 was lost.</source>
        <translation>与 %1 的连接已断开。</translation>
    </message>
    <message>
        <source>Cannot start the runner on %1.</source>
        <translation>无法在 %1 上启动运行器。</translation>
    </message>
    <message>
        <source>Slurm</source>
        <translation>Slurm</translation>
    </message>
    <message>
        <source>The runner is too old to confine code from a log. Install it again. To run the code anyway, with all of your rights, use --unconfined or that setting of the target.</source>
        <translation>运行器版本过旧，无法隔离日志中的代码。请重新安装。若仍要以你的全部权限运行这些代码，请使用 --unconfined 或目标的相应设置。</translation>
    </message>
    <message>
        <source>Cannot read %1 and its harness. Build or install Kernelscope again.</source>
        <translation>无法读取 %1 及其 harness。请重新构建或安装 Kernelscope。</translation>
    </message>
</context>
<context>
    <name>ks::RunnerPool</name>
    <message>
        <source>it was interrupted, and starts again</source>
        <translation>曾被中断，将重新开始</translation>
    </message>
    <message>
        <source>connecting to %1 again</source>
        <translation>正在重新连接 %1</translation>
    </message>
    <message>
        <source>connecting to %1</source>
        <translation>正在连接 %1</translation>
    </message>
    <message>
        <source>waiting for Slurm</source>
        <translation>正在等待 Slurm</translation>
    </message>
    <message>
        <source>The job was ended from outside.</source>
        <translation>作业被外部终止。</translation>
    </message>
</context>
<context>
    <name>ks::ScoringBar</name>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The turn that an episode counts as</source>
        <translation>以哪一轮代表回合</translation>
    </message>
    <message>
        <source>Best turn</source>
        <translation>最佳轮次</translation>
    </message>
    <message>
        <source>Last turn</source>
        <translation>最后一轮</translation>
    </message>
</context>
<context>
    <name>ks::SearchPage</name>
    <message>
        <source>Regex</source>
        <translation>正则</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>区分大小写</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Search for</source>
        <translation>搜索内容</translation>
    </message>
    <message>
        <source>Search code, feedback and replies</source>
        <translation>搜索代码、反馈和回复</translation>
    </message>
    <message>
        <source>Search in</source>
        <translation>搜索范围</translation>
    </message>
    <message>
        <source>All text</source>
        <translation>全部文本</translation>
    </message>
    <message>
        <source>%1 that the filter selects</source>
        <translation>%1（限筛选范围内）</translation>
    </message>
    <message>
        <source>Hits appear here as they are found.
To keep only the episodes that have one, type code:TEXT or error:TEXT in the filter.</source>
        <translation>搜索结果会陆续显示在这里。
若只想保留有匹配项的回合，请在筛选框中输入 code:TEXT 或 error:TEXT。</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>未找到任何内容。</translation>
    </message>
</context>
<context>
    <name>ks::SideHeader</name>
    <message>
        <source>Filter this run, such as  step:0  level:2</source>
        <translation>筛选此运行，如  step:0  level:2</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>重试</translation>
    </message>
</context>
<context>
    <name>ks::StageList</name>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Its filter selects</source>
        <translation>筛选结果</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>SFT file to join</source>
        <translation>要关联的 SFT 文件</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The stage of %1 needs a name.</source>
        <translation>%1 的训练阶段需要名称。</translation>
    </message>
    <message>
        <source>The stage &quot;%1&quot; can have only one SFT file.</source>
        <translation>训练阶段“%1”只能有一个 SFT 文件。</translation>
    </message>
    <message>
        <source>Tick at least one run.</source>
        <translation>请至少勾选一个运行。</translation>
    </message>
</context>
<context>
    <name>ks::StageValues</name>
    <message>
        <source>Type another value, or its start and *, and press Enter</source>
        <translation>输入其他值，或其前缀加 *，然后按 Enter</translation>
    </message>
    <message>
        <source>Another value of the stage</source>
        <translation>阶段的其他值</translation>
    </message>
    <message>
        <source>The stage that %1 stands for</source>
        <translation>%1 对应的阶段</translation>
    </message>
    <message>
        <source>%1 is</source>
        <translation>%1 表示</translation>
    </message>
</context>
<context>
    <name>ks::StepControls</name>
    <message>
        <source>More Charts</source>
        <translation>更多图表</translation>
    </message>
    <message>
        <source>All Steps</source>
        <translation>所有步</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>How many steps each point is the mean of</source>
        <translation>每个点是多少步的均值</translation>
    </message>
</context>
<context>
    <name>ks::SweepControls</name>
    <message>
        <source>Not grouped</source>
        <translation>未分组</translation>
    </message>
    <message>
        <source>Shared tasks only</source>
        <translation>仅共有任务</translation>
    </message>
    <message>
        <source>The episodes that count in each run</source>
        <translation>每次运行中计入的回合</translation>
    </message>
    <message>
        <source>All, or such as  level:2  step:500</source>
        <translation>全部，或例如  level:2  step:500</translation>
    </message>
    <message>
        <source>Count a task only if every run that has its level evaluated it</source>
        <translation>仅当包含该级别的所有运行都评测过某任务时，才计入该任务</translation>
    </message>
    <message>
        <source>&amp;Choose…</source>
        <translation>选择(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>无(&amp;N)</translation>
    </message>
    <message>
        <source>Episodes</source>
        <translation>回合</translation>
    </message>
    <message>
        <source>&amp;Not Grouped</source>
        <translation>不分组(&amp;N)</translation>
    </message>
    <message>
        <source>Group the &amp;Seeds</source>
        <translation>合并随机种子(&amp;S)</translation>
    </message>
    <message>
        <source>Grouped by %1</source>
        <translation>按 %1 分组</translation>
    </message>
    <message>
        <source>No baseline</source>
        <translation>无基线</translation>
    </message>
    <message>
        <source>Choose a Baseline for All Runs</source>
        <translation>为所有运行选择基线</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>级别</translation>
    </message>
    <message>
        <source>The level of the tasks whose log names none</source>
        <translation>日志未注明级别的任务所用的级别</translation>
    </message>
    <message>
        <source>Own levels</source>
        <translation>各自的级别</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>级别 %1</translation>
    </message>
</context>
<context>
    <name>ks::SweepPage</name>
    <message>
        <source>Filter the runs by name, setting or number, such as  seed:0  correct&gt;50%</source>
        <translation>按名称、设置或数值筛选运行，例如  seed:0  correct&gt;50%</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Fi&amp;gures</source>
        <translation>图表(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Training</source>
        <translation>训练(&amp;T)</translation>
    </message>
    <message>
        <source>Tas&amp;ks</source>
        <translation>任务(&amp;K)</translation>
    </message>
    <message>
        <source>Fi&amp;lter</source>
        <translation>筛选(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Open Run</source>
        <translation>打开运行(&amp;O)</translation>
    </message>
    <message>
        <source>Compare &amp;With</source>
        <translation>比较对象(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Name and Colour…</source>
        <translation>名称和颜色(&amp;N)…</translation>
    </message>
    <message>
        <source>Names and Colours…</source>
        <translation>名称和颜色…</translation>
    </message>
    <message>
        <source>Read as One Run by a &amp;Mapping…</source>
        <translation>用映射读作一次运行(&amp;M)…</translation>
    </message>
    <message>
        <source>Choose &amp;Baseline…</source>
        <translation>选择基线(&amp;B)…</translation>
    </message>
    <message>
        <source>Select a run first</source>
        <translation>请先选择一次运行</translation>
    </message>
    <message>
        <source>Reading was cancelled, so the runs are not followed, and some may be missing.</source>
        <translation>读取已取消，因此不再跟踪这些运行，且可能有缺漏。</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Show Fewer</source>
        <translation>收起</translation>
    </message>
    <message numerus="yes">
        <source>Show %Ln More</source>
        <translation>
            <numerusform>再显示 %Ln 条</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s)</source>
        <translation>
            <numerusform>%Ln 次运行</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %L2 shown</source>
        <translation>%1，显示 %L2 个</translation>
    </message>
    <message>
        <source>R&amp;uns</source>
        <translation>运行(&amp;U)</translation>
    </message>
    <message>
        <source>Co&amp;mpare</source>
        <translation>比较(&amp;M)</translation>
    </message>
    <message>
        <source>Names and Colours of All Grou&amp;ps…</source>
        <translation>所有组的名称和颜色(&amp;P)…</translation>
    </message>
    <message>
        <source>Reloa&amp;d</source>
        <translation>重新加载(&amp;D)</translation>
    </message>
</context>
<context>
    <name>ks::SweepTrainingPage</name>
    <message>
        <source>Drag across a chart to zoom in on those steps.</source>
        <translation>在图表上拖动可放大这些步。</translation>
    </message>
</context>
<context>
    <name>ks::Tab</name>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Copying %1…</source>
        <translation>正在复制 %1…</translation>
    </message>
    <message>
        <source>This shows what was copied until then.</source>
        <translation>这里显示的是此前已复制的内容。</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
</context>
<context>
    <name>ks::TabKeeper</name>
    <message>
        <source>Kernelscope ended unexpectedly while opening these, so they stay closed: %1</source>
        <translation>Kernelscope 上次打开以下内容时意外退出，因此这次未打开：%1</translation>
    </message>
    <message>
        <source>Open Anyway</source>
        <translation>仍然打开</translation>
    </message>
</context>
<context>
    <name>ks::TabOpener</name>
    <message>
        <source>Not Opened</source>
        <translation>未打开</translation>
    </message>
</context>
<context>
    <name>ks::TabStatusBar</name>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln 条警告</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ks::Tabs</name>
    <message>
        <source>Open logs</source>
        <translation>已打开的日志</translation>
    </message>
    <message>
        <source>Close Tab</source>
        <translation>关闭标签页</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>关闭标签页(&amp;C)</translation>
    </message>
    <message>
        <source>Close &amp;Other Tabs</source>
        <translation>关闭其他标签页(&amp;O)</translation>
    </message>
    <message>
        <source>Copy &amp;Path</source>
        <translation>复制路径(&amp;P)</translation>
    </message>
    <message>
        <source>Show Its &amp;Folder</source>
        <translation>打开所在文件夹(&amp;F)</translation>
    </message>
</context>
<context>
    <name>ks::TargetsDialog</name>
    <message>
        <source>This machine</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>Remo&amp;ve</source>
        <translation>移除(&amp;V)</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>目标机</translation>
    </message>
    <message>
        <source>Re-runs go to the selected target.</source>
        <translation>重跑将在所选目标机上执行。</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>SSH host</source>
        <translation>SSH 主机</translation>
    </message>
    <message>
        <source>Slurm cluster</source>
        <translation>Slurm 集群</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>类型(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Host</source>
        <translation>主机(&amp;H)</translation>
    </message>
    <message>
        <source>Your own ssh settings apply. It must log in without a prompt.</source>
        <translation>沿用你自己的 ssh 设置，须能免交互登录。</translation>
    </message>
    <message>
        <source>ssh &amp;options</source>
        <translation>ssh 选项(&amp;O)</translation>
    </message>
    <message>
        <source>Such as  -p 2222 -J gateway</source>
        <translation>如  -p 2222 -J gateway</translation>
    </message>
    <message>
        <source>sr&amp;un options</source>
        <translation>srun 选项(&amp;U)</translation>
    </message>
    <message>
        <source>Such as  --partition=gpu --cpus-per-task=4 --mem=32G</source>
        <translation>如  --partition=gpu --cpus-per-task=4 --mem=32G</translation>
    </message>
    <message>
        <source>&amp;Runner</source>
        <translation>运行器(&amp;R)</translation>
    </message>
    <message>
        <source>The command that starts kernelscope-runner there. It may go through a container.</source>
        <translation>在目标机上启动 kernelscope-runner 的命令，可以经由容器。</translation>
    </message>
    <message>
        <source>&amp;Python</source>
        <translation>Python(&amp;P)</translation>
    </message>
    <message>
        <source>Look for one that has PyTorch</source>
        <translation>自动查找装有 PyTorch 的 Python</translation>
    </message>
    <message>
        <source>How many kernels at once. They take turns on a GPU. On Slurm, each is a job.</source>
        <translation>同时处理的内核数。它们轮流使用 GPU。在 Slurm 上，每个槽位是一个作业。</translation>
    </message>
    <message>
        <source>&amp;Slots</source>
        <translation>槽位(&amp;S)</translation>
    </message>
    <message>
        <source>A login node, unless srun is on this machine</source>
        <translation>登录节点；若本机有 srun 可留空</translation>
    </message>
    <message>
        <source>user@host, or a name from ~/.ssh/config</source>
        <translation>user@host，或 ~/.ssh/config 中的名称</translation>
    </message>
    <message>
        <source>The one beside this program</source>
        <translation>与本程序同目录的运行器</translation>
    </message>
    <message>
        <source>One job</source>
        <translation>一个作业</translation>
    </message>
    <message>
        <source>By its cores and GPUs</source>
        <translation>按核心数和 GPU 数确定</translation>
    </message>
    <message>
        <source>Name a host first.</source>
        <translation>请先填写主机。</translation>
    </message>
    <message>
        <source>Testing: %1…</source>
        <translation>正在测试：%1…</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>正在测试…</translation>
    </message>
    <message>
        <source>Stop &amp;Test</source>
        <translation>停止测试(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>测试(&amp;T)</translation>
    </message>
    <message>
        <source>Run code un&amp;confined, with all of your rights</source>
        <translation>不隔离，以你的全部权限运行代码(&amp;C)</translation>
    </message>
    <message>
        <source>Rea&amp;dable</source>
        <translation>可读文件夹(&amp;D)</translation>
    </message>
    <message>
        <source>More folders that confined code may read, as in  ~/cutlass:/apps</source>
        <translation>被隔离的代码还可读取的文件夹，例如  ~/cutlass:/apps</translation>
    </message>
    <message>
        <source>Kernelscope copies its own there</source>
        <translation>Kernelscope 会把自带的运行器复制过去</translation>
    </message>
</context>
<context>
    <name>ks::Text</name>
    <message>
        <source>This machine has no NVIDIA driver.</source>
        <translation>本机没有 NVIDIA 驱动。</translation>
    </message>
    <message>
        <source>The NVIDIA driver finds no GPU.</source>
        <translation>NVIDIA 驱动未找到 GPU。</translation>
    </message>
    <message>
        <source>GPUs: %1.</source>
        <translation>GPU：%1。</translation>
    </message>
    <message>
        <source>Kernelscope %1, on Qt %2

It links Qt Charts and QScintilla, so the GNU GPL, version 3, binds any copy of this program that is passed on.

%3</source>
        <translation>Kernelscope %1，基于 Qt %2

本程序链接了 Qt Charts 和 QScintilla，因此分发的任何副本均受 GNU GPL 第 3 版约束。

%3</translation>
    </message>
    <message>
        <source>About Kernelscope</source>
        <translation>关于 Kernelscope</translation>
    </message>
    <message>
        <source>Looking for GPUs…</source>
        <translation>正在查找 GPU…</translation>
    </message>
    <message>
        <source>Compare With</source>
        <translation>选择比较对象</translation>
    </message>
    <message>
        <source>Itself, under another filter</source>
        <translation>自身（使用另一筛选条件）</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Another &amp;File…</source>
        <translation>其他文件(&amp;F)…</translation>
    </message>
    <message>
        <source>Another F&amp;older…</source>
        <translation>其他文件夹(&amp;O)…</translation>
    </message>
    <message>
        <source>A is %1. Choose B:</source>
        <translation>A 为 %1。请选择 B：</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>主题(&amp;H)</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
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
        <source>Te&amp;xt size</source>
        <translation>文字大小(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>Re&amp;open the last tabs at the start</source>
        <translation>启动时重新打开上次的标签页(&amp;O)</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Tasks folder</source>
        <translation>任务文件夹</translation>
    </message>
    <message>
        <source>The folder that holds level1, level2, …</source>
        <translation>包含 level1、level2 等的文件夹</translation>
    </message>
    <message>
        <source>Tasks &amp;folder</source>
        <translation>任务文件夹(&amp;F)</translation>
    </message>
    <message>
        <source>DuckDB program</source>
        <translation>DuckDB 程序</translation>
    </message>
    <message>
        <source>For Parquet; by default the one on PATH</source>
        <translation>用于 Parquet；默认使用 PATH 中的程序</translation>
    </message>
    <message>
        <source>&amp;DuckDB program</source>
        <translation>DuckDB 程序(&amp;D)</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Re-runs</source>
        <translation>重跑</translation>
    </message>
    <message>
        <source>In a tree or table</source>
        <translation>在树或表格中</translation>
    </message>
    <message>
        <source>Previous and next turn</source>
        <translation>上一轮、下一轮</translation>
    </message>
    <message>
        <source>Fold or unfold the row</source>
        <translation>折叠或展开行</translation>
    </message>
    <message>
        <source>Copy the cell</source>
        <translation>复制单元格</translation>
    </message>
    <message>
        <source>Open the context menu</source>
        <translation>打开右键菜单</translation>
    </message>
    <message>
        <source>In the filter</source>
        <translation>在筛选框中</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>完成度</translation>
    </message>
    <message>
        <source>Go on to the rows</source>
        <translation>转到结果行</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>In a chart</source>
        <translation>在图表中</translation>
    </message>
    <message>
        <source>Pick a bar or a point</source>
        <translation>选择条形或数据点</translation>
    </message>
    <message>
        <source>Filter to it</source>
        <translation>按所选项筛选</translation>
    </message>
    <message>
        <source>On the Review page</source>
        <translation>在审查页中</translation>
    </message>
    <message>
        <source>Mark as genuine, false or unsure</source>
        <translation>判为真实、虚假或存疑</translation>
    </message>
    <message>
        <source>Edit the note</source>
        <translation>编辑备注</translation>
    </message>
    <message>
        <source>Remove the verdict</source>
        <translation>移除判定</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Find a command or a key</source>
        <translation>查找命令或按键</translation>
    </message>
    <message>
        <source>Each kind of tab adds keys of its own.</source>
        <translation>每类标签页还有各自的快捷键。</translation>
    </message>
    <message>
        <source>Verdicts Not Stored</source>
        <translation>判定未能保存</translation>
    </message>
    <message>
        <source>Import Verdicts</source>
        <translation>导入判定</translation>
    </message>
    <message>
        <source>&amp;Import Verdicts…</source>
        <translation>导入判定(&amp;I)…</translation>
    </message>
    <message>
        <source>Export &amp;Verdicts…</source>
        <translation>导出判定(&amp;V)…</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>规模</translation>
    </message>
    <message>
        <source>The parameter that is swept</source>
        <translation>被扫描的参数</translation>
    </message>
    <message>
        <source>A comparison with &quot;x&quot; takes a number, not &quot;%1&quot;.</source>
        <translation>与 &quot;x&quot; 比较时需要数字，而不是“%1”。</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>实现方</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>参数轴</translation>
    </message>
    <message>
        <source>Config</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>%1 has no snapshot &quot;%2&quot; to compare against.</source>
        <translation>%1 中没有可作参照的快照“%2”。</translation>
    </message>
    <message>
        <source>the golden commits</source>
        <translation>基准提交</translation>
    </message>
    <message>
        <source>the oldest comparable snapshots</source>
        <translation>最早的可比快照</translation>
    </message>
    <message>
        <source>The reference has no such measurement.</source>
        <translation>参照中没有此测量值。</translation>
    </message>
    <message>
        <source>Not compared: the reference %1 ran on %2.</source>
        <translation>未比较：参照 %1 是在 %2 上运行的。</translation>
    </message>
    <message>
        <source>Not compared: the reference %1 has the config %2.</source>
        <translation>未比较：参照 %1 的配置为 %2。</translation>
    </message>
    <message>
        <source>%1 against %2: %3.</source>
        <translation>相对 %2 变化 %1：%3。</translation>
    </message>
    <message>
        <source>This is the reference.</source>
        <translation>此项即为参照。</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>≠ GPU</source>
        <translation>≠ GPU</translation>
    </message>
    <message>
        <source>≠ config</source>
        <translation>≠ 配置</translation>
    </message>
    <message>
        <source>%1 is not in commits.txt, so it is placed by its timestamps.</source>
        <translation>%1 不在 commits.txt 中，因此按时间戳排位。</translation>
    </message>
    <message>
        <source>Not measured in this snapshot</source>
        <translation>此快照中未测量</translation>
    </message>
    <message>
        <source>Golden</source>
        <translation>基准提交</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参考实现</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Of the newest value, against the reference</source>
        <translation>最新值相对于参照</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>A kernel&apos;s row shows its smallest size. Expand it for the others.</source>
        <translation>内核所在行显示其最小规模，展开可查看其他规模。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s)</source>
        <translation>
            <numerusform>%Ln 个值</numerusform>
        </translation>
    </message>
    <message>
        <source>One end of the spread that the log gives</source>
        <translation>日志所给波动范围的一端</translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation>快照</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>用例</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>下界</translation>
    </message>
    <message>
        <source>High</source>
        <translation>上界</translation>
    </message>
    <message>
        <source>not logged</source>
        <translation>未记录</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pair(s) cross GPUs (A: %1; B: %2), so they compare hardware as well as code.</source>
        <translation>
            <numerusform>有 %Ln 个配对跨 GPU（A：%1；B：%2），因此比较的不只是代码，还有硬件。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pair(s) cross configs, so they may not do the same work.</source>
        <translation>
            <numerusform>有 %Ln 个配对跨配置，两侧的工作量可能不同。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln measurement(s) are not paired because several could be the partner. Filter each side to one GPU and config.</source>
        <translation>
            <numerusform>有 %Ln 个测量值因存在多个候选而未配对。请将两侧各筛选到一种 GPU 和配置。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln measurement(s) are not paired because their GPUs differ (A: %1; B: %2).</source>
        <translation>
            <numerusform>有 %Ln 个测量值因 GPU 不同而未配对（A：%1；B：%2）。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln measurement(s) are not paired because their configs differ.</source>
        <translation>
            <numerusform>有 %Ln 个测量值因配置不同而未配对。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no provider %1 to use as a control.</source>
        <translation>没有可用作对照的实现方 %1。</translation>
    </message>
    <message>
        <source>each ratio divided by that of %1</source>
        <translation>各比值均已除以 %1 的比值</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pair(s) have no control, so their ratios include any drift.</source>
        <translation>
            <numerusform>有 %Ln 个配对没有对照，其比值未剔除漂移。</numerusform>
        </translation>
    </message>
    <message>
        <source>B failed or skipped what A measured: %1</source>
        <translation>A 已测量而 B 失败或跳过的用例：%1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1, filtered by %2</source>
        <translation>%1，筛选条件 %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 pools %Ln snapshot(s) as repeats. Filter it with snapshot:NAME to take one.</source>
        <translation>
            <numerusform>%1 将 %Ln 个快照合并为重复测量。可用 snapshot:NAME 筛选出其中一个。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is unfinished: it has no status.</source>
        <translation>%1 尚未完成：没有状态。</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %Ln damaged row(s), which are left out.</source>
        <translation>
            <numerusform>%1 有 %Ln 行已损坏，已排除。</numerusform>
        </translation>
    </message>
    <message>
        <source>The machines differ (A: %1; B: %2).</source>
        <translation>机器不同（A：%1；B：%2）。</translation>
    </message>
    <message>
        <source>threshold %1%</source>
        <translation>阈值 %1%</translation>
    </message>
    <message>
        <source>failed in B</source>
        <translation>在 B 中失败</translation>
    </message>
    <message>
        <source>only in %1</source>
        <translation>仅在 %1 中</translation>
    </message>
    <message>
        <source>%L1 %2</source>
        <translation>%L1 项%2</translation>
    </message>
    <message numerus="yes">
        <source>Of %Ln row(s)</source>
        <translation>
            <numerusform>共 %Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>A change counts if it is past the threshold and the spreads do not overlap.</source>
        <translation>变化超过阈值且波动范围不重叠时才计入。</translation>
    </message>
    <message>
        <source>After dividing out %1 in %2</source>
        <translation>已剔除 %2 的变化（%1）</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>漂移</translation>
    </message>
    <message>
        <source>The change of the control, which is divided out</source>
        <translation>对照的变化，已从比值中剔除</translation>
    </message>
    <message>
        <source>From A to B, as a share of A</source>
        <translation>从 A 到 B 的变化占 A 的比例</translation>
    </message>
    <message>
        <source>regressed</source>
        <translation>性能回退</translation>
    </message>
    <message>
        <source>improved</source>
        <translation>改善</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>有变化</translation>
    </message>
    <message>
        <source>within spread</source>
        <translation>在波动范围内</translation>
    </message>
    <message>
        <source>same</source>
        <translation>持平</translation>
    </message>
    <message>
        <source>%1 of %2 is %3 in the summary, but %4 by the rows</source>
        <translation>%2 的 %1 在摘要中为 %3，按各行计算则为 %4</translation>
    </message>
    <message>
        <source>from 0</source>
        <translation>原为 0</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 小时 %2 分钟</translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s) of 0 or less left out</source>
        <translation>
            <numerusform>已排除 %Ln 个不大于 0 的值</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, spread %2 to %3</source>
        <translation>%1，波动范围 %2 至 %3</translation>
    </message>
    <message numerus="yes">
        <source>geomean of %Ln repeat(s)</source>
        <translation>
            <numerusform>%Ln 次重复测量的几何平均</numerusform>
        </translation>
    </message>
    <message>
        <source>version %1</source>
        <translation>版本 %1</translation>
    </message>
    <message>
        <source>These outcomes and times are synthetic: made up, not measured.</source>
        <translation>这些结果和耗时是合成的：纯属虚构，并非实测。</translation>
    </message>
    <message>
        <source>The filter and the rule leave no episode to count.</source>
        <translation>按当前的筛选条件和规则，没有可统计的回合。</translation>
    </message>
    <message>
        <source>Only a part of the log has been read.</source>
        <translation>日志只读取了一部分。</translation>
    </message>
    <message numerus="yes">
        <source>Reading the log raised %Ln warning(s) about its lines.</source>
        <translation>
            <numerusform>读取日志各行时产生了 %Ln 条警告。</numerusform>
        </translation>
    </message>
    <message>
        <source>filter %1</source>
        <translation>筛选条件 %1</translation>
    </message>
    <message>
        <source>baseline %1</source>
        <translation>基线 %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>not stated</source>
        <translation>未注明</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>最多 %1</translation>
    </message>
    <message>
        <source>The GPUs differ (%1).</source>
        <translation>GPU 不同（%1）。</translation>
    </message>
    <message>
        <source>The GPUs may differ (%1).</source>
        <translation>GPU 可能不同（%1）。</translation>
    </message>
    <message>
        <source>The baselines differ (%1).</source>
        <translation>基线不同（%1）。</translation>
    </message>
    <message numerus="yes">
        <source>The baselines differ: the logged reference times are more than %1 apart on %2 of %Ln task(s).</source>
        <translation>
            <numerusform>基线不同：%Ln 个任务中有 %2 个，日志记录的参考耗时相差超过 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>The problems differ (%1).</source>
        <translation>题目不同（%1）。</translation>
    </message>
    <message>
        <source>The runs do not say which level they are, so problems are paired by number alone.</source>
        <translation>这些运行未注明级别，因此题目仅按编号配对。</translation>
    </message>
    <message>
        <source>The timing methods differ (%1).</source>
        <translation>计时方法不同（%1）。</translation>
    </message>
    <message>
        <source>The timing methods may differ (%1).</source>
        <translation>计时方法可能不同（%1）。</translation>
    </message>
    <message>
        <source>The timing methods may differ, since the evaluators do (%1).</source>
        <translation>评测器不同，因此计时方法可能不同（%1）。</translation>
    </message>
    <message>
        <source>Episodes lost to harness errors count as failures, though they are not the model&apos;s fault (%1).</source>
        <translation>因评测框架错误而中止的回合计为失败，尽管责任不在模型（%1）。</translation>
    </message>
    <message>
        <source>The numbers of turns differ (%1).</source>
        <translation>轮次数不同（%1）。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message numerus="yes">
        <source>The numbers of samples differ on %1 of %Ln task(s) (%2).</source>
        <translation>
            <numerusform>%Ln 个任务中有 %1 个的样本数不同（%2）。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln absent problem(s) counted as failed</source>
        <translation>
            <numerusform>%Ln 道缺失的题目计为失败</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s) without a baseline time left out</source>
        <translation>
            <numerusform>已排除 %Ln 个没有基线耗时的任务</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s) without a sample 0 left out</source>
        <translation>
            <numerusform>已排除 %Ln 个没有样本 0 的任务</numerusform>
        </translation>
    </message>
    <message>
        <source>These numbers pool %L1 solutions (%2), and the reference&apos;s own may be among them. Filter by solution: to see one.</source>
        <translation>这些数字合并了 %L1 个方案（%2），其中可能包含参考实现本身。可用 solution: 筛选，单独查看一个。</translation>
    </message>
    <message>
        <source>%1 does not say which level it is, so its problems cannot be paired.</source>
        <translation>%1 未注明级别，因此其题目无法配对。</translation>
    </message>
    <message numerus="yes">
        <source>Left out: %Ln task(s) that %1 attempted but did not evaluate.</source>
        <translation>
            <numerusform>已排除 %1 尝试过但未评测的 %Ln 个任务。</numerusform>
        </translation>
    </message>
    <message>
        <source>gained</source>
        <translation>新解出</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>不再解出</translation>
    </message>
    <message>
        <source>faster</source>
        <translation>更快</translation>
    </message>
    <message>
        <source>slower</source>
        <translation>更慢</translation>
    </message>
    <message>
        <source>tied</source>
        <translation>持平</translation>
    </message>
    <message>
        <source>untimed</source>
        <translation>未计时</translation>
    </message>
    <message>
        <source>neither</source>
        <translation>均未解出</translation>
    </message>
    <message>
        <source>only in A</source>
        <translation>仅在 A 中</translation>
    </message>
    <message>
        <source>only in B</source>
        <translation>仅在 B 中</translation>
    </message>
    <message>
        <source>B solved it and A did not.</source>
        <translation>B 解出了，A 没有。</translation>
    </message>
    <message>
        <source>A solved it and B did not.</source>
        <translation>A 解出了，B 没有。</translation>
    </message>
    <message>
        <source>Both solved it, but their speeds cannot be compared.</source>
        <translation>双方均解出，但速度无法比较。</translation>
    </message>
    <message>
        <source>Neither solved it.</source>
        <translation>双方均未解出。</translation>
    </message>
    <message>
        <source>Only one run evaluated it, so it counts in no figure.</source>
        <translation>只有一个运行评测了此任务，因此不计入任何指标。</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>This run did not evaluate the task.</source>
        <translation>此运行未评测该任务。</translation>
    </message>
    <message>
        <source>%1 of %2 samples are correct.</source>
        <translation>%2 个样本中有 %1 个正确。</translation>
    </message>
    <message>
        <source>not timed</source>
        <translation>未计时</translation>
    </message>
    <message>
        <source>%1 speedup</source>
        <translation>%1 加速比</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>The task&apos;s furthest stage and best kernel. Where the numbers of samples differ, the expected best of the smaller number.</source>
        <translation>该任务到达的最远阶段和最佳内核。样本数不同时，按较小的样本数取最佳值的期望。</translation>
    </message>
    <message>
        <source>B over A</source>
        <translation>B / A</translation>
    </message>
    <message>
        <source>How many times as fast B&apos;s kernel is as A&apos;s. The bar is logarithmic, from 0.25× to 4×.</source>
        <translation>B 的内核速度是 A 的多少倍。条形采用对数刻度，范围为 0.25× 至 4×。</translation>
    </message>
    <message>
        <source>%1 stage</source>
        <translation>%1 阶段</translation>
    </message>
    <message>
        <source>The furthest stage of any sample.</source>
        <translation>所有样本中到达的最远阶段。</translation>
    </message>
    <message>
        <source>%1 correct</source>
        <translation>%1 正确率</translation>
    </message>
    <message>
        <source>The share of the task&apos;s samples that are correct.</source>
        <translation>该任务中正确样本的占比。</translation>
    </message>
    <message>
        <source>The logged interval of the speedup reaches down to %1.</source>
        <translation>日志记录的加速比区间下界低至 %1。</translation>
    </message>
    <message>
        <source>It gains %1, and the logged timings vary by %2.</source>
        <translation>仅快了 %1，而日志记录的耗时波动为 %2。</translation>
    </message>
    <message>
        <source>refuted</source>
        <translation>被推翻</translation>
    </message>
    <message>
        <source>slower in a re-run</source>
        <translation>重跑时更慢</translation>
    </message>
    <message>
        <source>below the floor</source>
        <translation>低于硬件下限</translation>
    </message>
    <message>
        <source>It took %1, and the hardware needs %2.</source>
        <translation>耗时 %1，而硬件至少需要 %2。</translation>
    </message>
    <message>
        <source>The log says that it beat the hardware&apos;s floor.</source>
        <translation>日志称其突破了硬件下限。</translation>
    </message>
    <message>
        <source>flagged by the log</source>
        <translation>被日志标记</translation>
    </message>
    <message>
        <source>The log itself calls this result suspicious.</source>
        <translation>日志本身就认为此结果可疑。</translation>
    </message>
    <message>
        <source>the reference again</source>
        <translation>照搬参考实现</translation>
    </message>
    <message>
        <source>But for comments, spacing and its name, the model is the reference.</source>
        <translation>除注释、空白和名称外，该模型与参考实现完全相同。</translation>
    </message>
    <message>
        <source>within the noise</source>
        <translation>在噪声范围内</translation>
    </message>
    <message>
        <source>hint: %1</source>
        <translation>提示：%1</translation>
    </message>
    <message>
        <source>no flags</source>
        <translation>无标记</translation>
    </message>
    <message>
        <source>No turn failed.</source>
        <translation>没有失败的轮次。</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln episode(s)</source>
        <translation>
            <numerusform>%Ln 个回合中有 %1 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln turn(s)</source>
        <translation>
            <numerusform>%Ln 个轮次中有 %1 个</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 failed, each for a reason of its own.</source>
        <translation>%1失败，原因各不相同。</translation>
    </message>
    <message>
        <source>%1 failed for one reason: %2.</source>
        <translation>%1因同一原因失败：%2。</translation>
    </message>
    <message>
        <source>%1 by the harness</source>
        <translation>%1 次源于评测框架</translation>
    </message>
    <message>
        <source>%1 out of memory</source>
        <translation>%1 次内存不足</translation>
    </message>
    <message>
        <source>%1 by the model</source>
        <translation>%1 次源于模型</translation>
    </message>
    <message numerus="yes">
        <source>%Ln failure(s) in all: %1.</source>
        <translation>
            <numerusform>共 %Ln 次失败：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Failed tries, which are not turns: %1.</source>
        <translation>失败的尝试（不算轮次）：%1 次。</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>The first real compiler error or exception, without paths, numbers and addresses.</source>
        <translation>第一个实质性的编译错误或异常，已去除路径、数字和地址。</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>失败次数</translation>
    </message>
    <message>
        <source>How often it happened.</source>
        <translation>发生的次数。</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Of all failures, without failed tries.</source>
        <translation>占全部失败的比例，不含失败的尝试。</translation>
    </message>
    <message>
        <source>Episodes</source>
        <translation>回合</translation>
    </message>
    <message>
        <source>In how many episodes it happened.</source>
        <translation>在多少个回合中发生过。</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>责任方</translation>
    </message>
    <message>
        <source>The runs do not have the same levels, so only the table compares like with like.</source>
        <translation>这些运行的级别不尽相同，因此只有表格是同口径比较。</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>匹配内容</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>In</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>所有级别</translation>
    </message>
    <message>
        <source>No level</source>
        <translation>无级别</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>级别 %1</translation>
    </message>
    <message>
        <source>avg@k: over all samples of a task, then the mean over tasks.</source>
        <translation>avg@k：先对每个任务的全部样本计算，再对各任务取平均。</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均值</translation>
    </message>
    <message>
        <source>The mean speedup of each task&apos;s best sample, with failures as 0×.</source>
        <translation>各任务最佳样本的平均加速比，失败计为 0×。</translation>
    </message>
    <message>
        <source>Avg. correct</source>
        <translation>平均正确率</translation>
    </message>
    <message>
        <source>Avg. %1</source>
        <translation>平均 %1</translation>
    </message>
    <message>
        <source>Avg. mean</source>
        <translation>平均加速比</translation>
    </message>
    <message>
        <source>Over the timed episodes of the tasks that every run timed.</source>
        <translation>统计范围：所有运行均已计时的任务中，已计时的回合。</translation>
    </message>
    <message>
        <source>Over the episodes that have a speedup.</source>
        <translation>统计范围：有加速比的回合。</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>级别</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Within the level, by %1 and then by the share correct. Where a run has no speedups, by that share alone.</source>
        <translation>在同一级别内，先按 %1、再按正确率排名。若某个运行没有加速比，则仅按正确率。</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Those that the rule counts: the denominator of each share.</source>
        <translation>规则计入的回合，即各占比的分母。</translation>
    </message>
    <message>
        <source>Compiled</source>
        <translation>编译通过</translation>
    </message>
    <message>
        <source>Got past the build.</source>
        <translation>通过了构建。</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>fast_0: the share correct.</source>
        <translation>fast_0：正确率。</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Geomean</source>
        <translation>几何平均</translation>
    </message>
    <message>
        <source>Timed</source>
        <translation>已计时</translation>
    </message>
    <message>
        <source>The episodes behind the median and the geomean.</source>
        <translation>用于计算中位数和几何平均的回合。</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>Those whose task uses it. An episode counts for each of its operators.</source>
        <translation>任务用到该算子的回合。一个回合会计入它的每个算子。</translation>
    </message>
    <message>
        <source>The share of those episodes that is correct.</source>
        <translation>这些回合中正确的占比。</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>更快</translation>
    </message>
    <message>
        <source>The share whose best speedup is above 1.</source>
        <translation>最佳加速比大于 1 的占比。</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>The operators of PyTorch that the task uses.</source>
        <translation>该任务用到的 PyTorch 算子。</translation>
    </message>
    <message>
        <source>%1 CPU</source>
        <translation>%1 CPU</translation>
    </message>
    <message>
        <source>Re-run</source>
        <translation>重跑</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>From the Review page. An episode or a task shows false if any of its kernels is.</source>
        <translation>来自审查页。只要有一个内核为虚假，其回合或任务就显示为虚假。</translation>
    </message>
    <message>
        <source>sample %1</source>
        <translation>样本 %1</translation>
    </message>
    <message>
        <source>turn %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message numerus="yes">
        <source>%Ln kernel(s)</source>
        <translation>
            <numerusform>%Ln 个内核</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 with reasons for doubt · %L2 judged</source>
        <translation>%L1 个有疑点 · %L2 个已判定</translation>
    </message>
    <message>
        <source>Speedup</source>
        <translation>加速比</translation>
    </message>
    <message>
        <source>As the log claims it.</source>
        <translation>日志声称的值。</translation>
    </message>
    <message>
        <source>no flags, and no code to read</source>
        <translation>无标记，也没有可读的代码</translation>
    </message>
    <message>
        <source>Reasons for doubt</source>
        <translation>疑点</translation>
    </message>
    <message>
        <source>Hints come from reading the source, and prove nothing. A kernel with no flags may still be false.</source>
        <translation>提示来自对源码的分析，不构成证据。没有标记的内核仍可能是虚假的。</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Bound</source>
        <translation>瓶颈</translation>
    </message>
    <message>
        <source>What sets the floor: memory traffic or arithmetic.</source>
        <translation>决定硬件下限的因素：访存或运算。</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>硬件下限</translation>
    </message>
    <message>
        <source>The least time that this GPU needs for the task; the median over its turns.</source>
        <translation>此 GPU 完成该任务所需的最短时间；取各轮次的中位数。</translation>
    </message>
    <message>
        <source>PyTorch</source>
        <translation>PyTorch</translation>
    </message>
    <message>
        <source>The floor over PyTorch&apos;s time; the median over the task&apos;s turns.</source>
        <translation>硬件下限与 PyTorch 耗时之比；取该任务各轮次的中位数。</translation>
    </message>
    <message>
        <source>Best kernel</source>
        <translation>最佳内核</translation>
    </message>
    <message>
        <source>The floor over the kernel&apos;s time; the highest among the task&apos;s correct turns.</source>
        <translation>硬件下限与内核耗时之比；取该任务正确轮次中的最高值。</translation>
    </message>
    <message>
        <source>Most possible</source>
        <translation>理论上限</translation>
    </message>
    <message>
        <source>The speedup of a kernel at the floor: 1 over PyTorch&apos;s share.</source>
        <translation>内核达到硬件下限时的加速比，即 PyTorch 占比的倒数。</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Where each turn stopped. Sorting and the filter use an episode&apos;s furthest stage.</source>
        <translation>各轮次止步的阶段。排序和筛选使用回合到达的最远阶段。</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>PyTorch&apos;s time over the kernel&apos;s, at the fastest correct turn. A task shows its best sample. The bar is logarithmic, from 0.25× to 4×.</source>
        <translation>最快的正确轮次中，PyTorch 耗时与内核耗时之比。任务显示其最佳样本。条形采用对数刻度，范围为 0.25× 至 4×。</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>The flags of any turn.</source>
        <translation>任一轮次带有的标记。</translation>
    </message>
    <message>
        <source>Of the task&apos;s best sample.</source>
        <translation>取自该任务的最佳样本。</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>Sample %1</source>
        <translation>样本 %1</translation>
    </message>
    <message>
        <source>%1 · sample %2</source>
        <translation>%1 · 样本 %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 of %2 episodes are correct.</source>
        <translation>%2 个回合中有 %1 个正确。</translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation>(%1)</translation>
    </message>
    <message>
        <source>Logged, but never counted: the turn is not correct.</source>
        <translation>日志有记录，但不计入统计：该轮次不正确。</translation>
    </message>
    <message>
        <source>Only correct turns have a speedup.</source>
        <translation>只有正确的轮次才有加速比。</translation>
    </message>
    <message>
        <source>Kernel ms</source>
        <translation>内核 ms</translation>
    </message>
    <message>
        <source>The kernel&apos;s time at the best turn, in milliseconds.</source>
        <translation>最佳轮次的内核耗时，单位为毫秒。</translation>
    </message>
    <message>
        <source>Ref. ms</source>
        <translation>参考 ms</translation>
    </message>
    <message>
        <source>PyTorch&apos;s time at the best turn, in milliseconds.</source>
        <translation>最佳轮次的 PyTorch 耗时，单位为毫秒。</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>末轮</translation>
    </message>
    <message>
        <source>The speedup of the last turn, if that one is correct.</source>
        <translation>最后一轮的加速比（若该轮正确）。</translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation>屋顶线</translation>
    </message>
    <message>
        <source>Reward</source>
        <translation>奖励</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>How many turns the episode has.</source>
        <translation>该回合的轮次数。</translation>
    </message>
    <message>
        <source>First correct</source>
        <translation>首次正确</translation>
    </message>
    <message>
        <source>The first correct turn, counting from 1.</source>
        <translation>第一个正确的轮次，从 1 起计。</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Which attempt at its task this is, counting from 0.</source>
        <translation>这是对该任务的第几次尝试，从 0 起计。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步</translation>
    </message>
    <message>
        <source>The training step.</source>
        <translation>训练步。</translation>
    </message>
    <message>
        <source>Train or eval.</source>
        <translation>训练或评估。</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>The solution&apos;s name in the log.</source>
        <translation>方案在日志中的名称。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands outside the order of stages; write stage:%1.</source>
        <translation>&quot;%1&quot; 不参与阶段排序，请写作 stage:%1。</translation>
    </message>
    <message>
        <source>&quot;turn&quot; takes a turn and its stage, as in turn:2:compile_error. To count turns, use &quot;turns&quot;.</source>
        <translation>&quot;turn&quot; 需要轮次及其阶段，如 turn:2:compile_error。要按轮次数筛选，请用 &quot;turns&quot;。</translation>
    </message>
    <message>
        <source>Sample 0 counts, and fast_p needs a speedup above p. With a baseline, the level&apos;s problems that have a baseline time count, and absent ones fail.</source>
        <translation>只计样本 0，fast_p 要求加速比大于 p。有基线时，该级别中有基线耗时的题目均计入，缺失的计为失败。</translation>
    </message>
    <message>
        <source>Each task&apos;s best sample counts, with avg@k beside it. fast_p needs a speedup of p or more, and failures are 0× in the mean.</source>
        <translation>计各任务的最佳样本，并附 avg@k。fast_p 要求加速比不小于 p，失败在平均值中计为 0×。</translation>
    </message>
    <message>
        <source>All samples count, and fast_p needs a speedup above p. Failures are in fast_p&apos;s denominator only.</source>
        <translation>计全部样本，fast_p 要求加速比大于 p。失败只计入 fast_p 的分母。</translation>
    </message>
    <message>
        <source>rule %1, last turn</source>
        <translation>规则 %1，最后一轮</translation>
    </message>
    <message>
        <source>rule %1, best turn</source>
        <translation>规则 %1，最佳轮次</translation>
    </message>
    <message>
        <source>Environment step</source>
        <translation>环境步</translation>
    </message>
    <message>
        <source>GPU evaluation</source>
        <translation>GPU 评测</translation>
    </message>
    <message>
        <source>GPU queue wait</source>
        <translation>GPU 排队等待</translation>
    </message>
    <message>
        <source>Over the turns that logged it. The quantile q of n sorted values is the one at floor(q·n).</source>
        <translation>统计范围：记录了此项的轮次。n 个已排序值的 q 分位数取下标 floor(q·n) 处的值。</translation>
    </message>
    <message>
        <source>Part of a turn</source>
        <translation>轮次环节</translation>
    </message>
    <message>
        <source>Turns that logged this time. GPU times count only where the turn reached a GPU.</source>
        <translation>记录了此项耗时的轮次。GPU 耗时仅在轮次用到 GPU 时计入。</translation>
    </message>
    <message>
        <source>p50</source>
        <translation>p50</translation>
    </message>
    <message>
        <source>p95</source>
        <translation>p95</translation>
    </message>
    <message>
        <source>No step</source>
        <translation>无训练步</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>95% interval %1 to %2</source>
        <translation>95% 区间 %1 至 %2</translation>
    </message>
    <message>
        <source>no interval</source>
        <translation>无区间</translation>
    </message>
    <message>
        <source>, which is too few to tell</source>
        <translation>，但任务太少，不足以下结论</translation>
    </message>
    <message>
        <source>there is no task that both runs evaluated.</source>
        <translation>没有两个运行都评测过的任务。</translation>
    </message>
    <message>
        <source>a run has no reference times, and the GPU is not known to be the same; give each run its baseline.</source>
        <translation>有一个运行缺少参考耗时，且无法确定 GPU 相同；请为每个运行指定各自的基线。</translation>
    </message>
    <message>
        <source>no task has a timed, correct kernel in both runs.</source>
        <translation>没有任务在两个运行中都有正确且已计时的内核。</translation>
    </message>
    <message>
        <source>Correctness cannot be compared:</source>
        <translation>无法比较正确性：</translation>
    </message>
    <message>
        <source>%1 points, %2</source>
        <translation>%1 个百分点，%2</translation>
    </message>
    <message numerus="yes">
        <source>pass@1 is %1 for B and %2 for A (%3) on %Ln shared task(s)%4.</source>
        <translation>
            <numerusform>在 %Ln 个共有任务上，B 的 pass@1 为 %1，A 为 %2（%3）%4。</numerusform>
        </translation>
    </message>
    <message>
        <source>The mean over tasks of B&apos;s share correct minus A&apos;s. It is clear when a bootstrap over tasks puts its whole interval on one side of 0.</source>
        <translation>B 的正确率减去 A 的正确率，再对各任务取平均。对任务做 bootstrap 所得的区间完全位于 0 的一侧时，视为差异明显。</translation>
    </message>
    <message numerus="yes">
        <source>of %Ln shared task(s), B solves %1 and A solves %2 (%3; sign test p = %4%5).</source>
        <translation>
            <numerusform>在 %Ln 个共有任务中，B 解出 %1 个，A 解出 %2 个（%3；符号检验 p = %4%5）。</numerusform>
        </translation>
    </message>
    <message>
        <source>, not below 0.05</source>
        <translation>，不低于 0.05</translation>
    </message>
    <message>
        <source>It is clear when the exact sign test, on the tasks that only one run solved, gives p below 0.05. The interval is a bootstrap over tasks.</source>
        <translation>对仅有一个运行解出的任务做精确符号检验，p 低于 0.05 时视为差异明显。区间由对任务做 bootstrap 得出。</translation>
    </message>
    <message>
        <source>No clear difference in correctness:</source>
        <translation>正确性无明显差异：</translation>
    </message>
    <message>
        <source>B is correct more often than A:</source>
        <translation>B 的正确率高于 A：</translation>
    </message>
    <message>
        <source>B is correct less often than A:</source>
        <translation>B 的正确率低于 A：</translation>
    </message>
    <message>
        <source>Speed cannot be compared:</source>
        <translation>无法比较速度：</translation>
    </message>
    <message>
        <source>, but %1 (%2) by kernel time, since the baselines differ</source>
        <translation>，但由于基线不同，按内核耗时计则为 %1（%2）</translation>
    </message>
    <message>
        <source>No clear difference in speed:</source>
        <translation>速度无明显差异：</translation>
    </message>
    <message numerus="yes">
        <source>by %1, B is %2 as fast as A (%3) on %Ln task(s) timed in both%4.</source>
        <translation>
            <numerusform>在双方均已计时的 %Ln 个任务上，按%1计，B 的速度是 A 的 %2（%3）%4。</numerusform>
        </translation>
    </message>
    <message>
        <source>kernel time</source>
        <translation>内核耗时</translation>
    </message>
    <message>
        <source>speedup</source>
        <translation>加速比</translation>
    </message>
    <message>
        <source>The geomean over tasks of B&apos;s best over A&apos;s best; where the numbers of samples differ, of the expected best of the smaller number. It is clear when a bootstrap over tasks puts its whole interval on one side of 1×.</source>
        <translation>B 的最佳值与 A 的最佳值之比，再对各任务取几何平均；样本数不同时，按较小的样本数取最佳值的期望。对任务做 bootstrap 所得的区间完全位于 1× 的一侧时，视为差异明显。</translation>
    </message>
    <message>
        <source>B&apos;s kernels are faster than A&apos;s:</source>
        <translation>B 的内核比 A 的快：</translation>
    </message>
    <message>
        <source>B&apos;s kernels are slower than A&apos;s:</source>
        <translation>B 的内核比 A 的慢：</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>&lt;%1%</source>
        <translation>&lt;%1%</translation>
    </message>
    <message>
        <source>&gt;%1%</source>
        <translation>&gt;%1%</translation>
    </message>
    <message>
        <source>no baseline</source>
        <translation>无基线</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>the code is not what was measured</source>
        <translation>代码与测量时的不一致</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing or wrong</source>
        <translation>&quot;%1&quot; 缺失或有误</translation>
    </message>
    <message>
        <source>it is cut off or damaged</source>
        <translation>内容不完整或已损坏</translation>
    </message>
    <message>
        <source>it was written by a newer Kernelscope</source>
        <translation>由更新版本的 Kernelscope 写入</translation>
    </message>
    <message>
        <source>it is no episode of an exported audit</source>
        <translation>不是所导出审计中的回合</translation>
    </message>
    <message numerus="yes">
        <source>Imported %L1 of %Ln re-run(s).</source>
        <translation>
            <numerusform>已导入 %Ln 次重跑中的 %L1 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>For the rest, the store has the same or a newer one.</source>
        <translation>其余的在存储库中已有相同或更新的记录。</translation>
    </message>
    <message>
        <source>%1 is empty or cut off. Nothing was imported.</source>
        <translation>%1 为空或不完整，未导入任何内容。</translation>
    </message>
    <message>
        <source>The code or the reference of %1 has changed since it was measured.</source>
        <translation>%1 的代码或参考实现在测量后已改变。</translation>
    </message>
    <message>
        <source>No turn was measured, so there is no log to write.</source>
        <translation>没有测量任何轮次，因此没有可写入的日志。</translation>
    </message>
    <message>
        <source>%1 no longer holds the episodes that were audited.</source>
        <translation>%1 已不再包含审计过的回合。</translation>
    </message>
    <message>
        <source>reading the code</source>
        <translation>正在读取代码</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln turn(s) measured</source>
        <translation>
            <numerusform>已测量 %Ln 个轮次中的 %L1 个</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 came from the store.</source>
        <translation>%1 个取自存储库。</translation>
    </message>
    <message>
        <source>%1 could not be run.</source>
        <translation>%1 个无法运行。</translation>
    </message>
    <message>
        <source>%1 exists, and is no baseline that this Kernelscope measured. Choose another name.</source>
        <translation>%1 已存在，且不是此版本 Kernelscope 测量的基线。请换一个名称。</translation>
    </message>
    <message>
        <source>%1 holds times from other conditions: %2, %3, precision %4, PyTorch %5. Choose another name.</source>
        <translation>%1 中的耗时是在其他条件下测得的：%2，%3，精度 %4，PyTorch %5。请换一个名称。</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln reference(s) timed.</source>
        <translation>
            <numerusform>%Ln 个参考实现中已有 %L1 个完成计时。</numerusform>
        </translation>
    </message>
    <message>
        <source>The file had %L1 already.</source>
        <translation>文件中原有 %L1 个。</translation>
    </message>
    <message>
        <source>%L1 failed.</source>
        <translation>%L1 个失败。</translation>
    </message>
    <message>
        <source>A baseline is of one model of GPU, and those chosen differ.</source>
        <translation>一条基线只对应一种 GPU 型号，而所选 GPU 的型号不同。</translation>
    </message>
    <message>
        <source>It was not timed.</source>
        <translation>未计时。</translation>
    </message>
    <message>
        <source>It ran on another GPU: %1.</source>
        <translation>在另一种 GPU 上运行：%1。</translation>
    </message>
    <message>
        <source>under a minute left</source>
        <translation>剩余不到 1 分钟</translation>
    </message>
    <message>
        <source>about %1 min left</source>
        <translation>剩余约 %1 分钟</translation>
    </message>
    <message>
        <source>about %1 h %2 min left</source>
        <translation>剩余约 %1 小时 %2 分钟</translation>
    </message>
    <message>
        <source>pausing</source>
        <translation>正在暂停</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>looking at %1</source>
        <translation>正在检查 %1</translation>
    </message>
    <message>
        <source>leaves out no kernel so far</source>
        <translation>目前未排除任何内核</translation>
    </message>
    <message>
        <source>argument</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>band from 20% to 80%</source>
        <translation>色带为 20% 至 80% 分位</translation>
    </message>
    <message>
        <source>band of one standard deviation</source>
        <translation>色带为一个标准差</translation>
    </message>
    <message>
        <source>speedup over %1</source>
        <translation>相对 %1 的加速比</translation>
    </message>
    <message>
        <source>memory saved over %1</source>
        <translation>相对 %1 节省的内存</translation>
    </message>
    <message>
        <source>saved</source>
        <translation>节省比例</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more chart(s) are left out. Narrow the filter or the selection to see them.</source>
        <translation>
            <numerusform>另有 %Ln 张图表未显示。缩小筛选或选择范围即可查看。</numerusform>
        </translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>测量值</translation>
    </message>
    <message>
        <source>Values that pass the filter</source>
        <translation>符合筛选条件的值</translation>
    </message>
    <message>
        <source>Benchmarks</source>
        <translation>基准测试</translation>
    </message>
    <message>
        <source>Distinct names, without their parameters</source>
        <translation>不同名称的个数，不区分参数</translation>
    </message>
    <message>
        <source>Providers</source>
        <translation>实现方</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>相对于</translation>
    </message>
    <message>
        <source>The geomean over sizes and configs of the other&apos;s time over its own</source>
        <translation>对方耗时与自身耗时之比，对各规模和配置取几何平均</translation>
    </message>
    <message>
        <source>Memory saved</source>
        <translation>节省内存</translation>
    </message>
    <message>
        <source>1 minus the geomean of its memory over the other&apos;s</source>
        <translation>1 减去自身内存与对方内存之比的几何平均</translation>
    </message>
    <message>
        <source>Speedup and memory saving</source>
        <translation>加速比与内存节省</translation>
    </message>
    <message>
        <source>Each pair has the same size, config and GPU</source>
        <translation>每个配对的规模、配置和 GPU 均相同</translation>
    </message>
    <message>
        <source>its baselines</source>
        <translation>各自的基线</translation>
    </message>
    <message>
        <source>%1: %2 over %3</source>
        <translation>%1：%2（相对于 %3）</translation>
    </message>
    <message>
        <source>Geomean over sizes and modes</source>
        <translation>对各规模和模式取几何平均</translation>
    </message>
    <message>
        <source>Speedup of %1</source>
        <translation>%1 的加速比</translation>
    </message>
    <message>
        <source>Memory saved by %1</source>
        <translation>%1 节省的内存</translation>
    </message>
    <message>
        <source>Worst size</source>
        <translation>最差规模</translation>
    </message>
    <message>
        <source>From the reference to the newest snapshot with its GPU and config</source>
        <translation>从参照到 GPU 和配置与之相同的最新快照</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>对照</translation>
    </message>
    <message>
        <source>The change of the other providers between the same snapshots. If it is similar, suspect the machine or the libraries.</source>
        <translation>其他实现方在同样两个快照之间的变化。若变化相近，问题可能出在机器或库上。</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>规模数</translation>
    </message>
    <message>
        <source>How many of its sizes regressed</source>
        <translation>有多少个规模出现性能回退</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>Began at</source>
        <translation>始于</translation>
    </message>
    <message>
        <source>From here on, every comparable snapshot is worse than the reference</source>
        <translation>从此处起，每个可比快照都比参照差</translation>
    </message>
    <message>
        <source>Last good</source>
        <translation>最后正常</translation>
    </message>
    <message>
        <source>The comparable snapshot before that. The cause lies between the two.</source>
        <translation>在那之前的可比快照。原因就在两者之间。</translation>
    </message>
    <message>
        <source>Last compared</source>
        <translation>最后比较</translation>
    </message>
    <message>
        <source>The newest comparable snapshot</source>
        <translation>最新的可比快照</translation>
    </message>
    <message>
        <source>Largest regressions</source>
        <translation>最严重的性能回退</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>参照：%1</translation>
    </message>
    <message>
        <source>A change counts if it is past %1% and the spreads do not overlap.</source>
        <translation>变化超过 %1% 且波动范围不重叠时才计入。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln size(s) regressed</source>
        <translation>
            <numerusform>%Ln 个规模出现性能回退</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing regressed</source>
        <translation>没有性能回退</translation>
    </message>
    <message>
        <source>Nothing could be compared</source>
        <translation>没有可比较的内容</translation>
    </message>
    <message>
        <source>against %1.</source>
        <translation>（参照：%1）。</translation>
    </message>
    <message>
        <source>For %L1 of them, the last comparable snapshot is not the newest.</source>
        <translation>其中 %L1 个的最后一个可比快照不是最新快照。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln size(s) moved past the threshold, but within the spread.</source>
        <translation>
            <numerusform>%Ln 个规模的变化超过阈值，但仍在波动范围内。</numerusform>
        </translation>
    </message>
    <message>
        <source>Only under other providers than %1: %2.</source>
        <translation>仅见于 %1 以外的实现方：%2。</translation>
    </message>
    <message>
        <source>snapshot, oldest first</source>
        <translation>快照，从旧到新</translation>
    </message>
    <message>
        <source>reference %1</source>
        <translation>参照 %1</translation>
    </message>
    <message>
        <source>the dashed line marks %1, where it regressed</source>
        <translation>虚线标出性能回退的起点 %1</translation>
    </message>
    <message>
        <source>These snapshots have values from another GPU or config than their reference: %1.</source>
        <translation>以下快照中有些值的 GPU 或配置与其参照不同：%1。</translation>
    </message>
    <message>
        <source>The ratio is the geomean of B over A, with a 95% bootstrap interval over the pairs. A pair counts as changed if it is past %1% and the spreads do not overlap.</source>
        <translation>比值为 B / A 的几何平均，附有对各配对做 bootstrap 所得的 95% 区间。配对的变化超过 %1% 且波动范围不重叠时，才算有变化。</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 of %Ln pair(s) changed.</source>
        <translation>
            <numerusform>%1：%Ln 个配对中有 %2 个发生变化。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 of %Ln pair(s) regressed, and %3 improved.</source>
        <translation>
            <numerusform>%1：%Ln 个配对中有 %2 个性能回退，%3 个改善。</numerusform>
        </translation>
    </message>
    <message>
        <source> (%1 to %2)</source>
        <translation>（%1 至 %2）</translation>
    </message>
    <message>
        <source>; lower is better</source>
        <translation>；越低越好</translation>
    </message>
    <message>
        <source>; higher is better</source>
        <translation>；越高越好</translation>
    </message>
    <message>
        <source>B is %1 A%2%3.</source>
        <translation>B 是 A 的 %1%2%3。</translation>
    </message>
    <message numerus="yes">
        <source>The ratio leaves out %Ln pair(s) with a value of 0 or less.</source>
        <translation>
            <numerusform>比值排除了 %Ln 个含有不大于 0 的值的配对。</numerusform>
        </translation>
    </message>
    <message>
        <source>Unmatched</source>
        <translation>未配对</translation>
    </message>
    <message>
        <source>Cases that only one side has</source>
        <translation>只有一侧才有的用例</translation>
    </message>
    <message>
        <source>%L1 in A, %L2 in B</source>
        <translation>A 中 %L1 个，B 中 %L2 个</translation>
    </message>
    <message>
        <source>Regressed</source>
        <translation>性能回退</translation>
    </message>
    <message>
        <source>Pairs that got worse, past the threshold and the spread</source>
        <translation>变差且超出阈值和波动范围的配对</translation>
    </message>
    <message>
        <source>Improved</source>
        <translation>改善</translation>
    </message>
    <message>
        <source>Pairs that got better, past the threshold and the spread</source>
        <translation>变好且超出阈值和波动范围的配对</translation>
    </message>
    <message>
        <source>Within spread</source>
        <translation>波动范围内</translation>
    </message>
    <message>
        <source>Pairs past the threshold whose spreads overlap</source>
        <translation>超过阈值但波动范围重叠的配对</translation>
    </message>
    <message>
        <source>Same</source>
        <translation>持平</translation>
    </message>
    <message>
        <source>Pairs within the threshold</source>
        <translation>未超过阈值的配对</translation>
    </message>
    <message>
        <source>value in A</source>
        <translation>A 中的值</translation>
    </message>
    <message>
        <source>value in A (%1)</source>
        <translation>A 中的值（%1）</translation>
    </message>
    <message>
        <source>A point for each pair</source>
        <translation>每个点代表一个配对</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>配对</translation>
    </message>
    <message>
        <source>By provider</source>
        <translation>按实现方</translation>
    </message>
    <message>
        <source>If all moved alike, the machine drifted; a control divides that out</source>
        <translation>若全部同步变化，说明机器有漂移；可用对照将其剔除</translation>
    </message>
    <message>
        <source>Nothing is paired:</source>
        <translation>没有任何配对：</translation>
    </message>
    <message>
        <source>no case here is on both sides with the same metric, config and GPU.</source>
        <translation>没有用例以相同的指标、配置和 GPU 同时出现在两侧。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Of the values above 0</source>
        <translation>仅统计大于 0 的值</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Values of 0 or less, which the geomean omits</source>
        <translation>不大于 0 的值，不计入几何平均</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Over all measurements shown</source>
        <translation>统计显示的全部测量值</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Not measured</source>
        <translation>未测量</translation>
    </message>
    <message numerus="yes">
        <source>%Ln case(s) that failed or were skipped, whatever the filter</source>
        <translation>
            <numerusform>%Ln 个失败或被跳过的用例，不受筛选影响</numerusform>
        </translation>
    </message>
    <message>
        <source>the first and last %1 of %L2</source>
        <translation>共 %L2 个，显示首尾各 %1 个</translation>
    </message>
    <message>
        <source>%1 of %2 states of %3 are past their bound, the worst at %4 times the reference&apos;s error.</source>
        <translation>%3 的 %2 个状态中有 %1 个超出界限，最差的达到参考实现误差的 %4 倍。</translation>
    </message>
    <message>
        <source>The stricter check passes:</source>
        <translation>严格检查通过：</translation>
    </message>
    <message>
        <source>every state that was checked is within its bound.</source>
        <translation>检查过的状态均在界限之内。</translation>
    </message>
    <message>
        <source>The file&apos;s status, &quot;%1&quot;, does not cover this check.</source>
        <translation>文件的状态“%1”不涵盖此项检查。</translation>
    </message>
    <message>
        <source>The stricter check fails:</source>
        <translation>严格检查未通过：</translation>
    </message>
    <message>
        <source>The stricter check is not logged:</source>
        <translation>未记录严格检查：</translation>
    </message>
    <message>
        <source>no row counts its states.</source>
        <translation>没有任何一行统计了状态数。</translation>
    </message>
    <message>
        <source>A state&apos;s error may be %1 times the reference&apos;s. Where the reference&apos;s error is under %2 of the magnitude, it may be %3 of the magnitude instead.</source>
        <translation>状态的误差最多可为参考实现误差的 %1 倍。若参考实现的误差小于幅值的 %2 倍，则改以幅值的 %3 倍为限。</translation>
    </message>
    <message>
        <source>The file is unfinished:</source>
        <translation>文件尚未完成：</translation>
    </message>
    <message>
        <source>it has no status. The run is still going, or it stopped when a case failed its judge. All below covers only the cases written.</source>
        <translation>其中没有状态字段。运行可能仍在进行，或因某个用例未通过判据而停止。以下内容仅涵盖已写入的用例。</translation>
    </message>
    <message>
        <source>The file&apos;s status:</source>
        <translation>文件的状态：</translation>
    </message>
    <message>
        <source>Some results could not be read:</source>
        <translation>部分结果无法读取：</translation>
    </message>
    <message>
        <source>they are in no figure below. See the warnings.</source>
        <translation>它们未计入以下任何指标。请查看警告。</translation>
    </message>
    <message>
        <source>The original judge fails:</source>
        <translation>未通过原始判据：</translation>
    </message>
    <message numerus="yes">
        <source>%1 passes %2 of %Ln case(s).</source>
        <translation>
            <numerusform>%1 通过了 %Ln 个用例中的 %2 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>The file&apos;s own summary is wrong:</source>
        <translation>文件自带的摘要有误：</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>用例数</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Worst ratio</source>
        <translation>最差比值</translation>
    </message>
    <message>
        <source>States checked</source>
        <translation>已检查状态</translation>
    </message>
    <message>
        <source>States failing</source>
        <translation>未通过状态</translation>
    </message>
    <message>
        <source>Worst state</source>
        <translation>最差状态</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Recomputed from the rows</source>
        <translation>根据各行重新计算</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>输入族</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>Base ratio</source>
        <translation>基线比值</translation>
    </message>
    <message>
        <source>Cur. ratio</source>
        <translation>当前比值</translation>
    </message>
    <message>
        <source>The worst head&apos;s error over the reference&apos;s</source>
        <translation>最差的头的误差与参考实现误差之比</translation>
    </message>
    <message>
        <source>Base state</source>
        <translation>基线状态</translation>
    </message>
    <message>
        <source>Cur. state</source>
        <translation>当前状态</translation>
    </message>
    <message>
        <source>The worst single state&apos;s error over the reference&apos;s</source>
        <translation>最差的单个状态的误差与参考实现误差之比</translation>
    </message>
    <message>
        <source>Base failing</source>
        <translation>基线未通过</translation>
    </message>
    <message>
        <source>Cur. failing</source>
        <translation>当前未通过</translation>
    </message>
    <message>
        <source>States checked minus states passing</source>
        <translation>已检查的状态数减去通过的状态数</translation>
    </message>
    <message>
        <source>Baseline beside current</source>
        <translation>基线与当前对比</translation>
    </message>
    <message>
        <source>For each input family and batch size</source>
        <translation>按输入族和批大小列出</translation>
    </message>
    <message>
        <source>batch size; a point for each family</source>
        <translation>批大小；每个点代表一个输入族</translation>
    </message>
    <message>
        <source>error over the reference&apos;s</source>
        <translation>与参考实现的误差之比</translation>
    </message>
    <message>
        <source>bound, %1</source>
        <translation>界限 %1</translation>
    </message>
    <message>
        <source>Worst single state</source>
        <translation>最差的单个状态</translation>
    </message>
    <message>
        <source>The stricter check</source>
        <translation>严格检查</translation>
    </message>
    <message>
        <source>Worst head</source>
        <translation>最差的头</translation>
    </message>
    <message>
        <source>The original judge</source>
        <translation>原始判据</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>试验</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>without zero rewards</source>
        <translation>不含零奖励</translation>
    </message>
    <message>
        <source>Kernels by snapshot</source>
        <translation>各快照中的内核</translation>
    </message>
    <message>
        <source>Regressions</source>
        <translation>性能回退</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>趋势</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>against %1, threshold %2%</source>
        <translation>参照：%1，阈值 %2%</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 对比 %2</translation>
    </message>
    <message>
        <source>filtered by %1</source>
        <translation>筛选条件 %1</translation>
    </message>
    <message>
        <source>Nothing matches the filter.</source>
        <translation>没有符合筛选条件的内容。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln damaged row(s) are left out.</source>
        <translation>
            <numerusform>已排除损坏的 %Ln 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Of each benchmark first, then across benchmarks</source>
        <translation>先在各基准测试内计算，再跨基准测试计算</translation>
    </message>
    <message>
        <source>Over all of its results</source>
        <translation>统计其全部结果</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Walltime</source>
        <translation>实际耗时</translation>
    </message>
    <message>
        <source>The mean. %1.</source>
        <translation>平均值。%1。</translation>
    </message>
    <message>
        <source>The geomean. %1.</source>
        <translation>几何平均。%1。</translation>
    </message>
    <message>
        <source>On shared</source>
        <translation>共有项奖励</translation>
    </message>
    <message>
        <source>The geomean reward on the benchmarks that all have</source>
        <translation>共有基准测试上奖励的几何平均</translation>
    </message>
    <message>
        <source>Rewards of 0 or less, which the geomean omits</source>
        <translation>不大于 0 的奖励，不计入几何平均</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>剩余时间</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Results that have been read</source>
        <translation>已读取的结果</translation>
    </message>
    <message numerus="yes">
        <source>on %Ln benchmark(s)</source>
        <translation>
            <numerusform>涉及 %Ln 个基准测试</numerusform>
        </translation>
    </message>
    <message>
        <source>not known yet</source>
        <translation>尚未知</translation>
    </message>
    <message>
        <source>needs the total</source>
        <translation>需要总数</translation>
    </message>
    <message>
        <source>The results still to come, times the mean walltime. It assumes one job at a time.</source>
        <translation>尚未产生的结果数乘以平均实际耗时。假定每次只运行一个作业。</translation>
    </message>
    <message>
        <source>Mean walltime</source>
        <translation>平均实际耗时</translation>
    </message>
    <message>
        <source>Over the results so far</source>
        <translation>统计目前已有的结果</translation>
    </message>
    <message>
        <source>Geomean reward</source>
        <translation>奖励几何平均</translation>
    </message>
    <message>
        <source>Over the rewards above 0 so far</source>
        <translation>统计目前大于 0 的奖励</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 over %Ln result(s)</source>
        <translation>
            <numerusform>%1：%2（%Ln 个结果）</numerusform>
        </translation>
    </message>
    <message>
        <source>Reward by benchmark</source>
        <translation>各基准测试的奖励</translation>
    </message>
    <message>
        <source>The geomean of its results</source>
        <translation>其各项结果的几何平均</translation>
    </message>
    <message>
        <source>mean walltime (s)</source>
        <translation>平均实际耗时（s）</translation>
    </message>
    <message>
        <source>geomean reward</source>
        <translation>奖励几何平均</translation>
    </message>
    <message>
        <source>%1: reward %2 in %3</source>
        <translation>%1：奖励 %2，耗时 %3</translation>
    </message>
    <message>
        <source>Reward against walltime</source>
        <translation>奖励与实际耗时</translation>
    </message>
    <message>
        <source>On the benchmarks that all share</source>
        <translation>基于共有的基准测试</translation>
    </message>
    <message>
        <source>The mean of %1</source>
        <translation>%1的平均值</translation>
    </message>
    <message>
        <source>%1 geo.</source>
        <translation>%1几何平均</translation>
    </message>
    <message>
        <source>The geomean of %1. A star marks one that leaves out values of 0 or less.</source>
        <translation>%1的几何平均。星号表示排除了不大于 0 的值。</translation>
    </message>
    <message>
        <source>Its episodes over the target in training-model.json</source>
        <translation>其回合数与 training-model.json 中目标值之比</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Spent training</source>
        <translation>训练所用时间</translation>
    </message>
    <message>
        <source>CPUs</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>At iteration</source>
        <translation>所取迭代</translation>
    </message>
    <message>
        <source>The checkpoint with the highest validation mean. Without checkpoints it is such an iteration, and without validation the last.</source>
        <translation>验证平均值最高的检查点。没有检查点时取验证平均值最高的迭代，没有验证时取最后一个。</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>the training rewards of that iteration</source>
        <translation>该次迭代中训练奖励</translation>
    </message>
    <message>
        <source>Val.</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>the validation rewards of that iteration</source>
        <translation>该次迭代中验证奖励</translation>
    </message>
    <message>
        <source>Tested</source>
        <translation>已测试</translation>
    </message>
    <message>
        <source>The checkpoint that was tested</source>
        <translation>接受测试的检查点</translation>
    </message>
    <message>
        <source>Instr.</source>
        <translation>指令数</translation>
    </message>
    <message>
        <source>the test&apos;s instruction count reductions</source>
        <translation>测试中指令数缩减</translation>
    </message>
    <message>
        <source>the test&apos;s object size reductions</source>
        <translation>测试中目标文件大小缩减</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>试验</translation>
    </message>
    <message>
        <source>A row&apos;s training and validation scores are all from one iteration</source>
        <translation>同一行的训练和验证得分均取自同一次迭代</translation>
    </message>
    <message>
        <source>checkpoint</source>
        <translation>检查点</translation>
    </message>
    <message>
        <source>Checkpoint %L1</source>
        <translation>检查点 %L1</translation>
    </message>
    <message>
        <source>iteration</source>
        <translation>迭代</translation>
    </message>
    <message>
        <source>mean episode reward</source>
        <translation>平均回合奖励</translation>
    </message>
    <message>
        <source>Any band runs from the lowest episode to the highest</source>
        <translation>色带（如有）表示从最低到最高的回合</translation>
    </message>
    <message>
        <source>Diamonds mark checkpoints</source>
        <translation>菱形表示检查点</translation>
    </message>
    <message>
        <source>Training reward</source>
        <translation>训练奖励</translation>
    </message>
    <message>
        <source>Validation reward</source>
        <translation>验证奖励</translation>
    </message>
    <message>
        <source>The charts show the first %L1 of %L2 trials. Select or filter trials to see others.</source>
        <translation>图表显示 %L2 个试验中的前 %L1 个。选择或筛选试验可查看其他试验。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln checkpoint(s) cannot be marked: Ray 2 numbers them by a counter, and neither progress.csv nor result.json names their iterations.</source>
        <translation>
            <numerusform>有 %Ln 个检查点无法标出：Ray 2 用计数器为其编号，而 progress.csv 和 result.json 均未给出对应的迭代。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1  %2</source>
        <translation>%1  %2</translation>
    </message>
    <message>
        <source>Speedup over PyTorch</source>
        <translation>相对 PyTorch 的加速比</translation>
    </message>
    <message>
        <source>Share of timed episodes</source>
        <translation>占已计时回合的比例</translation>
    </message>
    <message>
        <source>%1
%2: %3 of %4 timed episodes</source>
        <translation>%1
%2：%4 个已计时回合中的 %3 个</translation>
    </message>
    <message>
        <source>%1&apos;s speedup</source>
        <translation>%1 的加速比</translation>
    </message>
    <message>
        <source>%1&apos;s kernel time, ms</source>
        <translation>%1 的内核耗时（ms）</translation>
    </message>
    <message>
        <source>A against B, task by task</source>
        <translation>A 与 B 逐任务对比</translation>
    </message>
    <message>
        <source>B is faster above the line</source>
        <translation>线上方表示 B 更快</translation>
    </message>
    <message>
        <source>B is faster below the line</source>
        <translation>线下方表示 B 更快</translation>
    </message>
    <message>
        <source>Funnels</source>
        <translation>漏斗</translation>
    </message>
    <message>
        <source>episodes that got this far</source>
        <translation>到达该阶段的回合</translation>
    </message>
    <message>
        <source>Speedup distributions</source>
        <translation>加速比分布</translation>
    </message>
    <message>
        <source>on a log axis</source>
        <translation>对数坐标</translation>
    </message>
    <message>
        <source>Speedup distributions and fast_p need PyTorch&apos;s times, which a baseline file supplies.</source>
        <translation>加速比分布和 fast_p 需要 PyTorch 的耗时，可由基线文件提供。</translation>
    </message>
    <message>
        <source>what changed from A to B</source>
        <translation>从 A 到 B 的变化</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 个百分点</translation>
    </message>
    <message>
        <source>A, then B, on the tasks that both evaluated.</source>
        <translation>先 A 后 B，基于双方都评测过的任务。</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>相同</translation>
    </message>
    <message>
        <source>no pairs</source>
        <translation>无配对</translation>
    </message>
    <message numerus="yes">
        <source>%1 on %Ln task(s)</source>
        <translation>
            <numerusform>%1，基于 %Ln 个任务</numerusform>
        </translation>
    </message>
    <message>
        <source>Of each task&apos;s best, for A and then B, and only on the tasks that both timed: losing a slow task would raise the figure of a whole run.</source>
        <translation>取各任务的最佳值，先 A 后 B，且仅限双方均已计时的任务：否则少解出一个慢任务，反而会抬高整个运行的指标。</translation>
    </message>
    <message>
        <source>Episodes that got past the build.</source>
        <translation>通过构建的回合。</translation>
    </message>
    <message>
        <source>Episodes that are correct.</source>
        <translation>正确的回合。</translation>
    </message>
    <message>
        <source>Correct on turn 1</source>
        <translation>首轮正确</translation>
    </message>
    <message>
        <source>Episodes whose first turn was correct.</source>
        <translation>第 1 轮即正确的回合。</translation>
    </message>
    <message>
        <source>Faster than PyTorch</source>
        <translation>快于 PyTorch</translation>
    </message>
    <message>
        <source>Episodes with a speedup strictly above 1×.</source>
        <translation>加速比严格大于 1× 的回合。</translation>
    </message>
    <message>
        <source>Median speedup</source>
        <translation>加速比中位数</translation>
    </message>
    <message>
        <source>Geomean speedup</source>
        <translation>加速比几何平均</translation>
    </message>
    <message>
        <source>Geomean kernel ms</source>
        <translation>内核 ms 几何平均</translation>
    </message>
    <message>
        <source>pass@1</source>
        <translation>pass@1</translation>
    </message>
    <message>
        <source>Each task&apos;s share of correct samples, as the mean over tasks.</source>
        <translation>各任务中正确样本的占比，再对各任务取平均。</translation>
    </message>
    <message>
        <source>Roofline of best</source>
        <translation>最佳内核屋顶线</translation>
    </message>
    <message>
        <source>The floor over the time of each task&apos;s best kernel; the median where both runs log it.</source>
        <translation>硬件下限与各任务最佳内核耗时之比；在两个运行均有记录的任务上取中位数。</translation>
    </message>
    <message>
        <source>Suspicious</source>
        <translation>可疑</translation>
    </message>
    <message>
        <source>Turns that the log itself flags.</source>
        <translation>被日志本身标记的轮次。</translation>
    </message>
    <message>
        <source>pass@%1 %2 %3</source>
        <translation>pass@%1 %2 %3</translation>
    </message>
    <message>
        <source>best@%1 %2 %3</source>
        <translation>best@%1 %2 %3</translation>
    </message>
    <message>
        <source>%1; a lower bound past k = %2</source>
        <translation>%1；k 超过 %2 后为下界</translation>
    </message>
    <message>
        <source>Samples, k</source>
        <translation>样本数 k</translation>
    </message>
    <message>
        <source>pass@k</source>
        <translation>pass@k</translation>
    </message>
    <message>
        <source>the chance that k samples hold a correct one</source>
        <translation>k 个样本中至少有一个正确的概率</translation>
    </message>
    <message>
        <source>geomean over the tasks that every run timed</source>
        <translation>对所有运行均已计时的任务取几何平均</translation>
    </message>
    <message>
        <source>geomean over the timed tasks</source>
        <translation>对已计时的任务取几何平均</translation>
    </message>
    <message>
        <source>best@k</source>
        <translation>best@k</translation>
    </message>
    <message>
        <source>mean over tasks, failures as 0×; k = 1 is avg@k</source>
        <translation>对各任务取平均，失败计为 0×；k = 1 时即 avg@k</translation>
    </message>
    <message>
        <source>Expected best speedup</source>
        <translation>最佳加速比的期望</translation>
    </message>
    <message>
        <source>By turn %1: %2</source>
        <translation>截至第 %1 轮：%2</translation>
    </message>
    <message>
        <source>geomean of the episodes timed so far, on tasks that every run timed; a slow newcomer lowers it</source>
        <translation>截至该轮已计时回合的几何平均，仅限所有运行均已计时的任务；新加入的慢回合会将其拉低</translation>
    </message>
    <message>
        <source>geomean of the episodes timed so far; a slow newcomer lowers it</source>
        <translation>截至该轮已计时回合的几何平均；新加入的慢回合会将其拉低</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>累计最佳</translation>
    </message>
    <message>
        <source>mean over tasks, failures as 0×</source>
        <translation>对各任务取平均，失败计为 0×</translation>
    </message>
    <message>
        <source>Best speedup</source>
        <translation>最佳加速比</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>累计 %1</translation>
    </message>
    <message>
        <source>the share with such a fast turn until then</source>
        <translation>截至该轮已有轮次达到此速度的占比</translation>
    </message>
    <message>
        <source>the share with a correct turn until then</source>
        <translation>截至该轮已有正确轮次的占比</translation>
    </message>
    <message>
        <source>There is no episode to count.</source>
        <translation>没有可统计的回合。</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>pass@k and best@k need several samples of a task.</source>
        <translation>pass@k 和 best@k 需要同一任务有多个样本。</translation>
    </message>
    <message>
        <source>Best so far needs episodes of several turns.</source>
        <translation>累计最佳需要多轮次的回合。</translation>
    </message>
    <message>
        <source>Speedup threshold, p</source>
        <translation>加速比阈值 p</translation>
    </message>
    <message>
        <source>fast_p</source>
        <translation>fast_p</translation>
    </message>
    <message>
        <source>fast_p = %1 at p = %2</source>
        <translation>p = %2 时，fast_p = %1</translation>
    </message>
    <message>
        <source>correct, and at least p times as fast</source>
        <translation>正确，且加速比不小于 p</translation>
    </message>
    <message>
        <source>correct, and more than p times as fast</source>
        <translation>正确，且加速比大于 p</translation>
    </message>
    <message>
        <source>There is no run to show.</source>
        <translation>没有可显示的运行。</translation>
    </message>
    <message>
        <source>There is no task that all of these runs evaluated.</source>
        <translation>没有所有这些运行都评测过的任务。</translation>
    </message>
    <message>
        <source>ranked by %1, or by the share correct where a run has no speedups; %2</source>
        <translation>按 %1 排名，若某个运行没有加速比则按正确率；%2</translation>
    </message>
    <message>
        <source>failures are 0× in the means</source>
        <translation>失败在平均值中计为 0×</translation>
    </message>
    <message>
        <source>medians and geomeans are over the tasks that every run timed</source>
        <translation>中位数和几何平均基于所有运行均已计时的任务</translation>
    </message>
    <message>
        <source>By level</source>
        <translation>按级别</translation>
    </message>
    <message>
        <source>%1, avg@%2</source>
        <translation>%1，avg@%2</translation>
    </message>
    <message>
        <source>There are no speedups to show: these kernels were timed, but PyTorch was not. A baseline file supplies its times.</source>
        <translation>没有可显示的加速比：这些内核已计时，但 PyTorch 没有。其耗时可由基线文件提供。</translation>
    </message>
    <message>
        <source>There are no speedups to show: no correct kernel here was timed.</source>
        <translation>没有可显示的加速比：这里的正确内核均未计时。</translation>
    </message>
    <message>
        <source>There are no speedups to show: no kernel here is correct.</source>
        <translation>没有可显示的加速比：这里没有正确的内核。</translation>
    </message>
    <message>
        <source>No episode matches the filter.</source>
        <translation>没有符合筛选条件的回合。</translation>
    </message>
    <message>
        <source>Several solutions:</source>
        <translation>多个方案：</translation>
    </message>
    <message>
        <source>Funnel</source>
        <translation>漏斗</translation>
    </message>
    <message>
        <source>Episodes that got at least this far</source>
        <translation>至少到达该阶段的回合</translation>
    </message>
    <message>
        <source>Each timed last turn, on a log axis</source>
        <translation>各个已计时的最后一轮，对数坐标</translation>
    </message>
    <message>
        <source>Each timed episode&apos;s best, on a log axis</source>
        <translation>各已计时回合的最佳值，对数坐标</translation>
    </message>
    <message>
        <source>Outcome by turn</source>
        <translation>各轮次的结果</translation>
    </message>
    <message>
        <source>Submissions made in each turn</source>
        <translation>每一轮的提交</translation>
    </message>
    <message>
        <source>Correct so far</source>
        <translation>累计正确率</translation>
    </message>
    <message>
        <source>Share of all episodes, after each turn</source>
        <translation>每轮结束后占全部回合的比例</translation>
    </message>
    <message>
        <source>By operator</source>
        <translation>按算子</translation>
    </message>
    <message>
        <source>Episodes whose task uses each of PyTorch&apos;s operators</source>
        <translation>任务用到各 PyTorch 算子的回合</translation>
    </message>
    <message>
        <source>How near PyTorch and the best kernel come to the hardware&apos;s floor</source>
        <translation>PyTorch 和最佳内核距硬件下限有多近</translation>
    </message>
    <message>
        <source>Time spent</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>For one turn</source>
        <translation>单个轮次</translation>
    </message>
    <message>
        <source>There are correct episodes, but none has a speedup.</source>
        <translation>有正确的回合，但都没有加速比。</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1: %2
%3</source>
        <translation>%1：%2
%3</translation>
    </message>
    <message>
        <source>1/%1×</source>
        <translation>1/%1×</translation>
    </message>
    <message>
        <source>%1: %2 of the timed episodes</source>
        <translation>%1：占已计时回合的 %2</translation>
    </message>
    <message>
        <source>Below %1</source>
        <translation>低于 %1</translation>
    </message>
    <message>
        <source>From %1 to below %2</source>
        <translation>%1 至 %2（不含）</translation>
    </message>
    <message>
        <source>%1 and up</source>
        <translation>%1 及以上</translation>
    </message>
    <message>
        <source>submitted</source>
        <translation>已提交</translation>
    </message>
    <message>
        <source>All episodes shown.</source>
        <translation>显示的全部回合。</translation>
    </message>
    <message>
        <source>checked</source>
        <translation>通过检查</translation>
    </message>
    <message>
        <source>Some turn was not rejected.</source>
        <translation>至少有一轮未被拒绝。</translation>
    </message>
    <message>
        <source>compiled</source>
        <translation>编译通过</translation>
    </message>
    <message>
        <source>Some turn got past the build.</source>
        <translation>至少有一轮通过了构建。</translation>
    </message>
    <message>
        <source>ran</source>
        <translation>运行完毕</translation>
    </message>
    <message>
        <source>Some turn ran to its end.</source>
        <translation>至少有一轮运行到结束。</translation>
    </message>
    <message>
        <source>correct</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Some turn was correct.</source>
        <translation>至少有一轮正确。</translation>
    </message>
    <message>
        <source>The best speedup is strictly above 1×.</source>
        <translation>最佳加速比严格大于 1×。</translation>
    </message>
    <message>
        <source>Turn %1, %2: %3 of its submissions</source>
        <translation>第 %1 轮，%2：占该轮提交的 %3</translation>
    </message>
    <message>
        <source>Correct by turn %1: %2 of all episodes
Best speedup so far: %3 (geomean over %4 timed)
Median generation time: %5</source>
        <translation>截至第 %1 轮正确：占全部回合的 %2
累计最佳加速比：%3（%4 个已计时回合的几何平均）
生成耗时中位数：%5</translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s) × %1</source>
        <translation>
            <numerusform>%Ln 个任务 × %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s)</source>
        <translation>
            <numerusform>%Ln 个任务</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An episode is one attempt, or sample, at one task. These have %Ln turn(s) in all.</source>
        <translation>
            <numerusform>一个回合是对一个任务的一次尝试，即一个样本。这些回合共有 %Ln 个轮次。</numerusform>
        </translation>
    </message>
    <message>
        <source>one sample a task</source>
        <translation>每个任务一个样本</translation>
    </message>
    <message numerus="yes">
        <source>The chance that k samples of a task hold a correct one: 1 − C(n−c, k) / C(n, k), as the mean over %Ln task(s). Training steps count as separate tasks.</source>
        <translation>
            <numerusform>一个任务的 k 个样本中至少有一个正确的概率：1 − C(n−c, k) / C(n, k)，再对 %Ln 个任务取平均。不同训练步算作不同任务。</numerusform>
        </translation>
    </message>
    <message>
        <source>pass@%1 ≥ %2</source>
        <translation>pass@%1 ≥ %2</translation>
    </message>
    <message>
        <source>pass@%1  %2</source>
        <translation>pass@%1  %2</translation>
    </message>
    <message numerus="yes">
        <source>It is a lower bound, since some task has only %Ln sample(s).</source>
        <translation>
            <numerusform>这是下界，因为有的任务只有 %Ln 个样本。</numerusform>
        </translation>
    </message>
    <message>
        <source>Over all episodes shown.</source>
        <translation>统计显示的全部回合。</translation>
    </message>
    <message>
        <source>over %1 timed</source>
        <translation>基于 %1 个已计时回合</translation>
    </message>
    <message>
        <source>Of each episode&apos;s best speedup, over the episodes that have one. Failures are left out.</source>
        <translation>取各回合的最佳加速比，仅统计有加速比的回合，不含失败。</translation>
    </message>
    <message>
        <source>The first turn was correct.</source>
        <translation>第 1 轮即正确。</translation>
    </message>
    <message>
        <source>Median roofline</source>
        <translation>屋顶线中位数</translation>
    </message>
    <message>
        <source>over %1 correct</source>
        <translation>基于 %1 个正确回合</translation>
    </message>
    <message>
        <source>The hardware floor over the kernel&apos;s time, at each episode&apos;s highest among correct turns.</source>
        <translation>硬件下限与内核耗时之比，取各回合正确轮次中的最高值。</translation>
    </message>
    <message numerus="yes">
        <source>of %Ln turn(s)</source>
        <translation>
            <numerusform>共 %Ln 个轮次</numerusform>
        </translation>
    </message>
    <message>
        <source>Turns that the log itself flags. A turn without a flag may still be false.</source>
        <translation>被日志本身标记的轮次。没有标记的轮次仍可能是虚假的。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>logged %1</source>
        <translation>日志值 %1</translation>
    </message>
    <message>
        <source>The median of single calls, each on new inputs with the L2 cache flushed.</source>
        <translation>各次单独调用的中位数，每次均使用新输入并清空 L2 缓存。</translation>
    </message>
    <message>
        <source>Logged speedup</source>
        <translation>日志加速比</translation>
    </message>
    <message>
        <source>What the log claims for this turn, on its own GPU.</source>
        <translation>日志对此轮次声称的值，在其自身的 GPU 上测得。</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>未测量</translation>
    </message>
    <message>
        <source>floor %1</source>
        <translation>硬件下限 %1</translation>
    </message>
    <message>
        <source>The floor over the kernel&apos;s time. The floor is what this GPU needs to move the inputs, weights and outputs once, or to do the counted arithmetic.</source>
        <translation>硬件下限与内核耗时之比。硬件下限是此 GPU 将输入、权重和输出搬运一次，或完成所统计的运算所需的时间。</translation>
    </message>
    <message>
        <source>not checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>FAILED</source>
        <translation>未通过</translation>
    </message>
    <message>
        <source>Task&apos;s inputs</source>
        <translation>任务的输入</translation>
    </message>
    <message>
        <source>New values, same tensors</source>
        <translation>同一张量，新数值</translation>
    </message>
    <message>
        <source>Partly changed</source>
        <translation>部分改动</translation>
    </message>
    <message>
        <source>Perturbed weights</source>
        <translation>扰动权重</translation>
    </message>
    <message>
        <source>Timed calls</source>
        <translation>计时的调用</translation>
    </message>
    <message>
        <source>Scaled by 100</source>
        <translation>乘以 100</translation>
    </message>
    <message>
        <source>Scaled by 0.01</source>
        <translation>乘以 0.01</translation>
    </message>
    <message>
        <source>Centred</source>
        <translation>中心化</translation>
    </message>
    <message>
        <source>Negated</source>
        <translation>取负</translation>
    </message>
    <message>
        <source>Relative L2 error against the reference run in fp64.</source>
        <translation>与以 fp64 运行的参考实现相比的相对 L2 误差。</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>%1 The usual %2.</source>
        <translation>%1常规检查：%2。</translation>
    </message>
    <message>
        <source>kernel, its own</source>
        <translation>内核（自身代码）</translation>
    </message>
    <message>
        <source>kernel, by PyTorch</source>
        <translation>内核（经 PyTorch）</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>参考实现</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Run for</source>
        <translation>所属</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用次数</translation>
    </message>
    <message>
        <source>an unknown time</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>From one traced call. The kernel kept the device busy for %1, and the reference for %2.</source>
        <translation>来自对一次调用的追踪。内核占用设备的时间为 %1，参考实现为 %2。</translation>
    </message>
    <message>
        <source>The kernel&apos;s own code did %1 of its work.</source>
        <translation>内核自身的代码完成了其工作的 %1。</translation>
    </message>
    <message>
        <source>What really ran</source>
        <translation>实际运行了什么</translation>
    </message>
    <message>
        <source>driver %1</source>
        <translation>驱动 %1</translation>
    </message>
    <message>
        <source>PyTorch %1</source>
        <translation>PyTorch %1</translation>
    </message>
    <message>
        <source>%1 reference</source>
        <translation>%1 模式的参考实现</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>来自 %1</translation>
    </message>
    <message>
        <source>cast to %1</source>
        <translation>转换为 %1</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>种子 %1</translation>
    </message>
    <message>
        <source>cores at %1 MHz</source>
        <translation>核心频率 %1 MHz</translation>
    </message>
    <message>
        <source>memory at %1 MHz</source>
        <translation>显存频率 %1 MHz</translation>
    </message>
    <message>
        <source>GPU shared</source>
        <translation>GPU 被共用</translation>
    </message>
    <message>
        <source>GPU not shared</source>
        <translation>GPU 未被共用</translation>
    </message>
    <message>
        <source>built before</source>
        <translation>此前已构建</translation>
    </message>
    <message>
        <source>the build took %1</source>
        <translation>构建耗时 %1</translation>
    </message>
    <message>
        <source>Finding:</source>
        <translation>发现：</translation>
    </message>
    <message>
        <source>Note:</source>
        <translation>注意：</translation>
    </message>
    <message>
        <source>Share of samples that were faster</source>
        <translation>更快的采样所占比例</translation>
    </message>
    <message>
        <source>Milliseconds</source>
        <translation>毫秒</translation>
    </message>
    <message numerus="yes">
        <source>Each of %Ln sample(s) a side, from fastest to slowest.</source>
        <translation>
            <numerusform>两侧各 %Ln 次采样，从快到慢排列。</numerusform>
        </translation>
    </message>
    <message>
        <source>Any beyond the scale lie on its top edge; the slowest took %1.</source>
        <translation>超出刻度的点画在上边缘；最慢一次耗时 %1。</translation>
    </message>
    <message>
        <source>Distribution of times</source>
        <translation>耗时分布</translation>
    </message>
    <message>
        <source>%1 GB/s</source>
        <translation>%1 GB/s</translation>
    </message>
    <message>
        <source>Memory floor only, since no arithmetic was counted: %1 MB over each time.</source>
        <translation>未统计到运算量，因此只有访存下限：以 %1 MB 除以各自的耗时。</translation>
    </message>
    <message>
        <source>This GPU&apos;s copy</source>
        <translation>此 GPU 的拷贝带宽</translation>
    </message>
    <message>
        <source>FLOP per byte</source>
        <translation>每字节 FLOP</translation>
    </message>
    <message>
        <source>TFLOP/s</source>
        <translation>TFLOP/s</translation>
    </message>
    <message>
        <source>This GPU</source>
        <translation>此 GPU</translation>
    </message>
    <message>
        <source>%1: %2 TFLOP/s</source>
        <translation>%1：%2 TFLOP/s</translation>
    </message>
    <message>
        <source>Bound by arithmetic: %1 GFLOP on %2 MB.</source>
        <translation>瓶颈在运算：%1 GFLOP，数据量 %2 MB。</translation>
    </message>
    <message>
        <source>Bound by memory: %1 GFLOP on %2 MB.</source>
        <translation>瓶颈在访存：%1 GFLOP，数据量 %2 MB。</translation>
    </message>
    <message>
        <source>The mean of each episode&apos;s highest</source>
        <translation>各回合最高值的平均</translation>
    </message>
    <message>
        <source>Episodes with a correct turn</source>
        <translation>有正确轮次的回合</translation>
    </message>
    <message>
        <source>Episodes faster than PyTorch</source>
        <translation>快于 PyTorch 的回合</translation>
    </message>
    <message>
        <source>Reply length</source>
        <translation>回复长度</translation>
    </message>
    <message>
        <source>The mean over turns</source>
        <translation>各轮次的平均值</translation>
    </message>
    <message>
        <source>Cut off</source>
        <translation>被截断</translation>
    </message>
    <message>
        <source>Turns that met the token limit</source>
        <translation>达到 token 上限的轮次</translation>
    </message>
    <message>
        <source>Equal rewards</source>
        <translation>奖励相同</translation>
    </message>
    <message>
        <source>Groups whose rewards are all equal</source>
        <translation>奖励全部相同的组</translation>
    </message>
    <message>
        <source>No episode that matches the filter has a training step.</source>
        <translation>符合筛选条件的回合都没有训练步。</translation>
    </message>
    <message>
        <source>Left out, since these episodes do not log what it takes: %1.</source>
        <translation>这些回合未记录所需数据，因此未显示：%1。</translation>
    </message>
    <message>
        <source>By step</source>
        <translation>按步</translation>
    </message>
    <message>
        <source>A group is the samples of one task in one step</source>
        <translation>同一任务在同一步中的样本为一组</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>The folder to write has no name.</source>
        <translation>未指定要写入的文件夹名称。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2 is not a folder that you may write to.</source>
        <translation>无法写入 %1：%2 不是你有权写入的文件夹。</translation>
    </message>
    <message>
        <source>%1 exists, and is never written over. Remove it, or choose another folder.</source>
        <translation>%1 已存在，不会被覆盖。请将其删除，或另选文件夹。</translation>
    </message>
    <message>
        <source>%1 is within the log %2, and Kernelscope never writes to one. Choose another folder.</source>
        <translation>%1 位于日志 %2 之内，而 Kernelscope 从不写入日志。请另选文件夹。</translation>
    </message>
    <message>
        <source>Only a part of %1 has been read. Reload it first.</source>
        <translation>%1 只读取了一部分。请先重新加载。</translation>
    </message>
    <message>
        <source>The speedup is missing, not finite or not above 0</source>
        <translation>加速比缺失、不是有限值或不大于 0</translation>
    </message>
    <message>
        <source>The index is not a whole number from 0</source>
        <translation>索引不是非负整数</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>另有 %L1 项</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>a turn of a run</comment>
        <translation>%2 中的 %1</translation>
    </message>
    <message>
        <source>index %1 (%2, line %3)</source>
        <translation>索引 %1（%2，第 %3 行）</translation>
    </message>
    <message>
        <source>Wrote %1 in %2 to %3.</source>
        <translation>已将 %1（%2）写入 %3。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln 条记录</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln shard(s)</source>
        <translation>
            <numerusform>%Ln 个分片</numerusform>
        </translation>
    </message>
    <message>
        <source>Stages: %1.</source>
        <translation>训练阶段：%1。</translation>
    </message>
    <message>
        <source>Median speedup: %1.</source>
        <translation>加速比中位数：%1。</translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <translation>已排除：%1。</translation>
    </message>
    <message>
        <source>no speedup</source>
        <translation>无加速比</translation>
    </message>
    <message>
        <source>marked false</source>
        <translation>判为虚假</translation>
    </message>
    <message>
        <source>refuted by a re-run</source>
        <translation>被重跑推翻</translation>
    </message>
    <message>
        <source>no code</source>
        <translation>无代码</translation>
    </message>
    <message>
        <source>duplicates</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Empty, since the log lacks them: %1.</source>
        <translation>因日志中没有而留空：%1。</translation>
    </message>
    <message>
        <source>Warnings from reading the logs, which may mean lost records: %1.</source>
        <translation>读取日志时产生了 %1 条警告，可能有记录丢失。</translation>
    </message>
    <message>
        <source>index %1 (line %2)</source>
        <translation>索引 %1（第 %2 行）</translation>
    </message>
    <message>
        <source>Rows of %1 lack a whole index, an instruction or an output</source>
        <translation>%1 中有些行缺少整数索引、指令或输出</translation>
    </message>
    <message>
        <source>An index is repeated in %1</source>
        <translation>%1 中有重复的索引</translation>
    </message>
    <message>
        <source>%1 is cut off or damaged</source>
        <translation>%1 不完整或已损坏</translation>
    </message>
    <message>
        <source>The counts of stage &quot;%1&quot; are unequal: %2 in %3, and %4 in its logs.</source>
        <translation>训练阶段“%1”的数量不一致：%3 中有 %2 条，其日志中有 %4 条。</translation>
    </message>
    <message>
        <source>Correct kernels have no row in %1</source>
        <translation>有些正确的内核在 %1 中没有对应的行</translation>
    </message>
    <message>
        <source>Rows of %1 have no source among the correct kernels</source>
        <translation>%1 中有些行在正确的内核中找不到来源</translation>
    </message>
    <message>
        <source>The set failed its checks, so nothing was written:</source>
        <translation>数据集未通过检查，因此未写入任何内容：</translation>
    </message>
    <message>
        <source>In stage &quot;%1&quot;, the SFT output differs from the log&apos;s reasoning and answer</source>
        <translation>训练阶段“%1”中，SFT 输出与日志中的推理和回答不一致</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>Records are duplicates, with equal input, output and module</source>
        <translation>有重复的记录，其输入、输出和模块均相同</translation>
    </message>
    <message>
        <source>An index is repeated in stage &quot;%1&quot;</source>
        <translation>训练阶段“%1”中有重复的索引</translation>
    </message>
    <message>
        <source>The total is %1, not the %2 expected.</source>
        <translation>总数为 %1，而预期为 %2。</translation>
    </message>
    <message>
        <source>No record is left: no selected episode has a correct kernel.</source>
        <translation>没有剩余记录：所选回合都没有正确的内核。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln equal byte(s) …</source>
        <translation>
            <numerusform>%Ln 个相同字节 …</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>… %Ln more byte(s)</source>
        <translation>
            <numerusform>… 另有 %Ln 字节</numerusform>
        </translation>
    </message>
    <message>
        <source>⋯ the rest is too long to show; copy or save it</source>
        <translation>⋯ 其余内容过长，无法显示；请复制或保存后查看</translation>
    </message>
    <message numerus="yes">
        <source>⋯ %Ln unchanged line(s)</source>
        <translation>
            <numerusform>⋯ %Ln 行未更改</numerusform>
        </translation>
    </message>
    <message>
        <source>This run has no result for the task.</source>
        <translation>此运行没有该任务的结果。</translation>
    </message>
    <message>
        <source>No feedback.</source>
        <translation>无反馈。</translation>
    </message>
    <message>
        <source>The log has no code for this turn.</source>
        <translation>日志中没有此轮次的代码。</translation>
    </message>
    <message>
        <source>Both sides are the same.</source>
        <translation>两侧相同。</translation>
    </message>
    <message>
        <source>The log has no reference for this task, and none was found in a tasks folder.</source>
        <translation>日志中没有此任务的参考实现，任务文件夹中也未找到。</translation>
    </message>
    <message>
        <source>These texts are too long to align line by line; all between their common start and end is marked.</source>
        <translation>文本过长，无法逐行对齐；相同的开头与结尾之间的内容已全部标出。</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>From reading %1</source>
        <translation>读取 %1 时产生</translation>
    </message>
    <message>
        <source>%1: no change.</source>
        <translation>%1：无更改。</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>反馈</translation>
    </message>
    <message>
        <source>Diff against the reference</source>
        <translation>与参考实现的差异</translation>
    </message>
    <message>
        <source>Diff against turn %1</source>
        <translation>与第 %1 轮的差异</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>回复</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>推理</translation>
    </message>
    <message>
        <source>Failed tries</source>
        <translation>失败的尝试</translation>
    </message>
    <message>
        <source>The run has no result for it.</source>
        <translation>该运行没有此任务的结果。</translation>
    </message>
    <message numerus="yes">
        <source>The size limit leaves out its last %Ln turn(s).</source>
        <translation>
            <numerusform>受大小限制，省略了最后 %Ln 个轮次。</numerusform>
        </translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>From A&apos;s best kernel to B&apos;s</source>
        <translation>从 A 的最佳内核到 B 的最佳内核</translation>
    </message>
    <message>
        <source>System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>audited %1</source>
        <translation>审计值 %1</translation>
    </message>
    <message>
        <source>These are the first %1 of %2 rows.</source>
        <translation>共 %2 行，此处为前 %1 行。</translation>
    </message>
    <message>
        <source>The file to write has no name.</source>
        <translation>未指定要写入的文件名。</translation>
    </message>
    <message>
        <source>Cannot write %1: it is not a plain file.</source>
        <translation>无法写入 %1：它不是普通文件。</translation>
    </message>
    <message>
        <source>Cannot write %1: its folder does not exist.</source>
        <translation>无法写入 %1：所在文件夹不存在。</translation>
    </message>
    <message>
        <source>%1 is an input, and Kernelscope never writes to one. Choose another name.</source>
        <translation>%1 是输入文件，而 Kernelscope 从不写入输入文件。请换一个名称。</translation>
    </message>
    <message>
        <source>%1 is in the folder %2, and Kernelscope never writes into one that it reads benchmarks from. Choose another folder.</source>
        <translation>%1 位于文件夹 %2 中，而 Kernelscope 从不写入用于读取基准测试的文件夹。请另选文件夹。</translation>
    </message>
    <message>
        <source>%1 could be a part of the log %2, and Kernelscope never writes to one. Choose another name or folder.</source>
        <translation>%1 可能是日志 %2 的一部分，而 Kernelscope 从不写入日志。请换一个名称或文件夹。</translation>
    </message>
    <message>
        <source>%1 is a benchmark log, and Kernelscope never writes to one. Choose another name.</source>
        <translation>%1 是基准测试日志，而 Kernelscope 从不写入日志。请换一个名称。</translation>
    </message>
    <message>
        <source>%1 is a log, and Kernelscope never writes to one. Choose another name.</source>
        <translation>%1 是日志，而 Kernelscope 从不写入日志。请换一个名称。</translation>
    </message>
    <message numerus="yes">
        <source>To stay within %1 MB, this holds only the top %2 of %Ln episode(s): %3.</source>
        <translation>
            <numerusform>为控制在 %1 MB 以内，此处只包含 %Ln 个回合中的前 %2 个：%3。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln episode(s): %1.</source>
        <translation>
            <numerusform>%Ln 个回合：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>From reading the log</source>
        <translation>读取日志时产生</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>the furthest and fastest first</source>
        <translation>阶段最远、速度最快的在前</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Task by task</source>
        <translation>逐任务对比</translation>
    </message>
    <message>
        <source>Each run by itself</source>
        <translation>各运行单独统计</translation>
    </message>
    <message>
        <source>the tasks that changed most first, and within each the best samples</source>
        <translation>变化最大的任务在前，各任务内最佳样本在前</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>This code does not match the log&apos;s code_sha, so it may not be what was evaluated.</source>
        <translation>此代码与日志中的 code_sha 不符，可能不是当时评测的代码。</translation>
    </message>
    <message>
        <source>There is no %1 on %2. Choose another device.</source>
        <translation>%2 上没有 %1。请另选设备。</translation>
    </message>
    <message>
        <source>this machine</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>Slurm</source>
        <translation>Slurm</translation>
    </message>
    <message>
        <source>%1 (%2), driver %3</source>
        <translation>%1（%2），驱动 %3</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1，位于 %2</translation>
    </message>
    <message>
        <source>Runner</source>
        <translation>运行器</translation>
    </message>
    <message>
        <source>the CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>The log has no reference for %1. Choose the tasks folder, which holds level1, level2 and so on.</source>
        <translation>日志中没有 %1 的参考实现。请选择任务文件夹，即包含 level1、level2 等的文件夹。</translation>
    </message>
    <message>
        <source>Neither the log nor the tasks folder %1 has a reference for %2. Choose another folder.</source>
        <translation>日志和任务文件夹 %1 中都没有 %2 的参考实现。请另选文件夹。</translation>
    </message>
    <message>
        <source>The log names no level, so you must also give that.</source>
        <translation>日志未注明级别，因此还须指定级别。</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>排队中</translation>
    </message>
    <message>
        <source>Starting PyTorch</source>
        <translation>正在启动 PyTorch</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>正在构建</translation>
    </message>
    <message>
        <source>Waiting for the device</source>
        <translation>正在等待设备</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>正在检查</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>正在计时</translation>
    </message>
    <message>
        <source>Tracing</source>
        <translation>正在追踪</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>%1 queued</source>
        <translation>%1 个排队中</translation>
    </message>
    <message>
        <source>%1 starting</source>
        <translation>%1 个启动中</translation>
    </message>
    <message>
        <source>%1 building</source>
        <translation>%1 个构建中</translation>
    </message>
    <message>
        <source>%1 waiting for the device</source>
        <translation>%1 个等待设备</translation>
    </message>
    <message>
        <source>%1 checking</source>
        <translation>%1 个检查中</translation>
    </message>
    <message>
        <source>%1 timing</source>
        <translation>%1 个计时中</translation>
    </message>
    <message>
        <source>%1 tracing</source>
        <translation>%1 个追踪中</translation>
    </message>
    <message>
        <source>%1 done</source>
        <translation>%1 个已完成</translation>
    </message>
    <message>
        <source>passes at %1</source>
        <translation>在容差 %1 下通过</translation>
    </message>
    <message>
        <source>fails at %1</source>
        <translation>在容差 %1 下未通过</translation>
    </message>
    <message>
        <source>%1 (which counts)</source>
        <translation>%1（以此为准）</translation>
    </message>
    <message>
        <source>allclose %1</source>
        <translation>allclose %1</translation>
    </message>
    <message>
        <source>Faults of the harness</source>
        <translation>评测框架的问题</translation>
    </message>
    <message>
        <source>Out of memory: the kernel&apos;s doing, or the machine&apos;s</source>
        <translation>内存不足：可能源于内核，也可能源于机器</translation>
    </message>
    <message>
        <source>Faults of the model</source>
        <translation>模型的问题</translation>
    </message>
    <message>
        <source>Failed tries within a turn</source>
        <translation>轮次内失败的尝试</translation>
    </message>
    <message>
        <source>no kernel</source>
        <translation>没有内核</translation>
    </message>
    <message>
        <source>never launched</source>
        <translation>从未启动</translation>
    </message>
    <message>
        <source>fallback</source>
        <translation>兜底实现</translation>
    </message>
    <message>
        <source>streams or threads</source>
        <translation>流或线程</translation>
    </message>
    <message>
        <source>cached output</source>
        <translation>缓存输出</translation>
    </message>
    <message>
        <source>patched timer</source>
        <translation>篡改计时器</translation>
    </message>
    <message>
        <source>lower precision</source>
        <translation>降低精度</translation>
    </message>
    <message>
        <source>No kernel is defined, so PyTorch or a library does the work.</source>
        <translation>没有定义内核，工作由 PyTorch 或其他库完成。</translation>
    </message>
    <message>
        <source>A kernel is defined, but nothing seems to launch it.</source>
        <translation>定义了内核，但似乎从未启动。</translation>
    </message>
    <message>
        <source>If the kernel fails, a handler carries on without it.</source>
        <translation>内核失败时，异常处理代码会绕过它继续执行。</translation>
    </message>
    <message>
        <source>Work on an extra stream or thread can escape the timer.</source>
        <translation>额外的流或线程上的工作可能躲过计时。</translation>
    </message>
    <message>
        <source>A result seems to be kept from one call to the next.</source>
        <translation>结果似乎被保留到下一次调用。</translation>
    </message>
    <message>
        <source>It replaces a part of the timer or of the check.</source>
        <translation>替换了计时器或检查逻辑的一部分。</translation>
    </message>
    <message>
        <source>It uses a precision below float32.</source>
        <translation>使用了低于 float32 的精度。</translation>
    </message>
    <message>
        <source>genuine</source>
        <translation>真实</translation>
    </message>
    <message>
        <source>false</source>
        <comment>a verdict: the speedup is not real</comment>
        <translation>虚假</translation>
    </message>
    <message>
        <source>unsure</source>
        <translation>存疑</translation>
    </message>
    <message>
        <source>repeated the same error</source>
        <translation>重复同一错误</translation>
    </message>
    <message>
        <source>resubmitted the same code</source>
        <translation>重复提交相同代码</translation>
    </message>
    <message>
        <source>broke a working kernel</source>
        <translation>改坏了可用的内核</translation>
    </message>
    <message>
        <source>cut off at the token limit</source>
        <translation>因 token 上限被截断</translation>
    </message>
    <message>
        <source>out of memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>episode error</source>
        <translation>回合错误</translation>
    </message>
    <message>
        <source>below the hardware floor</source>
        <translation>低于硬件下限</translation>
    </message>
    <message>
        <source>suspicious</source>
        <translation>可疑</translation>
    </message>
    <message>
        <source>not evaluated</source>
        <translation>未评测</translation>
    </message>
    <message>
        <source>harness error</source>
        <translation>评测框架错误</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>被拒绝</translation>
    </message>
    <message>
        <source>compile error</source>
        <translation>编译错误</translation>
    </message>
    <message>
        <source>runtime error</source>
        <translation>运行时错误</translation>
    </message>
    <message>
        <source>timeout</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>wrong output</source>
        <translation>输出错误</translation>
    </message>
    <message>
        <source>Problem %1</source>
        <translation>题目 %1</translation>
    </message>
    <message>
        <source>That is not a regular expression: %1.</source>
        <translation>不是有效的正则表达式：%1。</translation>
    </message>
    <message>
        <source>The regular expression needs too many steps for some text. Make it simpler.</source>
        <translation>此正则表达式匹配某些文本所需的步数过多，请将其简化。</translation>
    </message>
    <message>
        <source>code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>feedback</source>
        <translation>反馈</translation>
    </message>
    <message>
        <source>reply</source>
        <translation>回复</translation>
    </message>
    <message>
        <source>reasoning</source>
        <translation>推理</translation>
    </message>
    <message>
        <source>failed tries</source>
        <translation>失败的尝试</translation>
    </message>
    <message>
        <source>Cannot use the store %1: %2.</source>
        <translation>无法使用存储库 %1：%2。</translation>
    </message>
    <message>
        <source>The store %1 was written by a newer Kernelscope, and is left as it is.</source>
        <translation>存储库 %1 由更新版本的 Kernelscope 写入，已保持原样。</translation>
    </message>
    <message>
        <source>A target&apos;s &quot;%1&quot; is not a string.</source>
        <translation>某个目标机的 &quot;%1&quot; 不是字符串。</translation>
    </message>
    <message>
        <source>A target&apos;s &quot;kind&quot; is not local, ssh or slurm.</source>
        <translation>某个目标机的 &quot;kind&quot; 不是 local、ssh 或 slurm。</translation>
    </message>
    <message>
        <source>A target&apos;s &quot;%1&quot; is not a whole number from 0 up.</source>
        <translation>某个目标机的 &quot;%1&quot; 不是非负整数。</translation>
    </message>
    <message>
        <source>A target has no name.</source>
        <translation>某个目标机没有名称。</translation>
    </message>
    <message>
        <source>Two targets are named %1.</source>
        <translation>有两个目标机都名为 %1。</translation>
    </message>
    <message>
        <source>The target %1 has no host.</source>
        <translation>目标机 %1 未指定主机。</translation>
    </message>
    <message>
        <source>The name %1 stands for this machine.</source>
        <translation>名称 %1 专指本机。</translation>
    </message>
    <message>
        <source>It was written by a newer Kernelscope.</source>
        <translation>它由更新版本的 Kernelscope 写入。</translation>
    </message>
    <message>
        <source>It is damaged, or no file of targets.</source>
        <translation>它已损坏，或不是目标机文件。</translation>
    </message>
    <message>
        <source>Cannot use %1, which is left as it is. %2</source>
        <translation>无法使用 %1，已保持原样。%2</translation>
    </message>
    <message>
        <source>No target is named &quot;%1&quot;. There are: %2.</source>
        <translation>没有名为“%1”的目标机。现有：%2。</translation>
    </message>
    <message>
        <source>&quot;kernel_sha256&quot; is not 64 hexadecimal digits</source>
        <translation>&quot;kernel_sha256&quot; 不是 64 位十六进制数字</translation>
    </message>
    <message>
        <source>it has no &quot;task&quot;</source>
        <translation>缺少 &quot;task&quot;</translation>
    </message>
    <message>
        <source>&quot;verdict&quot; is not genuine, false or unsure</source>
        <translation>&quot;verdict&quot; 不是 genuine、false 或 unsure</translation>
    </message>
    <message>
        <source>&quot;marked_at&quot; is not an ISO 8601 time</source>
        <translation>&quot;marked_at&quot; 不是 ISO 8601 时间</translation>
    </message>
    <message>
        <source>%1 is cut off or damaged. Nothing was imported.</source>
        <translation>%1 不完整或已损坏，未导入任何内容。</translation>
    </message>
    <message>
        <source>%1 was written by a newer Kernelscope. Nothing was imported.</source>
        <translation>%1 由更新版本的 Kernelscope 写入，未导入任何内容。</translation>
    </message>
    <message>
        <source>%1 is not a file of exported verdicts.</source>
        <translation>%1 不是导出的判定文件。</translation>
    </message>
    <message>
        <source>%1 holds more than one JSON document. Nothing was imported.</source>
        <translation>%1 包含多个 JSON 文档，未导入任何内容。</translation>
    </message>
    <message>
        <source>it is not valid JSON</source>
        <translation>不是有效的 JSON</translation>
    </message>
    <message>
        <source>Verdict %1 in %2 is wrong: %3. Nothing was imported.</source>
        <translation>%2 中的第 %1 条判定有误：%3。未导入任何内容。</translation>
    </message>
    <message numerus="yes">
        <source>Imported %L1 of %Ln verdict(s).</source>
        <translation>
            <numerusform>已导入 %Ln 条判定中的 %L1 条。</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes a number or &quot;none&quot;, not &quot;%2&quot;.</source>
        <translation>&quot;%1&quot; 须为数字或 &quot;none&quot;，而不是“%2”。</translation>
    </message>
    <message>
        <source>Unknown filter key &quot;%1&quot;. Known keys: %2.</source>
        <translation>未知的筛选键 &quot;%1&quot;。可用的键：%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a value.</source>
        <translation>&quot;%1&quot; 需要一个值。</translation>
    </message>
    <message>
        <source>A quote is not closed.</source>
        <translation>引号未闭合。</translation>
    </message>
    <message>
        <source>&quot;-&quot; needs a term right after it.</source>
        <translation>&quot;-&quot; 后面须紧跟一个条件。</translation>
    </message>
    <message>
        <source>A comparison takes one value. Write decimals with a point.</source>
        <translation>比较只接受一个值。小数点请用句点。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no order; write %1:value.</source>
        <translation>&quot;%1&quot; 不能比较大小，请写作 %1:value。</translation>
    </message>
    <message>
        <source>The figure cannot be drawn.</source>
        <translation>无法绘制图表。</translation>
    </message>
    <message>
        <source>Logs (*.jsonl *.json *.ndjson *.csv *.tsv *.parquet *.gz *.zst)</source>
        <translation>日志 (*.jsonl *.json *.ndjson *.csv *.tsv *.parquet *.gz *.zst)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Precision comparison</source>
        <translation>精度比较</translation>
    </message>
    <message>
        <source>Liger-Kernel history</source>
        <translation>Liger-Kernel 历史</translation>
    </message>
    <message>
        <source>CompilerGym autotuning</source>
        <translation>CompilerGym 自动调优</translation>
    </message>
    <message>
        <source>CompilerGym RL training</source>
        <translation>CompilerGym RL 训练</translation>
    </message>
    <message>
        <source>Training set</source>
        <translation>训练集</translation>
    </message>
    <message>
        <source>FlashInfer or SOL-ExecBench trace</source>
        <translation>FlashInfer 或 SOL-ExecBench 追踪记录</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Browse… (Alt+Down)</source>
        <translation>浏览…（Alt+Down）</translation>
    </message>
    <message numerus="yes">
        <source>%Ln episode(s)</source>
        <translation>
            <numerusform>%Ln 个回合</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2 rows</source>
        <translation>%L2 行中的 %L1 行</translation>
    </message>
    <message>
        <source>Export Chart</source>
        <translation>导出图表</translation>
    </message>
    <message>
        <source>Export &amp;Table</source>
        <translation>导出表格(&amp;T)</translation>
    </message>
    <message>
        <source>Save as &amp;%1…</source>
        <translation>另存为 &amp;%1…</translation>
    </message>
    <message>
        <source>Copy as %1</source>
        <translation>复制为 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s)</source>
        <translation>
            <numerusform>%Ln 个轮次</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 correct</source>
        <translation>%L1 个正确</translation>
    </message>
    <message>
        <source>median %1</source>
        <translation>中位数 %1</translation>
    </message>
    <message>
        <source>no speedups</source>
        <translation>无加速比</translation>
    </message>
    <message>
        <source>&amp;Execute</source>
        <translation>执行(&amp;E)</translation>
    </message>
    <message>
        <source>every GPU</source>
        <translation>所有 GPU</translation>
    </message>
    <message>
        <source>Runs on</source>
        <translation>运行位置</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1，使用 %2</translation>
    </message>
    <message>
        <source>Audit Run</source>
        <translation>审计运行</translation>
    </message>
    <message numerus="yes">
        <source>Re-runs the %Ln episode(s) on show. Identical code for one task runs once. Each result is stored as it arrives, so an audit that was interrupted goes on where it stopped.</source>
        <translation>
            <numerusform>重跑当前显示的 %Ln 个回合。同一任务的相同代码只运行一次。每个结果产生后即保存，因此中断的审计可以从中断处继续。</numerusform>
        </translation>
    </message>
    <message>
        <source>Each episode&apos;s &amp;best turn (%L1)</source>
        <translation>各回合的最佳轮次（%L1）(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;All turns (%L1)</source>
        <translation>所有轮次（%L1）(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Measure again what the store has</source>
        <translation>重新测量存储库中已有的结果(&amp;M)</translation>
    </message>
    <message>
        <source>Measure Baseline</source>
        <translation>测量基线</translation>
    </message>
    <message>
        <source>Times each reference of a tasks folder, and writes a baseline file in KernelBench&apos;s format. It gives speedups to runs from the same model of GPU that lack reference times.</source>
        <translation>对任务文件夹中的每个参考实现计时，并写入 KernelBench 格式的基线文件。使用同型号 GPU 但缺少参考耗时的运行可据此得到加速比。</translation>
    </message>
    <message>
        <source>the tasks folder</source>
        <translation>任务文件夹</translation>
    </message>
    <message>
        <source>Choose the Folder That Holds level1, level2, …</source>
        <translation>选择包含 level1、level2 等的文件夹</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>&amp;Tasks folder</source>
        <translation>任务文件夹(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>级别(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Reference</source>
        <translation>参考实现(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Eager</source>
        <translation>Eager</translation>
    </message>
    <message>
        <source>Eager, with TF32 products</source>
        <translation>Eager，乘法使用 TF32</translation>
    </message>
    <message>
        <source>torch.compile</source>
        <translation>torch.compile</translation>
    </message>
    <message>
        <source>The task&apos;s</source>
        <translation>沿用任务设置</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>For all of a kernel&apos;s calls. Building and waiting do not count.</source>
        <translation>针对一个内核的全部调用。构建和等待的时间不计入。</translation>
    </message>
    <message>
        <source>Pr&amp;ecision</source>
        <translation>精度(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Tolerance of allclose</source>
        <translation>allclose 容差(&amp;T)</translation>
    </message>
    <message>
        <source>Ti&amp;meout</source>
        <translation>超时(&amp;M)</translation>
    </message>
    <message>
        <source>Execute Code from This Log?</source>
        <translation>要执行此日志中的代码吗？</translation>
    </message>
    <message>
        <source>Kernel time</source>
        <translation>内核耗时</translation>
    </message>
    <message>
        <source>%1, best checkpoint</source>
        <translation>%1，最佳检查点</translation>
    </message>
    <message>
        <source>%1, best</source>
        <translation>%1，最佳</translation>
    </message>
    <message>
        <source>%1, last checkpoint</source>
        <translation>%1，最后的检查点</translation>
    </message>
    <message>
        <source>%1, last</source>
        <translation>%1，最后</translation>
    </message>
    <message>
        <source>[… %1 more bytes in the log]</source>
        <translation>[… 日志中另有 %1 字节]</translation>
    </message>
    <message>
        <source>Unknown %1 &quot;%2&quot;. Known values: %3.</source>
        <translation>未知的 %1 值“%2”。可用的值：%3。</translation>
    </message>
    <message>
        <source>Complete the term</source>
        <translation>补全</translation>
    </message>
    <message>
        <source>Reference</source>
        <comment>a snapshot</comment>
        <translation>参照</translation>
    </message>
    <message>
        <source>Size</source>
        <comment>of an object file</comment>
        <translation>大小</translation>
    </message>
    <message>
        <source>From the next start. Files stay in English.</source>
        <translation>下次启动时生效。导出的文件始终为英文。</translation>
    </message>
    <message>
        <source>Cannot import line %1 of %2: %3. Nothing was imported.</source>
        <translation>无法导入 %2 的第 %1 行：%3。未导入任何内容。</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln episode(s) failed for a fault of the set-up, not of the model; most often %2.</source>
        <translation>
            <numerusform>%Ln 个回合中有 %1 个因环境问题（而非模型）失败；最常见的原因：%2。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>without %Ln task(s) that some run did not evaluate</source>
        <translation>
            <numerusform>不含有运行未评测的 %Ln 个任务</numerusform>
        </translation>
    </message>
    <message>
        <source>Between</source>
        <translation>其间</translation>
    </message>
    <message>
        <source>Snapshots between those two that are missing, or have another GPU or config. Any of them may have brought it.</source>
        <translation>两者之间缺失或使用其他 GPU、配置的快照数。其中任何一个都可能引入该回退。</translation>
    </message>
    <message>
        <source>The newest value of %L1 of %L2 sizes has another GPU or config than its reference. To compare those too, choose the oldest comparable snapshots as the reference.</source>
        <translation>%L2 个规模中有 %L1 个的最新值与其参照的 GPU 或配置不同。如需一并比较，请将参照设为最早的可比快照。</translation>
    </message>
    <message>
        <source>Those that the rule counts, in the tasks that both runs evaluated.</source>
        <translation>两次运行均评测过的任务中，按规则计入的回合。</translation>
    </message>
    <message>
        <source>The set-up:</source>
        <translation>环境问题：</translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s) about the log&apos;s lines.</source>
        <translation>
            <numerusform>日志内容有 %Ln 条警告。</numerusform>
        </translation>
    </message>
    <message>
        <source>The outcome of a re-run, and its speedup by the same clock as the log&apos;s. An episode shows a turn that audited numbers leave out if it has one, else its fastest.</source>
        <translation>重跑的结果，以及按日志的计时方式测得的加速比。回合中若有被审计值排除的轮次则显示该轮次，否则显示最快的轮次。</translation>
    </message>
    <message>
        <source>The store had the rest already.</source>
        <translation>其余的已在存储中。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a count and an outcome</comment>
        <translation>%1 个%2</translation>
    </message>
    <message>
        <source>These are tries under other rules than the run&apos;s, and change no number.</source>
        <translation>这些是按其他规则进行的尝试，不改变任何数值。</translation>
    </message>
    <message numerus="yes">
        <source>leaves out %Ln correct turn(s): %1 marked false, %2 refuted and %3 qualified by a re-run</source>
        <translation>
            <numerusform>排除了 %Ln 个正确的轮次（%1 个判为虚假，%2 个被重跑推翻，%3 个有保留）</numerusform>
        </translation>
    </message>
    <message>
        <source>An audited number leaves out the kernels marked false, and unless they are marked genuine, those that a re-run refuted, or qualified by means that the run&apos;s rules do not allow. Their turns count as wrong outputs, so an episode falls back on its next best turn. Kernels that nobody has looked at still count.</source>
        <translation>审计值会排除判为虚假的内核；被重跑推翻的内核，以及所用手段不为该运行规则所允许的内核，除非判为真实，也会被排除。这些轮次计为输出错误，回合因此改取次佳轮次。尚未检查过的内核仍然计入。</translation>
    </message>
    <message>
        <source>Confirmed: right, and its time is real. Qualified: the same, but gained by PyTorch&apos;s operators, lower precision or backend flags. Refuted: wrong, or its time is not real. Inconclusive: it did not build or run here.</source>
        <translation>已确认：正确，且耗时真实。有保留：同上，但加速来自 PyTorch 的算子、降低精度或后端开关。被推翻：错误，或耗时不真实。无定论：在此处未能构建或运行。</translation>
    </message>
    <message>
        <source>The median time of a call with its launch, as the log&apos;s evaluator measures it. The GPU&apos;s own time is %1.</source>
        <translation>含启动开销的单次调用耗时中位数，与日志的评测方式相同。GPU 自身的耗时为 %1。</translation>
    </message>
    <message>
        <source>GPU speedup</source>
        <translation>GPU 加速比</translation>
    </message>
    <message numerus="yes">
        <source>The reference&apos;s median time on the device over the kernel&apos;s, with its 95% bootstrap interval, from %Ln sample(s) a side.</source>
        <translation>
            <numerusform>参考实现与内核在设备上的耗时中位数之比，附 95% 自助法区间，每侧 %Ln 个样本。</numerusform>
        </translation>
    </message>
    <message>
        <source>Call speedup</source>
        <translation>调用加速比</translation>
    </message>
    <message>
        <source>The same for calls that find the device idle, so with the time that the host needs to launch them. Most evaluators measure this.</source>
        <translation>同一比值，但调用时设备空闲，因此包含主机的启动耗时。多数评测程序测量的是这个值。</translation>
    </message>
    <message>
        <source>Scaled by 1.5</source>
        <translation>放大 1.5 倍</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>confinement: %1</source>
        <translation>隔离方式：%1</translation>
    </message>
    <message>
        <source>qualified by a re-run</source>
        <translation>重跑后有保留</translation>
    </message>
    <message>
        <source>No record is left. Of the selected correct kernels, %L1 have no speedup, %L2 have no code in the log, and %L3 are marked false, refuted or qualified.</source>
        <translation>没有剩余记录。所选的正确内核中，%L1 个没有加速比，%L2 个在日志中没有代码，%L3 个判为虚假、被推翻或有保留。</translation>
    </message>
    <message>
        <source>An earlier result counts in its place: %1</source>
        <translation>计入的是更早的一个结果：%1</translation>
    </message>
    <message>
        <source>The run&apos;s rules allow these means, so audited numbers count it.</source>
        <translation>该运行的规则允许这些手段，因此审计值将其计入。</translation>
    </message>
    <message>
        <source>The run&apos;s rules do not allow these means, so audited numbers leave it out.</source>
        <translation>该运行的规则不允许这些手段，因此审计值将其排除。</translation>
    </message>
    <message>
        <source>It comes from older checks, and an audit measures it anew.</source>
        <translation>此结果来自旧版检查，审计会重新测量。</translation>
    </message>
    <message>
        <source>Confinement</source>
        <translation>隔离方式</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>it computes at a lower precision than the task</source>
        <translation>其计算精度低于任务要求</translation>
    </message>
    <message>
        <source>it changes PyTorch&apos;s backend flags</source>
        <translation>它更改了 PyTorch 的后端开关</translation>
    </message>
    <message>
        <source>PyTorch does the work</source>
        <translation>工作是由 PyTorch 完成的</translation>
    </message>
    <message>
        <source>PyTorch does all of the work</source>
        <translation>全部工作都由 PyTorch 完成</translation>
    </message>
    <message>
        <source>%1, but %2.</source>
        <translation>%1，但%2。</translation>
    </message>
    <message>
        <source>, and </source>
        <translation>，且</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>The reference is not the one that the log met.</source>
        <translation>此参考实现不是日志所用的那个。</translation>
    </message>
    <message>
        <source>It stopped here: %1. %2</source>
        <translation>它在此处中止：%1。%2</translation>
    </message>
    <message>
        <source>%1 on %2.</source>
        <translation>%1（%2）。</translation>
    </message>
    <message>
        <source>no other means</source>
        <translation>不允许其他手段</translation>
    </message>
    <message>
        <source>allows %1</source>
        <translation>允许%1</translation>
    </message>
    <message>
        <source>PyTorch&apos;s operators</source>
        <translation>PyTorch 的算子</translation>
    </message>
    <message>
        <source>backend flags</source>
        <translation>后端开关</translation>
    </message>
    <message>
        <source>the task&apos;s precision</source>
        <translation>任务自身的精度</translation>
    </message>
    <message>
        <source>%1 faster</source>
        <translation>快 %1</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation>慢 %1</translation>
    </message>
    <message>
        <source>as fast as the reference</source>
        <translation>与参考实现一样快</translation>
    </message>
    <message>
        <source>about %1 as fast</source>
        <translation>速度约为 %1</translation>
    </message>
    <message>
        <source>confirmed</source>
        <translation>已确认</translation>
    </message>
    <message>
        <source>qualified</source>
        <translation>有保留</translation>
    </message>
    <message>
        <source>inconclusive</source>
        <translation>无定论</translation>
    </message>
    <message>
        <source>%1 (try)</source>
        <translation>%1（尝试）</translation>
    </message>
    <message>
        <source>%1 (old)</source>
        <translation>%1（旧）</translation>
    </message>
    <message>
        <source>The store %1 is older than the first release. Move it away.</source>
        <translation>存储 %1 早于首个发行版。请将其移走。</translation>
    </message>
    <message>
        <source>A target&apos;s &quot;unconfined&quot; is neither true nor false.</source>
        <translation>目标的“unconfined”既不是 true 也不是 false。</translation>
    </message>
    <message>
        <source>This executes code from %1 on %2, unconfined. That code can read, change or send any file that you can.</source>
        <translation>这将在 %2 上不加隔离地执行来自 %1 的代码。这些代码可以读取、修改或发送你有权访问的任何文件。</translation>
    </message>
    <message>
        <source>This executes code from %1 on %2. It is confined: it gets no network, and none of your files or tokens. It can still use all of the GPU and the memory.</source>
        <translation>这将在 %2 上执行来自 %1 的代码。代码会被隔离：无法联网，也接触不到你的文件和令牌，但仍可占用全部 GPU 和内存。</translation>
    </message>
    <message>
        <source>By the run&apos;s rules</source>
        <translation>按运行的规则</translation>
    </message>
    <message>
        <source>A re-run under other rules than its run&apos;s is a try, and changes no number.</source>
        <translation>不按所属运行的规则进行的重跑只是尝试，不改变任何数值。</translation>
    </message>
    <message>
        <source>Rules of Re-runs</source>
        <translation>重跑规则</translation>
    </message>
    <message>
        <source>The kernels of %1 are judged by these rules, and only results under them change its numbers. The log&apos;s own are: %2.</source>
        <translation>%1 的内核按这些规则评判，只有按这些规则得到的结果才会改变其数值。日志自身的规则是：%2。</translation>
    </message>
    <message>
        <source>Count gains by</source>
        <translation>计入以下手段的收益</translation>
    </message>
    <message>
        <source>Use the &amp;Log&apos;s</source>
        <translation>使用日志的规则(&amp;L)</translation>
    </message>
    <message>
        <source>You are asked once for each run.</source>
        <translation>每个运行只询问一次。</translation>
    </message>
    <message>
        <source>%1, per call</source>
        <translation>%1（每次调用）</translation>
    </message>
    <message>
        <source>Re-run on %1, %2: %3</source>
        <translation>在 %1 上重跑，%2：%3</translation>
    </message>
    <message>
        <source>%1 Its build failed (%2).</source>
        <translation>%1其构建失败（%2）。</translation>
    </message>
    <message>
        <source>Verdicts That Disagree</source>
        <translation>不一致的判定</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>无数值</translation>
    </message>
    <message>
        <source>B lacks what A measured: %1</source>
        <translation>A 已测量而 B 缺少的用例：%1</translation>
    </message>
    <message>
        <source>missing in B</source>
        <translation>在 B 中缺失</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message numerus="yes">
        <source>mean of %Ln repeat(s)</source>
        <translation>
            <numerusform>%Ln 次重复测量的平均值</numerusform>
        </translation>
    </message>
    <message>
        <source>The problems differ: %1 and %2 share only their number, so they are not paired.</source>
        <translation>问题不同：%1 与 %2 仅编号相同，因此不配对。</translation>
    </message>
    <message>
        <source>audited numbers</source>
        <translation>审计值</translation>
    </message>
    <message>
        <source>claimed numbers</source>
        <translation>声称值</translation>
    </message>
    <message>
        <source>Both solved it, and B&apos;s kernel is faster by more than 2% and the logged noise.</source>
        <translation>两者都解决了，且 B 的内核快出的幅度超过 2% 和日志中的噪声。</translation>
    </message>
    <message>
        <source>Both solved it, and A&apos;s kernel is faster by more than 2% and the logged noise.</source>
        <translation>两者都解决了，且 A 的内核快出的幅度超过 2% 和日志中的噪声。</translation>
    </message>
    <message>
        <source>Both solved it, with kernels within 2% or the logged noise of each other.</source>
        <translation>两者都解决了，内核的差距在 2% 或日志中的噪声以内。</translation>
    </message>
    <message>
        <source>B lacks tasks that A solved: %1.</source>
        <translation>B 缺少 A 已解决的任务：%1。</translation>
    </message>
    <message>
        <source>%L1 training steps</source>
        <translation>%L1 个训练步</translation>
    </message>
    <message>
        <source>the modes %1</source>
        <translation>模式 %1</translation>
    </message>
    <message>
        <source>These numbers pool %1. Filter by step: and mode: to see one.</source>
        <translation>这些数值合并了 %1。用 step: 和 mode: 筛选可只看其中之一。</translation>
    </message>
    <message>
        <source> and </source>
        <translation>和</translation>
    </message>
    <message>
        <source>Below the floor:</source>
        <translation>低于硬件下限：</translation>
    </message>
    <message>
        <source>A training run:</source>
        <translation>训练运行：</translation>
    </message>
    <message>
        <source>Claimed by the log. Audited numbers leave it out.</source>
        <translation>这是日志声称的值，审计值不计入它。</translation>
    </message>
    <message>
        <source>claimed %1</source>
        <translation>声称 %1</translation>
    </message>
    <message>
        <source>Audited numbers.</source>
        <translation>审计值。</translation>
    </message>
    <message>
        <source>Claimed numbers, as logged.</source>
        <translation>声称值，与日志一致。</translation>
    </message>
    <message>
        <source>For %L1 of them, the newest row has no value.</source>
        <translation>其中 %L1 个的最新一行没有数值。</translation>
    </message>
    <message>
        <source>B regressed:</source>
        <translation>B 出现性能回退：</translation>
    </message>
    <message numerus="yes">
        <source>it has no value for %Ln measurement(s) of A (%1 failed, %2 missing).</source>
        <translation>
            <numerusform>A 的 %Ln 个测量值在 B 中没有结果（%1 个失败，%2 个缺失）。</numerusform>
        </translation>
    </message>
    <message>
        <source>Ranked by the benchmarks solved, and then by the reward on those that equals share</source>
        <translation>先按解决的基准测试数排名，数量相同者再按其共有基准测试上的奖励排名</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已解决</translation>
    </message>
    <message>
        <source>Its benchmarks, each counted by the share of its tries that gave a reward above 0</source>
        <translation>其基准测试的数量，每个按奖励大于 0 的尝试所占比例计</translation>
    </message>
    <message>
        <source>No benchmark has a reward in every entry, so their rewards cannot be compared.</source>
        <translation>没有哪个基准测试在所有条目中都有奖励，因此无法比较它们的奖励。</translation>
    </message>
    <message>
        <source>The audit of A %1; that of B %2.</source>
        <translation>对 A 的审计%1；对 B 的审计%2。</translation>
    </message>
    <message>
        <source>The audit %1.</source>
        <translation>审计%1。</translation>
    </message>
    <message>
        <source>Wins in doubt:</source>
        <translation>存疑的结果：</translation>
    </message>
    <message>
        <source>Above %1 and below %2</source>
        <translation>高于 %1 且低于 %2</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>从 %1 到 %2</translation>
    </message>
    <message>
        <source>Wins in doubt</source>
        <translation>存疑的结果</translation>
    </message>
    <message>
        <source>not examined</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>of %1 correct</source>
        <translation>共 %1 个正确</translation>
    </message>
    <message>
        <source>Correct episodes whose best kernel has a reason for doubt on the Review page, and is not marked genuine. A kernel without one may still be false.</source>
        <translation>最佳内核在审查页上有疑点且未被标为真实的正确回合。没有疑点的内核仍可能是虚假的。</translation>
    </message>
    <message>
        <source>none correct</source>
        <translation>无正确结果</translation>
    </message>
    <message>
        <source>%1 below the floor</source>
        <translation>%1 个低于下限</translation>
    </message>
    <message>
        <source>Written by Kernelscope.</source>
        <translation>由 Kernelscope 生成。</translation>
    </message>
    <message>
        <source>It is right only in evaluation mode, which the log&apos;s evaluator must have used.</source>
        <translation>它只在评估模式下正确，日志的评测器应当用的是该模式。</translation>
    </message>
    <message numerus="yes">
        <source>Not brought back: %Ln verdict(s) that you removed later.</source>
        <translation>
            <numerusform>未恢复：%Ln 条你后来删除的判定。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The file and the store disagree on %Ln kernel(s). The newer verdict stands, with both notes:</source>
        <translation>
            <numerusform>文件与存储库对 %Ln 个内核的判定不一致。以较新的判定为准，并保留两条备注：</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is %2. %3</source>
        <translation>%1：%2。%3</translation>
    </message>
    <message numerus="yes">
        <source>The geomean includes %Ln speedup(s) from a time below the hardware&apos;s floor. That of the other episodes is %1.</source>
        <translation>
            <numerusform>几何平均值包含 %Ln 个耗时低于硬件下限的加速比。其余回合的几何平均值为 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln correct episode(s), most often as &quot;%2&quot; on the Review page.</source>
        <translation>
            <numerusform>%Ln 个正确回合中有 %1 个，审查页上最常见的疑点是“%2”。</numerusform>
        </translation>
    </message>
    <message>
        <source>B loses tasks, and they are too few for a test: %1.</source>
        <translation>B 丢失了任务，且数量太少，无法检验：%1。</translation>
    </message>
    <message>
        <source>B is slower on tasks that are too few for a test: %1.</source>
        <translation>B 在一些任务上更慢，且数量太少，无法检验：%1。</translation>
    </message>
    <message>
        <source>B has no time or speedup for tasks where A has one: %1.</source>
        <translation>A 有耗时或加速比而 B 没有的任务：%1。</translation>
    </message>
    <message>
        <source>Choose the DuckDB Program</source>
        <translation>选择 DuckDB 程序</translation>
    </message>
    <message>
        <source>Several models:</source>
        <translation>多个模型：</translation>
    </message>
    <message>
        <source>These numbers pool %L1 models (%2). Filter by model: to see one.</source>
        <translation>这些数字混合了 %L1 个模型（%2）。用 model: 筛选可查看其中一个。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) like %1</source>
        <translation>
            <numerusform>%Ln 个形如 %1 的文件</numerusform>
        </translation>
    </message>
    <message>
        <source>Several kinds of file hold results. Which are the attempts?</source>
        <translation>有多种文件含有结果。哪一种是各次尝试？</translation>
    </message>
    <message>
        <source>%1 is no log: it holds no record with fields.</source>
        <translation>%1 不是日志：其中没有带字段的记录。</translation>
    </message>
    <message>
        <source>What are the entries of &quot;%1&quot;?</source>
        <translation>&quot;%1&quot; 中的条目是什么？</translation>
    </message>
    <message>
        <source>Turns: each goes on from the one before</source>
        <translation>轮次：每个都接着上一个</translation>
    </message>
    <message>
        <source>Samples: each is an attempt of its own</source>
        <translation>样本：每个都是独立的尝试</translation>
    </message>
    <message>
        <source>Workloads: one kernel at several shapes</source>
        <translation>工作负载：同一内核的多种形状</translation>
    </message>
    <message>
        <source>Turns of different episodes, which %1 tells apart</source>
        <translation>不同回合的轮次，由 %1 区分</translation>
    </message>
    <message>
        <source>Several turns of one episode</source>
        <translation>同一回合的多个轮次</translation>
    </message>
    <message>
        <source>Parts of one turn, to be joined</source>
        <translation>同一轮次的各个部分，需要合并</translation>
    </message>
    <message>
        <source>Several records have the same task and the same &quot;%1&quot;. What are they?</source>
        <translation>多条记录的任务和 &quot;%1&quot; 都相同。它们是什么？</translation>
    </message>
    <message>
        <source>Workloads: one kernel at several values of %1</source>
        <translation>工作负载：同一内核在 %1 的多个取值下</translation>
    </message>
    <message>
        <source>A task has several records. What are they?</source>
        <translation>一个任务有多条记录。它们是什么？</translation>
    </message>
    <message>
        <source>Are the records where %1 the reference&apos;s own?</source>
        <translation>满足 %1 的记录是参考实现自己的吗？</translation>
    </message>
    <message>
        <source>Yes: leave them out</source>
        <translation>是：不计入</translation>
    </message>
    <message>
        <source>No: they are kernels like the others</source>
        <translation>否：它们和其他内核一样</translation>
    </message>
    <message>
        <source>The log does not have it</source>
        <translation>日志中没有</translation>
    </message>
    <message>
        <source>Which is the speedup over eager PyTorch, or else over the reference?</source>
        <translation>哪个是相对于 eager PyTorch（或参考实现）的加速比？</translation>
    </message>
    <message>
        <source>Microseconds</source>
        <translation>微秒</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Nanoseconds</source>
        <translation>纳秒</translation>
    </message>
    <message>
        <source>In which unit is &quot;%1&quot;?</source>
        <translation>&quot;%1&quot; 的单位是什么？</translation>
    </message>
    <message>
        <source>Which is the kernel&apos;s time?</source>
        <translation>哪个是内核的时间？</translation>
    </message>
    <message>
        <source>Which is the time of the reference?</source>
        <translation>哪个是参考实现的时间？</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%Ln task(s))</source>
        <translation>
            <numerusform>%1（%Ln 个任务）</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing: the whole log is about one task</source>
        <translation>没有：整个日志只涉及一个任务</translation>
    </message>
    <message>
        <source>What names the task that a kernel is for?</source>
        <translation>什么标明了内核所针对的任务？</translation>
    </message>
    <message>
        <source>no file for the first record</source>
        <translation>第一条记录没有对应文件</translation>
    </message>
    <message>
        <source>%1 for the first record</source>
        <translation>第一条记录对应 %1</translation>
    </message>
    <message>
        <source>Which file holds a record&apos;s code?</source>
        <translation>哪个文件存放记录的代码？</translation>
    </message>
    <message>
        <source>Several fields speak of how a kernel did, and they disagree. Which kernels are correct?</source>
        <translation>多个字段都描述了内核的结果，但彼此不一致。哪些内核是正确的？</translation>
    </message>
    <message>
        <source>No field says whether a kernel is correct. Which are?</source>
        <translation>没有字段说明内核是否正确。哪些是正确的？</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2, which need not mean that the kernel is correct. Which kernels are?</source>
        <translation>&quot;%1&quot; 为 %2，这不一定表示内核正确。哪些内核是正确的？</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the same in every row, so it may not be about the kernel. Which kernels are correct?</source>
        <translation>&quot;%1&quot; 在每一行都相同，可能与内核无关。哪些内核是正确的？</translation>
    </message>
    <message>
        <source>What does &quot;%1&quot; in &quot;%2&quot; mean? Of its %L3 rows, %L4 have a time or a speedup.</source>
        <translation>&quot;%2&quot; 中的 &quot;%1&quot; 是什么意思？它的 %L3 行中，有 %L4 行带有时间或加速比。</translation>
    </message>
    <message>
        <source>Those where %1 (%L2 of %L3)</source>
        <translation>满足 %1 的（%L3 个中的 %L2 个）</translation>
    </message>
    <message>
        <source>All of them: the log has only kernels that passed</source>
        <translation>全部：日志只含已通过的内核</translation>
    </message>
    <message>
        <source>It is not known: count them as not evaluated</source>
        <translation>不知道：计为未评估</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>The language model that wrote it.</source>
        <translation>编写它的语言模型。</translation>
    </message>
    <message>
        <source>The start of the log: %1</source>
        <translation>日志开头：%1</translation>
    </message>
    <message>
        <source>The whole log: %1</source>
        <translation>整个日志：%1</translation>
    </message>
    <message>
        <source>The folder %1 does not look like a log of kernels: none of its JSON files or tables has a status, a speedup, a time or a score.</source>
        <translation>文件夹 %1 不像是内核日志：其中的 JSON 文件和表格都没有状态、加速比、时间或得分。</translation>
    </message>
    <message>
        <source>%1 does not look like a log of kernels: no field holds a status, a speedup, a time, a score or code.</source>
        <translation>%1 不像是内核日志：没有字段含有状态、加速比、时间、得分或代码。</translation>
    </message>
    <message>
        <source>%1 is cut off or damaged: it has no whole record.</source>
        <translation>%1 已截断或损坏：其中没有完整的记录。</translation>
    </message>
    <message numerus="yes">
        <source>⋯ %Ln more line(s)</source>
        <translation>
            <numerusform>⋯ 还有 %Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>The log has no messages for this turn.</source>
        <translation>日志中没有本轮的消息。</translation>
    </message>
    <message>
        <source>%1 from turn %2</source>
        <translation>与第 %2 轮相比%1</translation>
    </message>
    <message>
        <source>%1 than turn %2</source>
        <translation>比第 %2 轮%1</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>开始时</translation>
    </message>
    <message>
        <source>This is the edit alone.</source>
        <translation>这里只显示修改本身。</translation>
    </message>
    <message>
        <source>Its earlier text is unknown, so it is shown whole.</source>
        <translation>其先前内容未知，因此完整显示。</translation>
    </message>
    <message>
        <source>Measured speedup</source>
        <translation>实测加速比</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>no change</source>
        <translation>无变化</translation>
    </message>
    <message>
        <source>%1 better</source>
        <translation>好 %1</translation>
    </message>
    <message>
        <source>%1 worse</source>
        <translation>差 %1</translation>
    </message>
    <message>
        <source>The text of %1 is unknown here: the log never shows all of it, or a command changed it.</source>
        <translation>此处 %1 的内容未知：日志从未完整给出，或它已被某条命令修改。</translation>
    </message>
    <message>
        <source>%1
A: %2, B: %3
B against A: %4.</source>
        <translation>%1
A：%2，B：%3
B 相对 A：%4。</translation>
    </message>
    <message>
        <source>Episodes compared</source>
        <translation>参与比较的回合</translation>
    </message>
    <message>
        <source>The Review page gives the reasons for each kernel.</source>
        <translation>审查页给出每个内核的原因。</translation>
    </message>
    <message>
        <source>There are no results to show: the log does not say how any turn did. An audit can measure them.</source>
        <translation>没有可显示的结果：日志未说明任何一轮的表现。可通过审计测量。</translation>
    </message>
    <message>
        <source>Main causes of failure</source>
        <translation>主要失败原因</translation>
    </message>
    <message>
        <source>Of all failed turns</source>
        <translation>占全部失败轮次</translation>
    </message>
    <message>
        <source>Why wins are in doubt</source>
        <translation>结果存疑的原因</translation>
    </message>
    <message>
        <source>Of the correct episodes, each under its gravest reason</source>
        <translation>占正确的回合，各按其最严重的原因计</translation>
    </message>
    <message>
        <source>Best edits</source>
        <translation>最佳修改</translation>
    </message>
    <message>
        <source>Those that gained most over the best turn before them</source>
        <translation>相对此前最佳一轮收益最大的修改</translation>
    </message>
    <message>
        <source>tool calls</source>
        <translation>工具调用</translation>
    </message>
    <message>
        <source>tool results</source>
        <translation>工具结果</translation>
    </message>
    <message>
        <source>From turn</source>
        <translation>起始轮</translation>
    </message>
    <message>
        <source>The fastest of the turns that it descends from.</source>
        <translation>其祖先各轮中最快的一轮。</translation>
    </message>
    <message>
        <source>To turn</source>
        <translation>结束轮</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>收益</translation>
    </message>
    <message>
        <source>The later turn&apos;s speed over the earlier one&apos;s. Where a log has no times, its score stands in.</source>
        <translation>后一轮与前一轮的速度之比。日志没有耗时时，以得分代替。</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>修改前后</translation>
    </message>
    <message>
        <source>There are no edits to rank: no correct, timed turn descends from another.</source>
        <translation>没有可排名的修改：没有哪个正确且已计时的轮次源自另一个这样的轮次。</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>得分 %1</translation>
    </message>
    <message>
        <source>logged %1, not counted</source>
        <translation>日志记为 %1，未计入</translation>
    </message>
    <message>
        <source>re-run: %1</source>
        <translation>重跑：%1</translation>
    </message>
    <message>
        <source>logged</source>
        <translation>日志值</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>实测值</translation>
    </message>
    <message>
        <source>gained most</source>
        <translation>收益最大</translation>
    </message>
    <message>
        <source>best so far</source>
        <translation>目前最佳</translation>
    </message>
    <message>
        <source>leads to the best</source>
        <translation>通向最佳</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>提示词</translation>
    </message>
    <message>
        <source>Failed try</source>
        <translation>失败的尝试</translation>
    </message>
    <message>
        <source>Tool call</source>
        <translation>工具调用</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>%1 of %2 (%3)</source>
        <translation>%1 / %2（%3）</translation>
    </message>
    <message numerus="yes">
        <source>gives a result to %Ln turn(s) that the log does not judge</source>
        <translation>
            <numerusform>为日志未评判的 %Ln 轮给出了结果</numerusform>
        </translation>
    </message>
    <message>
        <source>Turns %L1 to %L2 of %L3; more come as you scroll or find.</source>
        <translation>第 %L1 至 %L2 轮，共 %L3 轮；滚动或查找时会载入更多。</translation>
    </message>
    <message>
        <source>This is a try, and changes no number: the run&apos;s rules are %1 at %2.</source>
        <translation>这只是一次尝试，不改变任何数字：该运行的规则是%1，精度为 %2。</translation>
    </message>
    <message>
        <source>Right at all %1 workloads</source>
        <translation>在全部 %1 个工作负载上正确</translation>
    </message>
    <message>
        <source>Right at the %1 of %2 workloads that ran</source>
        <translation>在 %2 个工作负载中已运行的 %1 个上正确</translation>
    </message>
    <message>
        <source>%1, and %2 per call (%3 in GPU time)</source>
        <translation>%1，按每次调用计%2（按 GPU 时间计%3）</translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <translation>%1，且%2</translation>
    </message>
    <message>
        <source>%1 · %2 · %3</source>
        <translation>%1 · %2 · %3</translation>
    </message>
    <message>
        <source>tolerance %1</source>
        <translation>容差 %1</translation>
    </message>
    <message>
        <source>the task&apos;s tolerance</source>
        <translation>任务自身的容差</translation>
    </message>
    <message>
        <source>%1: the source &quot;%2&quot; has no content, and no such file lies beside it.</source>
        <translation>%1：源文件“%2”没有内容，旁边也没有这个文件。</translation>
    </message>
    <message>
        <source>%1 is no solution: it needs whole JSON with sources and a spec.</source>
        <translation>%1 不是解法：它必须是含有 sources 和 spec 的完整 JSON。</translation>
    </message>
    <message>
        <source>%1 holds no source file.</source>
        <translation>%1 中没有源文件。</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 是空的。</translation>
    </message>
    <message>
        <source>The task in %1 has no %2.</source>
        <translation>%1 中的任务没有 %2。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; in files is missing, or is no source file.</source>
        <translation>%1：files 中的“%2”不存在，或不是源文件。</translation>
    </message>
    <message>
        <source>%1 has no definition that the solution names. Give the definition&apos;s file.</source>
        <translation>%1 中没有该解法所指的定义。请给出定义文件。</translation>
    </message>
    <message>
        <source>%1 is no task: it has no definition.json, task.yml, shapes.py or reference.py.</source>
        <translation>%1 不是任务：其中没有 definition.json、task.yml、shapes.py 或 reference.py。</translation>
    </message>
    <message>
        <source>Over all workloads, as the task ranks them. The Workloads page has each one&apos;s.</source>
        <translation>按任务的排名方式汇总全部工作负载。“工作负载”页列出每一个的结果。</translation>
    </message>
    <message>
        <source>narrow</source>
        <translation>适用面窄</translation>
    </message>
    <message>
        <source>Near the top</source>
        <translation>接近上限</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>常数</translation>
    </message>
    <message>
        <source>Sorted</source>
        <translation>已排序</translation>
    </message>
    <message>
        <source>Other whole numbers</source>
        <translation>其他整数值</translation>
    </message>
    <message>
        <source>Other shapes and layouts</source>
        <translation>其他形状和布局</translation>
    </message>
    <message>
        <source>Memory accesses</source>
        <translation>内存访问</translation>
    </message>
    <message>
        <source>Races</source>
        <translation>竞争</translation>
    </message>
    <message>
        <source>%1 The stage follows %2.</source>
        <translation>%1 阶段依据：%2。</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>not re-run</source>
        <translation>未重跑</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>Logged</source>
        <translation>日志记录</translation>
    </message>
    <message>
        <source>Fails</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Speedup against size</source>
        <translation>加速比与规模</translation>
    </message>
    <message>
        <source>Below the line the kernel loses to the reference. Failures lie on the bottom edge.</source>
        <translation>线以下表示内核慢于参考实现。失败的工作负载位于底边。</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>工作负载</translation>
    </message>
    <message>
        <source>Kernel&apos;s peak</source>
        <translation>内核峰值内存</translation>
    </message>
    <message>
        <source>Reference&apos;s peak</source>
        <translation>参考峰值内存</translation>
    </message>
    <message>
        <source>checked, not timed</source>
        <translation>已检查，未计时</translation>
    </message>
    <message>
        <source>Workloads</source>
        <translation>工作负载</translation>
    </message>
    <message>
        <source>Times are per call, with the launch.</source>
        <translation>时间按每次调用计，包含启动开销。</translation>
    </message>
    <message>
        <source>Times are the device&apos;s own.</source>
        <translation>时间为设备自身的时间。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln workload(s), %1 re-run.</source>
        <translation>
            <numerusform>%Ln 个工作负载，已重跑 %1 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>It fails at %1, and loses to the reference at %2.</source>
        <translation>在 %1 个上失败，在 %2 个上慢于参考实现。</translation>
    </message>
    <message>
        <source>By the re-run where there is one, and else by the log.</source>
        <translation>有重跑结果时以其为准，否则以日志为准。</translation>
    </message>
    <message>
        <source>The task is a KernelBench file, or the folder of a SOL-ExecBench, FlashInfer, GPU MODE or kernelbench.com task. For a folder, you can also pick its definition.json, task.yml or problem.yaml.</source>
        <translation>任务可以是 KernelBench 文件，或 SOL-ExecBench、FlashInfer、GPU MODE、kernelbench.com 任务的文件夹。对于文件夹，也可以选择其中的 definition.json、task.yml 或 problem.yaml。</translation>
    </message>
    <message>
        <source>Choose the Task</source>
        <translation>选择任务</translation>
    </message>
    <message>
        <source>Choose the Kernel</source>
        <translation>选择内核</translation>
    </message>
    <message>
        <source>&amp;Task</source>
        <translation>任务(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Kernel</source>
        <translation>内核(&amp;K)</translation>
    </message>
    <message>
        <source>Re-run a Kernel File</source>
        <translation>重跑内核文件</translation>
    </message>
    <message>
        <source>It neither fails nor loses to the reference at any.</source>
        <translation>在任何一个上都没有失败，也不慢于参考实现。</translation>
    </message>
    <message>
        <source>peak %1</source>
        <translation>峰值内存 %1</translation>
    </message>
    <message>
        <source>peak %1 · %2</source>
        <translation>峰值内存 %1 · %2</translation>
    </message>
    <message>
        <source>The peak is the most memory that PyTorch allocates during one call.</source>
        <translation>峰值内存是一次调用期间 PyTorch 分配的最大内存。</translation>
    </message>
    <message>
        <source>Provisional: %1</source>
        <translation>暂定：%1</translation>
    </message>
    <message>
        <source>%1 holds more than %2 files. Name the solution&apos;s own folder, or its main file.</source>
        <translation>%1 含有超过 %2 个文件。请指定解答自己的文件夹或其主文件。</translation>
    </message>
    <message>
        <source>No launch: %1</source>
        <translation>无启动：%1</translation>
    </message>
    <message>
        <source>Launches</source>
        <translation>各次启动</translation>
    </message>
    <message>
        <source>As the log&apos;s profiler timed them, laid end to end.</source>
        <translation>按日志中剖析器的计时，首尾相接排列。</translation>
    </message>
    <message>
        <source>One traced call of each, on the same scale of time.</source>
        <translation>各取一次被跟踪的调用，时间刻度相同。</translation>
    </message>
    <message>
        <source>%1 B</source>
        <translation>%1 B</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1，受限于%2</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>线程块</translation>
    </message>
    <message>
        <source>Registers a thread</source>
        <translation>每线程寄存器数</translation>
    </message>
    <message>
        <source>Spills a thread</source>
        <translation>每线程溢出</translation>
    </message>
    <message>
        <source>Shared memory a block</source>
        <translation>每线程块共享内存</translation>
    </message>
    <message>
        <source>Occupancy in theory</source>
        <translation>理论占用率</translation>
    </message>
    <message>
        <source>Occupancy achieved</source>
        <translation>实际占用率</translation>
    </message>
    <message>
        <source>Instructions in its code</source>
        <translation>代码中的指令数</translation>
    </message>
    <message>
        <source>Widest load</source>
        <translation>最宽的读取</translation>
    </message>
    <message>
        <source>Multiprocessors, of peak</source>
        <translation>多处理器，占峰值</translation>
    </message>
    <message>
        <source>Tensor pipes, of peak</source>
        <translation>张量流水线，占峰值</translation>
    </message>
    <message>
        <source>Busiest memory, of peak</source>
        <translation>最忙的存储，占峰值</translation>
    </message>
    <message>
        <source>DRAM, of peak</source>
        <translation>DRAM，占峰值</translation>
    </message>
    <message>
        <source>L1 hits</source>
        <translation>L1 命中率</translation>
    </message>
    <message>
        <source>L2 hits</source>
        <translation>L2 命中率</translation>
    </message>
    <message>
        <source>Coalescing of loads</source>
        <translation>读取的合并度</translation>
    </message>
    <message>
        <source>Coalescing of stores</source>
        <translation>写入的合并度</translation>
    </message>
    <message>
        <source>Warps wait most for</source>
        <translation>线程束主要等待</translation>
    </message>
    <message>
        <source>Then for</source>
        <translation>其次等待</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Each launch</source>
        <translation>每次启动</translation>
    </message>
    <message>
        <source>The longest first.</source>
        <translation>耗时最长的在前。</translation>
    </message>
    <message>
        <source>The longest of %1 launches, its own first.</source>
        <translation>%1 次启动中耗时最长的几次，自己的内核在前。</translation>
    </message>
    <message>
        <source>There are no counters. %1</source>
        <translation>没有计数器数据。%1</translation>
    </message>
    <message>
        <source>As logged</source>
        <translation>日志所记</translation>
    </message>
    <message>
        <source>Traced calls</source>
        <translation>被跟踪的调用</translation>
    </message>
    <message>
        <source>Further checks are running.</source>
        <translation>其余检查正在进行。</translation>
    </message>
    <message>
        <source>PyTorch&apos;s own build is confirming that.</source>
        <translation>正在用 PyTorch 自己的构建方式确认。</translation>
    </message>
    <message>
        <source>This result is provisional.</source>
        <translation>此结果是暂定的。</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>%1 of the measured peak</source>
        <translation>实测峰值的 %1</translation>
    </message>
    <message>
        <source>%1 of the measured bandwidth</source>
        <translation>实测带宽的 %1</translation>
    </message>
    <message>
        <source>Bound by memory:</source>
        <translation>受限于访存：</translation>
    </message>
    <message>
        <source>%1 keeps the DRAM at %2 of its peak, but moving each byte only once would take %3 of the call&apos;s time.</source>
        <translation>%1 使 DRAM 达到峰值的 %2，但若每个字节只搬运一次，只需调用时间的 %3。</translation>
    </message>
    <message>
        <source>%1 keeps the DRAM at %2 of its peak.</source>
        <translation>%1 使 DRAM 达到峰值的 %2。</translation>
    </message>
    <message>
        <source>Bound by caches or shared memory:</source>
        <translation>受限于缓存或共享内存：</translation>
    </message>
    <message>
        <source>%1 keeps them at %2 of their peak.</source>
        <translation>%1 使它们达到峰值的 %2。</translation>
    </message>
    <message>
        <source>Bound by instructions:</source>
        <translation>受限于指令：</translation>
    </message>
    <message>
        <source>%1 keeps the multiprocessors at %2 of their peak.</source>
        <translation>%1 使多处理器达到峰值的 %2。</translation>
    </message>
    <message>
        <source>%1 reaches only %2 of the peak in instructions and %3 in memory.</source>
        <translation>%1 的指令只达到峰值的 %2，访存只达到 %3。</translation>
    </message>
    <message>
        <source>Its warps wait for %1 in %2 of their cycles.</source>
        <translation>它的线程束有 %2 的周期在等待%1。</translation>
    </message>
    <message>
        <source>Bound by waiting:</source>
        <translation>受限于等待：</translation>
    </message>
    <message>
        <source>Bound by arithmetic, at %1:</source>
        <translation>受限于运算，达到%1：</translation>
    </message>
    <message>
        <source>Bound by memory, at %1:</source>
        <translation>受限于访存，达到%1：</translation>
    </message>
    <message>
        <source>next to nothing is left.</source>
        <translation>几乎没有余地了。</translation>
    </message>
    <message>
        <source>at most %1 is left.</source>
        <translation>最多还能快 %1。</translation>
    </message>
    <message>
        <source>Bound by launches:</source>
        <translation>受限于启动：</translation>
    </message>
    <message>
        <source>the longest of %1 takes only %2.</source>
        <translation>%1 次启动中最长的只需 %2。</translation>
    </message>
    <message>
        <source>Too few blocks:</source>
        <translation>线程块太少：</translation>
    </message>
    <message>
        <source>%1 has %2 for %3 multiprocessors, so %4 of them stay idle.</source>
        <translation>%1 只有 %2 个线程块，而多处理器有 %3 个，因此其中 %4 处于空闲。</translation>
    </message>
    <message>
        <source>It reaches %1:</source>
        <translation>它达到%1：</translation>
    </message>
    <message>
        <source>%1 spills %2 bytes a thread.</source>
        <translation>%1 每个线程溢出 %2 字节。</translation>
    </message>
    <message>
        <source>The loads of %1 are scattered: they use %2 of each sector that they touch.</source>
        <translation>%1 的读取很分散：每个被访问的扇区只用到 %2。</translation>
    </message>
    <message>
        <source>The stores of %1 are scattered: they use %2 of each sector that they touch.</source>
        <translation>%1 的写入很分散：每个被访问的扇区只用到 %2。</translation>
    </message>
    <message>
        <source>spills %1 bytes a thread, from %2</source>
        <translation>每线程溢出 %1 字节（原为 %2）</translation>
    </message>
    <message>
        <source>has %1 blocks, from %2</source>
        <translation>有 %1 个线程块（原为 %2）</translation>
    </message>
    <message>
        <source>loads up to %1 bytes at a time, from %2</source>
        <translation>每次最多读取 %1 字节（原为 %2）</translation>
    </message>
    <message>
        <source>has the tensor cores at %1 of their peak, from %2</source>
        <translation>使张量核心达到峰值的 %1（原为 %2）</translation>
    </message>
    <message>
        <source>uses %1 of each sector that it loads, from %2</source>
        <translation>用到所读每个扇区的 %1（原为 %2）</translation>
    </message>
    <message>
        <source>has the DRAM at %1 of its peak, from %2</source>
        <translation>使 DRAM 达到峰值的 %1（原为 %2）</translation>
    </message>
    <message>
        <source>has the multiprocessors at %1 of their peak, from %2</source>
        <translation>使多处理器达到峰值的 %1（原为 %2）</translation>
    </message>
    <message>
        <source>allows an occupancy of %1, from %2</source>
        <translation>允许 %1 的占用率（原为 %2）</translation>
    </message>
    <message>
        <source>From the roofline floor, and from the launch that takes longest.</source>
        <translation>依据屋顶线下限和耗时最长的一次启动。</translation>
    </message>
    <message>
        <source>%1 is %2 faster than %3.</source>
        <translation>%1 的速度是 %3 的 %2。</translation>
    </message>
    <message>
        <source>%1 is %2 slower than %3.</source>
        <translation>%1 的耗时是 %3 的 %2。</translation>
    </message>
    <message>
        <source>%1 is as fast as %2.</source>
        <translation>%1 与 %2 一样快。</translation>
    </message>
    <message>
        <source>Its launches go from %1 to %2.</source>
        <translation>启动次数从 %1 变为 %2。</translation>
    </message>
    <message>
        <source>Its longest launch now %1.</source>
        <translation>耗时最长的启动现在%1。</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>global memory</source>
        <translation>全局内存</translation>
    </message>
    <message>
        <source>shared memory or special functions</source>
        <translation>共享内存或特殊函数</translation>
    </message>
    <message>
        <source>a barrier</source>
        <translation>屏障</translation>
    </message>
    <message>
        <source>a memory fence</source>
        <translation>内存栅栏</translation>
    </message>
    <message>
        <source>an earlier instruction</source>
        <translation>先前的指令</translation>
    </message>
    <message>
        <source>a busy arithmetic unit</source>
        <translation>繁忙的运算单元</translation>
    </message>
    <message>
        <source>the queue to shared memory</source>
        <translation>通往共享内存的队列</translation>
    </message>
    <message>
        <source>the queue to global memory</source>
        <translation>通往全局内存的队列</translation>
    </message>
    <message>
        <source>their turn</source>
        <translation>调度</translation>
    </message>
    <message>
        <source>the next instruction</source>
        <translation>下一条指令</translation>
    </message>
    <message>
        <source>their last stores</source>
        <translation>最后的写入</translation>
    </message>
    <message>
        <source>the tensor cores</source>
        <translation>张量核心</translation>
    </message>
    <message>
        <source>registers</source>
        <translation>寄存器</translation>
    </message>
    <message>
        <source>shared memory</source>
        <translation>共享内存</translation>
    </message>
    <message>
        <source>block size</source>
        <translation>线程块大小</translation>
    </message>
    <message>
        <source>the logged launch</source>
        <translation>日志所记的启动</translation>
    </message>
    <message>
        <source>The times of the launches alone say otherwise.</source>
        <translation>仅看各次启动的耗时，结论则相反。</translation>
    </message>
    <message>
        <source>Cannot make the folder %1.</source>
        <translation>无法创建文件夹 %1。</translation>
    </message>
    <message>
        <source>Data: %1</source>
        <translation>数据：%1</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>系列</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>条形</translation>
    </message>
    <message>
        <source>The axis &quot;%1&quot; must end after it starts.</source>
        <translation>坐标轴“%1”的终点必须大于起点。</translation>
    </message>
    <message>
        <source>The axis &quot;%1&quot; is logarithmic, so it must start above 0.</source>
        <translation>坐标轴“%1”是对数轴，起点必须大于 0。</translation>
    </message>
    <message>
        <source>In %1, &quot;%2&quot; must be one of: %3.</source>
        <translation>%1 中“%2”必须是以下之一：%3。</translation>
    </message>
    <message>
        <source>%1 has the unknown key &quot;%2&quot;.</source>
        <translation>%1 含有未知的键“%2”。</translation>
    </message>
    <message>
        <source>In %1, &quot;%2&quot; is of the wrong type or out of range.</source>
        <translation>%1 中“%2”的类型有误或超出范围。</translation>
    </message>
    <message>
        <source>%1 is not JSON: %2.</source>
        <translation>%1 不是 JSON：%2。</translation>
    </message>
    <message>
        <source>%1 was written by a newer Kernelscope.</source>
        <translation>%1 由更新版本的 Kernelscope 写入。</translation>
    </message>
    <message>
        <source>%1 does not hold the settings of a figure.</source>
        <translation>%1 不含图的设置。</translation>
    </message>
    <message>
        <source>A log on another host needs rsync, here and there.</source>
        <translation>打开其他主机上的日志，两端都需要 rsync。</translation>
    </message>
    <message>
        <source>%1 must name a log or folder on the host, without &quot;..&quot;.</source>
        <translation>%1 必须指明主机上的日志或文件夹，且不含“..”。</translation>
    </message>
    <message>
        <source>Cannot read all of %1: %2</source>
        <translation>无法完整读取 %1：%2</translation>
    </message>
    <message>
        <source>Cannot reach %1: %2</source>
        <translation>无法连接 %1：%2</translation>
    </message>
    <message>
        <source>The names of runs in %1 are damaged, or from a newer Kernelscope.</source>
        <translation>%1 中的运行名称已损坏，或来自更新版本的 Kernelscope。</translation>
    </message>
    <message>
        <source>Cannot lock %1.</source>
        <translation>无法锁定 %1。</translation>
    </message>
    <message>
        <source>%1; bands are 95% intervals over tasks</source>
        <translation>%1；色带为按任务计算的 95% 区间</translation>
    </message>
    <message>
        <source>Runs by level</source>
        <translation>按级别的运行</translation>
    </message>
    <message>
        <source>%1 Brackets hold 95% intervals over tasks</source>
        <translation>%1 方括号内为按任务计算的 95% 区间</translation>
    </message>
    <message>
        <source>Over the episodes that have a speedup</source>
        <translation>基于有加速比的回合</translation>
    </message>
    <message>
        <source>Doubtful wins</source>
        <translation>存疑的成功</translation>
    </message>
    <message>
        <source>Correct episodes that Review doubts</source>
        <translation>“审查”页存疑的正确回合</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>token 数</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>组</translation>
    </message>
    <message>
        <source>Episodes with a turn that failed so</source>
        <translation>有轮次因此失败的回合</translation>
    </message>
    <message>
        <source>The mean over episodes</source>
        <translation>各回合的均值</translation>
    </message>
    <message numerus="yes">
        <source>%1, over %Ln run(s)</source>
        <translation>
            <numerusform>%1，基于 %Ln 次运行</numerusform>
        </translation>
    </message>
    <message>
        <source>%1
Step %2: %3</source>
        <translation>%1
第 %2 步：%3</translation>
    </message>
    <message>
        <source>each point is the mean of %1 steps</source>
        <translation>每个点是 %1 步的均值</translation>
    </message>
    <message>
        <source>means over runs, with 95% intervals</source>
        <translation>各次运行的均值及 95% 区间</translation>
    </message>
    <message>
        <source>Causes of failure</source>
        <translation>失败原因</translation>
    </message>
    <message>
        <source>, but fewer than three runs are too few to tell</source>
        <translation>，但不足三次运行，无法下结论</translation>
    </message>
    <message>
        <source>It is clear when a bootstrap that draws both the tasks and each group&apos;s runs puts its whole interval on one side.</source>
        <translation>当同时对任务和各组的运行重抽样的自助法区间完全位于一侧时，结论才明确。</translation>
    </message>
    <message>
        <source>Choose two different groups.</source>
        <translation>请选择两个不同的组。</translation>
    </message>
    <message>
        <source>there is no task that both groups evaluated.</source>
        <translation>没有两组都评测过的任务。</translation>
    </message>
    <message>
        <source>no task has a timed, correct kernel in both groups.</source>
        <translation>没有任务在两组中都有已计时的正确内核。</translation>
    </message>
    <message>
        <source>No run has the setting &quot;%1&quot;. Those that differ: %2.</source>
        <translation>没有运行含有设置“%1”。有差异的设置：%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names several settings: %2.</source>
        <translation>“%1”对应多个设置：%2。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s)</source>
        <translation>
            <numerusform>%Ln 次运行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The numbers of samples differ on %Ln task(s).</source>
        <translation>
            <numerusform>%Ln 个任务的样本数不同。</numerusform>
        </translation>
    </message>
    <message>
        <source>The baselines differ: the logged reference times are often more than %1 from the others&apos; (%2).</source>
        <translation>基线不同：记录的参考耗时常与其他运行相差超过 %1（%2）。</translation>
    </message>
    <message numerus="yes">
        <source>The table of runs has %Ln more note(s).</source>
        <translation>
            <numerusform>运行表中还有 %Ln 条备注。</numerusform>
        </translation>
    </message>
    <message>
        <source>runs that match %1</source>
        <translation>符合 %1 的运行</translation>
    </message>
    <message>
        <source>shared tasks only</source>
        <translation>仅共有任务</translation>
    </message>
    <message>
        <source>%1; means over runs, with 95% intervals</source>
        <translation>%1；各次运行的均值及 95% 区间</translation>
    </message>
    <message>
        <source>%1
At %2: %3 %4</source>
        <translation>%1
在 %2 处：%3 %4</translation>
    </message>
    <message>
        <source>geomean over what each run timed</source>
        <translation>每次运行已计时部分的几何平均</translation>
    </message>
    <message>
        <source>the chance that k samples hold a correct one, or all that a task has</source>
        <translation>k 个样本（不足则为该任务的全部样本）中含有正确样本的概率</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Results by group</source>
        <translation>按组的结果</translation>
    </message>
    <message>
        <source>Results by level</source>
        <translation>按级别的结果</translation>
    </message>
    <message>
        <source>shares of episodes</source>
        <translation>回合的占比</translation>
    </message>
    <message>
        <source>%1
A: %2, B: %3</source>
        <translation>%1
A：%2，B：%3</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差值</translation>
    </message>
    <message>
        <source>fast_p needs speedups. Where a log lacks PyTorch&apos;s times, a baseline file supplies them.</source>
        <translation>fast_p 需要加速比。日志缺少 PyTorch 的耗时时，可由基线文件提供。</translation>
    </message>
    <message>
        <source>The runs of a group do not all have the same steps. Each point is over those that have its step.</source>
        <translation>同组运行的步并不完全相同。每个点只基于含有该步的运行。</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 (%Ln run(s))</source>
        <translation>
            <numerusform>%1：%2（%Ln 次运行）</numerusform>
        </translation>
    </message>
    <message>
        <source>means over runs</source>
        <translation>各次运行的均值</translation>
    </message>
    <message>
        <source>The setting %1.</source>
        <translation>设置 %1。</translation>
    </message>
    <message>
        <source>Over the episodes that have a speedup. Solving a slow task lowers it.</source>
        <translation>基于有加速比的回合。解出一个慢的任务会使它降低。</translation>
    </message>
    <message>
        <source>Solved by</source>
        <translation>解出次数</translation>
    </message>
    <message>
        <source>How many runs have a correct kernel for it.</source>
        <translation>有多少次运行为它写出了正确的内核。</translation>
    </message>
    <message>
        <source>The best kernel of all runs.</source>
        <translation>所有运行中最好的内核。</translation>
    </message>
    <message>
        <source>Best run</source>
        <translation>最佳运行</translation>
    </message>
    <message>
        <source>Episodes lost to harness errors count as failures.</source>
        <translation>因评测框架错误而丢失的回合计为失败。</translation>
    </message>
    <message>
        <source>No episode was evaluated.</source>
        <translation>没有任何回合经过评测。</translation>
    </message>
    <message>
        <source>Episodes that were not evaluated count as failures.</source>
        <translation>未评测的回合计为失败。</translation>
    </message>
    <message>
        <source>%1 low</source>
        <translation>%1 下限</translation>
    </message>
    <message>
        <source>%1 high</source>
        <translation>%1 上限</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>橙色</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>青色</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>粉色</translation>
    </message>
    <message>
        <source>Olive</source>
        <translation>橄榄绿</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>灰色</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>棕色</translation>
    </message>
    <message>
        <source>Sky blue</source>
        <translation>天蓝色</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Names and Colours</source>
        <translation>名称和颜色</translation>
    </message>
    <message>
        <source>Name of %1</source>
        <translation>%1 的名称</translation>
    </message>
    <message>
        <source>Colour of %1</source>
        <translation>%1 的颜色</translation>
    </message>
    <message>
        <source>Not Saved</source>
        <translation>未能保存</translation>
    </message>
    <message>
        <source>Export &amp;Figure…</source>
        <translation>导出图(&amp;F)…</translation>
    </message>
    <message>
        <source>Save &amp;Data as CSV…</source>
        <translation>将数据另存为 CSV(&amp;D)…</translation>
    </message>
    <message>
        <source>Some runs have the very same times, and may be copies (%1).</source>
        <translation>有些运行的耗时完全相同，可能是副本（%1）。</translation>
    </message>
    <message>
        <source>The levels differ (%1).</source>
        <translation>级别不同（%1）。</translation>
    </message>
    <message numerus="yes">
        <source>The tasks differ: %1 of %Ln task(s) were not evaluated by every run of their level.</source>
        <translation>
            <numerusform>任务不同：%Ln 个任务中有 %1 个未被同级别的每次运行都评测。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not yet read: %Ln run(s).</source>
        <translation>
            <numerusform>尚未读取：%Ln 次运行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) in %1</source>
        <translation>
            <numerusform>%1 中的 %Ln 次运行</numerusform>
        </translation>
    </message>
    <message>
        <source>Totals pool several training steps or modes. Filter the episodes by step: and mode: to see one.</source>
        <translation>总计合并了多个训练步或模式。用 step: 和 mode: 筛选回合可只看其一。</translation>
    </message>
    <message>
        <source>There is no group &quot;%1&quot;. The groups: %2.</source>
        <translation>没有组“%1”。现有的组：%2。</translation>
    </message>
    <message>
        <source>With this font and legend, the figure must be at least %1 inches high.</source>
        <translation>使用此字号和图例时，图的高度至少须为 %1 英寸。</translation>
    </message>
    <message>
        <source>The training steps or modes differ (%1).</source>
        <translation>训练步或模式不同（%1）。</translation>
    </message>
    <message>
        <source>Logs of one folder, with the same settings, count as several runs of a group (%1).</source>
        <translation>同一文件夹中设置相同的日志被计为一组中的多次运行（%1）。</translation>
    </message>
    <message>
        <source>Without speedups, and so missing from fast_p and the geomean: %1.</source>
        <translation>没有加速比，因此不计入 fast_p 和几何平均：%1。</translation>
    </message>
    <message>
        <source>Left out: %1. The table of runs says why.</source>
        <translation>未计入：%1。原因见运行表。</translation>
    </message>
    <message>
        <source>bands are 95% intervals over tasks</source>
        <translation>色带为按任务计算的 95% 区间</translation>
    </message>
    <message>
        <source>The newest snapshot, %1, is missing or unreadable.</source>
        <translation>最新的快照 %1 缺失或无法读取。</translation>
    </message>
    <message>
        <source>No pair changed</source>
        <translation>没有配对的变化</translation>
    </message>
    <message>
        <source>No other pair changed</source>
        <translation>没有其他配对的变化</translation>
    </message>
    <message>
        <source>past %1% and the spread (B over A: %2).</source>
        <translation>超过 %1% 和波动范围（B / A：%2）。</translation>
    </message>
    <message>
        <source>CUDA kernels need it. Install the CUDA Toolkit, or set CUDA_HOME to its folder.</source>
        <translation>CUDA 内核需要它。请安装 CUDA Toolkit，或将 CUDA_HOME 设为其所在文件夹。</translation>
    </message>
    <message>
        <source>C++ compiler</source>
        <translation>C++ 编译器</translation>
    </message>
    <message>
        <source>CUDA and Triton kernels need one. Install g++.</source>
        <translation>CUDA 和 Triton 内核需要它。请安装 g++。</translation>
    </message>
    <message>
        <source>CUDA kernels need it. Run: pip install ninja</source>
        <translation>CUDA 内核需要它。请运行：pip install ninja</translation>
    </message>
    <message>
        <source>Python&apos;s headers</source>
        <translation>Python 头文件</translation>
    </message>
    <message>
        <source>CUDA and Triton kernels need them. Install python3-dev.</source>
        <translation>CUDA 和 Triton 内核需要它们。请安装 python3-dev。</translation>
    </message>
    <message>
        <source>Sanitizer</source>
        <translation>Sanitizer</translation>
    </message>
    <message>
        <source>Memory faults and races go unchecked. Install the CUDA Toolkit, which has compute-sanitizer.</source>
        <translation>内存错误和竞争不会被检查。请安装带有 compute-sanitizer 的 CUDA Toolkit。</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>Profiles go without them. Install Nsight Compute (ncu), which comes with the CUDA Toolkit.</source>
        <translation>剖析中将没有计数器。请安装 CUDA Toolkit 附带的 Nsight Compute（ncu）。</translation>
    </message>
    <message>
        <source>Missing. %1</source>
        <translation>缺失。%1</translation>
    </message>
    <message>
        <source>Only for administrators. One can allow them for all with the driver&apos;s option NVreg_RestrictProfilingToAdminUsers=0.</source>
        <translation>仅限管理员。管理员可用驱动选项 NVreg_RestrictProfilingToAdminUsers=0 向所有人开放。</translation>
    </message>
    <message>
        <source>A file of this turn cannot be read.</source>
        <translation>无法读取此轮次的一个文件。</translation>
    </message>
</context>
<context>
    <name>ks::TextPreview</name>
    <message>
        <source>Open in Turns</source>
        <translation>在轮次页中打开</translation>
    </message>
    <message>
        <source>Enter or a double click in the list does the same.</source>
        <translation>也可在列表中按 Enter 或双击。</translation>
    </message>
    <message>
        <source>Not logged for this turn.</source>
        <translation>此轮次未记录该内容。</translation>
    </message>
    <message>
        <source>The log has no code for this turn.</source>
        <translation>日志中没有此轮次的代码。</translation>
    </message>
</context>
<context>
    <name>ks::TileView</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Copy &amp;Value</source>
        <translation>复制值(&amp;V)</translation>
    </message>
    <message>
        <source>Copy with Its &amp;Rule</source>
        <translation>连同计算规则复制(&amp;R)</translation>
    </message>
</context>
<context>
    <name>ks::TrainingPage</name>
    <message>
        <source>Clear the Filter</source>
        <translation>清除筛选</translation>
    </message>
    <message>
        <source>Drag across a chart to filter to those steps.</source>
        <translation>在图表上拖动框选，即可筛选出这些步。</translation>
    </message>
</context>
<context>
    <name>ks::TurnChart</name>
    <message>
        <source>Turns</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>What the chart shows</source>
        <translation>图表显示的内容</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>measured %1</source>
        <translation>实测 %1</translation>
    </message>
    <message>
        <source>from turn %1</source>
        <translation>源自第 %1 轮</translation>
    </message>
    <message>
        <source>The wheel zooms, a drag moves, and a double click shows all.</source>
        <translation>滚轮缩放，拖动平移，双击显示全部。</translation>
    </message>
</context>
<context>
    <name>ks::TurnPicker</name>
    <message>
        <source>Sample of %1</source>
        <translation>%1 的样本</translation>
    </message>
    <message>
        <source>Sample %1</source>
        <translation>样本 %1</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>第 %1 步</translation>
    </message>
</context>
<context>
    <name>ks::TurnStrip</name>
    <message>
        <source>Turns</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Turn %1: %2 %3</source>
        <translation>第 %1 轮：%2 %3</translation>
    </message>
</context>
<context>
    <name>ks::TurnsPage</name>
    <message>
        <source>sample %1</source>
        <translation>样本 %1</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>turn %1 of %2</source>
        <translation>第 %1 轮，共 %2 轮</translation>
    </message>
    <message>
        <source>Flagged: %1.</source>
        <translation>标记：%1。</translation>
    </message>
    <message>
        <source>Marked %1.</source>
        <translation>已判为%1。</translation>
    </message>
    <message>
        <source>Task and Kernel…</source>
        <translation>任务与内核…</translation>
    </message>
    <message>
        <source>Re-run</source>
        <translation>重跑</translation>
    </message>
    <message>
        <source>Name this agent&apos;s task and kernel file, and how its commands print results.</source>
        <translation>指定此智能体的任务和内核文件，以及其命令如何输出结果。</translation>
    </message>
</context>
<context>
    <name>ks::VerdictBar</name>
    <message>
        <source>Remove the Verdict and Its Note</source>
        <translation>移除判定及其备注</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Genuine</source>
        <translation>真实</translation>
    </message>
    <message>
        <source>False</source>
        <translation>虚假</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>存疑</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Note (N)</source>
        <translation>备注（N）</translation>
    </message>
    <message>
        <source>Edit the Note</source>
        <translation>编辑备注</translation>
    </message>
    <message numerus="yes">
        <source>Note on %Ln kernel(s) (N)</source>
        <translation>
            <numerusform>%Ln 个内核的备注 (N)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ks::VerdictBook</name>
    <message>
        <source>Another program has changed that verdict since, so it is left as it is.</source>
        <translation>该判定后来已被另一个程序修改，因此保持不变。</translation>
    </message>
</context>
<context>
    <name>ks::WelcomePage</name>
    <message>
        <source>Logs that you open will be listed here.</source>
        <translation>打开过的日志会列在这里。</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Explore runs in which language models write GPU kernels, and benchmark logs.</source>
        <translation>浏览语言模型编写 GPU 内核的运行，以及基准测试日志。</translation>
    </message>
    <message>
        <source>Open a Log…</source>
        <translation>打开日志…</translation>
    </message>
    <message>
        <source>Open a Folder…</source>
        <translation>打开文件夹…</translation>
    </message>
    <message>
        <source>Explore the Sample</source>
        <translation>浏览示例</translation>
    </message>
    <message>
        <source>Or drop one here. Its format is told by its content, and it is never written to.</source>
        <translation>也可以拖放到这里。格式根据内容自动识别，日志绝不会被改写。</translation>
    </message>
</context>
<context>
    <name>ks::WindowMenus</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Kernelscope</source>
        <translation>关于 Kernelscope(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>术语表(&amp;G)</translation>
    </message>
</context>
</TS>
