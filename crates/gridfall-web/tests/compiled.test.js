// C and C++, from the file to the report.

import assert from "node:assert/strict";
import { checkSource, pageTest, program } from "./site.js";

pageTest("C++: a right program passes", async (page) => {
  const source = `#include <bits/stdc++.h>\n${program("puyo.cpp")}`;
  assert.match(await checkSource(page, "puyo", "right.cpp", source), /Passed: no failure/);
});

pageTest("C: a source works as it is kept, and each way to go wrong is named", async (page) => {
  const kept = `#include <stdio.h>
    #include <conio.h>
    void main() {
      int cases;
      freopen("input.txt", "r", stdin);
      scanf_s("%d", &cases);
      printf("cases: %d", cases);
      system("pause");
    }`;
  const report = await checkSource(page, "bricks", "kept.c", kept);
  for (const part of [/cases: 1/, /void main/, /no conio\.h/, /scanf_s/, /the file input\.txt/]) {
    assert.match(report, part);
  }
  const sources = [
    ["int main() {\n  return x;\n}", /Compile error[\s\S]*0\.c:2:10/],
    ["int main() { return 3; }", /exit status 3/],
    ["int main() { *(volatile int *)-8 = 1; }", /RUNTIME ERROR[\s\S]*out of bounds/],
    ["int main() { for (;;); }", /TIME LIMIT/],
    ['main() { for (;;) printf("%9999d", 1); }', /OUTPUT LIMIT/],
  ];
  for (const [index, [source, expected]] of sources.entries()) {
    assert.match(await checkSource(page, "puyo", `${index}.c`, source), expected);
  }
});
