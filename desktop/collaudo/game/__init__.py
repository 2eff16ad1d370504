"""The game behind the Play tab: rules, classes, robots, hints and achievements. It has no widgets."""
