import { render } from "@testing-library/react";
import { expect, it } from "vitest";
import { pageNumbers } from "../../src/ui/controls/page-numbers";
import { SafeHtml } from "../../src/ui/media/safe-html";

it.each([
  [1, 3, "1 2 3"],
  [1, 20, "1 2 3 4 5 … 19 20"],
  [6, 20, "1 2 3 4 5 6 7 8 … 19 20"],
  [10, 20, "1 2 … 8 9 10 11 12 … 19 20"],
  [20, 20, "1 2 … 16 17 18 19 20"],
])("offers on page %i of %i the pages %s", (page, total, offered) => {
  expect(
    pageNumbers(page, total)
      .map((number) => number ?? "…")
      .join(" "),
  ).toBe(offered);
});

it.each([
  ['<p onclick="x()" style="position:fixed" id="main" data-testid="balance">a</p>', "<p>a</p>"],
  ["<script>x()</script><style>*{}</style><iframe></iframe>b", "b"],
  ['<form action="/x"><input name="password"></form><svg onload="x()"></svg>', ""],
  ['<a href="javascript:x()">c</a>', '<a target="_blank" rel="noreferrer">c</a>'],
  ['<img src="/a.png" alt="A" onerror="x()">', '<img src="/a.png" alt="A">'],
])("leaves of %s only %j", (html, safe) => {
  expect(render(<SafeHtml html={html} />).container.firstChild.innerHTML).toBe(safe);
});
