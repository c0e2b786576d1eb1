// C and C++, from the file to the report.

import assert from "node:assert/strict";
import { checkSource, pageTest, program } from "./site.js";

pageTest("C++: a right program passes, though its fill is recursive", async (tab) => {
  const report = await checkSource(tab, "mineral2", "right.cpp", program("mineral.cpp"));
  assert.match(report, /Passed: no failure/);
});

pageTest("C++: what GCC would accept is never called a compile error", async (tab) => {
  const gcc = `#include <bits/stdc++.h>
    int main() { std::valarray<long> six(6, 1); printf("got %ld %d", std::__gcd(4L, six[0]), std::__lg(9)); }`;
  const report = await checkSource(tab, "puyo", "gcc.cpp", gcc);
  assert.match(report, /got 2 3[\s\S]*has 32 bits here/);
  assert.doesNotMatch(report, /more standard headers/);
  const throws = "int main() { try { throw 1; } catch (int) {} }";
  assert.match(await checkSource(tab, "puyo", "throws.cpp", throws), /^No verdict[\s\S]*'throw'/);
});

pageTest("C: a source works as it is kept, and each way to go wrong is named", async (tab) => {
  const kept = `#include <stdio.h>
    #include <conio.h>
    void main() {
      int cases;
      freopen("input.txt", "r", stdin);
      scanf_s("%d", &cases);
      printf("cases: %d", cases);
      system("pause");
    }`;
  const report = await checkSource(tab, "bricks", "kept.c", kept);
  for (const part of [
    /cases: 1/,
    /void main/,
    /no conio\.h/,
    /scanf_s/,
    /system calls/,
    /the file input\.txt/,
  ]) {
    assert.match(report, part);
  }
  const sources = [
    ["int main() {\n  return x;\n}", /Compile error[\s\S]*0\.c:2:10/],
    ['main() { char row[9]; printf("row %zu", strlen(gets(row))); }', /WRONG ANSWER[\s\S]*row 6/],
    ["int main() { return 3; }", /exit status 3/],
    ["int main() { *(volatile int *)-8 = 1; }", /RUNTIME ERROR[\s\S]*out of bounds/],
    ["int main() { for (;;); }", /TIME LIMIT/],
    ['main() { for (;;) printf("%9999d", 1); }', /OUTPUT LIMIT/],
  ];
  for (const [index, [source, expected]] of sources.entries()) {
    assert.match(await checkSource(tab, "puyo", `${index}.c`, source), expected);
  }
});

pageTest("a pasted source with only C's headers works as either language", async (tab) => {
  await tab.choose("judge", "puyo");
  const cpp =
    'struct P { int x; }; void f(P &p) { p.x = 7; } int main() { P p; f(p); printf("got %d", p.x); }';
  const c = 'int main() { int *new = malloc(4); *new = 8; printf("got %d", *new); }';
  await tab.paste("#editor", `#include <stdio.h>\n${cpp}`);
  assert.match(await tab.check(), /main\.cpp[\s\S]*got 7/);
  await tab.paste("#editor", `#include <stdio.h>\n#include <stdlib.h>\n${c}`);
  assert.match(await tab.check(), /got 8[\s\S]*compiled as C\./);
  await tab.choose("language", "C");
  await tab.paste("#editor", `#include <stdio.h>\n${cpp}`);
  assert.match(await tab.check(), /got 7[\s\S]*compiled as C\+\+/);
});
