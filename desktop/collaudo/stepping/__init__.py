"""Recording a run step by step in the sandbox, so that it can be watched forwards and backwards.

In a child, `recorder` follows the code and `heap` reads its values. The result is a `recording`, which
`timeline` turns into text. `runs` has the ways in: `record_test` and `record_snippet`. `console` runs a whole
file with somebody at the keyboard.
"""
