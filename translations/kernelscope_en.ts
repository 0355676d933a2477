<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Text</name>
    <message numerus="yes">
        <source>Wrote %1, with %2 of %Ln episode(s).</source>
        <translation>
            <numerusform>Wrote %1, with %2 of %Ln episode.</numerusform>
            <numerusform>Wrote %1, with %2 of %Ln episodes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ks::RunDocument</name>
    <message numerus="yes">
        <source>%Ln episode(s)</source>
        <translation>
            <numerusform>%Ln episode</numerusform>
            <numerusform>%Ln episodes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ks::RunStatusBar</name>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln warning</numerusform>
            <numerusform>%Ln warnings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ks::Text</name>
    <message numerus="yes">
        <source>%Ln more warning(s); summary --json lists them.</source>
        <translation>
            <numerusform>%Ln more warning; summary --json lists them.</numerusform>
            <numerusform>%Ln more warnings; summary --json lists them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is no turn %1: %2 has %n turn(s).</source>
        <translation>
            <numerusform>There is no turn %1: %2 has %n turn.</numerusform>
            <numerusform>There is no turn %1: %2 has %n turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>… %Ln more byte(s)</source>
        <translation>
            <numerusform>… %Ln more byte</numerusform>
            <numerusform>… %Ln more bytes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>⋯ %Ln unchanged line(s)</source>
        <translation>
            <numerusform>⋯ %Ln unchanged line</numerusform>
            <numerusform>⋯ %Ln unchanged lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not counted: %Ln kernel file(s) without a result.</source>
        <translation>
            <numerusform>Not counted: %Ln kernel file without a result.</numerusform>
            <numerusform>Not counted: %Ln kernel files without a result.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The baseline has no time for %Ln solved task(s).</source>
        <translation>
            <numerusform>The baseline has no time for %Ln solved task.</numerusform>
            <numerusform>The baseline has no time for %Ln solved tasks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more warning(s) left out.</source>
        <translation>
            <numerusform>%Ln more warning left out.</numerusform>
            <numerusform>%Ln more warnings left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s) × %1</source>
        <translation>
            <numerusform>%Ln task × %1</numerusform>
            <numerusform>%Ln tasks × %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s)</source>
        <translation>
            <numerusform>%Ln task</numerusform>
            <numerusform>%Ln tasks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An episode is one attempt, or sample, at one task. These have %Ln turn(s) in all.</source>
        <translation>
            <numerusform>An episode is one attempt, or sample, at one task. These have %Ln turn in all.</numerusform>
            <numerusform>An episode is one attempt, or sample, at one task. These have %Ln turns in all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The chance that k samples of a task hold a correct one: 1 − C(n−c, k) / C(n, k), as the mean over %Ln task(s). Training steps count as separate tasks.</source>
        <translation>
            <numerusform>The chance that k samples of a task hold a correct one: 1 − C(n−c, k) / C(n, k), as the mean over %Ln task. Training steps count as separate tasks.</numerusform>
            <numerusform>The chance that k samples of a task hold a correct one: 1 − C(n−c, k) / C(n, k), as the mean over %Ln tasks. Training steps count as separate tasks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is a lower bound, since some task has only %Ln sample(s).</source>
        <translation>
            <numerusform>It is a lower bound, since some task has only %Ln sample.</numerusform>
            <numerusform>It is a lower bound, since some task has only %Ln samples.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>of %Ln turn(s)</source>
        <translation>
            <numerusform>of %Ln turn</numerusform>
            <numerusform>of %Ln turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reading the log raised %Ln warning(s) about its lines.</source>
        <translation>
            <numerusform>Reading the log raised %Ln warning about its lines.</numerusform>
            <numerusform>Reading the log raised %Ln warnings about its lines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The baselines differ: the logged reference times are more than %1 apart on %2 of %Ln task(s).</source>
        <translation>
            <numerusform>The baselines differ: the logged reference times are more than %1 apart on %2 of %Ln task.</numerusform>
            <numerusform>The baselines differ: the logged reference times are more than %1 apart on %2 of %Ln tasks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The numbers of samples differ on %1 of %Ln task(s) (%2).</source>
        <translation>
            <numerusform>The numbers of samples differ on %1 of %Ln task (%2).</numerusform>
            <numerusform>The numbers of samples differ on %1 of %Ln tasks (%2).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln absent problem(s) counted as failed</source>
        <translation>
            <numerusform>%Ln absent problem counted as failed</numerusform>
            <numerusform>%Ln absent problems counted as failed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s) without a baseline time left out</source>
        <translation>
            <numerusform>%Ln task without a baseline time left out</numerusform>
            <numerusform>%Ln tasks without a baseline time left out</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s) without a sample 0 left out</source>
        <translation>
            <numerusform>%Ln task without a sample 0 left out</numerusform>
            <numerusform>%Ln tasks without a sample 0 left out</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s) that not every run evaluated left out</source>
        <translation>
            <numerusform>%Ln task that not every run evaluated left out</numerusform>
            <numerusform>%Ln tasks that not every run evaluated left out</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tasks differ: not every run evaluated %Ln of them.</source>
        <translation>
            <numerusform>The tasks differ: not every run evaluated %Ln of them.</numerusform>
            <numerusform>The tasks differ: not every run evaluated %Ln of them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>pass@1 is %1 for B and %2 for A (%3) on %Ln shared task(s)%4.</source>
        <translation>
            <numerusform>pass@1 is %1 for B and %2 for A (%3) on %Ln shared task%4.</numerusform>
            <numerusform>pass@1 is %1 for B and %2 for A (%3) on %Ln shared tasks%4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>by %1, B is %2 as fast as A (%3) on %Ln task(s) timed in both%4.</source>
        <translation>
            <numerusform>by %1, B is %2 as fast as A (%3) on %Ln task timed in both%4.</numerusform>
            <numerusform>by %1, B is %2 as fast as A (%3) on %Ln tasks timed in both%4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 on %Ln task(s)</source>
        <translation>
            <numerusform>%1 on %Ln task</numerusform>
            <numerusform>%1 on %Ln tasks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The size limit leaves out its last %Ln turn(s).</source>
        <translation>
            <numerusform>The size limit leaves out its last %Ln turn.</numerusform>
            <numerusform>The size limit leaves out its last %Ln turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>To stay within %1 MB, this holds only the top %2 of %Ln episode(s): %3.</source>
        <translation>
            <numerusform>To stay within %1 MB, this holds only the top %2 of %Ln episode: %3.</numerusform>
            <numerusform>To stay within %1 MB, this holds only the top %2 of %Ln episodes: %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln episode(s): %1.</source>
        <translation>
            <numerusform>%Ln episode: %1.</numerusform>
            <numerusform>%Ln episodes: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out: %Ln task(s) that %1 attempted but did not evaluate.</source>
        <translation>
            <numerusform>Left out: %Ln task that %1 attempted but did not evaluate.</numerusform>
            <numerusform>Left out: %Ln tasks that %1 attempted but did not evaluate.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>of %Ln shared task(s), B solves %1 and A solves %2 (%3; sign test p = %4%5).</source>
        <translation>
            <numerusform>of %Ln shared task, B solves %1 and A solves %2 (%3; sign test p = %4%5).</numerusform>
            <numerusform>of %Ln shared tasks, B solves %1 and A solves %2 (%3; sign test p = %4%5).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The reference&apos;s median time over the kernel&apos;s, with its 95% bootstrap interval, from %Ln sample(s) a side.</source>
        <translation>
            <numerusform>The reference&apos;s median time over the kernel&apos;s, with its 95% bootstrap interval, from %Ln sample a side.</numerusform>
            <numerusform>The reference&apos;s median time over the kernel&apos;s, with its 95% bootstrap interval, from %Ln samples a side.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each of %Ln sample(s) a side, from fastest to slowest.</source>
        <translation>
            <numerusform>Each of %Ln sample a side, from fastest to slowest.</numerusform>
            <numerusform>Each of %Ln samples a side, from fastest to slowest.</numerusform>
        </translation>
    </message>
</context>
</TS>
