<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>AdjustedPage</name>
    <message>
        <source>Matrix</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>The matrix to adjust</source>
        <translation>要调整的矩阵</translation>
    </message>
    <message>
        <source>Sequences</source>
        <translation>序列</translation>
    </message>
    <message>
        <source>Their residue frequencies become the matrix&apos;s background</source>
        <translation>其残基频率将成为矩阵的背景频率</translation>
    </message>
    <message>
        <source>Add Sequences…</source>
        <translation>添加序列…</translation>
    </message>
    <message>
        <source>The heatmap shows</source>
        <translation>热图显示</translation>
    </message>
    <message>
        <source>What moved</source>
        <translation>变化之处</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>For proteins unlike the average, such as those of membranes or of an AT-rich genome. A match of residues that are common there says less.</source>
        <translation>适用于不同于平均的蛋白质，如膜蛋白或富含 AT 的基因组的蛋白质。其中常见残基的匹配提供的信息较少。</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详细信息</translation>
    </message>
    <message>
        <source>Composition</source>
        <translation>组成</translation>
    </message>
    <message>
        <source>Residues</source>
        <translation>残基</translation>
    </message>
    <message>
        <source>What matrix suits my sequences?</source>
        <translation>什么矩阵适合我的序列？</translation>
    </message>
    <message>
        <source>The work was cancelled.</source>
        <translation>计算已取消。</translation>
    </message>
    <message>
        <source>Add the sequences whose composition the matrix is to suit. They need no labels.</source>
        <translation>请添加矩阵要适应其组成的序列。这些序列不需要标签。</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Residue</source>
        <translation>残基</translation>
    </message>
    <message>
        <source>Before (%)</source>
        <translation>调整前（%）</translation>
    </message>
    <message>
        <source>Its frequency in the data behind the matrix</source>
        <translation>它在矩阵所依据的数据中的频率</translation>
    </message>
    <message>
        <source>After (%)</source>
        <translation>调整后（%）</translation>
    </message>
    <message>
        <source>Its frequency in the sequences</source>
        <translation>它在这些序列中的频率</translation>
    </message>
    <message>
        <source>Shift (bits)</source>
        <translation>偏移（比特）</translation>
    </message>
    <message>
        <source>A pair&apos;s score moves by the shifts of both its residues</source>
        <translation>一对残基的分数按两个残基的偏移之和变化</translation>
    </message>
    <message>
        <source>%1 suits %2 as it is.</source>
        <translation>%1 无需改动即适合 %2。</translation>
    </message>
    <message>
        <source>No score moves by enough to round differently.</source>
        <translation>没有分数的变化大到改变取整结果。</translation>
    </message>
    <message>
        <source>The adjusted matrix</source>
        <translation>调整后的矩阵</translation>
    </message>
    <message>
        <source>The composition, before and after</source>
        <translation>调整前后的组成</translation>
    </message>
    <message>
        <source>How far each residue&apos;s scores move</source>
        <translation>各残基的分数偏移多少</translation>
    </message>
    <message>
        <source>For %1, the scores of %3 move: %2 up and %4 down.</source>
        <translation>针对 %1，%3 的得分有所变动：%2 个升高，%4 个降低。</translation>
    </message>
</context>
<context>
    <name>AlignPage</name>
    <message>
        <source>Alignments or benchmark</source>
        <translation>比对或基准测试</translation>
    </message>
    <message>
        <source>One family</source>
        <translation>单个家族</translation>
    </message>
    <message>
        <source>Which matrix aligns best?</source>
        <translation>哪个矩阵比对得最好？</translation>
    </message>
</context>
<context>
    <name>AlignmentLesson</name>
    <message>
        <source>Table of scores</source>
        <translation>得分表</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>比对</translation>
    </message>
    <message>
        <source>Click any cell. Then switch to Global.</source>
        <translation>单击任一单元格，然后切换到“全局”。</translation>
    </message>
    <message>
        <source>The traceback</source>
        <translation>回溯</translation>
    </message>
    <message>
        <source>List all</source>
        <translation>全部列出</translation>
    </message>
    <message>
        <source>Shows every alignment with the best score.</source>
        <translation>显示所有得分最高的比对。</translation>
    </message>
    <message>
        <source>How far the work has come</source>
        <translation>计算进度</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>The best score of each cell, or one of Gotoh&apos;s three tables</source>
        <translation>各单元格的最高得分，或 Gotoh 算法的三个表之一</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最高分</translation>
    </message>
    <message>
        <source>↖ Pair</source>
        <translation>↖ 配对</translation>
    </message>
    <message>
        <source>↑ Gap</source>
        <translation>↑ 空位</translation>
    </message>
    <message>
        <source>← Gap</source>
        <translation>← 空位</translation>
    </message>
    <message>
        <source>Needleman–Wunsch: the table</source>
        <translation>Needleman–Wunsch：得分表</translation>
    </message>
    <message>
        <source>An alignment earns a score s for each match or mismatch, and pays g for each letter against a gap. There are too many alignments to try.</source>
        <translation>比对中每个匹配或错配得 s 分，每个与空位相对的字母罚 g 分。可能的比对太多，无法逐一尝试。</translation>
    </message>
    <message>
        <source>But each ends in one of three ways. So a table is filled with the best score F of every two beginnings.</source>
        <translation>但比对的结尾只有三种。因此可以列一个表，填入每两个前缀的最高得分 F。</translation>
    </message>
    <message>
        <source>Press Step or Play. Type DNA or protein of your own.</source>
        <translation>单击“单步”或“播放”。也可输入您自己的 DNA 或蛋白质序列。</translation>
    </message>
    <message>
        <source>The last cell holds the best score. From there the arrows lead back to the start, and the alignment grows from right to left.</source>
        <translation>最后一个单元格就是最高得分。从这里沿箭头回到起点，比对便从右向左逐步形成。</translation>
    </message>
    <message>
        <source>A diagonal step pairs two letters. A step up or to the left sets a letter against a gap.</source>
        <translation>沿对角线走一步，两个字母配对；向上或向左走一步，一个字母与空位相对。</translation>
    </message>
    <message>
        <source>Step through it. Then make gaps dearer.</source>
        <translation>单步走一遍，然后提高空位罚分。</translation>
    </message>
    <message>
        <source>Equally good alignments</source>
        <translation>同样好的比对</translation>
    </message>
    <message>
        <source>Where a cell has two arrows, the path forks. Every path is an alignment with the same best score.</source>
        <translation>单元格有两个箭头时，路径就会分叉。每条路径都是一个比对，且同为最高得分。</translation>
    </message>
    <message>
        <source>A program reports just one of them, so the exact place of a gap often means little.</source>
        <translation>程序只报告其中之一，因此空位的确切位置往往意义不大。</translation>
    </message>
    <message>
        <source>Click an alignment to see its path.</source>
        <translation>单击一个比对，查看它的路径。</translation>
    </message>
    <message>
        <source>Smith–Waterman</source>
        <translation>Smith–Waterman</translation>
    </message>
    <message>
        <source>Often only parts of two sequences are related. A local alignment may start afresh at 0, so no cell is negative.</source>
        <translation>两条序列往往只有部分相关。局部比对可以从 0 重新开始，因此没有单元格为负。</translation>
    </message>
    <message>
        <source>Its traceback starts at the highest cell and stops at the first 0.</source>
        <translation>回溯从得分最高的单元格开始，遇到第一个 0 即停止。</translation>
    </message>
    <message>
        <source>Scores from a matrix</source>
        <translation>用矩阵计分</translation>
    </message>
    <message>
        <source>For proteins, one score for all mismatches is too crude. A matrix gives each pair its own, and the algorithm stays the same.</source>
        <translation>对蛋白质而言，所有错配都用同一得分过于粗糙。矩阵为每个残基对给出各自的得分，算法则保持不变。</translation>
    </message>
    <message>
        <source>The best alignment is best only under its scores. The gap cost must suit the matrix&apos;s unit.</source>
        <translation>最优比对只在所用的得分下才是最优的。空位罚分必须与矩阵单位相称。</translation>
    </message>
    <message>
        <source>Click the cell of W with W. Then try PAM30.</source>
        <translation>单击 W 对 W 的单元格，然后试试 PAM30。</translation>
    </message>
    <message>
        <source>Affine gaps</source>
        <translation>仿射空位罚分</translation>
    </message>
    <message>
        <source>One mutation can insert many residues. So a gap costs a to open, and only b for each of its k letters.</source>
        <translation>一次突变可以插入多个残基。因此开放一个空位罚 a 分，而其中的 k 个字母每个只罚 b 分。</translation>
    </message>
    <message>
        <source>A cell now looks back over gaps of every length. Gotoh&apos;s method saves that work with a table for each of the three endings.</source>
        <translation>此时每个单元格都要回看各种长度的空位。Gotoh 算法为三种结尾各设一个表，省去了这些计算。</translation>
    </message>
    <message>
        <source>Set Open to 0, and watch the gaps scatter.</source>
        <translation>将“开放”设为 0，观察空位如何分散。</translation>
    </message>
    <message>
        <source>Best alignments: %1</source>
        <translation>最优比对：%1 个</translation>
    </message>
    <message>
        <source>Best score that ends with: %1</source>
        <translation>以“%1”结尾的最高得分</translation>
    </message>
</context>
<context>
    <name>AlphabetDialog</name>
    <message>
        <source>What Do the Letters Stand For?</source>
        <translation>这些字母代表什么？</translation>
    </message>
    <message>
        <source>Protein</source>
        <translation>蛋白质</translation>
    </message>
    <message>
        <source>DNA</source>
        <translation>DNA</translation>
    </message>
    <message>
        <source>RNA</source>
        <translation>RNA</translation>
    </message>
    <message>
        <source>3Di, the structural alphabet of Foldseek</source>
        <translation>3Di，Foldseek 的结构字母表</translation>
    </message>
    <message>
        <source>My own letters</source>
        <translation>自定义字母</translation>
    </message>
    <message>
        <source>Count the letters of another file (optional)</source>
        <translation>统计另一个文件中的字母（可选）</translation>
    </message>
    <message>
        <source>Sequences with the same names and lengths as the aligned ones, such as their 3Di states or secondary structure.</source>
        <translation>与已比对序列名称和长度相同的序列，例如其 3Di 状态或二级结构。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Sequences Whose Letters Count</source>
        <translation>要统计其字母的序列</translation>
    </message>
    <message>
        <source>2 to 30 letters or digits, as HEC; or with names and colours, as H=helix #d62728, E=strand, C=coil.</source>
        <translation>2 到 30 个字母或数字，如 HEC；也可带名称和颜色，如 H=helix #d62728, E=strand, C=coil。</translation>
    </message>
    <message>
        <source>Alphabet</source>
        <translation>字母表</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>字母</translation>
    </message>
</context>
<context>
    <name>BenchmarkAnswer</name>
    <message>
        <source>%1 finds %2% of the relatives in %3.</source>
        <translation>%1 找到了 %3 中 %2% 的同源序列。</translation>
    </message>
    <message>
        <source>Choose a second matrix to compare it with.</source>
        <translation>请再选一个矩阵与之比较。</translation>
    </message>
    <message>
        <source>%1 finds the most.</source>
        <translation>%1 找到的最多。</translation>
    </message>
    <message>
        <source>This may change, as not all searches are done.</source>
        <translation>搜索尚未全部完成，结论可能改变。</translation>
    </message>
    <message>
        <source>%1 finds the most relatives, but its lead over %2 may be chance.</source>
        <translation>%1 找到的同源序列最多，但对 %2 的领先可能出于偶然。</translation>
    </message>
    <message>
        <source>It beats %1, the best standard matrix here.</source>
        <translation>它优于此处最好的标准矩阵 %1。</translation>
    </message>
    <message>
        <source>It is behind %1, the best standard matrix here.</source>
        <translation>它不如此处最好的标准矩阵 %1。</translation>
    </message>
    <message>
        <source>It is level with %1, the best standard matrix here.</source>
        <translation>它与此处最好的标准矩阵 %1 不相上下。</translation>
    </message>
    <message>
        <source>Of %1 libraries, the first is better on %2 and worse on %3.</source>
        <translation>在 %1 个序列库中，前者在 %2 个上更好，在 %3 个上更差。</translation>
    </message>
    <message>
        <source>The measures disagree on %1, the best standard matrix here.</source>
        <translation>对于此处最好的标准矩阵 %1，两个指标结论不一。</translation>
    </message>
    <message>
        <source>Coverage is %1% against %2%.</source>
        <translation>覆盖率为 %1% 对 %2%。</translation>
    </message>
    <message>
        <source>Sensitivity is %1% against %2%.</source>
        <translation>灵敏度为 %1% 对 %2%。</translation>
    </message>
    <message>
        <source>Coverage is %1% against %2% (95% interval of the difference: %3 to %4 points).</source>
        <translation>覆盖率为 %1% 对 %2%（差异的 95% 区间：%3 到 %4 个百分点）。</translation>
    </message>
    <message>
        <source>Sensitivity is %1% against %2% (%3 to %4 points).</source>
        <translation>灵敏度为 %1% 对 %2%（%3 到 %4 个百分点）。</translation>
    </message>
    <message>
        <source>Coverage is %1% against %2% (95% interval of the difference without the overlap: %3 to %4 points).</source>
        <translation>覆盖率为 %1% 对 %2%（排除重叠后差异的 95% 区间：%3 到 %4 个百分点）。</translation>
    </message>
</context>
<context>
    <name>BenchmarkDialogs</name>
    <message>
        <source>Benchmark Options</source>
        <translation>基准测试选项</translation>
    </message>
    <message>
        <source>Each way of searching gets a curve of its own. Changing how hits are judged needs no new search.</source>
        <translation>每种搜索方式各有一条曲线。更改命中的判定方式无须重新搜索。</translation>
    </message>
    <message>
        <source>Search with SSEARCH&apos;s statistics</source>
        <translation>用 SSEARCH 的统计方法搜索</translation>
    </message>
    <message>
        <source>As in the papers: each query&apos;s scores are regressed on the subjects&apos; lengths.</source>
        <translation>与论文相同：将每条查询序列的得分对目标序列的长度作回归。</translation>
    </message>
    <message>
        <source>Search with two-way statistics</source>
        <translation>用双向统计搜索</translation>
    </message>
    <message>
        <source>Also corrects for subjects that score high against everything.</source>
        <translation>还会校正与任何序列比对都得高分的目标序列。</translation>
    </message>
    <message>
        <source>Search with neighbour statistics</source>
        <translation>用近邻统计搜索</translation>
    </message>
    <message>
        <source>Two-way, and pairs that share significant hits move up.</source>
        <translation>在双向统计的基础上，提升具有共同显著命中的序列对的排名。</translation>
    </message>
    <message>
        <source>Profile search rounds</source>
        <translation>序列谱搜索轮数</translation>
    </message>
    <message>
        <source>Also search with profiles, for at most this many rounds: 10, or 2,5,10.</source>
        <translation>同时用序列谱搜索，最多进行这么多轮，如 10 或 2,5,10。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Errors per query</source>
        <translation>每查询错误数</translation>
    </message>
    <message>
        <source>Coverage is compared where the ranking has made this many errors for each query.</source>
        <translation>在排序列表中平均每条查询序列出现这么多错误的位置比较覆盖率。</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Quadratic counts each superfamily alike, linear each sequence, plain each pair.</source>
        <translation>“二次”对各超家族同等加权，“线性”对各序列同等加权，“简单”对各序列对同等加权。</translation>
    </message>
    <message>
        <source>Ignore hits between superfamilies of one fold</source>
        <translation>忽略同一折叠类型中不同超家族之间的命中</translation>
    </message>
    <message>
        <source>They may be distant homologs. The papers count them as errors.</source>
        <translation>它们可能是远缘同源序列。论文将其计为错误。</translation>
    </message>
    <message>
        <source>Bootstrap rounds</source>
        <translation>自助法轮数</translation>
    </message>
    <message>
        <source>How often the sequences are reweighted, to see how much is chance.</source>
        <translation>对序列重新加权的次数，用于判断有多少差异出于偶然。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>For the bootstrap and the preview&apos;s sample.</source>
        <translation>用于自助法和预览的抽样。</translation>
    </message>
    <message>
        <source>Change the benchmark&apos;s options</source>
        <translation>更改基准测试选项</translation>
    </message>
    <message>
        <source>Add a Range of Thresholds</source>
        <translation>添加一系列阈值</translation>
    </message>
    <message>
        <source>Derives one matrix for each clustering threshold, and adds them all to the benchmark.</source>
        <translation>为每个聚类阈值推导一个矩阵，并将它们全部加入基准测试。</translation>
    </message>
    <message>
        <source>Alignments</source>
        <translation>比对</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>From (% identity)</source>
        <translation>起始一致性（%）</translation>
    </message>
    <message>
        <source>To (% identity)</source>
        <translation>终止一致性（%）</translation>
    </message>
    <message>
        <source>In steps of</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>Add %1 matrices</source>
        <translation>添加 %1 个矩阵</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>序列库</translation>
    </message>
    <message>
        <source>Cut a Library Down</source>
        <translation>序列库去冗余</translation>
    </message>
    <message>
        <source>Close relatives are easy to find with any matrix. This writes a library in which no two sequences are more identical than you choose, and adds it to the benchmark.</source>
        <translation>近缘序列用任何矩阵都容易找到。此操作会生成一个序列库，其中任意两条序列的一致性都不超过所选的值，并将其加入基准测试。</translation>
    </message>
    <message>
        <source>Maximum identity (%)</source>
        <translation>最大一致性（%）</translation>
    </message>
    <message>
        <source>Cut %1 down</source>
        <translation>对 %1 去冗余</translation>
    </message>
    <message>
        <source>FASTA (*.fa *.fasta)</source>
        <translation>FASTA (*.fa *.fasta)</translation>
    </message>
    <message>
        <source>Search with checked statistics</source>
        <translation>用经校验的统计搜索</translation>
    </message>
    <message>
        <source>Right for any library. Tags and low complexity make no hit significant.</source>
        <translation>适用于任何序列库。标签肽和低复杂度区不会使命中变得显著。</translation>
    </message>
    <message>
        <source>Search with SSEARCH&apos;s statistics, two-way</source>
        <translation>用 SSEARCH 的统计双向搜索</translation>
    </message>
    <message>
        <source>Search with SSEARCH&apos;s statistics and neighbours</source>
        <translation>用 SSEARCH 的统计和邻居搜索</translation>
    </message>
    <message>
        <source>Search every gap setting in full</source>
        <translation>完整搜索每一种空位设置</translation>
    </message>
    <message>
        <source>Otherwise a large library is screened, and only the leading settings are searched in full.</source>
        <translation>否则会先对大型序列库进行筛选，只对领先的设置进行完整搜索。</translation>
    </message>
    <message>
        <source>Add a Range of Distances</source>
        <translation>添加一系列距离</translation>
    </message>
    <message>
        <source>Makes one matrix for each distance under a model, and adds them all to the benchmark.</source>
        <translation>为模型的每个距离生成一个矩阵，并全部加入基准测试。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>From (PAM)</source>
        <translation>从（PAM）</translation>
    </message>
    <message>
        <source>To (PAM)</source>
        <translation>到（PAM）</translation>
    </message>
    <message>
        <source>Profile Options</source>
        <translation>序列谱选项</translation>
    </message>
    <message>
        <source>They hold for every profile search of this benchmark.</source>
        <translation>这些选项适用于此基准测试的所有序列谱搜索。</translation>
    </message>
    <message>
        <source>Pseudocount</source>
        <translation>伪计数</translation>
    </message>
    <message>
        <source>How much the matrix counts in a profile, beside the hits</source>
        <translation>相对于命中序列，矩阵在序列谱中所占的分量</translation>
    </message>
    <message>
        <source>by each column&apos;s conservation</source>
        <translation>按各列的保守性</translation>
    </message>
    <message>
        <source>Profile Options…</source>
        <translation>序列谱选项…</translation>
    </message>
</context>
<context>
    <name>BenchmarkPage</name>
    <message>
        <source>Add a Library…</source>
        <translation>添加序列库…</translation>
    </message>
    <message>
        <source>Set Up a Benchmark</source>
        <translation>建立基准测试</translation>
    </message>
    <message>
        <source>Find the File…</source>
        <translation>查找文件…</translation>
    </message>
    <message>
        <source>Use It as It Is Now</source>
        <translation>按现状使用</translation>
    </message>
    <message>
        <source>Benchmark My Data</source>
        <translation>测试我的数据</translation>
    </message>
    <message>
        <source>This benchmark leaves out data that you have added.</source>
        <translation>此基准测试未包含您添加的部分数据。</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>为什么？</translation>
    </message>
    <message>
        <source>Shows the relatives that only one of the two finds</source>
        <translation>显示只有其中一个矩阵找到的同源序列</translation>
    </message>
    <message>
        <source>Export Matrix…</source>
        <translation>导出矩阵…</translation>
    </message>
    <message>
        <source>Writes it for another program, with the gap costs that did best</source>
        <translation>连同效果最好的空位罚分一起写出，供其他程序使用</translation>
    </message>
    <message>
        <source>Which matrix finds the most relatives?</source>
        <translation>哪个矩阵找到的同源序列最多？</translation>
    </message>
    <message>
        <source>A benchmark searches a library of labelled sequences against itself, to see which matrix finds the most relatives. Add such a library, for example one of ASTRAL&apos;s.</source>
        <translation>基准测试用带标签的序列库搜索其自身，以判断哪个矩阵找到的同源序列最多。请添加这样的序列库，例如 ASTRAL 的序列库。</translation>
    </message>
    <message>
        <source>Find out which of this study&apos;s matrices finds the most relatives in its libraries.</source>
        <translation>看看本研究的哪个矩阵在其序列库中找到的同源序列最多。</translation>
    </message>
    <message>
        <source>Further warnings, which the report lists: %1.</source>
        <translation>另有 %1 条警告，见报告。</translation>
    </message>
    <message>
        <source>Choose a Label Table…</source>
        <translation>选择标签表…</translation>
    </message>
    <message>
        <source>Adds a benchmark of the matrices and libraries that you brought, against the usual matrix</source>
        <translation>添加一个基准测试，用您自己的矩阵和序列库与常用矩阵比较</translation>
    </message>
</context>
<context>
    <name>BlockLesson</name>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>区块</translation>
    </message>
    <message>
        <source>First table</source>
        <translation>第一个表</translation>
    </message>
    <message>
        <source>Second table</source>
        <translation>第二个表</translation>
    </message>
    <message>
        <source>Identities</source>
        <translation>相同残基数</translation>
    </message>
    <message>
        <source>A substitution matrix is counted from blocks: related sequences, aligned without gaps. Residues that share a column have replaced each other in evolution.</source>
        <translation>替换矩阵由区块统计而来。区块是一组无空位地比对在一起的相关序列；同处一列的残基曾在进化中相互替换。</translation>
    </message>
    <message>
        <source>First, every row is compared with every other, and the columns in which they agree are counted.</source>
        <translation>首先将各行两两比较，数出残基相同的列数。</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>聚类</translation>
    </message>
    <message>
        <source>Databases hold many near copies of a few well-studied proteins, which would drown out the rest.</source>
        <translation>数据库中，少数研究得较多的蛋白质有大量近乎相同的拷贝，会淹没其余序列。</translation>
    </message>
    <message>
        <source>So rows are linked if their identity reaches a threshold, the 62 of BLOSUM62. Rows joined by any chain of links form one cluster.</source>
        <translation>因此，一致性达到阈值的两行会被连接起来，BLOSUM62 中的 62 就是这个阈值。直接或间接相连的行构成一个簇。</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Each cluster counts as one sequence, so each of its rows counts as a fraction of one.</source>
        <translation>每个簇按一条序列计，因此簇中的每一行只算几分之一条。</translation>
    </message>
    <message>
        <source>A pair of rows weighs 1 over the product of their clusters&apos; sizes. Pairs within one cluster do not count at all.</source>
        <translation>一对行的权重是二者所在簇的大小之积的倒数。同一簇内的两行完全不计。</translation>
    </message>
    <message>
        <source>Click a weight to see where it comes from.</source>
        <translation>单击一个权重，查看它的由来。</translation>
    </message>
    <message>
        <source>Pair counts</source>
        <translation>残基对计数</translation>
    </message>
    <message>
        <source>In each column, every pair of rows shows a pair of residues, and adds its weight to the count of that pair.</source>
        <translation>在每一列中，每对行都给出一个残基对，并把自己的权重加到该残基对的计数上。</translation>
    </message>
    <message>
        <source>We do not know which residue came first, so AS and SA are the same pair.</source>
        <translation>我们不知道哪个残基出现在先，因此 AS 和 SA 是同一个残基对。</translation>
    </message>
    <message>
        <source>Click a count to see the cells that add to it.</source>
        <translation>单击一个计数，查看对它有贡献的单元格。</translation>
    </message>
    <message>
        <source>Frequencies</source>
        <translation>频率</translation>
    </message>
    <message>
        <source>Click a pair in either table.</source>
        <translation>在任一表中单击一个残基对。</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>几率</translation>
    </message>
    <message>
        <source>The odds are the observed frequency over the expected one. Above 1, a pair speaks for common ancestry; below 1, against it.</source>
        <translation>几率是观测频率与期望频率之比。大于 1 时，该残基对支持序列有共同祖先；小于 1 时则相反。</translation>
    </message>
    <message>
        <source>The odds of an alignment&apos;s columns multiply. Their logarithms can simply be added, and to base 2 they are in bits.</source>
        <translation>比对中各列的几率是相乘的，取对数后就可以直接相加；以 2 为底时，单位是比特。</translation>
    </message>
    <message>
        <source>Find a pair that is more frequent than by chance.</source>
        <translation>找出一个比随机情况更常见的残基对。</translation>
    </message>
    <message>
        <source>Rounding</source>
        <translation>取整</translation>
    </message>
    <message>
        <source>Search programs want whole numbers, so the bits are multiplied by k and rounded.</source>
        <translation>搜索程序需要整数，因此将比特数乘以 k，再四舍五入。</translation>
    </message>
    <message>
        <source>Identical columns of each two rows</source>
        <translation>每两行的相同列数</translation>
    </message>
    <message>
        <source>Identical columns; linked rows are coloured</source>
        <translation>相同列数；相连的行已着色</translation>
    </message>
    <message>
        <source>Weight of each two rows</source>
        <translation>每两行的权重</translation>
    </message>
    <message>
        <source>Clusters: %1</source>
        <translation>簇：%1</translation>
    </message>
    <message>
        <source>Cells that add to %1</source>
        <translation>对 %1 有贡献的单元格</translation>
    </message>
    <message>
        <source>Weighted count of each pair</source>
        <translation>各残基对的加权计数</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>观测值</translation>
    </message>
    <message>
        <source>Expected by chance</source>
        <translation>随机期望值</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>比特</translation>
    </message>
    <message>
        <source>Bits × %1</source>
        <translation>比特 × %1</translation>
    </message>
    <message>
        <source>Scores (%1)</source>
        <translation>得分（%1）</translation>
    </message>
    <message>
        <source>The lesson on the two bugs shows how the three differ.</source>
        <translation>三者的区别见讲解两个错误的那一课。</translation>
    </message>
    <message>
        <source>Cluster at</source>
        <translation>聚类阈值</translation>
    </message>
    <message>
        <source>Use clusters</source>
        <translation>使用聚类</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>By entropy</source>
        <translation>按熵选择</translation>
    </message>
    <message>
        <source>Click a number to see its columns, or type a block of your own in any letters.</source>
        <translation>单击一个数字查看对应的列，或用任意字母输入您自己的区块。</translation>
    </message>
    <message>
        <source>Lower the threshold and watch the clusters merge, or switch clustering off.</source>
        <translation>降低阈值，观察各簇如何合并；或关闭聚类。</translation>
    </message>
    <message>
        <source>A pair&apos;s observed frequency q is its share of all counts c. A residue&apos;s frequency p is its share of both places in all pairs.</source>
        <translation>残基对的观测频率 q 是它在全部计数 c 中所占的比例。残基的频率 p 是它在所有残基对的两个位置上所占的比例。</translation>
    </message>
    <message>
        <source>By chance a pair would have the frequency e. Two different residues can meet in two ways.</source>
        <translation>随机情况下，残基对的频率为 e。两种不同的残基有两种配对方式。</translation>
    </message>
    <message>
        <source>Any unit 1/k will do. The BLOSUM programs go by the entropy H: the less a pair tells, the finer the unit.</source>
        <translation>任何单位 1/k 都可以。BLOSUM 程序按熵 H 来选：残基对的信息量越少，单位就越细。</translation>
    </message>
    <message>
        <source>Click a score to see it rounded, and try another unit.</source>
        <translation>单击一个得分查看取整过程，再换一个单位试试。</translation>
    </message>
</context>
<context>
    <name>BugsLesson</name>
    <message>
        <source>Order as typed</source>
        <translation>恢复输入顺序</translation>
    </message>
    <message>
        <source>Rows, which Ctrl and the arrow keys move</source>
        <translation>各行；可用 Ctrl 加方向键移动</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>The columns of the block</source>
        <translation>区块的列数</translation>
    </message>
    <message>
        <source>Identities</source>
        <translation>相同残基数</translation>
    </message>
    <message>
        <source>Whether each method links the rows</source>
        <translation>各方法是否连接这两行</translation>
    </message>
    <message>
        <source>Lowest identity that links</source>
        <translation>可连接的最低一致性</translation>
    </message>
    <message>
        <source>Blocks that cluster differently</source>
        <translation>聚类结果不同的区块</translation>
    </message>
    <message>
        <source>Rows that only the old rule joins</source>
        <translation>仅被旧规则连接的行</translation>
    </message>
    <message>
        <source>The order of the rows</source>
        <translation>行的顺序</translation>
    </message>
    <message>
        <source>The program that made BLOSUM62 in 1992 did not do what its paper says. It weighted a pair of rows by the cluster of the later row alone.</source>
        <translation>1992 年生成 BLOSUM62 的程序与论文的描述并不一致：它只按靠后一行所在的簇为一对行加权。</translation>
    </message>
    <message>
        <source>So the same sequences in another order give another matrix. RBLOSUM mended this in 2008.</source>
        <translation>因此，同样的序列换一种顺序，就会得到不同的矩阵。RBLOSUM 于 2008 年修正了这个错误。</translation>
    </message>
    <message>
        <source>Drag row 2 to the bottom. Only BLOSUM changes.</source>
        <translation>将第 2 行拖到最下方。只有 BLOSUM 会改变。</translation>
    </message>
    <message>
        <source>The threshold, rounded down</source>
        <translation>被向下取整的阈值</translation>
    </message>
    <message>
        <source>The program also turned the threshold into a whole number of columns, and dropped the fraction.</source>
        <translation>该程序还把阈值换算成整数列数，并舍去了小数部分。</translation>
    </message>
    <message>
        <source>Rows are thus linked below the threshold, most of all in narrow blocks. RBLOSUM kept this bug. CorBLOSUM mended it in 2016.</source>
        <translation>于是低于阈值的行也会被连接，在窄区块中尤其如此。RBLOSUM 保留了这个错误，CorBLOSUM 于 2016 年将其修正。</translation>
    </message>
    <message>
        <source>Raise the identities by one, or try a width of 100.</source>
        <translation>将相同残基数加 1，或把宽度改为 100 试试。</translation>
    </message>
    <message>
        <source>In a real database</source>
        <translation>在真实数据库中</translation>
    </message>
    <message>
        <source>One link too many can join two large clusters, and then every pair between them is lost.</source>
        <translation>多出一条连接，就可能把两个大簇合并，二者之间的所有残基对便都丢失了。</translation>
    </message>
    <message>
        <source>The table lists the blocks that the two rules cluster differently. Below it are the rows that only the old rule joins, grouped as the exact rule has them.</source>
        <translation>表中列出了两种规则聚类结果不同的区块。下方是仅被旧规则连接的行，按精确规则的结果分组。</translation>
    </message>
    <message>
        <source>Choose a block, or try other alignments.</source>
        <translation>选择一个区块，或试试其他比对。</translation>
    </message>
    <message>
        <source>Rows, with BLOSUM&apos;s clusters</source>
        <translation>各行及其在 BLOSUM 中的簇</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>%1: %2, total %3</source>
        <translation>%1：%2，总计 %3</translation>
    </message>
    <message>
        <source>Asks for</source>
        <translation>要求列数</translation>
    </message>
    <message>
        <source>Linked</source>
        <translation>是否连接</translation>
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
        <source>Width of the block (columns)</source>
        <translation>区块宽度（列）</translation>
    </message>
    <message>
        <source>Lowest identity that links (%)</source>
        <translation>可连接的最低一致性（%）</translation>
    </message>
    <message>
        <source>BLOSUM and RBLOSUM</source>
        <translation>BLOSUM 和 RBLOSUM</translation>
    </message>
    <message>
        <source>%1% of %2 columns is %3.</source>
        <translation>%2 列的 %1% 是 %3。</translation>
    </message>
    <message>
        <source>The old rule asks for %1 identities, which is %2%.</source>
        <translation>旧规则要求 %1 个相同残基，即 %2%。</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>家族</translation>
    </message>
    <message>
        <source>From column</source>
        <translation>起始列</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Old rule</source>
        <translation>旧规则</translation>
    </message>
    <message>
        <source>Clusters under the threshold rounded down</source>
        <translation>阈值向下取整时的簇数</translation>
    </message>
    <message>
        <source>Exact rule</source>
        <translation>精确规则</translation>
    </message>
    <message>
        <source>Clusters under the exact threshold</source>
        <translation>采用精确阈值时的簇数</translation>
    </message>
    <message>
        <source>Clustered differently: %1 of %2 blocks, in %3 of %4 families.</source>
        <translation>聚类结果不同：%2 个区块中的 %1 个，涉及 %4 个家族中的 %3 个。</translation>
    </message>
    <message>
        <source>Of the 210 scores in half bits, mending the weights changes %1, and mending the threshold then changes %2.</source>
        <translation>在以半比特计的 210 个得分中，修正权重改变了 %1 个，再修正阈值又改变了 %2 个。</translation>
    </message>
</context>
<context>
    <name>ChemistryLesson</name>
    <message>
        <source>Matrix</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>性质</translation>
    </message>
    <message>
        <source>Scores by chemical group</source>
        <translation>按化学类别排列的得分</translation>
    </message>
    <message>
        <source>Scores against a property</source>
        <translation>得分与性质的关系</translation>
    </message>
    <message>
        <source>Like replaces like</source>
        <translation>相似者相互替换</translation>
    </message>
    <message>
        <source>Mutations strike at random, but a protein must still fold and work. So a residue is mostly replaced by one of similar size, charge and liking for water.</source>
        <translation>突变是随机的，但蛋白质仍须能折叠并行使功能。因此残基大多被大小、电荷和亲水性相近的残基替换。</translation>
    </message>
    <message>
        <source>A matrix scores a pair by how much more often relatives show it (q) than chance would (p × p). No chemistry goes in, yet the chemical groups come out.</source>
        <translation>残基对的得分取决于它在同源序列中的频率（q）是随机频率（p × p）的多少倍。计算未用到任何化学知识，化学类别却自然显现。</translation>
    </message>
    <message>
        <source>Click I–V, then D–L.</source>
        <translation>单击 I–V，再单击 D–L。</translation>
    </message>
    <message>
        <source>Scores follow chemistry</source>
        <translation>得分反映化学性质</translation>
    </message>
    <message>
        <source>Each point is one of the 190 substitutions. The more two residues differ, the more rarely one takes the other&apos;s place.</source>
        <translation>每个点是 190 种替换之一。两种残基差别越大，就越少相互替换。</translation>
    </message>
    <message>
        <source>No single property tells all. The genetic code matters too, as some changes need two or three mutations.</source>
        <translation>没有哪一种性质能解释一切。遗传密码也有影响，因为有些替换需要两到三次突变。</translation>
    </message>
    <message>
        <source>Go through the properties, then compare PAM250.</source>
        <translation>逐一查看各种性质，再与 PAM250 比较。</translation>
    </message>
    <message>
        <source>Rare residues count for more</source>
        <translation>稀有残基分量更重</translation>
    </message>
    <message>
        <source>Not all identities are alike. Two leucines often meet by chance, and two tryptophans hardly ever.</source>
        <translation>同为相同残基，意义却不一样。两个亮氨酸常会偶然配对，两个色氨酸则极少如此。</translation>
    </message>
    <message>
        <source>A residue&apos;s score with itself follows from the chance that it is kept, over its frequency. So rare and irreplaceable residues score highest.</source>
        <translation>残基与自身的得分，取决于它保持不变的概率与其频率之比。因此稀有且难以替代的残基得分最高。</translation>
    </message>
    <message>
        <source>Find the residues that score more than their rarity explains.</source>
        <translation>找出得分高到无法仅用稀有程度解释的残基。</translation>
    </message>
    <message>
        <source>Score (bits)</source>
        <translation>得分（比特）</translation>
    </message>
    <message>
        <source>This property accounts for %1% of the variance of the scores, and all properties for %2%.</source>
        <translation>此性质可解释得分方差的 %1%，全部性质合计可解释 %2%。</translation>
    </message>
    <message>
        <source>Frequency (%)</source>
        <translation>频率（%）</translation>
    </message>
    <message>
        <source>Score with itself (%1)</source>
        <translation>与自身的得分（%1）</translation>
    </message>
</context>
<context>
    <name>ChoiceLesson</name>
    <message>
        <source>Identity</source>
        <translation>一致性</translation>
    </message>
    <message>
        <source>Evidence collected by each matrix</source>
        <translation>各矩阵获得的证据量</translation>
    </message>
    <message>
        <source>The best local alignment under each matrix</source>
        <translation>各矩阵下的最优局部比对</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>比对</translation>
    </message>
    <message>
        <source>A matrix for each distance</source>
        <translation>不同距离用不同矩阵</translation>
    </message>
    <message>
        <source>Relatives at some distance show the pairs q. Each of their columns earns B bits on average, and most of all under the matrix made for that distance.</source>
        <translation>相隔一定距离的同源序列，其残基对频率为 q。每列平均得 B 比特；使用为该距离构建的矩阵时得分最高。</translation>
    </message>
    <message>
        <source>A hit needs about 30 bits to stand out, which takes L columns. A matrix for the wrong distance needs more, or never gets there.</source>
        <translation>命中约需 30 比特才能与随机结果区分开，这需要 L 列。矩阵与距离不符时，需要的列更多，甚至永远达不到。</translation>
    </message>
    <message>
        <source>Move the identity, and watch the best matrix change.</source>
        <translation>调整一致性，观察最佳矩阵如何变化。</translation>
    </message>
    <message>
        <source>Why BLOSUM62 is the default</source>
        <translation>为什么默认用 BLOSUM62</translation>
    </message>
    <message>
        <source>Close relatives are found with any matrix, so the default suits distant ones. Here they evolve under the newer model LG.</source>
        <translation>近缘序列用任何矩阵都能找到，因此默认矩阵面向远缘序列。这里的序列按较新的 LG 模型进化。</translation>
    </message>
    <message>
        <source>Short queries are the exception. They can only reach 30 bits with close relatives, and need a matrix of high entropy H.</source>
        <translation>短查询序列是例外。它们只有与近缘序列比对才能达到 30 比特，因此需要熵 H 高的矩阵。</translation>
    </message>
    <message>
        <source>Find the identity that a query of 20 residues needs.</source>
        <translation>找出 20 个残基的查询序列所需的一致性。</translation>
    </message>
    <message>
        <source>The matrix decides</source>
        <translation>矩阵决定比对</translation>
    </message>
    <message>
        <source>The best alignment is best only under its scores. Here two distant relatives are aligned under several matrices, each with its usual gap costs.</source>
        <translation>最优比对只在所用的得分下才是最优的。这里用多个矩阵比对两条远缘序列，每个矩阵采用其常用的空位罚分。</translation>
    </message>
    <message>
        <source>A matrix of high entropy expects close relatives, and finds a short stretch of high identity. One of low entropy reaches further.</source>
        <translation>高熵矩阵针对近缘序列，找到的是一致性高的短片段；低熵矩阵则延伸得更远。</translation>
    </message>
    <message>
        <source>Go down the table, or paste two sequences of your own.</source>
        <translation>逐行查看表格，或粘贴您自己的两条序列。</translation>
    </message>
    <message>
        <source>Identity (%)</source>
        <translation>一致性（%）</translation>
    </message>
    <message>
        <source>Bits, as % of the most</source>
        <translation>比特数（占最大值的 %）</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>H (bits)</source>
        <translation>H（比特）</translation>
    </message>
    <message>
        <source>Bits a column</source>
        <translation>每列比特数</translation>
    </message>
    <message>
        <source>Columns for 30 bits</source>
        <translation>30 比特所需列数</translation>
    </message>
    <message>
        <source>%1% identity is %2 PAM, where a column holds %3 bits. %4 collects the most.</source>
        <translation>%1% 的一致性相当于 %2 PAM，此时每列含 %3 比特。%4 从中获得的最多。</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>空位罚分</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>比特</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Under %1 the alignment has %2 columns, %3 of them identical and %4 with a gap.</source>
        <translation>在 %1 下，比对共有 %2 列，其中 %3 列相同，%4 列含空位。</translation>
    </message>
</context>
<context>
    <name>Controls</name>
    <message>
        <source>Copy, export and more</source>
        <translation>复制、导出及更多</translation>
    </message>
</context>
<context>
    <name>DataPage</name>
    <message>
        <source>Get Public Data…</source>
        <translation>获取公开数据…</translation>
    </message>
    <message>
        <source>Add Files…</source>
        <translation>添加文件…</translation>
    </message>
    <message>
        <source>Alignments, libraries, matrices or hits: each goes where its content says.</source>
        <translation>比对、序列库、矩阵或命中：按文件内容各归其位。</translation>
    </message>
    <message>
        <source>What does this study hold?</source>
        <translation>本研究包含什么？</translation>
    </message>
    <message>
        <source>Add Files</source>
        <translation>添加文件</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>开放</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Choose a Label Table…</source>
        <translation>选择标签表…</translation>
    </message>
    <message>
        <source>Edit a Copy</source>
        <translation>编辑副本</translation>
    </message>
    <message>
        <source>Export Matrix…</source>
        <translation>导出矩阵…</translation>
    </message>
    <message>
        <source>A file of %1 is missing.</source>
        <translation>%1 的一个文件缺失。</translation>
    </message>
    <message>
        <source>A file of %1 has changed.</source>
        <translation>%1 的一个文件已更改。</translation>
    </message>
    <message>
        <source>Locate the File…</source>
        <translation>定位文件…</translation>
    </message>
    <message>
        <source>Locate the Folder…</source>
        <translation>定位文件夹…</translation>
    </message>
    <message>
        <source>Use It as It Is Now</source>
        <translation>按现状使用</translation>
    </message>
    <message>
        <source>Alphabet…</source>
        <translation>字母表…</translation>
    </message>
</context>
<context>
    <name>DayhoffLesson</name>
    <message>
        <source>Tree</source>
        <translation>进化树</translation>
    </message>
    <message>
        <source>Relatives stand in brackets, separated by commas. An ancestor may follow its bracket, as in (ACGH,DBGH)ABGH; otherwise it is inferred.</source>
        <translation>亲缘序列写在括号内，用逗号分隔。祖先可写在括号之后，如 (ACGH,DBGH)ABGH；未写则自动推断。</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Scores at this distance</source>
        <translation>此距离下的得分</translation>
    </message>
    <message>
        <source>Identity against distance</source>
        <translation>一致性与距离的关系</translation>
    </message>
    <message>
        <source>Accepted point mutations</source>
        <translation>可接受点突变</translation>
    </message>
    <message>
        <source>Dayhoff took close relatives, in which a position has hardly changed twice. She joined them in a tree, and inferred the ancestors that need the fewest changes (coloured).</source>
        <translation>Dayhoff 选用近缘序列，其中同一位置几乎不会改变两次。她将这些序列连成进化树，并推断出所需改变最少的祖先（已着色）。</translation>
    </message>
    <message>
        <source>Each change along a branch adds 1 to the count A, in both directions. This is the small tree of her paper.</source>
        <translation>分支上的每次改变，都使两个方向的计数 A 各加 1。这就是她论文中的那棵小树。</translation>
    </message>
    <message>
        <source>Click a count, or type a tree of your own.</source>
        <translation>单击一个计数，或输入您自己的进化树。</translation>
    </message>
    <message>
        <source>Mutabilities</source>
        <translation>可突变性</translation>
    </message>
    <message>
        <source>A common residue has more occasions to change. So its changes are divided by its occurrences n, which gives its mutability m.</source>
        <translation>常见残基发生改变的机会更多。因此用改变次数除以出现次数 n，得到它的可突变性 m。</translation>
    </message>
    <message>
        <source>Its frequency f is its share of all occurrences.</source>
        <translation>它的频率 f 是它在总出现次数中所占的比例。</translation>
    </message>
    <message>
        <source>Click a row. Then try the tree (ADA,ADB).</source>
        <translation>单击一行，然后试试进化树 (ADA,ADB)。</translation>
    </message>
    <message>
        <source>PAM1</source>
        <translation>PAM1</translation>
    </message>
    <message>
        <source>M is the chance that a row&apos;s letter becomes a column&apos;s. A letter changes by its mutability, and into what the counts say.</source>
        <translation>M 是行字母变为列字母的概率。字母是否改变取决于可突变性，变成什么则取决于计数。</translation>
    </message>
    <message>
        <source>The factor c makes 1 letter in 100 change. That distance is 1 PAM.</source>
        <translation>系数 c 使每 100 个字母中有 1 个改变。这个距离就是 1 PAM。</translation>
    </message>
    <message>
        <source>Click a chance. Each row adds up to 1.</source>
        <translation>单击一个概率。每行之和为 1。</translation>
    </message>
    <message>
        <source>Powers of PAM1</source>
        <translation>PAM1 的幂</translation>
    </message>
    <message>
        <source>If each change is independent of the last, a longer time is PAM1 applied again and again.</source>
        <translation>如果每次改变都与上一次无关，那么更长的时间就相当于反复应用 PAM1。</translation>
    </message>
    <message>
        <source>Letters then change through others, and change back. So identity falls more slowly than the distance grows.</source>
        <translation>这时字母可能经由其他字母间接改变，也可能变回原样。因此一致性的下降慢于距离的增长。</translation>
    </message>
    <message>
        <source>Set 2 PAM, and watch A become B by a detour.</source>
        <translation>设为 2 PAM，观察 A 如何间接变成 B。</translation>
    </message>
    <message>
        <source>From chances to scores</source>
        <translation>从概率到得分</translation>
    </message>
    <message>
        <source>The chance that a has become b is held against the chance of meeting b anyway. These odds are the same in both directions.</source>
        <translation>用 a 变成 b 的概率除以随机遇到 b 的概率。所得几率在两个方向上相同。</translation>
    </message>
    <message>
        <source>Dayhoff wrote them as ten times their logarithm to base 10, which is close to thirds of a bit.</source>
        <translation>Dayhoff 取几率以 10 为底的对数再乘以 10，其单位接近 1/3 比特。</translation>
    </message>
    <message>
        <source>Raise the distance, and watch the scores fade.</source>
        <translation>增大距离，观察得分逐渐减弱。</translation>
    </message>
    <message>
        <source>The real PAM series</source>
        <translation>真实的 PAM 系列</translation>
    </message>
    <message>
        <source>Dayhoff did this with 1572 changes in 71 families. One PAM1 gives the whole series, and a higher number is for more distant relatives.</source>
        <translation>Dayhoff 用 71 个家族中的 1572 次改变完成了上述计算。一个 PAM1 就能给出整个系列，编号越大，适用的序列越远缘。</translation>
    </message>
    <message>
        <source>The errors of PAM1 grow with every power. BLOSUM counts distant relatives directly, and its numbers run the other way.</source>
        <translation>PAM1 的误差随幂次增大。BLOSUM 则直接统计远缘序列，其编号的方向正好相反。</translation>
    </message>
    <message>
        <source>Find the distance at which half of the residues are identical.</source>
        <translation>找出恰有一半残基相同时的距离。</translation>
    </message>
    <message>
        <source>Scores of PAM%1</source>
        <translation>PAM%1 的得分</translation>
    </message>
    <message>
        <source>Chances of PAM%1, from the row to the column</source>
        <translation>PAM%1 的概率（由行变为列）</translation>
    </message>
    <message>
        <source>Identity (%)</source>
        <translation>一致性（%）</translation>
    </message>
</context>
<context>
    <name>DotsLesson</name>
    <message>
        <source>Dot plot</source>
        <translation>点阵图</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>What a window must score to get a dot</source>
        <translation>窗口得分须达到多少才画点</translation>
    </message>
    <message>
        <source>A dot for each match</source>
        <translation>每个匹配画一个点</translation>
    </message>
    <message>
        <source>Write one sequence across and the other down, and set a dot wherever their letters agree.</source>
        <translation>将一条序列横排，另一条竖排，在字母相同处画一个点。</translation>
    </message>
    <message>
        <source>A stretch that both share shows as a diagonal. A repeat gives parallel diagonals, and an insertion shifts a diagonal sideways.</source>
        <translation>两者共有的片段表现为一条对角线。重复序列产生平行的对角线，插入则使对角线错开。</translation>
    </message>
    <message>
        <source>Type the same sequence twice, and look for its repeats.</source>
        <translation>将同一条序列输入两次，找出其中的重复。</translation>
    </message>
    <message>
        <source>Window and threshold</source>
        <translation>窗口与阈值</translation>
    </message>
    <message>
        <source>In DNA every fourth pair agrees by chance, and such dots hide the diagonals.</source>
        <translation>在 DNA 中，每四对字母就有一对偶然相同，这些点会掩盖对角线。</translation>
    </message>
    <message>
        <source>So a window of w letters slides along each diagonal. Its middle gets a dot only if the matches in it reach a threshold t.</source>
        <translation>因此让一个宽 w 个字母的窗口沿各条对角线滑动。只有窗口内的匹配数达到阈值 t，才在其中心画点。</translation>
    </message>
    <message>
        <source>Set both to 1 to see the noise. Click a cell to see its window.</source>
        <translation>将两者都设为 1，看看噪声。单击一个单元格，查看它的窗口。</translation>
    </message>
    <message>
        <source>Scores in place of matches</source>
        <translation>用得分代替匹配</translation>
    </message>
    <message>
        <source>Distant proteins have few identical residues, but many similar ones. So the window adds up the scores of a matrix.</source>
        <translation>远缘蛋白质的相同残基很少，相似残基却很多。因此改为在窗口内累加矩阵得分。</translation>
    </message>
    <message>
        <source>A dot plot shows every likeness at once, but does not say which path through them is best. That takes an alignment.</source>
        <translation>点阵图能同时显示所有相似之处，却不能指出贯穿其中的哪条路径最优。这就需要比对。</translation>
    </message>
    <message>
        <source>Raise the threshold until the shuffled sequence gives no dots.</source>
        <translation>提高阈值，直到随机打乱的序列不再产生点。</translation>
    </message>
</context>
<context>
    <name>Downloads</name>
    <message>
        <source>Downloading %1</source>
        <translation>正在下载 %1</translation>
    </message>
</context>
<context>
    <name>DriftLesson</name>
    <message>
        <source>Round</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>The first round searches with BLOSUM62, each later one with a profile.</source>
        <translation>第一轮用 BLOSUM62 搜索，此后各轮用序列谱搜索。</translation>
    </message>
    <message>
        <source>Significant hits in each round</source>
        <translation>各轮的显著命中</translation>
    </message>
    <message>
        <source>The chosen round</source>
        <translation>所选轮次</translation>
    </message>
    <message>
        <source>Significant hits of the round</source>
        <translation>本轮的显著命中</translation>
    </message>
    <message>
        <source>A profile learns from its hits</source>
        <translation>序列谱从命中序列中学习</translation>
    </message>
    <message>
        <source>A matrix scores a residue alike wherever it stands. A profile is built from a search&apos;s significant hits, and knows what each position tolerates.</source>
        <translation>无论残基位于何处，矩阵给出的得分都一样。序列谱则由搜索的显著命中构建，能反映每个位置可容许哪些残基。</translation>
    </message>
    <message>
        <source>Searching again with it finds more distant relatives. This library is constructed, so the truth is known: the query is a kinase.</source>
        <translation>用它再次搜索，就能找到更远缘的序列。这个序列库是人工构造的，因此真实关系已知：查询序列是一个激酶。</translation>
    </message>
    <message>
        <source>Go through the rounds and count the kinases.</source>
        <translation>逐轮查看，数一数找到的激酶。</translation>
    </message>
    <message>
        <source>One wrong hit</source>
        <translation>一个错误的命中</translation>
    </message>
    <message>
        <source>The query&apos;s tail happens to resemble one transporter, named bridge. It passes the inclusion threshold and enters the profile.</source>
        <translation>查询序列的尾部恰好与一个名为 bridge 的转运蛋白相似。它达到了纳入阈值，进入了序列谱。</translation>
    </message>
    <message>
        <source>The profile then finds the bridge&apos;s relatives, which enter too. Their E-values look convincing, because the profile now describes them.</source>
        <translation>序列谱随后找到 bridge 的亲缘序列，它们也被纳入。由于序列谱此时已能描述它们，其 E 值看起来很可信。</translation>
    </message>
    <message>
        <source>Find the bridge in round 1, then follow the errors.</source>
        <translation>在第 1 轮中找到 bridge，然后追踪各轮的错误。</translation>
    </message>
    <message>
        <source>The literature filter</source>
        <translation>文献过滤</translation>
    </message>
    <message>
        <source>What is written about a protein is evidence apart from its sequence. The filter compares each hit&apos;s words with the query&apos;s, and keeps the least similar hits out of the profile.</source>
        <translation>有关蛋白质的文字记载是序列之外的证据。文献过滤比较每个命中与查询序列的用词，不让最不相似的命中进入序列谱。</translation>
    </message>
    <message>
        <source>Kinases found in round %1: %2. The next step shows what else is found.</source>
        <translation>第 %1 轮找到 %2 个激酶。下一步将显示还找到了什么。</translation>
    </message>
    <message>
        <source>Significant in round %1: kinases %2, unrelated %3</source>
        <translation>第 %1 轮显著命中：激酶 %2，无关 %3</translation>
    </message>
    <message>
        <source>Kept out of the next profile: %1</source>
        <translation>未纳入下一轮序列谱：%1</translation>
    </message>
    <message>
        <source>Significant hits</source>
        <translation>显著命中</translation>
    </message>
    <message>
        <source>Kinases</source>
        <translation>激酶</translation>
    </message>
    <message>
        <source>Unrelated</source>
        <translation>无关序列</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>Round 1 has no profile yet</source>
        <translation>第 1 轮还没有序列谱</translation>
    </message>
    <message>
        <source>The profile of round %1</source>
        <translation>第 %1 轮的序列谱</translation>
    </message>
    <message>
        <source>Position in the query</source>
        <translation>查询序列中的位置</translation>
    </message>
    <message>
        <source>Information (bits)</source>
        <translation>信息量（比特）</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>E-value</source>
        <translation>E 值</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>homolog</source>
        <translation>同源</translation>
    </message>
    <message>
        <source>error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>The hits of round %1</source>
        <translation>第 %1 轮的命中</translation>
    </message>
    <message>
        <source>Similarity of the text to the query&apos;s</source>
        <translation>与查询序列文本的相似度</translation>
    </message>
    <message>
        <source>Leave out by text</source>
        <translation>按文本排除</translation>
    </message>
    <message>
        <source>They are still reported, but draw no others in. Leaving out too many costs true relatives.</source>
        <translation>它们仍会被报告，但不会再带入其他序列。排除过多会损失真正的同源序列。</translation>
    </message>
    <message>
        <source>Leave out 0%, then 80%.</source>
        <translation>先排除 0%，再排除 80%。</translation>
    </message>
    <message>
        <source>kept out</source>
        <translation>已排除</translation>
    </message>
</context>
<context>
    <name>EvalueLesson</name>
    <message>
        <source>Score S</source>
        <translation>得分 S</translation>
    </message>
    <message>
        <source>The alignment&apos;s score in matrix units</source>
        <translation>比对的得分，以矩阵单位计</translation>
    </message>
    <message>
        <source>Query m</source>
        <translation>查询 m</translation>
    </message>
    <message>
        <source>The letters of the query</source>
        <translation>查询序列的字母数</translation>
    </message>
    <message>
        <source>Library n</source>
        <translation>序列库 n</translation>
    </message>
    <message>
        <source>The letters of all sequences that are searched</source>
        <translation>所有被搜索序列的字母总数</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>开放</translation>
    </message>
    <message>
        <source>Extend</source>
        <translation>延伸</translation>
    </message>
    <message>
        <source>E-values by score</source>
        <translation>E 值与得分的关系</translation>
    </message>
    <message>
        <source>How many by chance?</source>
        <translation>偶然出现的有多少？</translation>
    </message>
    <message>
        <source>A query of m letters can start an alignment at m × n places in a library of n letters. Each further point of score S makes a chance alignment rarer by the same factor.</source>
        <translation>长 m 个字母的查询序列，在含 n 个字母的序列库中有 m × n 个可能的比对起点。得分 S 每高 1 分，随机比对就按同一比例减少。</translation>
    </message>
    <message>
        <source>E is how many are expected to reach S. The constants λ and K belong to the scores; these are for BLOSUM62 with gaps 11/1.</source>
        <translation>E 是得分达到 S 的随机比对的期望个数。常数 λ 和 K 取决于计分方案；这里的值对应 BLOSUM62 和空位罚分 11/1。</translation>
    </message>
    <message>
        <source>Double the library. Then add 3 to the score.</source>
        <translation>将序列库加倍，再将得分加 3。</translation>
    </message>
    <message>
        <source>Bit scores</source>
        <translation>比特得分</translation>
    </message>
    <message>
        <source>A raw score means nothing without its matrix. The bit score takes λ and K in, and so can be compared between searches.</source>
        <translation>脱离矩阵，原始得分就没有意义。比特得分已计入 λ 和 K，因此可以在不同搜索之间比较。</translation>
    </message>
    <message>
        <source>Each bit halves the E-value. Unlike the E-value, it does not depend on the library.</source>
        <translation>每增加 1 比特，E 值减半。与 E 值不同，比特得分与序列库无关。</translation>
    </message>
    <message>
        <source>Change the library: the bits stay.</source>
        <translation>改变序列库：比特得分不变。</translation>
    </message>
    <message>
        <source>Where λ comes from</source>
        <translation>λ 从何而来</translation>
    </message>
    <message>
        <source>Any scores are log-odds in some unit, and λ is that unit. It is the positive number for which the odds of a random pair average 1.</source>
        <translation>任何得分都是某种单位下的对数几率，λ 就是这个单位。它是使随机残基对的平均几率等于 1 的那个正数。</translation>
    </message>
    <message>
        <source>It exists only if a random pair is expected to score below 0, and some pair scores above 0.</source>
        <translation>只有随机残基对的期望得分小于 0，且至少有一个残基对的得分大于 0 时，λ 才存在。</translation>
    </message>
    <message>
        <source>Compare PAM250, whose unit is finer, and +1/-1 for DNA.</source>
        <translation>与单位更细的 PAM250 以及用于 DNA 的 +1/-1 比较。</translation>
    </message>
    <message>
        <source>With gaps</source>
        <translation>允许空位时</translation>
    </message>
    <message>
        <source>Gaps give chance more ways to score, so λ falls. No formula gives it: here λ and K are fitted to alignments of random sequences.</source>
        <translation>空位使随机比对有更多得分途径，因此 λ 变小。此时没有公式可用：这里的 λ 和 K 由随机序列的比对拟合而得。</translation>
    </message>
    <message>
        <source>If gaps are too cheap, unrelated sequences align from end to end, and E-values have no meaning.</source>
        <translation>空位罚分过低时，无关序列也会从头到尾比对上，E 值便失去意义。</translation>
    </message>
    <message>
        <source>Lower the opening cost step by step.</source>
        <translation>逐步降低开放罚分。</translation>
    </message>
    <message>
        <source>Bit score</source>
        <translation>比特得分</translation>
    </message>
    <message>
        <source>Raw score</source>
        <translation>原始得分</translation>
    </message>
    <message>
        <source>E-value</source>
        <translation>E 值</translation>
    </message>
    <message>
        <source>Mean odds of a random pair</source>
        <translation>随机残基对的平均几率</translation>
    </message>
</context>
<context>
    <name>EvolutionLesson</name>
    <message>
        <source>Evolve under</source>
        <translation>进化所用矩阵</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Another seed evolves other families.</source>
        <translation>换一个随机种子，会进化出不同的家族。</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Families</source>
        <translation>家族数</translation>
    </message>
    <message>
        <source>Clade size</source>
        <translation>进化支大小</translation>
    </message>
    <message>
        <source>Use clusters</source>
        <translation>使用聚类</translation>
    </message>
    <message>
        <source>Scores at this distance</source>
        <translation>此距离下的得分</translation>
    </message>
    <message>
        <source>Derived against true scores</source>
        <translation>推导得分与真实得分</translation>
    </message>
    <message>
        <source>The course along the slider</source>
        <translation>随滑块的变化</translation>
    </message>
    <message>
        <source>Every matrix has a distance</source>
        <translation>每个矩阵都对应一个距离</translation>
    </message>
    <message>
        <source>With distance the scores fade, and so does the relative entropy H. Distant relatives need a longer alignment to stand out from chance.</source>
        <translation>随着距离增大，得分逐渐减弱，相对熵 H 也随之降低。远缘序列需要更长的比对，才能与随机结果区分开。</translation>
    </message>
    <message>
        <source>Move the distance and watch the diagonal.</source>
        <translation>调整距离，观察对角线。</translation>
    </message>
    <message>
        <source>More data, closer to the truth</source>
        <translation>数据越多，越接近真值</translation>
    </message>
    <message>
        <source>Each point is a pair of residues. Rare pairs stray furthest, and four times the data halves the error.</source>
        <translation>每个点是一个残基对。稀有残基对偏离最远；数据增至四倍，误差减半。</translation>
    </message>
    <message>
        <source>Add families until the points lie on the line.</source>
        <translation>增加家族，直到各点落在直线上。</translation>
    </message>
    <message>
        <source>One clade, oversampled</source>
        <translation>一个进化支被过度采样</translation>
    </message>
    <message>
        <source>In each family, one lineage is now sequenced many times over. Most pairs of rows are then close relatives.</source>
        <translation>现在，每个家族中都有一个谱系被反复测序，于是大多数成对的行都是近缘序列。</translation>
    </message>
    <message>
        <source>Identities score too high and substitutions too low, and more such data does not help. Clustering makes the clade count once.</source>
        <translation>相同残基的得分偏高，替换的得分偏低，再多这样的数据也无济于事。聚类使该进化支只计一次。</translation>
    </message>
    <message>
        <source>Grow the clade, then use clusters.</source>
        <translation>增大进化支，然后使用聚类。</translation>
    </message>
    <message>
        <source>Score (bits)</source>
        <translation>得分（比特）</translation>
    </message>
    <message>
        <source>Relative entropy (bits)</source>
        <translation>相对熵（比特）</translation>
    </message>
    <message>
        <source>At distance %1, identity is %2% and H is %3 bits.</source>
        <translation>距离为 %1 时，一致性为 %2%，H 为 %3 比特。</translation>
    </message>
    <message>
        <source>Columns needed for 30 bits of evidence: %1</source>
        <translation>获得 30 比特证据所需的列数：%1</translation>
    </message>
    <message>
        <source>Families: %1, each of %2 rows and %3 columns.</source>
        <translation>%1 个家族，每个 %2 行、%3 列。</translation>
    </message>
    <message>
        <source>Clustered</source>
        <translation>聚类</translation>
    </message>
    <message>
        <source>Not clustered</source>
        <translation>不聚类</translation>
    </message>
    <message>
        <source>Rows in the clade</source>
        <translation>进化支中的行数</translation>
    </message>
    <message>
        <source>Families: %1, each with a clade of %2.</source>
        <translation>%1 个家族，各有一个含 %2 行的进化支。</translation>
    </message>
    <message>
        <source>Error (bits, root mean square)</source>
        <translation>均方根误差（比特）</translation>
    </message>
    <message>
        <source>Substitutions</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Identities</source>
        <translation>相同残基</translation>
    </message>
    <message>
        <source>True score (bits)</source>
        <translation>真实得分（比特）</translation>
    </message>
    <message>
        <source>Derived score (bits)</source>
        <translation>推导得分（比特）</translation>
    </message>
    <message>
        <source>Every family is one cluster, so there are no pairs. Raise the threshold.</source>
        <translation>每个家族都聚为一个簇，因此没有残基对。请提高阈值。</translation>
    </message>
    <message>
        <source>The scores are off by %1 bits.</source>
        <translation>得分的误差为 %1 比特。</translation>
    </message>
    <message>
        <source>H is %1 bits; the true value is %2.</source>
        <translation>H 为 %1 比特；真值为 %2。</translation>
    </message>
    <message>
        <source>Pairs never seen: %1 of 210.</source>
        <translation>210 个残基对中有 %1 个从未出现。</translation>
    </message>
    <message>
        <source>A matrix&apos;s scores imply how often each residue turns into each other. Here that process runs for a shorter or longer time; a distance of 1 gives the matrix itself.</source>
        <translation>矩阵的得分隐含了各种残基相互转变的频率。这里让这一过程进行或短或长的时间；距离为 1 时即得到该矩阵本身。</translation>
    </message>
    <message>
        <source>Now the true matrix is known, so the method can be tested. Families are evolved under it, and a matrix is derived from them as from any block.</source>
        <translation>现在真实矩阵已知，因此可以检验方法。先按它进化出若干家族，再像对待普通区块一样从中推导矩阵。</translation>
    </message>
</context>
<context>
    <name>ExerciseLesson</name>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>The same seed gives the same exercises everywhere. It is the number of the worksheet.</source>
        <translation>同一随机种子在任何地方都生成相同的练习。它就是习题单的编号。</translation>
    </message>
    <message>
        <source>Export Worksheets…</source>
        <translation>导出习题单…</translation>
    </message>
    <message>
        <source>Answer %1</source>
        <translation>第 %1 题答案</translation>
    </message>
    <message>
        <source>Verdict on answer %1</source>
        <translation>第 %1 题的判定</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>解题过程</translation>
    </message>
    <message>
        <source>Working of question %1</source>
        <translation>第 %1 题的解题过程</translation>
    </message>
    <message>
        <source>Type an answer and press Enter. To check homework, set the seed to the number of the worksheet.</source>
        <translation>输入答案后按回车键。要核对作业，请将随机种子设为习题单的编号。</translation>
    </message>
    <message>
        <source>Files written to %1: %2</source>
        <translation>已将 %2 个文件写入 %1</translation>
    </message>
    <message>
        <source>Passphrase</source>
        <translation>口令</translation>
    </message>
    <message>
        <source>With a passphrase each seed gives other exercises, so a sheet&apos;s number does not reveal its key. It is not saved.</source>
        <translation>设置口令后，每个随机种子会生成另一套练习，因此无法凭习题单编号得到答案。口令不会保存。</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>Fills the tables in. A click on a cell then shows its working.</source>
        <translation>填好各表。之后单击单元格即可查看其计算过程。</translation>
    </message>
    <message>
        <source>Writes a PDF of sheets, a PDF of their keys and a marking table.</source>
        <translation>生成习题单 PDF、答案 PDF 和评分表。</translation>
    </message>
    <message>
        <source>First table</source>
        <translation>第一个表</translation>
    </message>
    <message>
        <source>Second table</source>
        <translation>第二个表</translation>
    </message>
    <message>
        <source>Third table</source>
        <translation>第三个表</translation>
    </message>
    <message>
        <source>To fill a table in, click a blank cell and type.</source>
        <translation>填表时，单击空白单元格并输入。</translation>
    </message>
    <message>
        <source>The folder has a class set already. Replace it?</source>
        <translation>文件夹中已有一套班级习题单。要替换吗？</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Writing %1</source>
        <translation>正在写入 %1</translation>
    </message>
</context>
<context>
    <name>GapsLesson</name>
    <message>
        <source>Upper table</source>
        <translation>上表</translation>
    </message>
    <message>
        <source>Lower table</source>
        <translation>下表</translation>
    </message>
    <message>
        <source>Residues in blocks, by family</source>
        <translation>各家族位于区块中的残基</translation>
    </message>
    <message>
        <source>What a gap costs the count</source>
        <translation>空位给计数带来的损失</translation>
    </message>
    <message>
        <source>The BLOSUM methods count only blocks. One gap in one row discards the whole column, and the columns between two gaps go too if they are few.</source>
        <translation>BLOSUM 类方法只统计区块。只要一行中有一个空位，整列就被舍弃；两个空位之间的列如果太少，也会一并舍弃。</translation>
    </message>
    <message>
        <source>PFASUM takes the whole alignment and skips only the gaps themselves. So it also learns from the variable regions.</source>
        <translation>PFASUM 使用完整的比对，只跳过空位本身，因此也能从可变区获得信息。</translation>
    </message>
    <message>
        <source>Replace a letter of the fourth column with a gap.</source>
        <translation>将第四列的一个字母换成空位。</translation>
    </message>
    <message>
        <source>Uncertain letters</source>
        <translation>不确定的字母</translation>
    </message>
    <message>
        <source>The BLOSUM methods read B as D and Z as E, and skip J and X.</source>
        <translation>BLOSUM 类方法把 B 读作 D，把 Z 读作 E，并跳过 J 和 X。</translation>
    </message>
    <message>
        <source>PFASUM shares a pair equally among the residues that its letters may stand for. It also divides a family&apos;s counts by its number of rows, to hold large families back.</source>
        <translation>PFASUM 将一个残基对的计数平分给其字母可能代表的各种残基。它还将家族的计数除以行数，以抑制大家族的影响。</translation>
    </message>
    <message>
        <source>Click a column with B, Z, J, X or a gap.</source>
        <translation>单击含有 B、Z、J、X 或空位的列。</translation>
    </message>
    <message>
        <source>In a real database</source>
        <translation>在真实数据库中</translation>
    </message>
    <message>
        <source>The more rows a family has, the likelier it is that one of them has a gap in any given column.</source>
        <translation>家族的行数越多，任意一列中出现空位的可能性就越大。</translation>
    </message>
    <message>
        <source>So blocks tend to keep least of the families that could tell most. Each point is one family; PFASUM uses all the residues of each.</source>
        <translation>因此，信息最丰富的家族，在区块中保留下来的往往最少。每个点是一个家族；PFASUM 则使用每个家族的全部残基。</translation>
    </message>
    <message>
        <source>Raise the narrowest block, or point at a family.</source>
        <translation>增大最小区块宽度，或将指针移到某个家族上。</translation>
    </message>
    <message>
        <source>What %1 keeps</source>
        <translation>%1 保留的部分</translation>
    </message>
    <message>
        <source>Letters that %1 keeps: %2</source>
        <translation>%1 保留的字母数：%2</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>比对</translation>
    </message>
    <message>
        <source>%1 counts %2 in all from column %3.</source>
        <translation>%1 从第 %3 列得到的总计数为 %2。</translation>
    </message>
    <message>
        <source>Counts from column %1</source>
        <translation>第 %1 列的计数</translation>
    </message>
    <message>
        <source>Rows of the family</source>
        <translation>家族的行数</translation>
    </message>
    <message>
        <source>Residues that lie in blocks (%)</source>
        <translation>位于区块中的残基（%）</translation>
    </message>
    <message>
        <source>Blocks hold %1 of the %2 residues, which is %3%.</source>
        <translation>区块包含 %2 个残基中的 %1 个，即 %3%。</translation>
    </message>
    <message>
        <source>Families without any block: %1 of %2.</source>
        <translation>没有任何区块的家族：%1 个（共 %2 个）。</translation>
    </message>
</context>
<context>
    <name>Glossary</name>
    <message>
        <source>Affine gap cost</source>
        <translation>仿射空位罚分</translation>
    </message>
    <message>
        <source>A gap of length k costs open + k × extend, so one long gap is cheaper than several short ones.</source>
        <translation>长度为 k 的空位罚分为“开放 + k × 延伸”，因此一个长空位的罚分低于多个短空位。</translation>
    </message>
    <message>
        <source>Ambiguity code</source>
        <translation>简并码</translation>
    </message>
    <message>
        <source>A letter for an uncertain residue: B is N or D, Z is Q or E, J is I or L, and X is any.</source>
        <translation>表示不确定残基的字母：B 是 N 或 D，Z 是 Q 或 E，J 是 I 或 L，X 是任意残基。</translation>
    </message>
    <message>
        <source>Background frequency</source>
        <translation>背景频率</translation>
    </message>
    <message>
        <source>How often a residue occurs, whatever it is paired with. It is written p.</source>
        <translation>一种残基出现的频率，不论它与什么配对。记作 p。</translation>
    </message>
    <message>
        <source>Bit</source>
        <translation>比特</translation>
    </message>
    <message>
        <source>The unit of a logarithm to base 2. A score of one bit more means odds twice as high.</source>
        <translation>以 2 为底的对数的单位。得分每高 1 比特，几率就增至两倍。</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>区块</translation>
    </message>
    <message>
        <source>A stretch of a multiple alignment in which no row has a gap.</source>
        <translation>多序列比对中所有行都不含空位的一段。</translation>
    </message>
    <message>
        <source>BLOSUM</source>
        <translation>BLOSUM</translation>
    </message>
    <message>
        <source>The matrices of Henikoff and Henikoff (1992), counted from clustered blocks. The number in the name is the clustering threshold.</source>
        <translation>Henikoff 和 Henikoff（1992）的矩阵，由聚类后的区块统计而来。名称中的数字是聚类阈值。</translation>
    </message>
    <message>
        <source>Bootstrap</source>
        <translation>自助法</translation>
    </message>
    <message>
        <source>Repeating a measurement with random weights on the data, to see how much it depends on the sample.</source>
        <translation>给数据赋予随机权重并重复测量，以了解结果在多大程度上依赖于样本。</translation>
    </message>
    <message>
        <source>Clade</source>
        <translation>进化支</translation>
    </message>
    <message>
        <source>An ancestor with all its descendants.</source>
        <translation>一个祖先及其全部后代。</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>簇</translation>
    </message>
    <message>
        <source>Rows that are joined by a chain of links, where a link is an identity at or above the threshold. A cluster counts as one sequence.</source>
        <translation>直接或间接相连的一组行；一致性达到或超过阈值的两行即为相连。一个簇按一条序列计。</translation>
    </message>
    <message>
        <source>CorBLOSUM</source>
        <translation>CorBLOSUM</translation>
    </message>
    <message>
        <source>BLOSUM with both the weights and the threshold corrected (Hess et al. 2016).</source>
        <translation>权重和阈值均已修正的 BLOSUM（Hess 等，2016）。</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖率</translation>
    </message>
    <message>
        <source>The share of homologous pairs that rank above the cut. It is averaged over superfamilies, so that large ones do not dominate.</source>
        <translation>排在截断点之前的同源序列对所占的比例。它对各超家族取平均，以免大的超家族占主导。</translation>
    </message>
    <message>
        <source>Evolutionary distance</source>
        <translation>进化距离</translation>
    </message>
    <message>
        <source>How much substitution separates two sequences, counting changes that later ones have hidden.</source>
        <translation>两条序列之间发生过的替换量，包括被后来的替换所掩盖的变化。</translation>
    </message>
    <message>
        <source>Profile drift</source>
        <translation>序列谱漂移</translation>
    </message>
    <message>
        <source>An unrelated sequence enters a profile and draws in its own relatives in later rounds.</source>
        <translation>一条无关序列进入序列谱，并在随后各轮中引入它自己的亲缘序列。</translation>
    </message>
    <message>
        <source>Dynamic programming</source>
        <translation>动态规划</translation>
    </message>
    <message>
        <source>Finding the best alignment by filling a table with the best scores of shorter alignments.</source>
        <translation>将较短比对的最高得分填入表中，从而求出最优比对的方法。</translation>
    </message>
    <message>
        <source>Errors per query</source>
        <translation>每查询错误数</translation>
    </message>
    <message>
        <source>The number of unrelated pairs above the cut, divided by the number of queries.</source>
        <translation>排在截断点之前的无关序列对数目除以查询序列数。</translation>
    </message>
    <message>
        <source>E-value</source>
        <translation>E 值</translation>
    </message>
    <message>
        <source>How many unrelated sequences of the library are expected to score this well by chance.</source>
        <translation>序列库中预期有多少条无关序列会偶然达到这样高的得分。</translation>
    </message>
    <message>
        <source>Expected score</source>
        <translation>期望得分</translation>
    </message>
    <message>
        <source>The mean score of a random pair of residues. Local alignment needs it to be negative.</source>
        <translation>随机残基对的平均得分。局部比对要求它为负。</translation>
    </message>
    <message>
        <source>Extreme-value distribution</source>
        <translation>极值分布</translation>
    </message>
    <message>
        <source>The distribution of the best of many tries, also named after Gumbel. Its upper tail is far longer than the normal distribution&apos;s.</source>
        <translation>多次尝试中最佳结果的分布，又称 Gumbel 分布。其右尾比正态分布长得多。</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>家族</translation>
    </message>
    <message>
        <source>Related sequences, aligned with each other.</source>
        <translation>相互比对在一起的一组相关序列。</translation>
    </message>
    <message>
        <source>Global alignment</source>
        <translation>全局比对</translation>
    </message>
    <message>
        <source>An alignment of two sequences from end to end (Needleman and Wunsch).</source>
        <translation>两条序列从头到尾的比对（Needleman 和 Wunsch）。</translation>
    </message>
    <message>
        <source>Homolog</source>
        <translation>同源序列</translation>
    </message>
    <message>
        <source>A sequence that shares an ancestor with another. In a benchmark, a member of the same superfamily.</source>
        <translation>与另一条序列有共同祖先的序列。在基准测试中，指同一超家族的成员。</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>一致性</translation>
    </message>
    <message>
        <source>The number or share of columns in which two rows have the same residue.</source>
        <translation>两行中残基相同的列的数目或比例。</translation>
    </message>
    <message>
        <source>Inclusion threshold</source>
        <translation>纳入阈值</translation>
    </message>
    <message>
        <source>The E-value below which a hit goes into the next round&apos;s profile.</source>
        <translation>E 值低于此值的命中会被纳入下一轮的序列谱。</translation>
    </message>
    <message>
        <source>Literature filter</source>
        <translation>文献过滤</translation>
    </message>
    <message>
        <source>Keeps out of a profile those hits whose descriptions and papers are least like the query&apos;s.</source>
        <translation>不让描述和论文与查询序列最不相似的命中进入序列谱。</translation>
    </message>
    <message>
        <source>Local alignment</source>
        <translation>局部比对</translation>
    </message>
    <message>
        <source>The best-scoring alignment of any part of one sequence with any part of another (Smith and Waterman).</source>
        <translation>一条序列的任意片段与另一条序列的任意片段之间得分最高的比对（Smith 和 Waterman）。</translation>
    </message>
    <message>
        <source>Log-odds score</source>
        <translation>对数几率得分</translation>
    </message>
    <message>
        <source>The logarithm of the odds. Adding such scores along an alignment multiplies the odds of its columns.</source>
        <translation>几率的对数。沿比对将这些得分相加，相当于将各列的几率相乘。</translation>
    </message>
    <message>
        <source>Substitution matrix</source>
        <translation>替换矩阵</translation>
    </message>
    <message>
        <source>A table with a score for aligning each residue with each other.</source>
        <translation>给出每种残基与每种残基比对时的得分的表。</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>几率</translation>
    </message>
    <message>
        <source>How often a pair is seen in related sequences, divided by how often chance would produce it.</source>
        <translation>一个残基对在相关序列中出现的频率除以它随机出现的频率。</translation>
    </message>
    <message>
        <source>Pair count</source>
        <translation>残基对计数</translation>
    </message>
    <message>
        <source>How often two residues share a column, summed over all pairs of rows with their weights.</source>
        <translation>两种残基同处一列的次数，对所有成对的行加权求和。</translation>
    </message>
    <message>
        <source>PAM</source>
        <translation>PAM</translation>
    </message>
    <message>
        <source>Dayhoff&apos;s matrices, extrapolated from close relatives. The number in the name is the distance in substitutions per 100 residues.</source>
        <translation>Dayhoff 的矩阵，由近缘序列外推得到。名称中的数字是距离，以每 100 个残基的替换数计。</translation>
    </message>
    <message>
        <source>PFASUM</source>
        <translation>PFASUM</translation>
    </message>
    <message>
        <source>Matrices counted from whole Pfam seed alignments, with their gapped columns and ambiguity codes (Keul et al. 2017).</source>
        <translation>由完整的 Pfam 种子比对统计而来的矩阵，含空位的列和简并码也计算在内（Keul 等，2017）。</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>序列谱</translation>
    </message>
    <message>
        <source>A row of 20 scores for each position of a query, learned from the query&apos;s hits.</source>
        <translation>查询序列的每个位置各有一行 20 个得分，由该查询序列的命中学习得到。</translation>
    </message>
    <message>
        <source>Pseudocount</source>
        <translation>伪计数</translation>
    </message>
    <message>
        <source>Counts that a matrix lends to a profile, so that a residue not yet seen at a position stays possible.</source>
        <translation>矩阵借给序列谱的计数，使某个位置上尚未见过的残基仍有可能出现。</translation>
    </message>
    <message>
        <source>Z as published</source>
        <translation>论文的 Z 值</translation>
    </message>
    <message>
        <source>A difference in mean coverage divided by the standard error of the bootstrap means. It grows with the root of the number of rounds.</source>
        <translation>平均覆盖率之差除以自助法均值的标准误。它随轮数的平方根增大。</translation>
    </message>
    <message>
        <source>RBLOSUM</source>
        <translation>RBLOSUM</translation>
    </message>
    <message>
        <source>BLOSUM with the weights corrected, so that row order does not matter (Styczynski et al. 2008).</source>
        <translation>权重已修正、因而与行的顺序无关的 BLOSUM（Styczynski 等，2008）。</translation>
    </message>
    <message>
        <source>Relative entropy</source>
        <translation>相对熵</translation>
    </message>
    <message>
        <source>The mean score in bits of a pair from related sequences, written H. It is the evidence that one aligned column gives.</source>
        <translation>相关序列中残基对的平均得分，以比特计，记作 H。它是比对中的一列所提供的证据量。</translation>
    </message>
    <message>
        <source>Residue</source>
        <translation>残基</translation>
    </message>
    <message>
        <source>One amino acid of a protein, written as one of 20 letters.</source>
        <translation>蛋白质中的一个氨基酸，用 20 个字母之一表示。</translation>
    </message>
    <message>
        <source>Matrix unit</source>
        <translation>矩阵单位</translation>
    </message>
    <message>
        <source>The fraction of a bit, 1/k, to which a matrix&apos;s scores are rounded.</source>
        <translation>矩阵得分取整所用的单位，即 1/k 比特。</translation>
    </message>
    <message>
        <source>Superfamily</source>
        <translation>超家族</translation>
    </message>
    <message>
        <source>Proteins whose structure or function shows a common ancestor, even where their sequences hardly do.</source>
        <translation>结构或功能表明有共同祖先的一组蛋白质，即使从序列上几乎看不出来。</translation>
    </message>
    <message>
        <source>Target frequency</source>
        <translation>目标频率</translation>
    </message>
    <message>
        <source>How often a pair of residues is observed in alignments of related sequences. It is written q.</source>
        <translation>在相关序列的比对中观测到某个残基对的频率。记作 q。</translation>
    </message>
    <message>
        <source>Clustering threshold</source>
        <translation>聚类阈值</translation>
    </message>
    <message>
        <source>The percent identity at which two rows are linked. A lower one leaves more distant pairs to count.</source>
        <translation>两行相连所需的一致性百分比。阈值越低，留下来参与计数的序列对亲缘关系越远。</translation>
    </message>
    <message>
        <source>Traceback</source>
        <translation>回溯</translation>
    </message>
    <message>
        <source>The walk back through the table, along the winning candidates, that recovers the alignment.</source>
        <translation>沿胜出的候选值在得分表中往回走，从而还原出比对的过程。</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>What each column of two rows adds to the counts: 1 over the product of their clusters&apos; sizes.</source>
        <translation>两行的每一列对计数的贡献：二者所在簇的大小之积的倒数。</translation>
    </message>
    <message>
        <source>z-score</source>
        <translation>z 分数</translation>
    </message>
    <message>
        <source>How many standard deviations a score lies above the mean for unrelated sequences of that length.</source>
        <translation>一个得分比同样长度的无关序列的平均得分高出多少个标准差。</translation>
    </message>
    <message>
        <source>Bit score</source>
        <translation>比特得分</translation>
    </message>
    <message>
        <source>An alignment&apos;s score with λ and K taken in, so that it means the same under every matrix.</source>
        <translation>计入 λ 和 K 之后的比对得分，在任何矩阵下含义都相同。</translation>
    </message>
    <message>
        <source>Dot plot</source>
        <translation>点阵图</translation>
    </message>
    <message>
        <source>One sequence across and another down, with a dot wherever they are alike.</source>
        <translation>一条序列横排，另一条竖排，在两者相似处画点所得的图。</translation>
    </message>
    <message>
        <source>λ and K</source>
        <translation>λ 和 K</translation>
    </message>
    <message>
        <source>The constants of a scoring system in the E-value. λ is what a point of score is worth, and K the share of all places that count as separate tries.</source>
        <translation>E 值公式中取决于计分方案的常数。λ 表示每 1 分的价值，K 是所有位置中可算作独立尝试的比例。</translation>
    </message>
    <message>
        <source>Mutability</source>
        <translation>可突变性</translation>
    </message>
    <message>
        <source>How often a residue changes, divided by how often it occurs.</source>
        <translation>一种残基的改变次数除以它的出现次数。</translation>
    </message>
    <message>
        <source>Parsimony</source>
        <translation>简约法</translation>
    </message>
    <message>
        <source>Choosing the ancestors that explain the sequences with the fewest changes.</source>
        <translation>选择能以最少的改变解释现有序列的祖先。</translation>
    </message>
    <message>
        <source>Accepted point mutation</source>
        <translation>可接受点突变</translation>
    </message>
    <message>
        <source>The replacement of one residue by another that natural selection has let pass.</source>
        <translation>被自然选择所接受的、一种残基对另一种残基的替换。</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>How many neighbouring pairs along a diagonal are judged together for one dot.</source>
        <translation>决定是否画一个点时，沿对角线一并考察的相邻字母对的数目。</translation>
    </message>
</context>
<context>
    <name>HitAnswers</name>
    <message>
        <source>By the labels: %1 true, %2 false.</source>
        <translation>按标签：%1 个正确，%2 个错误。</translation>
    </message>
    <message>
        <source>%1 finds no likely relative of %2.</source>
        <translation>%1 没有找到 %2 的可能同源序列。</translation>
    </message>
    <message>
        <source>%1 finds one likely relative of %2.</source>
        <translation>%1 找到 %2 的一条可能同源序列。</translation>
    </message>
    <message>
        <source>%1 finds %3 likely relatives of %2.</source>
        <translation>%1 找到 %2 的 %3 条可能同源序列。</translation>
    </message>
    <message>
        <source>Hits: %1 of %2 sequences. E-values are fitted to shuffled sequences.</source>
        <translation>%2 条序列中有 %1 条命中。E 值根据随机打乱的序列拟合。</translation>
    </message>
    <message>
        <source>Hits: %1 of %2 sequences. E-values are fitted to the library&apos;s own scores.</source>
        <translation>%2 条序列中有 %1 条命中。E 值根据序列库自身的得分拟合。</translation>
    </message>
    <message>
        <source>Likely means an E-value below %1.</source>
        <translation>“可能”指 E 值低于 %1。</translation>
    </message>
    <message>
        <source>Likely relatives: %1 with %2, and %3 with %4.</source>
        <translation>可能的同源序列：%2 找到 %1 条，%4 找到 %3 条。</translation>
    </message>
    <message>
        <source>Found by both: %1. One query proves little; the Benchmark page judges them on all.</source>
        <translation>两者都找到：%1 条。单条查询说明不了什么；基准测试页面会用全部序列来评判。</translation>
    </message>
    <message>
        <source>The search converged in round %1.</source>
        <translation>搜索在第 %1 轮收敛。</translation>
    </message>
    <message>
        <source>The search stopped after round %1, without converging.</source>
        <translation>搜索在第 %1 轮后停止，未收敛。</translation>
    </message>
    <message>
        <source>Relatives in the profile after round %1: %2.</source>
        <translation>第 %1 轮后序列谱中的同源序列：%2 条。</translation>
    </message>
    <message>
        <source>New: %1, entered before: %2, kept out: %3.</source>
        <translation>新增：%1，此前已纳入：%2，已排除：%3。</translation>
    </message>
    <message>
        <source>%1: %2% of the hits are relatives, and %3% of the relatives are found.</source>
        <translation>%1：%2% 的命中是同源序列，%3% 的同源序列被找到。</translation>
    </message>
    <message>
        <source>Without the filter it is %1% and %2%.</source>
        <translation>不过滤时分别为 %1% 和 %2%。</translation>
    </message>
</context>
<context>
    <name>LearnPage</name>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>The step before (Page Up)</source>
        <translation>返回上一步（Page Up）</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>The next step (Page Down)</source>
        <translation>进入下一步（Page Down）</translation>
    </message>
    <message>
        <source>Lesson text</source>
        <translation>课文</translation>
    </message>
    <message>
        <source>What the figure shows</source>
        <translation>图中显示的内容</translation>
    </message>
    <message>
        <source>Look up</source>
        <translation>查找术语</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>No entry has these words.</source>
        <translation>没有包含这些词的词条。</translation>
    </message>
    <message>
        <source>How do matrices work?</source>
        <translation>矩阵是如何工作的？</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>Building the guide tree</source>
        <translation>正在构建引导树</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>正在搜索</translation>
    </message>
    <message>
        <source>There are no sequences to align</source>
        <translation>没有可比对的序列</translation>
    </message>
    <message>
        <source>There are %1 sequences, and at most %2 can be aligned</source>
        <translation>共有 %1 条序列，但最多只能比对 %2 条</translation>
    </message>
    <message>
        <source>Sequence %1 has no residues</source>
        <translation>序列 %1 不含残基</translation>
    </message>
    <message>
        <source>Sequence %1 has %2 residues, and at most %3 can be aligned</source>
        <translation>序列 %1 有 %2 个残基，但最多只能比对 %3 个</translation>
    </message>
    <message>
        <source>The sequences have %1 residues in all, and at most %2 can be aligned</source>
        <translation>这些序列共有 %1 个残基，但最多只能比对 %2 个</translation>
    </message>
    <message>
        <source>Aligning</source>
        <translation>正在比对</translation>
    </message>
    <message>
        <source>The alignment would have more than %1 columns. Are the sequences related, and are the gap costs high enough?</source>
        <translation>比对将超过 %1 列。这些序列是否相关？空位罚分是否足够高？</translation>
    </message>
    <message>
        <source>Gap costs must lie between 0 and %1</source>
        <translation>空位罚分必须在 0 到 %1 之间</translation>
    </message>
    <message>
        <source>Sequences of %1 and %2 residues are too long for scores and gap costs this large</source>
        <translation>得分和空位罚分如此之大时，含 %1 和 %2 个残基的序列过长</translation>
    </message>
    <message>
        <source>Comparing the sequences</source>
        <translation>正在比较序列</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>There is not enough memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>cannot be read (%1)</source>
        <translation>无法读取（%1）</translation>
    </message>
    <message>
        <source>cannot be written (%1)</source>
        <translation>无法写入（%1）</translation>
    </message>
    <message>
        <source>%1 takes whole numbers or rising ranges, such as 5..20 or 9,11,13, and not &quot;%2&quot;</source>
        <translation>%1 应为整数或递增的范围，如 5..20 或 9,11,13，而不能是“%2”</translation>
    </message>
    <message>
        <source>Sequence %1 has %2 residues, but %3 in the reference</source>
        <translation>序列 %1 有 %2 个残基，但在参考比对中有 %3 个</translation>
    </message>
    <message>
        <source>Sequence %1 has %2 at position %3, but %4 in the reference</source>
        <translation>序列 %1 的第 %3 位是 %2，但在参考比对中是 %4</translation>
    </message>
    <message>
        <source>Sequence %1 of the reference is not among those aligned</source>
        <translation>参考比对中的序列 %1 不在所比对的序列之中</translation>
    </message>
    <message>
        <source>Column %1 of the reference is upper case in %2 but lower case in %3</source>
        <translation>参考比对的第 %1 列在 %2 中是大写，在 %3 中却是小写</translation>
    </message>
    <message>
        <source>Building the guide trees</source>
        <translation>正在构建各引导树</translation>
    </message>
    <message>
        <source>A bootstrap needs at least 2 rounds</source>
        <translation>自助法至少需要 2 轮</translation>
    </message>
    <message>
        <source>Bootstrapping</source>
        <translation>正在进行自助法抽样</translation>
    </message>
    <message>
        <source>no sequence has a label, so homologs cannot be told from errors. Give a table of labels, or use headers such as ASTRAL&apos;s</source>
        <translation>所有序列都没有标签，无法区分同源序列和错误。请提供标签表，或使用 ASTRAL 那样的标题行</translation>
    </message>
    <message>
        <source>no two sequences share a label, so there are no homologs to find</source>
        <translation>没有两条序列的标签相同，因此没有可寻找的同源序列</translation>
    </message>
    <message>
        <source>no entry can be a query: that takes a superfamily of %1 members, and a Swiss-Prot entry with %2 references</source>
        <translation>没有条目可作为查询序列：这需要一个有 %1 个成员的超家族，以及一个有 %2 篇参考文献的 Swiss-Prot 条目</translation>
    </message>
    <message>
        <source>Searching with and without the filter</source>
        <translation>正在分别以过滤和不过滤的方式搜索</translation>
    </message>
    <message>
        <source>Reading the reference alignments</source>
        <translation>正在读取参考比对</translation>
    </message>
    <message>
        <source>There is no reference of this name in %1</source>
        <translation>%1 中没有同名的参考比对</translation>
    </message>
    <message>
        <source>References with no sequences in %1, which are left out: %2</source>
        <translation>在 %1 中没有序列而被排除的参考比对：%2</translation>
    </message>
    <message>
        <source>It has no upper-case column of two residues</source>
        <translation>其中没有含两个残基的大写列</translation>
    </message>
    <message>
        <source>Families that cannot be scored and are left out: %1. The first is %2</source>
        <translation>无法评分而被排除的家族：%1。第一个是 %2</translation>
    </message>
    <message>
        <source>%1 has no upper-case column of two residues, so it scores 0</source>
        <translation>%1 没有含两个残基的大写列，因此得分为 0</translation>
    </message>
    <message>
        <source>A benchmark folder needs both in/ and ref/</source>
        <translation>基准测试文件夹必须同时包含 in/ 和 ref/</translation>
    </message>
    <message>
        <source>There is no alignment to score against</source>
        <translation>没有可作为评分依据的比对</translation>
    </message>
    <message>
        <source>Reading alignments</source>
        <translation>正在读取比对</translation>
    </message>
    <message>
        <source>these are Swiss-Prot entries, not an alignment; align them first</source>
        <translation>这些是 Swiss-Prot 条目，不是比对；请先进行比对</translation>
    </message>
    <message>
        <source>there are several alignments in it, where one is needed</source>
        <translation>其中有多个比对，而这里只需要一个</translation>
    </message>
    <message>
        <source>expected a segment such as &quot;NAME ( 12) ACDEF&quot; or the block&apos;s closing //, but found &quot;%1&quot;</source>
        <translation>此处应为“NAME ( 12) ACDEF”这样的片段或区块的结束标记 //，实际却是“%1”</translation>
    </message>
    <message>
        <source>segment &quot;%1&quot; has no residues</source>
        <translation>片段“%1”不含残基</translation>
    </message>
    <message>
        <source>segment &quot;%1&quot; has %2 residues, but those before it have %3</source>
        <translation>片段“%1”有 %2 个残基，而之前的片段有 %3 个</translation>
    </message>
    <message>
        <source>the block that starts here has no closing //; the file may be cut off</source>
        <translation>从此处开始的区块没有结束标记 //；文件可能不完整</translation>
    </message>
    <message>
        <source>the entry that starts here has no BL line; the file may be cut off</source>
        <translation>从此处开始的条目没有 BL 行；文件可能不完整</translation>
    </message>
    <message>
        <source>there are no sequences in it</source>
        <translation>其中没有序列</translation>
    </message>
    <message>
        <source>families without rows skipped: %1</source>
        <translation>已跳过不含任何行的家族：%1</translation>
    </message>
    <message>
        <source>Protein domains of known structure, no two more than %1% identical, labelled by superfamily. Both matrix papers benchmark on these.</source>
        <translation>结构已知的蛋白质结构域，两两一致性不超过 %1%，按超家族标注。两篇矩阵论文都以此进行基准测试。</translation>
    </message>
    <message>
        <source>The 2,106 ungapped blocks from which the BLOSUM series was derived.</source>
        <translation>推导 BLOSUM 系列所用的 2,106 个无空位区块。</translation>
    </message>
    <message>
        <source>The current release of all reviewed proteins, with their annotation and references, for profile search with the literature filter.</source>
        <translation>全部已审核蛋白质的当前版本，附注释和参考文献，用于带文献过滤的序列谱搜索。</translation>
    </message>
    <message>
        <source>The 90 published matrices, from the seed alignments of Pfam 29.0.</source>
        <translation>已发表的 90 个矩阵，来自 Pfam 29.0 的种子比对。</translation>
    </message>
    <message>
        <source>The seed alignments of 16,295 families, from which PFASUM was derived.</source>
        <translation>推导 PFASUM 所用的 16,295 个家族的种子比对。</translation>
    </message>
    <message>
        <source>The seed alignments of the newest release.</source>
        <translation>最新版本的种子比对。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; starts with a character that is neither a residue nor a gap</source>
        <translation>“%1”的首字符既不是残基，也不是空位</translation>
    </message>
    <message>
        <source>closing stops (*) left out: %1</source>
        <translation>已略去末尾的终止符（*）：%1</translation>
    </message>
    <message>
        <source>stops (*) inside sequences read as X: %1</source>
        <translation>序列内部按 X 读取的终止符（*）：%1</translation>
    </message>
    <message>
        <source>question marks read as X: %1</source>
        <translation>按 X 读取的问号：%1</translation>
    </message>
    <message>
        <source>digits among the residues skipped: %1</source>
        <translation>已跳过夹在残基中的数字：%1</translation>
    </message>
    <message>
        <source>a second alignment starts here; give each its own file</source>
        <translation>第二个比对从此处开始；请将每个比对单独存为一个文件</translation>
    </message>
    <message>
        <source>expected a name and its residues, but found &quot;%1&quot;</source>
        <translation>此处应为名称及其残基，实际却是“%1”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; comes before the first header; remove it, or start it with &gt; or ;</source>
        <translation>“%1”位于第一个标题行之前；请将其删除，或在行首加上 &gt; 或 ;</translation>
    </message>
    <message>
        <source>read as A2M or A3M; lower-case insertions dropped: %1</source>
        <translation>已按 A2M 或 A3M 读取；舍弃的小写插入残基：%1</translation>
    </message>
    <message>
        <source>in A2M and A3M, every row must have the same number of capitals and dashes</source>
        <translation>在 A2M 和 A3M 中，每行的大写字母与短横线总数必须相同</translation>
    </message>
    <message>
        <source>align the sequences first, or write insertions in lower case as A3M does</source>
        <translation>请先比对这些序列，或像 A3M 那样用小写表示插入</translation>
    </message>
    <message>
        <source>the library has no sequence named &quot;%1&quot;</source>
        <translation>序列库中没有名为“%1”的序列</translation>
    </message>
    <message>
        <source>the library has several sequences named &quot;%1&quot;; give each its own name</source>
        <translation>序列库中有多条序列名为“%1”；请为它们分别命名</translation>
    </message>
    <message>
        <source>expected BLAST&apos;s 12 columns, or query, subject and E-value, but found %1 columns; name them in a header row</source>
        <translation>应为 BLAST 的 12 列，或查询序列、目标序列和 E 值三列，实际却有 %1 列；请在表头行中写明列名</translation>
    </message>
    <message>
        <source>the row has %1 columns, too few; the file may be cut off</source>
        <translation>该行只有 %1 列，列数不足；文件可能不完整</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no E-value</source>
        <translation>“%1”不是 E 值</translation>
    </message>
    <message>
        <source>there are more than %1 hits, the most that is read</source>
        <translation>命中数超过读取上限 %1</translation>
    </message>
    <message>
        <source>there are no hits in it</source>
        <translation>其中没有命中</translation>
    </message>
    <message>
        <source>self-hits left out: %1; further rows of a pair left out: %2</source>
        <translation>已略去自身命中：%1；已略去同一序列对的多余行：%2</translation>
    </message>
    <message>
        <source>Reading hits</source>
        <translation>正在读取命中</translation>
    </message>
    <message>
        <source>the server sends far more than this data should be</source>
        <translation>服务器发送的数据远超应有的大小</translation>
    </message>
    <message>
        <source>the server did not state the file&apos;s length, so it may be cut off</source>
        <translation>服务器未给出文件长度，因此文件可能不完整</translation>
    </message>
    <message>
        <source>what arrived is not the expected file: its checksum differs</source>
        <translation>收到的不是预期的文件：校验和不符</translation>
    </message>
    <message>
        <source>a label table needs two columns, name and label, or a header row with &quot;name&quot; and &quot;label&quot; in it</source>
        <translation>标签表需要名称和标签两列，或者含有“name”和“label”的表头行</translation>
    </message>
    <message>
        <source>there are more than two words; separate name and label by a tab or a comma</source>
        <translation>此行多于两个词；请用制表符或逗号分隔名称和标签</translation>
    </message>
    <message>
        <source>the table is larger than the largest library that is read</source>
        <translation>该表比可读取的最大序列库还大</translation>
    </message>
    <message>
        <source>there are no labels in it</source>
        <translation>其中没有标签</translation>
    </message>
    <message>
        <source>this is an HTML page, perhaps a server&apos;s error page; download the file again</source>
        <translation>这是 HTML 页面，可能是服务器的错误页；请重新下载该文件</translation>
    </message>
    <message>
        <source>the line is longer than %1 MB, the most that is read</source>
        <translation>该行长度超过读取上限 %1 MB</translation>
    </message>
    <message>
        <source>there is a zero byte, so this is no text file, or a damaged one</source>
        <translation>其中含有零字节，因此不是文本文件，或文件已损坏</translation>
    </message>
    <message>
        <source>the gzip file is cut off; download or copy it again</source>
        <translation>gzip 文件不完整；请重新下载或复制</translation>
    </message>
    <message>
        <source>the gzip file is damaged; download or copy it again</source>
        <translation>gzip 文件已损坏；请重新下载或复制</translation>
    </message>
    <message>
        <source>the folder holds no files</source>
        <translation>文件夹中没有文件</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number</source>
        <translation>“%1”不是数字</translation>
    </message>
    <message>
        <source>this is no substitution matrix: there is no line of column letters such as &quot;A R N D ...&quot;</source>
        <translation>这不是替换矩阵：没有“A R N D ...”这样的列字母行</translation>
    </message>
    <message>
        <source>a second matrix starts here; give each its own file</source>
        <translation>第二个矩阵从此处开始；请将每个矩阵单独存为一个文件</translation>
    </message>
    <message>
        <source>there are two columns %1</source>
        <translation>有两个 %1 列</translation>
    </message>
    <message>
        <source>there is no column %1</source>
        <translation>缺少 %1 列</translation>
    </message>
    <message>
        <source>there are more rows than columns</source>
        <translation>行数多于列数</translation>
    </message>
    <message>
        <source>there is a row %1 but no column %1</source>
        <translation>有 %1 行，却没有 %1 列</translation>
    </message>
    <message>
        <source>there are two rows %1</source>
        <translation>有两个 %1 行</translation>
    </message>
    <message>
        <source>there is no row %1; the file may be cut off</source>
        <translation>缺少 %1 行；文件可能不完整</translation>
    </message>
    <message>
        <source>row %1 has %2 scores, where %3 are needed</source>
        <translation>%1 行有 %2 个得分，但应有 %3 个</translation>
    </message>
    <message>
        <source>this is no substitution matrix: it is far too large</source>
        <translation>这不是替换矩阵：文件过大</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>the rows and columns %1 are skipped</source>
        <translation>已跳过以下行和列：%1</translation>
    </message>
    <message>
        <source>lines of text beside the scores skipped: %1</source>
        <translation>已跳过得分以外的文本行：%1</translation>
    </message>
    <message>
        <source>this MEDLINE record has no PMID line</source>
        <translation>此 MEDLINE 记录没有 PMID 行</translation>
    </message>
    <message>
        <source>a MEDLINE line is indented or starts with a tag such as &quot;AB  -&quot;, unlike &quot;%1&quot;</source>
        <translation>MEDLINE 的行应缩进，或以“AB  -”之类的标记开头，而“%1”并非如此</translation>
    </message>
    <message>
        <source>the MSF header has no closing //; the file may be cut off</source>
        <translation>MSF 文件头没有结束标记 //；文件可能不完整</translation>
    </message>
    <message>
        <source>the header names %1 rows, but %2 follow</source>
        <translation>文件头列出了 %1 行，实际却有 %2 行</translation>
    </message>
    <message>
        <source>the header states %1 columns, but %2 follow; the file may be cut off</source>
        <translation>文件头声明有 %1 列，实际却有 %2 列；文件可能不完整</translation>
    </message>
    <message>
        <source>the alignment has no residues</source>
        <translation>比对中没有残基</translation>
    </message>
    <message>
        <source>the rows do not fit the %1 rows of %2 columns that line %3 states</source>
        <translation>各行与第 %3 行声明的 %1 行、%2 列不符</translation>
    </message>
    <message>
        <source>the rows can be read as interleaved and as sequential; put each on one line, or save the alignment as FASTA</source>
        <translation>这些行既可按交错格式读取，也可按顺序格式读取；请将每条序列写在一行内，或将比对另存为 FASTA</translation>
    </message>
    <message>
        <source>the XML is not well formed (%1)</source>
        <translation>XML 格式不正确（%1）</translation>
    </message>
    <message>
        <source>the file is cut off inside this PubMed article</source>
        <translation>文件在这篇 PubMed 文章中间被截断</translation>
    </message>
    <message>
        <source>this XML file holds no PubmedArticle</source>
        <translation>此 XML 文件不含 PubmedArticle</translation>
    </message>
    <message>
        <source>the alignment has more than %1 rows, the most that is read</source>
        <translation>比对的行数超过读取上限 %1</translation>
    </message>
    <message>
        <source>the alignment has more than %1 cells, the most that is read</source>
        <translation>比对的单元格数超过读取上限 %1</translation>
    </message>
    <message>
        <source>row &quot;%1&quot; has %2 columns, but &quot;%3&quot; has %4</source>
        <translation>行“%1”有 %2 列，而“%3”有 %4 列</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1；%2</translation>
    </message>
    <message>
        <source>sequence &quot;%1&quot; has more than %2 residues, the most that is read</source>
        <translation>序列“%1”的残基数超过读取上限 %2</translation>
    </message>
    <message>
        <source>there are more than %1 sequences or %2 MB of them, the most that is read</source>
        <translation>序列超过读取上限（%1 条或 %2 MB）</translation>
    </message>
    <message>
        <source>sequences that look like DNA but are read as protein: %1, the first at line %2</source>
        <translation>看似 DNA 但按蛋白质读取的序列：%1，第一条位于第 %2 行</translation>
    </message>
    <message>
        <source>sequences without residues skipped: %1, the first being &quot;%2&quot;</source>
        <translation>已跳过不含残基的序列：%1，第一条是“%2”</translation>
    </message>
    <message>
        <source>gaps removed: %1</source>
        <translation>已去除空位：%1</translation>
    </message>
    <message>
        <source>sequences with U or O, which a search scores as C and K: %1</source>
        <translation>含 U 或 O 的序列（搜索时按 C 和 K 计分）：%1</translation>
    </message>
    <message>
        <source>Reading sequences</source>
        <translation>正在读取序列</translation>
    </message>
    <message>
        <source>Reading labels</source>
        <translation>正在读取标签</translation>
    </message>
    <message>
        <source>sequences left without a label because they have several: %1</source>
        <translation>因有多个标签而未予标注的序列：%1</translation>
    </message>
    <message>
        <source>it labels none of the sequences of %1, whose first is named &quot;%2&quot;</source>
        <translation>它没有标注 %1 中的任何序列，其中第一条序列名为“%2”</translation>
    </message>
    <message>
        <source>%1: sequences without a label: %2 of %3</source>
        <translation>%1：%3 条序列中有 %2 条没有标签</translation>
    </message>
    <message>
        <source>the alignment that starts here has no closing //; the file may be cut off</source>
        <translation>从此处开始的比对没有结束标记 //；文件可能不完整</translation>
    </message>
    <message>
        <source>entry %1 does not end with //</source>
        <translation>条目 %1 未以 // 结束</translation>
    </message>
    <message>
        <source>a Swiss-Prot line starts with a code of two letters, unlike &quot;%1&quot;</source>
        <translation>Swiss-Prot 的行应以两个字母的代码开头，而“%1”并非如此</translation>
    </message>
    <message>
        <source>entry %1 ends without a sequence</source>
        <translation>条目 %1 直到结束都没有序列</translation>
    </message>
    <message>
        <source>entry %1 has %2 residues, but its SQ line says %3</source>
        <translation>条目 %1 有 %2 个残基，但其 SQ 行写的是 %3 个</translation>
    </message>
    <message>
        <source>this line belongs to a reference, but no RN line is above it</source>
        <translation>此行属于一篇参考文献，但其上方没有 RN 行</translation>
    </message>
    <message>
        <source>the SQ line does not give the sequence&apos;s length</source>
        <translation>SQ 行未给出序列长度</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a line of residues</source>
        <translation>“%1”不是残基行</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a PubMed or MEDLINE id</source>
        <translation>“%1”不是 PubMed 或 MEDLINE 编号</translation>
    </message>
    <message>
        <source>a Swiss-Prot entry starts with an ID line, unlike &quot;%1&quot;</source>
        <translation>Swiss-Prot 条目应以 ID 行开头，而“%1”并非如此</translation>
    </message>
    <message>
        <source>the quote that opens here is never closed</source>
        <translation>从此处开始的引号没有闭合</translation>
    </message>
    <message>
        <source>Family %1 has %2 rows and %3 columns; the limits are %4 and %5</source>
        <translation>家族 %1 有 %2 行、%3 列；上限为 %4 行、%5 列</translation>
    </message>
    <message>
        <source>Columns kept: %1 of %2. Only runs of %3 or more columns without a gap count; PFASUM uses all.</source>
        <translation>%2 列中保留了 %1 列。只统计连续 %3 列及以上的无空位区段；PFASUM 则使用所有列。</translation>
    </message>
    <message>
        <source>Families with no column that counts: %1 of %2.</source>
        <translation>%2 个家族中有 %1 个没有可统计的列。</translation>
    </message>
    <message>
        <source>Families of one row, which yield no pairs: %1.</source>
        <translation>只有一行、不产生残基对的家族：%1。</translation>
    </message>
    <message>
        <source>Rows dropped for having no residues: %1.</source>
        <translation>因不含残基而舍弃的行：%1。</translation>
    </message>
    <message>
        <source>Letters shared between the two residues they stand for: %1 B, %2 Z, %3 J.</source>
        <translation>由所代表的两种残基平分的字母：%1 个 B、%2 个 Z、%3 个 J。</translation>
    </message>
    <message>
        <source>Letters shared among all 20 residues (X, U, O): %1.</source>
        <translation>由全部 20 种残基平分的字母（X、U、O）：%1。</translation>
    </message>
    <message>
        <source>Letters mapped: %1 B to D, %2 Z to E.</source>
        <translation>已转换的字母：%1 个 B 转为 D，%2 个 Z 转为 E。</translation>
    </message>
    <message>
        <source>Letters that yield no pairs (X, J, U, O): %1.</source>
        <translation>不产生残基对的字母（X、J、U、O）：%1。</translation>
    </message>
    <message>
        <source>The threshold must be from 0 to 100, not %1</source>
        <translation>阈值必须在 0 到 100 之间，不能是 %1</translation>
    </message>
    <message>
        <source>There is no family called %1 to leave out</source>
        <translation>没有名为 %1 的家族可供排除</translation>
    </message>
    <message>
        <source>The scale must be from 1 to %1, not %2</source>
        <translation>缩放因子必须在 1 到 %1 之间，不能是 %2</translation>
    </message>
    <message>
        <source>The minimum block width must be at least 1, not %1</source>
        <translation>最小区块宽度至少为 1，不能是 %1</translation>
    </message>
    <message>
        <source>Families left out: %1.</source>
        <translation>已排除的家族：%1。</translation>
    </message>
    <message>
        <source>Pairs that were never seen, and take BLOSUM62&apos;s score (%1 of %2): %3</source>
        <translation>从未观测到、采用 BLOSUM62 得分的残基对（%2 个中的 %1 个）：%3</translation>
    </message>
    <message>
        <source>Resampling families</source>
        <translation>正在对家族重抽样</translation>
    </message>
    <message>
        <source>Comparing the rows of each family</source>
        <translation>正在比较各家族中的行</translation>
    </message>
    <message>
        <source>Counting %1 pairs at every threshold</source>
        <translation>正在统计各阈值下 %1 的残基对</translation>
    </message>
    <message>
        <source>Counting the pairs of each family</source>
        <translation>正在统计各家族的残基对</translation>
    </message>
    <message>
        <source>No matrix: no block is left to count. Lower the minimum block width, leave fewer families out, or use PFASUM, which counts columns with gaps too</source>
        <translation>无法得到矩阵：没有可统计的区块。请降低最小区块宽度、少排除一些家族，或改用也统计含空位列的 PFASUM</translation>
    </message>
    <message>
        <source>No matrix: the pairs are just those expected by chance, so the relative entropy is 0</source>
        <translation>无法得到矩阵：残基对与随机期望完全一致，因此相对熵为 0</translation>
    </message>
    <message>
        <source>No matrix: no column has standard residues in two different clusters</source>
        <translation>无法得到矩阵：没有哪一列在两个不同的簇中都有标准残基</translation>
    </message>
    <message>
        <source>No matrix: every alignment has only one row</source>
        <translation>无法得到矩阵：每个比对都只有一行</translation>
    </message>
    <message>
        <source>No matrix: at %1% identity every alignment is one cluster, so there are no pairs to count. Raise the threshold</source>
        <translation>无法得到矩阵：一致性阈值为 %1% 时，每个比对都聚为一个簇，没有可统计的残基对。请提高阈值</translation>
    </message>
    <message>
        <source>%1 is not symmetric in %2, so a triangle cannot hold it</source>
        <translation>%1 在 %2 处不对称，因此无法写成三角矩阵</translation>
    </message>
    <message>
        <source>The scores of %1 are no log-odds, so it has no target frequencies</source>
        <translation>%1 的得分不是对数几率，因此没有目标频率</translation>
    </message>
    <message>
        <source>The scores of %1 are no log-odds, which MMseqs2 needs</source>
        <translation>%1 的得分不是对数几率，而 MMseqs2 需要对数几率</translation>
    </message>
    <message>
        <source>SSEARCH ignores a matrix with - or + in its name; choose another name than %1</source>
        <translation>SSEARCH 会忽略名称中含 - 或 + 的矩阵；请改用 %1 以外的名称</translation>
    </message>
    <message>
        <source>MMseqs2 needs a name that ends in .out and has no comma or colon; choose another name than %1</source>
        <translation>MMseqs2 要求名称以 .out 结尾，且不含逗号或冒号；请改用 %1 以外的名称</translation>
    </message>
    <message>
        <source>%1 rescales the matrix and weighs gaps in its own way, so its own gap costs are kept.</source>
        <translation>%1 会重新缩放矩阵，并按自己的方式计算空位，因此保留其自身的空位罚分。</translation>
    </message>
    <message>
        <source>HMMER takes gap costs as probabilities; these are worth the same number of bits.</source>
        <translation>HMMER 以概率表示空位罚分；这些概率折合的比特数与罚分相同。</translation>
    </message>
    <message>
        <source>MMseqs2 rescales the matrix to half bits, so the gap costs are in half bits.</source>
        <translation>MMseqs2 会将矩阵缩放到半比特，因此空位罚分以半比特为单位。</translation>
    </message>
    <message>
        <source>If DIAMOND cannot work out its statistics, raise the gap costs.</source>
        <translation>如果 DIAMOND 无法算出统计参数，请提高空位罚分。</translation>
    </message>
    <message>
        <source>%1 counts a gap&apos;s first residue in its opening, so %2/%3 becomes %4/%3.</source>
        <translation>%1 将空位的第一个残基计入开放罚分，因此 %2/%3 变为 %4/%3。</translation>
    </message>
    <message>
        <source>%1 is no matrix format; choose one of %2</source>
        <translation>%1 不是矩阵格式；请从以下格式中选择：%2</translation>
    </message>
    <message>
        <source>There is no export for %1; choose one of %2</source>
        <translation>无法为 %1 导出；请从以下程序中选择：%2</translation>
    </message>
    <message>
        <source>%1 takes no decimals, so the scores are rounded.</source>
        <translation>%1 不接受小数，因此得分已取整。</translation>
    </message>
    <message>
        <source>The matrix is not symmetric in %1, and %2 may use only one triangle.</source>
        <translation>矩阵在 %1 处不对称，而 %2 可能只使用其中一个三角。</translation>
    </message>
    <message>
        <source>Yes: the expected score is negative and some scores are positive.</source>
        <translation>是：期望得分为负，且有些得分为正。</translation>
    </message>
    <message>
        <source>No: no score is positive, so nothing ever aligns.</source>
        <translation>否：没有正的得分，因此任何序列都比对不上。</translation>
    </message>
    <message>
        <source>No: the expected score is not negative, so unrelated sequences align from end to end.</source>
        <translation>否：期望得分不为负，因此无关序列也会从头到尾比对上。</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>%1 bit (estimated)</source>
        <translation>%1 比特（估计值）</translation>
    </message>
    <message>
        <source>%1 bit</source>
        <translation>%1 比特</translation>
    </message>
    <message>
        <source>1/%1 bit</source>
        <translation>1/%1 比特</translation>
    </message>
    <message>
        <source>1/%1 bit (estimated)</source>
        <translation>1/%1 比特（估计值）</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>%1, clustered at %2%</source>
        <translation>%1，聚类阈值 %2%</translation>
    </message>
    <message>
        <source>How the scores were made from the data.</source>
        <translation>由数据得出得分的方式。</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>What one point of score is worth.</source>
        <translation>一分相当于多少比特。</translation>
    </message>
    <message>
        <source>Relative entropy</source>
        <translation>相对熵</translation>
    </message>
    <message>
        <source>The mean score of a pair of residues in related sequences. The lower it is, the more distant the relatives that the matrix suits.</source>
        <translation>相关序列中一个残基对的平均得分。该值越低，矩阵适用的亲缘关系越远。</translation>
    </message>
    <message>
        <source>Expected score</source>
        <translation>期望得分</translation>
    </message>
    <message>
        <source>The mean score of a pair of residues in unrelated sequences.</source>
        <translation>无关序列中一个残基对的平均得分。</translation>
    </message>
    <message>
        <source>Lambda</source>
        <translation>λ</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>How fast the chance of an ungapped score falls as the score rises, with Robinson&apos;s residue frequencies as in BLAST.</source>
        <translation>无空位得分的随机出现概率随得分升高而下降的速率；与 BLAST 一样采用 Robinson 残基频率。</translation>
    </message>
    <message>
        <source>Target identity</source>
        <translation>目标一致性</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>The share of identical residues in the alignments that the matrix suits best.</source>
        <translation>最适合该矩阵的比对中相同残基所占的比例。</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>%1 to %2, rounded for alignment</source>
        <translation>%1 至 %2，比对时取整</translation>
    </message>
    <message>
        <source>Symmetric</source>
        <translation>对称</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No: %1</source>
        <translation>否：%1</translation>
    </message>
    <message>
        <source>Whether each pair scores the same both ways round.</source>
        <translation>每个残基对交换顺序后得分是否相同。</translation>
    </message>
    <message>
        <source>Never observed</source>
        <translation>从未观测到</translation>
    </message>
    <message>
        <source>Pairs that the data never showed. They have BLOSUM62&apos;s score.</source>
        <translation>数据中从未出现的残基对。它们采用 BLOSUM62 的得分。</translation>
    </message>
    <message>
        <source>Fit for local alignment</source>
        <translation>适用于局部比对</translation>
    </message>
    <message>
        <source>Local alignment needs a negative expected score and at least one positive score.</source>
        <translation>局部比对要求期望得分为负，且至少有一个得分为正。</translation>
    </message>
    <message>
        <source>Default gap costs</source>
        <translation>默认空位罚分</translation>
    </message>
    <message>
        <source>Open and extend: a gap of length k costs open + k × extend.</source>
        <translation>开放与延伸：长度为 k 的空位罚分为“开放 + k × 延伸”。</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>The data that the matrix was made from.</source>
        <translation>构建该矩阵所用的数据。</translation>
    </message>
    <message>
        <source>Citation</source>
        <translation>引用文献</translation>
    </message>
    <message>
        <source>target frequencies turned into scores in units of 1/%1 bit</source>
        <translation>目标频率已转换为以 1/%1 比特为单位的得分</translation>
    </message>
    <message>
        <source>scores too coarse to round turned into units of 1/%1 bit</source>
        <translation>得分单位过粗、不宜取整，已转换为以 1/%1 比特为单位</translation>
    </message>
    <message>
        <source>in its unit, the scores pass the limit of %1</source>
        <translation>按其单位，得分超过上限 %1</translation>
    </message>
    <message>
        <source>pairs that were never observed have BLOSUM62&apos;s score: %1</source>
        <translation>从未观测到的残基对采用 BLOSUM62 的得分：%1</translation>
    </message>
    <message>
        <source>%1 is not symmetric in %2; the row is the query&apos;s residue</source>
        <translation>%1 在 %2 处不对称；行对应查询序列的残基</translation>
    </message>
    <message>
        <source>There is no matrix or file named %1. Did you mean %2?</source>
        <translation>没有名为 %1 的矩阵或文件。您是指 %2 吗？</translation>
    </message>
    <message>
        <source>There is no matrix or file named %1. &quot;logodds-cli matrix list&quot; shows the names</source>
        <translation>没有名为 %1 的矩阵或文件。“logodds-cli matrix list”可列出所有名称</translation>
    </message>
    <message>
        <source>%1 is taken as the name of a matrix; write ./%1 for the file</source>
        <translation>%1 被视为矩阵名称；如指文件，请写作 ./%1</translation>
    </message>
    <message>
        <source>The scale must be above 0</source>
        <translation>缩放因子必须大于 0</translation>
    </message>
    <message>
        <source>At the scale %1, scores pass the limit of %2</source>
        <translation>缩放因子为 %1 时，得分超过上限 %2</translation>
    </message>
    <message>
        <source>%1 has no relative entropy to match: its scores are not log-odds</source>
        <translation>%1 没有可匹配的相对熵：其得分不是对数几率</translation>
    </message>
    <message>
        <source>No threshold yields a matrix to match with %1</source>
        <translation>任何阈值都得不到可与 %1 匹配的矩阵</translation>
    </message>
    <message>
        <source>No threshold comes close to the %2 bit of %1. The nearest is %3%, with %4 bit.</source>
        <translation>没有阈值能接近 %1 的 %2 比特。最接近的是 %3%，为 %4 比特。</translation>
    </message>
    <message>
        <source>%1 has about %2 bit and threshold %3% about %4 bit, both estimated from rounded scores.</source>
        <translation>%1 约为 %2 比特，阈值 %3% 约为 %4 比特，二者均由取整后的得分估计。</translation>
    </message>
    <message>
        <source>Nearest to %1 (%2 bit) is threshold %3% (%4 bit).</source>
        <translation>与 %1（%2 比特）最接近的是阈值 %3%（%4 比特）。</translation>
    </message>
    <message>
        <source>papers that no entry cites, and that are not used: %1 of %2</source>
        <translation>%2 篇论文中有 %1 篇未被任何条目引用，因而未使用</translation>
    </message>
    <message>
        <source>The maximum identity must be above 0 and at most 100%</source>
        <translation>最大一致性必须大于 0 且不超过 100%</translation>
    </message>
    <message>
        <source>Cutting to %1% identity</source>
        <translation>正在按 %1% 一致性去冗余</translation>
    </message>
    <message>
        <source>The library has no text, so no hits can be dropped by it. Use a Swiss-Prot file, or add a table of names and texts</source>
        <translation>序列库没有文本，因此无法据此剔除命中。请使用 Swiss-Prot 文件，或添加名称与文本的对照表</translation>
    </message>
    <message>
        <source>Searching with profiles</source>
        <translation>正在用序列谱搜索</translation>
    </message>
    <message>
        <source>No hits are dropped for a query that has no text</source>
        <translation>查询序列没有文本时，不剔除任何命中</translation>
    </message>
    <message>
        <source>The number of rounds must be from 1 to %1</source>
        <translation>轮数必须在 1 到 %1 之间</translation>
    </message>
    <message>
        <source>The E-value for inclusion must be above 0 and at most 10</source>
        <translation>纳入阈值（E 值）必须大于 0 且不超过 10</translation>
    </message>
    <message>
        <source>The highest E-value must be above 0</source>
        <translation>E 值上限必须大于 0</translation>
    </message>
    <message>
        <source>The pseudocount must be from 0.01 to 1000</source>
        <translation>伪计数必须在 0.01 到 1000 之间</translation>
    </message>
    <message>
        <source>The share of hits to drop must be at least 0 and below 1: 0.1 drops 10%</source>
        <translation>剔除命中的比例必须不小于 0 且小于 1：0.1 表示剔除 10%</translation>
    </message>
    <message>
        <source>Reading the literature</source>
        <translation>正在读取文献</translation>
    </message>
    <message>
        <source>this is neither MEDLINE text nor PubMed XML, and no row of it starts with the name of a sequence in the library</source>
        <translation>这既不是 MEDLINE 文本，也不是 PubMed XML，而且没有一行以序列库中的序列名称开头</translation>
    </message>
    <message>
        <source>names that are not in the library: %1 of %2</source>
        <translation>%2 个名称中有 %1 个不在序列库中</translation>
    </message>
    <message>
        <source>The library cites no paper by PubMed id, as only Swiss-Prot entries do</source>
        <translation>序列库没有以 PubMed 编号引用任何论文，只有 Swiss-Prot 条目才有此类引用</translation>
    </message>
    <message>
        <source>%1 cannot make a profile: it needs a positive score and a negative expected score</source>
        <translation>%1 无法用于构建序列谱：须有正的得分，且期望得分为负</translation>
    </message>
    <message>
        <source>References</source>
        <translation>参考比对</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>开放</translation>
    </message>
    <message>
        <source>The cost of a gap&apos;s first column</source>
        <translation>空位第一列的罚分</translation>
    </message>
    <message>
        <source>Extend</source>
        <translation>延伸</translation>
    </message>
    <message>
        <source>The cost of each further column of a gap</source>
        <translation>空位每增加一列的罚分</translation>
    </message>
    <message>
        <source>Q</source>
        <translation>Q</translation>
    </message>
    <message>
        <source>The share of the reference&apos;s residue pairs that are aligned</source>
        <translation>参考比对的残基对中被正确比对的比例</translation>
    </message>
    <message>
        <source>TC</source>
        <translation>TC</translation>
    </message>
    <message>
        <source>The share of the reference&apos;s core columns that are whole</source>
        <translation>参考比对的核心列中被完整重现的比例</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>The lower end of the 95% interval</source>
        <translation>95% 区间的下限</translation>
    </message>
    <message>
        <source>High</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>The upper end of the 95% interval</source>
        <translation>95% 区间的上限</translation>
    </message>
    <message>
        <source>Each matrix is at the one gap setting that gives it the highest mean Q.</source>
        <translation>每个矩阵采用使其平均 Q 最高的那一组空位罚分。</translation>
    </message>
    <message>
        <source>As published, each set is at its own best gap setting, which takes the reference to find.</source>
        <translation>按论文的做法，每个序列集各自采用最佳空位罚分，而这要借助参考比对才能找到。</translation>
    </message>
    <message>
        <source>On %1, %2 has a mean Q of %3.</source>
        <translation>在 %1 上，%2 的平均 Q 为 %3。</translation>
    </message>
    <message>
        <source>On %1, %2 aligns best, with a mean Q of %3. It leads %4 by %5 (95% interval %6 to %7).</source>
        <translation>在 %1 上，%2 的比对效果最好，平均 Q 为 %3，领先 %4 达 %5（95% 区间：%6 至 %7）。</translation>
    </message>
    <message>
        <source>On %1, %2 has the highest mean Q, %3, but its lead of %5 over %4 may be chance (95% interval %6 to %7).</source>
        <translation>在 %1 上，%2 的平均 Q 最高，为 %3，但它对 %4 的领先幅度 %5 可能出于偶然（95% 区间：%6 至 %7）。</translation>
    </message>
    <message>
        <source>Mean accuracy on %1 (sets: %2)</source>
        <translation>%1 上的平均准确度（%2 个序列集）</translation>
    </message>
    <message>
        <source>Accuracy on each set of %1</source>
        <translation>%1 各序列集上的准确度</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>序列集</translation>
    </message>
    <message>
        <source>Mean accuracy by matrix on %1</source>
        <translation>各矩阵在 %1 上的平均准确度</translation>
    </message>
    <message>
        <source>Mean accuracy by matrix on %1, as published</source>
        <translation>各矩阵在 %1 上的平均准确度（按论文做法）</translation>
    </message>
    <message>
        <source>Matrix against matrix on %1</source>
        <translation>各矩阵在 %1 上的两两比较</translation>
    </message>
    <message>
        <source>Matrix against matrix on %1, as published</source>
        <translation>各矩阵在 %1 上的两两比较（按论文做法）</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>A - B</source>
        <translation>A - B</translation>
    </message>
    <message>
        <source>The difference in mean Q</source>
        <translation>平均 Q 之差</translation>
    </message>
    <message>
        <source>A &gt;= B (%)</source>
        <translation>A &gt;= B（%）</translation>
    </message>
    <message>
        <source>The sets that A aligns at least as well as B</source>
        <translation>A 的比对不逊于 B 的序列集</translation>
    </message>
    <message>
        <source>A &gt; B (%)</source>
        <translation>A &gt; B（%）</translation>
    </message>
    <message>
        <source>The sets that A aligns better than B</source>
        <translation>A 的比对优于 B 的序列集</translation>
    </message>
    <message>
        <source>A &lt; B (%)</source>
        <translation>A &lt; B（%）</translation>
    </message>
    <message>
        <source>The sets that B aligns better than A</source>
        <translation>B 的比对优于 A 的序列集</translation>
    </message>
    <message>
        <source>Aligning %1 with %2</source>
        <translation>正在用 %2 比对 %1</translation>
    </message>
    <message>
        <source>Multiple alignment: %1</source>
        <translation>多序列比对：%1</translation>
    </message>
    <message>
        <source>On %1, %2 of %3 matrices are finished.</source>
        <translation>在 %1 上，%3 个矩阵中已完成 %2 个。</translation>
    </message>
    <message>
        <source>Sequences were aligned in one progressive pass along a guide tree of word distances, as in MUSCLE (Edgar 2004), where a gap of length k costs open + (k - 1) extend.</source>
        <translation>参照 MUSCLE（Edgar 2004），沿基于短词距离的引导树对序列进行一遍渐进比对，长度为 k 的空位罚分为“开放 + (k - 1) × 延伸”。</translation>
    </message>
    <message>
        <source>Accuracy is the share of residue pairs (Q) and of columns (TC) that are reproduced in the core of each reference, averaged over the sets (Keul et al. 2017).</source>
        <translation>准确度是各参考比对的核心区中得以重现的残基对比例（Q）和列比例（TC），并对所有序列集取平均（Keul 等，2017）。</translation>
    </message>
    <message>
        <source>Its 95% intervals come from %1 rounds of a Bayesian bootstrap over the sets, with the same weights for every matrix.</source>
        <translation>其 95% 区间由对序列集进行的 %1 轮贝叶斯自助法得出，各矩阵使用相同的权重。</translation>
    </message>
    <message>
        <source>%1 of the %2 sequences of %3 remain at %4% identity</source>
        <translation>按 %4% 一致性去冗余后，%3 的 %2 条序列中保留了 %1 条</translation>
    </message>
    <message>
        <source>%1 yields no matrix at %2%</source>
        <translation>%1 在 %2% 时得不到矩阵</translation>
    </message>
    <message>
        <source>%1 yields no matrix at any of these thresholds</source>
        <translation>%1 在这些阈值下都得不到矩阵</translation>
    </message>
    <message>
        <source>exists already, with other content</source>
        <translation>已存在，且内容不同</translation>
    </message>
    <message>
        <source>Copying the results</source>
        <translation>正在复制结果</translation>
    </message>
    <message>
        <source>Table 1: relative entropy in bits</source>
        <translation>表 1：相对熵（比特）</translation>
    </message>
    <message>
        <source>Measured where the matrix was derived from that BLOCKS release.</source>
        <translation>仅当矩阵由该 BLOCKS 版本推导而来时才有实测值。</translation>
    </message>
    <message>
        <source>BLOCKS</source>
        <translation>BLOCKS</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>发表值</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测值</translation>
    </message>
    <message>
        <source>With ties by Z as published</source>
        <translation>按论文的 Z 值判定持平</translation>
    </message>
    <message>
        <source>By the paired interval</source>
        <translation>按配对区间</translation>
    </message>
    <message>
        <source>Comparisons</source>
        <translation>比较次数</translation>
    </message>
    <message>
        <source>CorBLOSUM at least as good, in % of comparisons</source>
        <translation>CorBLOSUM 持平或更优的比较所占百分比</translation>
    </message>
    <message>
        <source>The paper&apos;s figures are approximate, and over all 51 libraries.</source>
        <translation>论文中的数字是近似值，且涵盖全部 51 个序列库。</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>BLOSUM, on all libraries</source>
        <translation>BLOSUM，所有序列库</translation>
    </message>
    <message>
        <source>BLOSUM, on SCOPe</source>
        <translation>BLOSUM，SCOPe</translation>
    </message>
    <message>
        <source>RBLOSUM, on SCOPe</source>
        <translation>RBLOSUM，SCOPe</translation>
    </message>
    <message>
        <source>Table 2: CorBLOSUM at least as good as BLOSUM, in % of releases</source>
        <translation>表 2：CorBLOSUM 不逊于 BLOSUM 的版本所占百分比</translation>
    </message>
    <message>
        <source>The paper used 17 releases of each subset.</source>
        <translation>论文对每个子集使用了 17 个版本。</translation>
    </message>
    <message>
        <source>Entropy of</source>
        <translation>熵的参照</translation>
    </message>
    <message>
        <source>Subset</source>
        <translation>子集</translation>
    </message>
    <message>
        <source>Table 4: the best standard and the best PFASUM matrix</source>
        <translation>表 4：最佳标准矩阵与最佳 PFASUM 矩阵</translation>
    </message>
    <message>
        <source>Quadratic coverage at 0.01 errors per query.</source>
        <translation>每查询错误数为 0.01 时的二次覆盖率。</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>序列库</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>空位罚分</translation>
    </message>
    <message>
        <source>Best gaps here</source>
        <translation>此处最佳罚分</translation>
    </message>
    <message>
        <source>Measured at those</source>
        <translation>该罚分下的实测值</translation>
    </message>
    <message>
        <source>Table 5: % of sets that PFASUM aligns at least as well, and better</source>
        <translation>表 5：PFASUM 的比对持平或更优，以及更优的序列集所占百分比</translation>
    </message>
    <message>
        <source>Each set is at its own best gap setting, as in the paper. Its figures for VTML160 fit FASTA&apos;s older vtml160.mat better than the built-in matrix.</source>
        <translation>与论文一样，每个序列集各自采用最佳空位罚分。论文中 VTML160 的数字更符合 FASTA 较早的 vtml160.mat，而非内置矩阵。</translation>
    </message>
    <message>
        <source>Better, published</source>
        <translation>更优（发表值）</translation>
    </message>
    <message>
        <source>Better, measured</source>
        <translation>更优（实测值）</translation>
    </message>
    <message>
        <source>Published and measured</source>
        <translation>发表值与实测值</translation>
    </message>
    <message>
        <source>A preview does not compare with the paper, so it is left out here.</source>
        <translation>预览结果与论文不可比，因此未列于此。</translation>
    </message>
    <message>
        <source>A later paper (doi 10.1186/s13104-018-3415-5) disputes these findings, and found RBLOSUM the better.</source>
        <translation>后来的一篇论文（doi 10.1186/s13104-018-3415-5）对这些结论提出异议，认为 RBLOSUM 更优。</translation>
    </message>
    <message>
        <source>BLOSUM, RBLOSUM and CorBLOSUM from three BLOCKS releases, on 51 ASTRAL libraries. The 18 matrices are built in; BLOCKS is needed only to derive them again.</source>
        <translation>由三个 BLOCKS 版本得到的 BLOSUM、RBLOSUM 和 CorBLOSUM，在 51 个 ASTRAL 序列库上测试。这 18 个矩阵已内置；只有重新推导时才需要 BLOCKS。</translation>
    </message>
    <message>
        <source>The three best PFASUM matrices against 16 standard ones, on three ASTRAL libraries and three alignment benchmarks.</source>
        <translation>三个最佳 PFASUM 矩阵与 16 个标准矩阵，在三个 ASTRAL 序列库和三个比对基准上比较。</translation>
    </message>
    <message>
        <source>There is no ready study named %1</source>
        <translation>没有名为 %1 的预设研究</translation>
    </message>
    <message>
        <source>does not exist</source>
        <translation>不存在</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1, %2 rounds</source>
        <translation>%1，%2 轮</translation>
    </message>
    <message>
        <source>%1, two-way</source>
        <translation>%1，双向</translation>
    </message>
    <message>
        <source>%1, neighbours</source>
        <translation>%1，近邻</translation>
    </message>
    <message>
        <source>The stored hits do not belong to this library</source>
        <translation>已存储的命中不属于此序列库</translation>
    </message>
    <message>
        <source>not significant</source>
        <translation>不显著</translation>
    </message>
    <message>
        <source>A is better</source>
        <translation>A 更优</translation>
    </message>
    <message>
        <source>B is better</source>
        <translation>B 更优</translation>
    </message>
    <message>
        <source>Only a sample of whole superfamilies with about %1 sequences was searched.</source>
        <translation>仅搜索了由完整超家族组成、约含 %1 条序列的样本。</translation>
    </message>
    <message>
        <source>Profile searches ran for up to %1 rounds (Altschul et al. 1997).</source>
        <translation>序列谱搜索最多进行 %1 轮（Altschul 等，1997）。</translation>
    </message>
    <message>
        <source>Two-way statistics also standardise each subject&apos;s scores over all queries.</source>
        <translation>双向统计还将每条目标序列在所有查询中的得分标准化。</translation>
    </message>
    <message>
        <source>Neighbour statistics standardise each subject&apos;s scores over all queries, and move up pairs that share significant hits.</source>
        <translation>近邻统计将每条目标序列在所有查询中的得分标准化，并提升具有共同显著命中的序列对的排名。</translation>
    </message>
    <message>
        <source>Hits within a superfamily counted as true, other hits within a fold were ignored, and all the rest counted as errors.</source>
        <translation>同一超家族内的命中计为正确，同一折叠类型内的其他命中忽略不计，其余均计为错误。</translation>
    </message>
    <message>
        <source>Hits within a superfamily counted as true and all others as errors.</source>
        <translation>同一超家族内的命中计为正确，其余均计为错误。</translation>
    </message>
    <message>
        <source>%1 was the measure (Brenner et al. 1998; Green and Brenner 2002), as in Hess et al. (2016) and Keul et al. (2017).</source>
        <translation>评价指标为%1（Brenner 等，1998；Green 和 Brenner，2002），与 Hess 等（2016）和 Keul 等（2017）相同。</translation>
    </message>
    <message>
        <source>Linear coverage</source>
        <translation>线性覆盖率</translation>
    </message>
    <message>
        <source>Plain coverage</source>
        <translation>简单覆盖率</translation>
    </message>
    <message>
        <source>Quadratic coverage</source>
        <translation>二次覆盖率</translation>
    </message>
    <message>
        <source>%1 at %2 errors per query</source>
        <translation>每查询错误数为 %2 时的%1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 and %2 do not differ significantly: the 95% interval is %3 to %4.</source>
        <translation>%1与 %2无显著差异：95% 区间为 %3 至 %4。</translation>
    </message>
    <message>
        <source>%1 is better than %2: the 95% interval is %3 to %4.</source>
        <translation>%1优于 %2：95% 区间为 %3 至 %4。</translation>
    </message>
    <message>
        <source>%1 is worse than %2: the 95% interval is %3 to %4.</source>
        <translation>%1劣于 %2：95% 区间为 %3 至 %4。</translation>
    </message>
    <message>
        <source>On %1, %2 has the highest coverage, %3.</source>
        <translation>在 %1 上，%2 的覆盖率最高，为 %3。</translation>
    </message>
    <message>
        <source>Preview on a sample of whole superfamilies with about %1 sequences. Its coverage is not that of the whole library.</source>
        <translation>这是在由完整超家族组成、约含 %1 条序列的样本上的预览，其覆盖率不代表整个序列库。</translation>
    </message>
    <message>
        <source>The hits of %1 on %2 run out before the errors allowed; a search to a higher E-value may find more.</source>
        <translation>%1 在 %2 上的命中在达到允许的错误数之前就已用尽；放宽 E 值上限再搜索，可能找到更多。</translation>
    </message>
    <message>
        <source>Best settings</source>
        <translation>最佳设置</translation>
    </message>
    <message>
        <source>A gap of length k costs open + k × extend</source>
        <translation>长度为 k 的空位罚分为“开放 + k × 延伸”</translation>
    </message>
    <message>
        <source>Quadratic</source>
        <translation>二次</translation>
    </message>
    <message>
        <source>The share of homologs found, each superfamily counting alike</source>
        <translation>找到的同源序列比例，各超家族权重相同</translation>
    </message>
    <message>
        <source>With the gap costs picked on one half of the folds and scored on the other</source>
        <translation>在一半折叠类型上选定空位罚分，在另一半上评分</translation>
    </message>
    <message>
        <source>95% from</source>
        <translation>95% 下限</translation>
    </message>
    <message>
        <source>The bootstrap interval of this coverage alone</source>
        <translation>该覆盖率自身的自助法区间</translation>
    </message>
    <message>
        <source>95% to</source>
        <translation>95% 上限</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>The share of homologs found, each sequence counting alike</source>
        <translation>找到的同源序列比例，各序列权重相同</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>The share of homologs found, each pair counting alike</source>
        <translation>找到的同源序列比例，各序列对权重相同</translation>
    </message>
    <message>
        <source>True hits</source>
        <translation>正确命中</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置数</translation>
    </message>
    <message>
        <source>The gap settings that are finished</source>
        <translation>已完成的空位罚分设置</translation>
    </message>
    <message>
        <source>Paired comparisons</source>
        <translation>配对比较</translation>
    </message>
    <message>
        <source>Paired comparisons with the best</source>
        <translation>与最佳者的配对比较</translation>
    </message>
    <message>
        <source>The difference of the two coverages</source>
        <translation>两个覆盖率之差</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>The mean difference over the bootstrap rounds</source>
        <translation>自助法各轮差值的均值</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Paired Z</source>
        <translation>配对 Z 值</translation>
    </message>
    <message>
        <source>The mean difference over its standard deviation</source>
        <translation>差值的均值除以其标准差</translation>
    </message>
    <message>
        <source>Z as published</source>
        <translation>论文的 Z 值</translation>
    </message>
    <message>
        <source>The papers&apos; statistic, which calls almost any difference significant</source>
        <translation>论文所用的统计量，它几乎把任何差异都判为显著</translation>
    </message>
    <message>
        <source>At least as good, by Z as published</source>
        <translation>持平或更优（按论文的 Z 值）</translation>
    </message>
    <message>
        <source>The percentage of the %1 libraries on which the row&apos;s matrix is at least as good as the one with the column&apos;s number. An insignificant difference counts as a tie.</source>
        <translation>在 %1 个序列库中，该行矩阵不逊于该列编号所指矩阵的序列库所占百分比。差异不显著计为持平。</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>Search benchmark: %1</source>
        <translation>搜索基准测试：%1</translation>
    </message>
    <message>
        <source>Unfinished: %1 of %2 searches are done.</source>
        <translation>尚未完成：%2 次搜索中已完成 %1 次。</translation>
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
        <source>%1 days</source>
        <translation>%1 天</translation>
    </message>
    <message>
        <source>A name cannot be empty</source>
        <translation>名称不能为空</translation>
    </message>
    <message>
        <source>The name %1 is taken</source>
        <translation>名称 %1 已被占用</translation>
    </message>
    <message>
        <source>is not built in</source>
        <translation>不是内置数据</translation>
    </message>
    <message>
        <source>%1 is missing or cannot be read</source>
        <translation>%1 缺失或无法读取</translation>
    </message>
    <message>
        <source>%1 has changed since it joined the study</source>
        <translation>%1 在加入研究后已被更改</translation>
    </message>
    <message>
        <source>%1, so the results for %2 are left out</source>
        <translation>%1，因此略去 %2 的结果</translation>
    </message>
    <message>
        <source>%1 has a value that it cannot have</source>
        <translation>%1 的取值无效</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>缺少 %1</translation>
    </message>
    <message>
        <source>this is not a study, or it is damaged</source>
        <translation>这不是研究文件，或文件已损坏</translation>
    </message>
    <message>
        <source>the study has format version %1, and this LogOdds reads up to version %2. Open it with a newer LogOdds</source>
        <translation>该研究的格式版本为 %1，而此 LogOdds 最高只能读取版本 %2。请用更新的 LogOdds 打开</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Checksums are XXH3-128.</source>
        <translation>校验和算法为 XXH3-128。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Checksum</source>
        <translation>校验和</translation>
    </message>
    <message>
        <source>%1 without clustering, from %2</source>
        <translation>%1，不聚类，来自 %2</translation>
    </message>
    <message>
        <source>%1 at %2% from %3</source>
        <translation>%1，阈值 %2%，来自 %3</translation>
    </message>
    <message>
        <source>%1, families left out: %2</source>
        <translation>%1，已排除的家族：%2</translation>
    </message>
    <message>
        <source>Matrices</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>出处</translation>
    </message>
    <message>
        <source>Units per bit</source>
        <translation>每比特单位数</translation>
    </message>
    <message>
        <source>Entropy (bits)</source>
        <translation>熵（比特）</translation>
    </message>
    <message>
        <source>Checksum of the scores</source>
        <translation>得分的校验和</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation>基准测试</translation>
    </message>
    <message>
        <source>Bootstrap rounds</source>
        <translation>自助法轮数</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Versions, checksums and seeds</source>
        <translation>版本、校验和与随机种子</translation>
    </message>
    <message>
        <source>LogOdds %1, search method version %2, study format version %3.</source>
        <translation>LogOdds %1，搜索方法版本 %2，研究格式版本 %3。</translation>
    </message>
    <message>
        <source>%1 is listed twice</source>
        <translation>%1 被重复列出</translation>
    </message>
    <message>
        <source>The study holds nothing named %1</source>
        <translation>研究中没有名为 %1 的项目</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3, not %4</source>
        <translation>%1必须在 %2 到 %3 之间，不能是 %4</translation>
    </message>
    <message>
        <source>A gap grid needs both opening and extension costs</source>
        <translation>罚分网格须同时包含开放罚分和延伸罚分</translation>
    </message>
    <message>
        <source>The costs of a gap grid must rise</source>
        <translation>罚分网格中的罚分必须递增</translation>
    </message>
    <message>
        <source>The number of bootstrap rounds</source>
        <translation>自助法轮数</translation>
    </message>
    <message>
        <source>The matrix %1 is damaged</source>
        <translation>矩阵 %1 已损坏</translation>
    </message>
    <message>
        <source>A benchmark needs at least one way of searching</source>
        <translation>基准测试至少需要一种搜索方式</translation>
    </message>
    <message>
        <source>Errors per query</source>
        <translation>每查询错误数</translation>
    </message>
    <message>
        <source>The size of a preview</source>
        <translation>预览规模</translation>
    </message>
    <message>
        <source>The threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Waiting for another process that works on this study</source>
        <translation>正在等待处理此研究的另一个进程</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>第 %1 项，共 %2 项：%3</translation>
    </message>
    <message>
        <source>How many clusters are there?</source>
        <translation>共有多少个簇？</translation>
    </message>
    <message>
        <source>What is the weight of rows %1 and %2?</source>
        <translation>第 %1 行与第 %2 行这一对的权重是多少？</translation>
    </message>
    <message>
        <source>What is the weighted count of the pair %1?</source>
        <translation>残基对 %1 的加权计数是多少？</translation>
    </message>
    <message>
        <source>What is the weighted count of all pairs?</source>
        <translation>所有残基对的加权计数之和是多少？</translation>
    </message>
    <message>
        <source>What is the background frequency of %1?</source>
        <translation>%1 的背景频率是多少？</translation>
    </message>
    <message>
        <source>What is the score of %1 in half bits?</source>
        <translation>以半比特为单位，%1 的得分是多少？</translation>
    </message>
    <message>
        <source>Align %1 (columns) with %2 (rows) under BLOSUM62. A gap of length k costs %3 + k × %4. Row 0 and column 0 are the margins.</source>
        <translation>用 BLOSUM62 比对 %1（列）与 %2（行）。长度为 k 的空位罚分为 %3 + k × %4。第 0 行和第 0 列是边界。</translation>
    </message>
    <message>
        <source>What does the local table hold in row %1 (%2), column %3 (%4)?</source>
        <translation>局部比对得分表中，第 %1 行（%2）、第 %3 列（%4）的值是多少？</translation>
    </message>
    <message>
        <source>What is the score of the best local alignment?</source>
        <translation>最优局部比对的得分是多少？</translation>
    </message>
    <message>
        <source>What does the global table hold in row %1 (%2), column %3 (%4)?</source>
        <translation>全局比对得分表中，第 %1 行（%2）、第 %3 列（%4）的值是多少？</translation>
    </message>
    <message>
        <source>What is the score of the best global alignment?</source>
        <translation>最优全局比对的得分是多少？</translation>
    </message>
    <message>
        <source>The scores of %1 are no log-odds, so nothing can evolve under them</source>
        <translation>%1 的得分不是对数几率，因此无法据此模拟进化</translation>
    </message>
    <message>
        <source>“%1” is not an amino acid, B, Z, J, X or a gap.</source>
        <translation>“%1”不是氨基酸，也不是 B、Z、J、X 或空位。</translation>
    </message>
    <message>
        <source>A lesson takes at most %1 rows.</source>
        <translation>课程中最多可输入 %1 行。</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>第 %1 行第 %2 列：%3</translation>
    </message>
    <message>
        <source>A lesson takes at most %1 columns.</source>
        <translation>课程中最多可输入 %1 列。</translation>
    </message>
    <message>
        <source>Row %1 has only gaps.</source>
        <translation>第 %1 行只有空位。</translation>
    </message>
    <message>
        <source>Type at least two rows, one on each line.</source>
        <translation>请至少输入两条序列，每条占一行。</translation>
    </message>
    <message>
        <source>Row %1 has length %2, but the block is %3 wide.</source>
        <translation>第 %1 行的长度为 %2，而区块宽度为 %3。</translation>
    </message>
    <message>
        <source>Type a sequence.</source>
        <translation>请输入一条序列。</translation>
    </message>
    <message>
        <source>Position %1: %2</source>
        <translation>第 %1 位：%2</translation>
    </message>
    <message>
        <source>This figure takes at most %1 residues.</source>
        <translation>此图最多可容纳 %1 个残基。</translation>
    </message>
    <message>
        <source>↖ Pair %1 with %2: %3</source>
        <translation>↖ %1 与 %2 配对：%3</translation>
    </message>
    <message>
        <source>↑ Gap of %1 from above: %2</source>
        <translation>↑ 上方空位（长 %1）：%2</translation>
    </message>
    <message>
        <source>← Gap of %1 from the left: %2</source>
        <translation>← 左侧空位（长 %1）：%2</translation>
    </message>
    <message>
        <source>Rows %1 and %2 agree in %3 of %4 columns, which is %5%.</source>
        <translation>第 %1 行与第 %2 行在 %4 列中有 %3 列相同，即 %5%。</translation>
    </message>
    <message>
        <source>%1% of %2 columns is %3, so %4 links rows that agree in %5 or more.</source>
        <translation>%2 列的 %1% 是 %3，因此 %4 连接至少有 %5 列相同的行。</translation>
    </message>
    <message>
        <source>Clusters: %1</source>
        <translation>簇：%1</translation>
    </message>
    <message>
        <source>Rows %1 and %2 are in one cluster, so their weight is 0.</source>
        <translation>第 %1 行与第 %2 行同属一个簇，因此权重为 0。</translation>
    </message>
    <message>
        <source>Of rows %1 and %2, BLOSUM looks only at the later. Its cluster has size %3, so the weight is %4.</source>
        <translation>对于第 %1 行和第 %2 行，BLOSUM 只看靠后的一行。它所在簇的大小为 %3，因此权重为 %4。</translation>
    </message>
    <message>
        <source>Rows %1 and %2 are in clusters of size %3 and %4, so their weight is 1/(%3 × %4) = %5.</source>
        <translation>第 %1 行与第 %2 行所在簇的大小分别为 %3 和 %4，因此权重为 1/(%3 × %4) = %5。</translation>
    </message>
    <message>
        <source>No column shows %1 in rows of different clusters, so its count is 0.</source>
        <translation>没有哪一列在不同簇的行之间出现 %1，因此其计数为 0。</translation>
    </message>
    <message>
        <source>%1 occurs in rows %2. Each adds its columns times its weight:</source>
        <translation>%1 出现在以下各对行中：%2。每对行贡献的计数为列数乘以权重：</translation>
    </message>
    <message>
        <source>All pairs: %1</source>
        <translation>所有残基对：%1</translation>
    </message>
    <message>
        <source>Observed %1: %2 ÷ %3 = %4</source>
        <translation>%1 的观测频率：%2 ÷ %3 = %4</translation>
    </message>
    <message>
        <source>Expected %1: %2 × %3 = %4</source>
        <translation>%1 的期望频率：%2 × %3 = %4</translation>
    </message>
    <message>
        <source>Odds of %1: %2 ÷ %3 = %4</source>
        <translation>%1 的几率：%2 ÷ %3 = %4</translation>
    </message>
    <message>
        <source>log₂(%1) = %2 bits</source>
        <translation>log₂(%1) = %2 比特</translation>
    </message>
    <message>
        <source>Score of %1: %2 × %3 = %4, which rounds to %5.</source>
        <translation>%1 的得分：%2 × %3 = %4，取整为 %5。</translation>
    </message>
    <message>
        <source>An alignment may start here at no cost, so the cell is 0.</source>
        <translation>比对可以从这里开始而不受罚分，因此该单元格为 0。</translation>
    </message>
    <message>
        <source>The margin is one gap of length %1: −(%2 + %1 × %3) = %4</source>
        <translation>边界相当于一个长度为 %1 的空位：−(%2 + %1 × %3) = %4</translation>
    </message>
    <message>
        <source>The cell takes the best of these and 0: %1</source>
        <translation>该单元格取以上各值与 0 中的最大值：%1</translation>
    </message>
    <message>
        <source>The cell takes the best: %1</source>
        <translation>该单元格取最大值：%1</translation>
    </message>
    <message>
        <source>No pair scores above 0, so the best local alignment is empty.</source>
        <translation>没有得分大于 0 的残基对，因此最优局部比对为空。</translation>
    </message>
    <message>
        <source>From the highest cell, the traceback aligns %1 with %2.</source>
        <translation>从得分最高的单元格回溯，得到 %1 与 %2 的比对。</translation>
    </message>
    <message>
        <source>From the last cell, the traceback aligns %1 with %2.</source>
        <translation>从最后一个单元格回溯，得到 %1 与 %2 的比对。</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>答案：%1</translation>
    </message>
    <message>
        <source>Writing worksheets</source>
        <translation>正在生成习题单</translation>
    </message>
    <message>
        <source>There is no matrix %1</source>
        <translation>没有矩阵 %1</translation>
    </message>
    <message>
        <source>The report is in %1</source>
        <translation>报告已保存到 %1</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>正在下载 %1</translation>
    </message>
    <message>
        <source>the download failed (%1)</source>
        <translation>下载失败（%1）</translation>
    </message>
    <message>
        <source>the server answered with status %1</source>
        <translation>服务器返回状态码 %1</translation>
    </message>
    <message>
        <source>%1.%2</source>
        <extracomment>The whole and the fractional digits of a number.</extracomment>
        <translation>%1.%2</translation>
    </message>
    <message>
        <source>the name &quot;%1 %2&quot; has a blank in it; write _ in its place</source>
        <translation>名称“%1 %2”中含有空格；请改用 _</translation>
    </message>
    <message>
        <source>its title says target frequencies, but they are not shares that sum to 1</source>
        <translation>标题说明是目标频率，但这些数值不是总和为 1 的比例</translation>
    </message>
    <message>
        <source>%1,%2</source>
        <extracomment>The thousands and the last three digits of a large number.</extracomment>
        <translation>%1,%2</translation>
    </message>
    <message>
        <source>lines outside the blocks skipped: %1, the first at line %2</source>
        <translation>已跳过区块之外的行：%1 行，第一处在第 %2 行</translation>
    </message>
    <message>
        <source>Pfam seeds current</source>
        <translation>Pfam 种子比对（最新）</translation>
    </message>
    <message>
        <source>Pfam seeds %1</source>
        <translation>Pfam 种子比对 %1</translation>
    </message>
    <message>
        <source>PFASUM11 to PFASUM100</source>
        <translation>PFASUM11 至 PFASUM100</translation>
    </message>
    <message>
        <source>something that is not gzipped follows the gzip data; &quot;gzip -dcf&quot; unpacks the file and keeps both parts</source>
        <translation>gzip 数据之后还有未经 gzip 压缩的内容；“gzip -dcf”可解压该文件并保留两部分</translation>
    </message>
    <message>
        <source>Files with a note like &quot;%1&quot;: %2, of which the first %3 are listed.</source>
        <translation>带有“%1”这类提示的文件共 %2 个，此处列出前 %3 个。</translation>
    </message>
    <message>
        <source>The scores are rounded; the format &quot;decimal&quot; keeps them as they are</source>
        <translation>得分已取整；“decimal”格式可保留原值</translation>
    </message>
    <message>
        <source>This layout has four decimals, too few to give every score back; sij keeps them</source>
        <translation>此格式只有四位小数，不足以还原每个得分；sij 可保留它们</translation>
    </message>
    <message>
        <source>Gaps of %1 had the highest coverage of %2 settings on %3, in the benchmark “%4”.</source>
        <translation>在基准测试“%4”中，空位罚分 %1 在 %3 上的覆盖率是 %2 种设置中最高的。</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Pfam seeds</source>
        <translation>Pfam 种子比对</translation>
    </message>
    <message>
        <source>Other Pfam families</source>
        <translation>其他 Pfam 家族</translation>
    </message>
    <message>
        <source>Swiss-Prot sample</source>
        <translation>Swiss-Prot 样本</translation>
    </message>
    <message>
        <source>Example searches</source>
        <translation>示例搜索</translation>
    </message>
    <message>
        <source>Example families</source>
        <translation>示例家族</translation>
    </message>
    <message>
        <source>Example alignments</source>
        <translation>示例比对</translation>
    </message>
    <message>
        <source>%1 The columns are the %2 with the highest mean coverage.</source>
        <translation>%1各列为平均覆盖率最高的 %2 个。</translation>
    </message>
    <message>
        <source>With so few families, the true intervals are wider still.</source>
        <translation>家族如此之少，真实的区间还要更宽。</translation>
    </message>
    <message>
        <source>a sample of %1</source>
        <translation>%1 的样本</translation>
    </message>
    <message>
        <source>is a pipe or a device, and a study needs data that it can read again; save it to a file</source>
        <translation>是管道或设备，而研究需要能重复读取的数据；请先保存为文件</translation>
    </message>
    <message>
        <source>The output would replace %1, which is an input; choose another name</source>
        <translation>输出会覆盖输入文件 %1；请另选名称</translation>
    </message>
    <message>
        <source>is a pipe, which can be read only once, and it is needed twice; save it to a file</source>
        <translation>是只能读取一次的管道，但需要读取两次；请先保存为文件</translation>
    </message>
    <message>
        <source>Two outputs would replace each other in %1; choose another name for one</source>
        <translation>两个输出会在 %1 中相互覆盖；请为其中一个另选名称</translation>
    </message>
    <message>
        <source>pairs without a value get the mean of the other exchanges, %1: %2</source>
        <translation>没有数值的残基对取其他替换的平均值 %1：%2</translation>
    </message>
    <message>
        <source>these are GenPept entries, not an alignment; align them first</source>
        <translation>这些是 GenPept 条目，不是比对；请先进行比对</translation>
    </message>
    <message>
        <source>Insert columns, which hold only lower case and gaps, left out: %1.</source>
        <translation>已略去只含小写字母和空位的插入列：%1。</translation>
    </message>
    <message>
        <source>the archive has a password; unpack it first</source>
        <translation>压缩包有密码；请先解压</translation>
    </message>
    <message>
        <source>something else follows the compressed data</source>
        <translation>压缩数据之后还有其他内容</translation>
    </message>
    <message>
        <source>the archive is cut off or damaged; download or copy it again</source>
        <translation>压缩包不完整或已损坏；请重新下载或复制</translation>
    </message>
    <message>
        <source>there are no &quot;&gt;name&quot; lines to part them, so the layout of its %1 lines decides the number of sequences: %2</source>
        <translation>没有用于分隔的“&gt;名称”行，因此按这 %1 行的排列确定序列数：%2</translation>
    </message>
    <message>
        <source>this BLC column has %1 cells, but there are %2 names</source>
        <translation>这一 BLC 列有 %1 格，但名称有 %2 个</translation>
    </message>
    <message>
        <source>the BLC columns that start here have no closing *; the file may be cut off</source>
        <translation>从此处开始的 BLC 列缺少结尾的 *；文件可能不完整</translation>
    </message>
    <message>
        <source>dots read as the first row&apos;s residue: %1</source>
        <translation>按第一行残基读取的点号：%1</translation>
    </message>
    <message>
        <source>frameshifts (!) read as gaps: %1</source>
        <translation>按空位读取的移码（!）：%1</translation>
    </message>
    <message>
        <source>the last command has no closing semicolon; the file may be cut off</source>
        <translation>最后一条命令缺少结尾的分号；文件可能不完整</translation>
    </message>
    <message>
        <source>the data type is %1, not protein</source>
        <translation>数据类型是 %1，不是蛋白质</translation>
    </message>
    <message>
        <source>HH-suite&apos;s rows of structure or consensus skipped: %1</source>
        <translation>已跳过 HH-suite 的结构行或共有序列行：%1</translation>
    </message>
    <message>
        <source>nucleic acids (mol:na) skipped: %1</source>
        <translation>已跳过核酸（mol:na）：%1</translation>
    </message>
    <message>
        <source>placeholder records skipped: %1, the first saying &quot;%2&quot;</source>
        <translation>已跳过占位记录：%1，第一条为“%2”</translation>
    </message>
    <message>
        <source>it is packed too many times over; unpack it first</source>
        <translation>嵌套压缩的层数过多；请先解压</translation>
    </message>
    <message>
        <source>the file expands more than %1 times, as real data does not; if it is sound, unpack it first</source>
        <translation>文件解压后膨胀超过 %1 倍，真实数据不会如此；若文件无误，请先解压</translation>
    </message>
    <message>
        <source>this is only a link; pack the file itself, or unpack the archive</source>
        <translation>这只是一个链接；请打包文件本身，或先解压</translation>
    </message>
    <message>
        <source>the archive holds no files</source>
        <translation>压缩包中没有文件</translation>
    </message>
    <message>
        <source>none of its %1 files can be used; the first is %2</source>
        <translation>其中 %1 个文件都无法使用；第一个是 %2</translation>
    </message>
    <message>
        <source>%1: files of other kinds skipped: %2 (%3)</source>
        <translation>%1：已跳过其他类型的文件：%2（%3）</translation>
    </message>
    <message>
        <source>entry %1 has %2 residues, but its LOCUS line says %3</source>
        <translation>条目 %1 有 %2 个残基，但其 LOCUS 行写的是 %3</translation>
    </message>
    <message>
        <source>the entry that starts here has no closing //; the file may be cut off</source>
        <translation>从此处开始的条目缺少结尾的 //；文件可能不完整</translation>
    </message>
    <message>
        <source>a GenPept entry starts with a LOCUS line, unlike &quot;%1&quot;</source>
        <translation>GenPept 条目应以 LOCUS 行开头，而不是“%1”</translation>
    </message>
    <message>
        <source>the header names no column of E-values</source>
        <translation>表头中没有 E 值列</translation>
    </message>
    <message>
        <source>the E-values are taken from column %1</source>
        <translation>E 值取自第 %1 列</translation>
    </message>
    <message>
        <source>no value is below 1</source>
        <translation>没有小于 1 的值</translation>
    </message>
    <message>
        <source>self-hits have higher values than other hits</source>
        <translation>自身命中的值高于其他命中</translation>
    </message>
    <message>
        <source>all values are whole numbers</source>
        <translation>所有值都是整数</translation>
    </message>
    <message>
        <source>no value lies between 0 and 0.001</source>
        <translation>没有介于 0 和 0.001 之间的值</translation>
    </message>
    <message>
        <source>column %1 holds no E-values, as %2; name the columns in a header row</source>
        <translation>第 %1 列不是 E 值，因为%2；请用表头行注明各列</translation>
    </message>
    <message>
        <source>lines of text among the hits skipped: %1</source>
        <translation>已跳过夹在命中之间的文本行：%1</translation>
    </message>
    <message>
        <source>the names are taken from the second column, and the labels from the first</source>
        <translation>名称取自第二列，标签取自第一列</translation>
    </message>
    <message>
        <source>this is UTF-16 text without a byte order mark; save it as UTF-8</source>
        <translation>这是没有字节顺序标记的 UTF-16 文本；请另存为 UTF-8</translation>
    </message>
    <message>
        <source>this archive is none of gzip, bzip2, xz, zstd, zip and tar; unpack it first</source>
        <translation>此压缩包不是 gzip、bzip2、xz、zstd、zip 或 tar；请先解压</translation>
    </message>
    <message>
        <source>the archive also holds &quot;%1&quot;, but one file is needed; unpack it first</source>
        <translation>压缩包中还有“%1”，但只需要一个文件；请先解压</translation>
    </message>
    <message>
        <source>this is a workbook or a word-processor file; copy and paste its content, or save it as CSV or plain text</source>
        <translation>这是工作簿或字处理文档；请复制并粘贴其内容，或另存为 CSV 或纯文本</translation>
    </message>
    <message>
        <source>the columns are wrapped, and the rows differ from those above</source>
        <translation>各列被折行，且这些行与上方的行不一致</translation>
    </message>
    <message>
        <source>a pair has several numbers; keep one, or title its column &quot;score&quot;</source>
        <translation>一个残基对有多个数值；请只保留一个，或将其所在列命名为“score”</translation>
    </message>
    <message>
        <source>the pair %1-%2 has no score</source>
        <translation>残基对 %1-%2 没有得分</translation>
    </message>
    <message>
        <source>the score %1 is beyond the limit of %2 either way; use a coarser unit, or divide counts by their sum</source>
        <translation>得分 %1 超出 ±%2 的范围；请使用更粗的单位，或将计数除以其总和</translation>
    </message>
    <message>
        <source>the columns have no labels; add a line of letters such as &quot;A R N D ...&quot;</source>
        <translation>各列没有标注；请添加一行字母，如“A R N D ...”</translation>
    </message>
    <message>
        <source>this is a rate model in PAML&apos;s format, not a score matrix: it has exchange rates, which give scores only at a chosen evolutionary distance</source>
        <translation>这是 PAML 格式的速率模型，不是得分矩阵：其替换速率只有在选定进化距离后才能给出得分</translation>
    </message>
    <message>
        <source>it holds %1 matrices; choose one by its accession, as in %2:%3</source>
        <translation>其中有 %1 个矩阵；请按登录号选择一个，如 %2:%3</translation>
    </message>
    <message>
        <source>it has no AAindex entry %1</source>
        <translation>其中没有 AAindex 条目 %1</translation>
    </message>
    <message>
        <source>it has no AAindex entry %1; these mention it: %2</source>
        <translation>其中没有 AAindex 条目 %1；以下条目提到了它：%2</translation>
    </message>
    <message>
        <source>one triangle is empty or all zero, so it is taken from the other</source>
        <translation>一个三角区为空或全为零，因此取自另一个三角区</translation>
    </message>
    <message>
        <source>the columns have no labels, and are taken in the order of the rows</source>
        <translation>各列没有标注，按行的顺序读取</translation>
    </message>
    <message>
        <source>a NEXUS matrix that is transposed or has no names is not read; save it as FASTA</source>
        <translation>不读取转置的或没有名称的 NEXUS 矩阵；请另存为 FASTA</translation>
    </message>
    <message>
        <source>the matrix that starts here has no closing semicolon; the file may be cut off</source>
        <translation>从此处开始的矩阵缺少结尾的分号；文件可能不完整</translation>
    </message>
    <message>
        <source>the NEXUS block has no matrix; the file may be cut off</source>
        <translation>NEXUS 块中没有矩阵；文件可能不完整</translation>
    </message>
    <message>
        <source>this NEXUS file has no DATA or CHARACTERS block</source>
        <translation>此 NEXUS 文件没有 DATA 或 CHARACTERS 块</translation>
    </message>
    <message>
        <source>sequences read from three-letter codes: %1</source>
        <translation>从三字母代码读取的序列：%1</translation>
    </message>
    <message>
        <source>these are not several aligned rows, one a line; align them first, or give each row a line &quot;&gt;name&quot; as in FASTA</source>
        <translation>这不是每行一条的已比对序列；请先比对，或像 FASTA 那样为每条序列加一行“&gt;名称”</translation>
    </message>
    <message>
        <source>the rows are in three-letter codes; write one letter for each residue</source>
        <translation>各行使用三字母代码；请每个残基写一个字母</translation>
    </message>
    <message>
        <source>&quot;%1&quot; starts none of the formats that are read: FASTA, Stockholm, BLOCKS, Clustal, MSF, PHYLIP, NEXUS, MEGA, BLC, Swiss-Prot, GenPept and tables</source>
        <translation>“%1”不是任何可读格式的开头：FASTA、Stockholm、BLOCKS、Clustal、MSF、PHYLIP、NEXUS、MEGA、BLC、Swiss-Prot、GenPept 和表格</translation>
    </message>
    <message>
        <source>no column holds residues; give that column the title &quot;sequence&quot;</source>
        <translation>没有哪一列含有残基；请将该列命名为“sequence”</translation>
    </message>
    <message>
        <source>the UTF-16 text is damaged or cut off</source>
        <translation>UTF-16 文本已损坏或不完整</translation>
    </message>
    <message>
        <source>%1 is unfit for local alignment: no score is above 0. Add a constant that makes the identities positive and leaves the expected score negative</source>
        <translation>%1 不适合局部比对：没有大于 0 的得分。请加上一个常数，使相同残基得分为正，而期望得分仍为负</translation>
    </message>
    <message>
        <source>%1 holds probabilities, not scores. Divide each by the background frequency and take the logarithm, or give the pairs&apos; target frequencies, which sum to 1</source>
        <translation>%1 中是概率而不是得分。请将每个值除以背景频率再取对数，或给出总和为 1 的残基对目标频率</translation>
    </message>
    <message>
        <source>%1 holds odds ratios, not scores. Take their logarithms, such as 2 log2(odds)</source>
        <translation>%1 中是几率比而不是得分。请取对数，如 2 log2(几率)</translation>
    </message>
    <message>
        <source>%1 holds counts, not scores. Divide each by their sum, and the file is read as target frequencies</source>
        <translation>%1 中是计数而不是得分。将每个值除以总和后，文件会按目标频率读取</translation>
    </message>
    <message>
        <source>The decimals of %1 are rounded to whole scores: by %2 on average and %3 at most, where the scores run from %4 to %5</source>
        <translation>%1 的小数被舍入为整数得分：平均改变 %2，最多 %3，得分范围为 %4 到 %5</translation>
    </message>
    <message>
        <source>These scores are unfit for local alignment, so there are no E-values. Use a matrix of log-odds, whose expected score is negative and whose identities score above 0</source>
        <translation>这些得分不适合局部比对，因此没有 E 值。请使用期望得分为负、相同残基得分大于 0 的对数几率矩阵</translation>
    </message>
    <message>
        <source>At gap costs of %1 alignments are not local: chance scores grow with the sequences&apos; length, so there are no E-values. Use higher costs, such as %2</source>
        <translation>空位罚分为 %1 时比对不是局部的：随机得分随序列长度增长，因此没有 E 值。请使用更高的罚分，如 %2</translation>
    </message>
    <message>
        <source>Chance alignments are not local under these scores and gap costs, so SSEARCH&apos;s E-values are too small</source>
        <translation>在这些得分和空位罚分下随机比对不是局部的，因此 SSEARCH 的 E 值偏小</translation>
    </message>
    <message>
        <source>SSEARCH&apos;s fit disagrees with the checked fit by more than 100 times in the E-value, as it does where a library is rich in relatives or duplicates. Use the checked statistics</source>
        <translation>SSEARCH 的拟合与经校验的拟合在 E 值上相差 100 倍以上，序列库富含同源或重复序列时就会如此。请使用经校验的统计</translation>
    </message>
    <message>
        <source>SSEARCH&apos;s fit never finds a subject of under 10 residues. The checked statistics do</source>
        <translation>SSEARCH 的拟合找不到少于 10 个残基的目标序列，经校验的统计则可以</translation>
    </message>
    <message>
        <source>Tags and stretches of low complexity in the queries count for the scores, but not for the E-values</source>
        <translation>查询序列中的标签肽和低复杂度区计入得分，但不计入 E 值</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1（来自 %2）</translation>
    </message>
    <message>
        <source>Tags and stretches of low complexity were masked, and scores were ranked by an extreme-value fit to shuffled sequences, refined by the library&apos;s own scores where they agreed with it.</source>
        <translation>屏蔽了标签肽和低复杂度区，并按对随机打乱序列的极值拟合对得分排序；序列库自身的得分与之相符时，用其加以修正。</translation>
    </message>
    <message>
        <source>Scores were ranked by their regression on length, as in SSEARCH (Pearson 1998).</source>
        <translation>与 SSEARCH 一样，得分按其对长度的回归排序（Pearson 1998）。</translation>
    </message>
    <message>
        <source>%1, SSEARCH&apos;s fit</source>
        <translation>%1，SSEARCH 拟合</translation>
    </message>
    <message>
        <source>the matrix</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>the library</source>
        <translation>序列库</translation>
    </message>
    <message>
        <source>Counts gap-free blocks as the 1992 program did: the threshold is rounded down, and a pair is weighted by only one of its two clusters.</source>
        <translation>像 1992 年的程序那样统计无空位区块：阈值向下取整，残基对只按两个簇中的一个加权。</translation>
    </message>
    <message>
        <source>BLOSUM with each pair weighted by both of its clusters.</source>
        <translation>每个残基对按两个簇加权的 BLOSUM。</translation>
    </message>
    <message>
        <source>Counts gap-free blocks, as BLOSUM was meant to.</source>
        <translation>按 BLOSUM 的本意统计无空位区块。</translation>
    </message>
    <message>
        <source>Counts every column, also with gaps, and divides a family by its rows.</source>
        <translation>统计每一列（包括含空位的列），并将家族的计数除以其行数。</translation>
    </message>
    <message>
        <source>they are alike, but not in the same columns</source>
        <translation>它们彼此相似，但不在相同的列上</translation>
    </message>
    <message>
        <source>the residues in a column agree hardly better than by chance</source>
        <translation>同一列残基的一致程度几乎不高于随机</translation>
    </message>
    <message>
        <source>The rows of these families look unaligned: %1. Align each family first, with MUSCLE or MAFFT</source>
        <translation>这些家族的行似乎未经比对：%1。请先用 MUSCLE 或 MAFFT 比对每个家族</translation>
    </message>
    <message>
        <source>The rows of %1 look unaligned: %2. Align related sequences first, with MUSCLE or MAFFT, or leave the family out</source>
        <translation>%1 的行似乎未经比对：%2。请先用 MUSCLE 或 MAFFT 比对同源序列，或排除该家族</translation>
    </message>
    <message>
        <source>there is only one label, so no hit can be an error. Add other superfamilies</source>
        <translation>只有一个标签，因此没有命中会是错误。请添加其他超家族</translation>
    </message>
    <message>
        <source>its superfamilies share residues, or a fold whose hits are ignored, so no hit can be an error. Add other superfamilies</source>
        <translation>其超家族共有残基，或同属一个命中被忽略的折叠，因此没有命中会是错误。请添加其他超家族</translation>
    </message>
    <message>
        <source>%1: pairs of families that share residues, and so are not each other&apos;s errors: %2, the first being %3 and %4</source>
        <translation>%1：共有残基、因而互不算作错误的家族对：%2，第一对是 %3 和 %4</translation>
    </message>
    <message>
        <source>The library has no superfamily &quot;%1&quot; to mark as related</source>
        <translation>序列库中没有可标记为同源的超家族“%1”</translation>
    </message>
    <message>
        <source>%1 can only be related to another superfamily</source>
        <translation>%1 只能与另一个超家族同源</translation>
    </message>
    <message>
        <source>With these superfamilies marked as related, no hit can be an error</source>
        <translation>将这些超家族标记为同源后，没有命中会是错误</translation>
    </message>
    <message>
        <source>there are more than %1 sequences, the most that is searched</source>
        <translation>序列超过 %1 条，这是可搜索的上限</translation>
    </message>
    <message>
        <source>A temporary file for what does not fit in memory cannot be used (%1). Set TMPDIR to a folder with enough room</source>
        <translation>无法使用临时文件存放内存容纳不下的数据（%1）。请将 TMPDIR 设为空间足够的文件夹</translation>
    </message>
    <message>
        <source>HMMER takes gap costs as probabilities, and has none for gaps so cheap; these are the nearest.</source>
        <translation>HMMER 以概率表示空位罚分，无法表示如此低的罚分；这里取最接近的值。</translation>
    </message>
    <message>
        <source>Gapped lambda and K: %1.</source>
        <translation>带空位的 lambda 和 K：%1。</translation>
    </message>
    <message>
        <source>If it is 1/K bit, add @K to the matrix&apos;s name in a command, or use Set Unit in the window&apos;s fact sheet.</source>
        <translation>若单位是 1/K 比特，请在命令中的矩阵名称后加 @K，或在窗口的“属性”中使用“设置单位”。</translation>
    </message>
    <message>
        <source>from its data</source>
        <translation>来自其数据</translation>
    </message>
    <message>
        <source>as published</source>
        <translation>按发表值</translation>
    </message>
    <message>
        <source>estimated from the scores</source>
        <translation>由得分估计</translation>
    </message>
    <message>
        <source>unknown; Robinson&apos;s stand in</source>
        <translation>未知；以 Robinson 的频率代替</translation>
    </message>
    <message>
        <source>unknown; Foldseek&apos;s stand in</source>
        <translation>未知；以 Foldseek 的频率代替</translation>
    </message>
    <message>
        <source>unknown; equal ones stand in</source>
        <translation>未知；以均等频率代替</translation>
    </message>
    <message>
        <source>unknown. %1</source>
        <translation>未知。%1</translation>
    </message>
    <message>
        <source>The unit of %1 is unknown, so 1/%2 bit stands in, as the spread of its scores suggests. %3</source>
        <translation>%1 的单位未知，根据其得分的离散程度以 1/%2 比特代替。%3</translation>
    </message>
    <message>
        <source>This needs the unit of %1, which is unknown. %2</source>
        <translation>这需要 %1 的单位，但其单位未知。%2</translation>
    </message>
    <message>
        <source>none at gap costs %1, where alignments are not local</source>
        <translation>空位罚分为 %1 时没有，因为比对不是局部的</translation>
    </message>
    <message>
        <source>%1 and %2 at gap costs %3</source>
        <translation>空位罚分为 %3 时为 %1 和 %2</translation>
    </message>
    <message>
        <source>Alphabet</source>
        <translation>字母表</translation>
    </message>
    <message>
        <source>What the letters stand for.</source>
        <translation>各字母代表什么。</translation>
    </message>
    <message>
        <source>How fast the chance of an ungapped score falls as the score rises.</source>
        <translation>无空位得分的出现概率随得分升高而下降的速度。</translation>
    </message>
    <message>
        <source>Gapped lambda and K</source>
        <translation>带空位的 lambda 和 K</translation>
    </message>
    <message>
        <source>being worked out…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Unrelated sequences of lengths m and n have about K m n exp(−lambda S) alignments that score S or more. Estimated from random sequences.</source>
        <translation>长度为 m 和 n 的无关序列约有 K m n exp(−lambda S) 个得分不低于 S 的比对。由随机序列估计。</translation>
    </message>
    <message>
        <source>Residue frequencies</source>
        <translation>残基频率</translation>
    </message>
    <message>
        <source>Where the background frequencies of the residues come from.</source>
        <translation>残基背景频率的来源。</translation>
    </message>
    <message>
        <source>%1% (estimated)</source>
        <translation>%1%（估计值）</translation>
    </message>
    <message>
        <source>The lowest and highest score among the residues.</source>
        <translation>残基之间的最低和最高得分。</translation>
    </message>
    <message>
        <source>Row *</source>
        <translation>* 行</translation>
    </message>
    <message>
        <source>a stop codon in translated DNA; kept for other programs, not used here</source>
        <translation>翻译后 DNA 中的终止密码子；为其他程序保留，此处不用</translation>
    </message>
    <message>
        <source>LogOdds drops a * that ends a sequence, and scores any other as X.</source>
        <translation>LogOdds 会去掉序列末尾的 *，其他位置的按 X 计分。</translation>
    </message>
    <message>
        <source>Pairs that the data never showed. Their scores come from pseudocounts.</source>
        <translation>数据中从未出现的残基对。其得分来自伪计数。</translation>
    </message>
    <message>
        <source>Pseudocounts</source>
        <translation>伪计数</translation>
    </message>
    <message>
        <source>%1 pairs</source>
        <translation>%1 对</translation>
    </message>
    <message>
        <source>Pairs of chance, with the data&apos;s own frequencies, that were added to the counts.</source>
        <translation>按数据自身频率生成并加入计数的随机残基对。</translation>
    </message>
    <message>
        <source>%1 is unfit for local alignment: its expected score of %2 is so near 0 that chance alignments run from end to end. Subtract %3 from every score</source>
        <translation>%1 不适合局部比对：其期望得分 %2 太接近 0，随机比对会从头延伸到尾。请从每个得分中减去 %3</translation>
    </message>
    <message>
        <source>A unit is 1/K bit for K from 0.01 to %1, not %2</source>
        <translation>单位是 1/K 比特，K 介于 0.01 和 %1 之间，而不是 %2</translation>
    </message>
    <message>
        <source>alanine</source>
        <translation>丙氨酸</translation>
    </message>
    <message>
        <source>arginine</source>
        <translation>精氨酸</translation>
    </message>
    <message>
        <source>asparagine</source>
        <translation>天冬酰胺</translation>
    </message>
    <message>
        <source>aspartate</source>
        <translation>天冬氨酸</translation>
    </message>
    <message>
        <source>cysteine</source>
        <translation>半胱氨酸</translation>
    </message>
    <message>
        <source>glutamine</source>
        <translation>谷氨酰胺</translation>
    </message>
    <message>
        <source>glutamate</source>
        <translation>谷氨酸</translation>
    </message>
    <message>
        <source>glycine</source>
        <translation>甘氨酸</translation>
    </message>
    <message>
        <source>histidine</source>
        <translation>组氨酸</translation>
    </message>
    <message>
        <source>isoleucine</source>
        <translation>异亮氨酸</translation>
    </message>
    <message>
        <source>leucine</source>
        <translation>亮氨酸</translation>
    </message>
    <message>
        <source>lysine</source>
        <translation>赖氨酸</translation>
    </message>
    <message>
        <source>methionine</source>
        <translation>甲硫氨酸</translation>
    </message>
    <message>
        <source>phenylalanine</source>
        <translation>苯丙氨酸</translation>
    </message>
    <message>
        <source>proline</source>
        <translation>脯氨酸</translation>
    </message>
    <message>
        <source>serine</source>
        <translation>丝氨酸</translation>
    </message>
    <message>
        <source>threonine</source>
        <translation>苏氨酸</translation>
    </message>
    <message>
        <source>tryptophan</source>
        <translation>色氨酸</translation>
    </message>
    <message>
        <source>tyrosine</source>
        <translation>酪氨酸</translation>
    </message>
    <message>
        <source>valine</source>
        <translation>缬氨酸</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one letter; name the letters of an alphabet as in H=helix,E=strand,C=coil</source>
        <translation>“%1”不是单个字母；请按 H=helix,E=strand,C=coil 的形式为字母命名</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no colour such as #d62728</source>
        <translation>“%1”不是 #d62728 这样的颜色</translation>
    </message>
    <message>
        <source>The name of %1 must be one line of at most %2 characters</source>
        <translation>%1 的名称必须是一行，最多 %2 个字符</translation>
    </message>
    <message>
        <source>An alphabet has letters from A to Z and digits, and &quot;%1&quot; is neither</source>
        <translation>字母表由 A 到 Z 的字母和数字组成，而“%1”两者都不是</translation>
    </message>
    <message>
        <source>The alphabet has %1 twice; capitals and small letters are the same</source>
        <translation>字母表中 %1 出现了两次；大小写视为相同</translation>
    </message>
    <message>
        <source>An alphabet is protein, dna, rna, 3di, or 2 to %1 letters, not %2</source>
        <translation>字母表应为 protein、dna、rna、3di 或 2 到 %1 个字母，而不是 %2</translation>
    </message>
    <message>
        <source>adenine</source>
        <translation>腺嘌呤</translation>
    </message>
    <message>
        <source>cytosine</source>
        <translation>胞嘧啶</translation>
    </message>
    <message>
        <source>guanine</source>
        <translation>鸟嘌呤</translation>
    </message>
    <message>
        <source>thymine</source>
        <translation>胸腺嘧啶</translation>
    </message>
    <message>
        <source>uracil</source>
        <translation>尿嘧啶</translation>
    </message>
    <message>
        <source>protein</source>
        <translation>蛋白质</translation>
    </message>
    <message>
        <source>Different alphabets cannot be combined: that of %1 is %2, and that of %3 is %4</source>
        <translation>不同的字母表不能混用：%1 的是 %2，%3 的是 %4</translation>
    </message>
    <message>
        <source>%1 is only for proteins, and the alphabet here is %2</source>
        <translation>%1 只适用于蛋白质，而这里的字母表是 %2</translation>
    </message>
    <message>
        <source>On %1, %2 has the highest mean Q, %3. %4</source>
        <translation>在 %1 上，%2 的平均 Q 最高，为 %3。%4</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>系列</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Share of residue pairs aligned right (mean Q), with its 95% interval</source>
        <translation>比对正确的残基对比例（平均 Q）及其 95% 区间</translation>
    </message>
    <message>
        <source>Gap extension cost</source>
        <translation>空位延伸罚分</translation>
    </message>
    <message>
        <source>Gap opening cost</source>
        <translation>空位开放罚分</translation>
    </message>
    <message>
        <source>Mean Q</source>
        <translation>平均 Q</translation>
    </message>
    <message>
        <source>□ the best setting</source>
        <translation>□ 最佳设置</translation>
    </message>
    <message>
        <source>Q with %1</source>
        <translation>%1 的 Q</translation>
    </message>
    <message>
        <source>The percentage of sets that %1 aligns at least as well as the row&apos;s matrix and, in brackets, better.</source>
        <translation>%1 的比对不逊于该行矩阵的序列集所占百分比，括号内为更优的百分比。</translation>
    </message>
    <message>
        <source>Q of A</source>
        <translation>A 的 Q</translation>
    </message>
    <message>
        <source>Q of B</source>
        <translation>B 的 Q</translation>
    </message>
    <message>
        <source>A − B</source>
        <translation>A − B</translation>
    </message>
    <message>
        <source>The difference in Q</source>
        <translation>Q 之差</translation>
    </message>
    <message>
        <source>TC of A</source>
        <translation>A 的 TC</translation>
    </message>
    <message>
        <source>TC of B</source>
        <translation>B 的 TC</translation>
    </message>
    <message>
        <source>Mean Q on %1, with each matrix at its best gap setting.</source>
        <translation>%1 上的平均 Q，各矩阵采用其最佳空位罚分。</translation>
    </message>
    <message>
        <source>Mean Q on %1 at every gap setting.</source>
        <translation>各组空位罚分下 %1 上的平均 Q。</translation>
    </message>
    <message>
        <source>Q of each set of %1 with the two best matrices.</source>
        <translation>两个最佳矩阵在 %1 各序列集上的 Q。</translation>
    </message>
    <message>
        <source>How %1 differs from other matrices of the study.</source>
        <translation>%1 与研究中其他矩阵的差异。</translation>
    </message>
    <message>
        <source>The study&apos;s matrices among the built-in ones, by the principal components of their scores.</source>
        <translation>按得分的主成分，显示研究中的矩阵在内置矩阵中所处的位置。</translation>
    </message>
    <message>
        <source>Difference: %1 (%2)</source>
        <translation>差值：%1（%2）</translation>
    </message>
    <message>
        <source>Before rounding: %1</source>
        <translation>取整前：%1</translation>
    </message>
    <message>
        <source>A rounding flip</source>
        <translation>取整跳变</translation>
    </message>
    <message>
        <source>◥ marks a rounding flip: most of the difference comes from rounding.</source>
        <translation>◥ 表示取整跳变：差值主要由取整造成。</translation>
    </message>
    <message>
        <source>Residue</source>
        <translation>残基</translation>
    </message>
    <message>
        <source>Difference (%1)</source>
        <translation>差值（%1）</translation>
    </message>
    <message>
        <source>Blue where it scores higher, red where lower.</source>
        <translation>蓝色表示得分更高，红色表示更低。</translation>
    </message>
    <message>
        <source>%1 minus %2</source>
        <translation>%1 减 %2</translation>
    </message>
    <message>
        <source>%1 minus each of these</source>
        <translation>%1 分别减去以下各矩阵</translation>
    </message>
    <message>
        <source>Scores of %1 (%2)</source>
        <translation>%1 的得分（%2）</translation>
    </message>
    <message>
        <source>Substitutions</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Identities</source>
        <translation>相同残基</translation>
    </message>
    <message>
        <source>The dashed line is equality. Named pairs lie farthest from the fit. Pairs with equal scores coincide.</source>
        <translation>虚线表示二者相等。标出名称的残基对离拟合线最远。得分相同的残基对相互重合。</translation>
    </message>
    <message>
        <source>Least squares, slope %1</source>
        <translation>最小二乘拟合，斜率 %1</translation>
    </message>
    <message>
        <source>%1 (as %2)</source>
        <translation>%1（同 %2）</translation>
    </message>
    <message>
        <source>Background frequencies</source>
        <translation>背景频率</translation>
    </message>
    <message>
        <source>Frequency (%)</source>
        <translation>频率（%）</translation>
    </message>
    <message>
        <source>%1 (estimated)</source>
        <translation>%1（估计值）</translation>
    </message>
    <message>
        <source>First component (bits), %1% of the variance</source>
        <translation>第一主成分（比特），占方差的 %1%</translation>
    </message>
    <message>
        <source>Second component (bits), %1% of the variance</source>
        <translation>第二主成分（比特），占方差的 %1%</translation>
    </message>
    <message>
        <source>This study</source>
        <translation>本研究</translation>
    </message>
    <message>
        <source>Relative entropy against the clustering threshold, for %1.</source>
        <translation>%1 的相对熵与聚类阈值的关系。</translation>
    </message>
    <message>
        <source>Clustering threshold (% identity)</source>
        <translation>聚类阈值（一致性，%）</translation>
    </message>
    <message>
        <source>Relative entropy (bits)</source>
        <translation>相对熵（比特）</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>簇数</translation>
    </message>
    <message>
        <source>Weighted pairs</source>
        <translation>加权残基对</translation>
    </message>
    <message>
        <source>Weighted count (log₁₀)</source>
        <translation>加权计数（log₁₀）</translation>
    </message>
    <message>
        <source>%1: weighted count %2</source>
        <translation>%1：加权计数 %2</translation>
    </message>
    <message>
        <source>Reach of the 95% interval (%1)</source>
        <translation>95% 区间的幅度（%1）</translation>
    </message>
    <message>
        <source>◥ may be off by more than one unit</source>
        <translation>◥ 偏差可能超过一个单位</translation>
    </message>
    <message>
        <source>%1: 95% interval %2</source>
        <translation>%1：95% 区间 %2</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>至多 %1</translation>
    </message>
    <message>
        <source>%1: preview on %2 sequences</source>
        <translation>%1：基于 %2 条序列的预览</translation>
    </message>
    <message>
        <source>Share of relatives found (coverage)</source>
        <translation>找到的同源序列比例（覆盖率）</translation>
    </message>
    <message>
        <source>Bands are 95% bootstrap intervals.</source>
        <translation>色带为 95% 自助法区间。</translation>
    </message>
    <message>
        <source>%1 of %2 curves. Bands are 95% bootstrap intervals.</source>
        <translation>显示 %2 条曲线中的 %1 条。色带为 95% 自助法区间。</translation>
    </message>
    <message>
        <source>Whiskers: 95% interval of the difference from the best. ≈ not significant.</source>
        <translation>误差线：与最佳者之差的 95% 区间。≈ 表示不显著。</translation>
    </message>
    <message>
        <source>The best %1 of %2</source>
        <translation>%2 个中最佳的 %1 个</translation>
    </message>
    <message>
        <source>%1. □ the matrix&apos;s best setting.</source>
        <translation>%1。□ 该矩阵的最佳设置。</translation>
    </message>
    <message>
        <source>%1 × passed over, as alignments are not local.</source>
        <translation>%1 × 因比对不是局部的而跳过。</translation>
    </message>
    <message>
        <source>Preview on samples of the libraries</source>
        <translation>基于序列库样本的预览</translation>
    </message>
    <message>
        <source>Coverage less the library&apos;s best</source>
        <translation>覆盖率与该序列库最佳值之差</translation>
    </message>
    <message>
        <source>%1. □ the library&apos;s best; ◥ not significantly below it.</source>
        <translation>%1。□ 该序列库的最佳者；◥ 未显著低于最佳者。</translation>
    </message>
    <message>
        <source>Best coverage by matrix and library.</source>
        <translation>各矩阵在各序列库上的最佳覆盖率。</translation>
    </message>
    <message>
        <source>Errors per query against coverage on %1.</source>
        <translation>%1 上每查询错误数与覆盖率的关系。</translation>
    </message>
    <message>
        <source>Best coverage by matrix on %1.</source>
        <translation>各矩阵在 %1 上的最佳覆盖率。</translation>
    </message>
    <message>
        <source>Coverage of the best matrices over the gap grid on %1.</source>
        <translation>%1 上最佳的几个矩阵在罚分网格中的覆盖率。</translation>
    </message>
    <message>
        <source>Coverage against clustering threshold on %1.</source>
        <translation>%1 上覆盖率与聚类阈值的关系。</translation>
    </message>
    <message>
        <source>matrix units</source>
        <translation>矩阵单位</translation>
    </message>
    <message>
        <source>bits</source>
        <translation>比特</translation>
    </message>
    <message>
        <source>Score (%1)</source>
        <translation>得分（%1）</translation>
    </message>
    <message>
        <source>▨ never observed; the score is BLOSUM62&apos;s</source>
        <translation>▨ 从未观测到；得分取自 BLOSUM62</translation>
    </message>
    <message>
        <source>On %1 with %2 %3, %4 queries have %5 homologs to find.</source>
        <translation>在 %1 上使用 %2 %3，%4 条查询序列共有 %5 条同源序列待找。</translation>
    </message>
    <message>
        <source>%1 The filter does not raise their average precision of %2.</source>
        <translation>%1 过滤未能提高其 %2 的平均查准率。</translation>
    </message>
    <message>
        <source>%1 Their average precision rises from %2 to %3 with %4% dropped.</source>
        <translation>%1 排除 %4% 后，其平均查准率从 %2 升至 %3。</translation>
    </message>
    <message>
        <source>Literature filter: %1</source>
        <translation>文献过滤：%1</translation>
    </message>
    <message>
        <source>Precision and recall by the share dropped</source>
        <translation>不同剔除比例下的查准率和查全率</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>查准率</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>查全率</translation>
    </message>
    <message>
        <source>Average precision</source>
        <translation>平均查准率</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>已找到</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Queries changed</source>
        <translation>有变化的查询</translation>
    </message>
    <message>
        <source>Queries whose outcome changed</source>
        <translation>结果发生变化的查询序列</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>查询序列</translation>
    </message>
    <message>
        <source>Filtered</source>
        <translation>过滤后</translation>
    </message>
    <message>
        <source>The literature filter kept the hits whose text was least like the query&apos;s out of each profile (Chang et al. 2001).</source>
        <translation>文献过滤将文本与查询序列最不相似的命中排除在各序列谱之外（Chang 等 2001）。</translation>
    </message>
    <message>
        <source>%1%2%3</source>
        <translation>%1%2%3</translation>
    </message>
    <message>
        <source>Each matrix had a grid of gap costs to suit its unit, which grew until the best setting was inside it.</source>
        <translation>每个矩阵使用与其单位相配的空位罚分网格，网格不断扩大，直到最佳设置位于其内部。</translation>
    </message>
    <message>
        <source>Each matrix had its default gap costs.</source>
        <translation>每个矩阵使用其默认空位罚分。</translation>
    </message>
    <message>
        <source>Gap opening costs of %1 were tried with extension costs of %2.</source>
        <translation>尝试了空位开放罚分 %1 与延伸罚分 %2 的组合。</translation>
    </message>
    <message>
        <source>Hits below an E-value of %1 went into the next profile.</source>
        <translation>E 值低于 %1 的命中纳入下一个序列谱。</translation>
    </message>
    <message>
        <source>Profile searches left low complexity unmasked.</source>
        <translation>序列谱搜索未屏蔽低复杂度区。</translation>
    </message>
    <message>
        <source>Their hits were rescored for residue composition.</source>
        <translation>其命中按残基组成重新计分。</translation>
    </message>
    <message>
        <source>The pseudocount was %1.</source>
        <translation>伪计数为 %1。</translation>
    </message>
    <message>
        <source>Rare words counted more in comparing texts.</source>
        <translation>比较文本时，罕见词的权重更高。</translation>
    </message>
    <message>
        <source>The %1% of hits whose text was least like the query&apos;s stayed out of each profile (Chang et al. 2001).</source>
        <translation>文本与查询序列最不相似的 %1% 命中不纳入各序列谱（Chang 等 2001）。</translation>
    </message>
    <message>
        <source>A gap of length k cost open + k × extend.</source>
        <translation>长度为 k 的空位罚分为 开放 + k × 延伸。</translation>
    </message>
    <message>
        <source>Hits between families that shared residues were ignored.</source>
        <translation>忽略了共有残基的家族之间的命中。</translation>
    </message>
    <message>
        <source>Differences were tested by a concerted Bayesian bootstrap (Price et al. 2005) of %1 rounds with seed %2, which also weighted whole superfamilies.</source>
        <translation>差异用协同贝叶斯自助法（Price 等 2005）检验，共 %1 轮，随机种子为 %2，同时对整个超家族加权。</translation>
    </message>
    <message>
        <source>With %1 on %2: %3.</source>
        <translation>在 %2 上使用 %1：%3。</translation>
    </message>
    <message>
        <source>%1 has no results, as its alignments are not local at any of the gap costs tried. Choose higher ones, or have them found.</source>
        <translation>%1 没有结果，因为在所有尝试过的空位罚分下其比对都不是局部的。请选择更高的罚分，或让程序自动寻找。</translation>
    </message>
    <message>
        <source>Other half&apos;s gaps</source>
        <translation>另一半的罚分</translation>
    </message>
    <message>
        <source>Not local</source>
        <translation>非局部</translation>
    </message>
    <message>
        <source>The gap settings that were passed over, as they are too low for E-values</source>
        <translation>因罚分过低、无法得到 E 值而跳过的空位设置</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>重叠</translation>
    </message>
    <message>
        <source>The superfamilies with close relatives in the matrix&apos;s source, which flatter these figures</source>
        <translation>在矩阵来源中有近缘序列的超家族，它们会使这些数值偏高</translation>
    </message>
    <message>
        <source>The intervals of all pairs, on all libraries, hold together</source>
        <translation>所有序列库上所有配对的区间同时成立</translation>
    </message>
    <message>
        <source>At least as good, by the verdicts</source>
        <translation>至少一样好（按结论）</translation>
    </message>
    <message>
        <source>sets</source>
        <translation>序列集</translation>
    </message>
    <message>
        <source>superfamilies</source>
        <translation>超家族</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>There is no verdict: that takes at least %1 %2, and here there are %3.</source>
        <translation>没有结论：至少需要 %1 个%2，而这里只有 %3 个。</translation>
    </message>
    <message>
        <source>%1 may have been derived from these very sequences, so there is no verdict.</source>
        <translation>%1 可能正是由这些序列推导出的，因此没有结论。</translation>
    </message>
    <message>
        <source>The verdict on %1 and %2 waits for their bootstraps.</source>
        <translation>%1 与 %2 的结论要等自助法完成。</translation>
    </message>
    <message>
        <source>too few to tell</source>
        <translation>太少，无法判断</translation>
    </message>
    <message>
        <source>source not checked</source>
        <translation>来源未核查</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Between equal matrices, one table in twenty has any verdict at all</source>
        <translation>若各矩阵同样好，二十张表中只有一张会出现任何结论</translation>
    </message>
    <message>
        <source>Those compared on: all that overlap the source of neither matrix</source>
        <translation>用于比较的部分：与两个矩阵的来源都不重叠的全部</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>序列集</translation>
    </message>
    <message>
        <source>Superfamilies</source>
        <translation>超家族</translation>
    </message>
    <message>
        <source>on the edge</source>
        <translation>位于边缘</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>If the best setting is on the edge of the grid, a better one may lie beyond it</source>
        <translation>若最佳设置位于网格边缘，网格之外可能还有更好的</translation>
    </message>
    <message>
        <source>Only the %1 %2 that overlap no matrix&apos;s source count. %3</source>
        <translation>只计入与任何矩阵来源都不重叠的 %1 个%2。%3</translation>
    </message>
    <message>
        <source>In %1, %2 %3 overlap the source of %4. They flatter its figures, and are left out of its verdicts.</source>
        <translation>%1 中有 %2 个%3与 %4 的来源重叠。它们会使其数值偏高，因此不计入其结论。</translation>
    </message>
    <message>
        <source>The source of %1 is not at hand, so its overlap with %2 is unknown and it cannot be called better. Add those alignments to the study.</source>
        <translation>没有 %1 的来源数据，它与 %2 的重叠未知，因此不能认定它更好。请将那些比对添加到研究中。</translation>
    </message>
    <message>
        <source>On %1, the best gap costs are on the edge of the grid, and better ones may lie beyond it, for %2.</source>
        <translation>在 %1 上，%2 的最佳空位罚分位于网格边缘，网格之外可能还有更好的。</translation>
    </message>
    <message>
        <source>A difference was called significant where its 95% interval left out 0, on at least %1 %2 without close relatives in the source of either matrix. The intervals held for all comparisons at once, and allowed for the choice of the best gap setting.</source>
        <translation>若在至少 %1 个与两个矩阵来源均无近缘序列的%2上，差异的 95% 区间不含 0，则认为差异显著。区间对所有比较同时成立，并考虑了最佳空位设置的挑选。</translation>
    </message>
    <message>
        <source>%1 is not a key of a study. The keys there are: %2</source>
        <translation>%1 不是研究文件的键。该处可用的键有：%2</translation>
    </message>
    <message>
        <source>JSON allows no comma before %1</source>
        <translation>JSON 不允许在 %1 之前有逗号</translation>
    </message>
    <message>
        <source>the JSON has a slip at column %1, in %2: %3</source>
        <translation>JSON 在第 %1 列有误，位于 %2：%3</translation>
    </message>
    <message>
        <source>A gap grid either has costs or finds them, not both</source>
        <translation>空位网格要么给定罚分，要么自动寻找，不能兼有</translation>
    </message>
    <message>
        <source>Choosing the queries for %1</source>
        <translation>正在为 %1 选择查询序列</translation>
    </message>
    <message>
        <source>%1, %2% dropped</source>
        <translation>%1，排除 %2%</translation>
    </message>
    <message>
        <source>is gone or damaged. Delete it, and run the benchmark again</source>
        <translation>已丢失或损坏。请删除它并重新运行基准测试</translation>
    </message>
    <message>
        <source>Bootstrapping %1 on %2</source>
        <translation>正在 %2 上对 %1 运行自助法</translation>
    </message>
    <message>
        <source>Updating the figures of %1</source>
        <translation>正在更新 %1 的数值</translation>
    </message>
    <message>
        <source>Looking for overlap with a matrix&apos;s source</source>
        <translation>正在查找与矩阵来源的重叠</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖率</translation>
    </message>
    <message>
        <source>was saved by something else meanwhile, so it is not replaced</source>
        <translation>在此期间已被其他程序保存，因此未被覆盖</translation>
    </message>
    <message>
        <source>the sequences</source>
        <translation>序列</translation>
    </message>
    <message>
        <source>Ambiguous and unknown letters, which yield no pairs: %1.</source>
        <translation>不产生残基对的简并和未知字母：%1。</translation>
    </message>
    <message>
        <source>Pseudocounts must be above 0 and at most %1, not %2</source>
        <translation>伪计数必须大于 0 且不超过 %1，而不是 %2</translation>
    </message>
    <message>
        <source>Pairs that were never seen, and are scored by a pseudocount (%1 of %2): %3</source>
        <translation>从未出现、由伪计数定分的残基对（%2 个中的 %1 个）：%3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is DNA or RNA, and the rest is protein</source>
        <translation>“%1”是 DNA 或 RNA，而其余是蛋白质</translation>
    </message>
    <message>
        <source>several sequences are named %1</source>
        <translation>有多条序列名为 %1</translation>
    </message>
    <message>
        <source>%1 has %2 letters here and %3 residues in the alignment, which does not say where they start</source>
        <translation>%1 在此有 %2 个字母，在比对中有 %3 个残基，而比对未注明起始位置</translation>
    </message>
    <message>
        <source>the row %1 has %2 residues, which do not fit these positions of the %3 letters here</source>
        <translation>行 %1 有 %2 个残基，与此处 %3 个字母的这些位置不符</translation>
    </message>
    <message>
        <source>it has none of the aligned sequences: they have names such as &quot;%1&quot;, and it has &quot;%2&quot;</source>
        <translation>其中没有任何已比对的序列：它们的名称形如“%1”，而这里是“%2”</translation>
    </message>
    <message>
        <source>Rows left out because %1 does not have them: %2 of %3, the first being &quot;%4&quot;.</source>
        <translation>因 %1 中没有而略去的行：%3 行中的 %2 行，第一行是“%4”。</translation>
    </message>
    <message>
        <source>no two columns hold aligned rows; give them the titles qaln and taln</source>
        <translation>没有两列含有已比对的行；请将它们命名为 qaln 和 taln</translation>
    </message>
    <message>
        <source>these pairwise alignments have no letters of their own</source>
        <translation>这些双序列比对本身不含字母</translation>
    </message>
    <message>
        <source>Give the sequences with --letters-from</source>
        <translation>请用 --letters-from 给出序列</translation>
    </message>
    <message>
        <source>there is no pair of equally long aligned rows here; the file may be cut off</source>
        <translation>此处没有一对等长的已比对行；文件可能不完整</translation>
    </message>
    <message>
        <source>there are no pairs of different sequences in it</source>
        <translation>其中没有由不同序列组成的配对</translation>
    </message>
    <message>
        <source>sequences aligned with themselves skipped: %1</source>
        <translation>已跳过与自身比对的序列：%1</translation>
    </message>
    <message>
        <source>only the close pairs (P) count</source>
        <translation>只计入距离近的残基对（P）</translation>
    </message>
    <message>
        <source>there is no column %1, which the alphabet %2 needs; --alphabet chooses another</source>
        <translation>缺少字母表 %2 所需的 %1 列；可用 --alphabet 选择其他字母表</translation>
    </message>
    <message>
        <source>this is no substitution matrix for the alphabet %1: no line has its letters</source>
        <translation>这不是字母表 %1 的替换矩阵：没有哪一行含有其字母</translation>
    </message>
    <message>
        <source>the alphabet of this matrix is %1, not %2</source>
        <translation>此矩阵的字母表是 %1，不是 %2</translation>
    </message>
    <message>
        <source>Say what they are: --alphabet %1, or --alphabet protein</source>
        <translation>请指明它们是什么：--alphabet %1 或 --alphabet protein</translation>
    </message>
    <message>
        <source>these letters look like Foldseek&apos;s 3Di, not like protein</source>
        <translation>这些字母像 Foldseek 的 3Di，不像蛋白质</translation>
    </message>
    <message>
        <source>the composition of these letters is far from any protein&apos;s</source>
        <translation>这些字母的组成与任何蛋白质都相差很远</translation>
    </message>
    <message>
        <source>%1: read as 3Di, although the letters look like protein</source>
        <translation>%1：按 3Di 读取，但这些字母像蛋白质</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has letters that are not in the alphabet %2, such as %3</source>
        <translation>“%1”含有不在字母表 %2 中的字母，如 %3</translation>
    </message>
    <message>
        <source>%1: letters that are not in the alphabet %2 read as unknown: %3</source>
        <translation>%1：不在字母表 %2 中、按未知读取的字母：%3</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>it has only nucleic acids (mol:na), which are read with --alphabet dna</source>
        <translation>其中只有核酸（mol:na），需用 --alphabet dna 读取</translation>
    </message>
    <message>
        <source>proteins (mol:protein) skipped: %1</source>
        <translation>已跳过蛋白质（mol:protein）：%1</translation>
    </message>
    <message>
        <source>this is DNA or RNA, and the rest is protein</source>
        <translation>这是 DNA 或 RNA，而其余是蛋白质</translation>
    </message>
    <message>
        <source>In %1 a match must score more than a mismatch, and neither may pass %2</source>
        <translation>在 %1 中，匹配得分必须高于错配得分，且两者都不能超过 %2</translation>
    </message>
    <message>
        <source>%1 takes no matrix of the alphabet %2</source>
        <translation>%1 不接受字母表为 %2 的矩阵</translation>
    </message>
    <message>
        <source>There is no export of the alphabet %1 for %2; choose one of %3</source>
        <translation>字母表 %1 无法导出给 %2；请从 %3 中选择</translation>
    </message>
    <message>
        <source>%1 takes the letters for protein, so its scores hold but its E-values do not.</source>
        <translation>%1 会把这些字母当作蛋白质，因此得分有效，但 E 值无效。</translation>
    </message>
    <message>
        <source>The alphabet of %1 is %2, not %3</source>
        <translation>%1 的字母表是 %2，不是 %3</translation>
    </message>
    <message>
        <source>%1 scores, correlation %2</source>
        <translation>%1 个得分，相关系数 %2</translation>
    </message>
    <message>
        <source>▨ never observed; the score is from a pseudocount</source>
        <translation>▨ 从未出现；得分来自伪计数</translation>
    </message>
    <message>
        <source>A search with profiles</source>
        <translation>序列谱搜索</translation>
    </message>
    <message>
        <source>Tandem repeats in the queries count for the scores, but not for the E-values</source>
        <translation>查询序列中的串联重复计入得分，但不计入 E 值</translation>
    </message>
    <message>
        <source>%1, in the letters of %2</source>
        <translation>%1，采用 %2 的字母</translation>
    </message>
    <message>
        <source>%1, with %2 pseudocounts</source>
        <translation>%1，伪计数为 %2</translation>
    </message>
    <message>
        <source>Write the two scores as in +2/-1</source>
        <translation>请按 +2/-1 的形式写出两个得分</translation>
    </message>
    <message>
        <source>%1 takes no numbers so large, so the scores and the gap costs are divided by %2.</source>
        <translation>%1 不接受这么大的数，因此得分和空位罚分都除以 %2。</translation>
    </message>
    <message>
        <source>Sensitivity up to the first wrong fold</source>
        <translation>首个错误折叠之前的灵敏度</translation>
    </message>
    <message>
        <source>Sensitivity by matrix on %1.</source>
        <translation>各矩阵在 %1 上的灵敏度。</translation>
    </message>
    <message>
        <source>Change (bits)</source>
        <translation>变化（比特）</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>灵敏度</translation>
    </message>
    <message>
        <source>Folds that decide when to stop</source>
        <translation>决定何时停止的折叠</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>保留的结果</translation>
    </message>
    <message>
        <source>Left of the line, only the gap costs move.</source>
        <translation>竖线左侧只调整空位罚分。</translation>
    </message>
    <message>
        <source>On unseen folds</source>
        <translation>在未见过的折叠上</translation>
    </message>
    <message>
        <source>Gap costs</source>
        <translation>空位罚分</translation>
    </message>
    <message>
        <source>To open and to extend, in the unit beside them</source>
        <translation>开放和延伸罚分，单位见旁边</translation>
    </message>
    <message>
        <source>Up to the first wrong fold</source>
        <translation>首个错误折叠之前</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>增益</translation>
    </message>
    <message>
        <source>Over the row above</source>
        <translation>相对于上一行</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Only unit and gaps tuned</source>
        <translation>仅调优单位和空位罚分</translation>
    </message>
    <message>
        <source>Scores tuned too</source>
        <translation>同时调优得分</translation>
    </message>
    <message>
        <source>%1 finds more relatives than %2.</source>
        <translation>%1 找到的同源序列多于 %2。</translation>
    </message>
    <message>
        <source>%1 finds fewer relatives than %2.</source>
        <translation>%1 找到的同源序列少于 %2。</translation>
    </message>
    <message>
        <source>%1 is level with %2: the difference may be chance.</source>
        <translation>%1 与 %2 不相上下：差异可能出于偶然。</translation>
    </message>
    <message>
        <source>This library is too small to tell whether %1 beats %2.</source>
        <translation>这个序列库太小，无法判断 %1 是否优于 %2。</translation>
    </message>
    <message>
        <source>This library cannot tell whether %1 beats %2.</source>
        <translation>这个序列库无法判断 %1 是否优于 %2。</translation>
    </message>
    <message>
        <source>It is too early to tell whether %1 beats %2.</source>
        <translation>现在还无法判断 %1 是否优于 %2。</translation>
    </message>
    <message>
        <source>%1 finds more relatives than %2, by both measures.</source>
        <translation>按两个指标，%1 找到的同源序列都多于 %2。</translation>
    </message>
    <message>
        <source>The measures disagree: %1 beats %2 by coverage, but loses by sensitivity.</source>
        <translation>两个指标结论不一：%1 的覆盖率高于 %2，但灵敏度较低。</translation>
    </message>
    <message>
        <source>%1 finds more relatives than %2 by coverage, but sensitivity cannot tell them apart.</source>
        <translation>按覆盖率，%1 找到的同源序列多于 %2，但灵敏度无法区分两者。</translation>
    </message>
    <message>
        <source>%1 finds fewer relatives than %2, by both measures.</source>
        <translation>按两个指标，%1 找到的同源序列都少于 %2。</translation>
    </message>
    <message>
        <source>The measures disagree: %1 beats %2 by sensitivity, but loses by coverage.</source>
        <translation>两个指标结论不一：%1 的灵敏度高于 %2，但覆盖率较低。</translation>
    </message>
    <message>
        <source>%1 finds fewer relatives than %2 by coverage, but sensitivity cannot tell them apart.</source>
        <translation>按覆盖率，%1 找到的同源序列少于 %2，但灵敏度无法区分两者。</translation>
    </message>
    <message>
        <source>%1 finds more relatives than %2 by sensitivity; this library is too small for coverage to decide.</source>
        <translation>按灵敏度，%1 找到的同源序列多于 %2；序列库太小，覆盖率无法判定。</translation>
    </message>
    <message>
        <source>%1 finds more relatives than %2 by sensitivity, but coverage cannot tell them apart.</source>
        <translation>按灵敏度，%1 找到的同源序列多于 %2，但覆盖率无法区分两者。</translation>
    </message>
    <message>
        <source>%1 finds fewer relatives than %2 by sensitivity; this library is too small for coverage to decide.</source>
        <translation>按灵敏度，%1 找到的同源序列少于 %2；序列库太小，覆盖率无法判定。</translation>
    </message>
    <message>
        <source>%1 finds fewer relatives than %2 by sensitivity, but coverage cannot tell them apart.</source>
        <translation>按灵敏度，%1 找到的同源序列少于 %2，但覆盖率无法区分两者。</translation>
    </message>
    <message>
        <source>%1 is level with %2 by sensitivity; this library is too small for coverage to decide.</source>
        <translation>按灵敏度，%1 与 %2 不相上下；序列库太小，覆盖率无法判定。</translation>
    </message>
    <message>
        <source>At the setting with the best coverage, sensitivity was the share of a query&apos;s relatives that ranked above its first hit in another fold, averaged by superfamily. Its differences were tested under random weights of the superfamilies.</source>
        <translation>在覆盖率最佳的设置下，灵敏度是查询序列的同源序列中排在其首个异折叠命中之前的比例，按超家族取平均。其差异通过对超家族随机加权来检验。</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>In %1, these superfamilies are marked as related, so hits between them are no errors: %2.</source>
        <translation>在 %1 中，以下超家族被标记为同源，因此它们之间的命中不算错误：%2。</translation>
    </message>
    <message>
        <source>%1 %2 has the highest sensitivity, %3.</source>
        <translation>%1 %2 的灵敏度最高，为 %3。</translation>
    </message>
    <message>
        <source>For many queries, the hits of %1 on %2 run out before a wrong fold, so its sensitivity may be higher with a search to a higher E-value.</source>
        <translation>对许多查询序列，%1 在 %2 上的命中在出现错误折叠之前就已用尽；搜索到更高的 E 值可能提高其灵敏度。</translation>
    </message>
    <message>
        <source>%1 chooses the setting. The best of many gap settings is optimistic; the figure at the other half&apos;s gaps is not.</source>
        <translation>按%1选择设置。众多空位设置中的最佳值偏乐观；采用另一半数据所选罚分得到的数值则不然。</translation>
    </message>
    <message>
        <source>The share of relatives above a query&apos;s first hit in a wrong fold, each superfamily counting alike</source>
        <translation>排在查询序列首个错误折叠命中之前的同源序列比例，各超家族权重相同</translation>
    </message>
    <message>
        <source>By query</source>
        <translation>按查询序列</translation>
    </message>
    <message>
        <source>Sensitivity, each query counting alike</source>
        <translation>灵敏度，各查询序列权重相同</translation>
    </message>
    <message>
        <source>Coverage and sensitivity of A less those of B, each at its best setting. The intervals hold for all comparisons together, and allow for the choice of that setting. Z as published grows with the number of bootstrap rounds, and is only for comparing with the papers.</source>
        <translation>A 的覆盖率和灵敏度减去 B 的，各取最佳设置。区间对所有比较同时成立，并考虑了设置的挑选。论文中的 Z 随自助轮数增大，仅供与论文对照。</translation>
    </message>
    <message>
        <source>The difference of the two sensitivities</source>
        <translation>两个灵敏度之差</translation>
    </message>
    <message>
        <source>The verdict by sensitivity</source>
        <translation>按灵敏度得出的结论</translation>
    </message>
    <message>
        <source>Errors above the cut</source>
        <translation>截断线以上的错误</translation>
    </message>
    <message>
        <source>If one pair of superfamilies has many of them, the two may in truth be related.</source>
        <translation>若某一对超家族占了其中很多，两者也许确实同源。</translation>
    </message>
    <message>
        <source>Pairs of superfamilies</source>
        <translation>超家族对</translation>
    </message>
    <message>
        <source>Most between</source>
        <translation>最多的一对</translation>
    </message>
    <message>
        <source>and</source>
        <translation>与</translation>
    </message>
    <message>
        <source>Their errors</source>
        <translation>其错误数</translation>
    </message>
    <message>
        <source>%1 and its gap costs were tuned from %2 at %3 on %4, by stochastic gradient ascent on a smooth form of sensitivity up to the first wrong fold, in %5 rounds with seed %6. One set of folds was kept aside to decide when to stop, and another to report on.</source>
        <translation>%1 及其空位罚分以 %2（%3）为起点在 %4 上调优，方法是对首个错误折叠之前灵敏度的平滑形式做随机梯度上升，共 %5 轮，随机种子为 %6。留出一组折叠用于决定何时停止，另一组用于报告结果。</translation>
    </message>
    <message>
        <source>%1, tuned on %2</source>
        <translation>%1（在 %2 上调优）</translation>
    </message>
    <message>
        <source>%1 %2 %3</source>
        <translation>%1 %2 %3</translation>
    </message>
    <message>
        <source>This tuning cannot be resumed if it is interrupted. %1</source>
        <translation>此次调优若被中断将无法继续。%1</translation>
    </message>
    <message>
        <source>tuning needs at least %1 folds or families that have two or more related sequences, so as to keep some aside, and here there are %2. Hundreds are better</source>
        <translation>调优至少需要 %1 个含两条以上同源序列的折叠或家族，以便留出一部分，而这里只有 %2 个。最好有数百个</translation>
    </message>
    <message>
        <source>%1 (95% interval %2 to %3)</source>
        <translation>%1（95% 区间 %2 到 %3）</translation>
    </message>
    <message>
        <source>There is no telling whether tuning gained anything: that takes %1 superfamilies in the unseen folds, and there are %2.</source>
        <translation>无法判断调优是否有收益：未见过的折叠中需要有 %1 个超家族，而现在只有 %2 个。</translation>
    </message>
    <message>
        <source>Tuning lost sensitivity on unseen folds: %1. Keep the start.</source>
        <translation>调优降低了在未见过的折叠上的灵敏度：%1。请沿用起点矩阵。</translation>
    </message>
    <message>
        <source>Tuning raised sensitivity on unseen folds by %1. The new scores give %2.</source>
        <translation>调优使未见过的折叠上的灵敏度提高了 %1。新得分贡献了 %2。</translation>
    </message>
    <message>
        <source>Tuning raised sensitivity on unseen folds by %1, but a finer unit and new gap costs may be all of it: the new scores give %2.</source>
        <translation>调优使未见过的折叠上的灵敏度提高了 %1，但这可能全部来自更细的单位和新的空位罚分：新得分贡献了 %2。</translation>
    </message>
    <message>
        <source>On %1 unseen superfamilies, sensitivity was %2 for the start, %3 with only its unit and gap costs tuned, and %4 for the tuned matrix.</source>
        <translation>在 %1 个未见过的超家族上，起点的灵敏度为 %2，仅调优单位和空位罚分后为 %3，调优后的矩阵为 %4。</translation>
    </message>
    <message>
        <source>Tuning</source>
        <translation>调优</translation>
    </message>
    <message>
        <source>Resuming an interrupted tuning after round %1</source>
        <translation>正在从第 %1 轮之后继续被中断的调优</translation>
    </message>
    <message>
        <source>Tuning the scores, round %1</source>
        <translation>正在调优得分，第 %1 轮</translation>
    </message>
    <message>
        <source>Tuning the gap costs, round %1</source>
        <translation>正在调优空位罚分，第 %1 轮</translation>
    </message>
    <message>
        <source>Measuring on unseen folds</source>
        <translation>正在未见过的折叠上测定</translation>
    </message>
    <message>
        <source>Tuning takes from 1 to %1 rounds</source>
        <translation>调优的轮数应为 1 到 %1</translation>
    </message>
    <message>
        <source>Coverage and sensitivity of A less those of B. A difference is real if its interval leaves out 0. Double-click a row to see why they differ.</source>
        <translation>A 的覆盖率和灵敏度减去 B 的。区间不含 0，差异才是真实的。双击一行可查看差异的原因。</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%1 others</source>
        <translation>另外 %1 个</translation>
    </message>
    <message>
        <source>%1 to %2 in steps of %3</source>
        <translation>%1 至 %2，步长 %3</translation>
    </message>
    <message>
        <source>The model %1 is damaged</source>
        <translation>模型 %1 已损坏</translation>
    </message>
    <message>
        <source>In the model %1, %2 never turns into %3, so that pair has no score. It needs exchangeabilities above 0 that lead from one to the other</source>
        <translation>在模型 %1 中，%2 永远不会变为 %3，因此这一对没有分数。需要有大于 0 的可交换性把二者连通</translation>
    </message>
    <message>
        <source>Too little data for a model: neighbouring rows differ in %1 places, and it needs at least %2. Add families or more varied rows, or use a built-in model</source>
        <translation>数据太少，无法估计模型：相邻的行有 %1 处差异，至少需要 %2 处。请添加家族或差异更大的行，或使用内置模型</translation>
    </message>
    <message>
        <source>Too little data for a model: it needs every residue, and no aligned column has %1</source>
        <translation>数据太少，无法估计模型：需要每种残基，但没有比对列含有 %1</translation>
    </message>
    <message>
        <source>Estimated from %1 differences in %2 pairs of rows. Families: %3. %4</source>
        <translation>由 %2 对行中的 %1 处差异估计。家族数：%3。%4</translation>
    </message>
    <message>
        <source>The rates of columns differ, with a gamma shape of about %1.</source>
        <translation>各列速率不同，伽马形状参数约为 %1。</translation>
    </message>
    <message>
        <source>One rate fits all columns.</source>
        <translation>所有列适用同一速率。</translation>
    </message>
    <message>
        <source>Estimating the model</source>
        <translation>正在估计模型</translation>
    </message>
    <message>
        <source>Exchangeabilities that rest on fewer than ten substitutions, and are rough: %1 of %2.</source>
        <translation>依据不足十次替换、因而粗略的可交换性：%2 个中有 %1 个。</translation>
    </message>
    <message>
        <source>the data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>%1 is neither a file nor one of the models %2</source>
        <translation>%1 既不是文件，也不是以下模型之一：%2</translation>
    </message>
    <message>
        <source>name one of its models, as FILE:NAME. It has %1</source>
        <translation>请以 FILE:NAME 指定其中一个模型。它包含 %1</translation>
    </message>
    <message>
        <source>The distance must be from %1 to %2 substitutions a site (PAM %3 to %4), not %5</source>
        <translation>距离必须在每位点 %1 到 %2 次替换之间（PAM %3 到 %4），而不是 %5</translation>
    </message>
    <message>
        <source>No matrix: at this distance the pairs are just those expected by chance. Take a shorter one</source>
        <translation>没有矩阵：在此距离下残基对与随机期望相同。请选较短的距离</translation>
    </message>
    <message>
        <source>Under %1, identity lies between %2% and %3%, so no distance gives %4%</source>
        <translation>在 %1 下，一致性介于 %2% 和 %3% 之间，没有距离能给出 %4%</translation>
    </message>
    <message>
        <source>Under %1, relative entropy lies between %2 and %3 bits, so no distance gives %4</source>
        <translation>在 %1 下，相对熵介于 %2 和 %3 比特之间，没有距离能给出 %4</translation>
    </message>
    <message>
        <source>%1 changes %2 times as fast as the average residue.</source>
        <translation>%1 的变化速率是平均残基的 %2 倍。</translation>
    </message>
    <message>
        <source>At PAM %1, %2% of all %3 are %3 again, and %4% of those never changed.</source>
        <translation>在 PAM %1 时，所有 %3 中有 %2% 仍是 %3，其中 %4% 从未改变。</translation>
    </message>
    <message>
        <source>%1 turns into %2 at a rate of %3: their exchangeability, %4, times the frequency of %2.</source>
        <translation>%1 变为 %2 的速率为 %3：即二者的可交换性 %4 乘以 %2 的频率。</translation>
    </message>
    <message>
        <source>At PAM %1, %2% of all %3 have become %4, and %5% of those in one step.</source>
        <translation>在 PAM %1 时，所有 %3 中有 %2% 变成了 %4，其中 %5% 只经过一步。</translation>
    </message>
    <message>
        <source>The likeliest detour is through %1.</source>
        <translation>最可能的迂回路径经过 %1。</translation>
    </message>
    <message>
        <source>By chance %1% would be %2, so the odds are %3, or %4 bits.</source>
        <translation>随机情况下 %1% 是 %2，因此几率为 %3，即 %4 比特。</translation>
    </message>
    <message>
        <source>In units of 1/%1 bit that is %2, which rounds to %3.</source>
        <translation>以 1/%1 比特为单位是 %2，取整为 %3。</translation>
    </message>
    <message>
        <source>Finding distances and rates</source>
        <translation>正在确定距离和速率</translation>
    </message>
    <message>
        <source>this is no model. One has exchangeabilities and then frequencies, as PAML&apos;s .dat files do</source>
        <translation>这不是模型。模型应先有可交换性、再有频率，如 PAML 的 .dat 文件</translation>
    </message>
    <message>
        <source>a model of %1 letters needs %2 exchangeabilities and then %1 frequencies, but there are only %3 numbers in a row</source>
        <translation>%1 个字母的模型需要 %2 个可交换性，随后是 %1 个频率，但连续的数只有 %3 个</translation>
    </message>
    <message>
        <source>the %1 numbers after the exchangeabilities must be frequencies, each above 0 and together 1, but their sum is %2 and their least is %3</source>
        <translation>可交换性之后的 %1 个数必须是频率，每个大于 0 且总和为 1，但其总和为 %2，最小值为 %3</translation>
    </message>
    <message>
        <source>the rate between %1 and %2 is negative</source>
        <translation>%1 与 %2 之间的速率为负</translation>
    </message>
    <message>
        <source>the model is not reversible: %1 turns into %2 more often than %2 into %1. A score holds for both directions, so it needs a reversible model, such as IQ-TREE&apos;s GTR20 in place of NONREV</source>
        <translation>该模型不可逆：%1 变为 %2 多于 %2 变为 %1。分数对两个方向都适用，因此需要可逆模型，例如用 IQ-TREE 的 GTR20 代替 NONREV</translation>
    </message>
    <message>
        <source>it has no model called %1</source>
        <translation>其中没有名为 %1 的模型</translation>
    </message>
    <message>
        <source>%1 cannot be adjusted: in its unit, its scores are too extreme for log-odds</source>
        <translation>无法调整 %1：按其单位，分数过于极端，不像对数几率</translation>
    </message>
    <message>
        <source>Too little data for a composition: %1 has %2 standard residues, and it needs at least %3</source>
        <translation>数据太少，无法确定组成：%1 有 %2 个标准残基，至少需要 %3 个</translation>
    </message>
    <message>
        <source>Residues that %1 lacks, and that count half each: %2</source>
        <translation>%1 中缺少、各按半个计数的残基：%2</translation>
    </message>
    <message>
        <source>Pairs with %1 fall most (%2% of the residues, against the matrix&apos;s %3%), and pairs with %4 rise most (%5%, against %6%).</source>
        <translation>含 %1 的残基对降低最多（占残基的 %2%，矩阵中为 %3%），含 %4 的残基对升高最多（%5%，矩阵中为 %6%）。</translation>
    </message>
    <message>
        <source>Hydrophobicity</source>
        <translation>疏水性</translation>
    </message>
    <message>
        <source>Difference in Kyte-Doolittle hydropathy</source>
        <translation>Kyte-Doolittle 亲疏水指数之差</translation>
    </message>
    <message>
        <source>changes of hydrophobicity</source>
        <translation>疏水性变化</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>体积</translation>
    </message>
    <message>
        <source>Difference in volume (Å³)</source>
        <translation>体积之差（Å³）</translation>
    </message>
    <message>
        <source>changes of size</source>
        <translation>大小变化</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>电荷</translation>
    </message>
    <message>
        <source>Difference in charge</source>
        <translation>电荷之差</translation>
    </message>
    <message>
        <source>changes of charge</source>
        <translation>电荷变化</translation>
    </message>
    <message>
        <source>Aromaticity</source>
        <translation>芳香性</translation>
    </message>
    <message>
        <source>An aromatic ring is gained or lost (1) or not (0)</source>
        <translation>芳香环有得失（1）或无得失（0）</translation>
    </message>
    <message>
        <source>gains and losses of an aromatic ring</source>
        <translation>芳香环的得失</translation>
    </message>
    <message>
        <source>β-branching</source>
        <translation>β 分支</translation>
    </message>
    <message>
        <source>A β-branch is gained or lost (1) or not (0)</source>
        <translation>β 分支有得失（1）或无得失（0）</translation>
    </message>
    <message>
        <source>gains and losses of a β-branch</source>
        <translation>β 分支的得失</translation>
    </message>
    <message>
        <source>Helix propensity</source>
        <translation>螺旋倾向</translation>
    </message>
    <message>
        <source>Difference in helix propensity (kcal/mol)</source>
        <translation>螺旋倾向之差（kcal/mol）</translation>
    </message>
    <message>
        <source>changes of helix propensity</source>
        <translation>螺旋倾向变化</translation>
    </message>
    <message>
        <source>Codon distance</source>
        <translation>密码子距离</translation>
    </message>
    <message>
        <source>Fewest base changes between the codons</source>
        <translation>密码子间最少的碱基改变数</translation>
    </message>
    <message>
        <source>substitutions that need several base changes</source>
        <translation>需改变多个碱基的替换</translation>
    </message>
    <message>
        <source>purines</source>
        <translation>嘌呤</translation>
    </message>
    <message>
        <source>pyrimidines</source>
        <translation>嘧啶</translation>
    </message>
    <message>
        <source>thiol</source>
        <translation>巯基</translation>
    </message>
    <message>
        <source>small</source>
        <translation>小型</translation>
    </message>
    <message>
        <source>acid, amide</source>
        <translation>酸、酰胺</translation>
    </message>
    <message>
        <source>basic</source>
        <translation>碱性</translation>
    </message>
    <message>
        <source>aliphatic</source>
        <translation>脂肪族</translation>
    </message>
    <message>
        <source>aromatic</source>
        <translation>芳香族</translation>
    </message>
    <message>
        <source>%1 punishes %2 more than %3 does.</source>
        <translation>%1 对%2的惩罚比 %3 更重。</translation>
    </message>
    <message>
        <source>Explaining scores by the chemistry of the residues</source>
        <translation>用残基的化学性质解释得分</translation>
    </message>
    <message>
        <source>%1 and %2 rank and space all substitutions alike.</source>
        <translation>%1 与 %2 对所有替换的排序和间距都相同。</translation>
    </message>
    <message>
        <source>No one property explains how %1 differs from %2.</source>
        <translation>没有哪一种性质能单独解释 %1 与 %2 的差异。</translation>
    </message>
    <message>
        <source>%1 scores all substitutions alike.</source>
        <translation>%1 对所有替换的打分都相同。</translation>
    </message>
    <message>
        <source>No one property explains the scores of %1.</source>
        <translation>没有哪一种性质能单独解释 %1 的得分。</translation>
    </message>
    <message>
        <source>%1 punishes %2 above all.</source>
        <translation>%1 主要惩罚%2。</translation>
    </message>
    <message>
        <source>%1 rewards %2 above all.</source>
        <translation>%1 主要奖励%2。</translation>
    </message>
    <message>
        <source>%1 explains %2% of the variance among the 190 substitutions, and all seven properties together %3%.</source>
        <translation>%1可解释 190 种替换中 %2% 的方差，七种性质合计可解释 %3%。</translation>
    </message>
    <message>
        <source>%1 explains %2% of the variance among the 190 differences, and all seven properties together %3%.</source>
        <translation>%1可解释 190 个差值中 %2% 的方差，七种性质合计可解释 %3%。</translation>
    </message>
    <message>
        <source>%1 holds distances, not scores: unlike residues have the higher numbers. Turn it into scores on the Compare page, or with &quot;matrix convert --to-scores&quot;</source>
        <translation>%1 包含的是距离而非得分：残基越不相似，数值越大。请在“比较”页面或用 &quot;matrix convert --to-scores&quot; 将其转为得分</translation>
    </message>
    <message>
        <source>Optimised to find distant relatives</source>
        <translation>为寻找远缘同源序列而优化</translation>
    </message>
    <message>
        <source>Searching and aligning distant relatives</source>
        <translation>搜索和比对远缘同源序列</translation>
    </message>
    <message>
        <source>Changes among close relatives, extrapolated to 250 PAM</source>
        <translation>近缘序列间的变化，外推至 250 PAM</translation>
    </message>
    <message>
        <source>Aligning proteins of like structure</source>
        <translation>比对结构相似的蛋白质</translation>
    </message>
    <message>
        <source>What the genetic code alone would give</source>
        <translation>仅由遗传密码得出的结果</translation>
    </message>
    <message>
        <source>Likeness in chemistry and in the genetic code</source>
        <translation>化学性质与遗传密码的相似性</translation>
    </message>
    <message>
        <source>Testing sequences for relationship</source>
        <translation>检验序列的亲缘关系</translation>
    </message>
    <message>
        <source>Likeness in physical properties</source>
        <translation>物理性质的相似性</translation>
    </message>
    <message>
        <source>Predicting secondary structure</source>
        <translation>预测二级结构</translation>
    </message>
    <message>
        <source>Searching structures as 3Di letters</source>
        <translation>以 3Di 字母搜索结构</translation>
    </message>
    <message>
        <source>Distances between residues</source>
        <translation>残基间的距离</translation>
    </message>
    <message>
        <source>Searching for distant relatives</source>
        <translation>搜索远缘同源序列</translation>
    </message>
    <message>
        <source>General searches</source>
        <translation>通用搜索</translation>
    </message>
    <message>
        <source>Searching for close relatives, or with short queries</source>
        <translation>搜索近缘同源序列，或用短查询序列搜索</translation>
    </message>
    <message>
        <source>%1 holds distances, which are turned into scores here.</source>
        <translation>%1 包含的是距离，此处已转为得分。</translation>
    </message>
    <message>
        <source>%1 holds similarities that are no log-odds, which are turned into scores here.</source>
        <translation>%1 包含的是非对数几率的相似度，此处已转为得分。</translation>
    </message>
    <message>
        <source>%1 holds scores already</source>
        <translation>%1 包含的已经是得分</translation>
    </message>
    <message>
        <source>A reduced alphabet has from 2 to %1 letters here, not %2</source>
        <translation>此处的简化字母表应有 2 至 %1 个字母，而非 %2 个</translation>
    </message>
    <message>
        <source>%1 (%2 sets)</source>
        <translation>%1（%2 个序列集）</translation>
    </message>
    <message>
        <source>Multiple alignment was benchmarked with %1 on the reference alignments of %2.</source>
        <translation>使用 %1 在 %2 的参考比对上进行了多序列比对基准测试。</translation>
    </message>
    <message>
        <source>The data came from %1.</source>
        <translation>数据来自 %1。</translation>
    </message>
    <message>
        <source>Shaded by its difference from %1 below the diagonal, and from %2 above it. The diagonal is shaded like the cells below it.</source>
        <translation>对角线下方按与 %1 的差值着色，上方按与 %2 的差值着色。对角线的着色方式与其下方的单元格相同。</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>First component of shape, %1% of the variance</source>
        <translation>形状的第一成分，占方差的 %1%</translation>
    </message>
    <message>
        <source>Second component of shape, %1% of the variance</source>
        <translation>形状的第二成分，占方差的 %1%</translation>
    </message>
    <message>
        <source>Distances</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>true</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>false</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Position in %1</source>
        <translation>在 %1 中的位置</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Each line is the stretch that a hit covers.</source>
        <translation>每条线是一个命中所覆盖的区段。</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>False hits</source>
        <translation>错误命中</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>未判定</translation>
    </message>
    <message>
        <source>Difference (bits)</source>
        <translation>差值（比特）</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>有利于 %1</translation>
    </message>
    <message>
        <source>%1 ×%2</source>
        <translation>%1 ×%2</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>空位</translation>
    </message>
    <message>
        <source>all others</source>
        <translation>其余全部</translation>
    </message>
    <message>
        <source>The alignment of %1 is worth %2 bits under it, and %3 under %4.</source>
        <translation>%1 的比对在该矩阵下为 %2 比特，在 %4 下为 %3 比特。</translation>
    </message>
    <message>
        <source>* Of unknown unit, and scaled by the spread of its scores.</source>
        <translation>* 单位未知，已按其得分的离散程度缩放。</translation>
    </message>
    <message>
        <source>† Distances, turned into scores.</source>
        <translation>† 距离，已转为得分。</translation>
    </message>
    <message>
        <source>‡ Similarities, turned into scores.</source>
        <translation>‡ 相似度，已转为得分。</translation>
    </message>
    <message>
        <source>Correlation of the scores of %1 matrices</source>
        <translation>%1 个矩阵得分的相关性</translation>
    </message>
    <message>
        <source>Correlation</source>
        <translation>相关系数</translation>
    </message>
    <message>
        <source>Click a cell to open the pair. Scroll to zoom in.</source>
        <translation>点击单元格可打开这对矩阵。滚动可放大。</translation>
    </message>
    <message>
        <source>Scores on one scale</source>
        <translation>同一尺度下的得分</translation>
    </message>
    <message>
        <source>Click a panel to compare the first matrix with it.</source>
        <translation>点击子图可将第一个矩阵与其比较。</translation>
    </message>
    <message>
        <source>Distance (PAM)</source>
        <translation>距离（PAM）</translation>
    </message>
    <message>
        <source>Exchangeabilities of %1</source>
        <translation>%1 的可交换性</translation>
    </message>
    <message>
        <source>The larger a bubble, the more readily the two replace each other.</source>
        <translation>气泡越大，二者越容易相互替换。</translation>
    </message>
    <message>
        <source>Identity (%)</source>
        <translation>一致性（%）</translation>
    </message>
    <message>
        <source>Score (bits)</source>
        <translation>得分（比特）</translation>
    </message>
    <message>
        <source>The exchangeabilities of the model %1.</source>
        <translation>模型 %1 的可交换性。</translation>
    </message>
    <message>
        <source>The residues in %1</source>
        <translation>%1 中的残基</translation>
    </message>
    <message>
        <source>First eigenvector, %1%</source>
        <translation>第一特征向量，%1%</translation>
    </message>
    <message>
        <source>Second eigenvector, %1%</source>
        <translation>第二特征向量，%1%</translation>
    </message>
    <message>
        <source>1 − correlation of rows</source>
        <translation>1 − 行间相关系数</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>%1 ◥ estimated.</source>
        <translation>%1 ◥ 估计值。</translation>
    </message>
    <message>
        <source>Each matrix is at its best gap setting. Whiskers: 95% interval of the difference from the best (dashed). Where they cross that line, it may be chance.</source>
        <translation>每个矩阵均采用其最佳空位罚分。误差线：与最佳者（虚线）之差的 95% 区间。误差线跨过该线时，差异可能出于偶然。</translation>
    </message>
    <message>
        <source>Each matrix is at its best gap setting. Whiskers: 95% bootstrap interval of each coverage alone.</source>
        <translation>每个矩阵均采用其最佳空位罚分。误差线：各覆盖率自身的 95% 自助法区间。</translation>
    </message>
    <message>
        <source>Coverage against a model&apos;s distance on %1.</source>
        <translation>%1 上覆盖率随模型距离的变化。</translation>
    </message>
    <message>
        <source>The model %1</source>
        <translation>模型 %1</translation>
    </message>
    <message>
        <source>The %1 family</source>
        <translation>%1 家族</translation>
    </message>
    <message>
        <source>%1: %2 was never observed.</source>
        <translation>%1：从未观察到 %2。</translation>
    </message>
    <message>
        <source>%1 PAM</source>
        <translation>%1 PAM</translation>
    </message>
    <message>
        <source>%1: %2 goes from %3 bits at %4 to %5 bits at %6.</source>
        <translation>%1：%2 从 %4 处的 %3 比特变为 %6 处的 %5 比特。</translation>
    </message>
    <message>
        <source>Steps come from rounding, and from changes of unit along the family.</source>
        <translation>阶梯源于舍入以及家族内单位的变化。</translation>
    </message>
    <message>
        <source>Click a point to compare with its matrix.</source>
        <translation>点击一个点可与其矩阵比较。</translation>
    </message>
    <message>
        <source>What explains %1</source>
        <translation>什么能解释 %1</translation>
    </message>
    <message>
        <source>Variance explained (%)</source>
        <translation>解释的方差（%）</translation>
    </message>
    <message>
        <source>By itself</source>
        <translation>单独</translation>
    </message>
    <message>
        <source>Beyond the others</source>
        <translation>额外贡献</translation>
    </message>
    <message>
        <source>Click a bar for its scatter plot.</source>
        <translation>点击条形可查看其散点图。</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>全部合计</translation>
    </message>
    <message>
        <source>%1: r² = %2</source>
        <translation>%1：r² = %2</translation>
    </message>
    <message>
        <source>Predicted from all properties (bits)</source>
        <translation>由全部性质预测（比特）</translation>
    </message>
    <message>
        <source>%1 (bits)</source>
        <translation>%1（比特）</translation>
    </message>
    <message>
        <source>Least squares</source>
        <translation>最小二乘</translation>
    </message>
    <message>
        <source>Named pairs lie farthest from the least-squares line.</source>
        <translation>标出名称的残基对离最小二乘直线最远。</translation>
    </message>
    <message>
        <source>Scores were rounded to units of %1.</source>
        <translation>得分以 %1 为单位舍入。</translation>
    </message>
    <message>
        <source>Scores were rounded to units of between %1 and %2.</source>
        <translation>得分以 %1 至 %2 之间的单位舍入。</translation>
    </message>
    <message>
        <source>%1 matrices made as described</source>
        <translation>按所述方法构建的 %1 个矩阵</translation>
    </message>
    <message>
        <source>All results were computed with LogOdds %1.</source>
        <translation>所有结果均由 LogOdds %1 计算得出。</translation>
    </message>
    <message>
        <source>%1 (%2 sequences; %3 superfamilies with homologs to find)</source>
        <translation>%1（%2 条序列；%3 个超家族含有待找的同源序列）</translation>
    </message>
    <message>
        <source>%1 (%2 sequences)</source>
        <translation>%1（%2 条序列）</translation>
    </message>
    <message>
        <source>Homology search was benchmarked with %1 on %2.</source>
        <translation>使用 %1 在 %2 上进行了同源搜索基准测试。</translation>
    </message>
    <message>
        <source>Hits from %1 on %2 were judged in the same way.</source>
        <translation>%1 在 %2 上的命中按同样方式判定。</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%2 为 %1</translation>
    </message>
    <message>
        <source>Each matrix was judged at the costs that gave it the highest coverage on that library.</source>
        <translation>每个矩阵均按使其在该序列库上覆盖率最高的罚分评估。</translation>
    </message>
    <message>
        <source>Each matrix was judged at the costs (open/extend) that gave it the highest coverage: %1.</source>
        <translation>每个矩阵均按使其覆盖率最高的罚分（开放/延伸）评估：%1。</translation>
    </message>
    <message>
        <source>The costs (open/extend) were %1.</source>
        <translation>罚分（开放/延伸）：%1。</translation>
    </message>
    <message>
        <source>Every sequence was searched against all others of its library by exact local alignment with affine gaps (Smith and Waterman 1981).</source>
        <translation>采用带仿射空位罚分的精确局部比对（Smith 和 Waterman 1981），用每条序列搜索其序列库中的所有其他序列。</translation>
    </message>
    <message>
        <source>Estimated</source>
        <translation>估计</translation>
    </message>
    <message>
        <source>Those of them that were only screened. The best never is.</source>
        <translation>其中仅经过筛选的设置。最佳设置总是经过完整搜索。</translation>
    </message>
    <message>
        <source>Gap settings were screened by aligning the hits of one full search again, with estimated statistics, and the leading ones were searched in full. All figures for best settings come from full searches.</source>
        <translation>通过以估计的统计量重新比对一次完整搜索的命中来筛选空位设置，并对领先的设置进行完整搜索。最佳设置的所有数值均来自完整搜索。</translation>
    </message>
    <message>
        <source>Unit: %1.</source>
        <translation>单位：%1。</translation>
    </message>
    <message>
        <source>Scores of the study&apos;s own matrices</source>
        <translation>本研究自有矩阵的得分</translation>
    </message>
    <message>
        <source>These are %1 of %2. The study file holds them all.</source>
        <translation>这是 %2 个中的 %1 个。研究文件包含全部。</translation>
    </message>
    <message>
        <source>The scores of %1.</source>
        <translation>%1 的得分。</translation>
    </message>
    <message>
        <source>Screening gap costs</source>
        <translation>正在筛选空位罚分</translation>
    </message>
    <message>
        <source>%1, adjusted to the composition of %2</source>
        <translation>%1，按 %2 的组成调整</translation>
    </message>
    <message>
        <source>%1 was adjusted to the composition of %2 (Yu et al. 2003).</source>
        <translation>%1 按 %2 的组成作了调整（Yu et al. 2003）。</translation>
    </message>
    <message>
        <source>the alignments of %1</source>
        <translation>%1 的比对</translation>
    </message>
    <message>
        <source>%1 (one family, %3 sequences)</source>
        <translation>%1（1 个家族，%3 条序列）</translation>
    </message>
    <message>
        <source>%1 (%2 families, %3 sequences)</source>
        <translation>%1（%2 个家族，%3 条序列）</translation>
    </message>
    <message>
        <source>with sequences clustered at %1% identity</source>
        <translation>序列按 %1% 一致性聚类</translation>
    </message>
    <message>
        <source>without clustering</source>
        <translation>不聚类</translation>
    </message>
    <message>
        <source>%1 and without clustering</source>
        <translation>%1以及不聚类</translation>
    </message>
    <message>
        <source>A matrix was derived from %1 by the %2 method (%3), %4.</source>
        <translation>采用 %2 方法（%3）从 %1 推导出一个矩阵，%4。</translation>
    </message>
    <message>
        <source>Matrices were derived from %1 by the %2 method (%3), %4.</source>
        <translation>采用 %2 方法（%3）从 %1 推导出多个矩阵，%4。</translation>
    </message>
    <message>
        <source>For %1, gapped alignments were cut into gap-free blocks of at least %2 columns.</source>
        <translation>对于 %1，含空位的比对被切分为至少 %2 列的无空位区块。</translation>
    </message>
    <message>
        <source>These families of %1 were left out: %2.</source>
        <translation>排除了 %1 的以下家族：%2。</translation>
    </message>
    <message>
        <source>The letters that %1 has at the aligned positions were counted.</source>
        <translation>统计的是 %1 在比对位置上的字母。</translation>
    </message>
    <message>
        <source>The counts were smoothed with %1 pseudocounts.</source>
        <translation>计数用 %1 个伪计数进行了平滑。</translation>
    </message>
    <message>
        <source>The model %1 at PAM %2</source>
        <translation>模型 %1，PAM %2</translation>
    </message>
    <message>
        <source>The model %1 was estimated from the alignments %2 by maximum likelihood over pairs of near neighbours (after Prillo et al. 2023), with gamma-distributed rates among columns.</source>
        <translation>模型 %1 由比对 %2 通过近邻序列对的最大似然估计得到（参照 Prillo et al. 2023），各列速率服从伽马分布。</translation>
    </message>
    <message>
        <source>Screening gap costs for %1 on %2</source>
        <translation>正在 %2 上筛选 %1 的空位罚分</translation>
    </message>
    <message>
        <source>Refining the estimate for %1</source>
        <translation>正在细化 %1 的估计值</translation>
    </message>
    <message>
        <source>Click an estimate to search it in full.</source>
        <translation>点击估计值可对其完整搜索。</translation>
    </message>
    <message>
        <source>Click a cell to follow it.</source>
        <translation>点击单元格可追踪它。</translation>
    </message>
    <message>
        <source>There is not enough memory for a picture of this size and resolution</source>
        <translation>内存不足，无法生成此尺寸和分辨率的图片</translation>
    </message>
    <message>
        <source>Matrices were computed from the substitution model %1, as log-odds at %2 PAM.</source>
        <translation>矩阵由替换模型 %1 算得，为 %2 PAM 处的对数几率。</translation>
    </message>
    <message>
        <source>%1 may fail to work out its statistics for gaps so cheap, so %2 becomes %3.</source>
        <translation>空位罚分这么低时，%1 可能无法算出统计参数，因此将 %2 改为 %3。</translation>
    </message>
    <message>
        <source>%1 is unfit for local alignment: its expected score is %2, not below 0, so any two sequences align from end to end. Subtract more than that from every score, as &quot;matrix convert --to-scores&quot; does for a table without a unit</source>
        <translation>%1 不适用于局部比对：其期望得分为 %2，不小于 0，因此任意两条序列都会从头到尾比对上。请从每个得分中减去一个比它更大的数，&quot;matrix convert --to-scores&quot; 对没有单位的表就是这样处理的</translation>
    </message>
    <message>
        <source>%1 is not built in. Download it with &quot;Get Data&quot; in the window, or from %2, and give its file</source>
        <translation>%1 不是内置的。请通过窗口中的“获取数据”或从 %2 下载，然后指定其文件</translation>
    </message>
    <message>
        <source>No filter</source>
        <translation>不过滤</translation>
    </message>
    <message>
        <source>%1% left out</source>
        <translation>排除 %1%</translation>
    </message>
    <message>
        <source>Recall (share of the homologs found)</source>
        <translation>查全率（找到的同源序列比例）</translation>
    </message>
    <message>
        <source>Precision (share of the hits that are homologs)</source>
        <translation>查准率（命中里同源序列的比例）</translation>
    </message>
    <message>
        <source>The hits of all queries pooled by E-value; interpolated precision. Queries: %1.</source>
        <translation>所有查询序列的命中按 E 值合并；查准率经过插值。查询序列数：%1。</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>过滤</translation>
    </message>
    <message>
        <source>The share of the significant hits that are homologs</source>
        <translation>显著命中里同源序列所占的比例</translation>
    </message>
    <message>
        <source>The share of the homologs that are significant hits</source>
        <translation>同源序列中成为显著命中的比例</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>面积</translation>
    </message>
    <message>
        <source>The area under the curve: the average precision</source>
        <translation>曲线下面积，即平均查准率</translation>
    </message>
    <message>
        <source>Significant hits from another superfamily</source>
        <translation>来自其他超家族的显著命中</translation>
    </message>
    <message>
        <source>Those whose outcome is not as without the filter</source>
        <translation>结果与不过滤时不同的查询序列</translation>
    </message>
    <message>
        <source>Without the filter</source>
        <translation>不过滤时</translation>
    </message>
    <message>
        <source>The same with the filter</source>
        <translation>过滤后的同一指标</translation>
    </message>
    <message>
        <source>Converged</source>
        <translation>收敛</translation>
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
        <source>Bits</source>
        <translation>比特</translation>
    </message>
    <message>
        <source>The query and its chosen hits: %1.</source>
        <translation>查询序列及所选的 %1 个命中。</translation>
    </message>
    <message>
        <source>Turn the wheel to zoom.</source>
        <translation>滚动滚轮可缩放。</translation>
    </message>
    <message>
        <source>Score corrected for length (z)</source>
        <translation>经长度校正的得分（z）</translation>
    </message>
    <message>
        <source>Sequences</source>
        <translation>序列数</translation>
    </message>
    <message>
        <source>Fitted chance scores</source>
        <translation>拟合的随机得分</translation>
    </message>
    <message>
        <source>The last bar holds all higher scores too.</source>
        <translation>最后一个柱还包含所有更高的得分。</translation>
    </message>
    <message>
        <source>E-value, %1</source>
        <translation>E 值（%1）</translation>
    </message>
    <message>
        <source>A hit that one search lacks is drawn at 100, and none below 1e-30.</source>
        <translation>某次搜索未找到的命中画在 100 处，低于 1e-30 的画在 1e-30 处。</translation>
    </message>
    <message>
        <source>Text similarity</source>
        <translation>文本相似度</translation>
    </message>
    <message>
        <source>E-value</source>
        <translation>E 值</translation>
    </message>
    <message>
        <source>inclusion</source>
        <translation>纳入阈值</translation>
    </message>
    <message>
        <source>E-values below 1e-30 are drawn there.</source>
        <translation>低于 1e-30 的 E 值画在 1e-30 处。</translation>
    </message>
    <message>
        <source>Too weak</source>
        <translation>太弱</translation>
    </message>
    <message>
        <source>In the profile</source>
        <translation>已纳入序列谱</translation>
    </message>
    <message>
        <source>Kept out</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Entered before</source>
        <translation>此前已纳入</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新纳入</translation>
    </message>
    <message>
        <source>Residue of the hit</source>
        <translation>命中序列的残基</translation>
    </message>
    <message>
        <source>Position in the query</source>
        <translation>查询序列中的位置</translation>
    </message>
    <message>
        <source>Score (matrix units)</source>
        <translation>得分（矩阵单位）</translation>
    </message>
    <message>
        <source>X is a masked residue.</source>
        <translation>X 是被屏蔽的残基。</translation>
    </message>
    <message>
        <source>How many unrelated sequences of this library would score as high by chance</source>
        <translation>此序列库中会有多少条无关序列偶然达到这样高的得分</translation>
    </message>
    <message>
        <source>The cosine between the words of the hit and of the query, from 0 to 1</source>
        <translation>命中与查询序列用词的余弦相似度，介于 0 和 1 之间</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>家族</translation>
    </message>
    <message>
        <source>The library&apos;s label. The search does not use it.</source>
        <translation>序列库中的标签。搜索不会使用它。</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新纳入</translation>
    </message>
    <message>
        <source>since round %1</source>
        <translation>自第 %1 轮起</translation>
    </message>
    <message>
        <source>kept out</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>the query</source>
        <translation>查询序列</translation>
    </message>
    <message>
        <source>put in by you</source>
        <translation>由您纳入</translation>
    </message>
    <message>
        <source>left out by you</source>
        <translation>由您排除</translation>
    </message>
    <message>
        <source>too weak</source>
        <translation>太弱</translation>
    </message>
    <message>
        <source>The score on a scale that all matrices share</source>
        <translation>换算到所有矩阵通用尺度上的得分</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>The Smith-Waterman score, in the matrix&apos;s units</source>
        <translation>Smith-Waterman 得分，以矩阵单位计</translation>
    </message>
    <message>
        <source>% identity</source>
        <translation>一致性 %</translation>
    </message>
    <message>
        <source>The percentage of the alignment&apos;s columns that are identical</source>
        <translation>比对中残基相同的列所占的百分比</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>The columns of the alignment</source>
        <translation>比对的列数</translation>
    </message>
    <message>
        <source>Strand</source>
        <translation>链</translation>
    </message>
    <message>
        <source>− where the hit is on the other strand</source>
        <translation>命中位于另一条链时为 −</translation>
    </message>
    <message>
        <source>True if the hit has the query&apos;s label, and false if it has another</source>
        <translation>命中的标签与查询相同则为正确，不同则为错误</translation>
    </message>
    <message>
        <source>The hit&apos;s place under %1</source>
        <translation>该命中在 %1 下的排名</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>Whether the hit goes into the next round&apos;s profile. Click to overrule.</source>
        <translation>该命中是否纳入下一轮的序列谱。单击可手动改判。</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>What this round did with the hit</source>
        <translation>本轮对该命中的处理</translation>
    </message>
    <message>
        <source>%1 (%2, r=%3)</source>
        <translation>%1（%2，r=%3）</translation>
    </message>
    <message>
        <source>The residues&apos; tree, cut into %1 groups</source>
        <translation>残基树，切分为 %1 组</translation>
    </message>
    <message>
        <source>Whiskers: 95% interval of the difference from the best, without the overlap. ≈ not significant.</source>
        <translation>误差线：排除重叠后与最佳者之差的 95% 区间。≈ 表示不显著。</translation>
    </message>
    <message>
        <source>What tuning has changed</source>
        <translation>调优带来的变化</translation>
    </message>
    <message>
        <source>Scores in %1, at gap costs %2.</source>
        <translation>得分以 %1 为单位，空位罚分为 %2。</translation>
    </message>
    <message>
        <source>Blue where tuning raised them.</source>
        <translation>蓝色表示调优后得分升高。</translation>
    </message>
    <message>
        <source>Sensitivity by round</source>
        <translation>各轮的灵敏度</translation>
    </message>
    <message>
        <source>SSEARCH&apos;s fit gives no E-values in the alphabet %1, where they can be hundreds of times too low. Use the checked statistics</source>
        <translation>SSEARCH 的拟合在字母表 %1 下不给出 E 值，因为其结果可能偏低数百倍。请使用经校验的统计</translation>
    </message>
    <message>
        <source>Bootstrapping the matrices on %1</source>
        <translation>正在 %1 上对各矩阵运行自助法</translation>
    </message>
    <message>
        <source>A lesson takes a tree of at most %1 sequences, ancestors included.</source>
        <translation>课程中的进化树最多含 %1 条序列（包括祖先）。</translation>
    </message>
    <message>
        <source>A bracket is not closed.</source>
        <translation>有括号未闭合。</translation>
    </message>
    <message>
        <source>“%1” does not belong here.</source>
        <translation>此处不应出现“%1”。</translation>
    </message>
    <message>
        <source>A sequence is missing at the end.</source>
        <translation>末尾缺少一条序列。</translation>
    </message>
    <message>
        <source>A sequence is missing before “%1”.</source>
        <translation>“%1”之前缺少一条序列。</translation>
    </message>
    <message>
        <source>Type a tree in brackets, such as (ADA,ADB).</source>
        <translation>请用括号输入进化树，如 (ADA,ADB)。</translation>
    </message>
    <message>
        <source>%1 and %2 differ in length.</source>
        <translation>%1 与 %2 长度不同。</translation>
    </message>
    <message>
        <source>The window does not fit here, so there is no dot.</source>
        <translation>此处放不下窗口，因此不画点。</translation>
    </message>
    <message>
        <source>%1 against %2 scores %3. That reaches %4, so there is a dot.</source>
        <translation>%1 对 %2 得 %3 分，达到 %4，因此画点。</translation>
    </message>
    <message>
        <source>%1 against %2 scores %3. That is below %4, so there is no dot.</source>
        <translation>%1 对 %2 得 %3 分，低于 %4，因此不画点。</translation>
    </message>
    <message>
        <source>In a local table the margins are 0.</source>
        <translation>局部比对得分表的边界为 0。</translation>
    </message>
    <message>
        <source>A global alignment pays for the gaps at its ends.</source>
        <translation>全局比对两端的空位也要罚分。</translation>
    </message>
    <message>
        <source>No cell of a local table is below 0.</source>
        <translation>局部比对得分表中没有小于 0 的单元格。</translation>
    </message>
    <message>
        <source>Only a local table starts afresh at 0.</source>
        <translation>只有局部比对才会从 0 重新开始。</translation>
    </message>
    <message>
        <source>That is the diagonal alone. A gap does better here.</source>
        <translation>这只考虑了对角线方向。此处引入空位得分更高。</translation>
    </message>
    <message>
        <source>That is one of the candidates, but another is higher.</source>
        <translation>这是候选值之一，但还有更高的。</translation>
    </message>
    <message>
        <source>That is the pair&apos;s score alone. Add it to the cell above and to the left.</source>
        <translation>这只是该残基对的得分，还要加上左上方单元格的值。</translation>
    </message>
    <message>
        <source>A gap pays for its opening and for each letter, the first included.</source>
        <translation>空位除开放罚分外，每个字母（包括第一个）都要罚分。</translation>
    </message>
    <message>
        <source>Local table</source>
        <translation>局部比对得分表</translation>
    </message>
    <message>
        <source>Global table</source>
        <translation>全局比对得分表</translation>
    </message>
    <message>
        <source>A global alignment ends in the last cell, not in the highest.</source>
        <translation>全局比对终止于最后一个单元格，而不是得分最高的单元格。</translation>
    </message>
    <message>
        <source>A local alignment ends in the highest cell, not in the last.</source>
        <translation>局部比对终止于得分最高的单元格，而不是最后一个单元格。</translation>
    </message>
    <message>
        <source>In random DNA of equal frequencies, what share of the windows of %1 have %2 or more matches?</source>
        <translation>在碱基频率相等的随机 DNA 中，宽度为 %1 的窗口含有至少 %2 个匹配的比例是多少？</translation>
    </message>
    <message>
        <source>Of the %1 words of %2 letters, this many match a given word in %3 or more places: %4</source>
        <translation>在 %1 个长为 %2 的字串中，与给定字串至少有 %3 处匹配的个数为：%4</translation>
    </message>
    <message>
        <source>Their share is %1.</source>
        <translation>它们所占的比例为 %1。</translation>
    </message>
    <message>
        <source>That is for exactly so many matches. More give a dot too.</source>
        <translation>这是匹配数恰好等于阈值的情形。匹配更多时也会画点。</translation>
    </message>
    <message>
        <source>The matches may lie anywhere in the window.</source>
        <translation>匹配可以位于窗口内的任何位置。</translation>
    </message>
    <message>
        <source>The scores are in half bits, so two points make one bit.</source>
        <translation>得分以半比特为单位，因此 2 分为 1 比特。</translation>
    </message>
    <message>
        <source>%1 is aligned with %2 without gaps. The table has their BLOSUM62 scores, in half bits.</source>
        <translation>将 %1 与 %2 无空位地比对。表中是它们的 BLOSUM62 得分，以半比特计。</translation>
    </message>
    <message>
        <source>What share of the columns are identical?</source>
        <translation>残基相同的列占多大比例？</translation>
    </message>
    <message>
        <source>Identical columns: %1 of %2, which is %3.</source>
        <translation>相同的列：%2 列中有 %1 列，即 %3。</translation>
    </message>
    <message>
        <source>Similar residues are not identical.</source>
        <translation>相似残基不算相同残基。</translation>
    </message>
    <message>
        <source>How many columns score above 0 without being identical?</source>
        <translation>有多少列残基不同但得分大于 0？</translation>
    </message>
    <message>
        <source>Columns above 0: %1. Identical ones: %2. That leaves %3.</source>
        <translation>得分大于 0 的有 %1 列，其中相同的有 %2 列，还剩 %3 列。</translation>
    </message>
    <message>
        <source>Leave the identical columns out.</source>
        <translation>不要计入残基相同的列。</translation>
    </message>
    <message>
        <source>What is the alignment&apos;s score?</source>
        <translation>该比对的得分是多少？</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>得分：%1</translation>
    </message>
    <message>
        <source>The negative columns count too.</source>
        <translation>得分为负的列也要计入。</translation>
    </message>
    <message>
        <source>How many bits is that?</source>
        <translation>这相当于多少比特？</translation>
    </message>
    <message>
        <source>%1 ÷ 2 = %2 bits</source>
        <translation>%1 ÷ 2 = %2 比特</translation>
    </message>
    <message>
        <source>How many times as often as chance do relatives show the pair %1%2?</source>
        <translation>残基对 %1%2 在同源序列中出现的频率是随机情况的多少倍？</translation>
    </message>
    <message>
        <source>2 to the power of %1/2 = %2</source>
        <translation>2 的 %1/2 次方 = %2</translation>
    </message>
    <message>
        <source>Those are the bits. The odds are 2 to that power.</source>
        <translation>这是比特数。几率是以它为指数的 2 的幂。</translation>
    </message>
    <message>
        <source>Matches in each window</source>
        <translation>各窗口内的匹配数</translation>
    </message>
    <message>
        <source>The window also takes the cell before and the cell after on the diagonal.</source>
        <translation>窗口还包括对角线上的前一个和后一个单元格。</translation>
    </message>
    <message>
        <source>Row by row: %1</source>
        <translation>逐行相加：%1</translation>
    </message>
    <message>
        <source>Compare %1 (columns) with %2 (rows) through a window of 3 letters. Write the matches of each window into the cell at its middle.</source>
        <translation>用宽 3 个字母的窗口比较 %1（列）与 %2（行）。将各窗口的匹配数填入其中心的单元格。</translation>
    </message>
    <message>
        <source>How many dots does the plain plot have, with one for each match?</source>
        <translation>若每个匹配画一个点，点阵图中共有多少个点？</translation>
    </message>
    <message>
        <source>How many dots are there with this window and a threshold of 2?</source>
        <translation>使用此窗口且阈值为 2 时，有多少个点？</translation>
    </message>
    <message>
        <source>A window that just reaches the threshold gets a dot too.</source>
        <translation>恰好达到阈值的窗口也要画点。</translation>
    </message>
    <message>
        <source>Align %1 (columns) with %2 (rows) by Needleman–Wunsch. A match scores %3, a mismatch −1, and each letter against a gap −%4.</source>
        <translation>用 Needleman–Wunsch 算法比对 %1（列）与 %2（行）。匹配得 %3 分，错配得 −1 分，每个与空位相对的字母得 −%4 分。</translation>
    </message>
    <message>
        <source>How many alignments have that score?</source>
        <translation>有多少个比对达到该得分？</translation>
    </message>
    <message>
        <source>Look for a cell on the path that has two arrows.</source>
        <translation>在路径上找一找有两个箭头的单元格。</translation>
    </message>
    <message>
        <source>A class set has 1 to %1 sheets</source>
        <translation>一套班级习题单可含 1 到 %1 份</translation>
    </message>
    <message>
        <source>The sheets&apos; numbers must lie between 1 and %1</source>
        <translation>习题单编号必须在 1 到 %1 之间</translation>
    </message>
    <message>
        <source>The exercises have the numbers 1 to %1</source>
        <translation>练习的编号为 1 到 %1</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>习题单</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>题号</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>In the key</source>
        <translation>答案页写法</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>区块</translation>
    </message>
    <message>
        <source>That is without clustering.</source>
        <translation>这是不聚类时的结果。</translation>
    </message>
    <message>
        <source>Each column counts with the weight of its two rows.</source>
        <translation>每一列都要按这两行的权重计数。</translation>
    </message>
    <message>
        <source>Count each two rows once, not in both orders.</source>
        <translation>每两行只计一次，不要按两种顺序各计一次。</translation>
    </message>
    <message>
        <source>Those are bits. Half bits are twice as many.</source>
        <translation>这是比特数。以半比特计，数值是它的两倍。</translation>
    </message>
    <message>
        <source>Two equal residues meet in only one way, so there is no factor 2.</source>
        <translation>两个相同残基只有一种配对方式，因此不乘 2。</translation>
    </message>
    <message>
        <source>Two different residues meet in two ways, so 2 × p × p are expected.</source>
        <translation>两种不同的残基有两种配对方式，因此期望频率为 2 × p × p。</translation>
    </message>
    <message>
        <source>Take the logarithm to base 2.</source>
        <translation>请取以 2 为底的对数。</translation>
    </message>
    <message>
        <source>Weighted pair counts</source>
        <translation>残基对加权计数</translation>
    </message>
    <message>
        <source>The weight is 1 over the product of both clusters&apos; sizes.</source>
        <translation>权重是两个簇的大小之积的倒数。</translation>
    </message>
    <message>
        <source>Derive scores from this block by the CorBLOSUM method, clustering at %1% identity. Write the counts as fractions.</source>
        <translation>用 CorBLOSUM 方法由此区块推导得分，按 %1% 的一致性聚类。计数请写成分数。</translation>
    </message>
    <message>
        <source>Some rows reach the threshold.</source>
        <translation>有些行达到了阈值。</translation>
    </message>
    <message>
        <source>A row that stands alone is a cluster too.</source>
        <translation>单独的一行也是一个簇。</translation>
    </message>
    <message>
        <source>A pair with another residue counts only half.</source>
        <translation>与其他残基组成的残基对只计一半。</translation>
    </message>
    <message>
        <source>Accepted point mutations</source>
        <translation>可接受点突变</translation>
    </message>
    <message>
        <source>Each change counts once here, whatever its direction.</source>
        <translation>这里每次改变只计一次，不论方向。</translation>
    </message>
    <message>
        <source>An ancestor is at the end of three branches, so its letters count three times.</source>
        <translation>一个祖先连着三条分支，因此它的字母要计三次。</translation>
    </message>
    <message>
        <source>Follow Dayhoff on this tree. It has five branches, one of which joins the two ancestors. Count the changes along each branch, and the letters at both of its ends.</source>
        <translation>对这棵树应用 Dayhoff 的方法。它有五条分支，其中一条连接两个祖先。请统计每条分支上的改变及其两端的字母。</translation>
    </message>
    <message>
        <source>What is the mutability of %1, its changes over its occurrences?</source>
        <translation>%1 的可突变性（改变次数除以出现次数）是多少？</translation>
    </message>
    <message>
        <source>What factor c on the mutabilities makes 1 letter in 100 change?</source>
        <translation>可突变性乘以多大的系数 c，才能使每 100 个字母中有 1 个改变？</translation>
    </message>
    <message>
        <source>That is the share of letters that change. Divide 1/100 by it.</source>
        <translation>这是发生改变的字母所占的比例。请用 1/100 除以它。</translation>
    </message>
    <message>
        <source>What is the chance in PAM1 that %1 becomes %2?</source>
        <translation>在 PAM1 中，%1 变为 %2 的概率是多少？</translation>
    </message>
    <message>
        <source>That is the chance of any change. Take this letter&apos;s share of it.</source>
        <translation>这是发生任意改变的概率。还要乘以变为该字母的比例。</translation>
    </message>
    <message>
        <source>That is the other direction.</source>
        <translation>方向反了。</translation>
    </message>
    <message>
        <source>Multiply by the factor c.</source>
        <translation>还要乘以系数 c。</translation>
    </message>
    <message>
        <source>Scoring an alignment</source>
        <translation>为比对计分</translation>
    </message>
    <message>
        <source>A dot plot</source>
        <translation>点阵图</translation>
    </message>
    <message>
        <source>A global alignment</source>
        <translation>全局比对</translation>
    </message>
    <message>
        <source>A matrix and affine gaps</source>
        <translation>矩阵与仿射空位罚分</translation>
    </message>
    <message>
        <source>From a block to a score</source>
        <translation>从区块到得分</translation>
    </message>
    <message>
        <source>From a tree to PAM1</source>
        <translation>从进化树到 PAM1</translation>
    </message>
    <message>
        <source>Scores and entropy</source>
        <translation>得分与熵</translation>
    </message>
    <message>
        <source>An E-value and a bit score</source>
        <translation>E 值与比特得分</translation>
    </message>
    <message>
        <source>Choosing scores</source>
        <translation>选择计分方案</translation>
    </message>
    <message>
        <source>Look at the sign.</source>
        <translation>请注意正负号。</translation>
    </message>
    <message>
        <source>The answer is a whole number.</source>
        <translation>答案是整数。</translation>
    </message>
    <message>
        <source>That is close, but rounded too far. Give more digits.</source>
        <translation>很接近，但舍入过多。请多保留几位。</translation>
    </message>
    <message>
        <source>If that is a percentage, write the percent sign.</source>
        <translation>如果这是百分数，请写上百分号。</translation>
    </message>
    <message>
        <source>The fraction is upside down.</source>
        <translation>分子和分母颠倒了。</translation>
    </message>
    <message>
        <source>%1 (a whole number)</source>
        <translation>%1（整数）</translation>
    </message>
    <message>
        <source>%1 (a fraction, or 3 significant digits)</source>
        <translation>%1（分数，或保留 3 位有效数字）</translation>
    </message>
    <message>
        <source>%1 (2 decimals)</source>
        <translation>%1（保留 2 位小数）</translation>
    </message>
    <message>
        <source>%1 (2 significant digits)</source>
        <translation>%1（保留 2 位有效数字）</translation>
    </message>
    <message>
        <source>%1 (2 decimals, or rounded to a whole number)</source>
        <translation>%1（保留 2 位小数，或四舍五入为整数）</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>That is no number. Write it like 7/3, 2.33, −4, 25% or 3e-5.</source>
        <translation>这不是数字。请写成 7/3、2.33、−4、25% 或 3e-5 的形式。</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>正确。</translation>
    </message>
    <message>
        <source>Not yet. Try again, or look at the working.</source>
        <translation>还不对。请再试一次，或查看解题过程。</translation>
    </message>
    <message>
        <source>Not yet. %1</source>
        <translation>还不对。%1</translation>
    </message>
    <message>
        <source>log₂(%1 ÷ %2) = %3 bits</source>
        <translation>log₂(%1 ÷ %2) = %3 比特</translation>
    </message>
    <message>
        <source>Those are the odds. The score is their logarithm.</source>
        <translation>这是几率。得分是它的对数。</translation>
    </message>
    <message>
        <source>By chance 1/4 of the pairs match, and 3/4 do not.</source>
        <translation>随机情况下，1/4 的配对是匹配，3/4 是错配。</translation>
    </message>
    <message>
        <source>30 ÷ %1 = %2 columns</source>
        <translation>30 ÷ %1 = %2 列</translation>
    </message>
    <message>
        <source>Divide the 30 bits by the bits of one column.</source>
        <translation>请用 30 比特除以每列的比特数。</translation>
    </message>
    <message>
        <source>How many bits does a column earn on average under +1/−%1?</source>
        <translation>按 +1/−%1 计分，每列平均得多少比特？</translation>
    </message>
    <message>
        <source>Mean score: %1 − %2 × %3 = %4</source>
        <translation>平均得分：%1 − %2 × %3 = %4</translation>
    </message>
    <message>
        <source>%1 × %2 ÷ ln 2 = %3 bits</source>
        <translation>%1 × %2 ÷ ln 2 = %3 比特</translation>
    </message>
    <message>
        <source>That is the raw score. Multiply by λ and divide by ln 2.</source>
        <translation>这是原始得分。还要乘以 λ，再除以 ln 2。</translation>
    </message>
    <message>
        <source>Divide by ln 2 to get bits.</source>
        <translation>除以 ln 2 才是比特数。</translation>
    </message>
    <message>
        <source>What should a match score, in bits?</source>
        <translation>匹配应得多少比特？</translation>
    </message>
    <message>
        <source>What should a mismatch score, in bits?</source>
        <translation>错配应得多少比特？</translation>
    </message>
    <message>
        <source>%1 × %2 − %3 × %4 = %5 bits</source>
        <translation>%1 × %2 − %3 × %4 = %5 比特</translation>
    </message>
    <message>
        <source>The entropy weighs by the relatives&apos; pairs, and the expected score by those of chance.</source>
        <translation>熵按同源序列中的配对频率加权，期望得分则按随机配对频率加权。</translation>
    </message>
    <message>
        <source>The mismatches count too.</source>
        <translation>错配也要计入。</translation>
    </message>
    <message>
        <source>Two DNA sequences are %1% identical. The four bases are equally frequent, and all mismatches are alike. Work out their log-odds scores.</source>
        <translation>两条 DNA 序列的一致性为 %1%。四种碱基频率相等，各种错配的概率也相同。请计算其对数几率得分。</translation>
    </message>
    <message>
        <source>What is the relative entropy H, in bits?</source>
        <translation>相对熵 H 是多少比特？</translation>
    </message>
    <message>
        <source>What does a random pair score on average, in bits?</source>
        <translation>随机配对平均得多少比特？</translation>
    </message>
    <message>
        <source>How many columns give 30 bits?</source>
        <translation>多少列才能得到 30 比特？</translation>
    </message>
    <message>
        <source>A query of m = %1 residues is searched against n = %2 residues, with λ = %3 and K = %4. A hit scores S = %5. Make no correction for the ends of sequences.</source>
        <translation>用 m = %1 个残基的查询序列搜索 n = %2 个残基的序列库，λ = %3，K = %4。某个命中的得分 S = %5。不作序列末端校正。</translation>
    </message>
    <message>
        <source>What is its E-value?</source>
        <translation>它的 E 值是多少？</translation>
    </message>
    <message>
        <source>K is missing from the product.</source>
        <translation>乘积中漏了 K。</translation>
    </message>
    <message>
        <source>Multiply by both lengths.</source>
        <translation>两个长度都要乘。</translation>
    </message>
    <message>
        <source>How likely is at least one such hit by chance?</source>
        <translation>偶然出现至少一个这样的命中的概率是多少？</translation>
    </message>
    <message>
        <source>P = 1 − exp(−%1) = %2</source>
        <translation>P = 1 − exp(−%1) = %2</translation>
    </message>
    <message>
        <source>That is the expected number. The two agree only when they are small.</source>
        <translation>这是期望个数。它只有在很小时才与概率近似相等。</translation>
    </message>
    <message>
        <source>That is the chance of none.</source>
        <translation>这是一个也不出现的概率。</translation>
    </message>
    <message>
        <source>What is its bit score?</source>
        <translation>它的比特得分是多少？</translation>
    </message>
    <message>
        <source>Subtract ln K, which is negative.</source>
        <translation>要减去 ln K，注意它是负数。</translation>
    </message>
    <message>
        <source>What is the E-value of a hit with %1 more bits, in a library %2 times as large?</source>
        <translation>若命中的得分高 %1 比特，序列库为原来的 %2 倍，E 值是多少？</translation>
    </message>
    <message>
        <source>%1 × %2 ÷ %3 = %4</source>
        <translation>%1 × %2 ÷ %3 = %4</translation>
    </message>
    <message>
        <source>Each bit more halves the E-value.</source>
        <translation>每增加 1 比特，E 值减半。</translation>
    </message>
    <message>
        <source>The E-value grows with the library.</source>
        <translation>序列库越大，E 值越大。</translation>
    </message>
    <message>
        <source>What is the lowest raw score with E ≤ 0.001 in the first library?</source>
        <translation>在原序列库中，使 E ≤ 0.001 的最低原始得分是多少？</translation>
    </message>
    <message>
        <source>ln(K m n ÷ 0.001) ÷ λ = %1, so it takes %2.</source>
        <translation>ln(K m n ÷ 0.001) ÷ λ = %1，因此需要 %2 分。</translation>
    </message>
    <message>
        <source>That falls just short. Round up.</source>
        <translation>还差一点。请向上取整。</translation>
    </message>
    <message>
        <source>How many columns give 30 bits under the better of the two?</source>
        <translation>用两者中较好的方案，多少列才能得到 30 比特？</translation>
    </message>
    <message>
        <source>The better scores earn more bits a column.</source>
        <translation>较好的方案每列得到的比特数更多。</translation>
    </message>
    <message>
        <source>You look for DNA relatives of %1% identity. With equal frequencies, the scores +1/−1 have λ = %2, and +1/−%3 have λ = %4. A score S is worth λS ÷ ln 2 bits.</source>
        <translation>要查找一致性为 %1% 的同源 DNA 序列。碱基频率相等时，计分方案 +1/−1 的 λ = %2，+1/−%3 的 λ = %4。得分 S 相当于 λS ÷ ln 2 比特。</translation>
    </message>
    <message>
        <source>For what share of identical pairs are +1/−%1 the ideal scores?</source>
        <translation>相同的配对占多大比例时，+1/−%1 是理想的计分方案？</translation>
    </message>
    <message>
        <source>Matches have the odds exp(λ × 1), so 1/4 × exp(%1) = %2.</source>
        <translation>匹配的几率为 exp(λ × 1)，因此 1/4 × exp(%1) = %2。</translation>
    </message>
    <message>
        <source>Those are the odds. Multiply by the chance of a match.</source>
        <translation>这是几率。还要乘以随机匹配的概率。</translation>
    </message>
    <message>
        <source>There are four kinds of match.</source>
        <translation>匹配共有四种。</translation>
    </message>
    <message>
        <source>%1 (%2) makes up %3% of all residues, and scores %4 with itself.</source>
        <translation>%1（%2）占全部残基的 %3%，与自身的得分为 %4。</translation>
    </message>
    <message>
        <source>%1 (%2) and %3 (%4) score %5.</source>
        <translation>%1（%2）与 %3（%4）的得分为 %5。</translation>
    </message>
    <message>
        <source>Relatives show this pair %1 times as often as chance would.</source>
        <translation>该残基对在同源序列中出现的频率是随机情况的 %1 倍。</translation>
    </message>
    <message>
        <source>They differ by %1 in hydropathy, %2 Å³ in volume and %3 in charge.</source>
        <translation>两者的亲疏水指数相差 %1，体积相差 %2 Å³，电荷相差 %3。</translation>
    </message>
    <message>
        <source>“%1” is not a letter from A to Z.</source>
        <translation>“%1”不是 A 到 Z 之间的字母。</translation>
    </message>
    <message>
        <source>These scores are for %1, which has no letter %2. Choose other scores.</source>
        <translation>这套得分用于 %1，其中没有字母 %2。请选择其他得分。</translation>
    </message>
    <message>
        <source>E = %1 × %2 × %3 × exp(−%4 × %5) = %6</source>
        <translation>E = %1 × %2 × %3 × exp(−%4 × %5) = %6</translation>
    </message>
    <message>
        <source>S′ = (%1 × %2 − ln %3) ÷ ln 2 = %4 bits</source>
        <translation>S′ = (%1 × %2 − ln %3) ÷ ln 2 = %4 比特</translation>
    </message>
    <message>
        <source>E = %1 × %2 ÷ 2 to the power of %3 = %4</source>
        <translation>E = %1 × %2 ÷ (2 的 %3 次方) = %4</translation>
    </message>
    <message>
        <source>This tree has too few changes for a PAM1 matrix. Make its sequences differ more.</source>
        <translation>这棵树中的改变太少，不足以构建 PAM1 矩阵。请加大序列之间的差异。</translation>
    </message>
    <message>
        <source>A letter that stays the same is no mutation.</source>
        <translation>字母保持不变不算突变。</translation>
    </message>
    <message>
        <source>Changes between %1 and %2 along the branches, in either direction: %3</source>
        <translation>各分支上 %1 与 %2 之间的改变次数（不论方向）：%3</translation>
    </message>
    <message>
        <source>Occurrences of %1 at both ends of all branches: %2. Its changes: %3.</source>
        <translation>%1 在所有分支两端共出现 %2 次，改变 %3 次。</translation>
    </message>
    <message>
        <source>Its mutability is %1 ÷ %2 = %3, and its frequency is %4.</source>
        <translation>它的可突变性为 %1 ÷ %2 = %3，频率为 %4。</translation>
    </message>
    <message>
        <source>Along a branch, %1 of the letters change, so c = 1/100 ÷ %1 = %2.</source>
        <translation>沿一条分支，有 %1 的字母发生改变，因此 c = 1/100 ÷ %1 = %2。</translation>
    </message>
    <message>
        <source>%1 stays: 1 − %2 × %3 = %4</source>
        <translation>%1 保持不变：1 − %2 × %3 = %4</translation>
    </message>
    <message>
        <source>%1 never changes in this tree.</source>
        <translation>%1 在这棵树中从未改变。</translation>
    </message>
    <message>
        <source>%1 becomes %2: %3 × %4 × %5/%6 = %7</source>
        <translation>%1 变为 %2：%3 × %4 × %5/%6 = %7</translation>
    </message>
    <message>
        <source>After %1 PAM, %2 has become %3 with a chance of %4; after 1 PAM that is %5.</source>
        <translation>经过 %1 PAM，%2 成为 %3 的概率为 %4；经过 1 PAM 则为 %5。</translation>
    </message>
    <message>
        <source>%1 changes in 100 letters leave %2% of them identical.</source>
        <translation>每 100 个字母发生 %1 次改变后，仍有 %2% 的字母相同。</translation>
    </message>
    <message>
        <source>At this distance no chain of changes leads from %1 to %2, and odds of 0 have no logarithm.</source>
        <translation>在此距离下，%1 无法经由任何一系列改变成为 %2，而几率为 0 时没有对数。</translation>
    </message>
    <message>
        <source>Score of %1%2: 10 × log₁₀(%3 ÷ %4) = %5</source>
        <translation>%1%2 的得分：10 × log₁₀(%3 ÷ %4) = %5</translation>
    </message>
    <message>
        <source>Without clustering, each row stands alone and every pair of rows weighs 1.</source>
        <translation>不聚类时，每行自成一簇，每对行的权重都是 1。</translation>
    </message>
    <message>
        <source>Each pair of rows weighs 1, so the count of %1 is how often it is seen: %2</source>
        <translation>每对行的权重都是 1，因此 %1 的计数就是它出现的次数：%2</translation>
    </message>
    <message>
        <source>%1 was never seen, and odds of 0 have no logarithm. That takes more data, or a pseudocount.</source>
        <translation>%1 从未出现，而几率为 0 时没有对数。这需要更多数据，或使用伪计数。</translation>
    </message>
    <message>
        <source>H = %1 bits, for which the BLOSUM programs take k = %2.</source>
        <translation>H = %1 比特，BLOSUM 程序据此取 k = %2。</translation>
    </message>
    <message>
        <source>A random pair is expected to score %1 bits.</source>
        <translation>随机残基对的期望得分为 %1 比特。</translation>
    </message>
    <message>
        <source>The margin sets every letter so far against a gap: %1 × %2 = %3</source>
        <translation>在边界上，到此为止的每个字母都与空位相对：%1 × %2 = %3</translation>
    </message>
    <message>
        <source>The traceback starts at the cell with %1.</source>
        <translation>回溯从值为 %1 的单元格开始。</translation>
    </message>
    <message>
        <source>↖ A diagonal step pairs %1 with %2.</source>
        <translation>↖ 沿对角线走一步，%1 与 %2 配对。</translation>
    </message>
    <message>
        <source>↑ A step up sets %1 against a gap.</source>
        <translation>↑ 向上走一步，%1 与空位相对。</translation>
    </message>
    <message>
        <source>← A step to the left sets %1 against a gap.</source>
        <translation>← 向左走一步，%1 与空位相对。</translation>
    </message>
    <message>
        <source>Tuning gained nothing beyond chance on unseen folds: %1.</source>
        <translation>在未见过的折叠上，调优的收益未超出随机波动：%1。</translation>
    </message>
    <message>
        <source>Only the first %1 are listed.</source>
        <translation>仅列出前 %1 个。</translation>
    </message>
    <message>
        <source>Dots: %1. With the second sequence shuffled: %2.</source>
        <translation>点数：%1。将第二条序列随机打乱后：%2。</translation>
    </message>
    <message>
        <source>The window is longer than a sequence, so there are no dots.</source>
        <translation>窗口比序列还长，因此没有点。</translation>
    </message>
    <message>
        <source>The chance of at least one is %1.</source>
        <translation>至少出现一个的概率为 %1。</translation>
    </message>
    <message>
        <source>The simulation gives λ = %1 and K = %2.</source>
        <translation>模拟得到 λ = %1，K = %2。</translation>
    </message>
    <message>
        <source>n = %1</source>
        <translation>n = %1</translation>
    </message>
    <message>
        <source>A random pair scores %1 on average.</source>
        <translation>随机残基对的平均得分为 %1。</translation>
    </message>
    <message>
        <source>Without gaps λ = %1, so a point of score is worth %2 bits.</source>
        <translation>无空位时 λ = %1，因此 1 分相当于 %2 比特。</translation>
    </message>
    <message>
        <source>These scores have no λ.</source>
        <translation>这套得分不存在 λ。</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>进化树</translation>
    </message>
    <message>
        <source>Cells that are right: %1 of %2</source>
        <translation>正确的单元格：%1 个（共 %2 个）</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Align</source>
        <translation>比对</translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation>基准测试</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>构建</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Counting pairs</source>
        <translation>统计残基对</translation>
    </message>
    <message>
        <source>Tuning for search</source>
        <translation>针对搜索调优</translation>
    </message>
    <message>
        <source>A model of evolution</source>
        <translation>进化模型</translation>
    </message>
    <message>
        <source>Adjusting to a composition</source>
        <translation>按组成调整</translation>
    </message>
</context>
<context>
    <name>PaperDialog</name>
    <message>
        <source>The data that the paper used</source>
        <translation>论文所用的数据</translation>
    </message>
    <message>
        <source>&amp;Download</source>
        <translation>下载(&amp;D)</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Download &amp;All</source>
        <translation>全部下载(&amp;A)</translation>
    </message>
    <message>
        <source>Download all</source>
        <translation>全部下载</translation>
    </message>
    <message>
        <source>Use a Local &amp;Copy…</source>
        <translation>使用本地副本(&amp;C)…</translation>
    </message>
    <message>
        <source>Use a local copy</source>
        <translation>使用本地副本</translation>
    </message>
    <message>
        <source>Look in a &amp;Folder…</source>
        <translation>在文件夹中查找(&amp;F)…</translation>
    </message>
    <message>
        <source>Look in a folder</source>
        <translation>在文件夹中查找</translation>
    </message>
    <message>
        <source>Finds local copies that have their usual names</source>
        <translation>查找使用常规文件名的本地副本</translation>
    </message>
    <message>
        <source>Add to the Open Study</source>
        <translation>添加到当前研究</translation>
    </message>
    <message>
        <source>Open the Study</source>
        <translation>打开研究</translation>
    </message>
    <message>
        <source>In the study</source>
        <translation>已在研究中</translation>
    </message>
    <message>
        <source>Needs a local copy</source>
        <translation>需要本地副本</translation>
    </message>
    <message>
        <source>Downloading…</source>
        <translation>正在下载…</translation>
    </message>
    <message>
        <source>Can be downloaded</source>
        <translation>可下载</translation>
    </message>
    <message>
        <source>Deriving matrices</source>
        <translation>推导矩阵</translation>
    </message>
    <message>
        <source>Search benchmark</source>
        <translation>搜索基准测试</translation>
    </message>
    <message>
        <source>Alignment benchmark</source>
        <translation>比对基准测试</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>For</source>
        <translation>用于</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>At hand: %1 of %2. The study runs on whatever part is there, and you can add more later. Nothing goes online until you download.</source>
        <translation>%2 项数据中已有 %1 项。研究可用现有的部分运行，其余可稍后添加。下载之前不会联网。</translation>
    </message>
    <message>
        <source>A Local Copy of %1</source>
        <translation>%1 的本地副本</translation>
    </message>
    <message>
        <source>A Folder with Local Copies</source>
        <translation>存放本地副本的文件夹</translation>
    </message>
    <message>
        <source>Looking for local copies</source>
        <translation>正在查找本地副本</translation>
    </message>
    <message>
        <source>Setting up %1</source>
        <translation>正在建立 %1</translation>
    </message>
    <message>
        <source>Add the paper&apos;s data</source>
        <translation>添加论文的数据</translation>
    </message>
    <message>
        <source>The download failed</source>
        <translation>下载失败</translation>
    </message>
</context>
<context>
    <name>ReportExport</name>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>Export Report</source>
        <translation>导出报告</translation>
    </message>
    <message>
        <source>Gathering the report</source>
        <translation>正在汇总报告</translation>
    </message>
    <message>
        <source>Save the study first, in a folder that the cluster can reach.</source>
        <translation>请先将研究保存到集群可以访问的文件夹中。</translation>
    </message>
    <message>
        <source>Export Cluster Workflow</source>
        <translation>导出集群工作流</translation>
    </message>
    <message>
        <source>Drawing the figures</source>
        <translation>正在绘制图表</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>正在写入报告</translation>
    </message>
</context>
<context>
    <name>ReportWriter</name>
    <message>
        <source>Figure %1. %2</source>
        <translation>图 %1&#x3000;%2</translation>
    </message>
</context>
<context>
    <name>ResidueKind</name>
    <message>
        <source>aliphatic</source>
        <translation>脂肪族</translation>
    </message>
    <message>
        <source>aromatic</source>
        <translation>芳香族</translation>
    </message>
    <message>
        <source>basic</source>
        <translation>碱性</translation>
    </message>
    <message>
        <source>acidic</source>
        <translation>酸性</translation>
    </message>
    <message>
        <source>polar</source>
        <translation>极性</translation>
    </message>
    <message>
        <source>glycine</source>
        <translation>甘氨酸</translation>
    </message>
    <message>
        <source>proline</source>
        <translation>脯氨酸</translation>
    </message>
    <message>
        <source>cysteine</source>
        <translation>半胱氨酸</translation>
    </message>
    <message>
        <source>%1 bits</source>
        <translation>%1 比特</translation>
    </message>
</context>
<context>
    <name>RunButton</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
</context>
<context>
    <name>SearchPage</name>
    <message>
        <source>Library</source>
        <translation>序列库</translation>
    </message>
    <message>
        <source>The sequences to search</source>
        <translation>要搜索的序列</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>Abstracts and other texts about the library, for the literature filter</source>
        <translation>有关序列库的摘要和其他文本，用于文献过滤</translation>
    </message>
    <message>
        <source>Kinds of search</source>
        <translation>搜索类型</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>Two matrices</source>
        <translation>两个矩阵</translation>
    </message>
    <message>
        <source>Profile search</source>
        <translation>序列谱搜索</translation>
    </message>
    <message>
        <source>Use abstracts or a table of texts…</source>
        <translation>使用摘要或文本表…</translation>
    </message>
    <message>
        <source>Stop using them</source>
        <translation>停止使用</translation>
    </message>
    <message>
        <source>Save the PubMed ids that the library cites…</source>
        <translation>保存序列库引用的 PubMed 编号…</translation>
    </message>
    <message>
        <source>Change the texts of %1</source>
        <translation>更改 %1 的文本</translation>
    </message>
    <message>
        <source>MEDLINE text, PubMed XML, or a table of names and texts</source>
        <translation>MEDLINE 文本、PubMed XML，或名称与文本的对照表</translation>
    </message>
    <message>
        <source>Read %1</source>
        <translation>读取 %1</translation>
    </message>
    <message>
        <source>Collect PubMed ids</source>
        <translation>收集 PubMed 编号</translation>
    </message>
    <message>
        <source>Save PubMed ids</source>
        <translation>保存 PubMed 编号</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>文本 (*.txt)</translation>
    </message>
    <message>
        <source>Add a Library…</source>
        <translation>添加序列库…</translation>
    </message>
    <message>
        <source>Choosing a matrix sets the gap costs that suit it.</source>
        <translation>选择矩阵后会自动设置与之相配的空位罚分。</translation>
    </message>
    <message>
        <source>Abstracts</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Does the text filter help?</source>
        <translation>文本过滤有用吗？</translation>
    </message>
    <message>
        <source>Open Queries…</source>
        <translation>打开查询序列…</translation>
    </message>
    <message>
        <source>Reads queries from a FASTA or Swiss-Prot file</source>
        <translation>从 FASTA 或 Swiss-Prot 文件读取查询序列</translation>
    </message>
    <message>
        <source>What is related to my sequence?</source>
        <translation>哪些序列与我的序列同源？</translation>
    </message>
    <message>
        <source>Paste a query on the left, or open a file of them.</source>
        <translation>请在左侧粘贴查询序列，或打开查询序列文件。</translation>
    </message>
    <message>
        <source>E-values as in SSEARCH</source>
        <translation>按 SSEARCH 计算 E 值</translation>
    </message>
    <message>
        <source>Fits the library&apos;s own scores, as the papers did. Otherwise the fit is checked against shuffled sequences, which is right for any library.</source>
        <translation>像论文那样拟合序列库自身的得分。否则会用随机打乱的序列校验拟合，这适用于任何序列库。</translation>
    </message>
    <message>
        <source>A search needs a library: a FASTA or Swiss-Prot file of sequences.</source>
        <translation>搜索需要序列库：FASTA 或 Swiss-Prot 格式的序列文件。</translation>
    </message>
    <message>
        <source>The alphabet of the query is %1, and that of the library is %2. Paste a query of the library&apos;s alphabet on the left.</source>
        <translation>查询序列的字母表是 %1，而序列库的是 %2。请在左侧粘贴与序列库字母表相同的查询序列。</translation>
    </message>
    <message>
        <source>Try the Library&apos;s First Sequence</source>
        <translation>试用序列库的第一条序列</translation>
    </message>
</context>
<context>
    <name>SheetWriter</name>
    <message>
        <source>Answer keys</source>
        <translation>参考答案</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>习题单</translation>
    </message>
    <message>
        <source>Answer key %1</source>
        <translation>参考答案 %1</translation>
    </message>
    <message>
        <source>Worksheet %1</source>
        <translation>习题单 %1</translation>
    </message>
    <message>
        <source>Room for your working</source>
        <translation>演算区</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>姓名：%1</translation>
    </message>
    <message>
        <source>%1, page %2</source>
        <translation>%1，第 %2 页</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
</context>
<context>
    <name>SignificanceLesson</name>
    <message>
        <source>Matrix</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>查询序列</translation>
    </message>
    <message>
        <source>One member of each family of the example&apos;s library</source>
        <translation>示例序列库中每个家族的一个成员</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>截断点</translation>
    </message>
    <message>
        <source>How many of the ranked hits are accepted</source>
        <translation>接受排序后的前多少个命中</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>Scores by chance</source>
        <translation>随机得分</translation>
    </message>
    <message>
        <source>Homologs and errors along the ranking</source>
        <translation>沿排序分布的同源序列和错误</translation>
    </message>
    <message>
        <source>The hits on both sides of the cut</source>
        <translation>截断点两侧的命中</translation>
    </message>
    <message>
        <source>Differences in coverage</source>
        <translation>覆盖率之差</translation>
    </message>
    <message>
        <source>Z against the number of rounds</source>
        <translation>Z 值与轮数的关系</translation>
    </message>
    <message>
        <source>Even unrelated sequences have a best local alignment. Here a query meets shuffled sequences, and each score is corrected for length to a z-score.</source>
        <translation>即使是无关序列，也有最优局部比对。这里将查询序列与随机打乱的序列比对，每个得分经长度校正后化为 z 分数。</translation>
    </message>
    <message>
        <source>Each is the best of many tries, so they follow the extreme-value distribution. A normal distribution would take its long tail for discoveries.</source>
        <translation>每个得分都是多次尝试中的最佳结果，因此服从极值分布。若按正态分布处理，就会把它的长尾误认为新发现。</translation>
    </message>
    <message>
        <source>Try other queries and matrices. The shape stays.</source>
        <translation>试试其他查询序列和矩阵，分布的形状不变。</translation>
    </message>
    <message>
        <source>E-values</source>
        <translation>E 值</translation>
    </message>
    <message>
        <source>That distribution gives the chance of reaching a score. Times the size of the library, it is the E-value.</source>
        <translation>由该分布可得出达到某一得分的概率，再乘以序列库的大小，就是 E 值。</translation>
    </message>
    <message>
        <source>If E-values are honest, about 10 unrelated sequences have one of 10 or less, and their curve follows the dashed line. Homologs lie far above it.</source>
        <translation>如果 E 值可靠，E 值不超过 10 的无关序列应约有 10 条，其曲线会贴近虚线。同源序列则远在虚线之上。</translation>
    </message>
    <message>
        <source>Find a query with homologs that look like chance.</source>
        <translation>找出一条查询序列，它的部分同源序列看起来与随机结果无异。</translation>
    </message>
    <message>
        <source>The cut and coverage</source>
        <translation>截断点与覆盖率</translation>
    </message>
    <message>
        <source>To judge a matrix, every sequence of a labelled library is searched against all others, and all hits are ranked in one list.</source>
        <translation>评价矩阵时，用带标签序列库中的每条序列搜索其余所有序列，再将全部命中排成一个列表。</translation>
    </message>
    <message>
        <source>A later cut finds more homologs and makes more errors. The papers cut at 0.01 errors per query, and report the coverage there.</source>
        <translation>截断点越靠后，找到的同源序列越多，错误也越多。论文在每查询错误数为 0.01 处截断，并报告该处的覆盖率。</translation>
    </message>
    <message>
        <source>Drag the cut along the ranking.</source>
        <translation>沿排序拖动截断点。</translation>
    </message>
    <message>
        <source>Is the difference real?</source>
        <translation>差异是真实的吗？</translation>
    </message>
    <message>
        <source>Each bootstrap round reweights the sequences and compares two matrices again. A difference is real if the middle 95% of the rounds leave out 0.</source>
        <translation>自助法每一轮都对序列重新加权，再比较两个矩阵。如果各轮结果中间的 95% 不含 0，差异就是真实的。</translation>
    </message>
    <message>
        <source>The papers&apos; Z also divides the spread by the root of the number of rounds. But rounds are not new data, so enough of them make any difference look significant.</source>
        <translation>论文的 Z 值还把离散程度除以轮数的平方根。但增加轮数并不带来新数据，因此只要轮数够多，任何差异都会显得显著。</translation>
    </message>
    <message>
        <source>Add rounds: Z grows, and the interval stays.</source>
        <translation>增加轮数：Z 值增大，而区间不变。</translation>
    </message>
    <message>
        <source>z-score</source>
        <translation>z 分数</translation>
    </message>
    <message>
        <source>Shuffled sequences</source>
        <translation>随机打乱的序列</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>观测值</translation>
    </message>
    <message>
        <source>Extreme-value distribution</source>
        <translation>极值分布</translation>
    </message>
    <message>
        <source>Normal distribution</source>
        <translation>正态分布</translation>
    </message>
    <message>
        <source>The best of %1 shuffled sequences scores %2, which is z = %3.</source>
        <translation>%1 条随机打乱的序列中，最高得分为 %2，即 z = %3。</translation>
    </message>
    <message>
        <source>So many are expected to do as well: %1. Under a normal distribution it would be %2.</source>
        <translation>预期达到此得分的序列数为 %1；若按正态分布，则为 %2。</translation>
    </message>
    <message>
        <source>E-value</source>
        <translation>E 值</translation>
    </message>
    <message>
        <source>Sequences with this E-value or less</source>
        <translation>E 值不超过该值的序列数</translation>
    </message>
    <message>
        <source>Homologs</source>
        <translation>同源序列</translation>
    </message>
    <message>
        <source>Other families</source>
        <translation>其他家族</translation>
    </message>
    <message>
        <source>Shuffled</source>
        <translation>随机打乱</translation>
    </message>
    <message>
        <source>Expected by chance</source>
        <translation>随机期望值</translation>
    </message>
    <message>
        <source>E ≤ %1: homologs %2, other families %3, shuffled %4</source>
        <translation>E ≤ %1：同源 %2，其他家族 %3，打乱 %4</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Hits, best first</source>
        <translation>命中（从优到劣）</translation>
    </message>
    <message>
        <source>Found so far</source>
        <translation>累计找到</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>homolog</source>
        <translation>同源</translation>
    </message>
    <message>
        <source>error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Above the cut: homologs %1, errors %2</source>
        <translation>截断点之前：同源序列 %1，错误 %2</translation>
    </message>
    <message>
        <source>Errors per query: %1</source>
        <translation>每查询错误数：%1</translation>
    </message>
    <message>
        <source>Coverage: %1</source>
        <translation>覆盖率：%1</translation>
    </message>
    <message>
        <source>No difference</source>
        <translation>无差异</translation>
    </message>
    <message>
        <source>Difference in coverage</source>
        <translation>覆盖率之差</translation>
    </message>
    <message>
        <source>2.5%</source>
        <translation>2.5%</translation>
    </message>
    <message>
        <source>97.5%</source>
        <translation>97.5%</translation>
    </message>
    <message>
        <source>As published</source>
        <translation>按论文做法</translation>
    </message>
    <message>
        <source>Paired</source>
        <translation>配对</translation>
    </message>
    <message>
        <source>significant</source>
        <translation>显著</translation>
    </message>
    <message>
        <source>The interval, %1 to %2, leaves out 0: the difference is real.</source>
        <translation>区间（%1 至 %2）不含 0：差异是真实的。</translation>
    </message>
    <message>
        <source>The interval, %1 to %2, includes 0: no difference is shown.</source>
        <translation>区间（%1 至 %2）包含 0：不能证明存在差异。</translation>
    </message>
    <message>
        <source>After %1 rounds the difference is %2, and Z as published is %3.</source>
        <translation>经过 %1 轮，差值为 %2，论文的 Z 值为 %3。</translation>
    </message>
</context>
<context>
    <name>StartPage</name>
    <message>
        <source>Open a Study…</source>
        <translation>打开研究…</translation>
    </message>
    <message>
        <source>What would you like to do?</source>
        <translation>您想做什么？</translation>
    </message>
    <message>
        <source>New Empty Study</source>
        <translation>新建空白研究</translation>
    </message>
    <message>
        <source>Make a matrix from my alignments</source>
        <translation>用我的比对构建矩阵</translation>
    </message>
    <message>
        <source>Count which residues replace each other in your protein families, and see why each score is what it is.</source>
        <translation>统计您的蛋白质家族中哪些残基相互替换，并了解每个得分的由来。</translation>
    </message>
    <message>
        <source>Files…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>Choose files of alignments</source>
        <translation>选择比对文件</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>Choose a folder of alignments</source>
        <translation>选择比对文件夹</translation>
    </message>
    <message>
        <source>Compare matrices</source>
        <translation>比较矩阵</translation>
    </message>
    <message>
        <source>See where yours differs from BLOSUM62, PAM250 or any of over a hundred others.</source>
        <translation>查看您的矩阵与 BLOSUM62、PAM250 或其他一百多个矩阵有何不同。</translation>
    </message>
    <message>
        <source>My Matrix…</source>
        <translation>我的矩阵…</translation>
    </message>
    <message>
        <source>Find the best matrix for my library</source>
        <translation>为我的序列库找出最佳矩阵</translation>
    </message>
    <message>
        <source>Measure which matrix finds the most relatives among your labelled sequences.</source>
        <translation>测定哪个矩阵在您带标签的序列中找到的同源序列最多。</translation>
    </message>
    <message>
        <source>My Library…</source>
        <translation>我的序列库…</translation>
    </message>
    <message>
        <source>Search for relatives</source>
        <translation>搜索同源序列</translation>
    </message>
    <message>
        <source>Search your sequences with any matrix, once or round by round with a profile.</source>
        <translation>用任意矩阵搜索您的序列，可以只搜一次，也可以用序列谱逐轮搜索。</translation>
    </message>
    <message>
        <source>My Sequences…</source>
        <translation>我的序列…</translation>
    </message>
    <message>
        <source>Learn how it works</source>
        <translation>学习原理</translation>
    </message>
    <message>
        <source>Start the Lessons</source>
        <translation>开始上课</translation>
    </message>
    <message>
        <source>Reproduce a paper</source>
        <translation>复现论文</translation>
    </message>
    <message>
        <source>Rerun the benchmarks of CorBLOSUM or PFASUM, beside their published figures.</source>
        <translation>重新运行 CorBLOSUM 或 PFASUM 的基准测试，并与发表的数值对照。</translation>
    </message>
    <message>
        <source>Hess 2016…</source>
        <translation>Hess 2016…</translation>
    </message>
    <message>
        <source>Keul 2017…</source>
        <translation>Keul 2017…</translation>
    </message>
    <message>
        <source>Recent studies</source>
        <translation>最近的研究</translation>
    </message>
    <message>
        <source>You can also drop files anywhere on this window.</source>
        <translation>也可以把文件拖放到此窗口的任意位置。</translation>
    </message>
    <message>
        <source>See the Example</source>
        <translation>查看示例</translation>
    </message>
    <message>
        <source>A study holds your data, matrices and results. Those that you save appear here.</source>
        <translation>研究中保存着您的数据、矩阵和结果。保存过的研究会显示在这里。</translation>
    </message>
    <message>
        <source>LogOdds makes substitution matrices for proteins, DNA or any alphabet, and tells you whether they search and align better than the standard ones.</source>
        <translation>LogOdds 为蛋白质、DNA 或任意字母表构建替换矩阵，并告诉您它们的搜索和比对效果是否优于标准矩阵。</translation>
    </message>
    <message>
        <source>Twelve lessons with figures to play with, and exercises for a class.</source>
        <translation>十二节课，配有交互图表和课堂练习。</translation>
    </message>
</context>
<context>
    <name>TuningPage</name>
    <message>
        <source>Library</source>
        <translation>序列库</translation>
    </message>
    <message>
        <source>Labelled sequences. Some of their folds are kept aside.</source>
        <translation>带标签的序列。其中一部分折叠会被留出。</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Gap costs</source>
        <translation>空位罚分</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>The same seed gives the same matrix</source>
        <translation>相同的随机种子得到相同的矩阵</translation>
    </message>
    <message>
        <source>Most rounds</source>
        <translation>最多轮数</translation>
    </message>
    <message>
        <source>It stops sooner if the folds kept aside gain no more</source>
        <translation>若留出的折叠不再有收益，会提前停止</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>调优</translation>
    </message>
    <message>
        <source>Fits scores and gap costs to the library, or goes on with an interrupted tuning</source>
        <translation>使得分和空位罚分适配序列库，或继续被中断的调优</translation>
    </message>
    <message>
        <source>What tuning has changed</source>
        <translation>调优带来的变化</translation>
    </message>
    <message>
        <source>Sensitivity by round</source>
        <translation>各轮的灵敏度</translation>
    </message>
    <message>
        <source>Sensitivity on unseen folds</source>
        <translation>未见过的折叠上的灵敏度</translation>
    </message>
    <message>
        <source>Add a Library…</source>
        <translation>添加序列库…</translation>
    </message>
    <message>
        <source>Which scores find the most relatives?</source>
        <translation>什么样的得分能找到最多同源序列？</translation>
    </message>
    <message>
        <source>The tuning was interrupted.</source>
        <translation>调优已中断。</translation>
    </message>
    <message>
        <source>Press Tune to go on from the last finished round.</source>
        <translation>点击“调优”可从最后完成的一轮继续。</translation>
    </message>
    <message>
        <source>Stop and Keep</source>
        <translation>停止并保留</translation>
    </message>
    <message>
        <source>Measuring the start…</source>
        <translation>正在测定起点…</translation>
    </message>
    <message>
        <source>Tuning fits a matrix and its gap costs to find more relatives in a labelled library, and reports on folds that it has not seen. Choose the library and a start, then press Tune.</source>
        <translation>调优会调整矩阵及其空位罚分，使其在带标签的序列库中找到更多同源序列，并在未见过的折叠上报告结果。请选择序列库和起点，然后点击“调优”。</translation>
    </message>
    <message>
        <source>Tuning needs a library of labelled sequences, for example one of ASTRAL&apos;s.</source>
        <translation>调优需要带标签的序列库，例如 ASTRAL 的序列库。</translation>
    </message>
    <message>
        <source>Tuning %1</source>
        <translation>正在调优 %1</translation>
    </message>
    <message>
        <source>This cannot be tuned.</source>
        <translation>无法调优。</translation>
    </message>
    <message>
        <source>Measuring %1 on unseen folds…</source>
        <translation>正在未见过的折叠上测定 %1…</translation>
    </message>
    <message>
        <source>Tuning the scores of %1…</source>
        <translation>正在调优 %1 的得分…</translation>
    </message>
    <message>
        <source>Tuning the gap costs of %1…</source>
        <translation>正在调优 %1 的空位罚分…</translation>
    </message>
    <message>
        <source>Whether it gains anything is measured at the end, on other folds than the curve&apos;s.</source>
        <translation>是否有收益会在最后测定，所用折叠与曲线中的不同。</translation>
    </message>
</context>
<context>
    <name>logodds::AccuracyView</name>
    <message>
        <source>The reference alignments whose results are shown.</source>
        <translation>显示哪组参考比对的结果。</translation>
    </message>
    <message>
        <source>Gap costs</source>
        <translation>空位罚分</translation>
    </message>
    <message>
        <source>Each matrix at the one setting with its highest mean Q, or each set at its own best setting, as in the PFASUM paper. The second takes the reference to find, so no user could reach its Q.</source>
        <translation>每个矩阵采用平均 Q 最高的一组设置，或者像 PFASUM 论文那样，每个序列集各自采用最佳设置。后者要借助参考比对才能找到，因此实际使用中达不到这样的 Q。</translation>
    </message>
    <message>
        <source>The matrix on the scatter plot&apos;s vertical axis.</source>
        <translation>散点图纵轴上的矩阵。</translation>
    </message>
    <message>
        <source>The matrix on the scatter plot&apos;s horizontal axis.</source>
        <translation>散点图横轴上的矩阵。</translation>
    </message>
    <message>
        <source>Mean Q by matrix</source>
        <translation>各矩阵的平均 Q</translation>
    </message>
    <message>
        <source>Mean Q over the gap costs</source>
        <translation>各空位罚分下的平均 Q</translation>
    </message>
    <message>
        <source>Q of each set with two matrices</source>
        <translation>两个矩阵在各序列集上的 Q</translation>
    </message>
    <message>
        <source>How often one matrix is at least as good as another</source>
        <translation>一个矩阵不逊于另一个矩阵的比例</translation>
    </message>
    <message>
        <source>Mean accuracy by matrix</source>
        <translation>各矩阵的平均准确度</translation>
    </message>
    <message>
        <source>Paired differences in mean Q</source>
        <translation>平均 Q 的配对差值</translation>
    </message>
    <message>
        <source>Accuracy on each set</source>
        <translation>各序列集上的准确度</translation>
    </message>
    <message>
        <source>% of sets on which the column&apos;s matrix is at least as good as the row&apos;s (and better).</source>
        <translation>该列矩阵不逊于（括号内为优于）该行矩阵的序列集所占百分比。</translation>
    </message>
    <message>
        <source>Mean Q of A less that of B, with its paired 95% interval. Bold ones exclude 0.</source>
        <translation>A 的平均 Q 减去 B 的平均 Q，附配对 95% 区间。粗体表示区间不含 0。</translation>
    </message>
    <message>
        <source>Q is the share of residue pairs that are right, and TC that of whole columns.</source>
        <translation>Q 是比对正确的残基对比例，TC 是整列正确的比例。</translation>
    </message>
    <message>
        <source>Double-click a set to see its alignments.</source>
        <translation>双击序列集可查看其比对。</translation>
    </message>
    <message>
        <source>Results for</source>
        <translation>显示结果</translation>
    </message>
    <message>
        <source>Judge each matrix at</source>
        <translation>评判每个矩阵时采用</translation>
    </message>
    <message>
        <source>Matrix A</source>
        <translation>矩阵 A</translation>
    </message>
    <message>
        <source>Matrix B</source>
        <translation>矩阵 B</translation>
    </message>
    <message>
        <source>Its best gap costs</source>
        <translation>其最佳空位罚分</translation>
    </message>
    <message>
        <source>The best for each set, as published</source>
        <translation>各序列集的最佳值（同论文）</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Set by set</source>
        <translation>逐集比较</translation>
    </message>
    <message>
        <source>Is it chance?</source>
        <translation>是偶然吗？</translation>
    </message>
    <message>
        <source>These references cannot tell whether %1 aligns better than %2.</source>
        <translation>这些参考比对无法判断 %1 的比对效果是否优于 %2。</translation>
    </message>
    <message>
        <source>%1 and %2 align about equally well: the difference may be chance.</source>
        <translation>%1 与 %2 的比对效果相当：差异可能出于偶然。</translation>
    </message>
    <message>
        <source>%1 aligns better than %2.</source>
        <translation>%1 的比对效果优于 %2。</translation>
    </message>
    <message>
        <source>%1 aligns worse than %2.</source>
        <translation>%1 的比对效果不如 %2。</translation>
    </message>
    <message>
        <source>They get %1% and %2% of the reference&apos;s residue pairs right (mean Q).</source>
        <translation>两者分别比对正确参考比对中 %1% 和 %2% 的残基对（平均 Q）。</translation>
    </message>
    <message>
        <source>Each point is a set.</source>
        <translation>每个点是一个序列集。</translation>
    </message>
    <message>
        <source>Click one to see its alignments.</source>
        <translation>点击可查看其比对。</translation>
    </message>
</context>
<context>
    <name>logodds::AlignmentBenchmarkTab</name>
    <message>
        <source>Trusted alignments, whose sequences are aligned again and compared with them.</source>
        <translation>可信的比对；其中的序列会被重新比对，再与之比较。</translation>
    </message>
    <message>
        <source>Matrices</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>Results are kept as they finish, so a run that was stopped goes on from there.</source>
        <translation>结果一经完成即被保存，因此停止后可从中断处继续。</translation>
    </message>
    <message>
        <source>New alignment benchmark</source>
        <translation>新建比对基准测试</translation>
    </message>
    <message>
        <source>An alignment benchmark realigns the study&apos;s references with several matrices, and scores the results.</source>
        <translation>比对基准测试用多个矩阵重新比对研究中的参考比对，并为结果评分。</translation>
    </message>
    <message>
        <source>New Benchmark</source>
        <translation>新建基准测试</translation>
    </message>
    <message>
        <source>To find out which matrix aligns best, add reference alignments: a folder with in/ and ref/, such as BAliBASE, or any alignment database.</source>
        <translation>要了解哪个矩阵的比对效果最好，请添加参考比对：可以是含 in/ 和 ref/ 的文件夹（如 BAliBASE），也可以是任何比对数据库。</translation>
    </message>
    <message>
        <source>Add References…</source>
        <translation>添加参考比对…</translation>
    </message>
    <message>
        <source>Add an Alignment Benchmark</source>
        <translation>添加比对基准测试</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>比对</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改 %1</translation>
    </message>
    <message>
        <source>Each matrix appears here once the benchmark has run it.</source>
        <translation>基准测试每运行完一个矩阵，它就会显示在这里。</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Aligning…</source>
        <translation>正在比对…</translation>
    </message>
    <message>
        <source>About %1 of work is left.</source>
        <translation>预计还需 %1。</translation>
    </message>
    <message>
        <source>All results are in.</source>
        <translation>所有结果均已完成。</translation>
    </message>
    <message>
        <source>Saved setup</source>
        <translation>已保存的方案</translation>
    </message>
    <message>
        <source>Reference alignments</source>
        <translation>参考比对</translation>
    </message>
    <message>
        <source>New Setup</source>
        <translation>新建方案</translation>
    </message>
    <message>
        <source>Choose references and matrices on the left.</source>
        <translation>请在左侧选择参考比对和矩阵。</translation>
    </message>
</context>
<context>
    <name>logodds::AlignmentInputs</name>
    <message>
        <source>Matrix</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>Scores pairs by a matrix, in place of match and mismatch.</source>
        <translation>用矩阵为残基对计分，代替匹配和错配得分。</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>匹配</translation>
    </message>
    <message>
        <source>The score of two equal letters</source>
        <translation>两个相同字母的得分</translation>
    </message>
    <message>
        <source>Mismatch</source>
        <translation>错配</translation>
    </message>
    <message>
        <source>The score of two different letters</source>
        <translation>两个不同字母的得分</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>开放</translation>
    </message>
    <message>
        <source>Extend</source>
        <translation>延伸</translation>
    </message>
    <message>
        <source>Gap cost</source>
        <translation>空位罚分</translation>
    </message>
    <message>
        <source>What each letter against a gap costs</source>
        <translation>每个与空位相对的字母的罚分</translation>
    </message>
    <message>
        <source>Kind of alignment</source>
        <translation>比对类型</translation>
    </message>
    <message>
        <source>Global</source>
        <translation>全局</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>局部</translation>
    </message>
</context>
<context>
    <name>logodds::AlignmentPane</name>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Saves this alignment as aligned FASTA.</source>
        <translation>将此比对保存为已比对的 FASTA。</translation>
    </message>
    <message>
        <source>Q is the share of the reference&apos;s residue pairs that are aligned, and TC the share of its columns that are whole. Only its core columns count, which are in upper case.</source>
        <translation>Q 是参考比对的残基对中被正确比对的比例，TC 是其各列中被完整重现的比例。只统计以大写表示的核心列。</translation>
    </message>
    <message>
        <source>Save the Alignment</source>
        <translation>保存比对</translation>
    </message>
    <message>
        <source>Aligned FASTA (*.afa *.fa *.fasta)</source>
        <translation>已比对的 FASTA (*.afa *.fa *.fasta)</translation>
    </message>
</context>
<context>
    <name>logodds::AlignmentView</name>
    <message>
        <source>Alignment</source>
        <translation>比对</translation>
    </message>
    <message>
        <source>&amp;Copy as FASTA</source>
        <translation>复制为 FASTA(&amp;C)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Next Marked Column</source>
        <translation>下一个标记列(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Marked Column</source>
        <translation>上一个标记列(&amp;P)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>%1: a gap in column %2</source>
        <translation>%1：第 %2 列为空位</translation>
    </message>
    <message>
        <source>%1: %2 in column %3</source>
        <translation>%1：第 %3 列为 %2</translation>
    </message>
    <message>
        <source>%1: %2 (%3) in column %4</source>
        <translation>%1：第 %4 列为 %2（%3）</translation>
    </message>
</context>
<context>
    <name>logodds::BenchmarkSetup</name>
    <message>
        <source>A study can hold several. They share their stored searches.</source>
        <translation>一项研究可包含多个基准测试，它们共用已存储的搜索结果。</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>序列库</translation>
    </message>
    <message>
        <source>Labelled sequences. Each library is searched against itself.</source>
        <translation>带标签的序列。每个序列库都搜索其自身。</translation>
    </message>
    <message>
        <source>Matrices</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>A preview is quick: it searches a seeded sample of whole superfamilies.</source>
        <translation>预览很快：它只搜索按随机种子抽取的若干完整超家族。</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Finished searches are kept, and never repeated.</source>
        <translation>已完成的搜索会被保存，不会重复进行。</translation>
    </message>
    <message>
        <source>Whole libraries</source>
        <translation>完整序列库</translation>
    </message>
    <message>
        <source>Preview of %1</source>
        <translation>预览 %1 条</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>选项…</translation>
    </message>
    <message>
        <source>Statistics, profile search, the error level and the bootstrap</source>
        <translation>统计方法、序列谱搜索、错误水平和自助法</translation>
    </message>
    <message>
        <source>Choose libraries</source>
        <translation>选择序列库</translation>
    </message>
    <message>
        <source>Choose matrices</source>
        <translation>选择矩阵</translation>
    </message>
    <message>
        <source>Change the gap grid</source>
        <translation>更改罚分网格</translation>
    </message>
    <message>
        <source>Switch the preview</source>
        <translation>切换预览</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>A Range of Thresholds…</source>
        <translation>一系列阈值…</translation>
    </message>
    <message>
        <source>Another Program&apos;s Hits…</source>
        <translation>其他程序的命中…</translation>
    </message>
    <message>
        <source>A Library Cut Down by Identity…</source>
        <translation>按一致性去冗余的序列库…</translation>
    </message>
    <message>
        <source>Add a benchmark</source>
        <translation>添加基准测试</translation>
    </message>
    <message>
        <source>Searches done: %1 of %2</source>
        <translation>已完成搜索：%1/%2</translation>
    </message>
    <message>
        <source>Searches to do: %1, in about %2</source>
        <translation>待搜索 %1 次，约需 %2</translation>
    </message>
    <message>
        <source>My data</source>
        <translation>我的数据</translation>
    </message>
    <message>
        <source>Saved setup</source>
        <translation>已保存的方案</translation>
    </message>
    <message>
        <source>How much to search</source>
        <translation>搜索范围</translation>
    </message>
    <message>
        <source>A Copy of This Setup</source>
        <translation>此方案的副本</translation>
    </message>
    <message>
        <source>A Range of a Model&apos;s Distances…</source>
        <translation>模型的一系列距离…</translation>
    </message>
    <message>
        <source>Beside the hits of: %1</source>
        <translation>同时比较以下程序的命中：%1</translation>
    </message>
</context>
<context>
    <name>logodds::BenchmarkViews</name>
    <message>
        <source>The library whose results are shown</source>
        <translation>显示哪个序列库的结果</translation>
    </message>
    <message>
        <source>Errors per query against coverage</source>
        <translation>每查询错误数与覆盖率</translation>
    </message>
    <message>
        <source>Best coverage by matrix</source>
        <translation>各矩阵的最佳覆盖率</translation>
    </message>
    <message>
        <source>Best settings</source>
        <translation>最佳设置</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Coverage over the gap grid</source>
        <translation>罚分网格中的覆盖率</translation>
    </message>
    <message>
        <source>Coverage against clustering threshold</source>
        <translation>覆盖率与聚类阈值</translation>
    </message>
    <message>
        <source>Best coverage by matrix and library</source>
        <translation>各矩阵在各序列库上的最佳覆盖率</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Paired comparisons</source>
        <translation>配对比较</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>矩阵对</translation>
    </message>
    <message>
        <source>At least as good</source>
        <translation>持平或更优</translation>
    </message>
    <message>
        <source>Ties by</source>
        <translation>持平依据</translation>
    </message>
    <message>
        <source>All libraries</source>
        <translation>所有序列库</translation>
    </message>
    <message>
        <source>Published and measured</source>
        <translation>发表值与实测值</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>与论文对照</translation>
    </message>
    <message>
        <source>All, or with the best if there are many</source>
        <translation>全部；数量多时仅与最佳者比较</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Z as published</source>
        <translation>论文的 Z 值</translation>
    </message>
    <message>
        <source>The best matrices</source>
        <translation>最佳的几个矩阵</translation>
    </message>
    <message>
        <source>Add a Range of Thresholds…</source>
        <translation>添加一系列阈值…</translation>
    </message>
    <message>
        <source>This benchmark needs a library of labelled sequences to search.</source>
        <translation>此基准测试需要一个带标签的序列库以供搜索。</translation>
    </message>
    <message>
        <source>Add a Library…</source>
        <translation>添加序列库…</translation>
    </message>
    <message>
        <source>Results for</source>
        <translation>显示结果</translation>
    </message>
    <message>
        <source>Show all statistics</source>
        <translation>显示全部统计量</translation>
    </message>
    <message>
        <source>Adds the other measures of coverage, and the papers&apos; Z, to the tables</source>
        <translation>在表格中加入其他覆盖率指标和论文中的 Z</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Gap costs</source>
        <translation>空位罚分</translation>
    </message>
    <message>
        <source>Is it chance?</source>
        <translation>是偶然吗？</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>为什么？</translation>
    </message>
    <message>
        <source>The verdicts</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Choose libraries and matrices on the left.</source>
        <translation>请在左侧选择序列库和矩阵。</translation>
    </message>
    <message>
        <source>Press Run, and the plots fill in as the searches finish. For a first answer in seconds, choose a preview on the left.</source>
        <translation>点击“运行”，图表会随搜索完成逐步填充。若想在几秒内得到初步答案，请在左侧选择预览。</translation>
    </message>
    <message>
        <source>A comparison needs the results of two matrices. Choose them on the left.</source>
        <translation>比较需要两个矩阵的结果。请在左侧选择。</translation>
    </message>
    <message>
        <source>Choose a grid of gap costs on the left to see how coverage depends on them.</source>
        <translation>请在左侧选择空位罚分网格，以查看覆盖率如何随之变化。</translation>
    </message>
    <message>
        <source>With results for several libraries, this shows on how many of them one matrix is at least as good as another. Choose them on the left, or add one that is cut down by identity.</source>
        <translation>有多个序列库的结果时，这里显示一个矩阵在多少个库上至少与另一个一样好。请在左侧选择，或添加一个按一致性精简的序列库。</translation>
    </message>
    <message>
        <source>Rank by</source>
        <translation>排名依据</translation>
    </message>
    <message>
        <source>Coverage counts the relatives above one cut for all queries. Sensitivity counts those above each query&apos;s own first error, and tells matrices apart more often.</source>
        <translation>覆盖率统计所有查询序列共用的一条截断线以上的同源序列。灵敏度统计每条查询序列自身首个错误之前的同源序列，更常能区分矩阵。</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖率</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>灵敏度</translation>
    </message>
    <message>
        <source>Coverage against a model&apos;s distance</source>
        <translation>覆盖率随模型距离的变化</translation>
    </message>
    <message>
        <source>Ranges</source>
        <translation>系列</translation>
    </message>
    <message>
        <source>This plot needs the results of one method at several clustering thresholds, or of one model at several distances.</source>
        <translation>此图需要一种方法在多个聚类阈值下的结果，或一个模型在多个距离下的结果。</translation>
    </message>
</context>
<context>
    <name>logodds::BlockEditor</name>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Type or paste aligned rows, one on each line.</source>
        <translation>输入或粘贴已比对的序列，每条占一行。</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Puts the lesson&apos;s own rows back. Undo brings yours back.</source>
        <translation>恢复本课自带的序列。撤销即可找回您输入的内容。</translation>
    </message>
</context>
<context>
    <name>logodds::BrowserOffer</name>
    <message>
        <source>Open in the &amp;Browser</source>
        <translation>在浏览器中打开(&amp;B)</translation>
    </message>
    <message>
        <source>Open in the browser</source>
        <translation>在浏览器中打开</translation>
    </message>
    <message>
        <source>Use the Sa&amp;ved File…</source>
        <translation>使用已保存的文件(&amp;V)…</translation>
    </message>
    <message>
        <source>Use the saved file</source>
        <translation>使用已保存的文件</translation>
    </message>
    <message>
        <source>%1

Your browser may get through. Save the file there (from a page of text, as plain text), and then choose it here.</source>
        <translation>%1

您的浏览器也许能够访问。请在浏览器中保存该文件（文本页面请存为纯文本），然后在此处选择它。</translation>
    </message>
    <message>
        <source>The Saved File of %1</source>
        <translation>%1 的已保存文件</translation>
    </message>
    <message>
        <source>Checking %1</source>
        <translation>正在检查 %1</translation>
    </message>
</context>
<context>
    <name>logodds::BuildPanel</name>
    <message>
        <source>Change the threshold</source>
        <translation>更改阈值</translation>
    </message>
</context>
<context>
    <name>logodds::BuildSession</name>
    <message>
        <source>The work was cancelled.</source>
        <translation>计算已取消。</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
    <message>
        <source>%1 at every threshold</source>
        <translation>各阈值下的 %1</translation>
    </message>
    <message>
        <source>Clustering %1 for %2</source>
        <translation>正在按 %2 对 %1 聚类</translation>
    </message>
    <message>
        <source>Resampling families</source>
        <translation>正在对家族重抽样</translation>
    </message>
    <message>
        <source>Counting the pairs of each family</source>
        <translation>正在统计各家族的残基对</translation>
    </message>
</context>
<context>
    <name>logodds::CellPanel</name>
    <message>
        <source>Count</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>How often the two residues share a column in rows of different clusters, with each cluster weighted as one sequence</source>
        <translation>这两种残基在不同簇的行中同处一列的次数，每个簇按一条序列加权</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>观测值</translation>
    </message>
    <message>
        <source>The count as a part of all pairs</source>
        <translation>该计数在所有残基对中所占的比例</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>期望值</translation>
    </message>
    <message>
        <source>How often chance alone would pair them: the product of their frequencies, doubled for two different residues because either may come first</source>
        <translation>二者纯属随机配对的频率：即各自频率之积；两种残基不同时，因先后顺序有两种，还要乘以 2</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>几率</translation>
    </message>
    <message>
        <source>Observed over expected. Above 1, relatives favour this pair.</source>
        <translation>观测值除以期望值。大于 1 表示相关序列偏好此残基对。</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>比特</translation>
    </message>
    <message>
        <source>The logarithm of the odds, so that the scores of columns add up</source>
        <translation>几率的对数，这样各列的得分就可以相加</translation>
    </message>
    <message>
        <source>Scaled</source>
        <translation>缩放后</translation>
    </message>
    <message>
        <source>The bits in the matrix&apos;s unit</source>
        <translation>换算为矩阵单位的比特数</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Rounded to the nearest whole number</source>
        <translation>四舍五入到最接近的整数</translation>
    </message>
    <message>
        <source>95% range</source>
        <translation>95% 范围</translation>
    </message>
    <message>
        <source>The range of the scaled score when the families are drawn again at random</source>
        <translation>随机重新抽取家族时，缩放后得分的变动范围</translation>
    </message>
    <message>
        <source>The families that contribute most</source>
        <translation>贡献最大的家族</translation>
    </message>
    <message>
        <source>%1: %2 and %3</source>
        <translation>%1：%2与%3</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1（共 %2）</translation>
    </message>
    <message>
        <source>%1 × %2 = %3</source>
        <translation>%1 × %2 = %3</translation>
    </message>
    <message>
        <source>2 × %1 × %2 = %3</source>
        <translation>2 × %1 × %2 = %3</translation>
    </message>
    <message>
        <source>%1 ÷ %2 = %3</source>
        <translation>%1 ÷ %2 = %3</translation>
    </message>
    <message>
        <source>log₂ %1 = %2</source>
        <translation>log₂ %1 = %2</translation>
    </message>
    <message>
        <source>never observed</source>
        <translation>从未观测到</translation>
    </message>
    <message>
        <source>%1, from BLOSUM62</source>
        <translation>%1，取自 BLOSUM62</translation>
    </message>
    <message>
        <source>These data never pair the two, so the score is borrowed.</source>
        <translation>这些数据中二者从未配对，因此借用了得分。</translation>
    </message>
    <message>
        <source>Related sequences pair these residues %1 times as often as chance would.</source>
        <translation>在相关序列中，这两种残基配对的频率是随机情况下的 %1 倍。</translation>
    </message>
    <message>
        <source>too few families</source>
        <translation>家族太少</translation>
    </message>
    <message>
        <source>The family&apos;s share of the cell&apos;s count</source>
        <translation>该家族在此单元格计数中所占的比例</translation>
    </message>
    <message>
        <source>From family</source>
        <translation>来源家族</translation>
    </message>
    <message>
        <source>The families that give most to this cell. Click one to see its alignment.</source>
        <translation>对此单元格贡献最大的家族。单击可查看其比对。</translation>
    </message>
    <message>
        <source>Share (%)</source>
        <translation>比例（%）</translation>
    </message>
    <message>
        <source>%1, from a pseudocount</source>
        <translation>%1，来自伪计数</translation>
    </message>
    <message>
        <source>These data never pair the two, so a pseudocount sets the score.</source>
        <translation>这些数据中两者从未配对，因此得分由伪计数决定。</translation>
    </message>
</context>
<context>
    <name>logodds::ChartPlot</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Interval: %1 to %2</source>
        <translation>区间：%1 至 %2</translation>
    </message>
</context>
<context>
    <name>logodds::ClassSetDialog</name>
    <message>
        <source>Sheets, from number %1 on</source>
        <translation>份数（从第 %1 号起）</translation>
    </message>
    <message>
        <source>Export Worksheets</source>
        <translation>导出习题单</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>There is no passphrase, so students can look up their key by the sheet&apos;s number.</source>
        <translation>未设口令，学生可以凭习题单编号查到答案。</translation>
    </message>
    <message>
        <source>Only with your passphrase does a sheet&apos;s number lead to its key. It is not saved.</source>
        <translation>只有知道您的口令，才能凭习题单编号查到答案。口令不会保存。</translation>
    </message>
</context>
<context>
    <name>logodds::ComparePage</name>
    <message>
        <source>The matrix in hand. Blue cells are those that it scores higher.</source>
        <translation>当前考察的矩阵。蓝色单元格表示它的得分更高。</translation>
    </message>
    <message>
        <source>The matrix that is subtracted from the first.</source>
        <translation>从第一个矩阵中减去的矩阵。</translation>
    </message>
    <message>
        <source>The order of the residues. Clustered brings together those that the first matrix treats alike.</source>
        <translation>残基的排列顺序。“按聚类”会把在第一个矩阵中表现相近的残基排在一起。</translation>
    </message>
    <message>
        <source>Whole scores are compared in matrix units if the matrices share one, and in bits otherwise. Unrounded scores are known for derived and decimal matrices.</source>
        <translation>两个矩阵单位相同时，整数得分按矩阵单位比较，否则按比特比较。只有推导出的矩阵和小数矩阵才有未取整的得分。</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Alphabetical</source>
        <translation>按字母</translation>
    </message>
    <message>
        <source>By chemistry</source>
        <translation>按化学性质</translation>
    </message>
    <message>
        <source>Clustered</source>
        <translation>按聚类</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>交换</translation>
    </message>
    <message>
        <source>Swap the two matrices</source>
        <translation>交换两个矩阵</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差值</translation>
    </message>
    <message>
        <source>Where the matrices lie among all known ones</source>
        <translation>这些矩阵在所有已知矩阵中所处的位置</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Unit, λ, entropy, frequencies and source</source>
        <translation>单位、λ、熵、频率和来源</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Change the scores of a copy by hand</source>
        <translation>手动修改副本的得分</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Add a matrix from a file. You can also drop the file on the window.</source>
        <translation>从文件添加矩阵。也可以将文件拖放到窗口中。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Add the matrix on the clipboard, from a paper or a spreadsheet</source>
        <translation>添加剪贴板中的矩阵，例如从论文或电子表格复制的矩阵</translation>
    </message>
    <message>
        <source>Write the first matrix for another program</source>
        <translation>导出第一个矩阵，供其他程序使用</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>Compared with</source>
        <translation>比较对象</translation>
    </message>
    <message>
        <source>Order of the residues</source>
        <translation>残基顺序</translation>
    </message>
    <message>
        <source>Compare as</source>
        <translation>比较方式</translation>
    </message>
    <message>
        <source>Whole scores</source>
        <translation>整数得分</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>比特</translation>
    </message>
    <message>
        <source>Scores before rounding</source>
        <translation>舍入前的得分</translation>
    </message>
    <message>
        <source>How does my matrix differ from others?</source>
        <translation>我的矩阵与其他矩阵有何不同？</translation>
    </message>
    <message>
        <source>Export Matrix…</source>
        <translation>导出矩阵…</translation>
    </message>
    <message>
        <source>A typical difference is %1 bits (root mean square), and the largest is at %2.</source>
        <translation>典型差异为 %1 比特（均方根），最大差异在 %2。</translation>
    </message>
    <message>
        <source>Correlation: %1.</source>
        <translation>相关系数：%1。</translation>
    </message>
    <message>
        <source>Real changes: %1. Rounding flips: %2.</source>
        <translation>实质变化：%1。取整跳变：%2。</translation>
    </message>
    <message>
        <source>%1 and %2 agree in all %3 scores.</source>
        <translation>%1 与 %2 的 %3 个得分全部相同。</translation>
    </message>
    <message>
        <source>From %2 it typically differs by %1 bits.</source>
        <translation>它与 %2 的典型差异为 %1 比特。</translation>
    </message>
    <message>
        <source>%1 differs from %2 in %3 of %6 scores: %4 higher, %5 lower.</source>
        <translation>%1 与 %2 在 %6 个得分中有 %3 个不同：%4 个更高，%5 个更低。</translation>
    </message>
    <message>
        <source>Turn into Scores</source>
        <translation>转为得分</translation>
    </message>
    <message>
        <source>Add a matrix of log-odds that follow these numbers in a straight line</source>
        <translation>添加一个与这些数值呈线性关系的对数几率矩阵</translation>
    </message>
    <message>
        <source>Browse the library…</source>
        <translation>浏览矩阵库…</translation>
    </message>
    <message>
        <source>Find matrices by name, year and purpose</source>
        <translation>按名称、年份和用途查找矩阵</translation>
    </message>
    <message>
        <source>Where the two matrices differ</source>
        <translation>两个矩阵的不同之处</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>为什么？</translation>
    </message>
    <message>
        <source>What the chemistry of the amino acids explains</source>
        <translation>氨基酸的化学性质能解释什么</translation>
    </message>
    <message>
        <source>Residues</source>
        <translation>残基</translation>
    </message>
    <message>
        <source>The residues as the first matrix sees them, and reduced alphabets</source>
        <translation>第一个矩阵视角下的残基，以及简化字母表</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>系列</translation>
    </message>
    <message>
        <source>One score along thresholds, distances or a published family</source>
        <translation>一个得分随阈值、距离或已发表家族的变化</translation>
    </message>
    <message>
        <source>Many</source>
        <translation>多个</translation>
    </message>
    <message>
        <source>Any set of matrices at once</source>
        <translation>同时查看任意一组矩阵</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>分布图</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>%1 holds distances, not scores.</source>
        <translation>%1 包含的是距离而非得分。</translation>
    </message>
    <message>
        <source>Unlike residues have the higher numbers, so its difference from scores means little.</source>
        <translation>残基越不相似，数值越大，因此它与得分的差值意义不大。</translation>
    </message>
    <message>
        <source>%1 holds similarities that are no log-odds.</source>
        <translation>%1 包含的是非对数几率的相似度。</translation>
    </message>
</context>
<context>
    <name>logodds::ComparisonTab</name>
    <message>
        <source>Marked columns have a bar in the ruler and stronger colours. In an alignment, N and P go to the next and the previous.</source>
        <translation>被标记的列在标尺上有横条，颜色也更深。在比对中按 N 和 P 可跳到下一处和上一处。</translation>
    </message>
    <message>
        <source>Matrix A</source>
        <translation>矩阵 A</translation>
    </message>
    <message>
        <source>Alignment with matrix A</source>
        <translation>矩阵 A 的比对</translation>
    </message>
    <message>
        <source>Matrix B</source>
        <translation>矩阵 B</translation>
    </message>
    <message>
        <source>Alignment with matrix B</source>
        <translation>矩阵 B 的比对</translation>
    </message>
    <message>
        <source>Reference alignment</source>
        <translation>参考比对</translation>
    </message>
    <message>
        <source>Where A and B differ</source>
        <translation>A 与 B 不同之处</translation>
    </message>
    <message>
        <source>Where they are wrong</source>
        <translation>比对错误之处</translation>
    </message>
    <message>
        <source>Stopped. Change a setting to align again.</source>
        <translation>已停止。更改任一设置即可重新比对。</translation>
    </message>
    <message>
        <source>Opening and extension cost in matrix units. As in MUSCLE, and unlike in a search, a gap of length k costs open + (k − 1) × extend.</source>
        <translation>以矩阵单位计的开放罚分和延伸罚分。与 MUSCLE 相同而与搜索不同，长度为 k 的空位罚分为“开放 + (k − 1) × 延伸”。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Open or paste some related sequences to see how two matrices align them.</source>
        <translation>打开或粘贴几条相关序列，看看两个矩阵如何比对它们。</translation>
    </message>
    <message>
        <source>Open Sequences…</source>
        <translation>打开序列…</translation>
    </message>
    <message>
        <source>Aligning…</source>
        <translation>正在比对…</translation>
    </message>
    <message>
        <source>Aligning %1</source>
        <translation>正在比对 %1</translation>
    </message>
    <message>
        <source>Columns with a mistake: %1 of %2</source>
        <translation>%2 列中有 %1 列有误</translation>
    </message>
    <message>
        <source>Columns that differ: %1 of %2</source>
        <translation>%2 列中有 %1 列不同</translation>
    </message>
    <message>
        <source>A residue here is apart from others of its reference column.</source>
        <translation>此处有残基与参考比对中同列的其他残基分开了。</translation>
    </message>
    <message>
        <source>The other alignment does not have this column.</source>
        <translation>另一个比对中没有这一列。</translation>
    </message>
    <message>
        <source>Core columns that A or B gets wrong: %1 of %2</source>
        <translation>%2 个核心列中，A 或 B 比对错误的有 %1 个</translation>
    </message>
    <message>
        <source>Core columns that only one of A and B gets right: %1 of %2</source>
        <translation>%2 个核心列中，A 和 B 仅一方正确的有 %1 个</translation>
    </message>
    <message>
        <source>A or B does not keep this column whole.</source>
        <translation>A 或 B 未能完整保留此列。</translation>
    </message>
    <message>
        <source>Only one of A and B keeps this column whole.</source>
        <translation>A 和 B 中只有一方完整保留了此列。</translation>
    </message>
    <message>
        <source>Mark the columns</source>
        <translation>标记列</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Aligns the sequences on the clipboard.</source>
        <translation>比对剪贴板中的序列。</translation>
    </message>
    <message>
        <source>Opens a file of sequences to align. Gaps in them are ignored.</source>
        <translation>打开要比对的序列文件。其中的空位会被忽略。</translation>
    </message>
    <message>
        <source>Gap costs (open / extend)</source>
        <translation>空位罚分（开放 / 延伸）</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Pairs right (Q): %1 · Columns right (TC): %2 · %3</source>
        <translation>残基对正确率（Q）：%1 · 列正确率（TC）：%2 · %3</translation>
    </message>
    <message>
        <source>%1 and %2 align these sequences differently in %3 of %4 columns.</source>
        <translation>%1 与 %2 对这些序列的比对在 %4 列中有 %3 列不同。</translation>
    </message>
    <message>
        <source>Open a reference alignment to see which is right.</source>
        <translation>打开参考比对，即可看出哪个正确。</translation>
    </message>
    <message>
        <source>On %1, %2 aligns %3% of the residue pairs right, and %4 %5%.</source>
        <translation>在 %1 上，%2 比对正确 %3% 的残基对，%4 为 %5%。</translation>
    </message>
    <message>
        <source>One family proves little. The other tabs judge the matrices on all of them.</source>
        <translation>单个家族说明不了什么。其他标签页会用全部家族来评判矩阵。</translation>
    </message>
</context>
<context>
    <name>logodds::CountedPage</name>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Resume the work</source>
        <translation>继续计算</translation>
    </message>
    <message>
        <source>What matrix do my alignments give?</source>
        <translation>我的比对能得到什么矩阵？</translation>
    </message>
    <message>
        <source>Alignments</source>
        <translation>比对</translation>
    </message>
    <message>
        <source>The alignments to derive a matrix from</source>
        <translation>用于推导矩阵的比对</translation>
    </message>
    <message>
        <source>Add Files…</source>
        <translation>添加文件…</translation>
    </message>
    <message>
        <source>Add a Folder…</source>
        <translation>添加文件夹…</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详细信息</translation>
    </message>
    <message>
        <source>Why this score?</source>
        <translation>得分从何而来？</translation>
    </message>
    <message>
        <source>Which threshold?</source>
        <translation>选哪个阈值？</translation>
    </message>
    <message>
        <source>Is my data enough?</source>
        <translation>数据是否足够？</translation>
    </message>
    <message>
        <source>Families</source>
        <translation>家族</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>Add Alignments…</source>
        <translation>添加比对…</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>正在读取 %1…</translation>
    </message>
    <message>
        <source>Read the Files as They Are Now</source>
        <translation>按现状读取文件</translation>
    </message>
    <message>
        <source>Clustering and counting…</source>
        <translation>正在聚类和计数…</translation>
    </message>
    <message>
        <source>An aligned pair holds %1 bits (relative entropy), against %2; a chance pair scores %3. Counted from %4 pairs in %5 clusters.</source>
        <translation>每个比对残基对含 %1 比特（相对熵），对照值为 %2；随机残基对得分为 %3。统计自 %5 个簇中的 %4 对残基。</translation>
    </message>
    <message>
        <source>Checking %1</source>
        <translation>正在检查 %1</translation>
    </message>
    <message>
        <source>Use the changed files</source>
        <translation>使用已更改的文件</translation>
    </message>
    <message>
        <source>A matrix is derived from alignments of related sequences. Add BLOCKS, Stockholm, FASTA, Clustal, MSF or PHYLIP files, or drop them on the window.</source>
        <translation>矩阵由同源序列的比对推导而来。请添加 BLOCKS、Stockholm、FASTA、Clustal、MSF 或 PHYLIP 文件，或将其拖放到窗口上。</translation>
    </message>
</context>
<context>
    <name>logodds::CourseOverview</name>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Why similar residues score high</source>
        <translation>为什么相似残基得分高</translation>
    </message>
    <message>
        <source>Size, charge and rarity, read from a matrix</source>
        <translation>从矩阵中读出大小、电荷和稀有程度</translation>
    </message>
    <message>
        <source>Dot plots</source>
        <translation>点阵图</translation>
    </message>
    <message>
        <source>Seeing likeness through a window and a threshold</source>
        <translation>借助窗口和阈值观察相似性</translation>
    </message>
    <message>
        <source>Aligning two sequences</source>
        <translation>比对两条序列</translation>
    </message>
    <message>
        <source>Needleman–Wunsch, Smith–Waterman, matrices and affine gaps</source>
        <translation>Needleman–Wunsch、Smith–Waterman、矩阵与仿射空位罚分</translation>
    </message>
    <message>
        <source>From a block to a matrix</source>
        <translation>从区块到矩阵</translation>
    </message>
    <message>
        <source>How BLOSUM is counted, in exact fractions</source>
        <translation>用精确分数演示 BLOSUM 的统计过程</translation>
    </message>
    <message>
        <source>From a tree to PAM</source>
        <translation>从进化树到 PAM</translation>
    </message>
    <message>
        <source>Dayhoff&apos;s mutations, PAM1 and its powers</source>
        <translation>Dayhoff 的突变统计、PAM1 及其幂</translation>
    </message>
    <message>
        <source>Entropy and distance</source>
        <translation>熵与距离</translation>
    </message>
    <message>
        <source>How scores fade with time, and how much data they need</source>
        <translation>得分如何随时间减弱，又需要多少数据</translation>
    </message>
    <message>
        <source>E-values and bit scores</source>
        <translation>E 值与比特得分</translation>
    </message>
    <message>
        <source>How often chance alone reaches a score</source>
        <translation>仅凭偶然达到某一得分有多常见</translation>
    </message>
    <message>
        <source>Choosing a matrix</source>
        <translation>选择矩阵</translation>
    </message>
    <message>
        <source>Which one suits close relatives, and which distant ones</source>
        <translation>哪个适合近缘序列，哪个适合远缘序列</translation>
    </message>
    <message>
        <source>Putting a matrix to the test</source>
        <translation>检验矩阵</translation>
    </message>
    <message>
        <source>Chance scores, coverage and the bootstrap</source>
        <translation>随机得分、覆盖率与自助法</translation>
    </message>
    <message>
        <source>The two bugs in BLOSUM62</source>
        <translation>BLOSUM62 的两个错误</translation>
    </message>
    <message>
        <source>What RBLOSUM and CorBLOSUM mended</source>
        <translation>RBLOSUM 和 CorBLOSUM 修正了什么</translation>
    </message>
    <message>
        <source>Gaps and ambiguity</source>
        <translation>空位与简并码</translation>
    </message>
    <message>
        <source>What PFASUM keeps and BLOSUM throws away</source>
        <translation>PFASUM 保留而 BLOSUM 舍弃的信息</translation>
    </message>
    <message>
        <source>Profile drift</source>
        <translation>序列谱漂移</translation>
    </message>
    <message>
        <source>How one wrong hit draws in more, and what stops it</source>
        <translation>一个错误命中如何引入更多错误，又该如何阻止</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Marked on screen, or printed for a class with their keys</source>
        <translation>在屏幕上判分，或连同答案打印给全班</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>The terms of the course, each in a sentence or two</source>
        <translation>课程中的术语，各用一两句话解释</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>First ideas</source>
        <translation>入门概念</translation>
    </message>
    <message>
        <source>Where scores come from</source>
        <translation>得分从何而来</translation>
    </message>
    <message>
        <source>Using scores</source>
        <translation>得分的应用</translation>
    </message>
    <message>
        <source>The research</source>
        <translation>相关研究</translation>
    </message>
</context>
<context>
    <name>logodds::DataList</name>
    <message>
        <source>Contents of the study</source>
        <translation>研究的内容</translation>
    </message>
    <message>
        <source>Alignments</source>
        <translation>比对</translation>
    </message>
    <message>
        <source>Add Files…</source>
        <translation>添加文件…</translation>
    </message>
    <message>
        <source>Add a Folder…</source>
        <translation>添加文件夹…</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>序列库</translation>
    </message>
    <message>
        <source>Sequences to search; with labels, also to benchmark on</source>
        <translation>供搜索的序列；带标签时也可用于基准测试</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Matrices</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>The built-in ones can be chosen anywhere, and need no adding</source>
        <translation>内置矩阵随处可选，无需添加</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Reference alignments</source>
        <translation>参考比对</translation>
    </message>
    <message>
        <source>Trusted alignments to judge multiple alignments by</source>
        <translation>用于评判多序列比对的可信比对</translation>
    </message>
    <message>
        <source>Other programs&apos; hits</source>
        <translation>其他程序的命中</translation>
    </message>
    <message>
        <source>Another program&apos;s search of a library against itself</source>
        <translation>其他程序对序列库进行自身搜索的结果</translation>
    </message>
    <message>
        <source>Search benchmarks</source>
        <translation>搜索基准测试</translation>
    </message>
    <message>
        <source>Alignment benchmarks</source>
        <translation>比对基准测试</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>Files: %1</source>
        <translation>文件：%1</translation>
    </message>
    <message>
        <source>⚠ missing: %1</source>
        <translation>⚠ 缺失：%1</translation>
    </message>
    <message>
        <source>⚠ changed: %1</source>
        <translation>⚠ 已更改：%1</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>重命名 %1</translation>
    </message>
    <message>
        <source>Literature benchmarks</source>
        <translation>文献基准测试</translation>
    </message>
    <message>
        <source>Aligned families to make matrices from</source>
        <translation>用于构建矩阵的已比对家族</translation>
    </message>
</context>
<context>
    <name>logodds::DataWatch</name>
    <message>
        <source>Checking the data files</source>
        <translation>正在检查数据文件</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>使用 %1</translation>
    </message>
</context>
<context>
    <name>logodds::DatabasePicker</name>
    <message>
        <source>Alignments</source>
        <translation>比对</translation>
    </message>
    <message>
        <source>Any alignments that are added to the study can be chosen here.</source>
        <translation>添加到研究中的任何比对都可以在这里选择。</translation>
    </message>
    <message>
        <source>Built-in example</source>
        <translation>内置示例</translation>
    </message>
</context>
<context>
    <name>logodds::DifferenceView</name>
    <message>
        <source>Superfamilies in which A and B differ</source>
        <translation>A 与 B 有差异的超家族</translation>
    </message>
    <message>
        <source>Pairs that only one of them finds</source>
        <translation>仅一方找到的序列对</translation>
    </message>
    <message>
        <source>Comparing the hits</source>
        <translation>正在比较命中</translation>
    </message>
    <message>
        <source>Superfamily</source>
        <translation>超家族</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>成员数</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>两者</translation>
    </message>
    <message>
        <source>Ordered pairs of homologs that A and B both find</source>
        <translation>A 和 B 都找到的有序同源序列对</translation>
    </message>
    <message>
        <source>Only A</source>
        <translation>仅 A</translation>
    </message>
    <message>
        <source>Only B</source>
        <translation>仅 B</translation>
    </message>
    <message>
        <source>A − B</source>
        <translation>A − B</translation>
    </message>
    <message>
        <source>This superfamily&apos;s share of the difference in quadratic coverage</source>
        <translation>此超家族对二次覆盖率之差的贡献</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>查询序列</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>目标序列</translation>
    </message>
    <message>
        <source>Found by</source>
        <translation>找到者</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>In the ranking that finds it: a z-score, or −ln E</source>
        <translation>在找到它的排序中的值：z 分数或 −ln E</translation>
    </message>
    <message>
        <source>A table of hits holds no alignments.</source>
        <translation>命中表不含比对。</translation>
    </message>
</context>
<context>
    <name>logodds::DistanceControl</name>
    <message>
        <source>How far apart the relatives are that the matrix suits. PAM counts substitutions in 100 sites, of which some hit the same site again.</source>
        <translation>矩阵所适合的亲缘序列相距多远。PAM 是每 100 个位点的替换数，其中有些发生在同一位点。</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>In PAM</source>
        <translation>按 PAM</translation>
    </message>
    <message>
        <source>In % identity</source>
        <translation>按一致性（%）</translation>
    </message>
    <message>
        <source>In bits of entropy</source>
        <translation>按熵（比特）</translation>
    </message>
    <message>
        <source>Distance as a number</source>
        <translation>距离的数值</translation>
    </message>
</context>
<context>
    <name>logodds::DotChart</name>
    <message>
        <source>Position in the first</source>
        <translation>第一条序列中的位置</translation>
    </message>
    <message>
        <source>Position in the second</source>
        <translation>第二条序列中的位置</translation>
    </message>
    <message>
        <source>Dots in the run</source>
        <translation>连续点数</translation>
    </message>
    <message>
        <source>Position %1 against position %2</source>
        <translation>位置 %1 对位置 %2</translation>
    </message>
</context>
<context>
    <name>logodds::ErrorsView</name>
    <message>
        <source>Errors of</source>
        <translation>查看其错误</translation>
    </message>
    <message>
        <source>Mark as Related</source>
        <translation>标记为同源</translation>
    </message>
    <message>
        <source>Hits between two superfamilies that are marked as related are neither true nor errors. It holds for every benchmark of this library, and needs no new search.</source>
        <translation>标记为同源的两个超家族之间的命中既不算正确也不算错误。这适用于此序列库的所有基准测试，且无需重新搜索。</translation>
    </message>
    <message>
        <source>Pairs of superfamilies with errors above the cut</source>
        <translation>在截断线以上有错误的超家族对</translation>
    </message>
    <message>
        <source>Their errors</source>
        <translation>其错误数</translation>
    </message>
    <message>
        <source>Reading the errors</source>
        <translation>正在读取错误</translation>
    </message>
    <message>
        <source>Superfamily</source>
        <translation>超家族</translation>
    </message>
    <message>
        <source>Taken for</source>
        <translation>被误认为</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>In both directions</source>
        <translation>两个方向合计</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>折叠</translation>
    </message>
    <message>
        <source>marked as related</source>
        <translation>已标记为同源</translation>
    </message>
    <message>
        <source>both %1</source>
        <translation>均为 %1</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>Errors above the cut: %1. Pairs of superfamilies among them: %2. The first pair has %3%.</source>
        <translation>截断线以上的错误：%1。涉及的超家族对：%2。第一对占 %3%。</translation>
    </message>
    <message>
        <source>There is no error above the cut. Allow more under Options to see some.</source>
        <translation>截断线以上没有错误。在“选项”中允许更多错误即可看到。</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>查询序列</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>目标序列</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>A z-score, or −ln E</source>
        <translation>z 分数或 −ln E</translation>
    </message>
    <message>
        <source>Remove the Mark</source>
        <translation>取消标记</translation>
    </message>
    <message>
        <source>A table of hits holds no alignments.</source>
        <translation>命中表不含比对。</translation>
    </message>
    <message>
        <source>Mark %1 and %2 as Related</source>
        <translation>将 %1 和 %2 标记为同源</translation>
    </message>
    <message>
        <source>Remove the Mark of %1 and %2</source>
        <translation>取消 %1 和 %2 的标记</translation>
    </message>
</context>
<context>
    <name>logodds::ExportDialog</name>
    <message>
        <source>For</source>
        <translation>用于</translation>
    </message>
    <message>
        <source>Each program needs its own letters, rounding and file name.</source>
        <translation>每个程序对字母、取整和文件名各有要求。</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>文件内容</translation>
    </message>
    <message>
        <source>Command line</source>
        <translation>命令行</translation>
    </message>
    <message>
        <source>Export Matrix</source>
        <translation>导出矩阵</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>File format: %1</source>
        <translation>文件格式：%1</translation>
    </message>
    <message>
        <source>Copy Command</source>
        <translation>复制命令</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Command line, with the gap costs as that program counts them:</source>
        <translation>命令行（空位罚分已按该程序的计法换算）：</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>已保存为 %1。</translation>
    </message>
    <message>
        <source>Looking up the best gap costs</source>
        <translation>正在查找最佳空位罚分</translation>
    </message>
    <message>
        <source>Estimating gapped lambda and K</source>
        <translation>正在估计带空位的 lambda 和 K</translation>
    </message>
</context>
<context>
    <name>logodds::FactsView</name>
    <message>
        <source>Fact sheet</source>
        <translation>属性表</translation>
    </message>
    <message>
        <source>Background frequencies</source>
        <translation>背景频率</translation>
    </message>
    <message>
        <source>Estimating gapped lambda and K</source>
        <translation>正在估计带空位的 lambda 和 K</translation>
    </message>
    <message>
        <source>Set Unit…</source>
        <translation>设置单位…</translation>
    </message>
    <message>
        <source>Set Unit</source>
        <translation>设置单位</translation>
    </message>
    <message>
        <source>Say what one point of this matrix&apos;s scores is worth</source>
        <translation>指定此矩阵的一分相当于多少</translation>
    </message>
    <message>
        <source>One point of score is 1/K bit, where K is:</source>
        <translation>一分等于 1/K 比特，其中 K 为：</translation>
    </message>
    <message>
        <source>Set the unit of %1</source>
        <translation>设置 %1 的单位</translation>
    </message>
</context>
<context>
    <name>logodds::FamiliesPanel</name>
    <message>
        <source>The families of the database</source>
        <translation>数据库中的家族</translation>
    </message>
    <message>
        <source>Find a family</source>
        <translation>查找家族</translation>
    </message>
    <message>
        <source>Leave out the selected families</source>
        <translation>排除所选的家族</translation>
    </message>
    <message>
        <source>Use all families</source>
        <translation>使用所有家族</translation>
    </message>
    <message>
        <source>Use a family</source>
        <translation>使用家族</translation>
    </message>
    <message>
        <source>Leave families out</source>
        <translation>排除家族</translation>
    </message>
    <message>
        <source>Families used: %1 of %2.</source>
        <translation>已使用家族：%1 个（共 %2 个）。</translation>
    </message>
    <message>
        <source>Families used: %1 of %2. Counting clusters and pairs…</source>
        <translation>已使用家族：%1 个（共 %2 个）。正在统计簇和残基对…</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>Untick a family to leave it out of the matrix</source>
        <translation>取消勾选某个家族，推导矩阵时即将其排除</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>家族</translation>
    </message>
    <message>
        <source>Click a family to see its alignment</source>
        <translation>单击家族可查看其比对</translation>
    </message>
    <message>
        <source>% pairs</source>
        <translation>残基对 %</translation>
    </message>
    <message>
        <source>The family&apos;s share of all weighted pairs</source>
        <translation>该家族在所有加权残基对中所占的比例</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>簇数</translation>
    </message>
    <message>
        <source>At this threshold, summed over the family&apos;s blocks</source>
        <translation>在此阈值下，对该家族各区块求和</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>The columns that this method counts</source>
        <translation>此方法所统计的列</translation>
    </message>
    <message>
        <source>Listing the families</source>
        <translation>正在列出家族</translation>
    </message>
    <message>
        <source>Counted</source>
        <translation>已计入</translation>
    </message>
    <message>
        <source>Leave Out</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>Use All</source>
        <translation>全部使用</translation>
    </message>
</context>
<context>
    <name>logodds::FamilyView</name>
    <message>
        <source>The family&apos;s alignment</source>
        <translation>该家族的比对</translation>
    </message>
    <message>
        <source>← Matrix</source>
        <translation>← 矩阵</translation>
    </message>
    <message>
        <source>Back to the matrix</source>
        <translation>返回矩阵</translation>
    </message>
    <message>
        <source>Back to the matrix (Esc)</source>
        <translation>返回矩阵（Esc）</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>区块</translation>
    </message>
    <message>
        <source>Each run of columns without a gap is clustered on its own. The count is its part in the cell.</source>
        <translation>每个连续的无空位区段单独聚类。计数是它对该单元格的贡献。</translation>
    </message>
    <message>
        <source>Clustering…</source>
        <translation>正在聚类…</translation>
    </message>
    <message>
        <source>Showing %1</source>
        <translation>正在显示 %1</translation>
    </message>
    <message>
        <source>This column adds to the count of %1.</source>
        <translation>此列对 %1 的计数有贡献。</translation>
    </message>
    <message>
        <source>Columns %1–%2: count %3</source>
        <translation>第 %1–%2 列：计数 %3</translation>
    </message>
    <message>
        <source>This method counts none of the family&apos;s columns.</source>
        <translation>此方法不统计该家族的任何一列。</translation>
    </message>
    <message>
        <source>Rows: %1. Clusters: %2. No column adds to %3.</source>
        <translation>%1 行，%2 个簇。没有哪一列对 %3 有贡献。</translation>
    </message>
    <message>
        <source>Rows: %1. Clusters: %2. The marked columns (keys N, P) add %4 to %3.</source>
        <translation>%1 行，%2 个簇。标记的列（按 N、P 键跳转）为 %3 贡献了 %4。</translation>
    </message>
</context>
<context>
    <name>logodds::FigureDialog</name>
    <message>
        <source>One column (%1 mm)</source>
        <translation>单栏（%1 mm）</translation>
    </message>
    <message>
        <source>One and a half columns (%1 mm)</source>
        <translation>一栏半（%1 mm）</translation>
    </message>
    <message>
        <source>Two columns (%1 mm)</source>
        <translation>双栏（%1 mm）</translation>
    </message>
    <message>
        <source>Slide (%1 mm)</source>
        <translation>幻灯片（%1 mm）</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Export Figure</source>
        <translation>导出图表</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>to suit</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>字体</translation>
    </message>
    <message>
        <source>Type size</source>
        <translation>字号</translation>
    </message>
    <message>
        <source>pt</source>
        <translation>pt</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Footnote</source>
        <translation>脚注</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>上方</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>下方</translation>
    </message>
    <message>
        <source>On the right</source>
        <translation>右侧</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>彩色</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>灰度</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>分辨率</translation>
    </message>
    <message>
        <source>dpi</source>
        <translation>dpi</translation>
    </message>
    <message>
        <source>Of a PNG file and of a copy. SVG and PDF are vectors.</source>
        <translation>用于 PNG 文件和复制的图片。SVG 和 PDF 是矢量图。</translation>
    </message>
    <message>
        <source>%1 × %2 mm</source>
        <translation>%1 × %2 mm</translation>
    </message>
    <message>
        <source>%1, about %2 × %3 pixels</source>
        <translation>%1，约 %2 × %3 像素</translation>
    </message>
</context>
<context>
    <name>logodds::FilterTab</name>
    <message>
        <source>A query needs four references. As in the paper, count only those that have an abstract.</source>
        <translation>查询序列需要有四篇参考文献。与论文相同，只计有摘要的文献。</translation>
    </message>
    <message>
        <source>Searches with every entry that qualifies, not only with the hardest of each superfamily</source>
        <translation>用每个符合条件的条目搜索，而不只是用各超家族中最难的一个</translation>
    </message>
    <message>
        <source>Precision against recall</source>
        <translation>查准率与查全率</translation>
    </message>
    <message>
        <source>Queries whose outcome changed</source>
        <translation>结果发生变化的查询序列</translation>
    </message>
    <message>
        <source>Does the literature filter help on %1? This searches with one entry of each superfamily, with 0, 5, 10 and 20% of the hits dropped. It needs a Swiss-Prot library.</source>
        <translation>文献过滤在 %1 上是否有效？此测试从每个超家族取一个条目进行搜索，分别剔除 0%、5%、10% 和 20% 的命中。需要 Swiss-Prot 序列库。</translation>
    </message>
    <message>
        <source>%1: the outcome changed for %2 of %3 queries</source>
        <translation>%1：%3 条查询序列中有 %2 条的结果发生变化</translation>
    </message>
    <message>
        <source>Checking %1</source>
        <translation>正在检查 %1</translation>
    </message>
    <message>
        <source>Add a Library…</source>
        <translation>添加序列库…</translation>
    </message>
    <message>
        <source>Only references with abstracts</source>
        <translation>只计有摘要的文献</translation>
    </message>
    <message>
        <source>Search with every entry</source>
        <translation>用每个条目搜索</translation>
    </message>
    <message>
        <source>Measuring the filter takes the references of a Swiss-Prot library, and %1 is not one. Choose one on the left, or add one.</source>
        <translation>测定过滤效果需要 Swiss-Prot 序列库的参考文献，而 %1 不是。请在左侧选择或添加一个。</translation>
    </message>
    <message>
        <source>Measure the Filter</source>
        <translation>测定过滤效果</translation>
    </message>
    <message>
        <source>Precision and recall by the share left out</source>
        <translation>不同排除比例下的查准率和查全率</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
    <message>
        <source>Literature filter</source>
        <translation>文献过滤</translation>
    </message>
    <message>
        <source>Add a benchmark</source>
        <translation>添加基准测试</translation>
    </message>
    <message>
        <source>Searches done: %1 of %2</source>
        <translation>已完成搜索：%1/%2</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
</context>
<context>
    <name>logodds::GapGridEditor</name>
    <message>
        <source>Open</source>
        <translation>开放</translation>
    </message>
    <message>
        <source>Gap opening costs, such as 5..20 or 9,11,13</source>
        <translation>空位开放罚分，如 5..20 或 9,11,13</translation>
    </message>
    <message>
        <source>Extend</source>
        <translation>延伸</translation>
    </message>
    <message>
        <source>Gap extension costs, such as 1..3</source>
        <translation>空位延伸罚分，如 1..3</translation>
    </message>
    <message>
        <source>Each matrix&apos;s default</source>
        <translation>各矩阵的默认值</translation>
    </message>
    <message>
        <source>Hess et al. 2016</source>
        <translation>Hess 等（2016）</translation>
    </message>
    <message>
        <source>Keul et al. 2017</source>
        <translation>Keul 等（2017）</translation>
    </message>
    <message>
        <source>Your own grid</source>
        <translation>自定义网格</translation>
    </message>
    <message>
        <source>Gap costs to try</source>
        <translation>要尝试的空位罚分</translation>
    </message>
    <message>
        <source>Every opening cost is tried with every extension cost, in matrix units. To find the best, each matrix gets a grid that suits its unit and grows until the best setting is inside.</source>
        <translation>每个开放罚分与每个延伸罚分组合尝试，以矩阵单位计。寻找最佳值时，每个矩阵使用与其单位相配的网格，网格不断扩大，直到最佳设置位于其内部。</translation>
    </message>
    <message>
        <source>Find the best</source>
        <translation>寻找最佳值</translation>
    </message>
    <message>
        <source>e.g. %1</source>
        <translation>如 %1</translation>
    </message>
</context>
<context>
    <name>logodds::GapPicker</name>
    <message>
        <source>Gap opening cost</source>
        <translation>空位开放罚分</translation>
    </message>
    <message>
        <source>Gap extension cost</source>
        <translation>空位延伸罚分</translation>
    </message>
    <message>
        <source>Opening and extension cost in matrix units: a gap of length k costs open + k × extend.</source>
        <translation>以矩阵单位计的开放罚分和延伸罚分：长度为 k 的空位罚分为“开放 + k × 延伸”。</translation>
    </message>
    <message>
        <source>Gap costs (open / extend)</source>
        <translation>空位罚分（开放 / 延伸）</translation>
    </message>
</context>
<context>
    <name>logodds::GetDataDialog</name>
    <message>
        <source>Alignments</source>
        <translation>比对</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>序列库</translation>
    </message>
    <message>
        <source>Matrices</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>约 %1</translation>
    </message>
    <message>
        <source>Public data</source>
        <translation>公共数据</translation>
    </message>
    <message>
        <source>Download progress</source>
        <translation>下载进度</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>Stop the download</source>
        <translation>停止下载</translation>
    </message>
    <message>
        <source>&amp;Add to Study</source>
        <translation>添加到研究(&amp;A)</translation>
    </message>
    <message>
        <source>Add to the study</source>
        <translation>添加到研究</translation>
    </message>
    <message>
        <source>Get Data</source>
        <translation>获取数据</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Filter, such as ASTRAL40</source>
        <translation>筛选，如 ASTRAL40</translation>
    </message>
    <message>
        <source>Nothing goes online until you press Download. Files are kept in %1.</source>
        <translation>单击“下载”之前不会联网。文件保存在 %1。</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>正在下载</translation>
    </message>
    <message>
        <source>Downloaded</source>
        <translation>已下载</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Alignments make matrices. Libraries are searched, to benchmark them.</source>
        <translation>比对用于构建矩阵。序列库用于搜索，以便对矩阵进行基准测试。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>&amp;Retry</source>
        <translation>重试(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Download</source>
        <translation>下载(&amp;D)</translation>
    </message>
    <message>
        <source>Nothing matches the filter</source>
        <translation>没有符合筛选条件的项目</translation>
    </message>
    <message>
        <source>%1

Credit: %2

Cite: %3

From: %4
%5</source>
        <translation>%1

致谢：%2

引用：%3

来源：%4
%5</translation>
    </message>
    <message>
        <source>No checksum is known, so its format is checked.</source>
        <translation>没有已知的校验和，因此改为检查其格式。</translation>
    </message>
    <message>
        <source>It is checked against a known checksum.</source>
        <translation>将用已知的校验和进行核对。</translation>
    </message>
    <message>
        <source>Downloaded. Choose them by name in any list of matrices, or in logodds-cli.</source>
        <translation>已下载。可在任何矩阵列表或 logodds-cli 中按名称选用。</translation>
    </message>
    <message>
        <source>Waiting for other jobs</source>
        <translation>正在等待其他任务</translation>
    </message>
</context>
<context>
    <name>logodds::GridPlot</name>
    <message>
        <source>Export Figure…</source>
        <translation>导出图表…</translation>
    </message>
    <message>
        <source>Copy Figure</source>
        <translation>复制图表</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>导出为 CSV…</translation>
    </message>
</context>
<context>
    <name>logodds::HeatmapPlot</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The cells are too small for their numbers, and show colours alone. A wider figure, smaller type or fewer matrices would make room.</source>
        <translation>单元格太小，放不下数字，因此只显示颜色。可加宽图表、缩小字号或减少矩阵。</translation>
    </message>
</context>
<context>
    <name>logodds::HitView</name>
    <message>
        <source>Alignment of the hit</source>
        <translation>命中的比对</translation>
    </message>
    <message>
        <source>%1: score %2, length %3, identity %4%, gaps %5</source>
        <translation>%1：得分 %2，长度 %3，一致性 %4%，空位 %5</translation>
    </message>
    <message>
        <source>Aligning…</source>
        <translation>正在比对…</translation>
    </message>
    <message>
        <source>Align with %1</source>
        <translation>与 %1 比对</translation>
    </message>
    <message>
        <source>%1, other strand</source>
        <translation>%1，另一条链</translation>
    </message>
</context>
<context>
    <name>logodds::HitsTab</name>
    <message>
        <source>About this many unrelated sequences will be listed by chance</source>
        <translation>大约会有这么多条无关序列被偶然列出</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>Scores of the whole library</source>
        <translation>整个序列库的得分</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>局部</translation>
    </message>
    <message>
        <source>Global</source>
        <translation>全局</translation>
    </message>
    <message>
        <source>Shows only the hits that contain this text</source>
        <translation>只显示包含此文本的命中</translation>
    </message>
    <message>
        <source>Search with %1</source>
        <translation>用 %1 搜索</translation>
    </message>
    <message>
        <source>No hit is selected.</source>
        <translation>未选择命中。</translation>
    </message>
    <message>
        <source>List hits up to an E-value of</source>
        <translation>列出命中的 E 值上限</translation>
    </message>
    <message>
        <source>Find among the hits</source>
        <translation>在命中中查找</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>比对</translation>
    </message>
    <message>
        <source>Local aligns the parts that match best, as the search does; global aligns both from end to end. Stacked has all hits under the query, with a logo of the chosen ones.</source>
        <translation>局部比对与搜索一样，只比对最匹配的部分；全局比对则从头到尾比对两条序列。堆叠将所有命中列在查询序列下方，并显示所选命中的序列标识图。</translation>
    </message>
    <message>
        <source>Hits along the query</source>
        <translation>命中沿查询序列的分布</translation>
    </message>
    <message>
        <source>The hits under the query</source>
        <translation>查询序列下方的命中</translation>
    </message>
    <message>
        <source>Stacked</source>
        <translation>堆叠</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Chosen Hits</source>
        <translation>所选命中</translation>
    </message>
    <message>
        <source>The rows that you select with Ctrl or Shift, or else the likely relatives</source>
        <translation>用 Ctrl 或 Shift 选中的行；未选择时为可能的同源序列</translation>
    </message>
    <message>
        <source>Save as FASTA…</source>
        <translation>保存为 FASTA…</translation>
    </message>
    <message>
        <source>Save as an Alignment…</source>
        <translation>保存为比对…</translation>
    </message>
    <message>
        <source>Save and Make a Matrix from Them…</source>
        <translation>保存并用其构建矩阵…</translation>
    </message>
    <message>
        <source>Save the Chosen Hits</source>
        <translation>保存所选命中</translation>
    </message>
    <message>
        <source>FASTA (*.fa *.fasta *.afa)</source>
        <translation>FASTA (*.fa *.fasta *.afa)</translation>
    </message>
    <message>
        <source>Chosen Hits: %1</source>
        <translation>所选命中：%1</translation>
    </message>
    <message>
        <source>Logo of the chosen hits</source>
        <translation>所选命中的序列标识图</translation>
    </message>
</context>
<context>
    <name>logodds::IntervalsPanel</name>
    <message>
        <source>The 95% interval of each score</source>
        <translation>各得分的 95% 区间</translation>
    </message>
    <message>
        <source>There is no matrix to judge.</source>
        <translation>没有可评估的矩阵。</translation>
    </message>
    <message>
        <source>Resampling families…</source>
        <translation>正在对家族重抽样…</translation>
    </message>
    <message>
        <source>Only one family yields pairs, so there is nothing to resample.</source>
        <translation>只有一个家族产生残基对，因此无法重抽样。</translation>
    </message>
    <message>
        <source>Resampling %1 families moves no observed score by more than one unit (%2).</source>
        <translation>对 %1 个家族重抽样后，观测到的得分变动均不超过一个单位（%2）。</translation>
    </message>
    <message>
        <source>The data are enough for this unit.</source>
        <translation>就此单位而言，数据已经足够。</translation>
    </message>
    <message>
        <source>More families, or a coarser unit, would steady them.</source>
        <translation>增加家族或改用更粗的单位，可使它们更稳定。</translation>
    </message>
    <message>
        <source>Pairs never observed, which take BLOSUM62&apos;s score: %1.</source>
        <translation>从未观测到、采用 BLOSUM62 得分的残基对：%1。</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>残基对</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>The weighted count of the pair</source>
        <translation>该残基对的加权计数</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Unrounded</source>
        <translation>未取整</translation>
    </message>
    <message>
        <source>The score before rounding, in the matrix&apos;s unit</source>
        <translation>取整前的得分，以矩阵单位计</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>The lower end of the 95% interval; empty if resamples often lack the pair</source>
        <translation>95% 区间的下限；若重抽样中经常缺少该残基对则留空</translation>
    </message>
    <message>
        <source>High</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>The upper end of the 95% interval</source>
        <translation>95% 区间的上限</translation>
    </message>
    <message>
        <source>Resampling %1 families moves %2 of the %4 scores by more than one unit (%3).</source>
        <translation>对 %1 个家族重抽样，会使 %4 个得分中的 %2 个变动超过一个单位（%3）。</translation>
    </message>
    <message>
        <source>Pairs never observed, which a pseudocount scores: %1.</source>
        <translation>从未出现、由伪计数定分的残基对：%1。</translation>
    </message>
</context>
<context>
    <name>logodds::ItemListPicker</name>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>及另外 %1 个</translation>
    </message>
</context>
<context>
    <name>logodds::ItemPicker</name>
    <message>
        <source>Match and mismatch…</source>
        <translation>匹配与错配…</translation>
    </message>
    <message>
        <source>Match and Mismatch</source>
        <translation>匹配与错配</translation>
    </message>
    <message>
        <source>The scores of a match and of a mismatch</source>
        <translation>匹配和错配的得分</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加 %1</translation>
    </message>
</context>
<context>
    <name>logodds::ItemSummaries</name>
    <message>
        <source>Matrices: %1 · on %2</source>
        <translation>矩阵：%1 · 用于 %2</translation>
    </message>
    <message>
        <source>Families: %1 · Sequences: %2</source>
        <translation>家族：%1 · 序列：%2</translation>
    </message>
    <message>
        <source>Sequences: %1 · no labels</source>
        <translation>序列：%1 · 无标签</translation>
    </message>
    <message>
        <source>Sequences: %1 · Labelled families: %2</source>
        <translation>序列：%1 · 带标签的家族：%2</translation>
    </message>
    <message>
        <source>Sets: %1</source>
        <translation>序列集：%1</translation>
    </message>
    <message>
        <source>A search of %1 against itself</source>
        <translation>%1 对自身的搜索</translation>
    </message>
    <message>
        <source>Derived here</source>
        <translation>在此推导</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>发表值</translation>
    </message>
    <message>
        <source>Imported or edited</source>
        <translation>导入或编辑而来</translation>
    </message>
    <message>
        <source>%1 bits per aligned pair</source>
        <translation>每个比对残基对 %1 比特</translation>
    </message>
    <message>
        <source>Counting %1</source>
        <translation>正在统计 %1</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>正在统计…</translation>
    </message>
</context>
<context>
    <name>logodds::IterationControls</name>
    <message>
        <source>The search stops sooner once a round brings nothing new</source>
        <translation>若某一轮没有新的命中，搜索会提前结束</translation>
    </message>
    <message>
        <source>Hits below this E-value go into the next round&apos;s profile</source>
        <translation>E 值低于此值的命中会被纳入下一轮的序列谱</translation>
    </message>
    <message>
        <source>The literature filter: this share of the significant hits, those whose text is least like the query&apos;s, stays out of each profile</source>
        <translation>文献过滤：按此比例剔除文本与查询序列最不相似的显著命中，使其不进入各轮的序列谱</translation>
    </message>
    <message>
        <source>SEG hides stretches of low complexity, which match each other by chance</source>
        <translation>SEG 会屏蔽低复杂度区段，这些区段容易偶然地相互匹配</translation>
    </message>
    <message>
        <source>Lowers the score of a hit whose residues would suit the profile in any order</source>
        <translation>若命中的残基无论如何排列都与序列谱相符，则降低其得分</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Most rounds</source>
        <translation>最多轮数</translation>
    </message>
    <message>
        <source>Include below E</source>
        <translation>纳入的 E 值上限</translation>
    </message>
    <message>
        <source>Leave out by text</source>
        <translation>按文本排除</translation>
    </message>
    <message>
        <source>Weigh words</source>
        <translation>词语权重</translation>
    </message>
    <message>
        <source>By count is how Chang, Raychaudhuri and Altman compared texts. By rarity (IDF) gives rare words, and papers that few entries cite, more weight.</source>
        <translation>“按次数”是 Chang、Raychaudhuri 和 Altman 比较文本的方法。“按罕见度”（IDF）给罕见词和少有条目引用的论文更高的权重。</translation>
    </message>
    <message>
        <source>Mask low complexity</source>
        <translation>屏蔽低复杂度区</translation>
    </message>
    <message>
        <source>Correct for composition</source>
        <translation>校正残基组成</translation>
    </message>
    <message>
        <source>By count</source>
        <translation>按次数</translation>
    </message>
    <message>
        <source>By rarity</source>
        <translation>按罕见度</translation>
    </message>
</context>
<context>
    <name>logodds::JobPanel</name>
    <message>
        <source>Nothing is running.</source>
        <translation>没有正在运行的任务。</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>任务</translation>
    </message>
</context>
<context>
    <name>logodds::JobRow</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Run sooner</source>
        <translation>提前运行</translation>
    </message>
    <message>
        <source>Run later</source>
        <translation>推后运行</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>剩余 %1</translation>
    </message>
    <message>
        <source>%1 · %2 left</source>
        <translation>%1 · 剩余 %2</translation>
    </message>
</context>
<context>
    <name>logodds::Lesson</name>
    <message>
        <source>Cluster at</source>
        <translation>聚类阈值</translation>
    </message>
    <message>
        <source>Narrowest block</source>
        <translation>最小区块宽度</translation>
    </message>
    <message>
        <source>Runs of fewer gap-free columns do not count as blocks.</source>
        <translation>连续无空位的列少于此数时，不算作区块。</translation>
    </message>
    <message>
        <source>Working this out…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>The work was cancelled. Click the step&apos;s number to start again.</source>
        <translation>计算已取消。单击该步骤的编号可重新开始。</translation>
    </message>
    <message>
        <source>Change the Lecture</source>
        <translation>更改课程内容</translation>
    </message>
</context>
<context>
    <name>logodds::LibraryDialog</name>
    <message>
        <source>Matrices</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>Use as the Matrix</source>
        <translation>用作矩阵</translation>
    </message>
    <message>
        <source>Compare With It</source>
        <translation>与其比较</translation>
    </message>
    <message>
        <source>Show them side by side, with their correlations and tree</source>
        <translation>并排显示，并给出相关性和树</translation>
    </message>
    <message>
        <source>Library of Matrices</source>
        <translation>矩阵库</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Name, author, year or purpose: “distant 1990-1999”</source>
        <translation>名称、作者、年份或用途：“远缘 1990-1999”</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>年份</translation>
    </message>
    <message>
        <source>Purpose</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Compare These %1</source>
        <translation>比较这 %1 个</translation>
    </message>
    <message>
        <source>Compare All %1</source>
        <translation>比较全部 %1 个</translation>
    </message>
    <message>
        <source>No matrix has all of these words.</source>
        <translation>没有矩阵包含所有这些词。</translation>
    </message>
</context>
<context>
    <name>logodds::MainWindow</name>
    <message>
        <source>Benchmarking the example</source>
        <translation>正在对示例进行基准测试</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>%1[*] – LogOdds</source>
        <translation>%1[*] – LogOdds</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Switch Now</source>
        <translation>立即切换</translation>
    </message>
    <message>
        <source>At the Next Start</source>
        <translation>下次启动时</translation>
    </message>
    <message>
        <source>Jobs Are Running</source>
        <translation>有任务正在运行</translation>
    </message>
    <message>
        <source>Stop the running jobs and quit? Finished benchmark searches are kept.</source>
        <translation>是否停止正在运行的任务并退出？基准测试中已完成的搜索会被保留。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Switching now keeps the study, but stops running jobs and resets the controls of the pages.</source>
        <translation>立即切换会保留研究，但会停止正在运行的任务并重置各页面的控件。</translation>
    </message>
</context>
<context>
    <name>logodds::Manual</name>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>LogOdds Manual</source>
        <translation>LogOdds 手册</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>搜索手册</translation>
    </message>
</context>
<context>
    <name>logodds::ManyView</name>
    <message>
        <source>Among these %1 matrices, %2 is most like %3.</source>
        <translation>在这 %1 个矩阵中，%2 与 %3 最相似。</translation>
    </message>
    <message>
        <source>Their correlation is %1. It is least like %2, at %3.</source>
        <translation>两者的相关系数为 %1。它与 %2 最不相似，相关系数为 %3。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Also compared with</source>
        <translation>其他比较对象</translation>
    </message>
    <message>
        <source>More matrices. To take many at once, select them in the library.</source>
        <translation>更多矩阵。要一次添加多个，请在矩阵库中选择。</translation>
    </message>
    <message>
        <source>Take the study&apos;s</source>
        <translation>取自本研究</translation>
    </message>
    <message>
        <source>All of the study&apos;s matrices, and well-known ones if those are few</source>
        <translation>本研究的所有矩阵；数量较少时补充常用矩阵</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>子图</translation>
    </message>
    <message>
        <source>All panels share one colour scale.</source>
        <translation>所有子图共用一个色标。</translation>
    </message>
    <message>
        <source>Many matrices at once</source>
        <translation>同时查看多个矩阵</translation>
    </message>
    <message>
        <source>Correlations and tree</source>
        <translation>相关性与树</translation>
    </message>
    <message>
        <source>Scores on one scale</source>
        <translation>同一尺度下的得分</translation>
    </message>
    <message>
        <source>Differences from the first</source>
        <translation>与第一个的差值</translation>
    </message>
    <message>
        <source>%1 to %2 of %3</source>
        <translation>%1 至 %2，共 %3</translation>
    </message>
</context>
<context>
    <name>logodds::MapView</name>
    <message>
        <source>Map of matrices</source>
        <translation>矩阵分布图</translation>
    </message>
    <message>
        <source>Nearest matrices</source>
        <translation>最接近的矩阵</translation>
    </message>
    <message>
        <source>Mapping the matrices</source>
        <translation>正在计算矩阵分布图</translation>
    </message>
    <message>
        <source>Nearest to %1</source>
        <translation>最接近 %1</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Click a point, or double-click a row, to compare with it. Zoom in for more names.</source>
        <translation>单击一个点或双击一行即可与之比较。放大可看到更多名称。</translation>
    </message>
    <message>
        <source>The root mean square difference of the scores, in bits</source>
        <translation>得分差异的均方根，以比特计</translation>
    </message>
    <message>
        <source>Place by</source>
        <translation>排布依据</translation>
    </message>
    <message>
        <source>By shape, a matrix and any multiple of it lie at one place, so entropy no longer leads the map.</source>
        <translation>按形状排布时，矩阵与其任意倍数位于同一处，因此熵不再主导分布图。</translation>
    </message>
    <message>
        <source>Built-in series</source>
        <translation>内置系列</translation>
    </message>
    <message>
        <source>Scores in bits</source>
        <translation>得分（比特）</translation>
    </message>
    <message>
        <source>Shape alone</source>
        <translation>仅形状</translation>
    </message>
    <message>
        <source>The root of 2 − 2 × correlation</source>
        <translation>（2 − 2 × 相关系数）的平方根</translation>
    </message>
    <message>
        <source>Of these %1 matrices, %2 is nearest to %3.</source>
        <translation>在这 %1 个矩阵中，%2 与 %3 最接近。</translation>
    </message>
    <message>
        <source>The map shows %1% of how they differ; the distances in the table are exact.</source>
        <translation>此图反映了它们之间差异的 %1%；表中的距离是精确值。</translation>
    </message>
</context>
<context>
    <name>logodds::MatchPanel</name>
    <message>
        <source>Compared with</source>
        <translation>比较对象</translation>
    </message>
    <message>
        <source>The matrix whose entropy is matched, and from which the heatmap shows differences</source>
        <translation>要匹配其熵的矩阵；热图也显示与它的差值</translation>
    </message>
    <message>
        <source>Match Its Entropy</source>
        <translation>匹配其熵</translation>
    </message>
    <message>
        <source>Sets the threshold whose relative entropy is nearest to that of the other matrix. Only at equal entropy are two matrices compared fairly.</source>
        <translation>将阈值设为相对熵与另一矩阵最接近的值。只有熵相等，两个矩阵的比较才公平。</translation>
    </message>
    <message>
        <source>Matching the entropy</source>
        <translation>正在匹配熵</translation>
    </message>
    <message>
        <source>Match the entropy</source>
        <translation>匹配熵</translation>
    </message>
</context>
<context>
    <name>logodds::MatrixEditor</name>
    <message>
        <source>Keep it symmetric</source>
        <translation>保持对称</translation>
    </message>
    <message>
        <source>A score typed for W–Y also goes to Y–W.</source>
        <translation>为 W–Y 输入的得分也会用于 Y–W。</translation>
    </message>
    <message>
        <source>Difference heatmap</source>
        <translation>差值热图</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>“%1” is no score. Type a number from −%2 to %2.</source>
        <translation>“%1”不是得分。请输入 −%2 到 %2 之间的数。</translation>
    </message>
    <message>
        <source>%1 stays as it is. Make a copy, and type scores into that.</source>
        <translation>%1 保持不变。请创建副本，并在副本中输入得分。</translation>
    </message>
    <message>
        <source>Edit a Copy</source>
        <translation>编辑副本</translation>
    </message>
    <message>
        <source>Fit for local alignment? %1</source>
        <translation>是否适用于局部比对？%1</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>编辑 %1</translation>
    </message>
</context>
<context>
    <name>logodds::MatrixPanel</name>
    <message>
        <source>Scores</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Uncertainty</source>
        <translation>不确定性</translation>
    </message>
    <message>
        <source>Pair counts</source>
        <translation>残基对计数</translation>
    </message>
    <message>
        <source>The derived matrix</source>
        <translation>推导出的矩阵</translation>
    </message>
    <message>
        <source>Difference from %1</source>
        <translation>与 %1 之差</translation>
    </message>
    <message>
        <source>Resampling families…</source>
        <translation>正在对家族重抽样…</translation>
    </message>
    <message>
        <source>There are too few families to resample.</source>
        <translation>家族太少，无法重抽样。</translation>
    </message>
    <message>
        <source>The heatmap shows</source>
        <translation>热图显示</translation>
    </message>
</context>
<context>
    <name>logodds::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Empty Study</source>
        <translation>空白研究(&amp;E)</translation>
    </message>
    <message>
        <source>The E&amp;xample</source>
        <translation>示例(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Open Study…</source>
        <translation>打开研究(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Add Al&amp;ignments…</source>
        <translation>添加比对(&amp;I)…</translation>
    </message>
    <message>
        <source>Add a &amp;Folder of Alignments…</source>
        <translation>添加比对文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Add a Folder of Alignments</source>
        <translation>添加比对文件夹</translation>
    </message>
    <message>
        <source>Add &amp;Library…</source>
        <translation>添加序列库(&amp;L)…</translation>
    </message>
    <message>
        <source>Add Referen&amp;ce Alignments…</source>
        <translation>添加参考比对(&amp;C)…</translation>
    </message>
    <message>
        <source>Import &amp;Matrix…</source>
        <translation>导入矩阵(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>No studies yet</source>
        <translation>尚无研究</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Paste Matrix</source>
        <translation>粘贴矩阵(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Presentation Mode</source>
        <translation>演示模式(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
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
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;About LogOdds</source>
        <translation>关于 LogOdds(&amp;A)</translation>
    </message>
    <message>
        <source>About LogOdds</source>
        <translation>关于 LogOdds</translation>
    </message>
    <message>
        <source>Add Hi&amp;ts of Another Program…</source>
        <translation>添加其他程序的命中(&amp;T)…</translation>
    </message>
    <message>
        <source>Study &amp;Title…</source>
        <translation>研究标题(&amp;T)…</translation>
    </message>
    <message>
        <source>Study Title</source>
        <translation>研究标题</translation>
    </message>
    <message>
        <source>The title of its report:</source>
        <translation>其报告的标题：</translation>
    </message>
    <message>
        <source>The Study of &amp;Hess et al. 2016…</source>
        <translation>Hess 等（2016）的研究(&amp;H)…</translation>
    </message>
    <message>
        <source>The Study of &amp;Keul et al. 2017…</source>
        <translation>Keul 等（2017）的研究(&amp;K)…</translation>
    </message>
    <message>
        <source>Get &amp;Data…</source>
        <translation>获取数据(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Export Matrix…</source>
        <translation>导出矩阵(&amp;E)…</translation>
    </message>
    <message>
        <source>Export Report as &amp;HTML…</source>
        <translation>将报告导出为 HTML(&amp;H)…</translation>
    </message>
    <message>
        <source>Export Report as &amp;PDF…</source>
        <translation>将报告导出为 PDF(&amp;P)…</translation>
    </message>
    <message>
        <source>Export Cluster &amp;Workflow…</source>
        <translation>导出集群工作流(&amp;W)…</translation>
    </message>
    <message>
        <source>LogOdds %1

A workbench for substitution matrices.

Free software under the GNU General Public License, version 3 or later. Built with Qt %2 and QCustomPlot.</source>
        <translation>LogOdds %1

替换矩阵工作台。

本程序是自由软件，按 GNU 通用公共许可证第 3 版或更高版本发布。使用 Qt %2 和 QCustomPlot 构建。</translation>
    </message>
</context>
<context>
    <name>logodds::ModelDetails</name>
    <message>
        <source>The score against the distance</source>
        <translation>分数随距离的变化</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>What to plot against the distance</source>
        <translation>随距离绘制的量</translation>
    </message>
    <message>
        <source>The model against the distance</source>
        <translation>模型随距离的变化</translation>
    </message>
    <message>
        <source>Exchangeabilities</source>
        <translation>可交换性</translation>
    </message>
    <message>
        <source>Relative entropy</source>
        <translation>相对熵</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>一致性</translation>
    </message>
    <message>
        <source>Why this score?</source>
        <translation>得分从何而来？</translation>
    </message>
    <message>
        <source>Which distance?</source>
        <translation>选哪个距离？</translation>
    </message>
    <message>
        <source>%1: %2 and %3</source>
        <translation>%1：%2与%3</translation>
    </message>
    <message>
        <source>Click, or drag the line, to set the distance.</source>
        <translation>点击或拖动竖线以设定距离。</translation>
    </message>
</context>
<context>
    <name>logodds::ModelPage</name>
    <message>
        <source>Save Model…</source>
        <translation>保存模型…</translation>
    </message>
    <message>
        <source>Writes the model to a file for IQ-TREE, RAxML or PAML</source>
        <translation>把模型写入供 IQ-TREE、RAxML 或 PAML 使用的文件</translation>
    </message>
    <message>
        <source>What matrix does a model give?</source>
        <translation>模型给出什么矩阵？</translation>
    </message>
    <message>
        <source>The work was cancelled.</source>
        <translation>计算已取消。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>The rates at which residues replace each other</source>
        <translation>残基相互替换的速率</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>A model from PAML or IQ-TREE</source>
        <translation>来自 PAML 或 IQ-TREE 的模型</translation>
    </message>
    <message>
        <source>Estimate…</source>
        <translation>估计…</translation>
    </message>
    <message>
        <source>Adds alignments, and estimates a model from them</source>
        <translation>添加比对，并据此估计模型</translation>
    </message>
    <message>
        <source>Compared with</source>
        <translation>比较对象</translation>
    </message>
    <message>
        <source>The matrix whose entropy is matched, and from which the heatmap shows differences</source>
        <translation>要匹配其熵的矩阵；热图也显示与它的差值</translation>
    </message>
    <message>
        <source>Match Its Entropy</source>
        <translation>匹配其熵</translation>
    </message>
    <message>
        <source>Sets the distance with the relative entropy of the other matrix. Only at equal entropy are two matrices compared fairly.</source>
        <translation>设定相对熵与另一矩阵相同的距离。只有熵相等时，两个矩阵的比较才公平。</translation>
    </message>
    <message>
        <source>The heatmap shows</source>
        <translation>热图显示</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>The model&apos;s matrix</source>
        <translation>模型的矩阵</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详细信息</translation>
    </message>
    <message>
        <source>Difference from %1</source>
        <translation>与 %1 之差</translation>
    </message>
    <message>
        <source>Estimating a model from %1</source>
        <translation>正在由 %1 估计模型</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Such relatives are %1% identical, and an aligned pair holds %2 bits, against %3.</source>
        <translation>这样的亲缘序列有 %1% 相同，每个比对残基对含 %2 比特，对方为 %3。</translation>
    </message>
    <message>
        <source>Open a Model</source>
        <translation>打开模型</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
    <message>
        <source>Save the Model</source>
        <translation>保存模型</translation>
    </message>
    <message>
        <source>Models (*.dat)</source>
        <translation>模型 (*.dat)</translation>
    </message>
</context>
<context>
    <name>logodds::ModelPicker</name>
    <message>
        <source>Estimated from %1</source>
        <translation>由 %1 估计</translation>
    </message>
</context>
<context>
    <name>logodds::Navigation</name>
    <message>
        <source>Files that are missing or have changed: %1</source>
        <translation>缺失或已更改的文件：%1</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
</context>
<context>
    <name>logodds::NotesPanel</name>
    <message>
        <source>Notes</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Clear All</source>
        <translation>全部清除</translation>
    </message>
</context>
<context>
    <name>logodds::PairsView</name>
    <message>
        <source>Difference heatmap</source>
        <translation>差值热图</translation>
    </message>
    <message>
        <source>Pairs that differ</source>
        <translation>有差异的残基对</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>残基对</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差值</translation>
    </message>
    <message>
        <source>Unrounded</source>
        <translation>未取整</translation>
    </message>
    <message>
        <source>The difference before rounding. Rounding flips are dimmed.</source>
        <translation>取整前的差值。取整跳变以浅色显示。</translation>
    </message>
    <message>
        <source>This</source>
        <translation>本矩阵</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>对照</translation>
    </message>
</context>
<context>
    <name>logodds::Plot</name>
    <message>
        <source>Export Figure</source>
        <translation>导出图表</translation>
    </message>
    <message>
        <source>Export Numbers as CSV…</source>
        <translation>将数据导出为 CSV…</translation>
    </message>
    <message>
        <source>Reset Zoom</source>
        <translation>重置缩放</translation>
    </message>
    <message>
        <source>Export this figure. Scroll to zoom, drag to move, and double-click to see all of it.</source>
        <translation>导出此图。滚动可缩放，拖动可平移，双击可显示全图。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export Figure…</source>
        <translation>导出图表…</translation>
    </message>
    <message>
        <source>Copy Figure</source>
        <translation>复制图表</translation>
    </message>
</context>
<context>
    <name>logodds::QueryPanel</name>
    <message>
        <source>Query</source>
        <translation>查询序列</translation>
    </message>
    <message>
        <source>The query&apos;s sequence</source>
        <translation>查询序列的内容</translation>
    </message>
    <message>
        <source>Load queries</source>
        <translation>载入查询序列</translation>
    </message>
    <message>
        <source>Paste one or more sequences here, as FASTA or as bare letters.</source>
        <translation>在此粘贴一条或多条序列，可以是 FASTA 格式，也可以只有字母。</translation>
    </message>
    <message>
        <source>Read %1</source>
        <translation>读取 %1</translation>
    </message>
    <message>
        <source>The queries that you pasted or loaded. Type to find one by name. Double-click a hit to add it.</source>
        <translation>已粘贴或载入的查询。输入文字可按名称查找。双击命中可将其加入。</translation>
    </message>
    <message>
        <source>Add a query</source>
        <translation>添加查询序列</translation>
    </message>
    <message>
        <source>Edit the queries</source>
        <translation>编辑查询序列</translation>
    </message>
    <message>
        <source>Query %1 of %2, length %3</source>
        <translation>查询序列 %1/%2，长度 %3</translation>
    </message>
</context>
<context>
    <name>logodds::RecipeBar</name>
    <message>
        <source>Rows that are at least this identical form a cluster, which counts as one sequence. A lower threshold gives a matrix for more distant relatives.</source>
        <translation>一致性达到此值的行聚为一个簇，按一条序列计。阈值越低，所得矩阵适用的亲缘关系越远。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>How rows are clustered and pairs are weighted</source>
        <translation>行的聚类方式和残基对的加权方式</translation>
    </message>
    <message>
        <source>Cluster similar rows</source>
        <translation>对相似的行聚类</translation>
    </message>
    <message>
        <source>Without clustering, every pair of rows counts in full.</source>
        <translation>不聚类时，每对行都按完整权重计数。</translation>
    </message>
    <message>
        <source>Clustering threshold</source>
        <translation>聚类阈值</translation>
    </message>
    <message>
        <source>Clustering threshold in percent</source>
        <translation>聚类阈值（百分比）</translation>
    </message>
    <message>
        <source> %</source>
        <translation> %</translation>
    </message>
    <message>
        <source>Change the method</source>
        <translation>更改方法</translation>
    </message>
    <message>
        <source>Rows this identical count as one. Lower suits more distant relatives.</source>
        <translation>一致性达到此值的行按一条计。值越低，适用的亲缘关系越远。</translation>
    </message>
    <message>
        <source>Change the unit</source>
        <translation>更改单位</translation>
    </message>
</context>
<context>
    <name>logodds::RecipePage</name>
    <message>
        <source>Make a matrix by</source>
        <translation>构建矩阵的方式</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Writes this matrix to a file for another program</source>
        <translation>将此矩阵写入文件，供其他程序使用</translation>
    </message>
    <message>
        <source>Add to Study</source>
        <translation>添加到研究</translation>
    </message>
    <message>
        <source>Adds this matrix to the study, to compare, benchmark and search with (Ctrl+D)</source>
        <translation>将此矩阵加入研究，以便用于比较、基准测试和搜索（Ctrl+D）</translation>
    </message>
    <message>
        <source>Compare It</source>
        <translation>进行比较</translation>
    </message>
    <message>
        <source>This matrix is in the study. See how it differs from others.</source>
        <translation>此矩阵已在研究中。看看它与其他矩阵有何不同。</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>Unit of the scores</source>
        <translation>得分单位</translation>
    </message>
    <message>
        <source>Scores are rounded to this part of a bit. The automatic unit is finer the lower the relative entropy, as in the papers.</source>
        <translation>得分按几分之一比特取整。与论文相同，相对熵越低，自动选择的单位越细。</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source> bit</source>
        <translation> 比特</translation>
    </message>
    <message>
        <source>%1 cannot be set against %2, whose scores are not log-odds.</source>
        <translation>%2 的得分不是对数几率，无法与 %1 对照。</translation>
    </message>
    <message>
        <source>%1 suits more distant relatives than %2 does.</source>
        <translation>%1 适用的亲缘关系比 %2 更远。</translation>
    </message>
    <message>
        <source>%1 suits closer relatives than %2 does.</source>
        <translation>%1 适用的亲缘关系比 %2 更近。</translation>
    </message>
    <message>
        <source>%1 suits relatives as distant as %2 does.</source>
        <translation>%1 适用的亲缘关系与 %2 相当。</translation>
    </message>
    <message>
        <source>Of %1 scores, higher (blue): %2; lower (red): %3.</source>
        <translation>%1 个得分中，%2 个较高（蓝），%3 个较低（红）。</translation>
    </message>
</context>
<context>
    <name>logodds::Recovery</name>
    <message>
        <source>LogOdds did not close properly. Your unsaved changes are back; save to keep them.</source>
        <translation>LogOdds 上次未正常关闭。未保存的更改已恢复；请保存以免丢失。</translation>
    </message>
    <message>
        <source>Keeping a copy of unsaved changes</source>
        <translation>正在备份未保存的更改</translation>
    </message>
</context>
<context>
    <name>logodds::ResidueCard</name>
    <message>
        <source>Structure of the amino acid</source>
        <translation>氨基酸的结构</translation>
    </message>
    <message>
        <source>Hydropathy %1, charge %2</source>
        <translation>亲疏水指数 %1，电荷 %2</translation>
    </message>
    <message>
        <source>Volume %1 Å³</source>
        <translation>体积 %1 Å³</translation>
    </message>
    <message>
        <source>Costs a helix %1 kcal/mol</source>
        <translation>螺旋代价 %1 kcal/mol</translation>
    </message>
    <message>
        <source>Aromatic</source>
        <translation>芳香族</translation>
    </message>
    <message>
        <source>Branched at the β carbon</source>
        <translation>在 β 碳处分支</translation>
    </message>
    <message>
        <source>Codons: %1</source>
        <translation>密码子：%1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Best with %1</source>
        <translation>最佳配对：%1</translation>
    </message>
</context>
<context>
    <name>logodds::ResiduesView</name>
    <message>
        <source>Letters of the reduced alphabet</source>
        <translation>简化字母表的字母数</translation>
    </message>
    <message>
        <source>Into how many groups the tree is cut. You can also drag the cut.</source>
        <translation>将树切分为多少组。也可以拖动切分线。</translation>
    </message>
    <message>
        <source>Residue</source>
        <translation>残基</translation>
    </message>
    <message>
        <source>You can also click it in the map or in the tree.</source>
        <translation>也可以在分布图或树中点击它。</translation>
    </message>
    <message>
        <source>Map of the residues</source>
        <translation>残基分布图</translation>
    </message>
    <message>
        <source>Tree of the residues</source>
        <translation>残基树</translation>
    </message>
    <message>
        <source>Scores of the reduced alphabet</source>
        <translation>简化字母表的得分</translation>
    </message>
    <message>
        <source>Add to Study</source>
        <translation>添加到研究</translation>
    </message>
    <message>
        <source>Keep the reduced matrix. It scores the same sequences as the whole one, and can be benchmarked like any other.</source>
        <translation>保留简化矩阵。它与完整矩阵可为同样的序列打分，也能像其他矩阵一样进行基准测试。</translation>
    </message>
    <message>
        <source>The reduced matrix keeps %1% of the relative entropy: %2 of %3 bits.</source>
        <translation>简化矩阵保留了 %1% 的相对熵：%3 比特中的 %2 比特。</translation>
    </message>
    <message>
        <source>%1 groups the residues as %2.</source>
        <translation>%1 将残基分组为 %2。</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加 %1</translation>
    </message>
</context>
<context>
    <name>logodds::RoundsTab</name>
    <message>
        <source>Words about the query, to compare with each hit&apos;s text. Leave it empty if the query is in the library.</source>
        <translation>描述查询序列的词语，用于与各命中的文本比较。如果查询序列就在序列库中，请留空。</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>The round that is shown</source>
        <translation>显示的轮次</translation>
    </message>
    <message>
        <source>Lets the search decide again on every hit that you ticked or unticked</source>
        <translation>对您勾选或取消勾选过的所有命中，重新交由搜索判定</translation>
    </message>
    <message>
        <source>Hits of the round</source>
        <translation>本轮的命中</translation>
    </message>
    <message>
        <source>Hits by round</source>
        <translation>各轮的命中</translation>
    </message>
    <message>
        <source>E-value against text similarity</source>
        <translation>E 值与文本相似度</translation>
    </message>
    <message>
        <source>The profile that this round searched with</source>
        <translation>本轮搜索所用的序列谱</translation>
    </message>
    <message>
        <source>Export PSSM</source>
        <translation>导出 PSSM</translation>
    </message>
    <message>
        <source>Saves the profile that this round searched with, as text in PSI-BLAST&apos;s layout</source>
        <translation>将本轮搜索所用的序列谱保存为 PSI-BLAST 格式的文本</translation>
    </message>
    <message>
        <source>Text similarity</source>
        <translation>文本相似度</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>序列谱</translation>
    </message>
    <message>
        <source>Profile search with %1</source>
        <translation>用 %1 进行序列谱搜索</translation>
    </message>
    <message>
        <source>No hit is selected.</source>
        <translation>未选择命中。</translation>
    </message>
    <message>
        <source>It shares no words with the query.</source>
        <translation>它与查询序列没有共同的词。</translation>
    </message>
    <message>
        <source>Shared words: %1</source>
        <translation>共同的词：%1</translation>
    </message>
    <message>
        <source>Each word&apos;s part of the similarity: %1</source>
        <translation>各词对相似度的贡献：%1</translation>
    </message>
    <message>
        <source>ASCII PSSM (*.pssm)</source>
        <translation>ASCII PSSM (*.pssm)</translation>
    </message>
    <message>
        <source>Words about the query</source>
        <translation>描述查询序列的词语</translation>
    </message>
    <message>
        <source>Undo My Ticks</source>
        <translation>撤销我的勾选</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Taken from the library</source>
        <translation>取自序列库</translation>
    </message>
    <message>
        <source>Export Profile…</source>
        <translation>导出序列谱…</translation>
    </message>
    <message>
        <source>This library has no text. Choose a Swiss-Prot library, or add a table of names and texts under Abstracts.</source>
        <translation>此序列库没有文本。请选择 Swiss-Prot 序列库，或在“摘要”中添加名称与文本的表格。</translation>
    </message>
    <message>
        <source>The query has no words in common with the library&apos;s texts. Type a few about it on the left.</source>
        <translation>查询序列与序列库的文本没有共同的词语。请在左侧输入几个描述它的词。</translation>
    </message>
</context>
<context>
    <name>logodds::RunController</name>
    <message>
        <source>Reading the results</source>
        <translation>正在读取结果</translation>
    </message>
    <message>
        <source>Running “%1”</source>
        <translation>正在运行“%1”</translation>
    </message>
</context>
<context>
    <name>logodds::ScatterView</name>
    <message>
        <source>Scatter plot of the scores</source>
        <translation>得分散点图</translation>
    </message>
</context>
<context>
    <name>logodds::ScoreDifferenceView</name>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Heatmap</source>
        <translation>热图</translation>
    </message>
    <message>
        <source>The first matrix minus the second</source>
        <translation>第一个矩阵减去第二个矩阵</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Both matrices as they are</source>
        <translation>两个矩阵的原始得分</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>散点图</translation>
    </message>
    <message>
        <source>The scores of one matrix against those of the other</source>
        <translation>一个矩阵的得分对另一个矩阵的得分</translation>
    </message>
    <message>
        <source>Split triangle</source>
        <translation>上下三角</translation>
    </message>
    <message>
        <source>The first matrix&apos;s scores, shaded by its difference from two others</source>
        <translation>第一个矩阵的得分，按它与另外两个矩阵之差着色</translation>
    </message>
</context>
<context>
    <name>logodds::ScoresView</name>
    <message>
        <source>Scores of the first matrix</source>
        <translation>第一个矩阵的得分</translation>
    </message>
    <message>
        <source>Scores of the second matrix</source>
        <translation>第二个矩阵的得分</translation>
    </message>
</context>
<context>
    <name>logodds::SearchTab</name>
    <message>
        <source>The search was cancelled.</source>
        <translation>搜索已取消。</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
</context>
<context>
    <name>logodds::SequencePairEditor</name>
    <message>
        <source>First</source>
        <translation>序列一</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>序列二</translation>
    </message>
    <message>
        <source>First sequence. %1</source>
        <translation>第一条序列：%1</translation>
    </message>
    <message>
        <source>Second sequence. %1</source>
        <translation>第二条序列：%1</translation>
    </message>
</context>
<context>
    <name>logodds::SeriesPanel</name>
    <message>
        <source>Plot</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>What to plot against the threshold</source>
        <translation>随阈值绘制的量</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>簇数</translation>
    </message>
    <message>
        <source>Each method against the clustering threshold</source>
        <translation>各方法随聚类阈值的变化</translation>
    </message>
    <message>
        <source>Relative entropy</source>
        <translation>相对熵</translation>
    </message>
    <message>
        <source>Weighted pairs</source>
        <translation>加权残基对</translation>
    </message>
    <message>
        <source>Click, or drag the line, to set the threshold.</source>
        <translation>单击或拖动竖线以设置阈值。</translation>
    </message>
</context>
<context>
    <name>logodds::SeriesView</name>
    <message>
        <source>Series</source>
        <translation>系列</translation>
    </message>
    <message>
        <source>A published family, a model at growing distances, or your alignments at every threshold</source>
        <translation>已发表的家族、距离递增的模型，或各阈值下您的比对</translation>
    </message>
    <message>
        <source>The cell to follow</source>
        <translation>要追踪的单元格</translation>
    </message>
    <message>
        <source>The cell&apos;s score along the series</source>
        <translation>该单元格得分沿系列的变化</translation>
    </message>
    <message>
        <source>The series was not finished.</source>
        <translation>该系列未计算完成。</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>No series is known in this alphabet. Derive a matrix or a model on the Build page.</source>
        <translation>此字母表没有已知的系列。请在“构建”页面推导矩阵或模型。</translation>
    </message>
    <message>
        <source>The dashed lines are its scores in the two matrices.</source>
        <translation>虚线是它在两个矩阵中的得分。</translation>
    </message>
    <message>
        <source>Working out the series…</source>
        <translation>正在计算系列…</translation>
    </message>
    <message>
        <source>Working out the series</source>
        <translation>正在计算系列</translation>
    </message>
</context>
<context>
    <name>logodds::SetChooser</name>
    <message>
        <source>Sequences</source>
        <translation>序列</translation>
    </message>
    <message>
        <source>The study&apos;s reference alignments, and the sequences that you opened or pasted.</source>
        <translation>研究中的参考比对，以及您打开或粘贴的序列。</translation>
    </message>
    <message>
        <source>The family to align. Type to find one by name.</source>
        <translation>要比对的家族。可输入名称查找。</translation>
    </message>
    <message>
        <source>Open a reference</source>
        <translation>打开参考比对</translation>
    </message>
    <message>
        <source>Opens the right alignment of all or some of your sequences, to score against.</source>
        <translation>打开全部或部分序列的正确比对，作为评分依据。</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
    <message>
        <source>Open Sequences to Align</source>
        <translation>打开要比对的序列</translation>
    </message>
    <message>
        <source>Pasted sequences</source>
        <translation>粘贴的序列</translation>
    </message>
    <message>
        <source>Open the Reference Alignment</source>
        <translation>打开参考比对</translation>
    </message>
    <message>
        <source>Reading sequences</source>
        <translation>正在读取序列</translation>
    </message>
    <message>
        <source>The clipboard holds no text. Copy some sequences first.</source>
        <translation>剪贴板中没有文本。请先复制一些序列。</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>家族</translation>
    </message>
    <message>
        <source>Open a Reference…</source>
        <translation>打开参考比对…</translation>
    </message>
</context>
<context>
    <name>logodds::StatusBar</name>
    <message>
        <source>Show all jobs, and change their order</source>
        <translation>显示所有任务并调整其顺序</translation>
    </message>
    <message>
        <source>Show errors, and what was mapped or skipped</source>
        <translation>显示错误，以及被转换或跳过的内容</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Jobs: %1</source>
        <translation>任务：%1</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Notes: %1</source>
        <translation>消息：%1</translation>
    </message>
</context>
<context>
    <name>logodds::StudyFiles</name>
    <message>
        <source>Studies (*.logodds);;All files (*)</source>
        <translation>研究 (*.logodds);;所有文件 (*)</translation>
    </message>
    <message>
        <source>A window holds one study, so only %1 was opened.</source>
        <translation>一个窗口只能容纳一项研究，因此只打开了 %1。</translation>
    </message>
    <message>
        <source>Add Reference Alignments</source>
        <translation>添加参考比对</translation>
    </message>
    <message>
        <source>Add Alignments</source>
        <translation>添加比对</translation>
    </message>
    <message>
        <source>Add Library</source>
        <translation>添加序列库</translation>
    </message>
    <message>
        <source>Import Matrix</source>
        <translation>导入矩阵</translation>
    </message>
    <message>
        <source>Open Study</source>
        <translation>打开研究</translation>
    </message>
    <message>
        <source>Save Study</source>
        <translation>保存研究</translation>
    </message>
    <message>
        <source>Copying the results…</source>
        <translation>正在复制结果…</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>未保存的更改</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>是否保存对 %1 的更改？</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Looking at the files</source>
        <translation>正在检查文件</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>正在打开 %1</translation>
    </message>
    <message>
        <source>Making the example</source>
        <translation>正在生成示例</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>正在保存 %1</translation>
    </message>
    <message>
        <source>Finishing the export</source>
        <translation>正在完成导出</translation>
    </message>
    <message>
        <source>%1 was changed outside this window. Saving will ask which changes to keep.</source>
        <translation>%1 已在此窗口之外被更改。保存时会询问保留哪些更改。</translation>
    </message>
    <message>
        <source>Reload %1</source>
        <translation>重新加载 %1</translation>
    </message>
    <message>
        <source>%1 was changed outside this window, and has been reloaded.</source>
        <translation>%1 已在此窗口之外被更改，现已重新加载。</translation>
    </message>
    <message>
        <source>Study Changed</source>
        <translation>研究已更改</translation>
    </message>
    <message>
        <source>Another window or a command has changed %1, and you have unsaved changes too.</source>
        <translation>另一个窗口或命令更改了 %1，而您也有未保存的更改。</translation>
    </message>
    <message>
        <source>Save yours under another name to keep both.</source>
        <translation>将您的版本另存为其他名称即可两者都保留。</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Overwrite Theirs</source>
        <translation>覆盖对方的更改</translation>
    </message>
    <message>
        <source>Discard Mine</source>
        <translation>放弃我的更改</translation>
    </message>
</context>
<context>
    <name>logodds::SummaryPanel</name>
    <message>
        <source>Residue composition</source>
        <translation>残基组成</translation>
    </message>
    <message>
        <source>Narrowest block</source>
        <translation>最小区块宽度</translation>
    </message>
    <message>
        <source>From an alignment with gaps, the BLOSUM methods count only runs of at least this many columns without a gap. PFASUM counts every column.</source>
        <translation>对于含空位的比对，BLOSUM 类方法只统计至少连续这么多列的无空位区段。PFASUM 则统计每一列。</translation>
    </message>
    <message>
        <source> columns</source>
        <translation> 列</translation>
    </message>
    <message>
        <source>Change the narrowest block</source>
        <translation>更改最小区块宽度</translation>
    </message>
    <message>
        <source>Clustering…</source>
        <translation>正在聚类…</translation>
    </message>
    <message>
        <source>Families: %1 used, %2 left out. Blocks: %3.</source>
        <translation>家族：使用 %1 个，排除 %2 个。区块：%3 个。</translation>
    </message>
    <message>
        <source>Rows: %1; a family has %2 to %3, median %4.</source>
        <translation>共 %1 行；每个家族 %2 至 %3 行，中位数 %4。</translation>
    </message>
    <message>
        <source>Columns: %1; a family has %2 to %3, median %4.</source>
        <translation>共 %1 列；每个家族 %2 至 %3 列，中位数 %4。</translation>
    </message>
    <message>
        <source>Nothing was skipped.</source>
        <translation>未跳过任何内容。</translation>
    </message>
    <message>
        <source>Residue</source>
        <translation>残基</translation>
    </message>
    <message>
        <source>Share (%)</source>
        <translation>比例（%）</translation>
    </message>
    <message>
        <source>These data</source>
        <translation>当前数据</translation>
    </message>
    <message>
        <source>Robinson 1991</source>
        <translation>Robinson 1991</translation>
    </message>
    <message>
        <source>Pseudocounts</source>
        <translation>伪计数</translation>
    </message>
    <message>
        <source>So many pairs of chance, with the data&apos;s own frequencies, are added to the counts. They steady the scores of rare pairs, and give one to those never seen.</source>
        <translation>按数据自身的频率向计数中加入这么多随机残基对。它们使罕见残基对的得分更稳定，并让从未出现的残基对也有得分。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Change the pseudocounts</source>
        <translation>更改伪计数</translation>
    </message>
    <message>
        <source>Usual in %1</source>
        <translation>%1 中的常见值</translation>
    </message>
</context>
<context>
    <name>logodds::TableView</name>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>导出为 CSV…</translation>
    </message>
    <message>
        <source>Export Table</source>
        <translation>导出表格</translation>
    </message>
    <message>
        <source>Comma-separated values (*.csv)</source>
        <translation>逗号分隔值 (*.csv)</translation>
    </message>
</context>
<context>
    <name>logodds::TriangleView</name>
    <message>
        <source>The cells above the diagonal are shaded by the difference from this matrix, and those below it by the difference from the second.</source>
        <translation>对角线以上的单元格按与此矩阵之差着色，以下的按与第二个矩阵之差着色。</translation>
    </message>
    <message>
        <source>Split triangle</source>
        <translation>上下三角</translation>
    </message>
    <message>
        <source>Above the diagonal, compared with</source>
        <translation>对角线上方的比较对象</translation>
    </message>
</context>
<context>
    <name>logodds::TwoMatricesTab</name>
    <message>
        <source>Hits under both matrices</source>
        <translation>两个矩阵下的命中</translation>
    </message>
    <message>
        <source>E-values under both matrices</source>
        <translation>两个矩阵下的 E 值</translation>
    </message>
    <message>
        <source>Search with %1 under two matrices</source>
        <translation>在两个矩阵下用 %1 搜索</translation>
    </message>
    <message>
        <source>No hit is selected.</source>
        <translation>未选择命中。</translation>
    </message>
    <message>
        <source>Compared with</source>
        <translation>比较对象</translation>
    </message>
    <message>
        <source>Gap costs (open / extend)</source>
        <translation>空位罚分（开放 / 延伸）</translation>
    </message>
    <message>
        <source>The residue pairs that make the difference</source>
        <translation>造成差异的残基对</translation>
    </message>
    <message>
        <source>%1, which misses it</source>
        <translation>%1（未找到该序列）</translation>
    </message>
</context>
<context>
    <name>logodds::WhyView</name>
    <message>
        <source>Explain</source>
        <translation>解释对象</translation>
    </message>
    <message>
        <source>Scatter plot of</source>
        <translation>散点图性质</translation>
    </message>
    <message>
        <source>The property whose differences are plotted against the scores</source>
        <translation>以其差值对得分作图的性质</translation>
    </message>
    <message>
        <source>What each property explains</source>
        <translation>各性质能解释多少</translation>
    </message>
    <message>
        <source>The scores against one property</source>
        <translation>得分与一种性质的关系</translation>
    </message>
    <message>
        <source>The difference</source>
        <translation>差值</translation>
    </message>
    <message>
        <source>The first matrix</source>
        <translation>第一个矩阵</translation>
    </message>
    <message>
        <source>The second matrix</source>
        <translation>第二个矩阵</translation>
    </message>
    <message>
        <source>What explains most</source>
        <translation>解释力最强者</translation>
    </message>
</context>
<context>
    <name>logodds::Workspace</name>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>Pasted matrix</source>
        <translation>粘贴的矩阵</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>定位 %1</translation>
    </message>
    <message>
        <source>%1 holds hits. Add the library that was searched first.</source>
        <translation>%1 的内容是命中。请先添加被搜索的序列库。</translation>
    </message>
    <message>
        <source>Which library was searched against itself?</source>
        <translation>进行自身搜索的是哪个序列库？</translation>
    </message>
    <message>
        <source>Find by title or author</source>
        <translation>按标题或作者查找</translation>
    </message>
    <message>
        <source>Matrices</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>The file holds %1 matrices. Which do you want?</source>
        <translation>文件中有 %1 个矩阵。您要哪些？</translation>
    </message>
    <message>
        <source>Tabular Hits of BLAST, SSEARCH, MMseqs2, DIAMOND or HMMER</source>
        <translation>BLAST、SSEARCH、MMseqs2、DIAMOND 或 HMMER 的命中表</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation>复制 %1</translation>
    </message>
    <message>
        <source>Choose a Label Table</source>
        <translation>选择标签表</translation>
    </message>
    <message>
        <source>How should the letters of %1 be read?</source>
        <translation>应如何解读 %1 中的字母？</translation>
    </message>
    <message>
        <source>Change the alphabet of %1</source>
        <translation>更改 %1 的字母表</translation>
    </message>
</context>
</TS>
